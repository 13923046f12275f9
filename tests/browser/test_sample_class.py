"""The home page's two ways in, and the sample class on the site and on a room server."""

import pytest
from playwright.sync_api import expect

from tests.support import servers
from tests.support.browser.driving import SIZES, press, serious_faults
from tests.support.browser.pages import make_class, private_view, stored_on_site

TRY = "Try it with a sample class"


@pytest.mark.parametrize(
    ("lang", "ways"),
    [("en", ("Play now", "I am a teacher")), ("fr", ("Jouer tout de suite", "Je suis enseignant"))],
)
def test_both_ways_in_show_without_scrolling(site, visit, lang, ways):
    page = visit(site.url, lang=lang)
    for size in SIZES.values():
        page.set_viewport_size(size)
        page.evaluate("scrollTo(0, 0)")
        for name in ways:
            expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
        page.get_by_role("link", name=ways[1]).click()
        expect(page.locator(".sample-tile")).to_be_in_viewport(ratio=1)
        expect(page.locator("#teachers h2")).to_be_focused()


def test_the_sites_sample_class_leaves_the_real_book_alone(site, visit):
    page = visit(site.page("assignments"))
    make_class(page, "7B", ["Ana Roy", "Ben Hill"])
    page.wait_for_timeout(500)
    press(page, "Save a backup now")  # or else the real page would save one by itself
    expect(page.locator(".backup [role=status]")).to_be_visible()
    before = stored_on_site(page, "book"), page.evaluate("({ ...localStorage })")
    page.goto(site.url)
    page.get_by_role("link", name=TRY).click()
    expect(page.locator(".markbook tbody tr")).to_have_count(24, timeout=60_000)
    expect(page.locator("#page")).not_to_contain_text("7B")
    assert serious_faults(page) == []
    pages = page.locator(".sample-banner nav")
    pages.get_by_text("Skills").click()
    expect(page.locator(".class-page")).to_contain_text("Carrot (sim.)")
    pages.get_by_text("A lesson’s results").click()
    expect(page.locator(".pupil").first).to_contain_text("(sim.)")
    expect(page.locator(".inbox, .qr")).to_have_count(0)
    page.reload()
    expect(page.locator(".class-lesson")).to_be_visible(timeout=60_000)
    pages.get_by_text("Private view").click()
    expect(page.locator(".private-view .grid")).to_contain_text("Carrot (sim.)")
    press(page, "Remove the sample class")
    expect(page.locator(".class-tile bdi")).to_have_text(["7B"])
    assert (stored_on_site(page, "book"), page.evaluate("({ ...localStorage })")) == before


def test_a_servers_sample_class_is_for_the_teacher_alone(visit):
    with servers.classroom() as server:
        pupil = visit(f"{server.url}farmwidgets/")
        expect(pupil.locator(".ways-in a")).to_have_count(1)
        expect(pupil.get_by_role("link", name=TRY)).to_have_count(0)
        teacher = visit(f"{server.teacher_link}&to=home")
        teacher.get_by_role("link", name=TRY).click()
        expect(teacher.locator(".pupil")).to_have_count(24)
        expect(teacher.locator(".qr")).to_have_count(0)
        assert serious_faults(teacher) == []
        window = private_view(teacher)
        expect(window.locator(".sample-banner")).to_be_visible()
        expect(window.locator(".grid tbody tr")).to_have_count(24)
        teacher.reload()
        press(teacher, "Remove the sample class")
        for page in (teacher, window):
            expect(page.get_by_role("button", name=TRY)).to_be_visible()
            assert "sample" not in page.url and "room=" not in page.url
        press(teacher, TRY)
        expect(teacher.locator(".pupil")).to_have_count(24)
        for page in (teacher, window, pupil):
            page.goto("about:blank")
