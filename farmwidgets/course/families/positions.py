"""Positions of the games, drawn by playing at random."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import Any, NamedTuple, cast

from farmwidgets import games
from farmwidgets.core.game import FACES
from farmwidgets.core.match import Match
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.games.chiyawa import rules as chiyawa
from farmwidgets.games.chiyawa.layout import GRASS
from farmwidgets.games.chiyawa.odds import feeding_faces
from farmwidgets.games.ferme import rules as ferme

MOST_PAUSES = 12  # in one game, before another is begun
_WALKS = (
    "The goat moves in a straight line, along a row, a column or a diagonal. It moves exactly as"
    " many squares as the die shows. It jumps over animals, and does not count their squares.",
    "Elle se déplace tout droit, en ligne, en colonne ou en diagonale, d’autant de cases que le dé"
    " l’indique. Elle saute par-dessus les animaux, sans compter leurs cases.",
)
_WADES = (
    "If it lands in water, it moves one more square.",
    "Si elle arrive dans l’eau, elle avance encore d’une case.",
)


def _playing(rng: Random, game: str, players: int, rolls: int) -> Iterator[Match]:
    """Once this many rolls have been made, it pauses before each roll of the first seat."""
    match = Match(games.layout_for(game, "short"), ["Player 1", "greedy"][:players], 0)
    match.deal()
    while not match.finished:
        if match.timeline.rolls >= rolls and not match.position.roller:
            yield match
        match.roll(*(rng.choice(FACES) for _ in range(match.layout.dice)))
        while movers := match.position.movers:
            moves = sorted(match.position.moves_for(movers[0]))
            match.play(rng.choice([move for move in moves if "plant" in move] or moves))


def farm(rng: Random, suits: Callable[[list[ferme.Enclosure]], Any]) -> tuple[Match, list[ferme.Enclosure]]:
    """Return a position of La ferme de with its unfinished enclosures, chosen so that `suits` accepts them."""
    while True:
        for match in _playing(rng, "ferme", 1, rng.randint(2, 4)):
            enclosures = [one for one in cast(ferme.Position, match.position).me.enclosures if one.empty]
            if suits(enclosures):
                return match, enclosures


class Goat(NamedTuple):
    match: Match
    square: str
    faces: list[int]  # those that take it to grass
    text: Pair

    @property
    def routes(self) -> str:
        """A square where each of its faces lets it stop, such as "2 → c3"."""
        position = cast(chiyawa.Position, self.match.position)

        def stop(face: int) -> str:
            ends = [end for end in position.reach(0, self.square, face) if position.feeds(self.square, end)]
            return min(ends, key=lambda end: position.layout.ground[end] != GRASS)

        return ", ".join(f"{face} → {stop(face)}" for face in self.faces)


def goat(rng: Random, through_water: bool, is_revised: bool) -> Goat:
    """Return a position in which a goat can reach grass. Its `text` gives all the rules that matter here.

    In random play, four faces reach grass far more often than any other number. So a revised question chooses the number.
    """
    counts = [rng.choice([3, 4, 5] if through_water else [2, 3, 4])] if is_revised else FACES
    while True:
        for match in islice(_playing(rng, "chiyawa", 2, rng.randint(6, 12)), MOST_PAUSES):
            position = cast(chiyawa.Position, match.position)
            for square in position.origins(0) if position.me.pen else []:
                faces = feeding_faces(position, 0, square)
                if (
                    square != chiyawa.GATE
                    and len(faces) in counts
                    and (faces != _dry(position, square)) == through_water
                ):
                    where = f"Your goat is on square {square}.", f"Ta chèvre est sur la case {square}."
                    return Goat(match, square, faces, joined(where, _WALKS, *[_WADES] * through_water))


def _dry(position: chiyawa.Position, square: str) -> list[int]:
    """The faces that reach grass with no step out of water."""
    ground = position.layout.ground
    return [face for face in FACES if any(ground[end] == GRASS for end in position.reach(0, square, face))]
