"""Measures pages in Chromium: python benchmarks/pages.py [class | clicks]"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright
from tornado.httpclient import AsyncHTTPClient

sys.path.insert(0, str(Path(__file__).parents[1]))
from functools import partial

from farmwidgets import assets
from farmwidgets.lessons.loading import notebooks
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.records.work import Work
from tests.support import servers, sockets
from tests.support.browser import driving
from tests.support.paging import Reader

RUNS = 5
LESSONS = notebooks.names(assets.notebooks())
# From a click to the frame after the page has changed.
STOPWATCH = """(selector) => {
  window.clicks = [];
  let start = null;
  addEventListener('click', (event) => { start = event.timeStamp; }, true);
  new MutationObserver(() => {
    const from = start;
    start = null;
    if (from) requestAnimationFrame(() => setTimeout(() => clicks.push(performance.now() - from)));
  }).observe(document.querySelector(selector), { attributes: true, attributeFilter: ['data-at'] });
}"""
# When the browser was held for over 50 ms, and when the game came on screen.
HOLDS = """
window.holds = [];
new PerformanceObserver((list) => {
  for (const task of list.getEntries()) holds.push([task.startTime, task.startTime + task.duration]);
}).observe({ type: 'longtask' });
new MutationObserver(() => {
  if (document.querySelector('.roll')) window.shown ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def first_click(browser, url, target, effect):
    """Seconds from asking for a page, with an empty cache, to the effect of its first click."""
    page = browser.new_page(viewport=driving.SIZES["laptop"])
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.locator(target).first.click()
    page.wait_for_selector(effect)
    seconds = time.perf_counter() - start
    page.goto("about:blank")
    page.close()
    time.sleep(1)
    return seconds


def plain_voila(folder):
    """One plain button on Voilà's own template, without the CDN link that an offline machine waits for."""
    source = "import ipywidgets as w\nb = w.Button(description='a')\n"
    source += "b.on_click(lambda b: setattr(b, 'description', 'clicked'))\nb"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, Path(folder, "button.ipynb"))
    template = Path(folder, "voila/templates/offline")
    template.mkdir(parents=True)
    stock = Path(sys.prefix, "share/jupyter/voila/templates/lab/index.html.j2").read_text()
    (template / "index.html.j2").write_text(
        "\n".join(line for line in stock.splitlines() if "jsdelivr" not in line)
    )
    (template / "conf.json").write_text('{"base_template": "lab"}')
    options = [
        "--no-browser",
        "--port={port}",
        "--template=offline",
        "--VoilaConfiguration.extension_denylist=jupyterlab-plotly",
    ]
    return servers.Running("voila", ".", *options, cwd=folder, env={"JUPYTER_PATH": folder})


def longest_hold(browser, url):
    """The longest that a tap could wait, in ms, from a page's first showing until its charts are drawn."""
    page = browser.new_page(viewport=driving.SIZES["laptop"])
    page.add_init_script(HOLDS)
    page.goto(url, wait_until="commit")
    page.locator(".roll").click()
    page.wait_for_selector(".plot .legendtext")
    page.wait_for_timeout(500)
    held = page.evaluate("Math.max(0, ...holds.map(([start, end]) => end - Math.max(start, shown)))")
    page.goto("about:blank")
    page.close()
    time.sleep(1)
    return held


def start_timed_game(page):
    """Starts the same game for two people on any page, and times its clicks."""
    driving.press(page, "New game")
    page.get_by_label("Player 2", exact=True).select_option("")
    page.get_by_label("Table code").fill("1")
    driving.press(page, "Start")
    page.wait_for_selector(".plot .legendtext")
    page.evaluate(STOPWATCH, ".table")


def whole_game(browser, server, game, pause):
    """Before each move it waits for up to `pause` seconds, so that some taps come while a chart is being drawn."""
    rng = random.Random(0)
    page = browser.new_page(viewport=driving.SIZES["laptop"])
    frames = []
    page.on(
        "websocket",
        lambda socket: [
            socket.on(e, lambda data: frames.append(len(data))) for e in ("framesent", "framereceived")
        ],
    )
    page.goto(driving.app(server, game, "?code=1"))
    start_timed_game(page)
    sizes = []
    while frames.clear() or driving.play_move(page):
        sizes.append(sum(frames))
        time.sleep(rng.uniform(0, pause))
    clicks = page.evaluate("clicks")
    third = len(clicks) // 3
    memory = server.kernels()[-1].memory_full_info()
    print(
        f"{game}, pauses to {pause} s: {len(clicks)} clicks; repaint p95 {p95(clicks):.0f} ms, most {max(clicks):.0f} "
        f"(first third {p95(clicks[:third]):.0f}, last third {p95(clicks[-third:]):.0f})"
    )
    print(
        f"  bytes for a click: median {statistics.median(sizes):.0f}, most {max(sizes)}; "
        f"kernel {memory.rss / 1e6:.0f} MB resident"
    )
    page.goto("about:blank")
    page.close()


def slowest_experiment():
    """Python's time to answer the largest request of each simulation, and to open each screen."""
    times = {}
    for name in LESSONS:
        reader = Reader(
            partial(SoloLessonPage, work=Work(lesson := notebooks.load(assets.notebooks(), name)))
        )
        for index, step in enumerate(lesson.steps):
            start = time.perf_counter()
            reader.do("go", step=index)
            if step.screen.kind == "predict":
                reader.do("act", step=index, verb="lock", args={"hundredths": 50})
            elif step.screen.kind == "simulate":
                reader.do("act", step=index, verb="run", args={"trials": 10_000})
            times[name, step.screen.kind] = time.perf_counter() - start
    slowest = max(times, key=times.get)
    print(f"slowest answer in a lesson: {1000 * times[slowest]:.0f} ms, {slowest}")


def processor_seconds(server):
    return sum(sum(process.cpu_times()[:2]) for process in [server.process, *server.process.children()])


def a_class_opens_a_lesson(browser, pupils=30):
    """Each pupil is a browser with an empty cache, on the same two cores as the server."""

    def all_at_once(server, urls, tokens=()):
        pages = [browser.new_page(viewport=driving.SIZES["tablet"], reduced_motion="reduce") for _ in urls]
        for page, token in zip(pages, tokens, strict=False):
            page.add_init_script(f"localStorage['farmwidgets.token'] = '\"{token}\"'")
            page.add_init_script("localStorage['farmwidgets.seat'] = sessionStorage['farmwidgets.seat'] = 1")
        start, used = time.perf_counter(), processor_seconds(server)
        for page, url in zip(pages, urls, strict=True):
            page.evaluate("(url) => void setTimeout(() => location.assign(url))", url)
        for page in pages:
            page.wait_for_selector(".predicting input", timeout=300_000)
        seconds, used = time.perf_counter() - start, processor_seconds(server) - used
        for page in pages:
            page.close()
        return f"{seconds:.1f} s, with {used:.1f} s of processor time in the server"

    async def enrol(server):
        teacher = await sockets.teacher(server)
        await teacher.do("lesson", name=LESSONS[0])
        return [
            (await sockets.pupil(server, teacher.state["join"]["code"], f"P{n}")).token for n in range(pupils)
        ]

    async def render(url):
        client = AsyncHTTPClient(force_instance=True, max_clients=pupils)
        start = time.perf_counter()
        await asyncio.gather(*(client.fetch(url, request_timeout=300) for _ in range(pupils)))
        return time.perf_counter() - start

    # Playwright has this thread's event loop.
    with ThreadPoolExecutor(1) as apart, servers.classroom() as server:
        tokens = apart.submit(asyncio.run, enrol(server)).result()
        print(
            f"{pupils} browsers open a room's lesson: {all_at_once(server, [server.url + 'join?seat=1'] * pupils, tokens)}"
        )
        seconds = apart.submit(asyncio.run, render(driving.app(server, LESSONS[0]))).result()
        print(f"{pupils} Voilà lessons, the server's part: {seconds:.1f} s")


def taps(browser, server):
    for game in ("ferme", "chiyawa"):
        holds = [longest_hold(browser, driving.app(server, game)) for _ in range(RUNS)]
        print(f"{game}: an early tap waits at most {max(holds):.0f} ms")
        for pause in 0, 0.8:
            whole_game(browser, server, game, pause)


def main():
    if sys.argv[1:] == ["clicks"]:
        with sync_playwright() as playwright, servers.serve() as server:
            return taps(driving.launch(playwright), server)
    if sys.argv[1:] == ["class"]:
        with sync_playwright() as playwright:
            return a_class_opens_a_lesson(driving.launch(playwright))
    slowest_experiment()
    predicting = [
        name for name in LESSONS if notebooks.load(assets.notebooks(), name).steps[0].phase == "predict"
    ]
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        servers.serve() as ours,
        plain_voila(folder) as plain,
    ):
        browser = driving.launch(playwright)
        pages = {
            "one button": (driving.app(plain, "button"), ".jupyter-button", "text=clicked"),
            **{game: (driving.app(ours, game), ".roll", ".die[data-face]") for game in ("ferme", "chiyawa")},
            **{
                name: (driving.app(ours, name), ".predicting input", ".predicting .btn:enabled")
                for name in predicting[1::4]
            },
        }
        runs = [{name: first_click(browser, *page) for name, page in pages.items()} for _ in range(RUNS)]
        medians = {name: statistics.median(run[name] for run in runs) for name in pages}
        for name, seconds in medians.items():
            print(
                f"{name}: first click after {seconds:.2f} s, {seconds / medians['one button']:.2f} × one button"
            )
        taps(browser, ours)


if __name__ == "__main__":
    main()
