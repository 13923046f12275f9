"""Exam questions on people in two groups: Venn diagrams and frequency trees."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    A_PUPIL,
    ONLY_THESE,
    ask_share,
    dec,
    over,
    percent,
    simplest,
    words,
)
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.parts.quantity import quantity
from farmwidgets.lessons.pictures.diagrams import Tree, Venn, blank
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


class _Sports(NamedTuple):
    en: str
    fr: str
    plays: str  # what follows "joue" in French

    @property
    def label(self) -> Pair:
        return self.en, self.fr


_SPORTS = [
    _Sports("football", "football", "au football"),
    _Sports("tennis", "tennis", "au tennis"),
    _Sports("basketball", "basket", "au basket"),
    _Sports("rugby", "rugby", "au rugby"),
]


@family("exam-venn", ("Complete and use a Venn diagram", "Compléter et utiliser un diagramme de Venn"))
def venn(rng: Random, level: int) -> Problem:
    one, other = rng.sample(_SPORTS, 2)
    first, both, second, neither = regions = [rng.randint(2, 6 + 6 * level) for _ in range(4)]
    total, a, b = sum(regions), first + both, both + second
    last = (
        (
            f"{both} of the pupils play both sports.",
            f"On sait aussi que {both} élèves pratiquent ces deux sports.",
        )
        if level == 1
        else (
            f"{neither} of the pupils play neither sport.",
            f"On sait aussi que {neither} élèves ne pratiquent aucun de ces deux sports.",
        )
    )
    story = (
        f"In a group of {total} pupils, {a} play {one.en} and {b} play {other.en}.",
        f"Dans un groupe de {total} élèves, {a} jouent {one.plays} et {b} jouent {other.plays}.",
    )
    problem = Problem(joined(story, last))
    overlap = f"${both}$" if level == 1 else f"${a} + {b} - {total - neither} = {both}$"
    players = (
        f"${total} - {neither} = {total - neither}$ pupils play at least one sport. The sum ${a} + {b}$"
        f" counts those who play both twice.",
        f"${total} - {neither} = {total - neither}$ élèves pratiquent au moins un sport. La somme ${a} + {b}$"
        f" compte deux fois ceux qui pratiquent les deux.",
    )
    sides = (
        f"${a} - {both} = {first}$",
        f"${b} - {both} = {second}$",
        f"${total} - {total - neither} = {neither}$",
    )
    cells = problem.fill(
        ("Complete the Venn diagram.", "Compléter le diagramme de Venn avec les effectifs."),
        Venn(one.label, other.label, [*map(blank, regions)]),
        steps=[
            (
                "Start with the pupils who play both sports.",
                "Commence par les élèves qui pratiquent les deux sports.",
            ),
            *([players] if level > 1 else []),
            (f"The number in the overlap is {overlap}.", f"L’effectif de la partie commune est {overlap}."),
            (
                f"Then {sides[0]} play only {one.en}, {sides[1]} play only {other.en}, and {sides[2]} play neither.",
                f"Ainsi, {sides[0]} jouent seulement {one.plays}, {sides[1]} seulement {other.plays}, et"
                f" {sides[2]} ne pratiquent aucun des deux.",
            ),
        ],
        wrong={ideas.WITH_OVERLAP: {0: a, 2: b}},
        marks=3,
    )
    text = (
        f"Find the probability that this pupil plays {one.en} but not {other.en}.",
        f"Calculer la probabilité qu’il joue {one.plays}, mais pas {other.plays}.",
    )
    ask_share(problem, joined(A_PUPIL, text), cells[0], total, {ideas.WITH_OVERLAP: Fraction(a, total)})
    if level == 3:
        text = (
            f"Given that the pupil plays {other.en}, find the probability that the pupil also plays {one.en}.",
            f"Sachant que l’élève joue {other.plays}, calculer la probabilité qu’il joue aussi {one.plays}.",
        )
        wrong = {ideas.JOINT: Fraction(both, total), ideas.REVERSED: Fraction(both, a)}
        ask_share(problem, text, cells[1], cells[1] + cells[2], wrong, first=ONLY_THESE, marks=2)
        return problem
    text = {
        1: (
            "Find the probability that the pupil plays at least one of the two sports.",
            "Calculer la probabilité que l’élève pratique au moins un de ces deux sports.",
        ),
        2: (
            rf"$A$ is the event “the pupil plays {one.en}”, and $B$ is the event “the pupil plays"
            rf" {other.en}”. Find $P(A \cup B)$.",
            rf"On note $A$ l’événement « l’élève joue {one.plays} » et $B$ l’événement « l’élève joue"
            rf" {other.plays} ». Calculer $P(A \cup B)$.",
        ),
    }[level]
    added = f"${first} + {both} + {second} = {total - neither}$"
    ask_share(
        problem,
        text,
        cells[0] + cells[1] + cells[2],
        total,
        {ideas.OVERLAP: Fraction(a + b, total), ideas.NOT_BOTH: Fraction(first + second, total)},
        counting=(
            f"Add the three regions inside the circles: {added}.",
            f"On additionne les trois régions situées dans les cercles : {added}.",
        ),
        marks=2,
    )
    return problem


@family(
    "exam-venn-draws",
    ("Choose two people from a Venn diagram", "Choisir deux personnes à partir d’un diagramme de Venn"),
)
def venn_draws(rng: Random, level: int) -> Problem:
    one, other = rng.sample(_SPORTS, 2)
    first, both, _, _ = regions = [rng.randint(3, 12) for _ in range(4)]
    total, a = sum(regions), first + both
    problem = Problem(
        (
            f"The Venn diagram shows how many pupils in a group play {one.en} and how many play {other.en}.",
            f"Le diagramme de Venn indique combien d’élèves d’un groupe jouent {one.plays} et combien"
            f" jouent {other.plays}.",
        ),
        diagram=Venn(one.label, other.label, regions),
    )
    text = (
        f"Find the probability that this pupil plays {one.en}.",
        f"Calculer la probabilité qu’il joue {one.plays}.",
    )
    players = total * ask_share(
        problem, joined(A_PUPIL, text), a, total, {ideas.ONE_WAY: Fraction(first, total)}
    )
    players = players.rounded()
    among = total if level < 3 else a
    if level == 2:
        answer = 2 * players * (total - players) / (total * (total - 1))
        event = f"exactly one of them plays {one.en}", f"qu’un seul des deux joue {one.plays}"
        working = rf"2 \times {over(a, total)} \times {over(total - a, total - 1)}"
        counting = (
            f"{a} pupils play {one.en}, and {total - a} do not. The player can be chosen first or second, so"
            f" multiply by 2.",
            f"{a} élèves jouent {one.plays}, et {total - a} n’y jouent pas. Le joueur peut être choisi en"
            f" premier ou en second, donc on multiplie par 2.",
        )
        wrong = {ideas.ONE_ORDER: answer.value / 2, ideas.PUT_BACK: Fraction(2 * a * (total - a), total**2)}
    else:
        count, sport = (a, one) if level == 1 else (both, other)
        fitting, pool = (players, quantity(total)) if level == 1 else (quantity(both), players)
        answer = fitting * (fitting - 1) / (pool * (pool - 1))
        event = (
            f"they both {'also ' * (level == 3)}play {sport.en}",
            f"qu’ils jouent {'aussi ' * (level == 3)}tous les deux {sport.plays}",
        )
        working = rf"{over(count, among)} \times {over(count - 1, among - 1)}"
        counting = (
            f"Of the {among} pupils who can be chosen, {count} play {sport.en}.",
            f"Sur les {among} élèves qui peuvent être choisis, {count} jouent {sport.plays}.",
        )
        wrong = {ideas.PUT_BACK: Fraction(count, among) ** 2}
    group = (
        ("the whole group", "dans le groupe entier")
        if level < 3
        else (f"those who play {one.en}", f"parmi ceux qui jouent {one.plays}")
    )
    problem.ask(
        (
            f"Two different pupils are chosen at random from {group[0]}. Find the probability that {event[0]}.",
            f"On choisit au hasard deux élèves différents {group[1]}. Calculer la probabilité {event[1]}.",
        ),
        answer,
        steps=[
            (
                "Choose the pupils one after the other. There is one pupil fewer for the second choice.",
                "Choisis les élèves l’un après l’autre. Il y a un élève de moins pour le second choix.",
            ),
            counting,
            f"${working} = {simplest(answer)}$",
        ],
        wrong=wrong,
        marks=3,
        places=3,
    )
    return problem


@family(
    "exam-frequency-tree",
    ("Complete and use a frequency tree", "Compléter et utiliser un arbre des effectifs"),
)
def frequency_tree(rng: Random, level: int) -> Problem | None:
    total, share = (
        20 * rng.randint(3, 10),
        rng.choice([Fraction(3, 5), Fraction(3, 4), Fraction(2, 5), Fraction(7, 10)]),
    )
    rate, revised = percent(rng, 70, 90, 5), int(total * share)
    good = int(revised * rate)
    rest = total - revised
    lucky = rng.randint(rest // 4, rest * 3 // 5)
    if level == 3 and good != revised * rate:
        return None
    first = (
        (f"{revised} of them revised for it.", f"Parmi eux, {revised} ont révisé.")
        if level == 1
        else (
            f"${simplest(share)}$ of them revised for it.",
            f"Les ${simplest(share)}$ d’entre eux ont révisé.",
        )
    )
    second = (
        (
            f"{good} of the pupils who revised passed the test.",
            f"Parmi ceux qui ont révisé, {good} ont réussi.",
        )
        if level < 3
        else (
            f"{rate * 100}% of the pupils who revised passed the test.",
            f"Parmi ceux qui ont révisé, {rate * 100} % ont réussi.",
        )
    )
    problem = Problem(
        joined(
            (f"{total} pupils took a test.", f"{total} élèves ont passé un test."),
            first,
            second,
            (f"In all, {good + lucky} pupils passed.", f"En tout, {good + lucky} élèves ont réussi."),
        )
    )
    shares_of = [
        words(rf"${simplest(share)} \times {total} = {revised}$"),
        words(rf"${dec(rate)} \times {revised} = {good}$"),
    ]
    passed, failed = ("passed", "réussite"), ("failed", "échec")
    branches = {
        ("revised", "a révisé"): (blank(revised), {passed: blank(good), failed: blank(revised - good)}),
        ("did not revise", "n’a pas révisé"): (
            blank(rest),
            {passed: blank(lucky), failed: blank(rest - lucky)},
        ),
    }
    cells = problem.fill(
        ("Complete the frequency tree.", "Compléter l’arbre avec les effectifs."),
        Tree(branches, total),
        steps=[
            (
                "The two numbers after a point add up to the number at that point.",
                "Les deux effectifs qui suivent un nœud ont pour somme l’effectif de ce nœud.",
            ),
            *shares_of[: level - 1],
            (
                f"{revised} pupils revised. Of these pupils, {good} passed and ${revised} - {good} ="
                f" {revised - good}$ failed.",
                f"{revised} élèves ont révisé. Parmi eux, {good} ont réussi et ${revised} - {good} ="
                f" {revised - good}$ ont échoué.",
            ),
            (
                f"The other {rest} did not revise. Of these pupils, ${good + lucky} - {good} = {lucky}$"
                f" passed and {rest - lucky} failed.",
                f"Les {rest} autres n’ont pas révisé. Parmi eux, ${good + lucky} - {good} = {lucky}$ ont"
                f" réussi et {rest - lucky} ont échoué.",
            ),
        ],
        wrong={ideas.WITH_OVERLAP: {4: good + lucky}},
        marks=3,
    )
    text = (
        "Find the probability that this pupil revised and failed.",
        "Calculer la probabilité qu’il ait révisé et qu’il ait échoué.",
    )
    ask_share(
        problem,
        joined(A_PUPIL, text),
        cells[2],
        total,
        {ideas.ONE_CONDITION: Fraction(revised, total), ideas.ONE_GROUP: Fraction(revised - good, revised)},
    )
    text = (
        "A pupil is now chosen at random from those who passed. Find the probability that this pupil did not revise.",
        "On choisit maintenant au hasard un élève parmi ceux qui ont réussi. Calculer la probabilité"
        " qu’il n’ait pas révisé.",
    )
    wrong = {ideas.JOINT: Fraction(lucky, total), ideas.REVERSED: Fraction(lucky, rest)}
    ask_share(
        problem,
        text,
        cells[4],
        good + lucky,
        wrong,
        first=ONLY_THESE,
        marks=2,
        routes=[cells[4] / (cells[1] + cells[4])],
    )
    return problem
