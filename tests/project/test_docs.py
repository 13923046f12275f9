"""The docs' links, the files that they name, and their first lesson."""

import re

import pytest

from farmwidgets.cli import main
from tests.support.schooling import write_notebook
from tests.support.servers import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_every_named_file_exists(page):
    text = page.read_text("utf-8")
    for target, anchor in re.findall(r"\]\(([^)#:\s]*)#?([^):\s]*)\)", re.sub("`[^`]*`", "", text)):
        linked = page.parent / target if target else page
        assert linked.exists() and (not anchor or anchor in anchors(linked)), (target, anchor)
    for path in re.findall(r"\b(?:tests|tools|benchmarks)/[\w/]+\.py", text):
        assert (ROOT / path).exists(), path


@pytest.mark.slow
@pytest.mark.parametrize("page", ["writing-a-lesson", "questions-in-parts"])
def test_the_first_lesson_of_an_authors_guide_is_sound(tmp_path, page):
    guide = (ROOT / f"docs/author/{page}.md").read_text("utf-8")
    write_notebook(tmp_path / "doubles.ipynb", re.search(r"```python\n(.*?)```", guide, re.S)[1])
    assert main(["check", str(tmp_path / "doubles.ipynb")]) == 0
