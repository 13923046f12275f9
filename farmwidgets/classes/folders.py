"""The kinds of folder in the teacher's book, and what their entries hold. docs/contributor/formats.md explains each."""

from typing import Any

from farmwidgets.classes.activities import KeptActivity
from farmwidgets.classes.book import LOCAL, WORK
from farmwidgets.classes.kept_work import KeptWork, UnreadWork
from farmwidgets.classes.register import Link
from farmwidgets.lessons.screens.written import Mark

# These have one entry for each activity.
ABOUT_ACTIVITY: dict[str, Any] = {"activity": KeptActivity, "due": str, "released": float}
# There is one of each of these for each activity. They hold its work, whoever that turns out to be from.
OF_ACTIVITY: dict[str, Any] = {
    "marks": KeptWork,
    WORK: str,
    "unread": UnreadWork,
    "counts": float,
    "corrected": float,
    "verdict.mark": Mark,
    "verdict.picked": bool,
}
# These tie an activity to this teacher's classes and pupils.
ACTIVITY_TO_CLASS: dict[str, Any] = {"set_to": bool, "given": str}
OF_REGISTERS: dict[str, Any] = {
    "class": str,
    "class.listed": bool,
    "pupil.name": str,
    "pupil.class": list[str | float],
    "pupil.place": float,
    "pupil.merged": str,
    "alias": str,
    "owner": Link,
}
SHARED: dict[str, Any] = {"outline": str, "skill": list[str], "misconception": list[str]}
VALUES: dict[str, Any] = (
    ABOUT_ACTIVITY | OF_ACTIVITY | ACTIVITY_TO_CLASS | OF_REGISTERS | SHARED | {LOCAL: Any}
)
