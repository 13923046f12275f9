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
        "In each game of cards, Ada beats Bob with probability {{strong, .}}. There are no draws.",
        "À chaque partie de cartes, Ada bat Bob avec une probabilité de {{strong, .}}. Il n’y a pas de"
        " partie nulle.",
    ),
    (
        "In each game of chess, Mia beats Bob with probability {{strong, .}}. There are no draws.",
        "À chaque partie d’échecs, Mia bat Bob avec une probabilité de {{strong, .}}. Il n’y a pas de"
        " partie nulle.",
    ),
    (
        "A robot wins {{strong, %}} of its games against Bob, and Bob wins the others.",
        "Un robot gagne {{strong, %}} de ses parties contre Bob, et Bob gagne les autres.",
    ),
    (
        "At table tennis, Bob loses {{strong, %}} of his games against Zoé.",
        "Au ping-pong, Bob perd {{strong, %}} de ses parties contre Zoé.",
    ),
]


@family(
    "margins",
    (
        "Link a margin of error to the size of a sample",
        "Relier la marge d’erreur à la taille de l’échantillon",
    ),
)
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
        "You estimate a robot’s mean score from {{games}} games. The margin of error is {{margin}}"
        " points. It is inversely proportional to the square root of the number of games.",
        "On estime le score moyen d’un robot à partir de {{games}} parties. La marge d’erreur est de"
        " {{margin}} points. On admet qu’elle est inversement proportionnelle à la racine carrée du"
        " nombre de parties.",
    )
    steps: list[Pair | str]
    if level == 1:
        asked = (
            "What would the margin of error be with {{needed}} games?",
            "Quelle serait la marge d’erreur avec {{needed}} parties ?",
        )
        steps = [
            (
                r"The number of games is multiplied by ${{needed}} \div {{games}} = {{square, .}}$, so the"
                " margin is divided by the square root of {{square, .}}.",
                r"Le nombre de parties est multiplié par ${{needed}} \div {{games}} = {{square, .}}$. La marge"
                " est donc divisée par la racine carrée de {{square, .}}.",
            ),
            r"${{margin}} \div \sqrt{{{square, .}}} = {{wanted}}$",
        ]
        answer, wrong = Fraction(wanted), margin / factor**2
    else:
        asked = (
            "How many games do you need in all to bring the margin of error down to {{wanted}} {{wanted,"
            " point|points}}?",
            "Combien de parties faut-il en tout pour ramener la marge d’erreur à {{wanted}} {{wanted,"
            " point|points}} ?",
        )
        steps = [
            (
                r"The margin must be divided by ${{margin}} \div {{wanted}} = {{factor, .}}$, so the number of"
                " games must be multiplied by the square of {{factor, .}}.",
                r"La marge doit être divisée par ${{margin}} \div {{wanted}} = {{factor, .}}$. Le nombre de"
                " parties doit donc être multiplié par le carré de {{factor, .}}.",
            ),
            r"${{games}} \times {{factor, .}}^2 = {{needed}}$",
        ]
        answer, wrong = needed, games * factor
    return Problem(
        joined(known, asked),
        answer,
        steps=steps,
        hint=(
            r"When the number of games is multiplied by $m$, the margin of error is divided by $\sqrt{m}$.",
            "Quand le nombre de parties est multiplié par $m$, la marge d’erreur est divisée par"
            r" $\sqrt{m}$.",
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
            "A robot wins {{wins}} out of {{n}} games. You want a 95% confidence interval for its"
            r" probability of winning. Use $\frac{1}{\sqrt{n}}$ as the margin of error, where $n$ is the"
            " number of games. What is the lower end of the interval?",
            "Un robot gagne {{wins}} parties sur {{n}}. On cherche un intervalle de confiance à 95 % de sa"
            r" probabilité de gagner. On prend $\frac{1}{\sqrt{n}}$ comme marge d’erreur, où $n$ est le"
            " nombre de parties. Quelle est la borne inférieure de cet intervalle ?",
        ),
        share - Fraction(1, isqrt(n)),
        steps=[
            (
                r"The relative frequency of wins is $\frac{{{wins}}}{{{n}}} = {{share, .}}$. Subtract the margin"
                " of error from it.",
                r"La fréquence observée est $\frac{{{wins}}}{{{n}}} = {{share, .}}$. On lui soustrait la marge"
                " d’erreur.",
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


@family("intervals", ("Use a confidence interval", "Utiliser un intervalle de confiance"))
def intervals(rng: Random, level: int) -> Problem:
    if level == 3:
        return _win_rate(rng)
    lead, margin = rng.randint(2, 15), 2 * rng.randint(1, 5)
    steps: list[Pair | str]
    if level == 1:
        text = (
            "In a sample of games, robot A scores {{lead}} points more than robot B on average. The margin"
            " of error is {{margin}} points. What is the lower end of the confidence interval for the mean"
            " difference, A − B?",
            "Sur un échantillon de parties, le robot A marque en moyenne {{lead}} points de plus que le"
            " robot B. La marge d’erreur est de {{margin}} points. Quelle est la borne inférieure de"
            " l’intervalle de confiance de la différence moyenne A − B ?",
        )
        steps = [
            (
                "The interval runs from the estimate minus the margin of error to the estimate plus the margin"
                " of error.",
                "L’intervalle va de l’estimation moins la marge d’erreur à l’estimation plus la marge d’erreur.",
            ),
            "${{lead}} - {{margin}} = {{low, .}}$",
        ]
        answer, wrong = lead - margin, lead - margin // 2
    else:
        text = (
            "A confidence interval for the mean difference between the scores of two robots runs from"
            " {{low, .}} to {{high}} points. What is the margin of error?",
            "Un intervalle de confiance de la différence moyenne entre les scores de deux robots va de"
            " {{low, .}} à {{high}} points. Quelle est la marge d’erreur ?",
        )
        steps = [
            (
                "The interval is {{width}} points wide, and the margin of error is half of its width.",
                "L’intervalle a une amplitude de {{width}} points, et la marge d’erreur est la moitié de cette"
                " amplitude.",
            ),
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
    ("Find the probability that the weaker player wins", "Calculer la probabilité que le plus faible gagne"),
)
def upsets(rng: Random, level: int) -> Problem:
    strong, n = (
        Fraction(rng.randint(11, 19 if level == 3 else 18), 20),
        rng.randint(2, 3 if level == 1 else 5),
    )
    weak = 1 - strong
    steps: list[Pair | str] = [
        (
            "Bob wins each game with probability $1 - {{strong, .}} = {{weak, .}}$.",
            "Bob gagne chaque partie avec une probabilité de $1 - {{strong, .}} = {{weak, .}}$.",
        )
    ]
    if level == 1:
        asked = (
            "They play {{n}} games. What is the probability that Bob wins every game?",
            "Ils jouent {{n}} parties. Quelle est la probabilité que Bob les gagne toutes ?",
        )
        steps.append(
            (
                "Multiply to find the probability of {{n}} wins: ${{weak, .}}^{{{n}}} {{result}}$.",
                "Pour {{n}} victoires, on multiplie : ${{weak, .}}^{{{n}}} {{result}}$.",
            )
        )
        answer, wrong = weak**n, {misconceptions.ONE_TRY: weak}
    elif level == 2:
        asked = (
            "They play {{n}} games. What is the probability that Bob wins at least one game?",
            "Ils jouent {{n}} parties. Quelle est la probabilité que Bob en gagne au moins une ?",
        )
        steps.append(
            (
                "The opposite event is that Bob loses every game, so the probability is $1 - {{strong,"
                " .}}^{{{n}}} {{result}}$.",
                "L’événement contraire est « Bob perd toutes les parties ». La probabilité est donc $1 -"
                " {{strong, .}}^{{{n}}} {{result}}$.",
            )
        )
        answer, wrong = 1 - strong**n, {misconceptions.ONE_TRY: weak, misconceptions.ADDING: n * weak}
    else:
        asked = (
            "The first player to win two games wins the match. What is the probability that Bob wins the"
            " match?",
            "Le premier joueur qui gagne deux parties remporte le match. Quelle est la probabilité que Bob"
            " remporte le match ?",
        )
        steps.append(
            (
                "Bob can win the first two games. He can also win just one of those two games, and then win the"
                " third game.",
                "Bob peut gagner les deux premières parties. Il peut aussi gagner une seule de ces deux"
                " parties, puis gagner la troisième.",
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
