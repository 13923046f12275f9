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
        "A pack has {{n}} cards. {{k}} of the cards are red, and the rest are black. You take cards at"
        " random, one at a time, without putting them back.",
        "Un paquet contient {{n}} cartes : {{k}} sont rouges et les autres sont noires. On tire des"
        " cartes au hasard, une par une et sans remise.",
    ),
    (
        "A bag holds {{n}} counters. {{k}} of the counters are red, and the rest are black. You take"
        " counters at random, one at a time, without putting them back.",
        "Une urne contient {{n}} boules : {{k}} sont rouges et les autres sont noires. On tire des"
        " boules au hasard, une par une et sans remise.",
    ),
]


def _sizes(rng: Random) -> tuple[int, int]:
    n = rng.randint(6, 12)
    return n, rng.randint(3, n - 2)


@family(
    "second-draw",
    (
        "Find a probability after a draw without replacement",
        "Calculer une probabilité après un tirage sans remise",
    ),
)
def second_draw(rng: Random, level: int) -> Problem | None:
    n, k = _sizes(rng)
    won, lost = [(1, 0), (0, 1), (2, 1)][level - 1]
    seen = [
        ("The first one that you take is red.", "La première est rouge."),
        ("The first one that you take is black.", "La première est noire."),
        (
            "Of the first three that you take, two are red and one is black.",
            "Parmi les trois premières, deux sont rouges et une est noire.",
        ),
    ][level - 1]
    asked = (
        "What is the probability that the next one is red?",
        "Quelle est la probabilité que la suivante soit rouge ?",
    )
    left = n - won - lost
    return Problem(
        joined(rng.choice(_PILES), seen, asked),
        Fraction(k - won, left),
        steps=[
            (
                "There are now {{left}} left, and {{good}} of them {{good, is|are}} red.",
                "Il en reste maintenant {{left}}, dont {{good}} {{good, rouge|rouges}}.",
            ),
            (
                r"So the probability of red is $\frac{{{good}}}{{{left}}} {{result}}$.",
                r"La probabilité d’en tirer une rouge est donc $\frac{{{good}}}{{{left}}} {{result}}$.",
            ),
        ],
        hint=(
            "How many are left in all? How many of those are red?",
            "Combien en reste-t-il en tout ? Parmi elles, combien sont rouges ?",
        ),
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


@family(
    "two-draws",
    (
        "Use a tree diagram for two draws without replacement",
        "Utiliser un arbre pour deux tirages sans remise",
    ),
)
def two_draws(rng: Random, level: int) -> Problem:
    n, k = _sizes(rng)
    p, deals = Fraction(k, n), n * (n - 1)
    if level == 1:
        asked = (
            "What is the probability that the first two are both red?",
            "Quelle est la probabilité que les deux premières soient rouges ?",
        )
        paths = (
            "Only one path of the tree fits: red, and then red again.",
            "Un seul chemin de l’arbre convient : rouge, puis encore rouge.",
        )
        working = r"$\frac{{{k}}}{{{n}}} \times \frac{{{k1}}}{{{n1}}} {{result}}$"
        answer, wrong = (
            Fraction(k * (k - 1), deals),
            {misconceptions.PUT_BACK: p**2, misconceptions.ONE_TRY: p},
        )
    elif level == 2:
        asked = (
            "What is the probability that exactly one of the first two is red?",
            "Quelle est la probabilité qu’exactement une des deux premières soit rouge ?",
        )
        paths = (
            "Two paths of the tree fit: red and then black, or black and then red. They have the same"
            " probability.",
            "Deux chemins de l’arbre conviennent : rouge puis noire, ou noire puis rouge. Ils ont la même"
            " probabilité.",
        )
        working = r"$2 \times \frac{{{k}}}{{{n}}} \times \frac{{{m}}}{{{n1}}} {{result}}$"
        answer = Fraction(2 * k * (n - k), deals)
        wrong = {misconceptions.PUT_BACK: 2 * p * (1 - p), misconceptions.ONE_ORDER: answer / 2}
    else:
        asked = (
            "What is the probability that at least one of the first two is red?",
            "Quelle est la probabilité qu’au moins une des deux premières soit rouge ?",
        )
        paths = (
            "Every path of the tree fits, except black and then black. Subtract the probability of that"
            " path from 1.",
            "Tous les chemins de l’arbre conviennent, sauf noire puis noire. On soustrait de 1 la"
            " probabilité de ce chemin.",
        )
        working = r"$1 - \frac{{{m}}}{{{n}}} \times \frac{{{m1}}}{{{n1}}} {{result}}$"
        answer = 1 - Fraction((n - k) * (n - k - 1), deals)
        wrong = {misconceptions.PUT_BACK: 1 - (1 - p) ** 2, misconceptions.OPPOSITE: 1 - answer}
    return Problem(
        joined(rng.choice(_PILES), asked),
        answer,
        steps=[
            paths,
            (
                "At the start, {{k}} are red and {{m}} are black. For the second draw, only {{n1}} are left in"
                " all.",
                "Au départ, il y a {{k}} rouges et {{m}} noires. Au second tirage, il n’en reste plus que"
                " {{n1}} en tout.",
            ),
            working,
        ],
        hint=(
            "Draw a tree diagram, and multiply the probabilities along each path.",
            "Construis un arbre pondéré, et multiplie les probabilités le long de chaque chemin.",
        ),
        wrong=wrong,
        n=n,
        k=k,
        m=n - k,
        n1=n - 1,
        k1=k - 1,
        m1=n - k - 1,
    )


@family(
    "market-deals",
    ("Find the probability that chosen cards are dealt", "Calculer une probabilité dans un tirage simultané"),
)
def market_deals(rng: Random, level: int) -> Problem:
    n = rng.randint(6, 16)
    dealt = rng.randint(3, min(n - 2, 6))
    deck = (
        "A pack has {{n}} different cards. It is shuffled, and {{dealt}} of the cards are dealt onto"
        " the table.",
        "Un paquet contient {{n}} cartes différentes. On en tire {{dealt}} au hasard, et on les pose"
        " sur la table.",
    )
    markets = (
        r"There are $\binom{{{n}}}{{{dealt}}} = {{all}}$ equally likely ways to choose the cards on the"
        " table.",
        r"Il y a $\binom{{{n}}}{{{dealt}}} = {{all}}$ tirages possibles, tous équiprobables.",
    )
    p = Fraction(dealt, n)
    steps: list[Pair | str]
    if level == 1:
        asked = (
            "You have one favourite card in the pack. What is the probability that it is on the table?",
            "Tu as une carte préférée dans ce paquet. Quelle est la probabilité qu’elle soit sur la table ?",
        )
        steps = [
            (
                "After the shuffle, your card is equally likely to be in any of the {{n}} positions. The first"
                " {{dealt}} positions are dealt.",
                "Dans le paquet mélangé, ta carte a la même probabilité d’occuper chacune des {{n}} positions."
                " Les {{dealt}} premières cartes vont sur la table.",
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
            "You have two favourite cards in the pack. What is the probability that they are both on the"
            " table?",
            "Tu as deux cartes préférées dans ce paquet. Quelle est la probabilité qu’elles soient toutes"
            " les deux sur la table ?",
        )
        steps = [
            (
                r"Your first card is on the table with probability $\frac{{{dealt}}}{{{n}}}$. If it is, {{rest}}"
                " places on the table are left for the other {{n1}} cards.",
                r"Ta première carte est sur la table avec une probabilité de $\frac{{{dealt}}}{{{n}}}$. Dans ce"
                " cas, il reste {{rest}} places sur la table pour les {{n1}} autres cartes.",
            ),
            r"$\frac{{{dealt}}}{{{n}}} \times \frac{{{rest}}}{{{n1}}} {{result}}$",
        ]
        answer, wrong = (
            p * Fraction(dealt - 1, n - 1),
            {misconceptions.INDEPENDENT: p**2, misconceptions.ONE_TRY: p},
        )
    else:
        asked = (
            "You have two favourite cards in the pack. What is the probability that exactly one of them is"
            " on the table?",
            "Tu as deux cartes préférées dans ce paquet. Quelle est la probabilité qu’exactement une des"
            " deux soit sur la table ?",
        )
        steps = [
            markets,
            (
                "To get exactly one favourite, choose one of your 2 cards, and then {{rest}} of the other"
                " {{others}} cards.",
                "Pour avoir exactement une carte préférée, on choisit une de tes 2 cartes, puis {{rest}} cartes"
                " parmi les {{others}} autres.",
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
        n1=n - 1,
        others=n - 2,
        rest=dealt - 1,
    )


@family("orders", ("Count ordered arrangements", "Dénombrer des arrangements"))
def orders(rng: Random, level: int) -> Problem:
    n = rng.randint(5, 40 if level == 1 else 21)
    k = 2 if level == 1 else rng.randint(3, 4)
    text = (
        "A pack has {{n}} different cards. You take {{k}} of them, and lay them in a row from left to"
        " right. How many different rows can you make?",
        "Un paquet contient {{n}} cartes différentes. On en tire {{k}}, et on les aligne de gauche à"
        " droite. Combien de rangées différentes peut-on obtenir ?",
    )
    if level == 3:
        text = (
            "{{n}} hens run a race, and there are no ties. How many different results are possible for the"
            " first {{k}} places?",
            "{{n}} poules font la course, sans ex æquo. Combien y a-t-il de classements possibles pour les"
            " {{k}} premières places ?",
        )
    factors = r" \times ".join(str(n - taken) for taken in range(k))
    return Problem(
        text,
        perm(n, k),
        steps=[
            (
                "There are {{n}} choices for the first place. For each place after that, there is one choice"
                " fewer.",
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
