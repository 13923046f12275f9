"""What a teacher finds each of the course's skills by. These labels are model-made, from docs/teacher/curricula.md."""

from farmwidgets.lessons.practice.skills import BAC, BREVET, FOUNDATION, HIGHER, PREMIERE, About

# By family, in the order in which a teacher sees them.
SKILLS = {
    "count-faces": About("single", (8, 16), [FOUNDATION, BREVET], ["one-draw"]),
    "marbles": About("single", (8, 16), [FOUNDATION, BREVET], ["one-draw"]),
    "reach-grass": About("single", (8, 13), []),
    "missing-chance": About("single", (10, 16), [FOUNDATION, HIGHER, BREVET]),
    "model-it": About("single", (11, 16), [FOUNDATION, BREVET], ["bag-unknown"]),
    "exam-spinner": About(
        "single",
        (9, 16),
        [FOUNDATION, BREVET],
        ["picture-p", "possible", "not-or", "expected-count"],
        lesson=1,
    ),
    "exam-scale": About(
        "single", (9, 16), [FOUNDATION, BREVET], ["scale-mark", "possible", "picture-p"], lesson=1
    ),
    "exam-bag": About(
        "single",
        (10, 16),
        [FOUNDATION, BREVET],
        ["one-draw", "one-draw-mcq", "not-or", "bag-unknown"],
        lesson=1,
    ),
    "exam-two-bags": About(
        "single", (10, 16), [FOUNDATION, BREVET], ["compare", "picture-p", "one-draw"], lesson=1
    ),
    "exam-cards": About(
        "single",
        (11, 16),
        [FOUNDATION, BREVET],
        ["list-outcomes", "picture-p", "one-draw", "compare"],
        lesson=1,
    ),
    "exam-numbers": About("single", (11, 16), [FOUNDATION, BREVET], ["list-outcomes", "one-draw"], lesson=1),
    "exam-collection": About(
        "single", (12, 16), [FOUNDATION, BREVET], ["one-draw", "not-or", "count-table", "compare"], lesson=1
    ),
    "exam-points": About(
        "single", (12, 16), [FOUNDATION, BREVET], ["count-table", "not-or", "bag-unknown"], lesson=1
    ),
    "exam-eaten": About("single", (12, 16), [FOUNDATION, BREVET], ["one-draw", "compare"], lesson=1),
    "exam-frequencies": About("single", (11, 16), [FOUNDATION, BREVET], ["count-table", "not-or"], lesson=1),
    "exam-probability-table": About(
        "single",
        (11, 16),
        [FOUNDATION, HIGHER, BREVET],
        ["table-missing", "not-or", "expected-table", "explain-invalid"],
        lesson=11,
    ),
    "exam-bag-size": About(
        "single", (11, 16), [FOUNDATION, HIGHER, BREVET], ["bag-unknown", "not-or"], lesson=15
    ),
    "exam-table-unknown": About(
        "single", (13, 16), [FOUNDATION, HIGHER], ["table-unknown", "bag-unknown"], lesson=11
    ),
    "expected-count": About("frequency", (8, 16), [FOUNDATION, HIGHER, BREVET], ["expected-count"]),
    "relative-frequency": About("frequency", (8, 16), [FOUNDATION, BREVET], ["rel-freq"]),
    "no-memory": About("frequency", (8, 16), [FOUNDATION]),
    "catching-up": About("frequency", (10, 16), []),
    "exam-biased": About(
        "frequency",
        (11, 16),
        [FOUNDATION, HIGHER, BREVET],
        ["biased", "rel-freq", "expected-count"],
        lesson=2,
    ),
    "exam-long-run": About(
        "frequency", (11, 16), [FOUNDATION, HIGHER, BREVET], ["freq-to-p", "rel-freq", "biased"], lesson=2
    ),
    "exam-simulation": About("frequency", (13, 16), [BREVET], ["rel-freq", "freq-to-p", "pair-p"], lesson=11),
    "dice-sums": About("combined", (10, 16), [FOUNDATION, HIGHER, BREVET], ["pair-p"]),
    "sum-range": About("combined", (10, 16), [FOUNDATION, HIGHER, BREVET], ["pair-p"]),
    "outcome-table": About("combined", (10, 16), [FOUNDATION, HIGHER, BREVET], ["pair-p"]),
    "none-of": About("combined", (12, 18), [FOUNDATION, HIGHER, PREMIERE, BAC], ["indep-both"]),
    "at-least-one": About("combined", (12, 18), [HIGHER, PREMIERE, BAC]),
    "can-plant": About("combined", (12, 16), []),
    "second-draw": About("combined", (13, 18), [HIGHER]),
    "two-draws": About("combined", (14, 18), [HIGHER, PREMIERE, BAC], ["two-draws"]),
    "first-player": About("combined", (14, 18), []),
    "upsets": About("combined", (14, 18), [HIGHER, PREMIERE]),
    "exam-list": About("combined", (10, 16), [FOUNDATION, BREVET], ["list-outcomes", "pair-p"], lesson=11),
    "exam-grid": About(
        "combined",
        (11, 16),
        [FOUNDATION, HIGHER, BREVET],
        ["outcome-fill", "list-outcomes", "pair-show", "pair-p"],
        lesson=11,
    ),
    "exam-digits": About(
        "combined",
        (12, 16),
        [FOUNDATION, BREVET],
        ["list-outcomes", "pair-show", "pair-p", "possible"],
        lesson=11,
    ),
    "exam-two-dice": About(
        "combined", (12, 16), [FOUNDATION, HIGHER, BREVET], ["list-outcomes", "pair-p", "compare"], lesson=11
    ),
    "exam-duel": About(
        "combined", (13, 16), [HIGHER, BREVET], ["picture-p", "pair-show", "pair-p", "compare"], lesson=11
    ),
    "exam-tree": About(
        "combined",
        (13, 18),
        [FOUNDATION, HIGHER, PREMIERE],
        ["tree-fill", "indep-both", "indep-match"],
        lesson=3,
    ),
    "exam-no-replacement": About(
        "combined", (14, 18), [HIGHER, PREMIERE, BAC], ["tree-fill", "two-draws"], lesson=12
    ),
    "exam-draws-equation": About("combined", (15, 18), [HIGHER], ["two-draws", "bag-unknown"], lesson=12),
    "exam-rules-backwards": About(
        "combined", (15, 18), [HIGHER, PREMIERE], ["rule-back", "indep-both"], lesson=7
    ),
    "venn-counts": About("diagrams", (11, 16), [FOUNDATION, HIGHER]),
    "set-notation": About("diagrams", (13, 18), [HIGHER]),
    "frequency-tree": About("diagrams", (11, 16), [FOUNDATION, HIGHER]),
    "either-or": About("diagrams", (14, 18), [HIGHER, PREMIERE, BAC]),
    "exam-venn": About("diagrams", (12, 18), [FOUNDATION, HIGHER], ["venn", "given"], lesson=13),
    "exam-survey": About("diagrams", (12, 16), [FOUNDATION, BREVET], ["two-way", "compare"], lesson=13),
    "exam-two-way": About(
        "diagrams", (12, 18), [FOUNDATION, HIGHER, BREVET, PREMIERE], ["two-way", "given"], lesson=13
    ),
    "exam-frequency-tree": About(
        "diagrams", (12, 16), [FOUNDATION, HIGHER], ["frequency-tree", "given"], lesson=13
    ),
    "exam-venn-draws": About("diagrams", (14, 18), [HIGHER], ["draws-diagram", "venn"], lesson=12),
    "two-way-table": About("conditional", (14, 18), [HIGHER, PREMIERE, BAC], ["given"]),
    "given-that": About("conditional", (14, 18), [HIGHER, PREMIERE, BAC], ["given"]),
    "total-probability": About(
        "conditional", (14, 18), [HIGHER, PREMIERE, BAC], ["tree-path", "total-p", "given"]
    ),
    "independence": About("conditional", (15, 18), [PREMIERE, BAC]),
    "crooked-odds": About("conditional", (16, 18), [BAC], ["given"]),
    "exam-dependent": About(
        "conditional",
        (14, 18),
        [HIGHER, PREMIERE],
        ["tree-fill", "total-p", "given", "expected-count"],
        lesson=7,
    ),
    "exam-weighted-tree": About(
        "conditional", (16, 18), [PREMIERE, BAC], ["tree-draw", "tree-path", "total-show", "given"], lesson=7
    ),
    "exam-missing-branch": About(
        "conditional", (16, 18), [PREMIERE, BAC], ["tree-path", "rule-back", "given"], lesson=7
    ),
    "exam-independence": About(
        "conditional", (15, 18), [PREMIERE, BAC], ["indep-test", "two-way", "given"], lesson=7
    ),
    "exam-read-tree": About(
        "conditional",
        (16, 18),
        [PREMIERE, BAC],
        ["tree-path", "total-p", "advanced-mcq", "indep-test"],
        lesson=7,
    ),
    "exam-partial-tree": About(
        "conditional",
        (16, 18),
        [PREMIERE, BAC],
        ["tree-fill", "tree-path", "total-show", "given", "interpret"],
        lesson=7,
    ),
    "exam-tree-unknown": About(
        "conditional", (16, 18), [PREMIERE, BAC], ["tree-fill", "rule-back", "given"], lesson=7
    ),
    "exam-sequence": About(
        "conditional", (17, 18), [BAC], ["tree-fill", "total-show", "interpret"], lesson=7
    ),
    "fair-stake": About("expectation", (12, 18), [PREMIERE], ["fair-price"]),
    "expected-gain": About("expectation", (14, 18), [PREMIERE, BAC]),
    "expected-harvest": About("expectation", (14, 18), []),
    "roll-again": About("expectation", (14, 18), [PREMIERE]),
    "variance": About("expectation", (16, 18), [PREMIERE, BAC]),
    "variance-of-sums": About("expectation", (17, 18), [BAC]),
    "concentration": About("expectation", (17, 18), [BAC]),
    "exam-law": About(
        "expectation", (16, 18), [PREMIERE, BAC], ["law-build", "interpret", "fair-price"], lesson=6
    ),
    "exam-price": About(
        "expectation", (16, 18), [PREMIERE, BAC], ["list-outcomes", "law-build", "interpret"], lesson=6
    ),
    "exam-stake": About(
        "expectation",
        (16, 18),
        [PREMIERE, BAC],
        ["tree-draw", "two-draws", "total-show", "fair-price"],
        lesson=6,
    ),
    "exam-given-law": About(
        "expectation", (16, 18), [PREMIERE, BAC], ["table-missing", "interpret"], lesson=14
    ),
    "exam-sum": About("expectation", (17, 18), [BAC], ["sum-moments", "chebyshev-show"], lesson=14),
    "orders": About("counting", (15, 18), [BAC]),
    "count-paths": About("counting", (15, 18), [BAC], ["choose-count"]),
    "market-deals": About("counting", (16, 18), [BAC]),
    "exam-selections": About("counting", (16, 18), [BAC], ["choose-count"], lesson=12),
    "exam-codes": About("counting", (16, 18), [BAC], ["choose-count"], lesson=12),
    "exactly-k": About("binomial", (16, 18), [BAC], ["binom-exact"]),
    "binomial-tail": About("binomial", (16, 18), [BAC], ["binom-tail"]),
    "binomial-mean": About("binomial", (16, 18), [BAC]),
    "exam-binomial": About(
        "binomial", (16, 18), [BAC], ["binom-name", "binom-exact", "binom-tail", "interpret"], lesson=4
    ),
    "exam-threshold": About("binomial", (16, 18), [BAC], ["least-n", "formula-event"], lesson=4),
    "exam-binomial-range": About(
        "binomial", (17, 18), [BAC], ["binom-tail", "interpret", "least-n"], lesson=4
    ),
    "exam-loop": About("binomial", (16, 18), [BAC], ["least-n", "formula-event", "interpret"], lesson=4),
    "exam-multiple-choice": About("binomial", (16, 18), [BAC], ["advanced-mcq", "choose-count"], lesson=4),
    "first-success": About("waiting", (14, 18), []),
    "within-rolls": About("waiting", (14, 18), []),
    "mean-wait": About("waiting", (14, 18), []),
    "rolls-to-grass": About("waiting", (16, 18), []),
    "mean-time": About("waiting", (16, 18), []),
    "two-steps": About("waiting", (16, 18), []),
    "long-run": About("waiting", (17, 18), []),
    "p-value": About("sampling", (16, 18), []),
    "false-alarms": About("sampling", (16, 18), []),
    "margins": About("sampling", (14, 18), []),
    "intervals": About("sampling", (14, 18), []),
}
