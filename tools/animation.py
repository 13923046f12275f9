"""Records the README's animation, which is one turn of the guided game: python -m tools.animation"""

import io
import time
from itertools import pairwise

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.support import servers
from tests.support.browser import driving

FILE = servers.ROOT / "docs/turn.gif"
SIZE = (960, 540)
BAGS = 3  # the guide has them filled before the first turn
TAPS = (".roll:enabled", *(".die.lit", ".enclosure.lit") * 3, ".market-card.lit")
SECONDS_A_TAP, SECONDS_AT_END = 1.1, 2.0

Frame = tuple[float, bytes]  # when it was taken, and the picture


def _film(page: Page, seconds: float) -> list[Frame]:
    frames, end = [], time.monotonic() + seconds
    while (now := time.monotonic()) < end:
        frames.append((now, page.screenshot()))
    return frames


def _turn(page: Page) -> list[Frame]:
    frames = _film(page, SECONDS_A_TAP)
    for selector in TAPS:
        if selector == ".die.lit" and page.locator(".enclosure.lit").count():
            continue  # the die is already picked up
        driving.tap(page, selector)
        frames += _film(page, SECONDS_A_TAP)
    return frames + _film(page, SECONDS_AT_END)


def _save(frames: list[Frame]) -> None:
    """The frames share one palette, so that the file holds only what changes between them."""
    pictures = [Image.open(io.BytesIO(png)).convert("RGB").resize(SIZE) for _, png in frames[:-1]]
    palette = pictures[len(pictures) // 2].quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    durations = [round(1000 * (end - start)) for (start, _), (end, _) in pairwise(frames)]
    first.save(FILE, save_all=True, append_images=rest, duration=durations, loop=0)


def main() -> None:
    with servers.serve() as server, sync_playwright() as playwright, driving.launch(playwright) as browser:
        page = browser.new_page(viewport=driving.SIZES["laptop"], locale="en")
        page.goto(driving.app(server, "ferme", "?guide=1"))
        driving.play_moves(page, 1 + BAGS)
        page.wait_for_selector(".plot .main-svg")
        page.wait_for_timeout(1500)  # for the dice to come to rest
        _save(_turn(page))


if __name__ == "__main__":
    main()
