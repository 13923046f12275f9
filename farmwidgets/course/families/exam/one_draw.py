"""Exam questions on one draw or roll that is told in words."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    AT_RANDOM,
    COLOURS,
    NAMES,
    ask_count,
    ask_share,
    compare_events,
    hides_its_counts,
    is_prime,
    judge_claim,
    listing,
    over,
    ratio,
    show_share,
    sign,
    simplest,
    until,
)
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.parts.quantity import quantity
from farmwidgets.lessons.pictures.diagrams import Table, unknown
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


class _Collection(NamedTuple):
    holds: Pair  # it has a place for the contents
    chosen: Pair
    thing: Pair  # its French is masculine
    kinds: list[Pair]

    def some(self, kind: Pair, count: int) -> Pair:
        return f"{count} {kind[0]} {self.thing[0]}s", f"{count} {self.things} {kind[1]}"

    def one(self, kind: Pair) -> Pair:
        return f"a {kind[0]} {self.thing[0]}", f"un {self.thing[1]} {kind[1]}"

    @property
    def things(self) -> str:
        return self.thing[1] + ("x" if self.thing[1].endswith("eau") else "s")


_COLLECTIONS = [
    _Collection(
        ("A playlist has {}.", "Une liste de lecture contient {}."),
        ("One song is played at random.", "On écoute un morceau choisi au hasard."),
        ("song", "morceau"),
        [("rap", "de rap"), ("rock", "de rock"), ("jazz", "de jazz"), ("reggae", "de reggae")],
    ),
    _Collection(
        ("A jar has {}.", "Un bocal contient {}."),
        ("One sweet is taken at random.", "On prend un bonbon au hasard."),
        ("sweet", "bonbon"),
        [("lemon", "au citron"), ("mint", "à la menthe"), ("cherry", "à la cerise"), ("cola", "au cola")],
    ),
]


def _collection(story: _Collection, counts: dict[Pair, int], level: int, hidden: Pair) -> Problem:
    if level == 1:
        some = [story.some(kind, count) for kind, count in counts.items()]
        contents = [listing([one[at] for one in some])[at] for at in (0, 1)]
        return Problem(
            joined((story.holds[0].format(contents[0]), story.holds[1].format(contents[1])), story.chosen)
        )
    total = f"{sum(counts.values())} " if level == 3 else ""
    holds = (
        story.holds[0].format(f"{total}{story.thing[0]}s of four kinds"),
        story.holds[1].format(f"{total or 'des '}{story.things} de quatre sortes"),
    )
    shown = (
        ("The table gives the number of each kind.", "Le tableau donne l’effectif de chaque sorte.")
        if level == 2
        else (
            "The table gives the number of each kind, but one number is missing.",
            "Le tableau donne l’effectif de chaque sorte, mais il en manque un.",
        )
    )
    cells = [
        unknown(count, "?") if level == 3 and kind == hidden else count for kind, count in counts.items()
    ]
    table = Table([*counts], {("Number", "Effectif"): cells}, corner=("Kind", story.things.capitalize()))
    return Problem(joined(holds, shown, story.chosen), diagram=table)


@family(
    "exam-collection",
    ("Show a probability, and check a claim", "Justifier une probabilité et examiner une affirmation"),
)
def collection(rng: Random, level: int) -> Problem | None:
    story = rng.choice(_COLLECTIONS)
    counts = {kind: rng.randint(2 * level, 12 * level) for kind in story.kinds}
    first, second, third, last = rng.sample(story.kinds, 4)
    total, a, b, c = sum(counts.values()), counts[first], counts[second], counts[third]
    if not hides_its_counts(rng, a, total):
        return None
    problem, getting = _collection(story, counts, level, third), story.one(first)
    added = f"${' + '.join(map(str, counts.values()))} = {total}$"
    show_share(
        problem,
        (f"of getting {getting[0]}", f"d’obtenir {getting[1]}"),
        a,
        total,
        (
            f"There are {story.some(first, a)[0]} out of {added if level < 3 else total}.",
            f"Il y a {story.some(first, a)[1]} sur un total de {added if level < 3 else total}.",
        ),
    )
    other = ask_share(
        problem,
        (
            f"Find the probability of not getting {story.one(second)[0]}.",
            f"Calculer la probabilité de ne pas obtenir {story.one(second)[1]}.",
        ),
        total - b,
        total,
        {ideas.OPPOSITE: Fraction(b, total)},
        counting=f"${total} - {b} = {total - b}$",
    )
    missing = f"${total} - {a} - {b} - {counts[last]} = {c}$"
    found = (
        (f"The missing number is {missing}.", f"L’effectif manquant est {missing}.")
        if level == 3
        else ("", "")
    )
    either = (
        f"{story.one(second)[0]} or {story.one(third)[0]}",
        f"{story.one(second)[1]} ou {story.one(third)[1]}",
    )
    chance = ask_share(
        problem,
        (f"Find the probability of getting {either[0]}.", f"Calculer la probabilité d’obtenir {either[1]}."),
        b + c,
        total,
        {ideas.OR_AS_AND: Fraction(b * c, total**2), ideas.EQUAL: Fraction(1, 2)},
        routes=[1 - other + Fraction(c, total)],
        counting=(
            f"{found[0]} Add the two kinds: ${b} + {c} = {b + c}$.".strip(),
            f"{found[1]} On additionne les deux effectifs : ${b} + {c} = {b + c}$.".strip(),
        ),
        marks=2,
    )
    judge_claim(problem, rng, (f"of getting {either[0]}", f"d’obtenir {either[1]}"), chance)
    return problem


def _numbered(rng: Random, level: int) -> tuple[range, Pair]:
    if level == 1:
        faces = rng.choice([6, 8, 10, 12])
        return range(1, faces + 1), (
            f"A fair die has {faces} faces, which are numbered from 1 to {faces}. It is rolled once.",
            f"On lance une fois un dé équilibré dont les {faces} faces sont numérotées de 1 à {faces}.",
        )
    first = rng.randint(2, 9) if level == 2 else rng.randint(11, 30)
    last = first + rng.randint(7, 11 if level == 2 else 14)
    return range(first, last + 1), (
        f"A bag has one counter for each whole number from {first} to {last}. {AT_RANDOM[0]}",
        f"Une urne contient des boules numérotées de {first} à {last}, une pour chaque nombre entier. {AT_RANDOM[1]}",
    )


@family(
    "exam-numbers",
    ("Work with events about a random number", "Étudier des événements portant sur un nombre tiré au hasard"),
)
def numbers(rng: Random, level: int) -> Problem | None:
    outcomes, story = _numbered(rng, level)
    step, value, whole = rng.randint(2, 5), rng.choice(outcomes), rng.choice([12, 18, 20, 24, 30, 36, 60])
    multiples, limit = [number for number in outcomes if number % step == 0], rng.choice(outcomes[2:-2])
    event, fitting = rng.choice(
        [
            (("a prime number", "un nombre premier"), [*filter(is_prime, outcomes)]),
            (
                (f"a factor of {whole}", f"un diviseur de {whole}"),
                [one for one in outcomes if whole % one == 0],
            ),
        ]
    )
    if len(multiples) < 2 or not 1 < len(fitting) < len(outcomes):
        return None
    problem = Problem(story)
    total = problem.list_outcomes(
        ("List all the possible outcomes.", "Écrire toutes les issues de cette expérience."),
        [*outcomes],
        steps=[
            ("An outcome is a number that you can get.", "Une issue est un nombre que l’on peut obtenir."),
            (f"The outcomes are {listing(outcomes)[0]}.", f"Les issues sont {listing(outcomes)[1]}."),
        ],
        wrong={ideas.BOUNDARY: [*outcomes[:-1]]},
        marks=1,
    )
    ask_share(
        problem,
        (
            f"Write down the probability of getting {value}.",
            f"Donner la probabilité d’obtenir le nombre {value}.",
        ),
        1,
        total,
        {ideas.RATIO: 1 / (total - 1)},
    )
    for (english, french), found in [
        ((f"a multiple of {step}", f"un multiple de {step}"), multiples),
        (event, fitting),
    ]:
        ask_share(
            problem,
            (f"Find the probability of getting {english}.", f"Calculer la probabilité d’obtenir {french}."),
            len(found),
            total,
            {ideas.RATIO: len(found) / (total - len(found))},
            routes=[total.count(found.__contains__) / total],
            counting=(
                f"The outcomes that fit are {listing(found)[0]}.",
                f"Les issues favorables sont {listing(found)[1]}.",
            ),
        )
    problem.write(
        (
            f"Describe in words the opposite of the event “the number is greater than {limit}”.",
            f"Décrire par une phrase l’événement contraire de « le nombre est strictement supérieur à {limit} ».",
        ),
        model=(f"The number is {limit} or less.", f"Le nombre est inférieur ou égal à {limit}."),
    )
    return problem


@family(
    "exam-points",
    (
        "Find the probability of a score, and change a bag",
        "Calculer la probabilité d’un score et modifier une urne",
    ),
)
def points(rng: Random, level: int) -> Problem | None:
    colours, values = rng.sample(COLOURS, 4), sorted(rng.sample([2, 3, 4, 5, 10, 20], 4))
    counts = sorted((rng.randint(2, 4 + 4 * level) for _ in colours), reverse=True)
    total, exact, least = sum(counts), rng.randrange(4), rng.randint(1, 2)
    parts = total // counts[3] + rng.randint(1, 3)
    rows = {
        ("Number of counters", "Nombre de boules"): counts,
        ("Points for each", "Points par boule"): values,
    }
    problem = Problem(
        (
            f"The table shows the counters in a bag, and the points that each colour scores. {AT_RANDOM[0]}",
            f"Le tableau décrit les boules d’une urne et indique combien de points rapporte chaque couleur."
            f" {AT_RANDOM[1]}",
        ),
        diagram=Table([colour.ball for colour in colours], rows, corner=("Colour", "Couleur")),
    )
    ask_share(
        problem,
        (
            f"Find the probability of scoring exactly {values[exact]} points.",
            f"Calculer la probabilité de marquer exactement {values[exact]} points.",
        ),
        counts[exact],
        total,
        {ideas.EQUAL: Fraction(1, 4)},
        counting=(
            f"The counter must be {colours[exact].en}.",
            f"Il faut tirer une boule {colours[exact].fem}.",
        ),
    )
    wanted = sum(counts[least:])
    ask_share(
        problem,
        (
            f"Find the probability of scoring at least {values[least]} points.",
            f"Calculer la probabilité de marquer au moins {values[least]} points.",
        ),
        wanted,
        total,
        {
            ideas.BOUNDARY: Fraction(wanted - counts[least], total),
            ideas.EXACTLY: Fraction(counts[least], total),
        },
        counting=f"${' + '.join(map(str, counts[least:]))} = {wanted}$",
        marks=2,
    )
    common, rare, enough = colours[0], colours[3], parts * counts[3]
    ask_count(
        problem,
        (
            f"The counter is put back. How many {common.en} counters must be added so that the probability of"
            f" taking a {rare.en} counter is ${over(1, parts)}$?",
            f"On remet la boule dans l’urne. Combien de boules {common.fem}s faut-il ajouter pour que la"
            f" probabilité de tirer une boule {rare.fem} soit égale à ${over(1, parts)}$ ?",
        ),
        enough - total,
        [
            (
                f"The bag must hold {parts} times as many counters as it has {rare.en} counters.",
                f"Le nombre total de boules doit être égal à {parts} fois le nombre de boules {rare.fem}s.",
            ),
            rf"${parts} \times {counts[3]} = {enough}$",
            f"${enough} - {total} = {enough - total}$",
        ],
        {ideas.TOTAL_ONLY: enough},
    )
    return problem


@family(
    "exam-eaten",
    ("Find probabilities after some things are removed", "Calculer des probabilités après un retrait"),
)
def eaten(rng: Random, level: int) -> Problem:
    def draw() -> tuple[list[int], list[int]]:
        return [rng.randint(2, 4 + 4 * level) for _ in range(3)], [
            rng.randint(2, 3 + level) for _ in range(2)
        ]

    def suits(drawn: tuple[list[int], list[int]]) -> bool:
        (a, b, c), (gone_a, gone_b) = drawn
        return (
            sign(a - b) == outcome
            and hides_its_counts(rng, c, a + b + c)
            and gone_a != gone_b
            and c not in (a, b)
        )

    story, name, outcome = _COLLECTIONS[1], rng.choice(NAMES), rng.choice([-1, 0, 1])
    first, second, third = kinds = rng.sample(story.kinds, 3)
    (a, b, c), (gone_a, gone_b) = until(draw, suits)
    total, counts = a + b + c, dict(zip(kinds, [a + gone_a, b + gone_b, c], strict=True))
    before = sum(counts.values())
    contents = [listing([story.some(*one)[at] for one in counts.items()])[at] for at in (0, 1)]
    problem = Problem((story.holds[0].format(contents[0]), story.holds[1].format(contents[1])))
    ask_share(
        problem,
        (
            f"If one sweet is taken at random, what is the probability of getting {story.one(third)[0]}?",
            f"Si l’on prend un bonbon au hasard, quelle est la probabilité d’obtenir {story.one(third)[1]} ?",
        ),
        c,
        before,
        {ideas.RATIO: Fraction(c, before - c)},
    )
    gone = story.some(first, gone_a), story.some(second, gone_b)
    left = f"${before} - {gone_a} - {gone_b} = {total}$"
    problem.show_that(
        (
            f"{name} eats {gone[0][0]} and {gone[1][0]} from the full jar. One sweet is then taken at random."
            f" Show that the probability of getting {story.one(third)[0]} is now ${simplest(Fraction(c, total))}$.",
            f"{name} mange {gone[0][1]} et {gone[1][1]} du bocal plein. On prend ensuite un bonbon au hasard."
            f" Montrer que la probabilité d’obtenir {story.one(third)[1]} est maintenant égale à"
            f" ${simplest(Fraction(c, total))}$.",
        ),
        [f"{c}/{total}", f"{c}/({before} - {gone_a} - {gone_b})", f"{c}/({a} + {b} + {c})"],
        steps=[
            ("Count the sweets that are left.", "Compte les bonbons qui restent."),
            left,
            f"${ratio(c, total)}$",
        ],
        wrong={ideas.OLD_TOTAL: Fraction(c, before)},
    )
    chance = ask_share(
        problem,
        (
            f"For this same draw, A is the event “it is {story.one(first)[0]}”, and B is the event “it is"
            f" {story.one(second)[0]}”. Find the probability of A.",
            f"Pour ce même tirage, on note A l’événement « obtenir {story.one(first)[1]} » et B l’événement «"
            f" obtenir {story.one(second)[1]} ». Calculer la probabilité de A.",
        ),
        a,
        total,
        {ideas.OLD_TOTAL: Fraction(a, before)},
        counting=f"${a + gone_a} - {gone_a} = {a}$",
    )
    compare_events(problem, chance, quantity(Fraction(b, total)), total)
    problem.write(
        (
            f"For this same draw, describe an event whose probability is ${over(a + b, total)}$.",
            f"Pour ce même tirage, citer un événement dont la probabilité est ${over(a + b, total)}$.",
        ),
        model=(
            f"For example, “it is not {story.one(third)[0]}”. This is true of {a + b} of the {total} sweets.",
            f"Par exemple, « ne pas obtenir {story.one(third)[1]} ». Cela concerne {a + b} bonbons sur {total}.",
        ),
    )
    return problem
