"""Real servers on loopback, for tests and benchmarks."""

import os
import re
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import closing, suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Running:
    """`python -m` something that listens on `{port}`, with its own data folder."""

    def __init__(self, *arguments, cwd=None, env=None, prefix="/", before=None):
        """`before` is called in the new process, before it starts."""
        self.port, self.before = free_port(), before
        self.url = f"http://127.0.0.1:{self.port}{prefix}"
        self.folder = tempfile.TemporaryDirectory()
        self.log = Path(self.folder.name, "log")
        self.command = [sys.executable, "-m", *(argument.format(port=self.port) for argument in arguments)]
        self.cwd = cwd or self.folder.name
        names = ("FARMWIDGETS_DATA", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTERLAB_WORKSPACES_DIR")
        self.env = os.environ | dict.fromkeys(names, self.folder.name) | (env or {})
        self.start()

    def start(self):
        with self.log.open("w") as log:
            self.process = psutil.Popen(
                self.command,
                cwd=self.cwd,
                env=self.env,
                stdout=log,
                stderr=subprocess.STDOUT,
                preexec_fn=self.before,
            )
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                if "http" in self.log.read_text():
                    return
            time.sleep(0.05)
        raise RuntimeError(self.log.read_text())

    @property
    def teacher_link(self):
        """It is printed a moment after the first address."""
        deadline = time.monotonic() + 30
        while not (found := re.search(r"(http\S+key=\S+)\n", self.log.read_text())):
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.05)
        return found[1]

    def edit(self, script):
        """Changes the class database behind the server's back."""
        with closing(sqlite3.connect(Path(self.folder.name, "classroom.sqlite3"))) as db:
            db.executescript(script)

    def kernels(self):
        return [child for child in self.process.children() if "ipykernel_launcher" in cmdline(child)]

    def kill(self):
        family = [self.process, *self.process.children(recursive=True)]
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        self.folder.cleanup()


def cmdline(process):
    try:
        return process.cmdline()
    except psutil.Error:
        return []


def classroom(*arguments, **options):
    return Running(
        "farmwidgets",
        "class",
        "--no-browser",
        "--host",
        "127.0.0.1",
        "--port",
        "{port}",
        *arguments,
        **options,
    )


def serve(*arguments, **options):
    return Running("farmwidgets", "serve", "--no-browser", "--port", "{port}", *arguments, **options)


def get(url, **headers):
    try:
        return urllib.request.urlopen(urllib.request.Request(url, headers=headers))
    except urllib.error.HTTPError as answer:
        return answer
