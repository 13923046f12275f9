"""The same pages after an outage, under plain Voilà, and in JupyterLab behind a URL prefix."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support import servers
from tests.support.browser.driving import app, play_moves, press, tap
from tests.support.browser.pages import run_cells

# Lets a test cut the page's sockets, as a sleeping tablet does.
SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket { constructor(...a) { super(...a); sockets.push(this); } }"""


def test_a_game_outlives_its_socket_its_kernel_and_its_server(visit):
    with servers.serve() as server:
        page = visit(server.url, outages=True)
        page.add_init_script(SOCKETS)
        page.goto(app(server, "ferme"))
        play_moves(page, 2)
        page.evaluate("sockets.forEach((socket) => socket.close(4000))")
        play_moves(page, 1)
        expect(page.locator(".die.used")).to_have_count(2)

        with page.expect_navigation(timeout=90_000):
            server.kernels()[0].kill()
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator(".die.used")).to_have_count(2)

        server.kill()
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator(".lost")).to_contain_text("The connection is lost")
        with page.expect_navigation():
            server.start()
        expect(page.locator(".die.used")).to_have_count(2)
        play_moves(page, 1)
        expect(page.locator(".die.used")).to_have_count(3)


def test_plain_voila(visit):
    with servers.Running("voila", "notebooks/", "--no-browser", "--port={port}", cwd=servers.ROOT) as server:
        page = visit(server.url)
        page.get_by_role("link", name="La ferme de").click()
        play_moves(page, 2)
        expect(page.locator(".die.used")).to_have_count(1)
        expect(page.locator(".plot .legendtext").first).to_have_text("Player 1")
        page.goto(app(server, "lesson-01-open-the-gate"))
        expect(page.locator(".predicting")).to_be_visible()
        page.goto(app(server, "class"))
        expect(page.locator(".fw-message")).to_contain_text(["Rooms need the farmwidgets server"])
        page.goto("about:blank")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    cells = [
        'import farmwidgets as fw, ipywidgets\nmatch = fw.new("ferme", seed=7)\n'
        "ipywidgets.VBox([fw.DiceTray(match), fw.Board(match), fw.DiceChart(match)])",
        "match.roll()\nmatch.play(match.legal_moves[0])",
    ]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    template = nbformat.read(servers.ROOT / "notebooks/lesson-template.ipynb", 4)
    for name, sources in {
        "parts": cells,
        "whole": ['import farmwidgets as fw; fw.play("chiyawa", seed=7)'],
        "lesson": ["\n".join(cell.source for cell in template.cells if cell.cell_type == "code")],
    }.items():
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(source) for source in sources], metadata=kernel
        )
        nbformat.write(notebook, folder / f"{name}.ipynb")
    options = [
        "--ServerApp.base_url=/user/x/",
        "--IdentityProvider.token=secret",
        "--LabApp.news_url=None",
        "--allow-root",
    ]
    with servers.Running(
        "jupyterlab", "--no-browser", "--port={port}", *options, cwd=folder, prefix="/user/x/"
    ) as running:
        yield running


def test_components_compose_in_jupyterlab_and_show_moves_from_python(visit, lab):
    page = run_cells(visit, lab, "parts", 1)
    page.wait_for_selector(".fw .farm")
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".die.used")).to_have_count(1)
    tap(page, ".die.lit")
    tap(page, ".enclosure.lit")
    expect(page.locator(".die.used")).to_have_count(2)
    expect(page.locator(".plot .barlayer .point")).to_have_count(6)


def test_the_table_in_jupyterlab(visit, lab):
    page = run_cells(visit, lab, "whole", 1)
    play_moves(page, 4)
    press(page, "Moves")
    expect(page.locator(".log")).to_contain_text("Robot Greedy rolls")


def test_voila_under_a_prefix_as_on_binder(visit, lab):
    page = visit(f"{lab.url}farmwidgets/?token=secret")
    page.get_by_role("link", name="La ferme de").click()
    play_moves(page, 2)
    expect(page.locator(".plot .legendtext").first).to_have_text("Player 1")
    assert "/user/x/farmwidgets/static/" in page.locator("#fw-base-css").get_attribute("href")


def test_a_room_on_a_jupyter_server_says_that_it_is_a_demo(visit, lab):
    teacher = visit(f"{lab.url}farmwidgets/?token=secret")
    teacher.get_by_role("link", name="Your class").click()
    pupil = visit(teacher.locator("a:has(.qr)").get_attribute("href"))
    pupil.locator("[name=name]").fill("Ana")
    press(pupil, "Join")
    expect(teacher.locator(".pupil bdi")).to_have_text("Ana")
    for page in (teacher, pupil):
        expect(page.locator(".demo")).to_contain_text("anyone with the link")


def test_a_lesson_in_jupyterlab(visit, lab):
    page = run_cells(visit, lab, "lesson", 1)
    page.locator(".predicting input").fill("40")
    press(page, "Lock my prediction")
    press(page, "Next")
    press(page, "Roll")
    expect(page.locator(".tally .filled")).to_have_count(1)
