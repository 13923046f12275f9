"""Lesson 8: tests, false alarms, and Bayes’ rule."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families.binomial import between, exactly
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_SIXTH = Fraction(1, 6)
_CLAIMS = [
    (
        "Sam claims that he can read minds. To test him, you think of one of {{options}} cards, and he"
        " says which card it is. You do this {{n}} times.",
        "Sam prétend lire dans les pensées. Pour le tester, tu penses à une carte parmi {{options}}, et"
        " il doit dire laquelle. Vous faites {{n}} essais.",
    ),
    (
        "Lina claims that she can recognise her favourite water by its taste. To test her, you give her"
        " {{options}} glasses, and she must say which one holds that water. You do this {{n}} times.",
        "Lina prétend reconnaître son eau préférée au goût. Pour la tester, tu lui présentes"
        " {{options}} verres, et elle doit dire lequel contient cette eau. Vous faites {{n}} essais.",
    ),
    (
        "A truffle is hidden in one of {{options}} boxes, and a dog must choose the right box. This"
        " test is done {{n}} times.",
        "Un chien est placé devant {{options}} boîtes, et doit trouver la seule qui contient une"
        " truffe. On fait {{n}} essais.",
    ),
]


def _from_a_simulation(rng: Random) -> Problem | None:
    n, runs = rng.choice([24, 30, 36, 48, 60]), rng.choice([200, 500, 1000])
    k = n // 6 + rng.randint(2, 5)
    same, more = round(runs * exactly(k, n, _SIXTH)), round(runs * between(k + 1, n, n, _SIXTH))
    if min(same, more) < 2:
        return None
    return Problem(
        (
            "You roll your die {{n}} times, and get {{k}} sixes. A computer simulates {{n}} rolls of a fair"
            " die, and repeats this simulation {{runs}} times. It gets exactly {{k}} sixes in {{same}} of"
            " the simulations, and more than {{k}} sixes in {{more}} of them. Use the simulations to"
            " estimate the p-value, which is the probability that a fair die gives at least {{k}} sixes in"
            " {{n}} rolls.",
            "Tu lances ton dé {{n}} fois, et tu obtiens {{k}} « six ». Un ordinateur simule {{runs}} séries"
            " de {{n}} lancers d’un dé équilibré. Il obtient exactement {{k}} « six » dans {{same}} séries,"
            " et plus de {{k}} « six » dans {{more}} séries. À l’aide de ces simulations, estime la"
            " probabilité qu’un dé équilibré donne au moins {{k}} « six » en {{n}} lancers.",
        ),
        Fraction(same + more, runs),
        steps=[
            (
                "Count the simulations with {{k}} sixes or more, and divide by the number of simulations.",
                "Compte les séries où le 6 est sorti au moins {{k}} fois, puis divise par le nombre total de"
                " séries.",
            ),
            r"$\frac{{{same}} + {{more}}}{{{runs}}} {{result}}$",
        ],
        wrong={
            misconceptions.EXACTLY: Fraction(same, runs),
            misconceptions.BOUNDARY: Fraction(more, runs),
            misconceptions.THEORY: Fraction(k, n),
        },
        places=3,
        n=n,
        k=k,
        runs=runs,
        same=same,
        more=more,
    )


@family(
    "p-value",
    (
        "Find the probability of doing as well by luck",
        "Calculer la probabilité de faire aussi bien par hasard",
    ),
)
def p_value(rng: Random, level: int) -> Problem | None:
    if level == 1:
        return _from_a_simulation(rng)
    options, n = rng.randint(2, 5), rng.randint(*[(2, 6), (4, 9)][level - 2])
    p, k = Fraction(1, options), n if level == 2 else n - 1
    if (answer := between(k, n, n, p)) < Fraction(1, 1000):
        return None
    all_right = r"$\left({{p}}\right)^{{{n}}}"
    one_wrong = r"{{n}} \times \left({{p}}\right)^{{{k}}} \times {{q}}"
    steps: list[Pair | str] = [
        (
            "A guess is right with probability ${{p}}$.",
            "En répondant au hasard, on réussit un essai avec une probabilité de ${{p}}$.",
        )
    ]
    if level == 2:
        result = ("All {{n}} tries are successful.", "Les {{n}} essais sont tous réussis.")
        steps.append(all_right + " {{result}}$")
        wrong = {misconceptions.ONE_TRY: p, misconceptions.EQUAL: Fraction(1, n + 1)}
    else:
        result = ("{{k}} of the {{n}} tries are successful.", "Sur ces {{n}} essais, {{k}} sont réussis.")
        steps.append(
            (
                "Doing at least as well means getting {{n}} or {{k}} right answers, so add these two"
                " probabilities.",
                "Faire au moins aussi bien, c’est réussir {{n}} ou {{k}} essais. On additionne donc ces deux"
                " probabilités.",
            )
        )
        steps.append(f"{all_right} + {one_wrong}" + " {{result}}$")
        wrong = {misconceptions.EXACTLY: exactly(k, n, p), misconceptions.THEORY: Fraction(k, n)}
    asked = (
        "What is the probability of doing at least as well by guessing at random?",
        "Quelle est la probabilité de faire au moins aussi bien en répondant au hasard ?",
    )
    return Problem(
        joined(rng.choice(_CLAIMS), result, asked),
        answer,
        steps=steps,
        wrong=wrong,
        places=4,
        n=n,
        k=k,
        options=options,
        p=p,
        q=1 - p,
    )


@family("false-alarms", ("Count the false alarms of a test", "Compter les fausses alertes d’un test"))
def false_alarms(rng: Random, level: int) -> Problem:
    alarm, power = Fraction(rng.choice([1, 2, 3, 4, 5, 10]), 100), Fraction(rng.randint(6, 9), 10)
    n = rng.randint(5, 25) if level == 2 else 100 * rng.randint(2, 10)
    crooked = 10 * rng.randint(2, 8) * (level == 3)
    test = (
        "A test checks whether a die is biased. For {{alarm, %}} of fair dice, the test wrongly says"
        " that the die is biased. This is called a false alarm.",
        "Un test sert à repérer les dés truqués. Pour {{alarm, %}} des dés équilibrés, il annonce à"
        " tort que le dé est truqué : c’est une fausse alerte.",
    )
    steps: list[Pair | str]
    if level == 1:
        asked = (
            "The test is used on {{n}} fair dice. How many false alarms do you expect?",
            "On applique ce test à {{n}} dés équilibrés. À combien de fausses alertes peut-on s’attendre ?",
        )
        steps = [
            (
                "Multiply the number of dice by the probability of a false alarm, which is {{alarm, .}}.",
                "On multiplie le nombre de dés par la probabilité d’une fausse alerte, qui est {{alarm, .}}.",
            ),
            r"${{n}} \times {{alarm, .}} {{result}}$",
        ]
        answer, wrong = (
            n * alarm,
            {misconceptions.SURE: Fraction(0), misconceptions.OPPOSITE: n * (1 - alarm)},
        )
    elif level == 2:
        asked = (
            "In a group of {{n}} pupils, each pupil uses the test on their own fair die. What is the"
            " probability that there is at least one false alarm?",
            "Dans un groupe de {{n}} élèves, chacun applique ce test à son propre dé équilibré. Quelle est"
            " la probabilité qu’il y ait au moins une fausse alerte ?",
        )
        steps = [
            (
                "Each test gives no false alarm with probability {{quiet, .}}. So the probability of no false"
                " alarms at all is ${{quiet, .}}^{{{n}}}$.",
                "Chaque test évite la fausse alerte avec une probabilité de {{quiet, .}}. La probabilité de"
                " n’avoir aucune fausse alerte est donc ${{quiet, .}}^{{{n}}}$.",
            ),
            "$1 - {{quiet, .}}^{{{n}}} {{result}}$",
        ]
        answer, wrong = (
            1 - (1 - alarm) ** n,
            {misconceptions.ADDING: n * alarm, misconceptions.ONE_TRY: alarm},
        )
    else:
        asked = (
            "The test correctly finds {{power, %}} of biased dice. It is used on {{n}} fair dice and"
            " {{crooked}} biased dice. How many wrong results do you expect in total?",
            "Ce test repère {{power, %}} des dés truqués. On l’applique à {{n}} dés équilibrés et à"
            " {{crooked}} dés truqués. Pour combien de dés, en tout, peut-on s’attendre à ce que le test se"
            " trompe ?",
        )
        steps = [
            (
                "The test is wrong when it says that a fair die is biased, and also when it misses a biased"
                " die.",
                "Le test se trompe quand il déclare truqué un dé équilibré, et aussi quand il ne repère pas un"
                " dé truqué.",
            ),
            r"${{n}} \times {{alarm, .}} + {{crooked}} \times (1 - {{power, .}}) {{result}}$",
        ]
        answer = n * alarm + crooked * (1 - power)
        wrong = {misconceptions.ONE_WAY: n * alarm, misconceptions.OPPOSITE: n + crooked - answer}
    return Problem(
        joined(test, asked),
        answer,
        steps=steps,
        wrong=wrong,
        places=2 if level == 2 else 0,
        probability=level == 2,
        n=n,
        alarm=alarm,
        quiet=1 - alarm,
        power=power,
        crooked=crooked,
    )


@family(
    "crooked-odds",
    (
        "Use Bayes’ rule to find the probability of a cause",
        "Calculer la probabilité d’une cause avec la formule de Bayes",
    ),
)
def crooked_odds(rng: Random, level: int) -> Problem:
    dice, sixes = rng.randint(4, 20), rng.randint(2, 3) if level == 3 else 1
    bias = Fraction(rng.choice([2, 3, 4, 5]), 6)
    prior, if_crooked, if_fair = Fraction(1, dice), bias**sixes, _SIXTH**sixes
    answer = prior * if_crooked / (prior * if_crooked + (1 - prior) * if_fair)
    box = (
        "A box holds {{dice}} dice. One die is biased, and lands on 6 with probability ${{bias}}$. The"
        " other dice are fair.",
        "Une boîte contient {{dice}} dés. Un seul est truqué : il tombe sur 6 avec une probabilité de"
        " ${{bias}}$. Les autres dés sont équilibrés.",
    )
    seen = {
        1: (
            "So in 6 rolls of every die, you would expect {{own}} sixes from the biased die, and {{others}}"
            " sixes from all the fair dice together. You pick a die at random and roll it once. It lands on"
            " 6.",
            "En lançant chaque dé 6 fois, on obtiendrait donc en moyenne {{own}} « six » avec le dé truqué,"
            " et {{others}} « six » au total avec les autres dés. Tu prends un dé au hasard et tu le lances"
            " une fois. Il tombe sur 6.",
        ),
        2: (
            "You pick a die at random and roll it once. It lands on 6.",
            "Tu prends un dé au hasard et tu le lances une fois. Il tombe sur 6.",
        ),
        3: (
            "You pick a die at random and roll it {{sixes}} times. It lands on 6 every time.",
            "Tu prends un dé au hasard et tu le lances {{sixes}} fois. Il tombe sur 6 à chaque fois.",
        ),
    }[level]
    counted: list[Pair | str] = [
        (
            "On average there are ${{own}} + {{others}}$ sixes in all, and {{own}} of them come from the"
            " biased die.",
            "En moyenne, le 6 sort ${{own}} + {{others}}$ fois en tout, dont {{own}} fois avec le dé truqué.",
        ),
        r"$\frac{{{own}}}{{{own}} + {{others}}} {{result}}$",
    ]
    crooked, fair = r"${{prior}} \times {{if_crooked}} = {{a}}$", r"${{usual}} \times {{if_fair}} = {{b}}$"
    weighed: list[Pair | str] = [
        (
            f"The probability of picking the biased die and getting this result is {crooked}.",
            f"La probabilité de prendre le dé truqué et d’obtenir ce résultat est {crooked}.",
        ),
        (
            f"The probability of picking a fair die and getting this result is {fair}.",
            f"La probabilité de prendre un dé équilibré et d’obtenir ce résultat est {fair}.",
        ),
        r"${{a}} \div \left({{a}} + {{b}}\right) {{result}}$",
    ]
    return Problem(
        joined(
            box,
            seen,
            (
                "What is the probability that you picked the biased die?",
                "Quelle est la probabilité que tu aies pris le dé truqué ?",
            ),
        ),
        answer,
        steps=counted if level == 1 else weighed,
        hint=(
            "This result can come from the biased die or from a fair die. Work out how likely each case is.",
            "Ce résultat peut venir du dé truqué ou d’un dé équilibré. Calcule la probabilité de chaque cas.",
        ),
        wrong={
            misconceptions.REVERSED: if_crooked,
            misconceptions.NO_NEWS: prior,
            misconceptions.BASE_RATE: if_crooked / (if_crooked + if_fair),
        },
        dice=dice,
        bias=bias,
        sixes=sixes,
        own=6 * bias,
        others=dice - 1,
        prior=prior,
        usual=1 - prior,
        if_crooked=if_crooked,
        if_fair=if_fair,
        a=prior * if_crooked,
        b=(1 - prior) * if_fair,
    )
