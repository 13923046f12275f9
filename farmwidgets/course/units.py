"""How the course is presented on the home page. `python -m tools.generate` turns it into course.json."""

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
]

# For each band of ages, the numbers of its lessons in teaching order.
UNITS = {
    (8, 10): [1, 2, 11],
    (11, 13): [1, 2, 11, 13, 3, 15],
    (14, 15): [3, 13, 12, 15, 6, 5, 7, 9],
    (16, 18): [12, 7, 6, 4, 5, 14, 9, 8, 10],
}
