"""Works through a lesson's screens as a pupil does. The lesson object says which answers are right."""

import time

from playwright.sync_api import expect

from farmwidgets.i18n import decimal
from tests.support.browser.driving import play_moves

DOUBLE_CLICK = 0.62  # seconds, within which a second click on Next is not counted
_UNKEPT = (
    ".doing :is(textarea, input:not([type])):not([data-box], [readonly], .typed-dice)"  # a box with no draft
)


def do(page, name, times=1):
    for _ in range(times):
        page.locator(f'.doing [data-do="{name}"]').click()


def drag(page, thing, place):
    start, end = (page.locator(selector).bounding_box() for selector in (thing, place))
    page.mouse.move(start["x"] + start["width"] / 2, start["y"] + start["height"] / 2)
    page.mouse.down()
    page.mouse.move(end["x"] + end["width"] / 2, end["y"] + end["height"] / 2, steps=3)
    page.mouse.up()


def answer(page, text):
    page.locator(".answer").fill(text)
    page.keyboard.press("Enter")


def predict(page, screen, lang):
    expect(page.locator(".onward")).to_be_disabled()
    page.locator(".predicting input").fill("60")
    page.locator(".predicting .btn").click()
    expect(page.locator(".predicting input")).to_be_disabled()


def play(page, screen, lang):
    page.locator('[data-do="roll"]').click(click_count=screen.trials)


def simulate(page, screen, lang, played):
    """The trials made by hand have their own mark, in a lesson that has any."""
    do(page, 1000)
    marks, others = (".counts .track", 3) if screen.in_counts else (".plot .legendtext", 4)
    expect(page.locator(marks)).to_have_count(others + (screen.experiment in played))


def numeric(page, question, lang):
    answer(page, str(question.mistakes[0][0]))
    expect(page.locator(".said.miss")).to_contain_text(question.mistakes[0][1].text(lang)[0])
    do(page, "help")
    expect(page.locator(".said.hint")).to_be_visible()
    answer(page, decimal(question.answer, question.places, lang))


def choice(page, question, lang):
    page.locator(".pick").nth(question.options.index(question.mistakes[0][0])).click()
    expect(page.locator(".said.miss")).to_contain_text(question.mistakes[0][1].text(lang)[0])
    page.locator(".pick").nth(question.options.index(question.right)).click()


def written(page, screen, lang):
    page.locator("textarea").fill("Parce que <b>oui</b>")
    page.locator(".doing .primary").click()
    expect(page.locator(".said.solution")).to_contain_text(screen.model.text(lang)[0])


def sampler(page, screen, lang):
    if screen.own is None:
        page.locator('[data-ready="two-dice"]').click()
        time.sleep(DOUBLE_CLICK)
    do(page, 100)


def designer(page, screen, lang):
    if screen.task != "test":
        page.locator('[data-brush="~"]').click()
        page.locator(f'[data-cell="{1 + (screen.task == "mend")},1"]').click()
    if screen.task != "design":
        page.locator('[data-tab="test"]').click()
        do(page, 1000)


def exhibit(page, screen, lang):
    page.wait_for_selector(".doing :is(.prose, img, .main-svg, .embedded > *)")


def example(page, screen, lang):
    for count in range(1, len(screen.steps) + 1):
        do(page, "uncover")
        expect(page.locator(".worked > li")).to_have_count(count)


def distribution(page, screen, lang):
    do(page, 1000)
    expect(page.locator(".law .figure")).to_have_count(len(screen.law))
    page.wait_for_selector(".errorbar", state="attached")


def challenge(page, screen, lang):
    play_moves(page, 2000)


def paint(page, screen, lang):
    for cell, counts in enumerate(screen.cells):
        if counts == "1":
            page.locator(f'[data-cell="{cell}"]').click()
    page.locator(".doing .primary").click()


def scale(page, screen, lang):
    drag(page, '[data-drag="0"]', '[data-slot="6"]')
    expect(page.locator(".said.miss .face-row")).to_be_visible()
    for event, (_, cells) in enumerate(screen.events):
        drag(page, f'[data-drag="{event}"]', f'[data-slot="{cells.count("1")}"]')
        expect(page.locator(".placed .event")).to_have_count(event + 1)


def layers(page, screen, lang):
    for die in range(4):
        do(page, die)


def funnel(page, screen, lang):
    do(page, 10)


def streaks(page, screen, lang):
    for face in range(6):
        page.locator(".faces .cell").nth(face).click(click_count=5)


def paths(page, screen, lang):
    if screen.sliders:
        page.locator(".slider input").first.fill("5")
        page.locator(".slider input").last.fill("3")
    do(page, 100)
    page.locator(".bar").nth(1).click()
    expect(page.locator(".branch.chosen")).to_have_count(5 if screen.sliders else screen.dice)


def herd(page, screen, lang):
    page.locator(".doing .primary").click()
    do(page, "end")


def bags(page, screen, lang):
    dice = sorted(range(len(screen.dice)), key=screen.dice.__getitem__)
    for die, letter in zip(dice, sorted(screen.sizes, key=screen.sizes.get), strict=True):
        drag(page, f'[data-drag="{die}"]', f'[data-letter="{letter}"] .bag')


def beam(page, screen, lang):
    for which, tenths in enumerate(("35", "52")):
        page.locator(f'[data-tab="{which}"]').click()
        expect(page.locator(".said.hint")).to_be_visible()
        page.locator(".slider input").fill(tenths)
        expect(page.locator(".said.solution")).to_be_visible()


def area(page, screen, lang):
    for zoom in (3, 2, 1):
        do(page, zoom)
    expect(page.locator(".doing .figure")).to_contain_text("302/671")


def mystery(page, screen, lang):
    for _ in range(5):
        do(page, "roll")
        do(page, "trust")


def threshold(page, screen, lang):
    page.locator(".slider input").fill("16")


def duel(page, screen, lang):
    for games in (10, 100, 1000, 10_000):
        do(page, games)


def chain(page, screen, lang):
    for _ in range(4):
        shown = page.locator(".doing .figures").inner_text()
        do(page, "turn")
        expect(page.locator(".doing .figures")).not_to_have_text(shown, use_inner_text=True)


def heat(page, screen, lang):
    for square in ("a4", "c5", "d4"):
        page.locator(f'[data-square="{square}"]').click()


def fill(page, screen, lang):
    def enter(cell, text):
        box = page.locator(f'input[data-cell="{cell}"]')
        box.fill(text)
        box.press("Enter")
        return page.locator(".to-fill").filter(has=box)

    expect(
        enter(screen.blanks[0], "99" if screen.cells[screen.blanks[0]].value > 1 else "99/101")
    ).to_contain_text("✗")
    for cell in screen.blanks:
        expect(enter(cell, str(screen.cells[cell].value))).to_contain_text("✓")


def deal(page, screen, lang):
    for dealt in range(1, screen.sheet.cards_dealt + 1):
        do(page, "deal")
        expect(page.locator(".card-row").last.locator(".market-card")).to_have_count(dealt)


def sort(page, screen, lang):
    """The first card is dragged to a wrong place. Then each is tapped, and its place."""
    regions = screen.view({"placed": list(screen.numbers), "missed": None})["regions"]
    drag(page, '[data-drag="1"]', f'[data-region="{next(n for n in range(4) if 1 not in regions[n])}"]')
    expect(page.locator(".said.miss")).to_be_visible()
    for region, cards in enumerate(regions):
        for count, card in enumerate(cards, 1):
            page.locator(f'[data-drag="{card}"]').click()
            page.locator(f'[data-region="{region}"]').click()
            expect(page.locator(f'[data-region="{region}"] .chip')).to_have_count(count)
    expect(page.locator(".two-way")).to_be_visible()


def risk(page, screen, lang):
    for target in ("14", "27"):
        page.locator(".slider input").fill(target)
        expect(page.locator(".slider")).to_contain_text(target)


def fair(page, screen, lang):
    do(page, 1000)
    expect(page.locator(".said.hint")).to_contain_text("3/5")
    second = page.locator(".builder").last
    second.locator('[data-tab="urn"]').click()
    second.locator("[name=parts]").select_option("4")
    expect(second.locator(".built use")).to_have_count(4)
    do(page, 1000)


def complete(page, lesson, lang, look=lambda: None, screens=None):
    """Finishes each screen, and calls `look` on each."""
    for index, step in enumerate(lesson.steps[:screens]):
        arrived = time.monotonic()
        expect(page.locator(".lesson")).to_have_attribute("data-step", str(index))
        page.wait_for_selector(".doing > *")
        assert page.locator(_UNKEPT).count() == 0
        if step.screen.kind == "simulate":
            played = [one.screen.experiment for one in lesson.steps[:index] if one.screen.kind == "play"]
            simulate(page, step.screen, lang, played)
        else:
            globals()[step.screen.kind](page, step.screen, lang)
        page.wait_for_selector(".onward.primary")
        look()
        time.sleep(max(0, arrived + DOUBLE_CLICK - time.monotonic()))
        page.locator(".onward").click()
