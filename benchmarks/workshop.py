"""The Sampler and the Designer on the static site, in Chromium: python benchmarks/workshop.py"""

import random
import statistics
import tempfile

from playwright.sync_api import sync_playwright

from benchmarks.pages import RUNS, p95
from farmwidgets.core import packing
from farmwidgets.workshop.designs import model, painting
from farmwidgets.workshop.experiments.editing import new_device, new_experiment
from tests.support.browser import driving
from tests.support.sites import Site

# From a click until the frame after the one in which `isDone()` first holds, in milliseconds.
TIMED = """([selector, condition]) => new Promise((resolve) => {
  const [start, isDone] = [performance.now(), new Function(`return ${condition}`)];
  document.querySelector(selector).click();
  (function look() {
    requestAnimationFrame(() => (isDone() ? setTimeout(() => resolve(performance.now() - start)) : look()));
  })();
})"""
EVEN = [{"what": "value", "draw": draw, "test": "even"} for draw in (1, 2, 3)]
THREE_DEVICES = new_experiment(
    new_device("die"),
    new_device("spinner"),
    new_device("bag", draws=2),
    question=[{"what": "sum", "test": "more", "number": "6"}, {"what": "some", "label": "red"}],
)
OUTCOMES = {
    "five ten-sided dice, by their sum": new_experiment(
        new_device("number", high=10, draws=5), question=[{"what": "sum", "test": "more", "number": "30"}]
    ),
    "three numbers, no two outcomes of which merge": new_experiment(
        *(new_device("number", high=high) for high in (100, 100, 10)), question=EVEN
    ),
}


def present(selector):
    return f"document.querySelector({selector!r})"


def median_seconds(browser, url, selector, condition, before=lambda page: None):
    """Each time is taken on a new page, so that nothing has been worked out before."""
    times = []
    for _ in range(RUNS):
        with browser.new_context(viewport=driving.SIZES["laptop"], service_workers="block") as context:
            page = context.new_page()
            page.goto(url)
            page.wait_for_selector(".tool-bar")
            before(page)
            page.wait_for_timeout(1000)
            times.append(page.evaluate(TIMED, [selector, condition]) / 1000)
    return statistics.median(times)


def load_engines(page):
    """The first test of a visit also downloads the engines."""
    page.locator('[data-tab="test"]').click()
    page.locator('[data-do="100"]').click()
    page.wait_for_selector(".fairness")
    page.locator(".test-setup select").select_option("3")
    page.locator(".test-setup select").select_option("4")


def painting_times(browser, url):
    """Returns the times until a square is painted, and until Python's checks of it are drawn too."""
    rng, painted, checked = random.Random(0), [], []
    with browser.new_context(viewport=driving.SIZES["laptop"], service_workers="block") as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector(".map")
        for index in range(120):
            place = f'[data-cell="{rng.randint(1, 9)},{rng.randint(1, 9)}"]'
            ground = "bare" if page.locator(place).get_attribute("data-ground") == "water" else "water"
            page.locator(f'[data-brush="{"." if ground == "bare" else "~"}"]').click()
            condition = present(
                f'{place}[data-ground="{ground}"]' if index % 2 else '.map[aria-busy="false"]'
            )
            (painted if index % 2 else checked).append(page.evaluate(TIMED, [place, condition]))
            page.wait_for_selector('.map[aria-busy="false"]')
    return painted, checked


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as root, Site(root) as site:
        site.build()
        browser = driving.launch(playwright)

        def link(experiment):
            return site.page("sampler", f"?experiment={packing.as_text(experiment)}")

        seconds = median_seconds(browser, link(THREE_DEVICES), '[data-do="100000"]', present(".trial-count"))
        print(f"100,000 trials of three devices: {seconds:.2f} s")
        for name, experiment in OUTCOMES.items():
            seconds = median_seconds(browser, link(experiment), '[data-do="why"]', present(".why"))
            print(f"The exact answer over 100,000 outcomes, for {name}: {seconds:.2f} s")
        test = site.page("designer"), '[data-do="10000"]', present(".fairness")
        print(f"10,000 games on the classic board: {median_seconds(browser, *test, load_engines):.2f} s")
        seconds = median_seconds(browser, *test, lambda page: page.locator('[data-tab="test"]').click())
        print(f"The same, with the download of the engines: {seconds:.2f} s")
        largest = model.blank("chiyawa")
        painting.resize(largest, 28, 28)
        painting.paint(largest, [(x, 20) for x in range(1, 27)], "G")
        for name, query in (("classic", ""), ("largest", f"?design={packing.as_text(largest)}")):
            painted, checked = painting_times(browser, site.page("designer", query))
            print(
                f"Painting on the {name} board, p95: {p95(painted):.0f} ms, and {p95(checked):.0f} ms with its checks"
            )


if __name__ == "__main__":
    main()
