"""The words, and the kinds of part, that several exam questions share."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import gcd
from random import Random
from typing import Any, NamedTuple

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.stories import Pair
from farmwidgets.i18n import decimal, rounded
from farmwidgets.lessons.parts.quantity import Quantity, quantity
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.writing.solutions import Misconception, Wrong
from farmwidgets.lessons.writing.text import words_and_formulas

NAMES = ["Maya", "Sam", "Nina", "Tom", "Lina", "Noah", "Jade", "Karim"]  # none needs an elision in French
AT_RANDOM = ("A counter is taken from the bag at random.", "On tire une boule au hasard dans l’urne.")
COUNT_THEM = (
    "Count the outcomes that you want, and divide by the total number of outcomes.",
    "Compte les issues favorables, puis divise par le nombre total d’issues.",
)
ADD_UP_TO_1 = (
    "The probabilities on the branches that start from one point add up to 1.",
    "La somme des probabilités des branches qui partent d’un même nœud vaut 1.",
)
COMPLETE_TREE = ("Complete the tree diagram.", "Compléter l’arbre pondéré.")
MULTIPLY_ALONG = (
    "Multiply the probabilities along the branches.",
    "Multiplie les probabilités rencontrées le long du chemin.",
)
ADD_PATHS = (
    "Find each path that fits. Multiply along each path, and then add the results.",
    "Repère les chemins qui conviennent. Calcule la probabilité de chacun, puis additionne ces probabilités.",
)
A_PUPIL = ("One of the pupils is chosen at random.", "On choisit un de ces élèves au hasard.")
ONLY_THESE = (
    "Count only the group that you are told about. Its size is the denominator.",
    "Ne regarde que le groupe dont on te parle. Son effectif est le dénominateur.",
)
INTERPRET = (
    "Explain what your answer to the previous part means in this context.",
    "Interpréter le résultat précédent dans le contexte de l’exercice.",
)
NONE_IS_OPPOSITE = (
    "“At least one” is the opposite of “none”.",
    "« Au moins un » est l’événement contraire de « aucun ».",
)
WEIGH_VALUES = (
    "Multiply each value by its probability, and add.",
    "Multiplie chaque valeur par sa probabilité, puis additionne les produits.",
)
POSSIBILITIES = [
    ("It is impossible.", "C’est un événement impossible."),
    ("It is possible, but not certain.", "Il est possible, mais pas certain."),
    ("It is certain.", "C’est un événement certain."),
]


class Colour(NamedTuple):
    en: str
    fr: str  # masculine, for a section of a spinner
    fem: str  # feminine, for a ball

    @property
    def section(self) -> Pair:
        return self.en, self.fr

    @property
    def ball(self) -> Pair:
        return self.en, self.fem


COLOURS = RED, BLUE, GREEN, YELLOW = [
    Colour("red", "rouge", "rouge"),
    Colour("blue", "bleu", "bleue"),
    Colour("green", "vert", "verte"),
    Colour("yellow", "jaune", "jaune"),
]


def dec(value: Any) -> str:
    """Return a decimal as English writes it. `words` gives it a comma in French."""
    return decimal(quantity(value).value, 8, "en", trim=True).replace("−", "-")


def words(english: str, french: str = "") -> Pair:
    """Return a text that has decimals in it. A formula alone needs no French."""
    runs = words_and_formulas(french or english)
    commas = (
        re.sub(r"(\d+)\.(\d+)", r"\\text{\1,\2}" if index % 2 else r"\1,\2", run)
        for index, run in enumerate(runs)
    )
    return english, "$".join(commas)


def over(top: Any, bottom: Any) -> str:
    return rf"\frac{{{dec(top)}}}{{{dec(bottom)}}}"


def simplest(value: Any) -> str:
    exact = quantity(value).value
    return over(*exact.as_integer_ratio()) if exact.denominator > 1 else str(exact)


def ratio(top: Any, bottom: Any) -> str:
    """Return a fraction, followed by its simplest form if that differs."""
    return " = ".join(dict.fromkeys([over(top, bottom), simplest(quantity(top) / bottom)]))


def equals(value: Any, places: int) -> str:
    """Return = or ≈, and the rounded value."""
    exact = quantity(value).value
    return (
        f"= {dec(exact)}" if rounded(exact, places) == exact else rf"\approx {decimal(exact, places, 'en')}"
    )


def percent(rng: Random, least: int, most: int, step: int) -> Fraction:
    """Return a probability between two percentages, which is a multiple of `step` percent."""
    return Fraction(rng.choice([one for one in range(least, most + 1) if one % step == 0]), 100)


def step_of(level: int) -> int:
    """Return the step between the percentages of a level."""
    return {1: 10, 2: 5, 3: 1}[level]


def shares(rng: Random, total: int, count: int) -> list[int]:
    """Return `count` positive whole numbers that add up to `total`."""
    cuts = [0, *sorted(rng.sample(range(1, total), count - 1)), total]
    return [cuts[index + 1] - cuts[index] for index in range(count)]


def until(draw: Callable[[], Any], suits: Callable[[Any], bool]) -> Any:
    """Draw again until the numbers suit, so that a choice which was made before keeps its share of the questions."""
    while not suits(found := draw()):
        pass
    return found


def sign(value: Fraction | int) -> int:
    return (value > 0) - (value < 0)


def listing(items: Sequence[Any]) -> Pair:
    """Return "1, 2 and 3" in both languages."""
    *others, last = map(str, items)
    return (f"{', '.join(others)} and {last}", f"{', '.join(others)} et {last}") if others else (last, last)


def ask_share(
    problem: Problem,
    text: Pair,
    wanted: Any,
    total: Any,
    wrong: Wrong,
    *,
    first: Pair = COUNT_THEM,
    counting: Pair | str | None = None,
    **options: Any,
) -> Quantity:
    """Add a part whose answer is `wanted` outcomes out of `total`. `counting` says how they are counted."""
    counted = (
        f"That is {dec(wanted)} out of {dec(total)}, so the probability is ${ratio(wanted, total)}$.",
        f"Cela fait {dec(wanted)} sur {dec(total)}. La probabilité est donc ${ratio(wanted, total)}$.",
    )
    steps = [first, *([counting] if counting else []), counted]
    return problem.ask(text, quantity(wanted) / total, steps=steps, wrong=wrong, **options)


def ask_count(
    problem: Problem, text: Pair, answer: Any, steps: list[Any], wrong: Wrong, marks: int = 2
) -> Quantity:
    return problem.ask(text, answer, steps=steps, wrong=wrong, marks=marks, places=0, probability=False)


def ask_expected(
    problem: Problem, text: Pair, chance: Quantity, written: str, trials: int, wrong: Wrong
) -> None:
    """Add a part that asks how many times an event is expected. `written` is its probability in a formula."""
    steps = [
        (
            "Multiply the probability by the number of trials.",
            "Multiplie la probabilité par le nombre d’essais.",
        ),
        words(rf"${written} \times {trials} = {dec(chance * trials)}$"),
    ]
    ask_count(problem, text, chance * trials, steps, wrong)


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, number))


def about(value: Any, places: int) -> Pair:
    """Return a number for a sentence, with "about" before it if it has been rounded."""
    exact = quantity(value).value
    shown = dec(rounded(exact, places))
    return (shown, shown) if rounded(exact, places) == exact else (f"about {shown}", f"environ {shown}")


def signed(value: Any) -> str:
    """Return a number as a factor, in brackets if it is negative."""
    return f"({dec(value)})" if quantity(value).value < 0 else dec(value)


def hides_its_counts(rng: Random, wanted: int, total: int) -> bool:
    """Return whether a stated probability may be made of these counts. Doubling its two numbers must seldom find them."""
    return gcd(wanted, total) > 2 or (gcd(wanted, total) == 2 and rng.random() < 0.05)


def show_share(problem: Problem, event: Pair, wanted: int, total: int, counting: Pair, *others: str) -> None:
    """Add a part that states a probability in its simplest form. `others` are more calculations that show it."""
    result = simplest(Fraction(wanted, total))
    problem.show_that(
        (
            f"Show that the probability {event[0]} is ${result}$.",
            f"Montrer que la probabilité {event[1]} est égale à ${result}$.",
        ),
        [f"{wanted}/{total}", f"{wanted} * 1/{total}", f"1 - {total - wanted}/{total}", *others],
        steps=[COUNT_THEM, counting, f"${ratio(wanted, total)}$"],
    )


def choose_one(
    problem: Problem, rng: Random, text: Pair, right: Pair, wrong: dict[Misconception, Pair], *steps: Any
) -> None:
    """Add a multiple-choice part, in which each wrong option comes from a misconception."""
    last = f"The answer is {right[0]}.", f"La réponse est {right[1]}."
    problem.choose(
        text, right, among=[right, *wrong.values()], shuffle=rng, steps=[*steps, last], wrong=wrong
    )


def choose_possibility(problem: Problem, event: Pair, wanted: int, total: int) -> None:
    """Add a part that asks whether an event is impossible, possible or certain."""
    right = POSSIBILITIES[kind := (wanted > 0) + (wanted == total)]
    problem.choose(
        (
            f"What can you say about the event “{event[0]}”?",
            f"Que peut-on dire de l’événement « {event[1]} » ?",
        ),
        right,
        among=POSSIBILITIES,
        steps=[
            (
                "An event is impossible if no outcome fits it. It is certain if every outcome fits it.",
                "Un événement est impossible si aucune issue ne le réalise. Il est certain si toutes le réalisent.",
            ),
            (
                f"Here the count is {wanted} out of {total}. {right[0]}",
                f"Ici, on en compte {wanted} sur {total}. {right[1]}",
            ),
        ],
        wrong={} if kind == 1 else {ideas.OPPOSITE: POSSIBILITIES[2 - kind]},
    )


def limit_near(rng: Random, chance: Fraction) -> Fraction:
    """Return a multiple of 5% that is just above or just below a probability, and clear of its rounding."""
    limits = [
        Fraction(step, 20) for step in range(1, 20) if abs(Fraction(step, 20) - chance) > Fraction(1, 100)
    ]
    return rng.choice(sorted(limits, key=lambda limit: abs(limit - chance))[:2])


def judge_claim(problem: Problem, rng: Random, event: Pair, chance: Quantity) -> None:
    """Add a part in which someone compares a probability with a percentage, rightly or wrongly."""
    name, limit, is_more = rng.choice(NAMES), limit_near(rng, chance.value), rng.random() < 0.5
    english, french = ("more", "supérieure") if is_more else ("less", "inférieure")
    true, false = (
        ("The claim is true", "L’affirmation est vraie"),
        ("The claim is false", "L’affirmation est fausse"),
    )
    is_above = chance.value > limit
    conclusion, value = true if is_above == is_more else false, about(chance, 3)
    problem.decide(
        (
            f"{name} claims that the probability {event[0]} is {english} than {limit * 100}%. Is the claim"
            f" true? Give a reason for your answer.",
            f"{name} affirme que la probabilité {event[1]} est {french} à {limit * 100} %. Cette affirmation"
            f" est-elle vraie ? Justifier.",
        ),
        chance - limit if is_more else limit - chance,
        above=true,
        below=false,
        equal=false,
        reason=words(
            f"The probability is {value[0]}, which is {'more' if is_above else 'less'} than {dec(limit)}."
            f" {conclusion[0]}.",
            f"La probabilité vaut {value[1]}. Elle est {'supérieure' if is_above else 'inférieure'} à"
            f" {dec(limit)}. {conclusion[1]}.",
        ),
        hint=(
            "Write the probability and the percentage as decimals, and compare them.",
            "Écris la probabilité et le pourcentage sous forme décimale, puis compare-les.",
        ),
    )


def compare_events(problem: Problem, a: Quantity, b: Quantity, total: int) -> None:
    """Add a part that asks which of the events A and B is more likely. Both probabilities are out of `total`."""
    outcome = sign((a - b).value)
    compared = f"${over(a * total, total)} {'=><'[outcome]} {over(b * total, total)}$"
    so = {
        1: ("So A is more likely.", "A est donc le plus probable."),
        -1: ("So B is more likely.", "B est donc le plus probable."),
        0: ("So they are equally likely.", "Ils ont donc la même probabilité."),
    }[outcome]
    problem.decide(
        (
            "Which of the events A and B is more likely? Give a reason for your answer.",
            "Lequel des événements A et B est le plus probable ? Justifier.",
        ),
        a - b,
        above="A",
        below="B",
        equal=("They are equally likely", "Ils ont la même probabilité"),
        reason=(
            f"Compare the probability of A with that of B: {compared}. {so[0]}",
            f"On compare la probabilité de A à celle de B : {compared}. {so[1]}",
        ),
        hint=(
            "Compare the probabilities of the two events.",
            "Compare les probabilités des deux événements.",
        ),
    )
