"""Notebooks that are not ours: prose, maths, images, tables, figures and stock widgets."""

import base64
import json
import shutil
import struct
import zlib
from urllib.error import HTTPError
from urllib.request import urlopen

import nbformat
import pytest
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as markdown
from playwright.sync_api import expect

from farmwidgets import assets, plotly_js
from farmwidgets.server import routes
from farmwidgets.server.images import read_image
from tests.support import servers
from tests.support.browser.driving import SIZES

OUR_METADATA = nbformat.read(assets.notebooks() / "ferme.ipynb", 4).metadata
SCREENS = [*SIZES.values(), {"width": 844, "height": 390}]
MARGIN_COLOUR = """document.elementsFromPoint(5, 5).map((element) => getComputedStyle(element).backgroundColor)
  .find((colour) => colour !== "rgba(0, 0, 0, 0)")"""
PROSE = r"""# Two dice

A sum of seven has probability $\frac{1}{6}$, as `ways(7)` shows. It is the **likeliest** of all the sums.

$$P(S = s) = \frac{6 - |s - 7|}{36}$$

## The sums

| Sum | Ways |
|---|---|
| 2 | 1 |
| 7 | 6 |

```python
def ways(total):
    return sum(first + second == total for first in range(1, 7) for second in range(1, 7))
```

![beside](pic.png) ![below](pictures/my%20pic.png) <img src="tag.png" alt="tag"> ![attached](attachment:a%20b.png)
"""
CONTROLS = r"""
import ipywidgets as w
import plotly.graph_objects as go

button, said = w.Button(description="Roll", icon="check"), w.Output()
chart = go.FigureWidget(go.Bar(y=[1, 2]), {"title": "Live"})

@button.on_click
def roll(_):
    chart.layout.title = "Changed"
    with said:
        print("Rolled", die.value)
        go.Figure(go.Bar(y=[3, 1]), {"title": "Late"}).show()

die = w.Dropdown(options=["d6", "d8"], description="Die")
tabs = w.Tab([w.HTMLMath(r"$\sqrt{2}$"), w.Label("Second page")], titles=["One", "Two"])
w.VBox([die, button, said, tabs, w.Accordion([w.Label("Folded text")], titles=["More"]), chart])
"""
SLOW = """
import ipywidgets as w
from IPython.display import Javascript

slow = w.Output()
slow.append_display_data(Javascript("const end = Date.now() + 2500; while (Date.now() < end);"))
display(slow, *[w.Label("After") for _ in range(5)])
"""


def png(width):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, 40, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress((b"\0" + b"\x2f\x74\x31" * width) * 40))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def write(path, *cells, metadata=None):
    nbformat.write(nbformat.v4.new_notebook(cells=list(cells), metadata=metadata or {}), path)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("notebooks")
    routes.copy_notebooks(root)
    (root / "unit/pictures").mkdir(parents=True)
    for name, width in {"pic": 50, "pictures/my pic": 60, "tag": 70, "wide": 1500, "private": 10}.items():
        (root / f"unit/{name}.png").write_bytes(png(width))
    attachments = {"a b.png": {"image/png": base64.b64encode(png(80)).decode()}}
    write(
        root / "unit/document.ipynb",
        markdown(PROSE, attachments=attachments),
        code(
            "from IPython.display import Image, Latex, Math\n"
            'display(Math(r"e^{i\\pi}"), Latex(r"So $x^2$."), Image("wide.png"))\nprint("<b>printed</b>")'
        ),
        code('import pandas as pd\npd.DataFrame({f"column_{n}": [n, n * n] for n in range(12)})'),
        code('import plotly.graph_objects as go\ngo.Figure(go.Bar(y=[1, 2]), {"title": "Bare"})'),
        code('go.Figure(go.Scatter(y=[1, 3, 2]), {"title": "Shown"}).show()'),
    )
    interact = code('@w.interact(n=(1, 5))\ndef square(n=2):\n    print("Square", n * n)')
    write(root / "controls.ipynb", code(CONTROLS), interact, metadata=OUR_METADATA)
    write(
        root / "tutorial.ipynb",
        markdown("# A first game"),
        code("hidden = 1", metadata={"tags": ["lab-only"]}),
        code('import farmwidgets as fw\n\n# <i>Two players</i>\nfw.play("ferme", seed=7)'),
        metadata={"farmwidgets": {"show_code": True}},
    )
    write(root / "slow.ipynb", code(SLOW))
    write(root / "empty.ipynb", code("x = 1"))
    write(root / "failing.ipynb", markdown("# Before"), code("1 / 0"))
    (root / "not-json.ipynb").write_text("{")
    no_source = {"cell_type": "code", "id": "a", "metadata": {}, "outputs": []}
    invalid = {"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": [no_source]}
    (root / "no-source.ipynb").write_text(json.dumps(invalid))
    return root


@pytest.fixture(scope="module")
def server(folder):
    with servers.serve("--notebooks", str(folder)) as running:
        yield running


def address(server, name):
    return f"{server.url}voila/render/{name}"


def check_document(page):
    expect(page.get_by_role("heading", name="Two dice")).to_be_visible()
    expect(page.locator("#fw-loading")).to_be_hidden()
    expect(page.locator(".jp-RenderedMarkdown td")).to_have_text(["2", "1", "7", "6"])
    expect(page.locator(".jp-RenderedMarkdown pre span").first).to_have_text("def")
    expect(page.locator(".jp-RenderedMarkdown mjx-container")).to_have_count(2)
    expect(page.locator(".jp-RenderedLatex mjx-container")).to_have_count(2)
    for name, width in {"beside": 50, "below": 60, "tag": 70, "attached": 80}.items():
        expect(page.get_by_alt_text(name)).to_have_js_property("naturalWidth", width)
    expect(page.locator(".jp-RenderedImage img")).to_have_js_property("naturalWidth", 1500)
    expect(page.locator(".fw-printed")).to_have_text("<b>printed</b>")
    expect(page.locator(".dataframe td").last).to_have_text("121")
    expect(page.locator(".gtitle")).to_have_text(["Bare", "Shown"])
    expect(page.locator(".fw-source")).to_have_count(0)


def test_a_notebook_with_no_metadata_reads_as_a_document(visit, server):
    page = visit(address(server, "unit/document.ipynb"), ready="h1")
    check_document(page)
    assert page.evaluate(MARGIN_COLOUR) == "rgb(247, 239, 220)"
    for screen in SCREENS:
        page.set_viewport_size(screen)
        column = page.locator(".fw-output").first.bounding_box()
        assert column["x"] >= 16 and column["width"] <= 900
        assert column["x"] + column["width"] / 2 == pytest.approx(screen["width"] / 2, abs=1)
        plot = page.locator(".fw-figure .main-svg").first
        page.wait_for_function(
            "([plot, width]) => Math.abs(plot.clientWidth - width) < 2",
            arg=[plot.element_handle(), column["width"]],
        )
        assert page.evaluate("document.documentElement.scrollWidth") == screen["width"]
    page.mouse.wheel(0, 300)
    page.wait_for_function("scrollY > 0")


def test_stock_widgets_work_in_a_copy_of_our_notebook(visit, server):
    page = visit(address(server, "controls.ipynb"), ready=".jupyter-button")
    expect(page.locator("#fw-loading")).to_be_hidden()
    expect(page.locator(".widget-htmlmath mjx-container")).to_be_visible()
    expect(page.locator(".gtitle")).to_have_text(["Live"])
    page.wait_for_function(
        "[...document.fonts].some((font) => font.family.includes('Awesome') && font.status === 'loaded')"
    )
    page.get_by_label("Die").select_option("d8")
    page.get_by_role("button", name="Roll").click()
    expect(page.get_by_text("Rolled d8")).to_be_visible()
    expect(page.locator(".gtitle")).to_have_text(["Late", "Changed"])
    expect(page.get_by_text("Second page")).to_be_hidden()
    page.get_by_role("tab", name="Two").click()
    expect(page.get_by_text("Second page")).to_be_visible()
    expect(page.get_by_text("Folded text")).to_be_hidden()
    page.get_by_text("More").click()
    expect(page.get_by_text("Folded text")).to_be_visible()
    expect(page.get_by_text("Square 4")).to_be_visible()
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_text("Square 9")).to_be_visible()
    page.set_viewport_size(SIZES["phone"])
    page.wait_for_function(
        "[...document.querySelectorAll('.main-svg')].every((plot) => plot.clientWidth < 390)"
    )


def test_a_widget_that_is_slow_to_draw_does_not_lose_the_next_ones(visit, server):
    page = visit(address(server, "slow.ipynb"), ready="#main .fw-notebook")
    expect(page.get_by_text("After")).to_have_count(5, timeout=10_000)


def test_a_tutorial_shows_its_code_above_the_output(visit, server):
    page = visit(address(server, "tutorial.ipynb"))
    source = page.locator(".fw-source")
    expect(source).to_have_count(1)
    expect(source).to_contain_text("# <i>Two players</i>")
    expect(source.get_by_text("import")).to_have_css("color", "rgb(0, 128, 0)")
    assert source.bounding_box()["y"] < page.locator(".fw .top").bounding_box()["y"]


@pytest.mark.parametrize("name", ["ferme", "lesson-01-open-the-gate"])
def test_our_own_pages_fill_the_width_and_load_nothing_for_documents(visit, server, name):
    page = visit(address(server, f"{name}.ipynb"))
    assert page.locator("#rendered_cells .fw").first.bounding_box()["width"] == 1280
    loaded = " ".join(page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)"))
    assert "hosts/preload.js" in loaded
    for unwanted in ("jupyterlab-plotly", "voila-style", "notebook.css", "notebook.js"):
        assert unwanted not in loaded


def test_a_notebook_with_no_output_says_so(visit, server):
    page = visit(address(server, "empty.ipynb"), lang="fr", ready="text=Ce notebook n’a rien à afficher.")
    expect(page.locator("#fw-loading")).to_be_hidden()


def test_a_document_says_where_it_stopped(visit, server):
    page = visit(address(server, "failing.ipynb"), ready="h1")
    expect(page.get_by_role("alert")).to_contain_text("stops at cell 2")


@pytest.mark.parametrize("name", ["not-json", "no-source"])
def test_an_invalid_notebook_gets_an_error_page(server, name):
    with pytest.raises(HTTPError) as refusal:
        urlopen(address(server, f"{name}.ipynb"), timeout=20)
    assert refusal.value.status == 400
    page = refusal.value.read().decode()
    assert "Ce notebook est illisible." in page
    assert assets.versioned_url() in page


@pytest.mark.parametrize("name", ["unit/private.png", "unit/wide.png", "unit/%2e%2e/unit/pic.png", "%00.png"])
def test_an_image_that_no_page_asks_for_is_not_served(server, name):
    with pytest.raises(HTTPError) as refusal:
        urlopen(address(server, name), timeout=20)
    assert refusal.value.status == 404


def test_only_images_inside_the_notebooks_folder_are_read(tmp_path):
    unit = tmp_path / "unit"
    unit.mkdir()
    for name in ("above.png", "unit/shown.png", "unit/lab.png", "unit/answer.png", "unit/.hidden.png"):
        (tmp_path / name).write_bytes(b"image")
    (unit / "link.png").symlink_to(tmp_path / "above.png")
    (unit / "damaged.ipynb").write_text("{")
    write(
        unit / "page.ipynb",
        markdown("![](./shown.png) ![](../above.png) ![](link.png) ![](.hidden.png)"),
        markdown("![](lab.png)", metadata={"tags": ["lab-only"]}),
    )
    write(unit / "key.ipynb", markdown("![](answer.png)"), metadata={"farmwidgets": {"teacher_only": True}})
    assert read_image(tmp_path, "unit/shown.png", teacher=False) == b"image"
    assert read_image(tmp_path, "unit/answer.png", teacher=True) == b"image"
    for name in ("answer.png", "lab.png", "link.png", ".hidden.png", "../above.png"):
        assert read_image(tmp_path, f"unit/{name}", teacher=False) is None
    assert read_image(tmp_path, "above.png", teacher=True) is None


@pytest.mark.parametrize(
    "command",
    [
        ["voila", "--template=farmwidgets"],
        [
            "jupyter_server",
            "--VoilaConfiguration.template=farmwidgets",
            "--IdentityProvider.token=",
            "--allow-root",
        ],
    ],
    ids=lambda command: command[0],
)
def test_the_template_needs_none_of_our_python(visit, folder, tmp_path, command):
    template = tmp_path / "voila/templates/farmwidgets"
    shutil.copytree(routes.TEMPLATE, template)
    shutil.copytree(assets.STATIC, template / "static")
    shutil.copy(plotly_js.path(), template / "static")
    with servers.Running(
        *command, "--no-browser", "--port={port}", cwd=folder, env={"JUPYTER_PATH": str(tmp_path)}
    ) as server:
        page = visit(address(server, "unit/document.ipynb"), ready="h1")
        check_document(page)
        page.goto("about:blank")


def test_a_jupyter_server_refuses_an_invalid_notebook_too(folder):
    options = ["--IdentityProvider.token=", "--allow-root", "--no-browser", "--port={port}"]
    with (
        servers.Running("jupyter_server", *options, cwd=folder) as server,
        pytest.raises(HTTPError) as refusal,
    ):
        urlopen(address(server, "no-source.ipynb"), timeout=20)
    assert refusal.value.status == 400
