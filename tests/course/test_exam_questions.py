"""The course's questions in parts."""

import json
import re
from collections import Counter, defaultdict
from functools import cache

import pytest

from farmwidgets.course.skills import SKILLS
from farmwidgets.lessons.practice import attempts, drawing, part_attempts
from farmwidgets.lessons.practice.attempts import LEVELS
from farmwidgets.lessons.writing.text import PAIR, formula
from farmwidgets.ui import sync
from tests.course.test_families import MANY_OF_ONE, ONE_OF_MANY
from tests.support.parts import EXAM_FAMILIES, typed

SEEDS = 200
each_family = pytest.mark.parametrize("family", EXAM_FAMILIES.values(), ids=EXAM_FAMILIES)
FORMS = """advanced-mcq not-or pair-p law-build list-outcomes picture-p given indep-both interpret least-n one-draw-mcq
outcome-fill rule-back total-show tree-fill tree-path one-draw binom-name expected-count pair-show possible table-unknown
tree-draw count-table scale-mark binom-exact binom-tail chebyshev-show choose-count compare draws-diagram expected-table
explain-invalid fair-price formula-event freq-to-p indep-match indep-test rel-freq sum-moments table-missing total-p
two-draws venn two-way frequency-tree biased bag-unknown"""


@cache
def problems(family):
    """The seeds take the levels in turn."""
    return [(level := LEVELS[seed % 3], seed, family(level, seed)) for seed in range(SEEDS)]


def test_every_form_of_exam_question_has_a_family_in_parts():
    assert {form for id in EXAM_FAMILIES for form in SKILLS[id].forms} == set(FORMS.split())


@each_family
def test_right_answers_earn_all_the_marks_which_are_the_same_in_every_version(family):
    totals = set()
    for level, seed, problem in problems(family):
        lang, attempt = PAIR[seed % 2], drawing.new(family, level, seed)
        for index, part in enumerate(problem.parts):
            part.check(text := typed(part, lang), lang)
            attempt["tries"].append(part_attempts.typed(index, text, lang, 0))
        drawing.judge(attempt, problem)
        assert attempts.outcome(attempt) == "first" and attempts.is_clean(attempt)
        totals.add((attempts.score(attempt), sum(part.marks for part in problem.parts)))
    assert len(totals) == 1


@each_family
def test_each_misconception_is_recognised(family):
    for _, _, problem in problems(family):
        assert any(part.wrong for part in problem.parts)
        for part in problem.parts:
            for idea in part.wrong:
                part.check(text := typed(part, "en", idea), "en")
                verdict = part.mark(text, "en", {})
                assert (verdict.is_right, verdict.idea) == (False, idea) and verdict.earned < part.marks


def _is_python(drawing):
    """Python keeps its decimal point in French."""
    return drawing.kind == "program" and not drawing.blocks


@each_family
def test_its_texts_are_whole_and_agree_in_both_languages(family):
    for _, _, problem in problems(family)[:60]:
        texts = [problem.text, *(one.description for one in problem.drawings if not _is_python(one))]
        for part in problem.parts:
            texts += [part.text, part.hint, *part.steps.lines, *part.form().get("options", [])]
        for lang in PAIR:
            shown = " ¶ ".join(text.plain(lang) for text in texts)
            assert not any(isinstance(formula(one), str) for text in texts for one in text.formulas(lang))
            assert not re.search(r"[{}$\\]|\(\)|\d[.,]\d{7}|None|object|  ", shown)
            assert not re.search(ONE_OF_MANY[lang], shown) and not re.search(MANY_OF_ONE[lang], shown)
            assert lang == "en" or not re.search(r"\d\.\d|(?<![\w-])(de|que|le|la) [aeiouéè]|'", shown)
            forms = [sync.plain(part.form(), lang) for part in problem.parts]
            assert not any("['" in form.get("how", "") for form in forms)
            assert json.dumps(sync.plain(problem.on_paper(), lang))


@each_family
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_a_question_for_every_pupil_and_no_answer_that_pays_to_guess(family, level):
    """A choice between yes and no is right half the time, but it earns nothing without a reason."""
    drawn, answers = [family(level, seed) for seed in range(2 * SEEDS)], defaultdict(Counter)
    assert len({problem.fingerprint for problem in drawn}) >= 30
    for problem in drawn:
        for index, part in enumerate(problem.parts):
            if part.out_of and part.kind != "show":  # its result is given
                most = 0.6 if len(part.form().get("options", [])) == 2 else 0.4
                answers[index, most][str(part.exact())] += 1
    assert [
        (key, found.most_common(1))
        for key, found in answers.items()
        if max(found.values()) > key[1] * len(drawn)
    ] == []


@each_family
def test_a_tiny_number_and_then_zeros_earn_no_mark_by_follow_through(family):
    for _, _, problem in problems(family)[:12]:
        own = {}
        for index, part in enumerate(problem.parts):
            text = "\n".join(
                f"0.0000{11**box}" for box in range(len(part.diagram.blanks) if part.kind == "fill" else 1)
            )
            if part.kind in ("number", "fraction"):
                assert not any(
                    part.mark(guess, "en", own).follows for guess in ("0", "1" * part.box.is_chance)
                )
            if part.kind in ("number", "fraction", "fill"):
                own |= {(index, at): value for at, value in part.numbers_in(text, "en").items()}


@each_family
def test_doubling_a_stated_fraction_seldom_shows_it(family):
    shown = [part for _, _, problem in problems(family) for part in problem.parts if part.kind == "show"]
    doubled = (f"{2 * part.number.value.numerator}/{2 * part.number.value.denominator}" for part in shown)
    assert sum(
        part.mark(text, "en", {}).is_right for part, text in zip(shown, doubled, strict=True)
    ) <= 0.4 * len(shown)
