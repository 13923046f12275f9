"""What the build downloads or compiles. Each is kept in the user's cache, under a digest of what it is made from."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from farmwidgets.core import files
from farmwidgets.core.errors import FarmError
from farmwidgets.site.building import archives
from farmwidgets.site.building.archives import Files

HERE = Path(__file__).parent
PACKAGE = HERE.parents[1]
DENO = HERE / "deno"
WHEEL_TAGS = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]  # the pinned Pyodide's
PINNED_NUMPY, FINAL_NUMPY = HERE / "numpy.txt", "numpy>=2.6,<2.7"
MOST_CAUSE = 1500  # characters, from the end of what a tool printed


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:12]


def check_installed() -> None:
    if not all(map(find_spec, ("deno", "pip", "ziglang"))):
        raise FarmError("site.no_tools")


def _cache() -> Path:
    folder = platformdirs.user_cache_path("farmwidgets") / "site"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(name: str, sources: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """Only the latest of each name is kept."""
    path = _cache() / f"{name}-{digest(sources)}"
    if not path.exists():
        made = make()
        for older in _cache().glob(f"{name}-*"):
            older.unlink(missing_ok=True)
        files.write_bytes(path, made)
    return path.read_bytes()


def _run(task: str, *command: str, cwd: Path | None = None, variables: Mapping[str, str] = {}) -> None:
    done = subprocess.run(command, cwd=cwd, env={**os.environ, **variables}, capture_output=True)
    if done.returncode:
        raise FarmError(
            f"site.{task}_failed", cause=done.stderr.decode(errors="replace")[-MOST_CAUSE:].strip()
        )


def _deno(task: str, project: Path, *arguments: str) -> None:
    from deno import find_deno_bin

    settings = {
        "DENO_DIR": str(project / "downloads"),
        "DENO_TLS_CA_STORE": "system,mozilla",  # a school's proxy has a certificate of its own
        "DENO_NO_UPDATE_CHECK": "1",
        "NO_COLOR": "1",
    }
    _run(task, find_deno_bin(), *arguments, cwd=project, variables=settings)


def pyodide() -> Path:
    """The folder of its npm package. Deno fetches that, and holds it to the hash in `deno.lock`."""
    sources = [DENO / name for name in ("deno.json", "deno.lock", "run.js")]
    project = _cache() / f"pyodide-{digest(path.read_bytes() for path in sources)}"
    if not (project / "complete").exists():
        project.mkdir(exist_ok=True)
        for path in sources:
            shutil.copyfile(path, project / path.name)
        _deno("download", project, "install")
        (project / "complete").touch()
    return project / "node_modules" / "pyodide"


def idb() -> Path:
    """The folder of the IndexedDB library's npm package, which Deno fetches with Pyodide's."""
    return pyodide().with_name("idb")


def in_pyodide(script: Path, given: Files) -> bytes:
    """What the script writes. It is how a build with any Python gets the browser's own bytecode."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "input.zip").write_bytes(archives.zipped(given))
        shutil.copyfile(script, Path(scratch, "script.py"))
        allowed = ["--allow-read", "--allow-env", f"--allow-write={scratch}"]
        _deno("build", pyodide().parents[1], "run", "--cached-only", *allowed, "run.js", scratch)
        return Path(scratch, "output").read_bytes()


def bytecode(name: str, sources: Files) -> Files:
    """With each module compiled, which spares a browser most of its start."""
    script = DENO / "to_bytecode.py"
    made_from = [
        archives.zipped(sources),
        *(path.read_bytes() for path in (script, DENO / "deno.lock", DENO / "run.js")),
    ]
    return archives.unzipped(cached(name, made_from, lambda: in_pyodide(script, sources)))


def _wheel(*requirement: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--no-deps", "--only-binary=:all:", *WHEEL_TAGS, "--dest", scratch]
        _run("download", sys.executable, "-m", "pip", "download", *options, *requirement)
        [wheel] = Path(scratch).iterdir()
        return wheel.read_bytes()


def numpy_wheel() -> bytes:
    """NumPy deletes a release candidate after its final release, which then takes the place of the pinned one."""
    try:
        return _wheel("--require-hashes", "--requirement", str(PINNED_NUMPY))
    except FarmError:
        return _wheel(FINAL_NUMPY)


def numpy() -> Files:
    return archives.unzipped(cached("wheel", [PINNED_NUMPY.read_bytes()], numpy_wheel))


def engines() -> Files:
    """The games' compiled code as WebAssembly, and its list of entries."""
    sources = sorted([*PACKAGE.glob("games/**/*.py"), *PACKAGE.glob("core/*.py")])
    sources += [PACKAGE / "analysis/warming.py", HERE / "wasm.py"]

    def build() -> bytes:
        with tempfile.TemporaryDirectory() as built, tempfile.TemporaryDirectory() as empty_cache:
            # The code is optimised afterwards, for WebAssembly. What numba has cached has no source to retarget.
            settings = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": empty_cache}
            _run("build", sys.executable, "-m", "farmwidgets.site.building.wasm", built, variables=settings)
            return archives.zipped(archives.of_folder(Path(built), "farmwidgets/core/"))

    made_from = [version("numba").encode(), *(path.read_bytes() for path in sources)]
    return archives.unzipped(cached("wasm", made_from, build))
