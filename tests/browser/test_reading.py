"""The reading menu, reading aloud, the meanings of words, zoom and large print."""

import pytest
from playwright.sync_api import expect

from farmwidgets.lessons.writing.text import Text
from tests.support import servers
from tests.support.browser import learning
from tests.support.browser.driving import overflows, press, serious_faults
from tests.support.browser.pages import begin, go, printed, teacher_and_pupils
from tests.support.course import NAMES, lesson, screen_of

VOICES = """() => {
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => ["en-GB", "fr-FR"].map((lang) => ({ lang, localService: true }));
  speechSynthesis.speak = ({ text }) => heard.push(text);
}"""
MODULE = (
    """(name) => import(document.querySelector("script[type=module]").src.replace(/[^/]+\\/[^/]+$/, name))"""
)
SAY = f"""async (texts) => {{
  const load = {MODULE};
  const [{{ h, render }}, {{ aloudButton }}, {{ rich }}] =
    await Promise.all(["runtime/dom.js", "runtime/aloud.js", "lessons/text.js"].map(load));
  const box = document.body.appendChild(document.createElement("article"));
  render(box, [aloudButton("article", console.error), texts.map((text) => h("p", rich(text)))]);
  box.querySelector("button").click();
  return heard;
}}"""
SPOKEN = [
    (
        r"$\frac{5}{6} \leq \frac{35}{36}$",
        "5 sixths is less than or equal to 35 over 36",
        "5 sixièmes inférieur ou égal à 35 sur 36",
    ),
    (
        r"$\frac{1 + n}{2}$",
        "the fraction 1 plus n, over 2, end of fraction",
        "la fraction 1 plus n, sur 2, fin de fraction",
    ),
    (
        r"$\binom{5}{3} p^3 (1 - p)^2$",
        "5 choose 3 times p cubed times open bracket, 1 minus p, close bracket, squared",
        "3 parmi 5 fois p au cube fois parenthèse, 1 moins p, fin de parenthèse, au carré",
    ),
    (
        r"$2^{n} \approx -\sqrt{7}$",
        "2 to the power n, is approximately minus the square root of 7",
        "2 puissance n, environ égal à moins racine carrée de 7",
    ),
    (r"$P(A \mid B)$", "P of A given B", "P de A sachant B"),
    (r"$P(A | B)$", "P of A given B", "P de A sachant B"),
    (r"$P_B(\overline{A})$", "P of A bar given B", "P de A barre sachant B"),
    (r"$A \cap B = A \cup B$", "A intersection B equals A union B", "A inter B égale A union B"),
    (r"$|x - 1|$", "the absolute value of x minus 1", "valeur absolue de x moins 1"),
    (("$0.25$, 0.05", "$0{,}25$, 0,05"), "0 point 2 5, 0 point 0 5", "0 virgule 25, 0 virgule 0 5"),
    (
        ("1/2 × 10,000 = 5%", "1/2 × 10\u202f000 = 5 %"),
        "1 half times 10000 equals 5 percent",
        "1 demi fois 10000 égale 5 pour cent",
    ),
]


def text_size(page):
    return page.evaluate("getComputedStyle(document.querySelector('.top')).fontSize")


def choose_largest_text(page):
    press(page, "Reading options")
    press(page, "Very large text")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def test_the_menus_choices_hold_on_the_next_page_and_fit_a_phone(site, visit):
    page = visit(site.url, "phone", reduced_motion="no-preference")
    is_calm = f"async () => (await ({MODULE})('runtime/reading.js')).isCalm()"
    assert not page.evaluate(is_calm)
    choose_largest_text(page)
    press(page, "Reading options")
    for switch in page.get_by_role("switch").all():
        switch.check()
    assert page.evaluate(is_calm) and serious_faults(page) == [] and not overflows(page)
    page.goto(site.page("ferme"))
    page.locator(".roll").click()
    expect(page.locator(".die.lit").first).to_have_css("animation-name", "none")
    assert text_size(page) == "24px" and not overflows(page)
    page.evaluate(VOICES)
    press(page, "Rules")
    press(page, "Read aloud")
    assert page.locator(".rules h3").last.inner_text() in page.evaluate("heard")


def test_each_pupil_of_a_test_has_their_own_choices_and_no_word_is_explained(site, visit):
    page = visit(site.page("assignments"))
    press(page, "Units")
    page.get_by_label("Ready-made unit").select_option("gcse-higher")
    press(page, "See the test")
    press(page, "Make the link")
    link = page.locator("input.link").input_value()
    begin(page, link, "Léa")
    expect(page.locator(".stage")).to_contain_text("probability")
    assert page.locator(".term").count() == 0
    page.evaluate(VOICES)
    press(page, "Read aloud")
    assert any(line.startswith("Probability, red: ") for line in page.evaluate("heard"))
    choose_largest_text(page)
    begin(page, link, "Tom")
    assert text_size(page) == "16px"
    page.goto(link)
    press(page, "Carry on as Léa")
    page.wait_for_selector(".stage")
    assert text_size(page) == "24px"


def test_a_pupil_who_leaves_a_room_takes_their_choices_with_them(visit):
    with servers.classroom() as server:
        _, [page] = teacher_and_pupils(visit, server, ["Ana"])
        page.on("dialog", lambda dialog: dialog.accept())
        page.wait_for_selector(".badge")
        choose_largest_text(page)
        page.reload()
        expect(page.locator(".top")).to_have_css("font-size", "24px")
        page.locator(".badge").click()
        expect(page.locator(".top")).to_have_css("font-size", "16px")
        page.goto("about:blank")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_mathematics_is_spoken_in_words(site, visit, lang):
    page = visit(site.url, lang=lang)
    page.evaluate(VOICES)
    heard = page.evaluate(SAY, [Text(source).text(lang) for source, *_ in SPOKEN])
    assert heard == [english if lang == "en" else french for _, english, french in SPOKEN]


def test_a_word_shows_its_meaning_and_a_diagram_is_read_cell_by_cell(site, visit):
    page = visit(site.page(NAMES[6]), lang="fr")
    page.evaluate(VOICES)
    word = page.locator(".asking").get_by_role("button", name="probabilité")
    word.press("Enter")
    expect(page.locator("dialog")).to_contain_text("Un nombre entre 0 et 1")
    assert serious_faults(page) == []
    page.keyboard.press("Escape")
    expect(word).to_be_focused()
    learning.complete(page, lesson(7), "fr", screens=1)
    go(page, screen_of(7, "fill"))
    press(page, "Écouter")
    blanks = [line for line in page.evaluate("heard") if line.endswith(": case vide")]
    assert len(blanks) == page.locator(".fill input").count() > 0


def test_zooming_in_makes_the_farm_larger(site, visit):
    page, widths = visit(site.page("ferme"), ready=".farm"), []
    browser = page.context.new_cdp_session(page)
    for zoom in (1, 1.25, 1.5, 2):
        window = {"width": round(1280 / zoom), "height": round(720 / zoom), "deviceScaleFactor": zoom}
        browser.send("Emulation.setDeviceMetricsOverride", window | {"mobile": False})
        widths.append(zoom * page.locator(".farm .meadow").bounding_box()["width"])
        assert not overflows(page)
    assert widths == sorted(widths) and widths[-1] > 1.8 * widths[0]


def test_a_worksheet_has_a_large_print_version(site, visit):
    page = visit(site.page("paper"))
    press(page, "Worksheets")
    page.wait_for_selector(".exercises")
    usual = len(printed(page))
    page.get_by_label("Large print").check()
    expect(page.locator(".exercise > p").first).to_have_css("font-size", "24px")
    assert len(printed(page)) > usual
