"""The screen on which a pupil predicts the result of an experiment."""

from farmwidgets.core.errors import whole
from farmwidgets.lessons.screens.experiment import Stage, StageView
from farmwidgets.lessons.screens.marks import Asked, Blank, Key, Marks
from farmwidgets.ui.states import Json
from farmwidgets.ui.words import equality


class PredictView(StageView):
    top: int
    locked: float | None


class Predict(Stage):
    kind, minutes = "predict", 3
    must_be_done = takes_paper_text = True

    def view(self, data: Json) -> PredictView:
        return {**super().view(data), "top": self.top, "locked": data["guess"]}

    def done(self, data: Json) -> bool:
        return data["guess"] is not None

    def boxes(self, data: Json) -> list[str]:
        return [] if self.done(data) else ["guess"]

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        if text in map(str, range(101)):
            self.on_lock(data, int(text))

    def on_lock(self, data: Json, hundredths: int) -> None:
        if not self.done(data):
            data["guess"] = whole(hundredths, "prediction", 0, 100) * self.top / 100

    def figures(self, data: Json) -> dict[str, float | None]:
        return {"prediction": data["guess"]}

    def asked(self, marks: Marks) -> list[Asked]:
        return [Asked("done", prediction=self.worded(marks.data["guess"]))] if self.done(marks.data) else []

    def exercise(self, trials: int | None = None) -> Blank:
        return {}

    def key(self) -> Key:
        return {"answer": equality(self.experiment.exact, self.is_chance), "mistakes": []}
