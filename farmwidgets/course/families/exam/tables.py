"""Exam questions on tables of probabilities, of frequencies and of experimental results."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    AT_RANDOM,
    COLOURS,
    NAMES,
    ask_count,
    ask_expected,
    ask_share,
    dec,
    equals,
    listing,
    over,
    percent,
    ratio,
    shares,
    step_of,
    words,
)
from farmwidgets.lessons.pictures.diagrams import Table, blank, unknown
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_PROBABILITY = ("Probability", "Probabilité")
_COLOUR = ("Colour", "Couleur")
_SURVEYS = [
    (
        ("pets", "animaux"),
        ("Number of pets", "Nombre d’animaux"),
        ("has", "ait"),
        ("how many pets they have", "combien ils ont d’animaux"),
    ),
    (
        ("siblings", "frères et sœurs"),
        ("Siblings", "Frères et sœurs"),
        ("has", "ait"),
        ("how many siblings (brothers or sisters) they have", "combien ils ont de frères et sœurs"),
    ),
    (
        ("books last month", "livres le mois dernier"),
        ("Books read", "Livres lus"),
        ("read", "ait lu"),
        ("how many books they read last month", "combien de livres ils ont lus le mois dernier"),
    ),
]


@family(
    "exam-frequencies",
    (
        "Find probabilities from a frequency table",
        "Calculer des probabilités à partir d’un tableau d’effectifs",
    ),
)
def frequencies(rng: Random, level: int) -> Problem:
    things, heading, verb, asked = rng.choice(_SURVEYS)
    counts = [rng.randint(2, 3 + 4 * level) + 2 * level * (value in (1, 2)) for value in range(5)]
    value, limit = rng.randint(2, 4), rng.randint(2, 3)
    problem = Problem(
        (
            f"Some pupils were asked {asked[0]}. The table shows their answers. One of these pupils is chosen"
            f" at random.",
            f"On a demandé à des élèves {asked[1]}. Le tableau donne leurs réponses. On choisit un de ces"
            f" élèves au hasard.",
        ),
        diagram=Table(range(5), {("Number of pupils", "Effectif"): counts}, corner=heading),
    )
    total = ask_count(
        problem,
        ("How many pupils took part in the survey?", "Combien d’élèves ont répondu à l’enquête ?"),
        sum(counts),
        [
            ("Add the numbers of pupils.", "Additionne les effectifs."),
            f"${' + '.join(map(str, counts))} = {sum(counts)}$",
        ],
        {ideas.HEADINGS: 10},
        marks=1,
    )
    ask_share(
        problem,
        (
            f"Find the probability that the pupil {verb[0]} exactly {value} {things[0]}.",
            f"Calculer la probabilité que l’élève {verb[1]} exactement {value} {things[1]}.",
        ),
        counts[value],
        total,
        {ideas.EQUAL: Fraction(1, 5)},
    )
    (english, french), fitting, mistaken = {
        1: (("fewer than", "moins de"), counts[:limit], counts[: limit + 1]),
        2: (("at least", "au moins"), counts[limit:], counts[limit + 1 :]),
        3: (("at most", "au plus"), counts[: limit + 1], counts[:limit]),
    }[level]
    added = f"${' + '.join(map(str, fitting))} = {sum(fitting)}$"
    ask_share(
        problem,
        (
            f"Find the probability that the pupil {verb[0]} {english} {limit} {things[0]}.",
            f"Calculer la probabilité que l’élève {verb[1]} {french} {limit} {things[1]}.",
        ),
        sum(fitting),
        total,
        {ideas.BOUNDARY: sum(mistaken) / total},
        counting=(
            f"Add the columns that fit: {added}.",
            f"On additionne les effectifs qui conviennent : {added}.",
        ),
        marks=2,
    )
    return problem


@family(
    "exam-probability-table",
    ("Complete and use a table of probabilities", "Compléter et utiliser un tableau de probabilités"),
)
def probability_table(rng: Random, level: int) -> Problem:
    units = 100 // step_of(level)
    chances = [Fraction(share, units) for share in shares(rng, units, 4)]
    gap, other, third = rng.sample(range(4), 3)
    known = [chance for index, chance in enumerate(chances) if index != gap]
    cells = [blank(float(one)) if index == gap else float(one) for index, one in enumerate(chances)]
    problem = Problem(
        (
            "A biased spinner can land on red, blue, green or yellow. The table gives the probabilities of three of"
            " the colours.",
            "Une roue truquée peut s’arrêter sur le rouge, le bleu, le vert ou le jaune. Le tableau donne les"
            " probabilités de trois de ces couleurs.",
        )
    )
    filled = problem.fill(
        ("Complete the table.", "Compléter le tableau."),
        Table([colour.section for colour in COLOURS], {_PROBABILITY: cells}, corner=_COLOUR),
        steps=[
            ("The four probabilities add up to 1.", "La somme des quatre probabilités vaut 1."),
            words(f"$1 - ({' + '.join(map(dec, known))}) = {dec(chances[gap])}$"),
        ],
        wrong={ideas.OPPOSITE: {gap: sum(known)}},
    )
    either = filled[gap] + chances[other]
    problem.ask(
        (
            f"Work out the probability that the spinner lands on {COLOURS[gap].en} or {COLOURS[other].en}.",
            f"Calculer la probabilité que la roue s’arrête sur le {COLOURS[gap].fr} ou sur le {COLOURS[other].fr}.",
        ),
        either,
        steps=[
            ("Add the probabilities of the two colours.", "Additionne les probabilités des deux couleurs."),
            words(f"${dec(chances[gap])} + {dec(chances[other])} = {dec(either)}$"),
        ],
        wrong={ideas.OR_AS_AND: chances[gap] * chances[other]},
    )
    spins = units * rng.choice([2, 3, 4, 6, 8] if level == 3 else [4, 6, 8, 12, 15, 20])
    ask_expected(
        problem,
        (
            f"The spinner is spun {spins} times. Work out an estimate for the number of times that it lands on"
            f" {COLOURS[third].en}.",
            f"On fait tourner la roue {spins} fois. Environ combien de fois peut-on s’attendre à obtenir le"
            f" {COLOURS[third].fr} ?",
        ),
        filled[third],
        dec(chances[third]),
        spins,
        {ideas.EQUAL: Fraction(spins, 4)},
    )
    name, claim = rng.choice(NAMES), dec(1 + percent(rng, 10, 60, 10))
    problem.write(
        words(
            f"{name} has another spinner, and says that the probability that it lands on red is {claim}. Explain why"
            f" {name} must be wrong.",
            f"{name} a une autre roue et affirme que la probabilité d’y obtenir le rouge est {claim}. Expliquer"
            " pourquoi c’est impossible.",
        ),
        model=words(
            f"A probability is always between 0 and 1, and {claim} is greater than 1.",
            f"Une probabilité est toujours comprise entre 0 et 1, or {claim} est supérieur à 1.",
        ),
    )
    return problem


@family(
    "exam-table-unknown",
    ("Find an unknown in a table of probabilities", "Trouver une inconnue dans un tableau de probabilités"),
)
def table_unknown(rng: Random, level: int) -> Problem | None:
    x, red = percent(rng, 5, 35, 5 if level < 3 else 2), percent(rng, 10, 40, 5)
    times = 1 if level == 1 else rng.randint(2, 4)
    extra = percent(rng, 10, 20, 10) if level == 3 else Fraction(0)
    yellow = times * x + extra
    blue, total = 1 - red - x - yellow, rng.choice([20, 40, 60, 80, 120] if level < 3 else [100, 200, 300])
    if blue <= 0:
        return None
    term = f"{times if times > 1 else ''}x"
    problem = Problem(
        (
            f"A bag contains only red, blue, green and yellow counters. {AT_RANDOM[0]} The table shows the"
            " probability of each colour.",
            f"Une urne ne contient que des boules rouges, bleues, vertes et jaunes. {AT_RANDOM[1]} Le tableau donne"
            " la probabilité de chaque couleur.",
        ),
        diagram=Table(
            [colour.ball for colour in COLOURS],
            {
                _PROBABILITY: [
                    float(red),
                    float(blue),
                    unknown(x, "x"),
                    unknown(yellow, words(f"{term} + {dec(extra)}" if extra else term)),
                ]
            },
            corner=_COLOUR,
        ),
    )
    left, written = 1 - red - blue - extra, f"{term} + {dec(extra)}" if extra else term
    found = problem.ask(
        ("Work out the value of $x$.", "Déterminer la valeur de $x$."),
        x,
        steps=[
            ("The four probabilities add up to 1.", "La somme des quatre probabilités vaut 1."),
            words(f"${dec(red)} + {dec(blue)} + x + {written} = 1$"),
            words(
                f"So ${times + 1}x = {dec(left)}$, and $x = {dec(x)}$.",
                f"Donc ${times + 1}x = {dec(left)}$, puis $x = {dec(x)}$.",
            ),
        ],
        wrong={ideas.SHARED_EQUALLY: left / times},
        marks=2,
    )
    in_all = ask_count(
        problem,
        (
            f"There are {red * total} red counters in the bag. Work out the total number of counters.",
            f"L’urne contient {red * total} boules rouges. Calculer le nombre total de boules.",
        ),
        total,
        [
            (
                "Divide the number of red counters by the probability of red.",
                "Divise le nombre de boules rouges par la probabilité de tirer une boule rouge.",
            ),
            words(rf"${red * total} \div {dec(red)} = {total}$"),
        ],
        {ideas.EQUAL: 4 * red * total},
    )
    ask_count(
        problem,
        ("Work out the number of green counters.", "En déduire le nombre de boules vertes."),
        found * in_all,
        [
            (
                "Multiply the probability of green by the total number of counters.",
                "Multiplie la probabilité de tirer une boule verte par le nombre total de boules.",
            ),
            words(rf"${dec(x)} \times {total} = {x * total}$"),
        ],
        {ideas.OPPOSITE: (1 - x) * total},
        marks=1,
    )
    return problem


def _successes(rng: Random, trials: int, chance: Fraction) -> int:
    """Return a plausible result of an experiment, with at least one success and one failure."""
    spread = float(trials * chance * (1 - chance)) ** 0.5
    return min(max(round(float(trials * chance) + spread * rng.uniform(-1.6, 1.6)), 1), trials - 1)


@family(
    "exam-biased",
    ("Estimate a probability from experiments", "Estimer une probabilité à partir d’expériences"),
)
def biased(rng: Random, level: int) -> Problem:
    sizes = rng.choice(
        {
            1: [(10, 30, 60), (10, 40, 50)],
            2: [(20, 60, 120), (10, 40, 150)],
            3: [(25, 75, 400), (20, 80, 300)],
        }[level]
    )
    chance, names, rolls = percent(rng, 25, 45, 1), rng.sample(NAMES, 3), rng.sample(sizes, 3)
    sixes = [_successes(rng, size, chance) for size in rolls]
    best, worst, total = rolls.index(max(rolls)), rolls.index(min(rolls)), sum(rolls)
    problem = Problem(
        (
            "Three friends roll the same biased die. The table shows their results.",
            "Trois amis lancent le même dé truqué. Le tableau donne leurs résultats.",
        ),
        diagram=Table(
            names,
            {("Number of rolls", "Nombre de lancers"): rolls, ("Number of sixes", "Nombre de 6"): sixes},
        ),
    )
    problem.ask(
        (
            f"Work out the relative frequency of a six in {names[0]}’s results.",
            f"Calculer la fréquence du 6 dans les lancers de {names[0]}.",
        ),
        Fraction(sixes[0], rolls[0]),
        steps=[
            (
                "Divide the number of sixes by the number of rolls.",
                "Divise le nombre de 6 par le nombre de lancers.",
            ),
            f"${ratio(sixes[0], rolls[0])}$",
        ],
        wrong={ideas.THEORY: Fraction(1, 6)},
    )
    problem.choose(
        (
            "Whose results give the most reliable estimate of the probability of a six?",
            "Qui obtient l’estimation la plus fiable de la probabilité de faire 6 ?",
        ),
        names[best],
        among=names,
        steps=[
            ("Look at the number of rolls.", "Regarde le nombre de lancers."),
            (
                f"{names[best]} rolled the die the most times.",
                f"C’est {names[best]} qui a lancé le dé le plus de fois.",
            ),
        ],
        wrong={ideas.SMALL_SAMPLE: names[worst]},
    )
    problem.write(
        ("Give a reason for your choice.", "Justifier ce choix."),
        model=(
            f"{names[best]} made the most rolls, and an estimate is more reliable when it comes from more trials.",
            f"{names[best]} a fait le plus de lancers. Or une fréquence est d’autant plus fiable que les"
            f" essais sont nombreux.",
        ),
    )
    pooled = f"{over(sum(sixes), total)} {equals(Fraction(sum(sixes), total), 4)}"
    estimate = problem.ask(
        (
            "Use all the results to work out a better estimate of the probability of a six.",
            "Utiliser tous les résultats pour obtenir une meilleure estimation de la probabilité de faire 6.",
        ),
        Fraction(sum(sixes), total),
        steps=[
            (
                "Divide the total number of sixes by the total number of rolls.",
                "Divise le nombre total de 6 par le nombre total de lancers.",
            ),
            words(rf"$\frac{{{' + '.join(map(str, sixes))}}}{{{' + '.join(map(str, rolls))}}} = {pooled}$"),
        ],
        wrong={ideas.PLAIN_MEAN: sum(map(Fraction, sixes, rolls)) / 3},
        marks=2,
    )
    again = total * rng.randint(2, 6)
    ask_expected(
        problem,
        (
            f"The die is rolled another {again} times. Use your better estimate to work out the expected"
            f" number of sixes.",
            f"On lance encore ce dé {again} fois. D’après cette dernière estimation, combien de 6 peut-on"
            f" s’attendre à obtenir ?",
        ),
        estimate,
        over(sum(sixes), total),
        again,
        {ideas.THEORY: Fraction(again, 6)},
    )
    return problem


@family(
    "exam-long-run",
    (
        "Estimate a probability from many trials",
        "Estimer une probabilité à partir d’un grand nombre d’essais",
    ),
)
def long_run(rng: Random, level: int) -> Problem | None:
    total = rng.choice({1: [5, 10], 2: [10, 20], 3: [20, 25]}[level])
    count, colour, draws = rng.randrange(2, total - 1), rng.choice(COLOURS), [20, 100, 1000, 5000]
    chance = Fraction(count, total)
    seen = [_successes(rng, size, chance) for size in draws]
    first, last = Fraction(seen[0], draws[0]), Fraction(seen[-1], draws[-1])
    if round(first * total) == count:
        return None
    problem = Problem(
        (
            f"A bag contains {total} coloured counters. You cannot see inside it. A counter is taken at"
            f" random and put back, many"
            f" times. The table shows how many {colour.en} counters had been taken after {listing(draws)[0]} draws.",
            f"Une urne opaque contient {total} boules. On tire une boule au hasard, puis on la remet, un grand nombre"
            f" de fois. Le tableau indique combien de boules {colour.fem}s on avait obtenues au bout de"
            f" {listing(draws)[1]} tirages.",
        ),
        diagram=Table(
            draws,
            {(f"Number of {colour.en}s", f"Boules {colour.fem}s"): seen},
            corner=("Number of draws", "Nombre de tirages"),
        ),
    )
    problem.ask(
        (
            f"Work out the relative frequency of {colour.en} after {draws[0]} draws.",
            f"Calculer la fréquence des boules {colour.fem}s après {draws[0]} tirages.",
        ),
        first,
        steps=[
            (
                f"Divide the number of times that the counter was {colour.en} by the number of draws.",
                f"Divise le nombre de boules {colour.fem}s obtenues par le nombre de tirages.",
            ),
            words(f"${over(seen[0], draws[0])} = {dec(first)}$"),
        ],
        wrong={ideas.OPPOSITE: 1 - first},
    )
    estimate = problem.ask(
        (
            f"Use the table to work out the best estimate of the probability of taking a {colour.en} counter.",
            f"À l’aide du tableau, calculer la meilleure estimation de la probabilité de tirer une boule"
            f" {colour.fem}.",
        ),
        last,
        steps=[
            (
                "The relative frequency is most reliable after the largest number of draws.",
                "La fréquence la plus fiable est celle qui correspond au plus grand nombre de tirages.",
            ),
            words(
                f"After {draws[-1]} draws, it is ${over(seen[-1], draws[-1])} {equals(last, 2)}$.",
                f"Après {draws[-1]} tirages, elle vaut ${over(seen[-1], draws[-1])} {equals(last, 2)}$.",
            ),
        ],
        wrong={ideas.SMALL_SAMPLE: first},
    )
    ask_count(
        problem,
        (
            f"Estimate the number of {colour.en} counters in the bag.",
            f"Estimer le nombre de boules {colour.fem}s contenues dans l’urne.",
        ),
        (estimate * total).rounded(),
        [
            (
                "Multiply your estimate by the number of counters, and round to a whole number.",
                "Multiplie ton estimation par le nombre de boules, puis arrondis à l’unité.",
            ),
            words(rf"${dec(last)} \times {total} {equals(last * total, 0)}$"),
        ],
        {ideas.SMALL_SAMPLE: round(first * total)},
    )
    return problem
