from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser.driving import SIZES, launch
from tests.support.sites import Site

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as serving:
        yield serving.build()


@pytest.fixture
def visit(browser):
    """Opens a page on a new device. A console error or a request to an origin not in `also` fails the test."""
    contexts, problems = [], []

    def visit(url, size="laptop", lang="en", ready=".fw .top", outages=False, also=(), **options):
        options = {"viewport": SIZES[size], "locale": lang, "reduced_motion": "reduce"} | options
        options.setdefault("service_workers", "block")  # each device would keep the whole site
        context = browser.new_context(**options)
        context.set_default_timeout(60_000)
        contexts.append(context)
        origins = [urlsplit(one).netloc for one in (url, *also)]

        def console(message):
            if message.type == "error" and not (outages and "Missing text" not in message.text):
                problems.append(f"{message.text} {message.location['url']}")

        def request(request):
            if request.url.startswith("http") and urlsplit(request.url).netloc not in origins:
                problems.append(request.url)

        context.on("console", console)
        context.on("request", request)
        context.on("weberror", lambda error: outages or problems.append(error.error.stack))
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector(ready)
        return page

    yield visit
    found = list(problems)
    for context in contexts:
        for page in context.pages:
            context.set_offline(False)
            page.goto("about:blank")  # sends the beacon that ends the kernel
        context.close()
    assert found == []
