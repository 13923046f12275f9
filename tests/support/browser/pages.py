"""Steps that several browser tests take on the pages."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

import farmwidgets as fw
from tests.support.browser.driving import downloaded, press
from tests.support.course import NAMES, screen_of


def saved_game(page):
    press(page, "Save, open")
    match = fw.load(downloaded(page, "Download this game"))
    page.keyboard.press("Escape")
    return match


def open_file(page, text):
    press(page, "Save, open")
    page.locator("dialog input[type=file]").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    )


def teacher_and_pupils(visit, server, names, lang="en", **options):
    teacher = visit(server.teacher_link, lang=lang, ready=".qr", **options)
    teacher.on("dialog", lambda dialog: dialog.accept())
    assert "key=" not in teacher.url
    pupils = []
    for name, size in zip(names, ("tablet", "phone", "laptop"), strict=False):
        scanned = size == "tablet"
        link = teacher.locator("a:has(.qr)").get_attribute("href") if scanned else f"{server.url}join"
        pupils.append(page := visit(link, size, lang, **options))
        if not scanned:
            page.locator("[name=code]").fill(teacher.locator(".code").inner_text().lower())
        page.locator("[name=name]").fill(name)
        page.keyboard.press("Enter")
    expect(teacher.locator(".pupil bdi")).to_have_text(list(names))
    return teacher, pupils


CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def begin(tablet, link, name):
    tablet.goto("about:blank")
    tablet.goto(link)
    box, known = (
        tablet.get_by_label("Your name"),
        tablet.get_by_role("button", name=f"Start as {name}", exact=True),
    )
    box.wait_for()
    if known.count():
        known.click()
    else:
        box.fill(name)
        box.press("Enter")
    expect(tablet.locator(".badge")).to_have_attribute("aria-label", f"You are {name}. Change")


def handed_in(tablet):
    press(tablet, "Hand in")
    expect(tablet.locator("dialog")).to_contain_text("Copied!")
    return tablet.evaluate("navigator.clipboard.readText()")


def paste(teacher, text):
    teacher.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    teacher.locator(".inbox").first.press("Control+V")


def make_class(teacher, name, pupils):
    press(teacher, "New class")
    teacher.get_by_label("Name of the class").fill(name)
    teacher.locator("dialog textarea").fill("\n".join(pupils))
    expect(teacher.locator(".register-preview li")).to_have_count(len(pupils))
    press(teacher, "Make the class")
    expect(teacher.locator(".class-tile", has_text=name)).to_be_visible()


_STORED = """(store) => new Promise((resolve) => {
  indexedDB.open(`farmwidgets ${new URL(".", location.href).pathname}`).onsuccess = ({ target: { result } }) => {
    result.transaction(store).objectStore(store).getAll().onsuccess = ({ target }) => {
      result.close();
      resolve(target.result?.map((text) => JSON.parse(text)));
    };
  };
})"""


def stored_on_site(page, store="work"):
    return page.evaluate(_STORED, store)


def erase_stored_work(page):
    page.evaluate(
        _STORED.replace("transaction(store)", 'transaction(store, "readwrite")').replace("getAll", "clear"),
        "work",
    )


def printed(page):
    return PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages


STAYS_IN = screen_of(1, "stays-in")


def choose_set(page, kind, *numbers):
    page.locator(f'[data-tab="{kind}"]').click()
    for number in numbers:
        page.locator(f'.tick [value="{NAMES[number - 1]}"]').check()


def run_cells(visit, lab, name, count):
    page = visit(
        f"{lab.url}lab/workspaces/{name}/tree/{name}.ipynb?token=secret",
        ready=".jp-CodeCell .cm-content",
        viewport={"width": 1500, "height": 1500},
    )
    expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle")
    page.wait_for_load_state("networkidle")
    page.locator(".jp-CodeCell .cm-content").first.click()
    for _ in range(count):
        page.keyboard.press("Shift+Enter")
    return page


def go(page, screen):
    page.locator(".trail-map button").nth(screen - 1).click()
    expect(page.locator(".lesson")).to_have_attribute("data-step", str(screen - 1))


def private_view(teacher):
    press(teacher, "Private view")
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Open it in a new window").click()
    opened.value.on("dialog", lambda dialog: dialog.accept())
    opened.value.wait_for_selector(".private-view")
    return opened.value
