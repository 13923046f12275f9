"""The components in other people's boxes, in their own languages, and with no route to our scripts."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support import servers
from tests.support.browser.driving import app, overflows, play_moves, press, tap
from tests.support.browser.pages import run_cells
from tests.support.schooling import write_notebook

START = """import farmwidgets as fw
from ipywidgets import *
match = fw.new("ferme", seed=7, layout="short")
match.roll()
board, chart = fw.Board(match), fw.DiceChart(match)
"""
BOXES = f"""{START}
def pair():
    return [fw.Board(match), fw.ScoreChart(match)]
output = Output()
boxes = [
    HBox(pair()),
    GridBox(pair(), layout=Layout(grid_template_columns="2fr 1fr")),
    AppLayout(center=fw.Board(match), right_sidebar=fw.DiceChart(match), header=fw.DiceTray(match)),
    Tab(pair(), titles=["Board", "Chart"]),
    Accordion([fw.Table(match)], titles=["Table"], selected_index=0),
    output,
    HBox([fw.DiceChart(match, layout=Layout(width="300px", height="200px")), fw.Board(match, layout={{"height": "400px"}})]),
]
display(VBox(boxes))
with output:
    display(fw.DiceTray(match))
"""
LINKED = f"""{START}
tray, french = fw.DiceTray(match), fw.DiceTray(match, lang="fr")
choice = ToggleButtons(options=["en", "fr"])
link((choice, "value"), (tray, "lang"))
heard = Label()
board.on_move(lambda move: setattr(heard, "value", f"heard {{move}}"))
VBox([choice, heard, tray, french, board, chart])
"""
PIG = f"""import sys
sys.path.insert(0, {str(servers.ROOT)!r})
import farmwidgets as fw
from farmwidgets import games
from tests.support import pig
games.register(pig.GAME)
fw.play("pig", ["Ann", "greedy"], seed=1, layout="tiny")
"""
FITS = """(hosts) => hosts.filter((host) => host.offsetParent).map((host) => {
  const [own, place] = [host, host.parentElement].map((el) => el.getBoundingClientRect());
  return [Math.round(own.width), own.right <= place.right + 1 && host.scrollWidth <= host.clientWidth + 1];
})"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    for name, source in {"boxes": BOXES, "linked": LINKED, "pig": PIG}.items():
        write_notebook(folder / f"{name}.ipynb", source)
    return folder


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_components_fill_and_fit_every_box_in_jupyterlab(visit, folder, tmp_path, theme):
    settings = tmp_path / "@jupyterlab/apputils-extension/themes.jupyterlab-settings"
    settings.parent.mkdir(parents=True)
    settings.write_text(f'{{"theme": "JupyterLab {theme}"}}')
    options = [
        "--no-browser",
        "--port={port}",
        "--IdentityProvider.token=secret",
        "--LabApp.news_url=None",
        "--allow-root",
    ]
    with servers.Running(
        "jupyterlab", *options, cwd=folder, env={"JUPYTERLAB_SETTINGS_DIR": str(tmp_path)}
    ) as lab:
        page = run_cells(visit, lab, "boxes", 1)
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
        expect(page.locator(".fw-host > .fw")).to_have_count(13)
        page.locator(".lm-TabBar-tab", has_text="Chart").click()
        expect(page.locator(".widget-tab .plot .main-svg").first).to_be_visible()
        sizes = page.locator(".fw-host").evaluate_all(FITS)
        assert all(width >= 250 and fits for width, fits in sizes), sizes
        row = page.locator(".widget-hbox").first.bounding_box()["width"]
        assert sizes[0][0] + sizes[1][0] == pytest.approx(row, abs=12)
        given = page.locator(".widget-hbox").last.locator(".fw-host > .fw")
        assert [round(given.first.bounding_box()[side]) for side in ("width", "height")] == [300, 200]
        assert given.last.locator(".farm").bounding_box()["height"] < 400
        page.goto("about:blank")


@pytest.mark.parametrize("routed", [True, False], ids=["routed", "route blocked"])
def test_linked_components_work_with_or_without_our_route(visit, folder, routed):
    with servers.serve("--notebooks", str(folder)) as server:
        page, asked = visit(server.url, outages=not routed), []
        if not routed:
            page.route("**/farmwidgets/static/**", lambda route: route.abort())
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: asked.append(str(frame))))
        page.goto(app(server, "linked"))
        expect(page.locator(".roll")).to_have_text(["Roll", "Lancer"])
        tap(page, ".die.lit")
        tap(page, ".enclosure.lit")
        expect(page.locator(".widget-label", has_text="heard")).to_contain_text("heard p1 bag A")
        expect(page.locator(".plot .legendtext").first).to_have_text("Seen")
        assert page.locator(".die").first.bounding_box()["width"] > 40  # so the styles are there
        press(page, "fr")
        expect(page.locator(".roll")).to_have_text(["Lancer", "Lancer"])
        expect(page.locator(".plot .legendtext").first).to_have_text("Seen")
        bundles = [sum(f'"files":"{name}"' in frame for frame in asked) for name in ("scripts", "plotly")]
        assert bundles == ([0, 0] if routed else [1, 1])

        page.goto(app(server, "lesson-01-open-the-gate"))
        expect(page.locator(".predicting .hundred")).to_be_visible()
        page.goto("about:blank")


def test_a_third_game_is_played_with_plain_buttons(visit, folder):
    with servers.serve("--notebooks", str(folder)) as server:
        page = visit(app(server, "pig"))
        expect(page.locator(".top h1")).to_have_text("Pig")
        page.locator(".roll").click()
        expect(page.locator(".plain-board button")).to_have_text(["again", "hold"])
        press(page, "hold")
        expect(page.locator(".player strong").first).not_to_have_text("0")
        page.goto("about:blank")


def test_the_home_page_leads_to_both_tutorials(server, visit):
    page = visit(server.url, "tablet")
    page.get_by_role("link", name="A tour of the library").click()
    tap(page, ".die.lit")
    tap(page, ".enclosure.lit")
    expect(page.locator(".widget-label", has_text="p1 bag B")).to_be_visible()
    expect(page.locator(".js-plotly-plot .errorbar")).to_have_count(3)
    expect(page.locator("table.dataframe")).to_have_count(2)
    assert not overflows(page)

    page.goto(server.url)
    page.get_by_role("link", name="Build a dashboard").click()
    bars = page.locator(".js-plotly-plot:not(.plot) .bartext")
    expect(bars.first).to_be_attached()
    before = bars.all_text_contents()
    for _ in range(30):
        if bars.all_text_contents() == before:
            page.locator(
                ".fw :is(.enclosure.lit .bag, .die.lit:not([aria-pressed=true]), .finish:enabled, .roll:enabled)"
            ).last.click()
            page.wait_for_timeout(400)
    assert bars.all_text_contents() != before
    page.locator(".widget-dropdown select").select_option("Français")
    expect(page.locator(".roll")).to_have_text("Lancer")
    page.locator(".widget-button").click()
    expect(page.locator(".die.blank")).to_have_count(4)
    cells = nbformat.read(servers.ROOT / "notebooks/own-dashboard.ipynb", 4).cells
    assert sum(len(cell.source.splitlines()) for cell in cells if cell.cell_type == "code") < 60


def test_a_third_language_reaches_the_browser(visit, with_polish):
    with servers.serve(cwd=with_polish, env={"PYTHONPATH": str(with_polish)}) as server:
        page = visit(server.url, lang="pl-PL")
        expect(page.locator(".game-tile .btn").first).to_have_text("Graj")
        page.goto(app(server, "ferme"))
        expect(page.locator(".roll")).to_have_text("Rzuć")
        play_moves(page, 2)
        page.get_by_label("Language").select_option("fr")
        expect(page.locator(".roll")).to_have_text("Lancer")
        page.goto(app(server, "lesson-01-open-the-gate", "?lang=pl"))
        expect(page.locator(".asking")).to_contain_text("Your goat")
        page.goto("about:blank")
