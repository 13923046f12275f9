"""Pupils and teachers on the real protocol, with no browser. The classroom benchmark uses them too."""

import asyncio
import itertools
import json
import time
from urllib.parse import urlsplit

from tornado.httpclient import HTTPRequest
from tornado.websocket import WebSocketClosedError, websocket_connect

from farmwidgets.server.access import COOKIE
from tests.support.paging import updated

PATIENCE = 60


class Client:
    @classmethod
    async def connect(cls, server, path, headers=None, **greeting):
        self = cls()
        self.state, self.open, self.ids, self.replies, self.rolled = None, True, itertools.count(), {}, {}
        self.news = asyncio.Event()
        request = HTTPRequest(server.url.replace("http", "ws") + "farmwidgets/" + path, headers=headers)
        self.socket = await websocket_connect(request, on_message_callback=self.receive)
        await self.do("hello", lang="en", **greeting)
        return self

    def receive(self, text):
        if text is None:
            self.open = False
        else:
            message = json.loads(text)
            self.state = updated(self.state, message)
            self.replies[message.get("ack")] = message
            self.rolled.setdefault(self.state.get("rolls"), time.perf_counter())
        self.news.set()
        self.news = asyncio.Event()

    async def until(self, condition):
        while not condition():
            if not self.open:
                raise WebSocketClosedError
            await asyncio.wait_for(self.news.wait(), PATIENCE)

    async def do(self, verb, /, **arguments):
        id = next(self.ids)
        self.socket.write_message(json.dumps({"id": id, "do": verb, "args": arguments}))
        await self.until(lambda: id in self.replies)
        return self.replies.pop(id)


def cookie(server):
    return {"Cookie": f"{COOKIE}={urlsplit(server.teacher_link).query.removeprefix('key=')}"}


async def teacher(server):
    return await Client.connect(server, "dashboard", cookie(server))


async def pupil(server, code, name):
    client = await Client.connect(server, "pupil")
    await client.do("join", code=code, name=name)
    client.token = client.state["seat_kept"]["token"]
    return client


async def exported(teacher):
    return json.loads((await teacher.do("export", kind="game"))["download"]["text"])


def keen(state, rng):
    """A legal move. It plants when it can, so that games last as long as people's."""
    planting = [action for action in state["legal"] if action.startswith(("plant", "sell"))]
    return rng.choice(planting or state["legal"])
