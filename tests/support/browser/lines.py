"""A pupil's connection to a room, which a test can cut, and a teacher who needs no browser."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from tests.support import sockets


class Line:
    """While it is cut, the socket stays open and carries nothing, as on a school's weak Wi-Fi."""

    def __init__(self, page):
        self.is_cut = False
        page.context.route_web_socket("**/farmwidgets/pupil", self._carry)
        page.reload()

    def _carry(self, browser):
        server = browser.connect_to_server()
        browser.on_message(lambda message: self.is_cut or server.send(message))
        server.on_message(lambda message: self.is_cut or browser.send(message))


def as_teacher(server, action="ping", **arguments):
    """Does one thing on the dashboard. Returns its state once no lesson is loading, and the reply."""

    async def run():
        teacher = await sockets.teacher(server)
        reply = await teacher.do(action, **arguments)
        await teacher.until(lambda: not teacher.state["starting"])
        teacher.socket.close()
        assert "notice" not in reply
        return teacher.state, reply

    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop
        return thread.submit(asyncio.run, run()).result()
