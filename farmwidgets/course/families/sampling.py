"""Lesson 9: margins, intervals and upsets."""

from fractions import Fraction
from math import isqrt
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_RIVALS = [
    (
        "Ada beats Bob with probability {{strong, .}} in each game.",
        "Ada bat Bob avec une probabilité de {{strong, .}} à chaque partie.",
    ),
    (
        "At chess, Mia beats Bob with probability {{strong, .}}. There are no draws.",
        "Aux échecs, Mia bat Bob avec une probabilité de {{strong, .}}. Il n’y a pas de partie nulle.",
    ),
    (
        "A robot wins {{strong, %}} of its games against Bob.",
        "Un robot gagne {{strong, %}} de ses parties contre Bob.",
    ),
    (
        "At table tennis, Bob loses {{strong, %}} of his games against Zoé.",
        "Au ping-pong, Bob perd {{strong, %}} de ses parties contre Zoé.",
    ),
]


@family("margins", ("Link a margin to the number of games", "Relier la marge au nombre de parties"))
def margins(rng: Random, level: int) -> Problem | None:
    games, factor = (
        rng.choice([20, 40, 80, 100, 200, 400]),
        Fraction(rng.choice([3, 5] if level == 3 else [4, 6, 8, 10, 20]), 2),
    )
    wanted = rng.randint(1, 4) * factor.denominator
    margin, needed = wanted * factor, games * factor**2
    if needed.denominator > 1:
        return None
    known = (
        "With {{games}} games, a mean score has a margin of error of {{margin}} points.",
        "Avec {{games}} parties, la marge d’erreur sur le score moyen est de {{margin}} points.",
    )
    steps: list[Pair | str]
    if level == 1:
        asked = "What margin do {{needed}} games give?", "Quelle marge obtient-on avec {{needed}} parties ?"
        steps = [
            ("That is {{square, .}} times as many games.", "C’est {{square, .}} fois plus de parties."),
            r"${{margin}} \div \sqrt{{{square, .}}} = {{wanted}}$",
        ]
        answer, wrong = Fraction(wanted), margin / factor**2
    else:
        asked = (
            "How many games bring it down to {{wanted}} {{wanted, point|points}}?",
            "Combien de parties faut-il pour la ramener à {{wanted}} {{wanted, point|points}} ?",
        )
        steps = [
            ("The margin must be divided by {{factor, .}}.", "La marge doit être divisée par {{factor, .}}."),
            r"${{games}} \times {{factor, .}}^2 = {{needed}}$",
        ]
        answer, wrong = needed, games * factor
    return Problem(
        joined(known, asked),
        answer,
        steps=steps,
        hint=(
            "Margins shrink as the square root of the number of games.",
            "La marge diminue comme la racine carrée du nombre de parties.",
        ),
        wrong={misconceptions.PROPORTIONAL: wrong},
        places=1 if level == 1 else 0,
        probability=False,
        games=games,
        margin=margin,
        wanted=wanted,
        needed=needed,
        factor=factor,
        square=factor**2,
    )


def _win_rate(rng: Random) -> Problem:
    n = rng.choice([100, 400, 625, 2500])
    wins = rng.randrange(2 * n // 5, 3 * n // 4, max(n // 100, 1))
    share = Fraction(wins, n)
    return Problem(
        (
            r"A robot wins {{wins}} of {{n}} games. Take the margin of its 95% interval to be $\frac{1}{\sqrt{n}}$."
            " What is the lower end of the interval for its chance of winning?",
            r"Un robot gagne {{wins}} parties sur {{n}}. On prend $\frac{1}{\sqrt{n}}$ comme marge de l’intervalle"
            " de confiance à 95 %. Quelle est la borne inférieure de cet intervalle, pour sa probabilité de gagner ?",
        ),
        share - Fraction(1, isqrt(n)),
        steps=[
            (
                r"It won $\frac{{{wins}}}{{{n}}} = {{share, .}}$ of its games.",
                r"La fréquence observée est $\frac{{{wins}}}{{{n}}} = {{share, .}}$.",
            ),
            r"${{share, .}} - \frac{1}{\sqrt{{{n}}}} {{result}}$",
        ],
        wrong={
            misconceptions.PROPORTIONAL: share - Fraction(1, n),
            misconceptions.WIDTH: share - Fraction(1, 2 * isqrt(n)),
        },
        places=3,
        n=n,
        wins=wins,
        share=share,
    )


@family("intervals", ("Work with an interval", "Utiliser un intervalle de confiance"))
def intervals(rng: Random, level: int) -> Problem:
    if level == 3:
        return _win_rate(rng)
    lead, margin = rng.randint(2, 15), 2 * rng.randint(1, 5)
    steps: list[Pair | str]
    if level == 1:
        text = (
            "Robot A leads by {{lead}} points on average, with a margin of error of {{margin}} points."
            " What is the lower end of the interval for its true lead? It may be negative.",
            "Le robot A a {{lead}} points d’avance en moyenne, avec une marge d’erreur de {{margin}} points."
            " Quelle est la borne inférieure de l’intervalle pour sa vraie avance ? Elle peut être négative.",
        )
        steps = [
            ("The interval goes one margin each way.", "L’intervalle s’étend d’une marge de chaque côté."),
            "${{lead}} - {{margin}} = {{low, .}}$",
        ]
        answer, wrong = lead - margin, lead - margin // 2
    else:
        text = (
            "The interval for robot A’s lead runs from {{low, .}} to {{high}} points. What is its margin of error?",
            "L’intervalle pour l’avance du robot A va de {{low, .}} à {{high}} points. Quelle est sa marge d’erreur ?",
        )
        steps = [
            ("The interval is {{width}} points wide.", "L’intervalle a une amplitude de {{width}} points."),
            r"${{width}} \div 2 = {{margin}}$",
        ]
        answer, wrong = margin, 2 * margin
    return Problem(
        text,
        answer,
        steps=steps,
        wrong={misconceptions.WIDTH: wrong},
        places=0,
        probability=False,
        art="robot robot",
        lead=lead,
        margin=margin,
        low=lead - margin,
        high=lead + margin,
        width=2 * margin,
    )


@family(
    "upsets",
    ("Find the chance that the weaker player wins", "Calculer la probabilité que le plus faible gagne"),
)
def upsets(rng: Random, level: int) -> Problem:
    strong, n = (
        Fraction(rng.randint(11, 19 if level == 3 else 18), 20),
        rng.randint(2, 3 if level == 1 else 5),
    )
    weak = 1 - strong
    steps: list[Pair | str] = [
        (
            "Bob wins one game with probability {{weak, .}}.",
            "Bob gagne une partie avec une probabilité de {{weak, .}}.",
        )
    ]
    if level == 1:
        asked = (
            "What is the probability that Bob wins {{n}} games in a row?",
            "Quelle est la probabilité que Bob gagne {{n}} parties de suite ?",
        )
        steps.append("${{weak, .}}^{{{n}}} {{result}}$")
        answer, wrong = weak**n, {misconceptions.ONE_TRY: weak}
    elif level == 2:
        asked = (
            "What is the probability that Bob wins at least one of {{n}} games?",
            "Quelle est la probabilité que Bob gagne au moins une partie sur {{n}} ?",
        )
        steps.append("$1 - {{strong, .}}^{{{n}}} {{result}}$")
        answer, wrong = 1 - strong**n, {misconceptions.ONE_TRY: weak, misconceptions.ADDING: n * weak}
    else:
        asked = (
            "The first to win two games wins the match. What is the probability that Bob wins it?",
            "Le premier à gagner deux parties remporte le match. Quelle est la probabilité que ce soit Bob ?",
        )
        steps.append(
            (
                "He wins the first two, or one of them and then the third.",
                "Il gagne les deux premières, ou l’une des deux puis la troisième.",
            )
        )
        steps.append(
            r"${{weak, .}}^2 + 2 \times {{weak, .}} \times {{strong, .}} \times {{weak, .}} {{result}}$"
        )
        answer, wrong = (
            weak**2 * (1 + 2 * strong),
            {misconceptions.ONE_TRY: weak, misconceptions.ONE_WAY: weak**2},
        )
    apart = "The games are independent.", "Les parties sont indépendantes."
    return Problem(
        joined(rng.choice(_RIVALS), apart, asked),
        answer,
        steps=steps,
        wrong={misconceptions.SURE: 0, **wrong},
        places=3,
        strong=strong,
        weak=weak,
        n=n,
    )
