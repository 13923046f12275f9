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
    "Cela fait {{k}} {{k, chance|chances}} sur {{n}}, donc la probabilité est"
    r" $\frac{{{k}}}{{{n}}}$.",
)
_BAG = (
    "A bag holds {{red}} red marbles and {{blue}} blue marbles.",
    "Un sac contient {{red}} billes rouges et {{blue}} billes bleues.",
)
_ONE_RED = (
    "You take one marble without looking. What is the chance that it is red?",
    "Tu tires une bille sans regarder. Quelle est la probabilité qu’elle soit rouge ?",
)


@family(
    "count-faces", ("Find a chance by counting outcomes", "Calculer une probabilité en comptant les issues")
)
def count_faces(rng: Random, level: int) -> Problem:
    if level == 1:
        n, good, limit = 6, some_faces(rng, (1, 2, 4, 5)), 0
        text = (
            "You roll a fair die. The gate opens if you roll {{faces}}. What is the chance that the gate"
            " opens?",
            "Tu lances un dé équilibré. Le portail s’ouvre si tu obtiens {{faces}}. Quelle est la"
            " probabilité que le portail s’ouvre ?",
        )
        wrong = {misconceptions.OPPOSITE: 1 - Fraction(len(good), n)}
    elif level == 2:
        n = rng.randint(7, 13)
        limit = rng.randint(2, n - 2)
        good = [*range(limit + 1, n + 1)]
        text = (
            "A fair spinner has {{n}} equal sections, numbered from 1 to {{n}}. You spin it once. What is"
            " the chance that it lands on a number greater than {{limit}}?",
            "Une roue est partagée en {{n}} secteurs identiques, numérotés de 1 à {{n}}. Tu la fais tourner"
            " une fois. Quelle est la probabilité d’obtenir un nombre plus grand que {{limit}} ?",
        )
        wrong = {misconceptions.BOUNDARY: Fraction(len(good) + 1, n)}
    else:
        n, limit = rng.randint(12, 25), rng.randint(3, 6)
        good = [*range(limit, n + 1, limit)]
        text = (
            "A hat holds {{n}} tickets, numbered from 1 to {{n}}. You take one ticket without looking. What"
            " is the chance that its number is in the {{limit}} times table?",
            "Un chapeau contient {{n}} tickets, numérotés de 1 à {{n}}. Tu tires un ticket sans regarder."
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
                "There are {{n}} possible numbers, and they are all equally likely.",
                "Il y a {{n}} nombres possibles, et ils ont tous la même chance de sortir.",
            ),
            (
                "{{k, Only this number fits|These numbers fit}} the question: {{good}}.",
                "{{k, Un seul nombre convient|Voici les nombres qui conviennent}} : {{good}}.",
            ),
            _OUT_OF,
        ],
        hint=(
            "List the numbers that fit the question. Then count all the possible numbers.",
            "Écris les nombres qui conviennent. Compte ensuite tous les nombres possibles.",
        ),
        wrong={misconceptions.EQUAL: Fraction(1, 2), **wrong},
        art="? gate goat" if level == 1 else "",
        n=n,
        k=len(good),
        limit=limit,
        good=", ".join(map(str, good)),
        faces=either(good),
    )


@family(
    "marbles",
    ("Find the chance of picking a colour from a bag", "Calculer la probabilité de tirer une couleur"),
)
def marbles(rng: Random, level: int) -> Problem | None:
    red, blue = rng.randint(2, 9), rng.randint(2, 9)
    green, added = rng.randint(2, 6) * (level == 2), rng.randint(2, 6) * (level == 3)
    k, n = red + added, red + blue + green + added
    if level == 1 and n > 14:
        return None
    bag = {
        1: _BAG,
        2: (
            "A bag holds {{red}} red marbles, {{blue}} blue marbles and {{green}} green marbles.",
            "Un sac contient {{red}} billes rouges, {{blue}} billes bleues et {{green}} billes vertes.",
        ),
        3: joined(
            _BAG,
            (
                "You put {{added}} more red marbles in the bag.",
                "Tu ajoutes {{added}} billes rouges dans le sac.",
            ),
        ),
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
            ("{{k}} of these marbles are red.", "Parmi ces billes, {{k}} sont rouges."),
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


@family(
    "expected-count",
    ("Estimate how many times something will happen", "Prévoir combien de fois un résultat va sortir"),
)
def expected_count(rng: Random, level: int) -> Problem:
    faces = some_faces(rng, (1, 2) if level == 1 else (2, 4, 5))
    n = 6 if level < 3 else rng.choice([5, 8, 10])
    k = len(faces) if level < 3 else rng.randint(2, n - 1)
    lots = rng.choice([2, 3, 4, 5, 10] if level == 1 else [4, 6, 8, 10, 12, 20])
    die = (
        "You roll a fair die {{tries}} times. A gate opens each time that you roll {{faces}}. How many"
        " times do you expect the gate to open?",
        "Tu lances {{tries}} fois un dé équilibré. Un portail s’ouvre chaque fois que tu obtiens"
        " {{faces}}. Combien de fois peut-on s’attendre à ce que le portail s’ouvre ?",
    )
    wheel = (
        "A fair spinner has {{n}} equal sections. You win if it lands on one of the {{k}} red sections."
        " You spin it {{tries}} times. How many times do you expect to win?",
        "Une roue est partagée en {{n}} secteurs identiques. Tu gagnes si elle s’arrête sur l’un des"
        " {{k}} secteurs rouges. Tu la fais tourner {{tries}} fois. Combien de fois peux-tu t’attendre"
        " à gagner ?",
    )
    return Problem(
        die if level < 3 else wheel,
        k * lots,
        steps=[
            (
                "On average, {{k}} out of every {{n}} tries {{k, is a success|are successes}}.",
                "En moyenne, on réussit {{k}} fois sur {{n}}.",
            ),
            (
                r"Split the {{tries}} tries into groups of {{n}}: there are ${{tries}} \div {{n}} = {{lots}}$"
                " groups.",
                r"Partage les {{tries}} essais en groupes de {{n}} : cela fait ${{tries}} \div {{n}} = {{lots}}$"
                " groupes.",
            ),
            (
                r"So you expect ${{lots}} \times {{k}} = {{answer}}$ successes. In a real game, you may get a"
                " few more or a few fewer.",
                r"On s’attend donc à ${{lots}} \times {{k}} = {{answer}}$ réussites. Dans une vraie partie, il"
                " peut y en avoir un peu plus ou un peu moins.",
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


@family(
    "reach-grass",
    ("Find the chance of a move on the board", "Calculer la probabilité d’un déplacement sur le plateau"),
    revised=True,
)
def reach_grass(rng: Random, level: int, is_revised: bool) -> Problem:
    goat = positions.goat(rng, level == 3, is_revised)
    stops = (
        "You roll the die once. What is the chance that your goat can land on grass?",
        "Tu lances le dé une fois. Quelle est la probabilité que ta chèvre puisse arriver sur l’herbe ?",
    )
    misses = (
        "You roll the die once. What is the chance that your goat cannot land on grass?",
        "Tu lances le dé une fois. Quelle est la probabilité que ta chèvre ne puisse pas arriver sur"
        " l’herbe ?",
    )
    k = 6 - len(goat.faces) if level == 2 else len(goat.faces)
    others = [
        (
            "With the other {{k, number|numbers}} on the die, the goat cannot reach grass.",
            "Avec {{k, l’autre nombre|les autres nombres}} du dé, la chèvre ne peut pas atteindre l’herbe.",
        )
    ] * (level == 2)
    return Problem(
        joined(goat.text, misses if level == 2 else stops),
        Fraction(k, 6),
        steps=[
            (
                "Try each number on the die in turn, in every direction.",
                "Essaie chaque nombre du dé, dans toutes les directions.",
            ),
            (
                "The goat can reach grass with {{faces}}. Here is a square that it can move to with each"
                " number: {{routes}}.",
                "La chèvre peut atteindre l’herbe avec {{faces}}. Voici une case où elle peut aller avec chaque"
                " nombre : {{routes}}.",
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
