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
    "Think about what can happen first. The mean wait is 1, plus the mean wait that is still left"
    " afterwards.",
    "Raisonne sur la première étape. L’attente moyenne vaut 1, plus l’attente moyenne qui reste"
    " après cette étape.",
)


@family(
    "two-steps",
    ("Follow a Markov chain for several steps", "Suivre une chaîne de Markov sur plusieurs étapes"),
)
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
        (
            f"The probability that it is dry in 2 days is {second}.",
            f"La probabilité qu’il fasse sec dans 2 jours est {second}.",
        ),
        (
            f"The probability that it is dry in 3 days is {third}.",
            f"La probabilité qu’il fasse sec dans 3 jours est {third}.",
        ),
    ]
    return Problem(
        (
            "Each day is either dry or wet. After a dry day, the next day is dry with probability {{stays,"
            " .}}. After a wet day, the next day is dry with probability {{clears, .}}. Today is {{today}}."
            " What is the probability that it is dry {{days}} days from today?",
            "Chaque jour, il fait sec ou il pleut. S’il fait sec un jour, il fait sec le lendemain avec une"
            " probabilité de {{stays, .}}. S’il pleut un jour, il fait sec le lendemain avec une"
            " probabilité de {{clears, .}}. Aujourd’hui, {{today}}. Quelle est la probabilité qu’il fasse"
            " sec dans {{days}} jours ?",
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
            "Draw a tree diagram. Tomorrow can be dry or wet, so follow both branches.",
            "Construis un arbre pondéré. Demain, il peut faire sec ou pleuvoir : suis les deux branches.",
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
            "In the farm game, you fill enclosures with seeds. One enclosure needs one more seed. On each"
            " turn, the probability that it does not get this seed is {{stay, .}}, whatever happened"
            " before. On average, how many turns does it take to fill the enclosure?",
            "Dans le jeu de la ferme, on remplit des enclos avec des graines. Il manque une graine à un"
            " enclos. À chaque tour, la probabilité de ne pas obtenir cette graine est {{stay, .}},"
            " indépendamment des autres tours. Combien de tours faut-il en moyenne pour remplir l’enclos ?",
        ),
        1 / (1 - stay),
        steps=[
            _ONE_AHEAD,
            (
                "Let $E$ be the mean number of turns. After a turn with no seed, the wait starts again, so $E ="
                r" 1 + {{stay, .}} \times E$.",
                "On note $E$ le nombre moyen de tours. Après un tour sans graine, l’attente recommence, donc $E"
                r" = 1 + {{stay, .}} \times E$.",
            ),
            r"$E = \frac{1}{1 - {{stay, .}}} {{result}}$",
        ],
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
    ("Find a mean waiting time with an equation", "Calculer un temps d’attente moyen avec une équation"),
)
def mean_time(rng: Random, level: int) -> Problem:
    if level == 1:
        return _one_state(rng)
    none = rng.randint(2, 7)
    stay, one = Fraction(none, 10), Fraction(rng.randint(1, 9 - none), 10)
    last = Fraction(rng.randint(3, 8), 2) if level == 2 else Fraction(10, rng.randint(2, 8))
    needs = (
        "In the farm game, you fill enclosures with seeds. One enclosure needs two more seeds."
        " While both are missing, a turn brings no seed with"
        " probability {{stay, .}}, and exactly one seed with probability {{one, .}}. Otherwise the turn"
        " brings both seeds.",
        "Dans le jeu de la ferme, on remplit des enclos avec des graines. Il manque deux graines à un enclos."
        " Tant qu’il en manque deux, un tour n’apporte"
        " aucune graine avec une probabilité de {{stay, .}}, et une seule graine avec une probabilité"
        " de {{one, .}}. Sinon, il apporte les deux graines.",
    )
    told = (
        "Once only one seed is missing, filling the enclosure takes {{last, .}} turns on average.",
        "Quand il ne manque plus qu’une graine, il faut encore {{last, .}} {{last, tour|tours}} en"
        " moyenne pour remplir l’enclos.",
    )
    if level == 3:
        told = (
            "When only one seed is missing, each turn brings that seed with probability {{fills, .}}.",
            "Quand il ne manque plus qu’une graine, chaque tour l’apporte avec une probabilité de {{fills,"
            " .}}.",
        )
    working = r"1 \div {{fills, .}} = {{last}}" if level == 3 else "{{last}}"
    first = (
        "Let $E_1$ and $E_2$ be the mean numbers of turns when one seed and two seeds are missing."
        f" Here $E_1 = {working}$.",
        "On note $E_1$ et $E_2$ les nombres moyens de tours quand il manque une graine et deux graines."
        f" Ici, $E_1 = {working}$.",
    )
    return Problem(
        joined(
            needs,
            told,
            (
                "Starting now, how many turns does it take on average to fill the enclosure?",
                "À partir de maintenant, combien de tours faut-il en moyenne pour remplir l’enclos ?",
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


@family(
    "rolls-to-grass",
    ("Find a mean waiting time on the board", "Calculer un temps d’attente moyen sur le plateau"),
    revised=True,
)
def rolls_to_grass(rng: Random, level: int, is_revised: bool) -> Problem:
    goat = positions.goat(rng, level == 3, is_revised)
    p = Fraction(len(goat.faces), 6)
    wrong = {misconceptions.NO_LOOP: 2 - p, misconceptions.LAST_TRY: 1 / p - 1}
    if is_revised and len(goat.faces) == 5:  # there, that misconception rounds to the right answer
        del wrong[misconceptions.NO_LOOP]
    faces = (
        "The goat can land on grass only if you roll {{faces}}.",
        "La chèvre ne peut arriver sur l’herbe que si tu obtiens {{faces}}.",
    )
    where = ("Your goat is on square {{square}}.", "Ta chèvre est sur la case {{square}}.")
    asked = (
        "You roll a fair die until your goat can land on grass. Until then, none of the animals move."
        " On average, how many rolls do you need?",
        "Tu lances un dé équilibré jusqu’à ce que ta chèvre puisse arriver sur l’herbe. En attendant,"
        " aucun animal ne bouge. Combien de lancers te faut-il en moyenne ?",
    )
    return Problem(
        joined(joined(where, faces) if level == 1 else goat.text, asked),
        1 / p,
        steps=[
            faces,
            (
                "Let $E$ be the mean number of rolls. A roll fails with probability ${{q}}$, and then the wait"
                r" starts again, so $E = 1 + {{q}} \times E$.",
                "On note $E$ le nombre moyen de lancers. Un lancer échoue avec une probabilité de ${{q}}$, et"
                r" l’attente recommence alors. Donc $E = 1 + {{q}} \times E$.",
            ),
            r"$E = 1 \div {{p}} {{result}}$",
        ],
        hint=_ONE_AHEAD,
        wrong=wrong,
        places=1,
        probability=False,
        board=goat.match,
        p=p,
        q=1 - p,
        faces=either(goat.faces),
        square=goat.square,
    )


@family(
    "long-run",
    (
        "Find the long-run probability of a Markov chain",
        "Déterminer la distribution invariante d’une chaîne de Markov",
    ),
)
def long_run(rng: Random, level: int) -> Problem:
    parts = 20 if level == 3 else 10
    turns, clears = (Fraction(rng.randint(1, parts - 1), parts) for _ in range(2))
    told = (
        "Each day is either dry or wet. After a dry day, the next day is wet with probability {{turns, .}}.",
        "Chaque jour, il fait sec ou il pleut. S’il fait sec un jour, il pleut le lendemain avec une"
        " probabilité de {{turns, .}}.",
    )
    if level > 1:
        told = (
            "Each day is either dry or wet. After a dry day, the next day is dry with probability {{stays,"
            " .}}.",
            "Chaque jour, il fait sec ou il pleut. S’il fait sec un jour, il fait sec le lendemain avec une"
            " probabilité de {{stays, .}}.",
        )
    asked = (
        "After a wet day, the next day is dry with probability {{clears, .}}. In the long run, what is"
        " the probability that a day is dry?",
        "S’il pleut un jour, il fait sec le lendemain avec une probabilité de {{clears, .}}. À long"
        " terme, quelle est la probabilité qu’il fasse sec un jour donné ?",
    )
    return Problem(
        joined(told, asked),
        clears / (turns + clears),
        steps=[
            (
                "Let $x$ be the long-run probability of a dry day. It must stay the same from one day to the"
                " next.",
                "On note $x$ la probabilité qu’il fasse sec, à long terme. Elle doit rester la même d’un jour"
                " au suivant.",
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
