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
            "You roll {{n}} dice. A die is useful if it shows {{faces}}.",
            "Tu lances {{n}} dés. Un dé est utile s’il donne {{faces}}.",
        ),
        ("useful die", "dé utile"),
        ("useful dice", "dés utiles"),
    ),
    Story(
        (
            "Inès takes {{n}} penalties. She scores each with probability ${{p}}$, whatever happened before.",
            "Inès tire {{n}} penaltys. Elle marque chacun avec une probabilité de ${{p}}$, indépendamment des autres.",
        ),
        ("goal", "but"),
        ("goals", "buts"),
        range(30, 81),
    ),
    Story(
        (
            "You buy {{n}} scratch cards. Each wins with probability ${{p}}$, whatever the others do.",
            "Tu achètes {{n}} tickets à gratter. Chacun gagne avec une probabilité de ${{p}}$,"
            " indépendamment des autres.",
        ),
        ("winning card", "ticket gagnant"),
        ("winning cards", "tickets gagnants"),
        range(10, 41),
    ),
    Story(
        (
            "A bus meets {{n}} traffic lights. Each is red with probability ${{p}}$, whatever the others show.",
            "Un bus rencontre {{n}} feux. Chacun est rouge avec une probabilité de ${{p}}$, indépendamment des autres.",
        ),
        ("red light", "feu rouge"),
        ("red lights", "feux rouges"),
        range(20, 71),
    ),
    Story(
        (
            "You sow {{n}} seeds. Each gives a radish with probability ${{p}}$, whatever the others do.",
            "Tu sèmes {{n}} graines. Chacune donne un radis avec une probabilité de ${{p}}$,"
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
            "Today, a goat needs {{faces}} to leave its pen. You roll a die until it is out.",
            "Aujourd’hui, il faut {{faces}} pour qu’une chèvre sorte de l’enclos."
            " Tu lances un dé jusqu’à ce qu’elle sorte.",
        ),
        ("roll", "lancer"),
        ("rolls", "lancers"),
    ),
    Story(
        (
            "Each packet holds a shiny sticker with probability ${{p}}$. You open packets until you find one.",
            "Chaque paquet contient une vignette brillante avec une probabilité de ${{p}}$."
            " Tu en ouvres jusqu’à en trouver une.",
        ),
        ("packet", "paquet"),
        ("packets", "paquets"),
        range(10, 41),
    ),
    Story(
        (
            "An archer hits the target with probability ${{p}}$ on every shot. She shoots until she hits it.",
            "À chaque tir, une archère touche la cible avec une probabilité de ${{p}}$."
            " Elle tire jusqu’à la toucher.",
        ),
        ("shot", "tir"),
        ("shots", "tirs"),
        range(20, 81),
    ),
    Story(
        (
            "A wheel stops on the prize with probability ${{p}}$. You spin it until it does.",
            "Une roue s’arrête sur le gros lot avec une probabilité de ${{p}}$. Tu la fais tourner jusqu’à gagner.",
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
