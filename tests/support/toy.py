"""A kind of screen that farmwidgets does not have, whole in this one file: the pupil types a word."""

from farmwidgets.lessons.screens.marks import Asked, Marks
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.tries import Try
from farmwidgets.lessons.screens.wrong_answers import counted


class Word(Screen):
    """A question whose answer is one word. The pupil has one try."""

    kind, section = "word", "questions"
    is_marked = is_marked_again = True

    def __init__(self, word):
        self.word = word

    def subject(self):
        return self.word

    def start(self):
        return {"text": ""}

    def view(self, data):
        return {"prose": self.word if self.done(data) else None}

    def done(self, data):
        return bool(data["text"])

    def boxes(self, data):
        return [] if self.done(data) else ["answer"]

    def enter(self, data, box, text, lang):
        data["text"] = data["text"] or text.strip()

    def on_answer(self, data: dict, text: str, lang: str) -> None:
        self.enter(data, "answer", text, lang)

    def marks(self, data, progress):
        if not self.done(data):
            return Marks(data, "blank")
        is_right = data["text"].casefold() == self.word
        return Marks(
            data, "first" if is_right else "shown", [Try(data["text"], data["text"], is_right, None, 0)]
        )

    def asked(self, marks):
        return [Asked(marks.outcome, marks.tries, self.word)] if marks.tries else []

    def findings(self, of_class, is_revealed, is_released):
        return counted(of_class, []) | {"answer": self.word if is_revealed else None}

    def exercise(self, trials=None):
        return {"lines": 1}

    def key(self):
        return {"answer": self.word, "mistakes": []}

    def outline(self):
        return {"word": self.word}

    @classmethod
    def from_outline(cls, outline):
        return cls(outline["word"])

    def condensed(self, data, is_done):
        return data["text"]

    def restored(self, given, generated, version):
        return {"text": given[:40].strip()}, False


NOTEBOOK = f"""from farmwidgets.lessons import Lesson
from {__name__} import Word
lesson = Lesson("Words")
lesson.show("An event with probability 1 is…", Word("certain"))
lesson"""
