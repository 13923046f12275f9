"""Lesson 6: expected values."""

from fractions import Fraction
from random import Random
from typing import Any

from farmwidgets.course import misconceptions
from farmwidgets.course.families import positions
from farmwidgets.course.families.binomial import between
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.games.ferme.rules import Enclosure
from farmwidgets.i18n import decimal, rounded
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_WEIGH = (
    "Multiply each result by its probability, and add up these products.",
    "Multiplie chaque résultat par sa probabilité, puis additionne ces produits.",
)
_SECOND_ENCLOSURE = (
    "Enclosure {{other_letter}} earns {{v1}} points if it is filled.",
    "L’enclos {{other_letter}} rapporte {{v1}} points s’il est rempli.",
)


def _ripe(enclosures: list[Enclosure]) -> list[Enclosure]:
    """Return enclosures that are nearly full. Each has another crop, so they never need the same die."""
    return list({one.crop: one for one in enclosures if one.crop and one.empty <= 2}.values())


def _harvest(enclosure: Enclosure, level: int) -> tuple[Pair, int, Fraction]:
    """Return an enclosure's sentence, its points, and its chance of being finished on the next roll."""
    letter, seeds, bag = enclosure.letter, enclosure.live + enclosure.empty, enclosure.bag
    p = rounded(between(enclosure.empty, 4, 4, Fraction(1, 6)), 2)
    chance = (
        f"The next roll fills enclosure {letter} with probability {decimal(p, 2, 'en')}.",
        f"Le prochain lancer remplit l’enclos {letter} avec une probabilité de {decimal(p, 2, 'fr')}.",
    )
    worth = (
        f"If this enclosure is filled, it earns {seeds * bag} points.",
        f"Si cet enclos est rempli, il rapporte {seeds * bag} points.",
    )
    if level > 1:
        points = "point" if bag == 1 else "points"
        worth = (
            f"If this enclosure is filled, it holds {seeds} seeds, and each seed earns {bag} {points}.",
            f"Si cet enclos est rempli, il contient {seeds} graines, et chaque graine rapporte {bag}"
            f" {points}.",
        )
    return joined(chance, worth), seeds * bag, p


@family("expected-harvest", ("Find the expected value of a harvest", "Calculer l’espérance d’une récolte"))
def expected_harvest(rng: Random, level: int) -> Problem:
    count = 2 if level == 3 else 1
    match, enclosures = positions.farm(rng, lambda found: len(_ripe(found)) >= count)
    chosen = sorted(rng.sample(_ripe(enclosures), count))
    sentences, points, chances = zip(*(_harvest(one, level) for one in chosen), strict=True)
    asked = (
        "An enclosure that is not full earns nothing, and no seed can be lost. What is the expected"
        " number of points from {{count, this enclosure|these two enclosures}} on the next roll?",
        "Un enclos qui n’est pas rempli ne rapporte rien, et aucune graine ne peut être perdue. Quelle"
        " est l’espérance du nombre de points rapportés par {{count, cet enclos|ces deux enclos}} au"
        " prochain lancer ?",
    )
    values: dict[str, Any] = {f"v{n}": value for n, value in enumerate(points)} | {
        f"p{n}": float(p) for n, p in enumerate(chances)
    }
    weighed = r"{{v0}} \times {{p0}}" + r" + {{v1}} \times {{p1}}" * (count - 1)
    return Problem(
        joined(*sentences, asked),
        sum(value * p for value, p in zip(points, chances, strict=True)),
        steps=[
            (
                "Enclosure {{letter}} earns {{v0}} points if it is filled, and 0 points if it is not.",
                "L’enclos {{letter}} rapporte {{v0}} points s’il est rempli, et 0 point sinon.",
            ),
            *[_SECOND_ENCLOSURE] * (count - 1),
            _WEIGH,
            f"${weighed}" + " {{result}}$",
        ],
        hint=_WEIGH,
        wrong={misconceptions.BEST_CASE: sum(points), misconceptions.EQUAL: Fraction(sum(points), 2)},
        probability=False,
        board=match,
        count=count,
        letter=chosen[0].letter,
        other_letter=chosen[-1].letter,
        letters="".join(one.letter for one in chosen),
        **values,
    )


@family("expected-gain", ("Find the expected profit of a game", "Calculer l’espérance de gain d’un jeu"))
def expected_gain(rng: Random, level: int) -> Problem:
    n = rng.choice([5, 10, 20] if level == 1 else [10, 20])
    a, big = rng.randint(1, 2), rng.choice([5, 6, 8, 10, 12, 15, 20, 25, 30])
    b, small = rng.randint(2, 3) * (level > 1), rng.randint(2, 4) * (level > 1)
    price = rng.randint(1, 5) * (level == 3)
    one_prize = (
        "A fair spinner has {{n}} equal sections. You win €{{big}} on {{a}} of the sections, and"
        " nothing on the others.",
        "Une roue est partagée en {{n}} secteurs identiques. On gagne {{big}} € sur {{a}} de ces"
        " secteurs, et rien sur les autres.",
    )
    two_prizes = (
        "A fair spinner has {{n}} equal sections. You win €{{big}} on {{a}} of the sections, €{{small}}"
        " on {{b}} of the sections, and nothing on the others.",
        "Une roue est partagée en {{n}} secteurs identiques. On gagne {{big}} € sur {{a}} de ces"
        " secteurs, {{small}} € sur {{b}} autres secteurs, et rien sur le reste de la roue.",
    )
    free = (
        "On average, how many euros do you win per spin?",
        "Combien d’euros gagne-t-on en moyenne à chaque partie ?",
    )
    paid = (
        "You pay €{{price}} for each spin. What is your expected profit per spin, in euros? Write a"
        " loss as a negative number.",
        "Une partie coûte {{price}} €. Quelle est l’espérance du gain algébrique, en euros ? Ce gain"
        " est négatif en cas de perte.",
    )
    prizes = Fraction(a * big + b * small, n)
    total = r"{{big}} \times \frac{{{a}}}{{{n}}}" + r" + {{small}} \times \frac{{{b}}}{{{n}}}" * bool(b)
    wrong = {
        misconceptions.EQUAL: Fraction(big + small, 3 if b else 2) - price,
        misconceptions.LIKELIEST: Fraction(-price),
    }
    return Problem(
        joined(two_prizes if b else one_prize, paid if price else free),
        prizes - price,
        steps=[
            _WEIGH,
            *[("Then subtract the price of a spin.", "Soustrais ensuite le prix de la partie.")]
            * bool(price),
            f"${total}" + " - {{price}}" * bool(price) + " {{result}}$",
        ],
        wrong=wrong
        | ({misconceptions.NO_COST: prizes} if price else {misconceptions.BEST_CASE: Fraction(big)}),
        probability=False,
        n=n,
        a=a,
        b=b,
        big=big,
        small=small,
        price=price,
    )


def _one_die(rng: Random) -> Problem:
    sides, cells = rng.choice([4, 6, 8, 10, 12]), rng.randint(2, 9)
    return Problem(
        (
            "You roll a fair die with faces numbered from 1 to {{sides}}. Your score is the number on the"
            " die multiplied by {{cells}}. What is your expected score?",
            "Tu lances un dé équilibré dont les faces sont numérotées de 1 à {{sides}}. Ton score est le"
            " résultat du dé multiplié par {{cells}}. Quelle est l’espérance de ton score ?",
        ),
        cells * Fraction(sides + 1, 2),
        steps=[
            (
                r"The mean number on the die is $\frac{1 + {{sides}}}{2} = {{mean}}$.",
                r"L’espérance du résultat du dé est $\frac{1 + {{sides}}}{2} = {{mean}}$.",
            ),
            (
                r"So the expected score is ${{cells}} \times {{mean}} {{result}}$.",
                r"L’espérance du score est donc ${{cells}} \times {{mean}} {{result}}$.",
            ),
        ],
        hint=(
            "First find the mean of the numbers on the die.",
            "Calcule d’abord la moyenne des nombres écrits sur le dé.",
        ),
        wrong={misconceptions.HALF_TOP: cells * sides // 2, misconceptions.BEST_CASE: cells * sides},
        places=1,
        probability=False,
        sides=sides,
        cells=cells,
        mean=(sides + 1) / 2,
    )


@family(
    "roll-again",
    ("Find the expected score in a dice game", "Calculer l’espérance du score dans un jeu de dé"),
)
def roll_again(rng: Random, level: int) -> Problem:
    if level == 1:
        return _one_die(rng)
    sides = rng.choice([6, 8, 10, 12, 20])
    least, cost = rng.randint(2, sides - 1), rng.randint(1, 2) * (level == 3)
    again, mean, kept = Fraction(least - 1, sides), Fraction(sides + 1, 2), Fraction(least + sides, 2)
    free = (1 - again) * kept + again * mean
    rule = (
        "You roll a fair die with faces numbered from 1 to {{sides}}. If the number is {{least}} or"
        " more, it is your score.",
        "Tu lances un dé équilibré dont les faces sont numérotées de 1 à {{sides}}. Si le résultat est"
        " supérieur ou égal à {{least}}, c’est ton score.",
    )
    no_price = (
        "Otherwise you roll once more, and the new number is your score.",
        "Sinon, tu relances le dé une seule fois, et le nouveau résultat est ton score.",
    )
    price = (
        "Otherwise you roll once more, and your score is the new number minus {{cost}}, even if that is"
        " negative.",
        "Sinon, tu relances le dé une seule fois, et ton score est le nouveau résultat moins {{cost}},"
        " même s’il est négatif.",
    )
    second = r"\frac{1 + {{sides}}}{2}" + " - {{cost}}" * bool(cost) + " = {{second}}"
    wrong = {misconceptions.ONE_TRY: mean, misconceptions.ONE_WAY: kept}
    return Problem(
        joined(
            rule,
            price if cost else no_price,
            ("What is your expected score?", "Quelle est l’espérance de ton score ?"),
        ),
        free - again * cost,
        steps=[
            (
                r"You keep the first roll with probability ${{keep}}$. Your mean score is then $\frac{{{least}}"
                " + {{sides}}}{2} = {{kept}}$.",
                "Tu gardes le premier lancer avec une probabilité de ${{keep}}$. Ton score moyen est alors"
                r" $\frac{{{least}} + {{sides}}}{2} = {{kept}}$.",
            ),
            (
                f"You roll again with probability ${{{{again}}}}$. Your mean score is then ${second}$.",
                f"Tu relances avec une probabilité de ${{{{again}}}}$. Ton score moyen est alors ${second}$.",
            ),
            r"${{keep}} \times {{kept}} + {{again}} \times {{second}} {{result}}$",
        ],
        hint=(
            "There are two cases: you keep the first roll, or you roll again. Find the probability and the"
            " mean score of each case.",
            "Il y a deux cas : tu gardes le premier lancer, ou tu relances. Calcule la probabilité et le"
            " score moyen dans chaque cas.",
        ),
        wrong=wrong | ({misconceptions.NO_COST: free} if cost else {}),
        probability=False,
        sides=sides,
        least=least,
        cost=cost,
        again=again,
        keep=1 - again,
        kept=float(kept),
        second=float(mean - cost),
    )
