"""Sets up a private environment in .venv, then runs farmwidgets in it. Needs only Python 3.11 or later.

python run.py                 the app
python run.py test [ARGS]     the checks and every test; ARGS go to pytest
python run.py test --quick    the linters, and the tests that need no browser, server or long simulation
python run.py site FOLDER     the app as static files
python run.py COMMAND [ARGS]  any farmwidgets command, such as `lab`
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
LOCK = ROOT / "requirements.lock"
ENV = ROOT / ".venv"
SCRIPTS = ENV / ("Scripts" if os.name == "nt" else "bin")
MOST_WORKERS = 4  # each may run a browser, a server and its kernels
DOWNLOADS = "https://www.python.org/downloads/"
PYTHON = str(SCRIPTS / "python")


def run(*command: str, **variables: str) -> None:
    if status := subprocess.call(command, cwd=ROOT, env=os.environ | variables):
        sys.exit(status)


def install(extras: str) -> None:
    """Install the app and these extras, unless the dependencies are as they were at the last install."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes())
    stamp = ENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return refresh_template()
    print("Installing into .venv. The first time takes a few minutes.", flush=True)
    if not any(SCRIPTS.glob("pip*")):
        venv.create(ENV, with_pip=True)
    # Or Node would take JupyterLab's own scripts for modules, as our package.json tells it to.
    (ENV / "package.json").write_text("{}")
    # An older wheel is better than a newer source: numba cannot be built without LLVM.
    options = ["--quiet", "--disable-pip-version-check", "--prefer-binary"]
    # As variables, the locked versions also hold for the tools that build our package.
    locked = dict.fromkeys(("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"), LOCK.as_uri())
    run(PYTHON, "-m", "pip", "install", *options, "--editable", f".{extras}", **locked)
    stamp.write_text(digest.hexdigest())


def refresh_template() -> None:
    """Plain Voilà serves the copy of our template and scripts that an install made, so edits are copied there."""
    copy = ENV / "share/jupyter/voila/templates/farmwidgets"
    shutil.copytree(ROOT / "farmwidgets/server/template", copy, dirs_exist_ok=True)
    shutil.copytree(ROOT / "farmwidgets/static", copy / "static", dirs_exist_ok=True)


def install_from_debian(*packages: str) -> bool:
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    subprocess.call(["apt-get", "update", "-qq"])
    return subprocess.call(["apt-get", "install", "-y", "-qq", *packages]) == 0


def install_programs() -> None:
    """Install the browsers and the spreadsheet that the tests drive."""
    others = {
        "libreoffice-calc": ("localc",),
        "firefox-esr": ("firefox-esr", "firefox"),
        "webkit2gtk-driver": ("WebKitWebDriver",),
        "xvfb": ("Xvfb",),
        "xdotool": ("xdotool",),
    }
    if missing := [package for package, programs in others.items() if not any(map(shutil.which, programs))]:
        install_from_debian(*missing)
    found = os.environ.get("CHROMIUM") or any(
        map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    )
    if not found and not install_from_debian("chromium"):
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")


def check_scripts() -> None:
    """Only the checks need Node. The app does not."""
    if not shutil.which("npm"):
        install_from_debian("nodejs", "npm")
    if (npm := shutil.which("npm")) is None:
        sys.exit("The JavaScript checks need Node.js 20 or later: https://nodejs.org/")
    lock, installed = ROOT / "package-lock.json", ROOT / "node_modules/.package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        run(npm, "ci", "--no-audit", "--no-fund")
    run(npm, "run", "--silent", "check")


def lint() -> None:
    for tool, *options in (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]):
        run(str(SCRIPTS / tool), *options)
    check_scripts()


def check_all() -> None:
    """Run the linters. The engines and the site are built meanwhile, into the caches where the tests find them."""
    with tempfile.TemporaryDirectory() as scratch:
        commands = (["warm"], ["site", scratch])
        builds = [subprocess.Popen([PYTHON, "-m", "farmwidgets", *command], cwd=ROOT) for command in commands]
        try:
            install_programs()
            lint()
            if any(build.wait() for build in builds):
                sys.exit("The engines or the site could not be built.")
        finally:
            for build in builds:
                build.terminate()


def test(arguments: list[str]) -> None:
    install("[test]")
    if "--quick" in arguments:
        chosen = ["-m", "not slow"]
        lint()
        run(PYTHON, "-m", "farmwidgets", "warm")
    else:
        chosen = []
        check_all()
    arguments = [*chosen, *(argument for argument in arguments if argument != "--quick")]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores + 1, MOST_WORKERS)  # one more than the cores, since browser tests often wait
    # In the order of their names, so that the long browser files go first and no worker waits at the end.
    sharing = ["-n", str(workers), "--dist", "loadfile", "--no-loadscope-reorder"]
    run(PYTHON, "-m", "pytest", *sharing, *arguments)


def check_python() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"farmwidgets needs Python 3.11 or later: {DOWNLOADS}")
    if sys.version_info >= (3, 14) and (sys.platform, platform.machine()) == ("darwin", "x86_64"):
        sys.exit(
            "On an Intel Mac, farmwidgets needs Python 3.11, 3.12 or 3.13, since numba is not built for later ones.\n"
            f"Install Python 3.13 from {DOWNLOADS} and run: python3.13 run.py"
        )


def main(arguments: list[str]) -> None:
    check_python()
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    install("[site]" if arguments[:1] == ["site"] else "")
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    command = [PYTHON, "-m", "farmwidgets", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(sys.argv[1:])
