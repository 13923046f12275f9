"""The Python that a browser gets. `stdlib` and `app` open a game, other pages add `lessons`, and `engines` comes later."""

import pickle
from fnmatch import fnmatch
from importlib.metadata import distribution
from pathlib import PurePath
from typing import Any

from babel.core import get_global

from farmwidgets import assets
from farmwidgets.i18n import LANGUAGES
from farmwidgets.site.building import archives, tools
from farmwidgets.site.building.archives import Files

LIBRARIES = (
    "babel",
    "icepool",
    "latex2mathml",
    "mistune",
    "tomli_w",
    "typeguard",
    "typing_extensions",
)
BABEL_TABLES = "babel/global.dat"
DECODERS = ("beautifulsoup4", "soupsieve")  # for a file that someone opens. They come with the engines
LATER_LIBRARIES = ("et_xmlfile", "openpyxl", "segno", "xlsxwriter")  # for the teacher's page alone
# No page needs these to open. They come with the engines, for NumPy and for a teacher's own lesson.
LATER_STDLIB = (
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "bdb", "cmd", "configparser", "cProfile", "doctest"),
    *("ftplib", "imaplib", "mailbox", "modulefinder", "multiprocessing", "optparse", "pdb"),
    *("pickletools", "plistlib", "poplib", "profile", "pstats", "pydoc", "smtplib", "socketserver"),
    *("sqlite3", "tarfile", "trace", "tracemalloc", "wave", "wsgiref", "xmlrpc"),
    *("compileall", "filecmp", "fileinput", "getopt", "getpass", "netrc", "pty", "py_compile", "pyclbr"),
    *("code", "ctypes", "rlcompleter", "runpy", "shelve", "symtable", "tabnanny", "timeit", "zipapp"),
)
LATER_PARTS = (
    *("asyncio/proactor*", "asyncio/tools*", "asyncio/windows*", "*/__main__*", "pyodide/console*"),
    *("concurrent/futures/process*", "concurrent/interpreters/*"),
    *("email/_header_value*", "email/content*", "email/generator*", "email/headerreg*", "email/mime/*"),
    *("encodings/cp[89]*", "encodings/cp1[01]*", "encodings/iso*", "encodings/koi*", "encodings/mac_*"),
    *("encodings/big5*", "encodings/euc*", "encodings/gb*", "encodings/shift_jis*", "encodings/cp[57]*"),
    *("http/cookie*", "http/server*", "json/tool*", "logging/config*", "logging/handlers*"),
    *("urllib/robotparser*", "xml/dom/*", "xml/sax/expat*"),
)
STDLIB_FOR_LESSONS = ("http/client*", "urllib/request*")  # latex2mathml imports them, through xml.sax
# Of our own files, those that need NumPy.
WITH_ENGINES = ("*.npz", "farmwidgets/games/*/compiled/[!_]*", "farmwidgets/core/webassembly*")
# The other files of these two packages serve only the teacher's page, which waits for the engines anyway.
TEACHERS_PACKAGES = ("farmwidgets/assignments/", "farmwidgets/classes/")
FOR_PUPILS = (
    *("__init__", "assignment", "hand_in", "lesson_work", "platform", "pupil_pages", "sitting", "states"),
    *("activities", "book", "book_states", "names", "private_states", "register"),
)
# A game that nobody has set as an assignment opens without these.
FOR_LESSONS = (
    *(f"farmwidgets/{package}/*" for package in ("assignments", "classes", "course", "lessons", "workshop")),
    *("latex2mathml*", "mistune*", "tomli_w*"),
)
NOT_IN_PYTHON = (
    "cli/*",
    "notebooks/*",
    "practicals/*",
    "rooms/*",
    "server/*",
    "site/building/*",
    "static/*",
    "widgets/*",
)
UNUSED = (
    "*/tests/*",
    "*.pyi",
    "*.pxd",
    "*.h",
    "*.a",
    "*.c",
    "*_tests.*.so",
    "bs4/diagnose.py",
    "numpy/f2py/*",
    "babel/messages/*",
    "babel/support.py",
    "mistune/directives/*",
    "mistune/renderers/markdown.py",
    "mistune/renderers/rst.py",
)


def _without(files: Files, patterns: tuple[str, ...]) -> Files:
    return {name: data for name, data in files.items() if not any(fnmatch(name, one) for one in patterns)}


def _split(files: Files, later: tuple[str, ...]) -> tuple[Files, Files]:
    first = _without(files, later)
    return first, {name: data for name, data in files.items() if name not in first}


def _is_needed_locale(name: str) -> bool:
    """Babel has a file for each of a thousand locales."""
    ours = {"root", *(part for lang in LANGUAGES for part in (lang.replace("-", "_"), lang.split("-")[0]))}
    return not name.startswith("babel/locale-data/") or name.split("/")[-1].removesuffix(".dat") in ours


def _locale_tables() -> bytes:
    """Return the tables with which Babel finds our locales, without those of time zones, currencies and countries."""
    kept: Any = (
        "cldr",
        "parent_exceptions",
        *(f"{part}_aliases" for part in ("language", "script", "territory", "variant")),
    )
    tables = {name: get_global(name) for name in kept}
    languages = {lang.split("-")[0] for lang in LANGUAGES}
    likely = {
        tag: full for tag, full in get_global("likely_subtags").items() if tag.split("_")[0] in languages
    }
    return pickle.dumps(tables | {"likely_subtags": likely}, protocol=4)


def installed(names: tuple[str, ...]) -> Files:
    """Pure Python libraries, as they are installed here."""
    paths = [path for name in names for path in distribution(name).files or []]
    kept = [path for path in paths if ".." not in path.parts and "__pycache__" not in path.parts]
    files = {path.as_posix(): path.read_binary() for path in kept if _is_needed_locale(path.as_posix())}
    if BABEL_TABLES in files:
        files[BABEL_TABLES] = _locale_tables()
    return _without(files, (*UNUSED, "*.dist-info/RECORD"))


def _ours() -> Files:
    files = _without(archives.of_folder(tools.PACKAGE), NOT_IN_PYTHON)
    catalogues = archives.of_folder(assets.STATIC / "locales", "static/locales/")
    return {f"farmwidgets/{name}": data for name, data in (files | catalogues).items()}


def stdlib() -> tuple[Files, Files, Files]:
    """What every page opens with, what all but a game need too, and the rest."""
    whole = tools.bytecode("stdlib", archives.unzipped((tools.pyodide() / "python_stdlib.zip").read_bytes()))
    modules = (pattern for name in LATER_STDLIB for pattern in (f"{name}.pyc", f"{name}/*"))
    first, later = _split(whole, (*LATER_PARTS, *modules))
    return *_split(first, STDLIB_FOR_LESSONS), later


def app() -> tuple[Files, Files, Files]:
    """What every page opens with, what all but a game need too, and what comes with the engines."""
    files = _ours()
    modules = {name: data for name, data in files.items() if name.endswith(".py")}
    data = {name: files[name] for name in files.keys() - modules.keys()}
    whole = tools.bytecode("libraries", installed(LIBRARIES)) | tools.bytecode("ours", modules) | data
    teachers = (
        name for name in whole if name.startswith(TEACHERS_PACKAGES) and PurePath(name).stem not in FOR_PUPILS
    )
    first, later = _split(whole, (*WITH_ENGINES, *teachers))
    return *_split(first, FOR_LESSONS), later


def later_libraries() -> Files:
    return tools.bytecode("later", _without(tools.numpy(), UNUSED) | installed(LATER_LIBRARIES))


def decoders() -> Files:
    return tools.bytecode("decoders", installed(DECODERS))
