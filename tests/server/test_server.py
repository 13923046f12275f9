import asyncio
import gzip
import json
import re
import subprocess
import sys
import time
import uuid
import zipfile

import pytest
import zmq.asyncio
from jupyter_client.session import Session
from tornado.httpclient import HTTPClientError
from tornado.websocket import websocket_connect

from farmwidgets import assets
from farmwidgets.server.kernel_client import KernelClient
from farmwidgets.server.routes import copy_notebooks
from tests.support.servers import ROOT, get, serve


def test_it_listens_on_loopback_only(server):
    assert {c.laddr.ip for c in server.process.net_connections() if c.status == "LISTEN"} == {"127.0.0.1"}


@pytest.mark.parametrize("path", [assets.versioned_url() + "plotly.min.js", "voila/static/voila.js"])
def test_scripts_are_compressed_and_cacheable(server, path):
    answer = get(server.url + path, **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(answer.read()) == get(server.url + path).read()
    assert "max-age" in answer.headers["Cache-Control"]
    assert get(server.url + path, **{"If-None-Match": answer.headers["Etag"]}).status == 304


@pytest.mark.parametrize(
    "path",
    [
        "voila/files/ferme.ipynb",
        "voila/api/contents/ferme.ipynb",
        "voila/render/../README.md",
        "api/kernels",
        "lab",
        assets.versioned_url() + "../i18n.py",
        assets.versioned_url() + "%2e%2e/i18n.py",
        "voila/render/missing.ipynb",
    ],
)
def test_the_hosts_files_are_not_served(server, path):
    answer = get(server.url + path)
    assert answer.status == 404
    assert "Traceback" not in answer.read().decode()


def test_a_visitor_cannot_run_code(server, tmp_path):
    kernel = re.search(
        r'"kernelId": "([\w-]+)"', get(server.url + "voila/render/ferme.ipynb").read().decode()
    )[1]
    proof = tmp_path / "ran"

    async def ask():
        socket = await websocket_connect(f"ws://127.0.0.1:{server.port}/api/kernels/{kernel}/channels")
        for kind, content in (
            ("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False}),
            ("kernel_info_request", {}),
        ):
            header = {"msg_id": kind, "msg_type": kind, "session": "test", "username": "", "version": "5.3"}
            socket.write_message(
                json.dumps(
                    {
                        "header": header,
                        "parent_header": {},
                        "metadata": {},
                        "content": content,
                        "channel": "shell",
                    }
                )
            )
        while json.loads(await socket.read_message())["header"]["msg_type"] != "kernel_info_reply":
            pass

    asyncio.run(asyncio.wait_for(ask(), 60))
    assert not proof.exists()


def test_notebooks_are_never_copied_over_edits(tmp_path):
    (tmp_path / "ferme.ipynb").write_text("mine")
    copy_notebooks(tmp_path)
    assert (tmp_path / "ferme.ipynb").read_text() == "mine"
    assert (tmp_path / "chiyawa.ipynb").read_bytes() == (ROOT / "notebooks/chiyawa.ipynb").read_bytes()


def test_the_wheel_holds_everything_that_the_app_needs(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT],
        check=True,
        capture_output=True,
    )
    names = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    package = [path for path in ROOT.glob("farmwidgets/**/*.*") if "__pycache__" not in path.parts]
    assert {path.relative_to(ROOT).as_posix() for path in package} <= names
    assert {f"farmwidgets/notebooks/{path.name}" for path in ROOT.glob("notebooks/*.ipynb")} <= names
    assert any(name.endswith("templates/farmwidgets/static/plotly.min.js") for name in names)


def test_a_cells_reply_is_heard_when_it_comes_while_voila_is_sending():
    async def exchange(context):
        session, own = Session(), context.socket(zmq.DEALER)
        with zmq.Context() as other, other.socket(zmq.DEALER) as kernel:
            kernel.linger = 0
            own.connect(f"tcp://127.0.0.1:{kernel.bind_to_random_port('tcp://127.0.0.1')}")
            channel = KernelClient().shell_channel_class(own, session)
            for _ in range(3):  # a connection's first message always wakes the loop
                waiting = asyncio.ensure_future(channel.get_msg())
                await asyncio.sleep(0.1)
                session.send(kernel, "execute_reply")
                time.sleep(0.1)  # the reply arrives while the loop is busy
                channel.send(session.msg("comm_msg"))
                reply = await asyncio.wait_for(waiting, 5)
            return reply

    context = zmq.asyncio.Context()
    try:
        assert asyncio.run(exchange(context))["msg_type"] == "execute_reply"
    finally:
        context.destroy(linger=0)


def test_a_page_that_asks_for_the_kernel_of_an_earlier_server_prints_nothing():
    """The server is this test's own, since the kernels of other tests print to a shared server's log."""

    async def connect():
        await websocket_connect(f"{server.url.replace('http', 'ws')}api/kernels/{uuid.uuid4()}/channels")

    with serve() as server:
        with pytest.raises(HTTPClientError, match="404"):
            asyncio.run(connect())
        assert "404 GET" in server.log.read_text() and "Traceback" not in server.log.read_text()
