"""The screens of the course whose subject has been reworded since a release.

The subject of some screens is made of English words: an example's steps, an explanation's text, a diagram's labels, a
right option or a model answer. Rewording them changes the subject's digest, although the screen is the same.
tests/course/test_released_screens.py says how to add a line here.
"""

from functools import cache

from farmwidgets.lessons.screens.identity import Identity

# Each line holds a screen's kind, the digest of its released subject, and the digest of its reworded subject.
SUBJECTS: list[tuple[str, str, str]] = [
    # Lesson 1
    # Lesson 2
    # Lesson 3
    # Lesson 4
    # Lesson 5
    # Lesson 6
    # Lesson 7
    # Lesson 8
    # Lesson 9
    # Lesson 10
    # Lesson 11
    # Lesson 12
    # Lesson 13
    # Lesson 14
    # Lesson 15
]


@cache
def _cut_to(length: int) -> set[tuple[str, frozenset[str]]]:
    """Return the table with digests of this length, since a hand-in keeps only the start of each digest."""
    return {(kind, frozenset({released[:length], today[:length]})) for kind, released, today in SUBJECTS}


def is_listed(one: Identity, other: Identity) -> bool:
    """Return whether these are two wordings of one screen of the course, in either order."""
    return (one.kind, frozenset({one.subject, other.subject})) in _cut_to(len(one.subject))
