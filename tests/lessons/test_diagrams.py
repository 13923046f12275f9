"""Diagrams to fill in, and the pictures of cards, risk and fairness, against a second derivation."""

import random
from fractions import Fraction as F
from itertools import product

import icepool
import pytest

import farmwidgets as fw
from farmwidgets.assignments import lesson_work
from farmwidgets.classes import sheets
from farmwidgets.lessons import Lesson, mark, pictures
from farmwidgets.lessons.pages import teaching
from farmwidgets.lessons.pictures import blank, fair
from farmwidgets.lessons.records import outline, results
from farmwidgets.lessons.records.work import Work
from farmwidgets.ui import sync
from tests.support.course import NAMES, lesson, screen_of, screens, seen
from tests.support.schooling import act, summary


def states(picture, data):
    return [cell["state"] for cell in picture.view(data)["cells"]]


def test_each_cell_is_marked_and_gives_its_value_after_three_tries():
    tree = pictures.Tree({"a": (F(1, 3), {"b": blank(F(2, 7)), "c": blank(F(5, 7))})}, hint="Count")
    data = tree.start()
    for text in ("1/2", "1/2", "0.2"):  # the second is a double tap
        tree.on_fill(data, 1, text, "en")
    assert states(tree, data) == ["given", "wrong", "open"] and tree.view(data)["hint"]
    tree.on_fill(data, 1, "1/3", "en")
    assert tree.view(data)["cells"][1] == {"text": "2/7", "state": "shown"} and not tree.done(data)
    tree.on_fill(data, 2, "0,71", "fr")
    tree.on_fill(data, 2, "0", "fr")
    assert states(tree, data) == ["given", "shown", "right"] and tree.done(data)
    with pytest.raises(fw.FarmError):
        tree.on_fill(data, 0, "1/3", "en")


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (6, "12/2", "6.09"),
        (0.001, "0.1%", "0"),
        (0.999, "0.999", "1"),
        (F(1, 3000), "0.0003", "0"),
        (F(3, 7), "0.43", "0.4"),
    ],
)
def test_a_cell_is_rounded_only_where_it_must_be(value, right, wrong):
    table = pictures.Table([0], {1: [blank(value)]})
    for text in (wrong, right):
        table.on_fill(data := table.start(), 0, text, "en")
        assert table.done(data) == (text == right)


def with_venn(*cells):
    built = Lesson("Pets")
    built.show("Fill it in", pictures.Venn("Cats", "Dogs", cells))
    return built


def filled(built, *typed):
    work = Work(built)
    [step] = work.steps
    data = step.screen.start()
    for cell, text in typed:
        step.screen.enter(data, str(cell), text, "en")
    return work.with_data(step, data)


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        ([], "blank"),
        ([(0, "1")], "started"),
        ([(0, "1"), (1, "9")], "trying"),
        ([(0, "1"), (1, "2")], "first"),
        ([(0, "1"), (1, "junk"), (1, "2")], "later"),
        ([(0, "1"), (1, "7"), (1, "8"), (1, "9")], "shown"),
    ],
)
def test_a_teacher_sees_how_a_diagram_went_in_a_room_and_in_a_hand_in(typed, outcome):
    built = with_venn(blank(1), blank(2), 3, 4)
    work, restoring = Work(built, filled(built, *typed)), lesson_work.Restoring(built)
    handed = restoring.restored(lesson_work.condensed(work), None).record
    for [result] in (results.results(work), results.results(Work(outline.lesson(outline.of(built)), handed))):
        assert result.outcome == outcome
        assert [cell.name.plain("en") for cell, _ in result.cells] == ["Cats only", "Cats and Dogs"][
            : len(typed)
        ]


def test_a_diagram_outlasts_a_corrected_cell_and_a_second_tab():
    built = with_venn(blank(1), blank(2), 3, 4)
    both = Work(built, filled(built, (0, "5"))).merged(filled(built, (1, "2")))
    [result] = results.results(Work(with_venn(blank(5), blank(2), 3, 0), both))
    assert result.outcome == "first"


DEVICE = {"kind": "urn", "parts": 4, "winning": 2}


@pytest.mark.parametrize(
    ("picture", "data"),
    [
        (pictures.Fair(), {"devices": [DEVICE | {"winning": -1}] * 2}),
        (pictures.Fair(), {"devices": [DEVICE, DEVICE | {"parts": 10**9}]}),
        (pictures.Fair(), {"devices": [DEVICE, DEVICE | {"kind": "x"}]}),
        (pictures.Fair(), {"wins": None}),
        (pictures.Deal(), {"dealt": {}}),
        (pictures.Sort(), {"placed": {}}),
        (pictures.Risk(), {"found": ["a"]}),
        (pictures.Sums(), {"typed": {}}),
        (pictures.Sums(), {"typed": [[0, "2", "en"]]}),
        (pictures.Sums(), {"typed": [[2, "2", "en"]] * 1000}),
    ],
)
def test_damaged_data_is_set_aside(picture, data):
    built = Lesson("One picture")
    built.show("Look", picture)
    record = Work(built).record
    record["screens"][0]["data"] = data
    assert Work(built, record).damaged


@pytest.mark.parametrize(
    "make",
    [
        lambda: pictures.Table(["a", "b"], {"row": [1]}),
        lambda: pictures.Tree({"a": 0.5}),
        lambda: pictures.Venn("a", "b", [1, 2, 3]),
        lambda: pictures.Venn("a", "b", [1, 2, 3, blank("many")]),
    ],
)
def test_a_faulty_diagram_is_refused(make):
    with pytest.raises(fw.FarmError):
        make()


@pytest.mark.parametrize(
    ("number", "values"),
    [
        (6, [[4, 10, 6, 20, F(1, 5), F(1, 2), F(3, 10), 1, F(1, 5), 1, F(9, 10), F(4 + 20 + 18, 20)]]),
        (7, [[F(n, 10) for n in (3, 2, 8, 7, 6, 4)]]),
        (12, [[F(1, 2), F(3, 7), F(4, 7), F(1, 2), F(4, 7), F(3, 7)]]),
        (13, [[12, 6, 8, 4], [6, 12, 18, 8, 4, 12, 14, 16, 30], [25, 15, 10, 15, 6, 9]]),
    ],
)
def test_the_courses_diagrams(number, values):
    kinds = pictures.Tree | pictures.Venn | pictures.Table
    assert [[cell.value for cell in diagram.cells] for diagram in screens(number, kinds)] == values


def test_a_diagram_is_on_the_worksheet_without_its_values_and_in_the_key_with_them():
    [row] = [row for row in teaching.answer_key(lesson(7)) if row["screen"] == screen_of(7, "fill")]
    solved = [cell["text"] for cell in sync.plain(row["diagram"], "fr")["cells"]]
    assert solved == ["0,3", "0,2", "0,8", "0,7", "0,6", "0,4"]
    printed = sync.plain(teaching.worksheet(lesson(7)), "en")["items"][row["exercise"] - 1]
    assert [cell["text"] for cell in printed["diagram"]["cells"]] == ["0.3", "", "", "", "", ""]


def test_filled_sums_fall_into_the_bars_of_two_dice():
    table, law = pictures.Sums(), 2 @ icepool.d6
    data = table.start()
    assert dict(table.view(data)["bars"])[7] == 0
    for cell in table.blanks:
        table.on_fill(data, cell, str(cell // 6 + cell % 6 + 2), "en")
    assert dict(table.view(data)["bars"]) == dict(law.items()) and table.done(data)


def test_a_deck_shrinks_and_its_chances_follow():
    deck = pictures.Deal(5)
    wanted, others = ([n for n, wants in seen(deck)["left"] if wants is kind] for kind in (True, False))
    view = seen(deck, dealt=[wanted[0], wanted[1], others[0]])
    assert [list(chance) for chance in view["chances"]] == [[4, 8], [3, 7], [2, 6], [2, 5]]
    data = deck.start()
    for _ in range(6):
        deck.on_deal(data)
    assert len(set(data["dealt"])) == len(data["dealt"]) == 4


def test_a_card_stays_only_in_its_own_region():
    venn = pictures.Sort(1, 2)
    data = venn.start()
    for card, region in product(range(1, 9), range(4)):
        venn.on_place(data, card, region)
    assert [len(cards) for cards in venn.view(data)["regions"]] == [2, 3, 1, 2] and venn.done(data)


@pytest.mark.parametrize("target", range(6, 36))
def test_the_chances_of_beating_a_score(target):
    chances = [die.probability(">", target) for die in (6 * icepool.d6, 6 @ icepool.d6)]
    view = seen(pictures.Risk(6), target=target)
    assert [law["beats"] for law in view["laws"]] == [float(chance) for chance in chances]
    assert view["better"] == (None if chances[0] == chances[1] else chances.index(max(chances)))


@pytest.mark.parametrize(("parts", "winning", "verdict"), [(6, 2, "first"), (4, 2, "fair"), (8, 7, "second")])
def test_a_race_is_judged_after_enough_games(parts, winning, verdict):
    random.seed(1)
    race = pictures.Fair()
    race.on_build(data := race.start(), 1, "urn", parts, winning)
    race.on_run(data, 100)
    assert race.view(data)["verdict"] is None
    for _ in range(10):
        race.on_run(data, 1000)
    by_rounds = sum((2 / 3 * (1 - winning / parts)) ** missed / 3 for missed in range(200))
    assert fair.starter_wins(data["devices"]) == pytest.approx(by_rounds)
    assert data["wins"] / data["games"] == pytest.approx(by_rounds, abs=0.02)  # four standard errors
    assert (race.view(data)["verdict"], race.done(data)) == (verdict, verdict == "fair")


def test_a_diagrams_mistakes_reach_the_projector_the_export_and_the_summary(class_):
    ana, ben = pupils = class_.join("Ana", "Ben")
    class_.teach(NAMES[12])
    for pupil in pupils:
        act(pupil, 4, "fill", cell=0, text="18")
        act(pupil, 4, "fill", cell=1, text="6")
    act(ana, 4, "fill", cell=0, text="12")
    act(ben, 4, "fill", cell=2, text="14")
    class_.wait(1)
    [venn] = [one for one in class_.teacher.state["lesson"]["questions"] if one["screen"] == 4]
    assert [(one["cell"], one["given"], one["pupils"], one["why"]) for one in venn["wrong"]] == [
        (["Hens only"], "18", 2, None),
        (["Goats only"], "14", 1, None),
    ]
    work = class_.hub.lessons_of(class_.teacher.page.room)[0][0]
    heads, *rows = sheets.lesson_rows(work, "en")
    assert [row[heads.index("4. Hens only")] for row in rows] == ["18 → 12", "18"]
    assert summary(ben)[4]["given"] == ["1 box right, out of 4"]


def test_a_box_that_has_not_changed_spends_no_try():
    venn = pictures.Venn("Cats", "Dogs", [blank(1), blank(2), 3, 4])
    data = venn.start()
    for lang in ("en", "fr", "en"):
        venn.on_fill(data, 0, "7", lang)
        venn.on_fill(data, 1, " 8 ", lang)
    assert [len(made) for _, made in venn.marks(data, "started").cells] == [1, 1]


def verdict_in_a_box(diagram, text, lang):
    try:
        diagram.on_fill(data := diagram.start(), diagram.blanks[0], text, lang)
    except fw.FarmError as error:
        return error.key
    return diagram.done(data)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(
    ("diagram", "options"),
    [
        (pictures.Tree({"a": (1, {"b": blank(F(1, 8)), "c": F(7, 8)})}), {}),
        (pictures.Table([1, 2, 3], {"prize": [4, 10, 14], "chance": [blank(F(1, 8)), F(7, 8), 1]}), {}),
        (pictures.Venn("a", "b", [blank(10), 2, 3, 15]), {"places": 0, "probability": False}),
    ],
)
def test_a_box_gives_the_verdict_that_a_question_would(diagram, options, lang):
    answer = diagram.cells[diagram.blanks[0]].value
    for text in ("1/8", "0.13", "0.12", "12.5", "12,5 %", "50/50", "1:8", "60:6", "10 hens", "10 out of 30"):
        try:
            expected = mark(text, answer, lang=lang, **options)
        except fw.FarmError as error:
            expected = error.key
        assert verdict_in_a_box(diagram, text, lang) == expected, text


@pytest.mark.parametrize(("typed", "is_missed"), [("", False), ("1", False), ("71", False), ("789", True)])
def test_a_diagram_that_was_filled_in_for_the_pupil_is_missed(typed, is_missed):
    built = with_venn(blank(1), 2, 3, 4)
    work = Work(built, filled(built, *((0, digit) for digit in typed)))
    assert work.steps[0].screen.is_missed(work.data(work.steps[0]), False) == is_missed
