"""How the course is presented and sequenced. `python -m tools.generate` turns it into course.json and units.json."""

from typing import NamedTuple

# The drawing on each lesson's tile, in the order of the lessons.
ART = [
    "gate",
    "crow",
    "eaten",
    "tree",
    "goat",
    "speaker",
    "potato",
    "roll",
    "trophy",
    "pumpkin",
    "bag",
    "crate",
    "radish",
    "coin",
    "star",
    "pencil",
]

# For each band of ages, the numbers of its lessons in teaching order.
PATHS = {
    (8, 10): [1, 2, 11],
    (11, 13): [1, 2, 11, 13, 3, 15, 16],
    (14, 15): [3, 13, 12, 15, 16, 6, 5, 7, 9],
    (16, 18): [12, 7, 6, 4, 5, 14, 9, 8, 10],
}


class Unit(NamedTuple):
    """A ready-made sequence. A list of questions is written as for `farmwidgets quiz --skills`."""

    homework: dict[int, str]  # after each lesson, by the lesson's number, in teaching order
    test: str


# These sequences are model-made, from docs/teacher/curricula.md. Their names are under `unit.` in the catalogues.
UNITS = {
    "primary": Unit(
        {
            1: "count-faces:1 marbles:1 exam-scale:1 exam-spinner:1",
            2: "no-memory:1 relative-frequency:1 expected-count:1 marbles:1",
            11: "dice-sums:1 sum-range:1 exam-list:1",
        },
        "count-faces:1 marbles:1 no-memory:1 dice-sums:1 exam-scale:1 exam-spinner:1 exam-list:1",
    ),
    "brevet": Unit(
        {
            1: "exam-spinner:2 exam-numbers:1 exam-collection:1",
            2: "relative-frequency:2 exam-long-run:1 exam-frequencies:2",
            11: "exam-grid:1 exam-digits:2 exam-simulation:1",
            13: "venn-counts:1 exam-survey:1 exam-two-way:1",
            15: "exam-two-bags:2 exam-bag-size:2 model-it:2",
        },
        "exam-collection:2 exam-cards:2 exam-long-run:2 exam-digits:3 exam-two-bags:2",
    ),
    "gcse-foundation": Unit(
        {
            1: "exam-scale:2 exam-spinner:2 exam-bag:2",
            2: "exam-biased:1 exam-long-run:1 no-memory:2",
            11: "exam-list:1 exam-grid:1 exam-probability-table:2",
            13: "exam-venn:1 exam-two-way:1 exam-frequency-tree:1",
            3: "none-of:1 exam-tree:1 exam-bag-size:1",
        },
        "exam-scale:2 exam-probability-table:2 exam-biased:2 exam-grid:1 exam-frequency-tree:2 exam-venn:1 exam-tree:1",
    ),
    "gcse-higher": Unit(
        {
            2: "exam-biased:3 exam-long-run:3 relative-frequency:3",
            11: "exam-grid:3 exam-table-unknown:2 exam-list:3",
            3: "at-least-one:2 exam-tree:2 exam-tree:3",
            13: "set-notation:2 exam-venn:2 exam-frequency-tree:3",
            12: "exam-no-replacement:2 exam-venn-draws:1 exam-draws-equation:1",
            7: "exam-dependent:2 exam-two-way:3 exam-venn:3",
        },
        "exam-table-unknown:2 exam-biased:3 exam-venn:3 exam-dependent:2 exam-no-replacement:3 exam-draws-equation:2",
    ),
    "premiere": Unit(
        {
            13: "set-notation:2 exam-venn:2 exam-two-way:2",
            3: "at-least-one:2 exam-tree:2 exam-rules-backwards:2",
            7: "exam-read-tree:1 exam-weighted-tree:1 exam-independence:1",
            6: "expected-gain:2 exam-law:1 exam-price:1",
            14: "variance:1 variance:2 exam-given-law:2",
        },
        "exam-two-way:3 exam-weighted-tree:2 exam-independence:2 exam-law:2 variance:2",
    ),
    "terminale": Unit(
        {
            7: "exam-weighted-tree:2 exam-partial-tree:2 exam-sequence:2",
            12: "exam-codes:2 exam-selections:2 exam-no-replacement:3",
            4: "exam-binomial:2 exam-loop:2 exam-multiple-choice:2",
            6: "expected-gain:3 exam-law:3 exam-stake:2",
            14: "variance-of-sums:2 concentration:2 exam-sum:2",
        },
        "exam-weighted-tree:3 exam-binomial:3 exam-threshold:3 exam-selections:3 exam-sum:3",
    ),
}
