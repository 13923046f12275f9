"""Exam questions on two-way tables of how pupils come to school."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    A_PUPIL,
    ONLY_THESE,
    ask_count,
    ask_share,
    compare_events,
    hides_its_counts,
    show_share,
    sign,
    until,
)
from farmwidgets.course.families.stories import joined
from farmwidgets.lessons.pictures.diagrams import Table, blank
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_TOTAL = ("Total", "Total")
_YEARS = [("Year 9", "4e"), ("Year 10", "3e")]
_TRAVEL = [("Walk", "À pied"), ("Bus", "En bus"), ("Bike", "À vélo")]
_COMES = [
    ("walks to school", "vienne à pied", "vient à pied"),
    ("comes by bus", "vienne en bus", "vient en bus"),
    ("comes by bike", "vienne à vélo", "vient à vélo"),
]


@family(
    "exam-two-way",
    ("Complete and use a two-way table", "Compléter et utiliser un tableau croisé d’effectifs"),
)
def two_way(rng: Random, level: int) -> Problem:
    counts = [[rng.randint(4, 10 + 10 * level) for _ in _TRAVEL] for _ in _YEARS]
    rows = [[*row, sum(row)] for row in counts]
    rows.append([*map(sum, zip(*rows, strict=True))])
    # Each gap is alone in its row or in its column, once the gaps before it are filled.
    x, y, z = rng.sample(range(3), 3)
    gaps = [(0, x), (1, y), (2, x), (1, 3), (1, z)]
    cells = [
        [blank(value) if (r, c) in gaps else value for c, value in enumerate(row)]
        for r, row in enumerate(rows)
    ]
    problem = Problem(
        (
            "Some pupils in Year 9 and Year 10 were asked how they come to school. Each pupil gave one answer.",
            "On a demandé à des élèves de 4e et de 3e comment ils viennent au collège. Chacun a donné"
            " une seule réponse.",
        )
    )
    first = f"${rows[0][3]} - {rows[0][y]} - {rows[0][z]} = {rows[0][x]}$"
    filled = problem.fill(
        ("Complete the two-way table.", "Compléter le tableau."),
        Table([*_TRAVEL, _TOTAL], dict(zip([*_YEARS, _TOTAL], cells, strict=True))),
        steps=[
            (
                "Look for a row or a column that has only one empty box, and use its total.",
                "Cherche une ligne ou une colonne qui n’a qu’une case vide, et sers-toi de son total.",
            ),
            (f"For example, the first row gives {first}.", f"Par exemple, la première ligne donne {first}."),
        ],
    )
    year, way, total = rng.randrange(2), rng.choice([x, y]), rows[2][3]
    cell, in_year, by_way = filled[4 * year + way], filled[4 * year + 3], filled[8 + way]
    (en, fr), (comes, may_come, does_come) = _YEARS[year], _COMES[way]
    text = (
        f"Find the probability that this pupil is in {en} and {comes}.",
        f"Calculer la probabilité qu’il soit en {fr} et qu’il {may_come}.",
    )
    ask_share(
        problem,
        joined(A_PUPIL, text),
        cell,
        total,
        {ideas.ONE_CONDITION: in_year / total, ideas.ONE_GROUP: cell / in_year},
    )
    if level == 1:
        text = (
            f"Find the probability that the pupil {comes}, whichever year they are in.",
            f"Calculer la probabilité que l’élève {may_come}, quelle que soit sa classe.",
        )
        ask_share(
            problem, text, by_way, total, {ideas.ONE_WAY: cell / total, ideas.EQUAL: Fraction(1, 3)}, marks=2
        )
        return problem
    given, reverse = (in_year, by_way) if level == 2 else (by_way, in_year)
    text = {
        2: (
            f"A pupil is now chosen at random from {en}. Find the probability that this pupil {comes}.",
            f"On choisit maintenant au hasard un élève de {fr}. Calculer la probabilité qu’il {may_come}.",
        ),
        3: (
            f"Given that the pupil {comes}, find the probability that the pupil is in {en}.",
            f"Sachant que l’élève {does_come}, calculer la probabilité qu’il soit en {fr}.",
        ),
    }[level]
    wrong = {ideas.JOINT: cell / total, ideas.REVERSED: cell / reverse}
    ask_share(problem, text, cell, given, wrong, first=ONLY_THESE, marks=2)
    return problem


@family(
    "exam-survey",
    ("Read probabilities from a two-way table", "Lire des probabilités dans un tableau à double entrée"),
)
def survey(rng: Random, level: int) -> Problem:
    def suits(counts: list[list[int]]) -> bool:
        by_way = [*map(sum, zip(*counts, strict=True))]
        return sign(by_way[x] - by_way[y]) == outcome and hides_its_counts(rng, counts[year][z], sum(by_way))

    outcome, year, (x, y, z) = rng.choice([-1, 0, 1]), rng.randrange(2), rng.sample(range(3), 3)
    counts = until(lambda: [[rng.randint(3, 4 + 8 * level) for _ in _TRAVEL] for _ in _YEARS], suits)
    cells, (en, fr) = [*counts[0], *counts[1]], _YEARS[year]
    problem = Problem(
        joined(
            (
                "The table shows how some pupils come to school.",
                "Le tableau indique comment des élèves viennent au collège.",
            ),
            A_PUPIL,
        ),
        diagram=Table(_TRAVEL, dict(zip(_YEARS, counts, strict=True))),
    )
    total = ask_count(
        problem,
        ("How many pupils are there altogether?", "Combien y a-t-il d’élèves en tout ?"),
        sum(cells),
        [
            ("Add all the numbers in the table.", "Additionne tous les effectifs du tableau."),
            f"${' + '.join(map(str, cells))} = {sum(cells)}$",
        ],
        {},
        marks=1,
    )
    show_share(
        problem,
        (f"that the pupil is in {en} and {_COMES[z][0]}", f"que l’élève soit en {fr} et {_COMES[z][1]}"),
        counts[year][z],
        sum(cells),
        (
            f"The box in the row “{en}” and the column “{_TRAVEL[z][0]}” holds {counts[year][z]}.",
            f"La case de la ligne « {fr} » et de la colonne « {_TRAVEL[z][1]} » contient {counts[year][z]}.",
        ),
    )
    in_a, in_b = (counts[0][way] + counts[1][way] for way in (x, y))
    chance = ask_share(
        problem,
        (
            f"A is the event “the pupil {_COMES[x][0]}”, and B is the event “the pupil {_COMES[y][0]}”. Find"
            f" the probability of A.",
            f"On note A l’événement « l’élève {_COMES[x][2]} » et B l’événement « l’élève {_COMES[y][2]} »."
            f" Calculer la probabilité de A.",
        ),
        in_a,
        total,
        {ideas.ONE_WAY: counts[0][x] / total},
        counting=f"${counts[0][x]} + {counts[1][x]} = {in_a}$",
        marks=2,
    )
    compare_events(problem, chance, in_b / total, sum(cells))
    return problem
