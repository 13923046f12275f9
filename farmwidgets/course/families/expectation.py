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
    "Multiply each result by its probability, and add.",
    "Multiplie chaque résultat par sa probabilité, puis additionne.",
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
    worth = f"It then earns {seeds * bag} points.", f"Il rapporte alors {seeds * bag} points."
    if level > 1:
        worth = (
            f"Each of its {seeds} seeds then earns the number on its bag, {bag}.",
            f"Chacune de ses {seeds} graines rapporte alors le nombre écrit sur son sac, {bag}.",
        )
    return joined(chance, worth), seeds * bag, p


@family("expected-harvest", ("Find the expected value of a harvest", "Calculer l’espérance d’une récolte"))
def expected_harvest(rng: Random, level: int) -> Problem:
    count = 2 if level == 3 else 1
    match, enclosures = positions.farm(rng, lambda found: len(_ripe(found)) >= count)
    chosen = sorted(rng.sample(_ripe(enclosures), count))
    sentences, points, chances = zip(*(_harvest(one, level) for one in chosen), strict=True)
    asked = (
        "How many points do you expect from {{count, this enclosure|these enclosures}} on that roll, on average?"
        " Ignore the crows.",
        "Combien de points {{count, cet enclos rapporte-t-il|ces enclos rapportent-ils}} en moyenne"
        " sur ce lancer ? Ignore les corbeaux.",
    )
    values: dict[str, Any] = {f"v{n}": value for n, value in enumerate(points)} | {
        f"p{n}": float(p) for n, p in enumerate(chances)
    }
    weighed = r"{{v0}} \times {{p0}}" + r" + {{v1}} \times {{p1}}" * (count - 1)
    return Problem(
        joined(*sentences, asked),
        sum(value * p for value, p in zip(points, chances, strict=True)),
        steps=[
            ("An enclosure that is not finished earns 0.", "Un enclos qui n’est pas terminé rapporte 0."),
            _WEIGH,
            f"${weighed}" + " {{result}}$",
        ],
        hint=_WEIGH,
        wrong={misconceptions.BEST_CASE: sum(points), misconceptions.EQUAL: Fraction(sum(points), 2)},
        probability=False,
        board=match,
        count=count,
        letters="".join(one.letter for one in chosen),
        **values,
    )


@family("expected-gain", ("Find the expected gain of a game", "Calculer l’espérance de gain d’un jeu"))
def expected_gain(rng: Random, level: int) -> Problem:
    n = rng.choice([5, 10, 20] if level == 1 else [10, 20])
    a, big = rng.randint(1, 2), rng.choice([5, 6, 8, 10, 12, 15, 20, 25, 30])
    b, small = rng.randint(2, 3) * (level > 1), rng.randint(2, 4) * (level > 1)
    price = rng.randint(1, 5) * (level == 3)
    one_prize = (
        "A wheel has {{n}} equal parts: {{a}} {{a, pays|pay}} €{{big}}, and the others pay nothing.",
        "Une roue a {{n}} secteurs identiques : {{a}} {{a, rapporte|rapportent}} {{big}} €, et les autres rien.",
    )
    two_prizes = (
        "A wheel has {{n}} equal parts: {{a}} {{a, pays|pay}} €{{big}}, {{b}} pay €{{small}}, and the others nothing.",
        "Une roue a {{n}} secteurs identiques : {{a}} {{a, rapporte|rapportent}} {{big}} €,"
        " {{b}} rapportent {{small}} €, et les autres rien.",
    )
    free = "How many euros does a spin pay, on average?", "Combien d’euros un tour rapporte-t-il en moyenne ?"
    paid = (
        "A spin costs €{{price}}. What is your expected gain, in euros? A loss is negative.",
        "Un tour coûte {{price}} €. Quelle est ton espérance de gain, en euros ? Une perte est négative.",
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
            *[("Then take off the price.", "Retire ensuite le prix du tour.")] * bool(price),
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
            "You roll a die with faces from 1 to {{sides}}, and score {{cells}} times its number."
            " What is your expected score?",
            "Tu lances un dé numéroté de 1 à {{sides}}, et tu marques {{cells}} fois son résultat."
            " Quelle est l’espérance de ton score ?",
        ),
        cells * Fraction(sides + 1, 2),
        steps=[
            (
                r"The die’s mean is $\frac{1 + {{sides}}}{2} = {{mean}}$.",
                r"L’espérance du dé est $\frac{1 + {{sides}}}{2} = {{mean}}$.",
            ),
            r"${{cells}} \times {{mean}} {{result}}$",
        ],
        hint=("What does the die give on average?", "Que donne le dé en moyenne ?"),
        wrong={misconceptions.HALF_TOP: cells * sides // 2, misconceptions.BEST_CASE: cells * sides},
        places=1,
        probability=False,
        sides=sides,
        cells=cells,
        mean=(sides + 1) / 2,
    )


@family(
    "roll-again",
    ("Find the expected value of a die or a rule", "Calculer l’espérance d’un dé ou d’une règle"),
)
def roll_again(rng: Random, level: int) -> Problem:
    if level == 1:
        return _one_die(rng)
    sides = rng.choice([6, 8, 10, 12, 20])
    least, cost = rng.randint(2, sides - 1), rng.randint(1, 2) * (level == 3)
    again, mean, kept = Fraction(least - 1, sides), Fraction(sides + 1, 2), Fraction(least + sides, 2)
    free = (1 - again) * kept + again * mean
    rule = (
        "You roll a die with faces from 1 to {{sides}}. If it shows less than {{least}}, you roll it once more,"
        " and score the new number. If not, you score the first.",
        "Tu lances un dé numéroté de 1 à {{sides}}. S’il donne moins de {{least}}, tu le relances une fois,"
        " et tu marques le nouveau résultat. Sinon, tu marques le premier.",
    )
    price = (
        "Rolling again costs {{cost}} {{cost, point|points}}.",
        "Relancer coûte {{cost}} {{cost, point|points}}.",
    )
    wrong = {misconceptions.ONE_TRY: mean, misconceptions.ONE_WAY: kept}
    return Problem(
        joined(
            rule,
            *[price] * bool(cost),
            ("What is your expected score?", "Quelle est l’espérance de ton score ?"),
        ),
        free - again * cost,
        steps=[
            (
                "You keep the first roll with probability ${{keep}}$, and then score ${{kept}}$ on average.",
                "Tu gardes le premier lancer avec une probabilité de ${{keep}}$, et tu marques alors ${{kept}}$ en moyenne.",
            ),
            (
                "You roll again with probability ${{again}}$, and then gain ${{second}}$ on average.",
                "Tu relances avec une probabilité de ${{again}}$, et tu gagnes alors ${{second}}$ en moyenne.",
            ),
            r"${{keep}} \times {{kept}} + {{again}} \times {{second}} {{result}}$",
        ],
        hint=(
            "Take the two cases apart: you keep it, or you roll again.",
            "Sépare les deux cas : tu gardes, ou tu relances.",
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
