"""Answers the parts of a question in a browser, as a pupil does."""

import time

from playwright.sync_api import expect

from farmwidgets.lessons.parts.part import LETTERS
from tests.support.browser.learning import DOUBLE_CLICK
from tests.support.parts import typed


def _build_tree(part, lines):
    for level, label, weight in map(str.split, lines):
        count = part.locator(".branch").count()
        part.locator(".built-tree > .growing button" if level == "1" else "li li.growing button").last.press(
            "Enter"
        )
        expect(part.locator(".branch")).to_have_count(count + 1)
        part.locator(".branch input").last.fill(weight)
        part.locator(".branch select").last.select_option(label)


def give(page, index, asked, text=None):
    """Gives the right answer to a part, or else this text, without checking it. Returns the part's element."""
    part = page.locator(f'[data-part="{LETTERS[index]}"]')
    expect(part).to_have_attribute("data-state", "open")
    first, *others = lines = (typed(asked) if text is None else text).split("\n")
    if asked.kind in ("choice", "decision", "scale"):
        part.get_by_role("radio").nth(int(first)).check()
        for reason in others:
            part.locator("textarea").fill(reason)
    elif asked.kind == "tree":
        _build_tree(part, lines)
    else:
        for box, line in enumerate(lines):
            part.locator("input, textarea").nth(box).fill(line)
    return part


def check(part):
    time.sleep(DOUBLE_CLICK)
    part.locator("[type=submit]").click()
