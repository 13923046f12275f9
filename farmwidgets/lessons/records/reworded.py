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
    ("example", "b756b46748", "57b1bb7ee4"),
    ("written", "3da38618a0", "d5d2fc5547"),
    # Lesson 2
    ("example", "bbf83c0b80", "02ffe4512d"),
    ("example", "60f6907fcb", "247bfced2e"),
    ("choice", "adb85fe38e", "e698e52f0d"),
    ("written", "3bbe719504", "a982cc6221"),
    # Lesson 3
    ("example", "cdab4c0e64", "ed2657e407"),
    ("example", "ce1201b3d3", "c586037672"),
    ("written", "79b8a61f94", "1f523b98fc"),
    # Lesson 4
    ("example", "9ba30ca04a", "e51f785323"),
    ("example", "22ce08d4bb", "a174819d07"),
    ("example", "ddde9d6ba4", "ec1fcb4758"),
    # Lesson 5
    ("example", "f9fa28182b", "71a31a8af3"),
    # Lesson 6
    ("exhibit", "5a23208256", "44ac0e50f8"),
    ("example", "586e2f4056", "5bab777564"),
    ("written", "e5bca72e59", "ca1203f852"),
    # Lesson 7
    ("example", "c5bfc5ec93", "35303de28d"),
    ("example", "02c781d7d9", "627d8d056d"),
    ("example", "fa5a1ca98c", "0d2240596b"),
    ("written", "e2a2391df8", "431bbcd1ab"),
    # Lesson 8
    ("choice", "3530907e2b", "75bd9662f7"),
    ("exhibit", "8636931b5d", "1e9b4a55cc"),
    ("example", "38ea561e71", "e9d1bbaec5"),
    ("choice", "425bd919be", "7d3cd96be0"),
    ("example", "7d15db26c1", "0baa6c6a0f"),
    ("example", "7098d00cfd", "53eab17abd"),
    ("written", "ed2dd8e3c8", "107c7a0592"),
    # Lesson 9
    ("example", "59e33ca280", "9eebea2a4c"),
    ("exhibit", "dab77b5177", "24c8a89320"),
    ("example", "a6e9c95d2f", "e5fcc7e391"),
    ("choice", "434d04929b", "2461ab55ec"),
    ("written", "ccae1aee23", "a1bda14ace"),
    # Lesson 10
    ("exhibit", "ff14c510f0", "9075a3e9bd"),
    ("example", "d029fbeec2", "89775e9f74"),
    ("example", "068f5b8caa", "e5c9ff1446"),
    ("written", "a0eec4b7bc", "48195001ea"),
    # Lesson 11
    ("example", "5bd4a3e355", "5d589f6940"),
    ("example", "93d03dfd97", "206e38bdd4"),
    # Lesson 12
    ("example", "167f6daddb", "3ce0af4f45"),
    ("example", "347ba1a769", "b33cea8dc8"),
    ("example", "e8bdf01ae0", "f539d9439a"),
    ("written", "f7c8ade07c", "aa05c0ca0a"),
    # Lesson 13
    ("example", "c47ba12352", "2af4699869"),
    ("example", "3c65b05f60", "cceafcc434"),
    ("choice", "9f76faec86", "28417b19dc"),
    ("example", "2b95137a7d", "3c774de785"),
    ("written", "ab7b8fc5ba", "4a5faeefa1"),
    # Lesson 14
    ("exhibit", "a889bae215", "68651c522f"),
    ("example", "27746692d1", "1d6a613f27"),
    ("example", "fa1dc138db", "935e8ef17f"),
    ("written", "4a4fc0e603", "c3918d2d05"),
    # Lesson 15
    ("choice", "38948f8e55", "ae2a373d1b"),
    ("example", "15c8f403a7", "81683879ef"),
    ("example", "5cee2439a4", "39809ea990"),
    ("choice", "cad6223e7c", "6f20e4c6f5"),
    ("example", "4747f57a53", "1ae9b595e0"),
]


@cache
def _cut_to(length: int) -> set[tuple[str, frozenset[str]]]:
    """Return the table with digests of this length, since a hand-in keeps only the start of each digest."""
    return {(kind, frozenset({released[:length], today[:length]})) for kind, released, today in SUBJECTS}


def is_listed(one: Identity, other: Identity) -> bool:
    """Return whether these are two wordings of one screen of the course, in either order."""
    return (one.kind, frozenset({one.subject, other.subject})) in _cut_to(len(one.subject))
