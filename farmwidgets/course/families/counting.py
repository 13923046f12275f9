"""Lesson 1: counting equally likely outcomes."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families import positions
from farmwidgets.course.families.stories import either, joined, some_faces
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_OUT_OF = (
    r"That is {{k}} out of {{n}}, so the chance is $\frac{{{k}}}{{{n}}}$.",
    r"Cela fait {{k}} sur {{n}} : la probabilité est $\frac{{{k}}}{{{n}}}$.",
)
_BAG = (
    "A bag holds {{red}} red marbles and {{blue}} blue ones.",
    "Un sac contient {{red}} billes rouges et {{blue}} billes bleues.",
)
_ONE_RED = (
    "You take one without looking. What is the chance that it is red?",
    "Tu en tires une sans regarder. Quelle est la probabilité qu’elle soit rouge ?",
)


@family("count-faces", ("Count equally likely outcomes", "Compter des issues qui ont la même chance"))
def count_faces(rng: Random, level: int) -> Problem:
    if level == 1:
        n, good, limit = 6, some_faces(rng, (1, 2, 4, 5)), 0
        text = (
            "You roll a die. Today, the gate opens on {{faces}}. What is the chance that it opens?",
            "Tu lances un dé. Aujourd’hui, le portail s’ouvre avec {{faces}}."
            " Quelle est la probabilité qu’il s’ouvre ?",
        )
        wrong = {misconceptions.OPPOSITE: 1 - Fraction(len(good), n)}
    elif level == 2:
        n = rng.randint(7, 13)
        limit = rng.randint(2, n - 2)
        good = [*range(limit + 1, n + 1)]
        text = (
            "A wheel has {{n}} equal parts, numbered from 1 to {{n}}. What is the chance that it stops on"
            " a number greater than {{limit}}?",
            "Une roue a {{n}} secteurs identiques, numérotés de 1 à {{n}}. Quelle est la probabilité"
            " qu’elle s’arrête sur un nombre plus grand que {{limit}} ?",
        )
        wrong = {misconceptions.BOUNDARY: Fraction(len(good) + 1, n)}
    else:
        n, limit = rng.randint(12, 25), rng.randint(3, 6)
        good = [*range(limit, n + 1, limit)]
        text = (
            "A hat holds tickets numbered from 1 to {{n}}. You take one without looking. What is the chance"
            " that its number is in the {{limit}} times table?",
            "Un chapeau contient des tickets numérotés de 1 à {{n}}. Tu en tires un sans regarder."
            " Quelle est la probabilité que son numéro soit dans la table de {{limit}} ?",
        )
        wrong = {
            misconceptions.RATIO: Fraction(len(good), n - len(good)),
            misconceptions.ONE_WAY: Fraction(1, n),
        }
    return Problem(
        text,
        Fraction(len(good), n),
        steps=[
            (
                "There are {{n}} numbers, all just as likely.",
                "Il y a {{n}} nombres, qui ont tous la même chance.",
            ),
            (
                "{{k, This one wins|These win}}: {{good}}.",
                "{{k, Celui-ci convient|Ceux-ci conviennent}} : {{good}}.",
            ),
            _OUT_OF,
        ],
        hint=(
            "List the numbers that win. How many are there in all?",
            "Écris les nombres qui conviennent. Combien y a-t-il de nombres en tout ?",
        ),
        wrong={misconceptions.EQUAL: Fraction(1, 2), **wrong},
        art="? gate goat" if level == 1 else "",
        n=n,
        k=len(good),
        limit=limit,
        good=", ".join(map(str, good)),
        faces=either(good),
    )


@family("marbles", ("Find the chance of a draw", "Trouver la probabilité d’un tirage"))
def marbles(rng: Random, level: int) -> Problem | None:
    red, blue = rng.randint(2, 9), rng.randint(2, 9)
    green, added = rng.randint(2, 6) * (level == 2), rng.randint(2, 6) * (level == 3)
    k, n = red + added, red + blue + green + added
    if level == 1 and n > 14:
        return None
    bag = {
        1: _BAG,
        2: (
            "A bag holds {{red}} red marbles, {{blue}} blue ones and {{green}} green ones.",
            "Un sac contient {{red}} billes rouges, {{blue}} bleues et {{green}} vertes.",
        ),
        3: joined(_BAG, ("You add {{added}} red ones.", "Tu ajoutes {{added}} billes rouges.")),
    }[level]
    wrong = {misconceptions.EQUAL: Fraction(1, 3 if green else 2)}
    wrong |= (
        {misconceptions.OLD_TOTAL: Fraction(k, red + blue)}
        if added
        else {misconceptions.RATIO: Fraction(k, n - k)}
    )
    return Problem(
        joined(bag, _ONE_RED),
        Fraction(k, n),
        steps=[
            (
                "Count all the marbles: ${{parts}} = {{n}}$.",
                "Compte toutes les billes : ${{parts}} = {{n}}$.",
            ),
            ("{{k}} of them are red.", "Parmi elles, {{k}} sont rouges."),
            _OUT_OF,
        ],
        hint=("How many marbles are there in all?", "Combien y a-t-il de billes en tout ?"),
        wrong=wrong,
        art=" ".join(["red"] * red + ["blue"] * blue) if level == 1 else "",
        red=red,
        blue=blue,
        green=green,
        added=added,
        k=k,
        n=n,
        parts=" + ".join(str(count) for count in (red, blue, green, added) if count),
    )


@family("expected-count", ("Say how often to expect something", "Prévoir un nombre de réussites"))
def expected_count(rng: Random, level: int) -> Problem:
    faces = some_faces(rng, (1, 2) if level == 1 else (2, 4, 5))
    n = 6 if level < 3 else rng.choice([5, 8, 10])
    k = len(faces) if level < 3 else rng.randint(2, n - 1)
    lots = rng.choice([2, 3, 4, 5, 10] if level == 1 else [4, 6, 8, 10, 12, 20])
    die = (
        "Today, the gate opens on {{faces}}. In {{tries}} rolls of a die, about how many times will it open?",
        "Aujourd’hui, le portail s’ouvre avec {{faces}}. En {{tries}} lancers d’un dé, combien de fois"
        " s’ouvrira-t-il, à peu près ?",
    )
    wheel = (
        "A wheel has {{n}} equal parts, and {{k}} of them win. In {{tries}} spins, about how many wins do you expect?",
        "Une roue a {{n}} secteurs identiques, dont {{k}} sont gagnants. En {{tries}} tours, combien de fois"
        " peut-on s’attendre à gagner ?",
    )
    return Problem(
        die if level < 3 else wheel,
        k * lots,
        steps=[
            (
                "On average, it happens {{k}} {{k, time|times}} in every {{n}} tries.",
                "En moyenne, cela arrive {{k}} fois tous les {{n}} essais.",
            ),
            (
                "{{tries}} tries are {{lots}} lots of {{n}}.",
                "{{tries}} essais, c’est {{lots}} fois {{n}} essais.",
            ),
            (
                r"${{lots}} \times {{k}} = {{answer}}$. It may be a few more or fewer.",
                r"${{lots}} \times {{k}} = {{answer}}$. Ce sera parfois un peu plus, ou un peu moins.",
            ),
        ],
        wrong={
            misconceptions.EQUAL: Fraction(n * lots, 2),
            **({misconceptions.ONE_WAY: lots} if k > 1 else {}),
        },
        places=0,
        probability=False,
        n=n,
        k=k,
        lots=lots,
        tries=n * lots,
        faces=either(faces),
    )


@family("reach-grass", ("Read a chance from the board", "Lire une probabilité sur le plateau"))
def reach_grass(rng: Random, level: int) -> Problem:
    goat = positions.goat(rng, through_water=level == 3)
    stops = (
        "What is the chance that the next roll lets it stop on grass?",
        "Quelle est la probabilité que le prochain lancer lui permette de s’arrêter sur l’herbe ?",
    )
    misses = (
        "What is the chance that the next roll does not let it stop on grass?",
        "Quelle est la probabilité que le prochain lancer ne lui permette pas de s’arrêter sur l’herbe ?",
    )
    k = 6 - len(goat.faces) if level == 2 else len(goat.faces)
    others = [("Count the other faces.", "Compte les autres faces.")] * (level == 2)
    return Problem(
        joined(goat.text, misses if level == 2 else stops),
        Fraction(k, 6),
        steps=[
            ("Try each face in turn, in every direction.", "Essaie chaque face, dans toutes les directions."),
            (
                "It reaches grass with {{faces}}, by way of: {{routes}}.",
                "Elle atteint l’herbe avec {{faces}}, en passant par : {{routes}}.",
            ),
            *others,
            _OUT_OF,
        ],
        wrong={misconceptions.EQUAL: Fraction(1, 2), misconceptions.OPPOSITE: 1 - Fraction(k, 6)}
        if k != 3
        else {misconceptions.ONE_WAY: Fraction(1, 6)},
        board=goat.match,
        k=k,
        n=6,
        faces=either(goat.faces),
        square=goat.square,
        routes=goat.routes,
    )
