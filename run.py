"""Sets up a private environment in .venv, then runs farmwidgets in it. Needs only Python 3.11 or later.

python run.py                 the app
python run.py test [ARGS]     the checks and the tests; ARGS go to pytest
python run.py COMMAND [ARGS]  any farmwidgets command, such as `lab`
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENV = ROOT / ".venv"
SCRIPTS = ENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")


def run(*command: str) -> None:
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def install(extras: str) -> None:
    """Install again when the dependencies change, or the files that an install copies for plain Voilà."""
    copied = [*ROOT.glob("farmwidgets/static/**/*.*"), *ROOT.glob("farmwidgets/server/template/*")]
    digest = hashlib.sha256(
        b"".join(path.read_bytes() for path in [ROOT / "pyproject.toml", *sorted(copied)])
    )
    stamp = ENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    print("Installing into .venv. The first time takes a few minutes.", flush=True)
    if not any(SCRIPTS.glob("pip*")):
        venv.create(ENV, with_pip=True)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}")
    stamp.write_text(digest.hexdigest())


def install_browser() -> None:
    if os.environ.get("CHROMIUM") or any(
        map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    ):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        if not subprocess.call(["apt-get", "install", "-y", "-qq", "chromium"]):
            return
    run(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")


def test(arguments: list[str]) -> None:
    install("[test]")
    install_browser()
    for tool, *options in (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]):
        run(str(SCRIPTS / tool), *options)
    run(PYTHON, "-m", "farmwidgets", "warm")
    run(PYTHON, "-m", "pytest", "-n", "2", "--dist", "loadfile", *arguments)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("farmwidgets needs Python 3.11 or later: https://www.python.org/downloads/")
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    install("")
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    command = [PYTHON, "-m", "farmwidgets", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(sys.argv[1:])
