"""Lesson 13: Venn diagrams and frequency trees."""

from fractions import Fraction
from random import Random
from typing import cast

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_OVERLAP_FIRST = (
    "Draw two circles, and fill in their overlap first.",
    "Trace deux cercles, et remplis d’abord leur partie commune.",
)


def _regions(rng: Random) -> dict[str, int]:
    first, both, second, neither = (rng.randint(2, 9) for _ in range(4))
    counts = {"first": first, "both": both, "second": second, "neither": neither}
    return counts | {"a": first + both, "b": both + second, "n": sum(counts.values())}


@family("venn-counts", ("Find a count in a Venn diagram", "Trouver un effectif dans un diagramme de Venn"))
def venn_counts(rng: Random, level: int) -> Problem:
    counts = _regions(rng)
    a, b, both = counts["a"], counts["b"], counts["both"]
    farms = (
        "Of {{n}} farms, {{a}} grow potatoes and {{b}} grow radishes.",
        "Sur {{n}} fermes, {{a}} cultivent des pommes de terre et {{b}} des radis.",
    )
    overlap = "Of these, {{both}} grow both.", "Parmi elles, {{both}} cultivent les deux."
    steps: list[Pair | str]
    if level == 1:
        asked = joined(
            overlap,
            (
                "How many grow potatoes but no radishes?",
                "Combien cultivent des pommes de terre, mais pas de radis ?",
            ),
        )
        steps = [
            (
                "The potato circle holds {{a}}, with its overlap.",
                "Le cercle des pommes de terre en contient {{a}}, partie commune comprise.",
            ),
            "${{a}} - {{both}} = {{first}}$",
        ]
        answer, wrong = counts["first"], {misconceptions.WITH_OVERLAP: a}
    elif level == 2:
        asked = joined(
            overlap,
            ("How many grow potatoes or radishes?", "Combien cultivent des pommes de terre ou des radis ?"),
        )
        steps = [
            (
                "“Or” takes in both circles, with their overlap once.",
                "« Ou » regroupe les deux cercles, en comptant une fois leur partie commune.",
            ),
            "${{a}} + {{b}} - {{both}} = {{answer}}$",
        ]
        answer, wrong = (
            a + b - both,
            {misconceptions.OVERLAP: a + b, misconceptions.NOT_BOTH: a + b - 2 * both},
        )
    else:
        asked = (
            "There are {{neither}} that grow neither. How many grow both?",
            "Il y en a {{neither}} qui ne cultivent aucun des deux. Combien cultivent les deux ?",
        )
        steps = [
            (
                "The circles hold ${{n}} - {{neither}} = {{inside}}$ farms.",
                "Les cercles contiennent ${{n}} - {{neither}} = {{inside}}$ fermes.",
            ),
            "${{a}} + {{b}} - {{inside}} = {{both}}$",
        ]
        answer, wrong = both, {misconceptions.OPPOSITE: counts["n"] - both}
    return Problem(
        joined(farms, asked),
        answer,
        steps=steps,
        hint=_OVERLAP_FIRST,
        wrong=wrong,
        places=0,
        probability=False,
        art="potato radish",
        inside=a + b - both,
        **cast(dict, counts),
    )


@family("set-notation", ("Read and, or and not in symbols", "Lire « et », « ou » et « non » en symboles"))
def set_notation(rng: Random, level: int) -> Problem:
    counts = _regions(rng)
    first, both, second, neither, n = (counts[name] for name in ("first", "both", "second", "neither", "n"))
    diagram = (
        "In a Venn diagram of {{n}} cards, {{first}} are in $A$ only, {{second}} in $B$ only, {{both}} in both and"
        " {{neither}} in neither. One is drawn at random.",
        "Dans un diagramme de Venn de {{n}} cartes, {{first}} sont seulement dans $A$, {{second}} seulement dans $B$,"
        " {{both}} dans les deux et {{neither}} dans aucun. On en tire une au hasard.",
    )
    if level == 1:
        event = r"A \cup B", r"A \cup B"
        meaning = (
            r"$A \cup B$ is “$A$ or $B$”, which includes both.",
            r"$A \cup B$ se lit « $A$ ou $B$ », ce qui comprend les deux.",
        )
        k, wrong = (
            first + both + second,
            {misconceptions.NOT_BOTH: first + second, misconceptions.OVERLAP: first + 2 * both + second},
        )
    elif level == 2:
        event = r"A \cap B^{\prime}", r"A \cap \overline{B}"
        meaning = (
            r"$A \cap B^{\prime}$ is “$A$ and not $B$”.",
            r"$A \cap \overline{B}$ se lit « $A$ et non $B$ ».",
        )
        k, wrong = first, {misconceptions.WITH_OVERLAP: first + both, misconceptions.OPPOSITE: n - first}
    else:
        event = r"A^{\prime} \cup B", r"\overline{A} \cup B"
        meaning = (
            r"$A^{\prime} \cup B$ is “not $A$, or $B$”: all but those in $A$ only.",
            r"$\overline{A} \cup B$ se lit « non $A$, ou $B$ » : tout, sauf ce qui est seulement dans $A$.",
        )
        k, wrong = (
            n - first,
            {misconceptions.OVERLAP: neither + 2 * second + both, misconceptions.OPPOSITE: first},
        )
    return Problem(
        joined(diagram, ("What is $P({{event}})$?", "Que vaut $P({{event}})$ ?")),
        Fraction(k, n),
        steps=[meaning, r"$\frac{{{k}}}{{{n}}} {{result}}$"],
        wrong={idea: Fraction(count, n) for idea, count in wrong.items()},
        event=event,
        k=k,
        **cast(dict, counts),
    )


@family("frequency-tree", ("Use a frequency tree", "Utiliser un arbre d’effectifs"))
def frequency_tree(rng: Random, level: int) -> Problem:
    n = rng.choice([40, 60, 80, 100, 200])
    goats = n * rng.choice([1, 3]) // 4 if level == 3 else 10 * rng.randint(1, n // 10 - 1)
    sheep = n - goats
    goats_fed, sheep_fed = goats * rng.randint(1, 4) // 5, sheep * rng.randint(1, 4) // 5
    herd = (
        "A farm has {{n}} animals: {{goats}} are goats, and the rest are sheep.",
        "Une ferme a {{n}} animaux : {{goats}} chèvres, et le reste de moutons.",
    )
    fed = {
        1: (
            "{{goats_fed}} goats have been fed, and {{sheep_hungry}} sheep have not.",
            "{{goats_fed}} chèvres ont mangé, et {{sheep_hungry}} moutons n’ont pas mangé.",
        ),
        3: (
            "{{goat_share, %}} of the goats have been fed, and {{sheep_share, %}} of the sheep.",
            "{{goat_share, %}} des chèvres ont mangé, et {{sheep_share, %}} des moutons.",
        ),
    }[3 if level == 3 else 1]
    how_many = "How many animals have been fed?", "Combien d’animaux ont mangé ?"
    how_likely = (
        "One is picked at random. What is the probability that it has been fed?",
        "On en choisit un au hasard. Quelle est la probabilité qu’il ait mangé ?",
    )
    total, out_of = goats_fed + sheep_fed, 1 if level == 1 else n
    shares = Fraction(goats_fed, goats), Fraction(sheep_fed, sheep)
    wrong = {
        misconceptions.ONE_WAY: Fraction(goats_fed, out_of),
        misconceptions.OPPOSITE: Fraction(n - total, out_of),
    }
    return Problem(
        joined(herd, fed, how_many if level == 1 else how_likely),
        Fraction(total, out_of),
        steps=[
            (
                "There are ${{n}} - {{goats}} = {{sheep}}$ sheep.",
                "Il y a ${{n}} - {{goats}} = {{sheep}}$ moutons.",
            ),
            (
                "Those fed are {{goats_fed}} goats and {{sheep_fed}} sheep.",
                "Ont mangé : {{goats_fed}} chèvres et {{sheep_fed}} moutons.",
            ),
            "${{goats_fed}} + {{sheep_fed}} = {{answer}}$"
            if level == 1
            else r"$\frac{{{goats_fed}} + {{sheep_fed}}}{{{n}}} {{result}}$",
        ],
        hint=(
            "Draw a tree: goat or sheep, and then fed or not.",
            "Trace un arbre : chèvre ou mouton, puis a mangé ou non.",
        ),
        wrong=wrong | ({misconceptions.PLAIN_MEAN: sum(shares) / 2} if level == 3 else {}),
        places=0 if level == 1 else 2,
        probability=level > 1,
        art="goat sheep",
        n=n,
        goats=goats,
        sheep=sheep,
        goats_fed=goats_fed,
        sheep_fed=sheep_fed,
        sheep_hungry=sheep - sheep_fed,
        goat_share=shares[0],
        sheep_share=shares[1],
    )
