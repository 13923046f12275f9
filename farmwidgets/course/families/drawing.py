"""Lesson 12: drawing without replacement."""

from fractions import Fraction
from math import comb, perm
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_PILES = [
    (
        "A deck has {{n}} cards, and {{k}} of them win. Cards are dealt one by one, and not put back.",
        "Un paquet a {{n}} cartes, dont {{k}} gagnantes. On les tire une à une, sans remise.",
    ),
    (
        "An urn holds {{n}} balls, and {{k}} of them win. Balls are drawn one by one, and not put back.",
        "Une urne contient {{n}} boules, dont {{k}} gagnantes. On les tire une à une, sans remise.",
    ),
]


def _hand_ins(rng: Random) -> tuple[int, int]:
    n = rng.randint(6, 12)
    return n, rng.randint(3, n - 2)


@family("second-draw", ("Update a probability after a draw", "Mettre à jour une probabilité après un tirage"))
def second_draw(rng: Random, level: int) -> Problem | None:
    n, k = _hand_ins(rng)
    won, lost = [(1, 0), (0, 1), (2, 1)][level - 1]
    seen = [
        ("The first one wins.", "La première est gagnante."),
        ("The first one loses.", "La première est perdante."),
        (
            "Of the first three, two win and one loses.",
            "Parmi les trois premières, deux sont gagnantes et une est perdante.",
        ),
    ][level - 1]
    asked = (
        "What is the probability that the next one wins?",
        "Quelle est la probabilité que la suivante soit gagnante ?",
    )
    left = n - won - lost
    return Problem(
        joined(rng.choice(_PILES), seen, asked),
        Fraction(k - won, left),
        steps=[
            (
                "There are {{left}} left, and {{good}} of them {{good, wins|win}}.",
                "Il en reste {{left}}, dont {{good}} {{good, gagnante|gagnantes}}.",
            ),
            r"$\frac{{{good}}}{{{left}}} {{result}}$",
        ],
        hint=("What is left?", "Que reste-t-il ?"),
        wrong={
            misconceptions.PUT_BACK: Fraction(k, n),
            **({misconceptions.OLD_TOTAL: Fraction(k - won, n)} if won else {}),
        },
        n=n,
        k=k,
        won=won,
        lost=lost,
        left=left,
        good=k - won,
    )


@family("two-draws", ("Use a tree for two draws", "Utiliser un arbre pour deux tirages"))
def two_draws(rng: Random, level: int) -> Problem:
    n, k = _hand_ins(rng)
    p, deals = Fraction(k, n), n * (n - 1)
    if level == 1:
        asked = (
            "What is the probability that the first two both win?",
            "Quelle est la probabilité que les deux premières soient gagnantes ?",
        )
        paths = "One path fits: a win, then a win.", "Un seul chemin convient : gagnante, puis gagnante."
        working = r"$\frac{{{k}}}{{{n}}} \times \frac{{{k1}}}{{{n1}}} {{result}}$"
        answer, wrong = (
            Fraction(k * (k - 1), deals),
            {misconceptions.PUT_BACK: p**2, misconceptions.ONE_TRY: p},
        )
    elif level == 2:
        asked = (
            "What is the probability that exactly one of the first two wins?",
            "Quelle est la probabilité qu’exactement une des deux premières soit gagnante ?",
        )
        paths = (
            "Two paths fit: the winner can be first or second.",
            "Deux chemins conviennent : la gagnante est la première ou la seconde.",
        )
        working = r"$2 \times \frac{{{k}}}{{{n}}} \times \frac{{{m}}}{{{n1}}} {{result}}$"
        answer = Fraction(2 * k * (n - k), deals)
        wrong = {misconceptions.PUT_BACK: 2 * p * (1 - p), misconceptions.ONE_ORDER: answer / 2}
    else:
        asked = (
            "What is the probability that at least one of the first two wins?",
            "Quelle est la probabilité qu’au moins une des deux premières soit gagnante ?",
        )
        paths = (
            "Every path fits but one: two losers.",
            "Tous les chemins conviennent, sauf celui des deux perdantes.",
        )
        working = r"$1 - \frac{{{m}}}{{{n}}} \times \frac{{{m1}}}{{{n1}}} {{result}}$"
        answer = 1 - Fraction((n - k) * (n - k - 1), deals)
        wrong = {misconceptions.PUT_BACK: 1 - (1 - p) ** 2, misconceptions.OPPOSITE: 1 - answer}
    return Problem(
        joined(rng.choice(_PILES), asked),
        answer,
        steps=[
            paths,
            ("For the second draw, only {{n1}} are left.", "Au second tirage, il n’en reste que {{n1}}."),
            working,
        ],
        hint=(
            "Draw a tree, and multiply along its branches.",
            "Trace un arbre, et multiplie le long des branches.",
        ),
        wrong=wrong,
        n=n,
        k=k,
        m=n - k,
        n1=n - 1,
        k1=k - 1,
        m1=n - k - 1,
    )


@family("market-deals", ("Count the deals of a market", "Dénombrer les tirages d’un marché"))
def market_deals(rng: Random, level: int) -> Problem:
    n = rng.randint(6, 16)
    dealt = rng.randint(3, min(n - 2, 6))
    deck = (
        "A market is {{dealt}} cards, dealt from a deck of {{n}} different ones.",
        "Un marché est formé de {{dealt}} cartes, tirées d’un paquet de {{n}} cartes différentes.",
    )
    markets = (
        r"There are $\binom{{{n}}}{{{dealt}}} = {{all}}$ markets.",
        r"Il y a $\binom{{{n}}}{{{dealt}}} = {{all}}$ marchés possibles.",
    )
    p = Fraction(dealt, n)
    steps: list[Pair | str]
    if level == 1:
        asked = (
            "What is the probability that your favourite card is dealt?",
            "Quelle est la probabilité que ta carte préférée en fasse partie ?",
        )
        steps = [
            (
                "It is as likely to be at any of the {{n}} places in the deck.",
                "Elle a autant de chances d’être à chacune des {{n}} places du paquet.",
            ),
            r"$\frac{{{dealt}}}{{{n}}} {{result}}$",
        ]
        answer, wrong = (
            p,
            {
                misconceptions.ONE_TRY: Fraction(1, n),
                misconceptions.PUT_BACK: 1 - Fraction(n - 1, n) ** dealt,
            },
        )
    elif level == 2:
        asked = (
            "What is the probability that your two favourite cards are both dealt?",
            "Quelle est la probabilité que tes deux cartes préférées en fassent partie ?",
        )
        steps = [
            (
                "Once one is in the market, it has one place less, and so has the deck.",
                "Si l’une est dans le marché, il y reste une place de moins, et une carte de moins à placer.",
            ),
            r"$\frac{{{dealt}}}{{{n}}} \times \frac{{{dealt}} - 1}{{{n}} - 1} {{result}}$",
        ]
        answer, wrong = (
            p * Fraction(dealt - 1, n - 1),
            {misconceptions.INDEPENDENT: p**2, misconceptions.ONE_TRY: p},
        )
    else:
        asked = (
            "What is the probability that exactly one of your two favourite cards is dealt?",
            "Quelle est la probabilité qu’exactement une de tes deux cartes préférées en fasse partie ?",
        )
        steps = [
            markets,
            (
                "Choose one of your two, and then the rest from the other cards.",
                "Choisis une de tes deux cartes, puis le reste parmi les autres.",
            ),
            r"$2 \times \binom{{{others}}}{{{rest}}} \div {{all}} {{result}}$",
        ]
        answer = Fraction(2 * comb(n - 2, dealt - 1), comb(n, dealt))
        wrong = {misconceptions.INDEPENDENT: 2 * p * (1 - p), misconceptions.ONE_WAY: answer / 2}
    return Problem(
        joined(deck, asked),
        answer,
        steps=steps,
        wrong=wrong,
        places=3,
        n=n,
        dealt=dealt,
        all=comb(n, dealt),
        others=n - 2,
        rest=dealt - 1,
    )


@family("orders", ("Count ordered deals", "Dénombrer des tirages ordonnés"))
def orders(rng: Random, level: int) -> Problem:
    n = rng.randint(5, 40 if level == 1 else 21)
    k = 2 if level == 1 else rng.randint(3, 4)
    text = (
        "{{k}} cards are dealt from {{n}} different ones, and laid in a row. How many different rows can there be?",
        "On tire {{k}} cartes parmi {{n}} cartes différentes, et on les aligne. Combien y a-t-il de rangées possibles ?",
    )
    if level == 3:
        text = (
            "{{n}} hens race, with no ties. In how many ways can the first {{k}} places be filled?",
            "{{n}} poules font la course, sans ex æquo. Combien y a-t-il de classements possibles pour les {{k}}"
            " premières places ?",
        )
    factors = r" \times ".join(str(n - taken) for taken in range(k))
    return Problem(
        text,
        perm(n, k),
        steps=[
            (
                "There are {{n}} choices for the first place, and one fewer for each next place.",
                "Il y a {{n}} choix pour la première place, puis un de moins à chaque place suivante.",
            ),
            f"${factors} = {{{{answer}}}}$",
        ],
        wrong={misconceptions.REPEATS: n**k, misconceptions.NO_ORDER: comb(n, k)},
        places=0,
        probability=False,
        n=n,
        k=k,
    )
