"""Lesson 13: Venn diagrams and frequency trees."""

from fractions import Fraction
from random import Random
from typing import cast

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_OVERLAP_FIRST = (
    "Draw a Venn diagram with two circles. Start with the part where the circles overlap.",
    "Dessine un diagramme de Venn avec deux cercles. Commence par leur partie commune.",
)


def _regions(rng: Random) -> dict[str, int]:
    first, both, second, neither = (rng.randint(2, 9) for _ in range(4))
    counts = {"first": first, "both": both, "second": second, "neither": neither}
    return counts | {"a": first + both, "b": both + second, "n": sum(counts.values())}


@family(
    "venn-counts",
    ("Find a missing number in a Venn diagram", "Trouver un effectif dans un diagramme de Venn"),
)
def venn_counts(rng: Random, level: int) -> Problem:
    counts = _regions(rng)
    a, b, both = counts["a"], counts["b"], counts["both"]
    farms = (
        "There are {{n}} farms in a valley. {{a}} of the farms grow potatoes, and {{b}} of the farms"
        " grow radishes.",
        "Une vallée compte {{n}} fermes. Parmi toutes ces fermes, {{a}} cultivent des pommes de terre"
        " et {{b}} cultivent des radis.",
    )
    overlap = (
        "These numbers include {{both}} farms that grow both potatoes and radishes.",
        "On sait que {{both}} fermes cultivent à la fois des pommes de terre et des radis.",
    )
    steps: list[Pair | str]
    if level == 1:
        asked = joined(
            overlap,
            (
                "How many farms grow potatoes but not radishes?",
                "Combien de fermes cultivent des pommes de terre, mais pas de radis ?",
            ),
        )
        steps = [
            (
                "Start from the {{a}} farms that grow potatoes, and subtract the farms that also grow radishes.",
                "Pars des {{a}} fermes qui cultivent des pommes de terre, et retire celles qui cultivent aussi"
                " des radis.",
            ),
            "${{a}} - {{both}} = {{first}}$",
        ]
        answer, wrong = counts["first"], {misconceptions.WITH_OVERLAP: a}
    elif level == 2:
        asked = joined(
            overlap,
            (
                "How many farms grow potatoes or radishes, or both?",
                "Combien de fermes cultivent au moins un de ces deux légumes ?",
            ),
        )
        steps = [
            (
                "Add the two groups. This counts the {{both}} farms that grow both crops twice, so subtract"
                " them once.",
                "Additionne les deux groupes. Les {{both}} fermes qui cultivent les deux légumes sont alors"
                " comptées deux fois : retire-les une fois.",
            ),
            "${{a}} + {{b}} - {{both}} = {{answer}}$",
        ]
        answer, wrong = (
            a + b - both,
            {misconceptions.OVERLAP: a + b, misconceptions.NOT_BOTH: a + b - 2 * both},
        )
    else:
        asked = (
            "There are {{neither}} farms that grow neither potatoes nor radishes. How many farms grow both"
            " potatoes and radishes?",
            "On sait que {{neither}} fermes ne cultivent ni pommes de terre ni radis. Combien de fermes"
            " cultivent à la fois des pommes de terre et des radis ?",
        )
        steps = [
            (
                "${{n}} - {{neither}} = {{inside}}$ farms grow at least one of the two crops.",
                "${{n}} - {{neither}} = {{inside}}$ fermes cultivent au moins un des deux légumes.",
            ),
            (
                "The sum ${{a}} + {{b}}$ counts the farms that grow both crops twice. So there are ${{a}} +"
                " {{b}} - {{inside}} = {{both}}$ of these farms.",
                "La somme ${{a}} + {{b}}$ compte deux fois les fermes qui cultivent les deux légumes. Il y en a"
                " donc ${{a}} + {{b}} - {{inside}} = {{both}}$.",
            ),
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


@family(
    "set-notation",
    (
        "Use set notation for “and”, “or” and “not”",
        "Utiliser les notations de l’intersection, de la réunion et du contraire",
    ),
)
def set_notation(rng: Random, level: int) -> Problem:
    counts = _regions(rng)
    first, both, second, neither, n = (counts[name] for name in ("first", "both", "second", "neither", "n"))
    diagram = (
        "{{n}} cards are sorted into a Venn diagram with two sets, $A$ and $B$. There are {{first}}"
        " cards in $A$ only, {{second}} in $B$ only, {{both}} in both sets, and {{neither}} in neither"
        " set. One card is picked at random.",
        "On range {{n}} cartes dans un diagramme de Venn à deux ensembles, $A$ et $B$. Il y a {{first}}"
        " cartes dans $A$ mais pas dans $B$, {{second}} dans $B$ mais pas dans $A$, {{both}} dans les"
        " deux ensembles, et {{neither}} en dehors des deux. On tire une carte au hasard.",
    )
    if level == 1:
        event = r"A \cup B", r"A \cup B"
        meaning = (
            r"$A \cup B$ means the cards that are in $A$ or in $B$, or in both.",
            r"$A \cup B$ désigne les cartes qui sont dans $A$, dans $B$, ou dans les deux.",
        )
        k, wrong = (
            first + both + second,
            {misconceptions.NOT_BOTH: first + second, misconceptions.OVERLAP: first + 2 * both + second},
        )
    elif level == 2:
        event = r"A \cap B^{\prime}", r"A \cap \overline{B}"
        meaning = (
            r"$A \cap B^{\prime}$ means the cards that are in $A$ and not in $B$.",
            r"$A \cap \overline{B}$ désigne les cartes qui sont dans $A$ sans être dans $B$.",
        )
        k, wrong = first, {misconceptions.WITH_OVERLAP: first + both, misconceptions.OPPOSITE: n - first}
    else:
        event = r"A^{\prime} \cup B", r"\overline{A} \cup B"
        meaning = (
            r"$A^{\prime} \cup B$ means the cards that are outside $A$, or in $B$. That is every card except"
            " those in $A$ only.",
            r"$\overline{A} \cup B$ désigne les cartes qui sont en dehors de $A$, ou dans $B$. Ce sont"
            " toutes les cartes, sauf celles qui sont seulement dans $A$.",
        )
        k, wrong = (
            n - first,
            {misconceptions.OVERLAP: neither + 2 * second + both, misconceptions.OPPOSITE: first},
        )
    return Problem(
        joined(diagram, ("Work out $P({{event}})$.", "Calcule $P({{event}})$.")),
        Fraction(k, n),
        steps=[
            meaning,
            (
                r"There are {{k}} of these cards, so the probability is $\frac{{{k}}}{{{n}}} {{result}}$.",
                r"Il y a {{k}} cartes de ce type, donc la probabilité est $\frac{{{k}}}{{{n}}} {{result}}$.",
            ),
        ],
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
        "A farm has {{n}} animals. {{goats}} of them are goats, and the rest are sheep.",
        "Une ferme compte {{n}} animaux : {{goats}} sont des chèvres, et les autres sont des moutons.",
    )
    fed = {
        1: (
            "Exactly {{goats_fed}} of the goats have been fed. Exactly {{sheep_hungry}} of the sheep have"
            " not been fed.",
            "Parmi les chèvres, exactement {{goats_fed}} ont mangé. Parmi les moutons, exactement"
            " {{sheep_hungry}} n’ont pas mangé.",
        ),
        3: (
            "{{goat_share, %}} of the goats and {{sheep_share, %}} of the sheep have been fed.",
            "{{goat_share, %}} des chèvres et {{sheep_share, %}} des moutons ont mangé.",
        ),
    }[3 if level == 3 else 1]
    how_many = ("How many animals have been fed in all?", "Combien d’animaux ont mangé en tout ?")
    how_likely = (
        "One of the animals is picked at random. What is the probability that it has been fed?",
        "On choisit un animal au hasard. Quelle est la probabilité qu’il ait mangé ?",
    )
    goats_working, sheep_working = "{{goats_fed}}", "{{sheep}} - {{sheep_hungry}} = {{sheep_fed}}"
    if level == 3:
        goats_working = r"{{goat_share, .}} \times {{goats}} = {{goats_fed}}"
        sheep_working = r"{{sheep_share, .}} \times {{sheep}} = {{sheep_fed}}"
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
                f"The numbers that have been fed are ${goats_working}$ goats and ${sheep_working}$ sheep.",
                f"Les animaux qui ont mangé sont ${goats_working}$ chèvres et ${sheep_working}$ moutons.",
            ),
            "${{goats_fed}} + {{sheep_fed}} = {{answer}}$"
            if level == 1
            else r"$\frac{{{goats_fed}} + {{sheep_fed}}}{{{n}}} {{result}}$",
        ],
        hint=(
            "Draw a frequency tree. Split the animals into goats and sheep, and then split each group into"
            " fed and not fed.",
            "Construis un arbre d’effectifs. Sépare les chèvres et les moutons, puis, dans chaque groupe,"
            " ceux qui ont mangé et les autres.",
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
