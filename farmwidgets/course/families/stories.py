"""The settings that several families share: repeated tries, and waits."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from farmwidgets.core.game import FACES

Pair = tuple[str, str]  # English, French


def joined(*sentences: Pair) -> Pair:
    return " ".join(english for english, _ in sentences), " ".join(french for _, french in sentences)


def either(faces: list[int]) -> Pair:
    """Return a list of faces in words, such as "a 1, a 2 or a 5"."""

    def listing(article: str, word: str) -> str:
        *others, last = (f"{article} {face}" for face in faces)
        return f"{', '.join(others)} {word} {last}" if others else last

    return listing("a", "or"), listing("un", "ou")


def some_faces(rng: Random, counts: tuple[int, ...] = (1, 2, 4)) -> list[int]:
    return sorted(rng.sample(FACES, rng.choice(counts)))


class Story(NamedTuple):
    text: Pair
    one: Pair  # what is counted. Its French is masculine, and starts with a consonant
    several: Pair
    percents: range | None = None  # the probabilities that suit it. None for a die


class Told(NamedTuple):
    """A story with its numbers. `values` are for its texts: there, `p` and `q` are decimals unless it is about dice."""

    text: Pair
    p: Fraction
    q: Fraction
    values: dict[str, Any]


def _told(rng: Random, story: Story, level: int) -> Told:
    values: dict[str, Any] = {"one": story.one, "several": story.several}
    if story.percents is None:
        faces = some_faces(rng)
        p = Fraction(len(faces), 6)
        return Told(story.text, p, 1 - p, values | {"p": p, "q": 1 - p, "faces": either(faces)})
    step = 5 if level == 3 else 10
    p = Fraction(rng.choice([percent for percent in story.percents if percent % step == 0]), 100)
    return Told(story.text, p, 1 - p, values | {"p": float(p), "q": float(1 - p)})


_TRIES = [
    Story(
        (
            "You roll {{n}} fair dice. A die wins if it lands on {{faces}}.",
            "Tu lances {{n}} dés équilibrés. Un dé est gagnant s’il tombe sur {{faces}}.",
        ),
        ("winning die", "dé gagnant"),
        ("winning dice", "dés gagnants"),
    ),
    Story(
        (
            "Inès takes {{n}} penalties. The probability that she scores a goal is ${{p}}$ each time,"
            " whatever happened before.",
            "Inès tire {{n}} penaltys. À chaque tir, la probabilité qu’elle marque un but est ${{p}}$,"
            " indépendamment des autres tirs.",
        ),
        ("goal", "but"),
        ("goals", "buts"),
        range(30, 81),
    ),
    Story(
        (
            "You buy {{n}} scratch cards. Each card wins with probability ${{p}}$, independently of the"
            " other cards.",
            "Tu achètes {{n}} tickets à gratter. Chaque ticket est gagnant avec une probabilité de ${{p}}$,"
            " indépendamment des autres.",
        ),
        ("winning card", "ticket gagnant"),
        ("winning cards", "tickets gagnants"),
        range(10, 41),
    ),
    Story(
        (
            "A bus goes through {{n}} sets of traffic lights. Each light is red with probability ${{p}}$,"
            " independently of the other lights.",
            "Sur son trajet, un bus rencontre {{n}} feux tricolores. Chaque feu est rouge avec une"
            " probabilité de ${{p}}$, indépendamment des autres.",
        ),
        ("red light", "feu rouge"),
        ("red lights", "feux rouges"),
        range(20, 71),
    ),
    Story(
        (
            "You sow {{n}} seeds. Each seed grows into a radish with probability ${{p}}$, independently of"
            " the other seeds.",
            "Tu sèmes {{n}} graines. Chaque graine donne un radis avec une probabilité de ${{p}}$,"
            " indépendamment des autres.",
        ),
        ("radish", "radis"),
        ("radishes", "radis"),
        range(30, 81),
    ),
]
_WAITS = [
    Story(
        (
            "In a game, a goat leaves its pen only when you roll {{faces}}. You roll a fair die until the"
            " goat is out.",
            "Dans un jeu, une chèvre ne sort de l’enclos que si tu obtiens {{faces}}. Tu lances un dé"
            " équilibré jusqu’à ce qu’elle sorte.",
        ),
        ("roll", "lancer"),
        ("rolls", "lancers"),
    ),
    Story(
        (
            "Each packet of stickers contains a shiny sticker with probability ${{p}}$, independently of"
            " the other packets. You open packets until you find a shiny sticker.",
            "Chaque paquet de vignettes contient une vignette brillante avec une probabilité de ${{p}}$,"
            " indépendamment des autres. Tu ouvres des paquets jusqu’à trouver une vignette brillante.",
        ),
        ("packet", "paquet"),
        ("packets", "paquets"),
        range(10, 41),
    ),
    Story(
        (
            "An archer hits the target with probability ${{p}}$ on each shot, whatever happened before. She"
            " shoots until she hits the target.",
            "À chaque tir, une archère touche la cible avec une probabilité de ${{p}}$, indépendamment des"
            " autres tirs. Elle tire jusqu’à ce qu’elle touche la cible.",
        ),
        ("shot", "tir"),
        ("shots", "tirs"),
        range(20, 81),
    ),
    Story(
        (
            "A spinner lands on red with probability ${{p}}$. You spin it until it lands on red.",
            "Une roue s’arrête sur le rouge avec une probabilité de ${{p}}$. Tu la fais tourner jusqu’à"
            " obtenir le rouge.",
        ),
        ("spin", "tour"),
        ("spins", "tours"),
        range(10, 61),
    ),
]


def tries(rng: Random, level: int) -> Told:
    """Return a story that counts the successes in repeated tries. Its text needs `n`, the number of tries."""
    return _told(rng, rng.choice(_TRIES), level)


def wait(rng: Random, level: int) -> Told:
    """Return a story that counts the tries up to the first success."""
    return _told(rng, rng.choice(_WAITS), level)
