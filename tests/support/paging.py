"""A stand-in for the browser: it keeps its copy of a page's state from the page's messages alone."""

import json
import uuid

from farmwidgets.ui.link import Link
from farmwidgets.ui.scheduler import Threads


def patched(value, path, change, start=None, count=None):
    if not path:
        return change if start is None else value[:start] + change + (value[start + count :] if count else [])
    inner = value[path[0]] if len(path) > 1 or start is not None else None
    value[path[0]] = patched(inner, path[1:], change, start, count)
    return value


def updated(state, message):
    state = message.get("state", state)
    for step in message.get("patch", []):
        state = patched(state, *step)
    return state


class Reader:
    has_sent_all = True  # False for a browser that still has something in its outbox

    def __init__(self, source, lang="en", scheduler=None):
        """`source` is a widget, or a function that makes a page from its link."""
        if callable(source):
            self.link = Link(scheduler or Threads())
            self.link.page = source(self.link)
        else:
            self.link = source._link
        self.page, self.state, self.sizes = self.link.page, None, []
        self.link.send = self.receive
        self.do("hello", lang=lang)

    def close(self):
        self.link.close()

    def receive(self, message):
        self.sizes.append(len(text := json.dumps(message, allow_nan=False)))
        message = json.loads(text)
        if "ack" in message:
            self.replied = message
        self.state = updated(self.state, message)
        if self.state and self.state.get("is_collecting") and self.has_sent_all:
            self.link.receive({"do": "all_sent", "args": {}})

    def do(self, verb, /, **arguments):
        self.link.receive({"do": verb, "args": arguments})
        return self.replied.get("notice")

    def type(self, text, box=None, tab="tab", age=0, screen=None):
        """Types into a box of the screen on show, or of `screen`, which is an earlier state."""
        state = screen or self.state
        box = box or next(iter(state["screen"]["drafts"]))
        draft = {
            "step": state["step"],
            "token": state["screen"]["token"],
            "box": box,
            "text": text,
            "tab": tab,
        }
        self.link.receive({"id": uuid.uuid4().hex, "do": "draft", "args": draft, "age": age})
        return self.replied.get("notice")

    def advance(self):
        """Whatever comes next in a game."""
        state = self.state
        if state.get("robot_due"):
            return self.do("step", at=state["at"])
        if state["legal"]:
            return self.do("move", at=state["at"], action=state["legal"][0])
        return self.do("roll", at=state["at"])
