"""Measures the static site beside Voilà, in Chromium: python benchmarks/site.py"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
import farmwidgets as fw
from benchmarks.pages import LESSONS, RUNS, p95, start_timed_game
from tests.support import servers
from tests.support.browser import driving
from tests.support.browser.pages import erase_stored_work
from tests.support.sites import Line, Site, in_pyodide

GAME = ("ferme", ".roll", ".die[data-face]")
LESSON = (LESSONS[2], ".predicting input", ".predicting .btn:enabled")
SCHOOL_LINE = {"bits_per_second": 10e6, "delay": 0.03}
# Notes the time of the frame after the one that first holds a game or a lesson.
FIRST_PAINT = """(function look() {
  const note = () => setTimeout(() => (window.drawn = performance.now()));
  requestAnimationFrame(document.querySelector(".table, .lesson") ? note : look);
})()"""
SIMULATIONS = [("ferme", ["greedy"], 100_000), ("chiyawa", ["greedy"] * 2, 30_000), ("ferme", ["expert"], 2)]
# From a tap on the odds switch, which Python answers, to the frame after its answer. It taps while the coach works.
WHILE_THINKING = """async (busy) => {
  const [times, pause] = [[], (ms) => new Promise((resolve) => setTimeout(resolve, ms))];
  const tab = (id) => document.querySelector(`[data-tab=${id}]`).click();
  const has = (selector) => Boolean(document.querySelector(selector));
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!has(busy)) await pause(5);
  while (has(busy)) {
    tab("odds");
    const [before, start] = [has(".odds-list"), performance.now()];
    if (before) document.querySelector(".panel .toggle input").click();
    while (has(".odds-list") === before) await pause(1);
    await frame();
    times.push(performance.now() - start);
    tab("coach");
    await pause(100 * Math.random());
  }
  return times;
}"""


def device(playwright, profile):
    """A browser with a profile on disk. A private window keeps its caches in memory, and is slower to read them."""
    return playwright.chromium.launch_persistent_context(
        profile, viewport=driving.SIZES["laptop"], **driving.launch_options()
    )


def first_click(browser, url, target, effect):
    page = browser.new_page()
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.locator(target).first.click()
    page.wait_for_selector(effect)
    page.wait_for_selector("#fw-loading", state="detached")
    seconds = time.perf_counter() - start
    page.evaluate("localStorage.clear()")
    return page, seconds


def openings(playwright, site, voila):
    """One new device for each host: a first visit, then later ones with whatever the browser has kept."""
    found = {}
    for host, address in (("site", site.page), ("Voilà", lambda name: driving.app(voila, name))):
        with tempfile.TemporaryDirectory() as profile, device(playwright, profile) as browser:
            time.sleep(2)
            for visit, (name, *taps) in {
                "first game": GAME,
                "later game": GAME,
                "first lesson, after a game": LESSON,
                "later lesson": LESSON,
            }.items():
                site.sent.clear()
                page, found[visit, host] = first_click(browser, address(name), *taps)
                if (visit, host) == ("first game", "site"):
                    found["bytes"] = sum(size for path, size in site.sent if "plotly" not in path)
                    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                    found["charts"] = next(size for path, size in site.sent if "plotly" in path)
                if host == "site" and "lesson" in visit:
                    erase_stored_work(page)
                page.goto("about:blank")
                page.close()
                time.sleep(1)
    return found


def on_a_school_line(playwright, site, name, target, effect):
    """A first visit. Returns the seconds until the first screen is drawn, and until a tap made then has been played."""
    site.line = Line(**SCHOOL_LINE)
    with tempfile.TemporaryDirectory() as profile, device(playwright, profile) as browser:
        page = browser.new_page()
        time.sleep(2)
        page.add_init_script(FIRST_PAINT)
        page.goto(site.page(name), wait_until="commit")
        page.locator(target).first.click()
        page.wait_for_selector(effect)
        page.wait_for_selector("#fw-loading", state="detached")
        times = page.evaluate("[drawn / 1000, performance.now() / 1000]")
    site.line = Line()
    return times


def home_page(playwright, site):
    with tempfile.TemporaryDirectory() as profile, device(playwright, profile) as browser:
        site.refused = ["/python/"]
        page, start = browser.new_page(), time.perf_counter()
        page.goto(site.url, wait_until="commit")
        page.wait_for_selector(".game-tile")
        site.refused = []
        return time.perf_counter() - start


def tab_memory(profile):
    """Of the largest renderer, which holds the page and its worker: its own, and with what Chromium's processes share."""
    renderers = [
        process
        for process in psutil.Process().children(recursive=True)
        if "--type=renderer" in (line := " ".join(servers.cmdline(process))) and profile in line
    ]
    largest = max((process.memory_full_info() for process in renderers), key=lambda memory: memory.rss)
    return f"{largest.uss / 1e6:.0f} MB private, {largest.rss / 1e6:.0f} MB resident"


def two_people(browser, site, game):
    """Returns a page with a new game for two people, whose clicks are timed."""
    page = browser.new_page()
    page.goto(site.url)
    page.wait_for_selector("[data-offline=ready]")
    page.goto(site.page(game))
    start_timed_game(page)
    return page


def game_with_no_pause(playwright, site, game):
    with tempfile.TemporaryDirectory() as profile, device(playwright, profile) as browser:
        driving.play_moves(page := two_people(browser, site, game), 2000)
        clicks = page.evaluate("clicks")
        print(f"{game}, with no pause: repaint p95 {p95(clicks):.0f} ms over {len(clicks)} clicks")


def whole_game(playwright, site, game):
    """Two people play, with pauses. The first hint also loads the coach."""
    rng, thinking = random.Random(0), []
    with tempfile.TemporaryDirectory() as profile, device(playwright, profile) as browser:
        page, moves = two_people(browser, site, game), 0
        while driving.play_move(page):
            time.sleep(rng.uniform(0, 0.4))
            moves += 1
            if (
                moves > 15 * (len(thinking) + 1)
                and len(thinking) < 4
                and page.locator(".die.lit, .animal.lit").count()
            ):
                driving.press(page, "Hint")
                thinking.append(page.evaluate(WHILE_THINKING, ".panel .working"))
                driving.press(page, "Charts")
        clicks = page.evaluate("clicks")
        driving.press(page, "Luck or skill?")
        reviewing = page.evaluate(WHILE_THINKING, ".panel .working")
        page.wait_for_selector(".review .legendtext")
        during = [*(tap for hint in thinking for tap in hint), *reviewing]
        print(
            f"{game}: repaint p95 {p95(clicks):.0f} ms over {len(clicks)} clicks; while the coach thinks "
            f"{p95(during):.0f} ms over {len(during)} (longest {max(during):.0f}); tab {tab_memory(profile)}"
        )


def simulations(playwright, site):
    with tempfile.TemporaryDirectory() as profile, device(playwright, profile) as browser:
        page = browser.new_page()
        page.goto(site.url)
        page.wait_for_selector("[data-offline=ready]")
        for run in SIMULATIONS:
            timed = f"statistics.median(fw.simulate(*{run}, workers=1).seconds for _ in range({RUNS}))"
            ours = statistics.median(fw.simulate(*run, workers=1).seconds for _ in range(RUNS))
            theirs = in_pyodide(page, f"import statistics, farmwidgets as fw\n{timed}")
            print(f"{run}: {theirs:.2f} s against {ours:.2f} s, {ours / theirs:.2f} × native speed")


def main():
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as root,
        Site(root, compressing=True) as site,
    ):
        site.build()
        for opening in (GAME, LESSON):
            visits = [on_a_school_line(playwright, site, *opening) for _ in range(RUNS)]
            drawn, played = map(statistics.median, zip(*visits, strict=True))
            print(f"{opening[0]} at 10 Mbit/s: drawn after {drawn:.2f} s, tap played after {played:.2f} s")
        with servers.serve() as voila:
            runs = [openings(playwright, site, voila) for _ in range(RUNS)]
        median = {key: statistics.median(run[key] for run in runs) for key in runs[0]}
        for visit in ("first game", "later game", "first lesson, after a game", "later lesson"):
            ours, theirs = median[visit, "site"], median[visit, "Voilà"]
            print(f"{visit}: {ours:.2f} s against Voilà's {theirs:.2f} s, {ours / theirs:.2f} ×")
        print(
            f"before the first roll: {median['bytes'] / 1e6:.2f} MB; then {median['charts'] / 1e6:.2f} MB for charts"
        )
        print(
            f"home page, with Python refused: {statistics.median(home_page(playwright, site) for _ in range(RUNS)):.2f} s"
        )
        simulations(playwright, site)
        for game in ("ferme", "chiyawa"):
            game_with_no_pause(playwright, site, game)
            whole_game(playwright, site, game)


if __name__ == "__main__":
    main()
