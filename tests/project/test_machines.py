"""A teacher's laptop: what it installs, few open files, reserved ports, and a home folder on the network."""

import asyncio
import errno
import resource
import socket
import sqlite3
import sys
import tomllib
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from farmwidgets import plotly_js
from farmwidgets.rooms import journal, recovery
from farmwidgets.rooms.store import Store
from farmwidgets.server.app import Server
from tests.support import servers, sockets

MAC_FILES = 256


@pytest.mark.parametrize(
    ("system", "machine"), [("linux", "x86_64"), ("darwin", "x86_64"), ("win32", "AMD64")]
)
def test_the_lock_file_pins_every_dependency_on_each_system(system, machine):
    def needed(lines):
        here = {"sys_platform": system, "platform_machine": machine}
        return [one for one in map(Requirement, lines) if not one.marker or one.marker.evaluate(here)]

    project = tomllib.loads((servers.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    lines = (servers.ROOT / "requirements.lock").read_text("utf-8").splitlines()
    locked = needed(line for line in lines if not line.startswith("#"))
    pins = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in locked}
    for wanted in needed([*project["dependencies"], *extras["site"], *extras["test"]]):
        assert wanted.name == "farmwidgets" or pins[canonicalize_name(wanted.name)] in wanted.specifier


def test_an_intel_mac_with_too_new_a_python_is_told_which_to_use(monkeypatch):
    mac = SimpleNamespace(version_info=(3, 14), platform="darwin", exit=sys.exit)
    monkeypatch.setattr(run, "sys", mac)
    monkeypatch.setattr(run.platform, "machine", lambda: "x86_64")
    with pytest.raises(SystemExit, match=r"Install Python 3\.13"):
        run.check_python()
    mac.version_info = (3, 13)
    run.check_python()


@pytest.mark.parametrize("can_be_raised", [True, False])
def test_a_large_class_joins_within_256_open_files(can_be_raised):
    """Each browser keeps six idle connections, unless the server asks it not to."""
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1] if can_be_raised else MAC_FILES

    async def join(server, idle):
        teacher = await sockets.teacher(server)
        pupils = []
        for number in range(50):
            for _ in range(6):
                connection = idle.enter_context(socket.create_connection(("127.0.0.1", server.port), 20))
                connection.sendall(b"HEAD /voila/static/voila.js HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
                if b"Connection: close" in connection.recv(1000):
                    connection.close()
            pupils.append(await sockets.pupil(server, teacher.state["join"]["code"], f"P{number}"))
        await teacher.until(lambda: sum(pupil["here"] for pupil in teacher.state["pupils"]) == 50)

    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (MAC_FILES, hard))

    with servers.classroom(before=limit) as server, ExitStack() as idle:
        asyncio.run(join(server, idle))


def test_an_idle_connection_is_closed(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        assert connection.recv(1) == b""


def test_ports_that_windows_has_reserved_are_passed_over():
    def listen(port, *address, **options):
        if port < 9100:
            raise OSError(errno.EACCES, "forbidden")

    server = SimpleNamespace(port=8866, port_retries=20, ip="127.0.0.1", app=SimpleNamespace(listen=listen))
    Server._bind(server)
    assert server.port == 9166


def mode(store):
    return store.db.execute("PRAGMA journal_mode").fetchone()[0]


@pytest.mark.parametrize(("kind", "options"), [("nfs4", "rw"), ("smbfs", "rw"), ("NTFS", "rw,remote")])
def test_a_database_moved_to_a_network_folder_keeps_its_rows_without_the_log(
    tmp_path, monkeypatch, kind, options
):
    with closing(Store(tmp_path)) as store:
        assert mode(store) == "wal"
        key = store.new_teacher_key()
    mounts = [
        SimpleNamespace(mountpoint=tmp_path.anchor, fstype="ext4", opts="rw"),
        SimpleNamespace(mountpoint=str(tmp_path.resolve()), fstype=kind, opts=options),
    ]
    monkeypatch.setattr(journal.psutil, "disk_partitions", lambda all: mounts)
    with closing(Store(tmp_path)) as store:
        assert mode(store) == "delete" and store.is_teacher_key(key)
        store.erase("DELETE FROM teachers")
    assert not journal.is_on_network(tmp_path.parent)


def test_a_folder_without_shared_memory_is_found_out_by_trying(tmp_path, monkeypatch):
    class WithoutSharedMemory(sqlite3.Connection):
        def execute(self, statement, *values):
            if "= WAL" in statement:
                fault = sqlite3.OperationalError("disk I/O error")
                fault.sqlite_errorname = "SQLITE_IOERR_SHMMAP"
                raise fault
            return super().execute(statement, *values)

    monkeypatch.setattr(
        recovery, "connect", lambda path: (sqlite3.connect(path, factory=WithoutSharedMemory), None)
    )
    with closing(Store(tmp_path)) as store:
        assert mode(store) == "delete" and store.is_teacher_key(store.new_teacher_key())


def test_the_installed_plotly_can_be_cut_down():
    """Otherwise charts still work, but a page's first taps wait for the whole library to start."""
    module = plotly_js.for_charts(plotly_js.path()).decode()
    assert module.endswith("export default Plotly;") and "Plotly, Inc." in module[:200]
    [all_traces] = plotly_js._TRACES.finditer(module)
    assert module[: all_traces.start()].endswith(".registerAll=()=>")
