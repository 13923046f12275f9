"""Plays games as a person does, by what is lit on screen. The benchmarks use it too."""

import math
import os
import shutil
import time

SIZES = {
    "laptop": {"width": 1280, "height": 720},
    "tablet": {"width": 820, "height": 1180},
    "phone": {"width": 390, "height": 844},
    "sideways": {"width": 844, "height": 390},
}
NASTY = "<img src=x onerror=alert(1)>"
PLAYABLE = ".fw :is(.lit, .roll:enabled, .finish:enabled, .result)"
NEXT_TARGET = """() => {
  const order = ['.result', '.rematch', '.enclosure.lit', '.square.grass.lit', '.square.lit', '.market-card.lit', '.pen.lit',
    '.die.lit', '.animal.lit', '.finish:enabled', '.roll:enabled'];
  return order.find((selector) => document.querySelector(`.fw ${selector}`));
}"""
_MOVED = "(at) => document.querySelector('.table')?.dataset.at !== at"


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


def launch_options():
    """Chromium from CHROMIUM or the PATH, else Playwright's own. Having none is an error."""
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    path = os.environ.get("CHROMIUM") or next(filter(None, found), None)
    flags = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]
    return {"executable_path": path, "args": flags}


def at(page):
    return page.locator(".table").get_attribute("data-at")


def tap(page, selector, index=0):
    """Click the drawn part of a target: the middle of an L-shaped enclosure is its neighbour."""
    target = page.locator(f".fw {selector}").nth(index)
    target = target.locator(".bag") if "enclosure" in selector else target
    _avoid_double_tap(page, target.bounding_box())
    target.click()
    page.last_tap = page.last_tap[0], time.monotonic()


def _avoid_double_tap(page, box):
    """A person who means two things in one place, such as a seed and then a crow, pauses between them."""
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    last_place, when = getattr(page, "last_tap", (place, 0))
    if math.dist(place, last_place) < 40:
        time.sleep(max(0, when + 0.4 - time.monotonic()))
    page.last_tap = place, when


def moved(page, before):
    page.wait_for_function(_MOVED, arg=before)


def play_move(page, chooser=None):
    """Play one move or roll. Returns False once the game is over."""
    while True:
        selector = page.wait_for_function(NEXT_TARGET).json_value()
        if selector in (".result", ".rematch"):
            return False
        before = at(page)
        index = chooser.randrange(page.locator(f".fw {selector}").count()) if chooser else 0
        tap(page, selector, index)
        if selector not in (".die.lit", ".animal.lit") or (
            selector == ".animal.lit" and not page.locator(".square.lit").count()
        ):
            moved(page, before)
            return True


def play_moves(page, count, chooser=None):
    for _ in range(count):
        if not play_move(page, chooser):
            return


def app(server, notebook, query=""):
    return f"{server.url}voila/render/{notebook}.ipynb{query}"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path()


def serious_faults(page):
    from axe_playwright_python.sync_playwright import Axe

    violations = Axe().run(page, context=".fw").response["violations"]
    return [
        (v["id"], [n["html"][:120] for n in v["nodes"]][:3])
        for v in violations
        if v["impact"] in ("serious", "critical")
    ]


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
