"""Writes requirements.lock with the newest versions, and checks that each computer can install the app from wheels.

python -m tools.lock, with uv on the PATH.
"""

import itertools
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LOCK = "requirements.lock"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
INTEL_MAC = "x86_64-apple-darwin"
SYSTEMS = ("x86_64-manylinux_2_28", "aarch64-manylinux_2_28", "aarch64-apple-darwin", INTEL_MAC, "windows")
OLDEST_MACOS = "13.0"


def resolve(*options: str) -> bool:
    command = ["uv", "pip", "compile", "pyproject.toml", "--extra=site", "--no-annotate", "--quiet", *options]
    variables = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    return subprocess.run(command, cwd=ROOT, env=variables, stdout=subprocess.DEVNULL).returncode == 0


def main() -> None:
    writing = [
        "--upgrade",
        "--only-binary=:all:",
        f"--output-file={LOCK}",
        "--custom-compile-command=python -m tools.lock",
    ]
    if not resolve("--extra=test", "--universal", f"--python-version={PYTHONS[0]}", *writing):
        sys.exit("The dependencies could not be locked.")
    for system, python in itertools.product(SYSTEMS, PYTHONS):
        if system == INTEL_MAC and python >= "3.14":  # run.py refuses it
            continue
        if not resolve(
            f"--constraints={LOCK}",
            "--only-binary=:all:",
            f"--python-platform={system}",
            f"--python-version={python}",
        ):
            sys.exit(f"A locked version has no wheel for Python {python} on {system}.")
        print(f"Python {python} on {system} has every wheel.")


if __name__ == "__main__":
    main()
