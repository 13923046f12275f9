"""Lesson 10: Markov chains, and mean times."""

from fractions import Fraction
from random import Random
from typing import Any

from farmwidgets.course import misconceptions
from farmwidgets.course.families import positions
from farmwidgets.course.families.stories import either, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_ONE_AHEAD = (
    "Look one step ahead: one turn, plus the mean time from wherever it leads.",
    "Regarde une étape plus loin : un tour, plus le temps moyen depuis l’état où il mène.",
)


@family("two-steps", ("Follow a chain for several steps", "Suivre une chaîne sur plusieurs étapes"))
def two_steps(rng: Random, level: int) -> Problem:
    stays, clears = Fraction(rng.randint(3, 9), 10), Fraction(rng.randint(1, 8), 10)
    days, dry_today = 3 if level == 3 else 2, level != 2
    dry = [Fraction(dry_today)]
    for _ in range(days):
        dry.append(dry[-1] * stays + (1 - dry[-1]) * clears)
    by_day: dict[str, Any] = {f"d{day}": p for day, p in enumerate(dry)}
    by_day |= {f"w{day}": 1 - p for day, p in enumerate(dry)}
    second = r"${{d1, .}} \times {{stays, .}} + {{w1, .}} \times {{clears, .}} = {{d2, .}}$"
    third = r"${{d2, .}} \times {{stays, .}} + {{w2, .}} \times {{clears, .}} = {{d3, .}}$"
    steps = [
        (f"In 2 days: {second}.", f"Dans 2 jours : {second}."),
        (f"In 3 days: {third}.", f"Dans 3 jours : {third}."),
    ]
    return Problem(
        (
            "After a dry day, the next is dry with probability {{stays, .}}. After a wet day, it is dry with"
            " probability {{clears, .}}."
            " Today is {{today}}. What is the probability that it is dry in {{days}} days?",
            "S’il fait sec, il fera sec le lendemain avec une probabilité de {{stays, .}}. S’il pleut, cette probabilité"
            " est de {{clears, .}}. Aujourd’hui, {{today}}. Quelle est la probabilité qu’il fasse sec dans {{days}} jours ?",
        ),
        dry[-1],
        steps=[
            (
                "Tomorrow is dry with probability {{d1, .}}, and wet with probability {{w1, .}}.",
                "Demain, il fait sec avec une probabilité de {{d1, .}}, et il pleut avec une probabilité de {{w1, .}}.",
            ),
            *steps[: days - 1],
        ],
        hint=(
            "Tomorrow can be dry or wet. Follow both.",
            "Demain, il peut faire sec ou pleuvoir. Suis les deux cas.",
        ),
        wrong={misconceptions.ONE_TRY: dry[1], misconceptions.ONE_WAY: dry[1] * stays ** (days - 1)},
        places=days,
        art="sun rain sun",
        stays=stays,
        clears=clears,
        days=days,
        today=("dry", "il fait sec") if dry_today else ("wet", "il pleut"),
        **by_day,
    )


def _one_state(rng: Random) -> Problem:
    stay = Fraction(rng.randint(5, 45), 50)
    return Problem(
        (
            "An enclosure needs one more seed. Each turn leaves it as it is with probability {{stay, .}},"
            " and otherwise fills it. How many turns does it take, on average?",
            "Il manque une graine à un enclos. À chaque tour, il reste tel quel avec une probabilité de {{stay, .}} ;"
            " sinon, il est rempli. Combien de tours faut-il en moyenne ?",
        ),
        1 / (1 - stay),
        steps=[_ONE_AHEAD, r"$E = 1 + {{stay, .}} \times E$", r"$E = \frac{1}{1 - {{stay, .}}} {{result}}$"],
        wrong={
            misconceptions.NO_LOOP: 1 + stay,
            misconceptions.OPPOSITE: 1 / stay,
            misconceptions.LAST_TRY: stay / (1 - stay),
        },
        probability=False,
        stay=stay,
    )


@family(
    "mean-time",
    (
        "Find a mean time by looking one step ahead",
        "Calculer un temps moyen en raisonnant sur le premier pas",
    ),
)
def mean_time(rng: Random, level: int) -> Problem:
    if level == 1:
        return _one_state(rng)
    none = rng.randint(2, 7)
    stay, one = Fraction(none, 10), Fraction(rng.randint(1, 9 - none), 10)
    last = Fraction(rng.randint(3, 8), 2) if level == 2 else Fraction(10, rng.randint(2, 8))
    needs = (
        "An enclosure needs two more seeds. A turn brings none with probability {{stay, .}}, one with probability"
        " {{one, .}}, and otherwise both.",
        "Il manque deux graines à un enclos. Un tour n’en apporte aucune avec une probabilité de {{stay, .}},"
        " une seule avec une probabilité de {{one, .}}, et sinon les deux.",
    )
    told = (
        "Once one seed is missing, it takes {{last, .}} more turns on average.",
        "Quand il n’en manque plus qu’une, il faut encore {{last, .}} {{last, tour|tours}} en moyenne.",
    )
    if level == 3:
        told = (
            "Once one seed is missing, each turn brings it with probability {{fills, .}}.",
            "Quand il n’en manque plus qu’une, chaque tour l’apporte avec une probabilité de {{fills, .}}.",
        )
    first = ("With one seed missing, $E_1 = {{last}}$.", "Quand il manque une graine, $E_1 = {{last}}$.")
    return Problem(
        joined(
            needs,
            told,
            (
                "How many turns does it take in all, on average?",
                "Combien de tours faut-il en tout, en moyenne ?",
            ),
        ),
        (1 + one * last) / (1 - stay),
        steps=[
            _ONE_AHEAD,
            first,
            r"$E_2 = 1 + {{stay, .}} \times E_2 + {{one, .}} \times E_1$",
            r"$E_2 = \left(1 + {{one, .}} \times {{last}}\right) \div (1 - {{stay, .}}) {{result}}$",
        ],
        wrong={misconceptions.NO_LOOP: 1 + one * last, misconceptions.ONE_TRY: 1 / (1 - stay)},
        probability=False,
        stay=stay,
        one=one,
        last=last,
        fills=1 / last,
    )


@family("rolls-to-grass", ("Read a mean wait from the board", "Lire une attente moyenne sur le plateau"))
def rolls_to_grass(rng: Random, level: int) -> Problem:
    goat = positions.goat(rng, through_water=level == 3)
    p = Fraction(len(goat.faces), 6)
    faces = "It reaches grass with {{faces}}.", "Elle atteint l’herbe avec {{faces}}."
    where = "Your goat is on {{square}}.", "Ta chèvre est en {{square}}."
    asked = (
        "Say that nothing moves until it can stop on grass. How many rolls does that take, on average?",
        "On suppose que rien ne bouge tant qu’elle ne peut pas s’arrêter sur l’herbe."
        " Combien de lancers faut-il en moyenne ?",
    )
    return Problem(
        joined(joined(where, faces) if level == 1 else goat.text, asked),
        1 / p,
        steps=[faces, r"$E = 1 + {{q}} \times E$", r"$E = 1 \div {{p}} {{result}}$"],
        hint=_ONE_AHEAD,
        wrong={misconceptions.NO_LOOP: 2 - p, misconceptions.LAST_TRY: 1 / p - 1},
        places=1,
        probability=False,
        board=goat.match,
        p=p,
        q=1 - p,
        faces=either(goat.faces),
        square=goat.square,
    )


@family("long-run", ("Find an invariant distribution", "Déterminer une distribution invariante"))
def long_run(rng: Random, level: int) -> Problem:
    parts = 20 if level == 3 else 10
    turns, clears = (Fraction(rng.randint(1, parts - 1), parts) for _ in range(2))
    told = (
        "A dry day is followed by a wet one with probability {{turns, .}}.",
        "S’il fait sec un jour, il pleut le lendemain avec la probabilité {{turns, .}}.",
    )
    if level > 1:
        told = (
            "A dry day is followed by another with probability {{stays, .}}.",
            "S’il fait sec un jour, il fait sec le lendemain avec la probabilité {{stays, .}}.",
        )
    asked = (
        "A wet day is followed by a dry one with probability {{clears, .}}. In the long run, what is the probability"
        " that a day is dry?",
        "S’il pleut, il fait sec le lendemain avec la probabilité {{clears, .}}. À long terme, quelle est la probabilité"
        " qu’il fasse sec ?",
    )
    return Problem(
        joined(told, asked),
        clears / (turns + clears),
        steps=[
            (
                "Call it $x$. It must be the same from one day to the next.",
                "On la note $x$. Elle doit rester la même d’un jour au suivant.",
            ),
            r"$x = {{stays, .}} \times x + {{clears, .}} \times (1 - x)$",
            r"$x = {{clears, .}} \div ({{turns, .}} + {{clears, .}}) {{result}}$",
        ],
        wrong={misconceptions.ONE_TRY: 1 - turns, misconceptions.OPPOSITE: turns / (turns + clears)},
        art="sun rain sun",
        turns=turns,
        stays=1 - turns,
        clears=clears,
    )
