"""What came of the teacher's pastes and drops."""

from collections import Counter

from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import Message, say

MOST_SKIPPED = 1000


class Receipt:
    """It counts the latest batch. A skipped hand-in stays named until a later batch brings a good one."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.activities: dict[str, None] = {}  # those that the batch had something for
        self._latest: list[tuple[str | Message, Message]] = []  # whose it is, and the cause
        self._earlier: list[tuple[str | Message, Message]] = []

    def begin(self) -> None:
        self.counts, self.activities = Counter(), {}
        self._earlier, self._latest = self._all()[:MOST_SKIPPED], []

    def link(self, activity: str, is_new: bool) -> None:
        self.activities[activity] = None
        if is_new:
            self.counts["linked"] += 1

    def take(self, name: str, kind: str, activity: str) -> None:
        self.counts[kind] += 1
        self.activities[activity] = None
        if kind != "known":
            self._earlier = [(whose, cause) for whose, cause in self._earlier if whose != name]

    def skip(self, whose: str | Message, fault: FarmError) -> None:
        line = whose or say("inbox.pasted"), Message(fault.key, fault.values)
        if len(self._latest) < MOST_SKIPPED and line not in self._latest:
            self._latest.append(line)

    def _all(self) -> list[tuple[str | Message, Message]]:
        return self._latest + [line for line in self._earlier if line not in self._latest]

    def taken(self) -> list[Message]:
        return [
            say(f"hand_in.{kind}", count=count) if count else say("hand_in.nothing_restored")
            for kind, count in self.counts.items()
        ]

    def skipped(self, hides_names: bool) -> list[Message]:
        return [
            say("hand_in.skipped", name=say("hand_in.nameless") if hides_names else whose, cause=cause)
            for whose, cause in self._all()
        ]
