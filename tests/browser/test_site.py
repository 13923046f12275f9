"""The static site, from a plain file server under a path. test_lessons.py takes every lesson through it."""

import json
import re
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from farmwidgets import assets
from farmwidgets.i18n import catalogue
from tests.support import both_engines, homework
from tests.support.browser import learning
from tests.support.browser.driving import PLAYABLE, play_move, play_moves, press, serious_faults
from tests.support.browser.pages import begin, erase_stored_work, stored_on_site
from tests.support.course import NAMES, lesson, screen_of
from tests.support.schooling import write_notebook
from tests.support.servers import ROOT
from tests.support.sites import Site, in_pyodide

_KEEP_OFFLINE = """async () => {
  const folder = document.querySelector("script[type=module]").src.replace(/[^/]+\\/[^/]+$/, "site/");
  return (await import(`${folder}offline.js`)).keepOffline();
}"""
_SNAPSHOT = """async () => {
  const name = (await caches.keys()).find((name) => name.includes("snapshot"));
  const entries = name ? await (await caches.open(name)).matchAll() : [];
  return [entries.length, entries.some(({ headers }) => headers.has("Lessons-Pack"))];
}"""


@pytest.fixture(autouse=True)
def restored(site):
    yield
    site.down, site.refused = False, []


def until_a_choice(page):
    while page.wait_for_selector(PLAYABLE) and not page.locator(".die.lit, .animal.lit").count():
        play_move(page)


def test_webassembly_plays_and_coaches_as_the_native_code_does(site, visit):
    source = Path(both_engines.__file__).read_text("utf-8")
    theirs = json.loads(in_pyodide(visit(site.url), f"{source}\nfindings()"))
    ours = json.loads(both_engines.findings())
    assert theirs["played"] == ours["played"] and len(ours["played"]) == 59
    assert theirs["totals"] == ours["totals"]
    for their, our in zip(theirs["coaches"], ours["coaches"], strict=True):
        assert their["moves"] == our["moves"]
        assert their["figures"] == pytest.approx(our["figures"], abs=1e-9)


IMPORT_ALL = """
import importlib, pkgutil, farmwidgets
ours = [found.name for found in pkgutil.walk_packages(farmwidgets.__path__, "farmwidgets.", lambda name: None)]
missing = set()
for name in [*ours, "babel.dates", "bs4", "icepool", "latex2mathml.converter", "mistune", "typeguard", "encodings.cp1252"]:
    try:
        name.endswith("__main__") or importlib.import_module(name)
    except ImportError as error:
        missing.add(error.name)
" ".join(sorted(missing))
"""


def test_the_first_download_has_all_of_the_standard_library_that_pages_import(site, visit):
    missing = set(in_pyodide(visit(site.url), IMPORT_ALL, engines=False).split())
    assert "numpy" in missing and not {name.split(".")[0] for name in missing} & sys.stdlib_module_names


def test_the_rest_of_a_split_package_comes_with_the_engines(site, visit):
    source = "import logging.handlers, email.mime.text, xml.dom.minidom\n'é'.encode('mac_roman').hex()"
    assert in_pyodide(visit(site.url), source) == "8e"


@pytest.mark.parametrize(("game", "lang"), [("ferme", "fr"), ("chiyawa", "en")])
def test_a_game_against_the_expert_with_a_hint_and_a_review(site, visit, game, lang):
    site.sent.clear()
    page, words = visit(site.page(game, "?layout=tiny"), lang=lang), catalogue(lang)
    press(page, words["table.odds"])
    expect(page.locator(".odds-list li").first).to_contain_text("%")
    assert not [path for path, _ in site.sent if "engines" in path]
    press(page, words["table.new"])
    page.locator(".seat-row select").last.select_option("expert")
    page.get_by_label(words["setup.code"]).fill("3")
    press(page, words["setup.start"])
    until_a_choice(page)
    press(page, words["coach.hint"])
    expect(page.locator(".option").first).to_contain_text("±")
    play_moves(page, 2000)
    press(page, words["review.ask"])
    expect(page.locator(".review .verdict")).to_contain_text(re.compile(r"\d"))
    expect(page.locator(".review .legendtext").first).to_be_visible()


def test_no_two_visits_have_the_same_dice(site, visit):
    """A later visit starts from a snapshot of Python's memory, which holds its random generator."""

    def thrown(page):
        learning.complete(page, lesson(3), "en", screens=2)
        record = stored_on_site(page)[0]
        erase_stored_work(page)
        return json.dumps([record["screens"][0]["data"][key] for key in ("hand", "last")])

    def code(page):
        press(page, "Save, open")
        expect(page.locator("dialog .code")).not_to_have_text("…")
        return page.locator("dialog .code").inner_text()

    first, second = (visit(site.page("ferme")) for _ in range(2))
    codes, throws = {code(first), code(second)}, set()
    first.wait_for_function("async () => (await caches.keys()).some((name) => name.includes('snapshot'))")
    for _ in range(2):
        first.goto(site.page(NAMES[2]))
        throws.add(thrown(first))
    assert len(codes) == len(throws) == 2


def test_later_visits_start_from_the_snapshot(site, visit):
    """A snapshot that fails gives only a warning, and the page then opens slowly."""
    page, warnings = visit(site.page("ferme")), []
    page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
    for name, holds_lessons in (("chiyawa", False), (NAMES[2], False), (NAMES[3], True), ("ferme", True)):
        deadline = time.monotonic() + 60
        while page.evaluate(_SNAPSHOT) != [4, holds_lessons]:
            assert time.monotonic() < deadline
            page.wait_for_timeout(100)
        site.sent.clear()
        page.goto(site.page(name))
        expect(page.locator("#fw-loading")).to_have_count(0)
        assert not warnings and not [path for path, _ in site.sent if "stdlib" in path]


def test_a_failed_download_offers_a_retry(site, visit):
    site.refused = ["stdlib.deploy"]
    page = visit(site.page("ferme"), ready="#fw-stalled .btn", outages=True)
    site.refused = ["engines.deploy"]
    press(page, "Reload")
    until_a_choice(page)
    press(page, "Hint")
    expect(page.locator(".fw-download")).to_contain_text("The download failed")
    site.refused = []
    press(page, "Try again")
    expect(page.locator(".option").first).to_contain_text("±")
    expect(page.locator(".fw-download")).to_have_count(0)


def test_the_home_page_needs_no_python_and_leads_to_the_tools(site, visit):
    site.refused = ["/python/"]
    page = visit(site.url, "phone")
    assert serious_faults(page) == []
    for address in page.locator(".home a").evaluate_all(
        "links => links.map((link) => link.getAttribute('href'))"
    ):
        assert (site.folder / address.partition("#")[0].partition("?")[0]).is_file()
    site.refused = []
    page.get_by_role("link", name="Teacher’s notes").click()
    page.get_by_label("Lesson").select_option(NAMES[2])
    expect(page.locator(".keys-locked")).to_be_visible()
    expect(page.locator(".notes h2")).to_contain_text("At least one crow")
    page.get_by_role("link", name="Worksheet").click()
    expect(page.locator(".exercises")).to_contain_text("Méré")
    press(page, "Chiyawa")
    page.locator("input[type=file]").set_input_files(ROOT / "farmwidgets/games/chiyawa/layouts/tiny.toml")
    expect(page.locator(".paper .square")).to_have_count(9)
    page.goto(site.page("projector"))
    page.locator(".roll").click()
    expect(page.locator(".rolling h2")).to_have_text("Fertiliser: roll 1 of 2")
    page.goto(site.page("strategy-lab"))
    page.locator("select").first.select_option("random")
    press(page, "Run")
    expect(page.locator(".verdict h2")).to_have_text("Your strategy is better.")


def test_only_the_teachers_link_opens_the_keys(site, visit):
    for query in ("", "?key=a-guess-by-a-pupil"):
        page = visit(site.page("teacher", query), ready=".keys-locked")
        press(page, "Quizzes to print")
        expect(page.locator(".keys-locked")).to_be_visible()
        assert page.locator(".key, [name=versions]").count() == 0
    page.goto(site.teacher_link)
    page.get_by_label("Lesson").select_option(NAMES[2])
    expect(page.locator(".key")).to_contain_text("671/1296")
    page.reload()
    expect(page.locator(".key")).to_contain_text("671/1296")
    assert "key=" not in page.url
    (next_pupil := page.context.new_page()).goto(site.page("teacher"))
    expect(next_pupil.locator(".keys-locked")).to_be_visible()


def test_it_says_that_it_works_offline_only_once_it_does(visit, tmp_path):
    own = tmp_path / "own" / "l'urne [2] (copie).ipynb"
    own.parent.mkdir()
    write_notebook(
        own, "from farmwidgets.lessons import Lesson\nlesson = Lesson('Urne')\nlesson.explain('A', 'B')"
    )
    with Site(tmp_path / "www") as site:
        site.build("--notebooks", own.parent).refused = ["engines"]
        options = {"outages": True, "service_workers": "allow"}
        page = visit(site.url, **options)
        assert page.evaluate(_KEEP_OFFLINE) is False and page.locator("[data-offline=ready]").count() == 0

        site.refused = []
        link = homework.Teacher().set(NAMES[0]).replace(homework.SITE, site.url)
        page = visit(link, ready="[name=name]", **options)
        page.wait_for_function("navigator.serviceWorker.controller")
        site.down = True
        begin(page, link, "Ana")
        page.goto(site.url)
        page.get_by_role("link", name="Urne").click()
        expect(page.locator(".top h1")).to_have_text("Urne")


def test_it_works_offline_and_an_upgrade_keeps_the_work(visit, tmp_path):
    def versions():
        return page.evaluate(
            "async () => (await caches.keys()).filter((name) => name.startsWith('farmwidgets '))"
        )

    def kept_answer():
        page.goto(site.page(NAMES[0]))
        expect(page.locator(".answer")).to_have_value("4 in 6")

    with Site(tmp_path / "www") as site:
        page = visit(site.build().url, ready="[data-offline=ready]", outages=True, service_workers="allow")
        problems = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert problems["errors"] == [] and problems["manifest"]["display"] == "kStandalone"
        site.down = True
        page.reload()
        page.get_by_role("link", name="Open the gate").click()
        learning.complete(page, lesson(1), "en", screens=1)
        page.locator(".trail-map button").nth(screen_of(1, "stays-in") - 1).click()
        learning.answer(page, "4 in 6")
        page.wait_for_selector(".onward.primary")
        old_tab = page.context.new_page()
        old_tab.goto(site.page("ferme", "?code=3"))
        until_a_choice(old_tab)

        own = tmp_path / "own" / f"{NAMES[0]}.ipynb"
        own.parent.mkdir()
        text = (assets.notebooks() / own.name).read_text("utf-8")
        own.write_text(text.replace("Ouvre le portail", "Le portail"), "utf-8")
        site.build(
            "--notebooks", own.parent, "--no-keys", "--layout", ROOT / "tests/cases/layouts/french-crops.toml"
        )
        site.down = False
        kept_answer()
        press(page, "Français")
        expect(page.locator(".top h1")).to_have_text("Le portail")
        page.evaluate("async () => (await navigator.serviceWorker.ready).update()")
        page.wait_for_function("""async () => {
          const { installing, waiting, active } = await navigator.serviceWorker.ready;
          return !installing && !waiting && active.state === 'activated';
        }""")
        assert len(versions()) == 2

        site.down = True
        press(old_tab, "Hint")  # the first version's files have left the server
        expect(old_tab.locator(".option").first).to_contain_text("±")
        kept_answer()
        expect(page.locator(".top h1")).to_have_text("Le portail")
        page.goto(site.url)
        expect(page.locator("a[href='paper.html']")).to_be_visible()
        expect(page.locator("a[href='teacher.html']")).to_have_count(0)
        page.goto(site.page("ferme"))
        press(page, "Nouvelle partie")
        expect(page.get_by_label("Plateau").first).to_have_value("custom")
