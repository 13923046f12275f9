"""Exam questions on a tree that is given in part, or that holds an unknown."""

from fractions import Fraction
from random import Random
from typing import Any

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.named_events import (
    NOT_A,
    NOT_B,
    ask_both,
    ask_reversed,
    drawn_story,
    judge_independence,
    with_share,
)
from farmwidgets.course.families.exam.shared import (
    ADD_PATHS,
    ADD_UP_TO_1,
    COMPLETE_TREE,
    INTERPRET,
    MULTIPLY_ALONG,
    NAMES,
    about,
    choose_one,
    dec,
    equals,
    over,
    percent,
    shares,
    step_of,
    until,
    words,
)
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.pictures.diagrams import Tree, blank, unknown
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


@family(
    "exam-partial-tree",
    ("Finish a tree diagram that is only partly known", "Terminer un arbre qui n’est connu qu’en partie"),
)
def partial_tree(rng: Random, level: int) -> Problem:
    story, p, after, otherwise = drawn_story(rng, level)
    rest = (1 - p) * otherwise
    total = p * after + rest
    overall = words(
        f"It is also known that $P(B) = {dec(total)}$.", f"On sait de plus que $P(B) = {dec(total)}$."
    )
    problem = Problem(
        joined(with_share(story.first, p), with_share(story.after, after), story.events, overall)
    )
    tree = Tree(
        {
            "A": (blank(float(p)), {"B": blank(float(after)), NOT_B: blank(float(1 - after))}),
            NOT_A: (blank(float(1 - p)), {"B": unknown(otherwise, "?"), NOT_B: unknown(1 - otherwise, "?")}),
        }
    )
    cells = problem.fill(
        (
            "Fill in the four empty boxes of the tree diagram. The branches marked “?” are not known yet.",
            "Compléter les quatre cases vides de l’arbre. Les branches marquées « ? » ne sont pas encore connues.",
        ),
        tree,
        steps=[
            ADD_UP_TO_1,
            *(words(f"$1 - {dec(one)} = {dec(1 - one)}$") for one in dict.fromkeys([p, after])),
        ],
        wrong={ideas.NO_NEWS: {1: total}},
    )
    problem.write(
        (r"Describe the event $A \cap B$ in words.", r"Décrire l’événement $A \cap B$ par une phrase."),
        model=(
            f"{story.chosen[0].capitalize()} {story.a[0]} and {story.b[0]}.",
            f"{story.chosen[1].capitalize()} {story.a[1]} et {story.b[1]}.",
        ),
    )
    ask_both(problem, cells[0], cells[1])
    stated, working = (
        rf"P(\overline{{A}} \cap B) = {dec(rest)}",
        rf"{dec(total)} - {dec(p)} \times {dec(after)}",
    )
    problem.show_that(
        words(
            f"Show that the probability that $B$ happens and $A$ does not is {dec(rest)}.",
            f"Montrer que ${stated}$.",
        ),
        [working.replace(r"\times", "*")],
        steps=[
            (
                r"Two paths lead to $B$. Subtract $P(A \cap B)$ from $P(B)$.",
                r"D’après la formule des probabilités totales, $P(B) = P(A \cap B) + P(\overline{A} \cap B)$.",
            ),
            words(f"${working} = {dec(rest)}$"),
        ],
        wrong={ideas.INDEPENDENT: (1 - p) * total},
    )
    problem.ask(
        (
            "Work out the probability of $B$, given that $A$ does not happen.",
            r"En déduire $P_{\overline{A}}(B)$.",
        ),
        rest / cells[3],
        steps=[
            (
                "Divide the probability of the whole path by that of its first branch.",
                r"Divise $P(\overline{A} \cap B)$ par $P(\overline{A})$.",
            ),
            words(f"${over(rest, 1 - p)} = {dec(otherwise)}$"),
        ],
        wrong={ideas.JOINT: rest},
        places=3,
    )
    problem.write(
        INTERPRET,
        model=words(
            f"Given that {story.chosen[0]} {story.not_a[0]}, the probability that {story.chosen[0]}"
            f" {story.b[0]} is {dec(otherwise)}.",
            f"Sachant que {story.chosen[1]} {story.not_a[1]}, l’événement « {story.chosen[1]} {story.b[1]} »"
            f" a pour probabilité {dec(otherwise)}.",
        ),
    )
    return problem


@family("exam-read-tree", ("Read probabilities from a tree diagram", "Lire et exploiter un arbre pondéré"))
def read_tree(rng: Random, level: int) -> Problem:
    def draw() -> Any:
        firsts = [Fraction(share, 10) for share in shares(rng, 10, 3 if level == 3 else 2)]
        afters = [percent(rng, 10, 90, 10 if level == 1 else 5) for _ in firsts]
        return firsts, afters

    def overall(firsts: list[Fraction], afters: list[Fraction]) -> Fraction:
        return sum((first * after for first, after in zip(firsts, afters, strict=True)), Fraction(0))

    def suits(drawn: Any) -> bool:
        is_varied = drawn[1][0] != Fraction(1, 2) and (level < 3 or len(set(drawn[1])) > 1)
        return is_varied and (overall(*drawn) == drawn[1][0]) == is_independent

    is_independent = rng.random() < 0.5
    firsts, afters = until(draw, suits)
    (p, *_), (after, *_), total = firsts, afters, overall(firsts, afters)
    names = ["A", NOT_A] if level < 3 else ["A", "C", "D"]
    tree = Tree(
        {
            name: (
                unknown(first, "?") if name == names[-1] else float(first),
                {"B": unknown(then, "?"), NOT_B: float(1 - then)}
                if name == "A"
                else {"B": float(then), NOT_B: unknown(1 - then, "?")},
            )
            for name, first, then in zip(names, firsts, afters, strict=True)
        }
    )
    story = (
        "Here is a tree diagram. The probabilities marked “?” have been rubbed out.",
        "On considère cet arbre pondéré. Les probabilités marquées « ? » ont été effacées.",
    )
    partition = (
        "Exactly one of the events $A$, $C$ and $D$ happens.",
        "Les événements $A$, $C$ et $D$ forment une partition de l’univers.",
    )
    problem = Problem(joined(story, partition) if level == 3 else story, diagram=tree)
    given = problem.ask(
        ("Find the probability of $B$, given that $A$ happens.", "Déterminer $P_A(B)$."),
        after,
        steps=[ADD_UP_TO_1, words(f"$1 - {dec(1 - after)} = {dec(after)}$")],
        wrong={ideas.OPPOSITE: 1 - after, ideas.JOINT: p * after},
    )
    both = p * after
    choose_one(
        problem,
        rng,
        (r"Which of these is $P(A \cap B)$?", r"La probabilité $P(A \cap B)$ est égale à :"),
        words(dec(both)),
        {
            ideas.UNWEIGHTED: words(dec(after)),
            ideas.ALONG: words(dec(p + after)),
            ideas.OPPOSITE: words(dec(p - both)),
        },
        MULTIPLY_ALONG,
        words(rf"${dec(p)} \times {dec(after)} = {dec(both)}$"),
    )
    products = " + ".join(
        rf"{dec(first)} \times {dec(then)}" for first, then in zip(firsts, afters, strict=True)
    )
    found = problem.ask(
        ("Work out $P(B)$.", "Calculer $P(B)$."),
        p * given + (total - both),
        steps=[ADD_PATHS, words(f"$P(B) = {products} = {dec(total)}$")],
        wrong={ideas.ONE_WAY: both},
        marks=2,
        places=3,
    )
    problem.ask(
        (r"Work out $P(A \cup B)$.", r"Calculer $P(A \cup B)$."),
        p + found - p * given,
        routes=[p + found - both],
        steps=[
            r"$P(A \cup B) = P(A) + P(B) - P(A \cap B)$",
            words(f"${dec(p)} + {dec(total)} - {dec(both)} = {dec(p + total - both)}$"),
        ],
        wrong={ideas.OVERLAP: p + total},
        places=3,
    )
    judge_independence(problem, given, found, ("B", "A"))
    return problem


@family(
    "exam-tree-unknown",
    ("Solve an equation from a tree diagram", "Résoudre une équation à partir d’un arbre"),
)
def tree_unknown(rng: Random, level: int) -> Problem:
    story, p, after, otherwise = drawn_story(rng, level)
    total, slope = p * after + (1 - p) * otherwise, after - otherwise
    letter = "The probability of $A$ is called $x$.", "On note $x$ la probabilité de $A$."
    problem = Problem(
        joined(
            story.setting,
            with_share(story.after, after),
            with_share(story.otherwise, otherwise),
            story.events,
            letter,
        )
    )
    tree = Tree(
        {
            "A": (unknown(p, "x"), {"B": blank(float(after)), NOT_B: blank(float(1 - after))}),
            NOT_A: (
                unknown(1 - p, "1 − x"),
                {"B": blank(float(otherwise)), NOT_B: blank(float(1 - otherwise))},
            ),
        }
    )
    cells = problem.fill(
        COMPLETE_TREE,
        tree,
        steps=[ADD_UP_TO_1, *(words(f"$1 - {dec(one)} = {dec(1 - one)}$") for one in (after, otherwise))],
        wrong={ideas.NO_NEWS: {4: after}},
    )

    def linear(times: Fraction, plus: Fraction) -> str:
        return f"{dec(plus)} {'+' if times > 0 else '-'} {dec(abs(times))}x"

    expression = linear(slope, otherwise)
    choose_one(
        problem,
        rng,
        ("Which expression is equal to $P(B)$?", "Quelle est l’expression de $P(B)$ en fonction de $x$ ?"),
        words(f"${expression}$"),
        {
            ideas.ONE_WAY: words(f"${dec(after)}x$"),
            ideas.UNWEIGHTED: words(f"${linear(after, otherwise)}$"),
            ideas.OPPOSITE: words(f"${linear(-slope, 1 - otherwise)}$"),
        },
        ADD_PATHS,
        words(f"$P(B) = {dec(after)}x + {dec(otherwise)}(1 - x)$"),
    )
    x = problem.ask(
        words(
            f"It is found that $P(B) = {dec(total)}$. Work out $x$.",
            f"On constate que $P(B) = {dec(total)}$. Déterminer $x$.",
        ),
        (total - cells[4]) / (cells[1] - cells[4]),
        steps=[
            words(
                f"Solve ${expression} = {dec(total)}$.", f"Résous l’équation ${expression} = {dec(total)}$."
            ),
            words(rf"$x = \frac{{{dec(total)} - {dec(otherwise)}}}{{{dec(slope)}}} = {dec(p)}$"),
        ],
        wrong={ideas.OPPOSITE: 1 - p},
        marks=2,
        places=3,
    )
    ask_reversed(problem, x * cells[1], total, after)
    return problem


@family("exam-sequence", ("Follow a probability from day to day", "Étudier une suite de probabilités"))
def sequence(rng: Random, level: int) -> Problem | None:
    name, step = rng.choice(NAMES), max(5, step_of(level))
    start, stay, join = percent(rng, 10, 90, 10), percent(rng, 60, 90, step), percent(rng, 10, 40, step)
    slope = stay - join
    second, limit = slope * start + join, join / (1 - slope)
    if limit == start:
        return None
    problem = Problem(
        words(
            f"Each day, {name} goes to work by bike or by bus. After a day by bike, the probability of going"
            f" by bike the next day is {dec(stay)}. After a day by bus, the probability of going by bike is"
            f" {dec(join)}. $A_n$ is the event"
            f" “{name} goes by bike on day $n$”, and $p_n$ is its probability. You are told that $p_1 ="
            f" {dec(start)}$.",
            f"Chaque jour, {name} va travailler à vélo ou en bus. Après un jour à vélo, la probabilité de"
            f" prendre le vélo le lendemain est {dec(stay)}. Après un jour en bus, la probabilité de prendre"
            f" le vélo est {dec(join)}."
            f" On note $A_n$ l’événement « {name} prend le vélo le jour $n$ » et $p_n$ sa probabilité. On"
            f" donne $p_1 = {dec(start)}$.",
        )
    )

    def next_day(chance: Fraction) -> dict[Pair, Any]:
        return {
            ("bike on day 2", "vélo le jour 2"): blank(float(chance)),
            ("bus on day 2", "bus le jour 2"): blank(float(1 - chance)),
        }

    cells = problem.fill(
        (
            "Complete the tree diagram for the first two days.",
            "Compléter l’arbre pondéré des deux premiers jours.",
        ),
        Tree(
            {
                ("bike on day 1", "vélo le jour 1"): (float(start), next_day(stay)),
                ("bus on day 1", "bus le jour 1"): (blank(float(1 - start)), next_day(join)),
            }
        ),
        steps=[
            ADD_UP_TO_1,
            *(words(f"$1 - {dec(one)} = {dec(1 - one)}$") for one in dict.fromkeys([start, stay, join])),
        ],
        wrong={ideas.NO_NEWS: {4: stay}},
    )
    products = rf"{dec(start)} \times {dec(stay)} + {dec(1 - start)} \times {dec(join)}"
    problem.show_that(
        words(f"Show that $p_2 = {dec(second)}$.", f"Montrer que $p_2 = {dec(second)}$."),
        [products.replace(r"\times", "*"), f"{dec(slope)} * {dec(start)} + {dec(join)}"],
        steps=[ADD_PATHS, words(f"$p_2 = {products} = {dec(second)}$")],
        wrong={ideas.ONE_WAY: start * stay},
    )
    relation = f"{dec(slope)}p_n + {dec(join)}"
    problem.write(
        words(
            f"Use a tree diagram to explain why $p_{{n+1}} = {relation}$.",
            f"Démontrer que, pour tout entier $n \\geq 1$, $p_{{n+1}} = {relation}$.",
        ),
        model=words(
            f"Two paths lead to $A_{{n+1}}$, so $p_{{n+1}} = {dec(stay)}p_n + {dec(join)}(1 - p_n) = {relation}$.",
            f"D’après la formule des probabilités totales, $p_{{n+1}} = {dec(stay)}p_n + {dec(join)}(1 - p_n)"
            f" = {relation}$.",
        ),
    )
    third = slope * second + join
    problem.ask(
        ("Work out $p_3$.", "Calculer $p_3$."),
        cells[1] * second + cells[4] * (1 - second),
        steps=[
            ("Use the formula with $n = 2$.", "Applique la relation avec $n = 2$."),
            words(rf"$p_3 = {dec(slope)} \times {dec(second)} + {dec(join)} {equals(third, 3)}$"),
        ],
        wrong={ideas.ONE_WAY: stay * second},
        places=3,
    )
    problem.ask(
        (
            "You may assume that $p_n$ tends to a limit $L$. Work out $L$.",
            "On admet que la suite $(p_n)$ converge. Déterminer sa limite $L$.",
        ),
        limit,
        steps=[
            words(
                f"The limit satisfies $L = {dec(slope)}L + {dec(join)}$.",
                f"La limite vérifie $L = {dec(slope)}L + {dec(join)}$.",
            ),
            words(f"$L = {over(join, 1 - slope)} {equals(limit, 3)}$"),
        ],
        wrong={ideas.ONE_TRY: second},
        marks=2,
        places=3,
    )
    problem.write(
        INTERPRET,
        model=words(
            f"In the long run, the probability that {name} goes by bike on a given day is {about(limit, 3)[0]}.",
            f"À long terme, la probabilité que {name} prenne le vélo un jour donné vaut {about(limit, 3)[1]}.",
        ),
    )
    return problem
