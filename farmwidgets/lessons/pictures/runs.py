"""Long runs of one die: the funnel of frequencies, and streaks."""

from fractions import Fraction
from itertools import accumulate, groupby, pairwise
from typing import TypedDict

from farmwidgets.core.errors import whole
from farmwidgets.core.game import FACES
from farmwidgets.i18n import say
from farmwidgets.lessons.devices import throw
from farmwidgets.lessons.pictures.laws import ONE_FACE, binomial
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure, Json

MARKS = [round(10 ** (step / 12)) for step in range(12, 37)]  # 10 to 1000 rolls
MOST_RUNS = 30
INVENTED = 30


class FunnelView(TypedDict):
    runs: int
    chart: Figure
    spreads: list[list[float]]


class Funnel(Screen):
    """Many runs of the share of sixes, which narrow as the rolls add up. Its plain axes suit young pupils."""

    kind = "funnel"

    def start(self) -> Json:
        return {"runs": []}

    def view(self, data: Json) -> FunnelView:
        def line(counts: list[int], **style: object) -> Json:
            shares = [round(100 * sixes / rolls, 1) for sixes, rolls in zip(counts, MARKS, strict=True)]
            return {"type": "scatter", "mode": "lines", "x": MARKS, "y": shares, "hoverinfo": "skip"} | style

        runs = data["runs"]
        lines = [
            *(line(run, line={"color": "#1f66b066", "width": 1.5}, showlegend=False) for run in runs[:-1]),
            *(
                line(run, line={"color": charts.COLOURS[0], "width": 3}, name=say("funnel.last"))
                for run in runs[-1:]
            ),
            line(MARKS, y=[round(float(100 * ONE_FACE), 2)] * len(MARKS), name=str(ONE_FACE))
            | {"line": {"color": charts.INK, "dash": "dot"}},
        ]
        axes = {"range": [0, MARKS[-1]]}, {"range": [0, 62]}
        return {
            "runs": len(runs),
            "chart": charts.figure(lines, say("chiyawa.chart.x"), say("funnel.y"), *axes, showlegend=True),
            "spreads": [
                [MARKS[at], min(shares), max(shares)]
                for at in (0, len(MARKS) // 2, -1)
                if (shares := [run[at] / MARKS[at] for run in runs])
            ],
        }

    def done(self, data: Json) -> bool:
        return len(data["runs"]) >= 10

    def on_run(self, data: Json, runs: int) -> None:
        for _ in range(whole(runs, "runs", 1, 10)):
            sixes = list(accumulate(int(face == FACES[-1]) for face in throw(MARKS[-1])))
            data["runs"] = [*data["runs"][1 - MOST_RUNS :], [sixes[rolls - 1] for rolls in MARKS]]


def streak_chance(rolls: int, length: int) -> Fraction:
    """The chance that some face comes `length` times in a row."""
    going = [Fraction(1), *[Fraction(0)] * (length - 2)]  # by the length of the streak in hand
    for _ in range(rolls - 1):
        going = [sum(going) * (1 - ONE_FACE), *(share * ONE_FACE for share in going[:-1])]
    return 1 - sum(going, Fraction(0))


class Run(TypedDict):
    faces: list[int]
    repeats: int
    longest: int


class StreaksView(TypedDict):
    length: int
    invented: Run
    real: Run | None
    usual: float
    as_few: float
    triple: float


class Streaks(Screen):
    """The pupil invents 30 rolls, then compares their repeats with a real die's."""

    kind = "streaks"

    def start(self) -> Json:
        return {"invented": [], "real": []}

    def view(self, data: Json) -> StreaksView:
        def run(faces: list[int]) -> Run:
            longest = max((len(list(same)) for _, same in groupby(faces)), default=0)
            return {"faces": faces, "repeats": sum(a == b for a, b in pairwise(faces)), "longest": longest}

        invented = run(data["invented"])
        return {
            "length": INVENTED,
            "invented": invented,
            "real": run(data["real"]) if self.done(data) else None,
            "usual": float((INVENTED - 1) * ONE_FACE),
            "as_few": float(sum(binomial(INVENTED - 1)[: invented["repeats"] + 1])),
            "triple": float(streak_chance(INVENTED, 3)),
        }

    def done(self, data: Json) -> bool:
        return len(data["invented"]) == INVENTED

    def on_invent(self, data: Json, face: int) -> None:
        if not self.done(data):
            data["invented"].append(whole(face, "face", 1, 6))
        if self.done(data):
            self.on_roll(data)

    def on_roll(self, data: Json) -> None:
        data["real"] = list(throw(INVENTED))

    def on_again(self, data: Json) -> None:
        data.update(self.start())
