"""A site whose one lesson a test can edit, as a teacher does between two builds."""

import json

from farmwidgets import assets

FAMILY = """
@lesson.family("Adding", id="adding")
def adding(rng):
    a, b = rng.randint(1, 400), rng.randint(1, 400)
    return Problem({words!r}, {key}, steps=["Add."], places=0, probability=False, a=a, b=b)
"""


class OwnSite:
    def __init__(self, folder, monkeypatch):
        self.folder, self.version = folder, "0"
        monkeypatch.setattr(assets, "notebooks", lambda: folder)  # as on the site, which holds every lesson

    def write(self, *questions, key="a + b", words="Add {{a}} and {{b}}."):
        """Each question is its text, its answer and perhaps its id. `key` and `words` are those of the family."""
        lines = ["from farmwidgets.lessons import Lesson, Problem", "lesson = Lesson('Own')"]
        lines += [FAMILY.format(key=key, words=words)] * bool(key)
        for text, answer, *id in questions:
            lines.append(f"lesson.ask({text!r}, {answer}, hint='h', solution={text!r}, id={''.join(id)!r})")
        self.version = str(int(self.version) + 1)
        cells = [{"cell_type": "code", "source": "\n".join([*lines, "#" * int(self.version)])}]
        (self.folder / "own.ipynb").write_text(json.dumps({"cells": cells}))

    def remove(self):
        self.version = str(int(self.version) + 1)
        (self.folder / "own.ipynb").unlink()


def add_up(pupil, slip=0):
    """Answers the family's question on the pupil's screen."""
    words = "".join(pupil.state["screen"]["text"]).replace(".", "").split()
    total = sum(int(word) for word in words if word.isdecimal()) + slip
    assert pupil.do("act", step=pupil.state["step"], verb="answer", args={"text": str(total)}) is None
    return pupil
