"""A page opens on an old or slow device, or says why it does not."""

import time

import pytest
from playwright.sync_api import expect

from tests.support import servers
from tests.support.browser.driving import app, play_moves, press
from tests.support.browser.engines import eventually
from tests.support.course import NAMES

# Holds back what the kernel says, from the first message that holds `word`, for some seconds.
SLOW_KERNEL = """(word, seconds) => {
  window.WebSocket = class extends WebSocket {
    set onmessage(receive) {
      let held = null;
      super.onmessage = (event) => {
        const text = typeof event.data === 'string' ? event.data : new TextDecoder().decode(event.data);
        if (!window.waited && text.includes(word)) {
          window.waited = true;
          held = new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
        }
        if (held) held = held.then(() => receive(event));
        else receive(event);
      };
    }
  };
}"""


def test_a_browser_from_2023_plays(server, visit):
    page = visit(server.url)
    page.add_init_script("delete AbortSignal.any; delete Promise.withResolvers; delete URL.canParse")
    page.goto(app(server, "ferme"))
    play_moves(page, 2)
    expect(page.locator(".die.used")).to_have_count(1)


@pytest.mark.parametrize(("lang", "words"), [("en", "too old"), ("fr", "trop ancien")])
def test_an_older_browser_is_told(server, visit, lang, words):
    page = visit(server.url, lang=lang, outages=True)
    page.add_init_script("delete HTMLElement.prototype.inert")
    for address in server.url, f"{server.url}join", app(server, "ferme"):
        page.goto(address)
        assert words in (shown := page.locator("body").inner_text()) and shown.count("Chrome 112") == 1


@pytest.mark.parametrize("word", ["update_states", '"serial"'], ids=["widgets", "hello"])
def test_a_slow_first_answer_opens_a_lesson_all_the_same(server, visit, word):
    page = visit(server.url, outages=True)
    page.add_init_script(f"({SLOW_KERNEL})({word!r}, 9)")
    page.goto(app(server, NAMES[0]))
    page.wait_for_function("window.waited")
    time.sleep(5)
    assert page.locator("body").inner_text().strip() == "Opening the farm…"
    expect(page.locator(".predicting input")).to_be_enabled()


def test_a_broken_page_tries_again_and_then_offers_a_way_out(server, visit):
    page, asked = visit(server.url, lang="fr", outages=True), []
    page.on("request", lambda request: request.is_navigation_request() and asked.append(request.url))
    page.route("**/voila.js", lambda route: route.abort())
    page.goto(app(server, "ferme"), wait_until="commit")
    expect(page.get_by_role("link", name="Accueil")).to_be_visible(timeout=60_000)
    assert len(asked) == 3
    page.unroute("**/voila.js")
    press(page, "Recharger")
    expect(page.locator(".roll")).to_be_enabled()


def test_a_widget_that_voila_gave_up_on_is_asked_for_again(server, visit):
    page = visit(server.url, outages=True)
    page.route("**/voila.js", lambda route: route.fulfill(body=""), times=1)
    page.goto(app(server, "ferme"))
    page.evaluate("rendered_cells.append('Error displaying widget: model not found')")
    expect(page.locator(".roll")).to_be_enabled()


def test_a_page_ends_its_kernel_without_beforeunload(visit):
    with servers.serve() as server:
        page = visit(server.url)
        page.add_init_script("addEventListener('beforeunload', (event) => event.stopImmediatePropagation())")
        page.goto(app(server, "ferme"))
        page.wait_for_selector(".roll")
        assert len(server.kernels()) == 1
        page.goto(server.url)
        eventually(lambda: not server.kernels())
