"""The changes that the editor makes to a design's map."""

from collections.abc import Iterable, Sequence

from farmwidgets.core.errors import whole
from farmwidgets.workshop.designs.model import KITS, Design, within

FENCE, BARE = "#", "."


def _is_fenced(design: Design) -> bool:
    return FENCE in KITS[design["game"]].marks


def paint(design: Design, cells: Iterable[Sequence[int]], mark: str) -> None:
    """Each cell is a column and a row, counted from 0. There is only one of each gate, so painting it moves it."""
    grid = [[*row] for row in design["rows"]]
    width, height = len(grid[0]), len(grid)
    for x, y in cells:
        if mark.isdigit():
            for row, column in ((v, u) for v in range(height) for u in range(width) if grid[v][u] == mark):
                grid[row][column] = FENCE if row in (0, height - 1) or column in (0, width - 1) else BARE
        grid[whole(y, "row", 0, height - 1)][whole(x, "column", 0, width - 1)] = mark
    design["rows"] = ["".join(row) for row in grid]


def _with_height(rows: list[str], height: int, is_fenced: bool) -> list[str]:
    """Rows are added or taken away at the bottom, inside the fence. A gate in a lost row is lost too."""
    edge = int(is_fenced)
    new = FENCE * edge + BARE * (len(rows[0]) - 2 * edge) + FENCE * edge
    return [*rows[: len(rows) - edge], *[new] * height][: height - edge] + rows[len(rows) - edge :]


def _turned(rows: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*rows, strict=True)]


def resize(design: Design, width: int, height: int) -> None:
    sides, is_fenced = KITS[design["game"]].sides, _is_fenced(design)
    rows = _with_height(design["rows"], within(height, "side", sides), is_fenced)
    design["rows"] = _turned(_with_height(_turned(rows), within(width, "side", sides), is_fenced))
