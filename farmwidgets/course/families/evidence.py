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
        "Sam claims to read minds. He must find a hidden card among {{options}}, and tries {{n}} times.",
        "Sam prétend lire dans les pensées. Il doit trouver une carte cachée parmi {{options}}, et essaie {{n}} fois.",
    ),
    (
        "Lina claims to know her water by taste. She must find it among {{options}} glasses, and tries {{n}} times.",
        "Lina prétend reconnaître son eau au goût. Elle doit la trouver parmi {{options}} verres, et essaie {{n}} fois.",
    ),
    (
        "A dog must find the one box with a truffle among {{options}}. It has {{n}} tries.",
        "Un chien doit trouver, parmi {{options}} boîtes, celle qui contient une truffe. Il a {{n}} essais.",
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
            "Your die gives {{k}} sixes in {{n}} rolls. Of {{runs}} simulated fair dice, {{same}} gave exactly {{k}} sixes,"
            " and {{more}} gave more. Estimate the p-value: the probability that a fair die gives at least"
            " as many as yours.",
            "Ton dé donne {{k}} fois le 6 en {{n}} lancers. Sur {{runs}} dés équilibrés simulés, {{same}} en ont donné"
            " exactement {{k}}, et {{more}} davantage. Estime la probabilité qu’un dé équilibré en donne au moins"
            " autant que le tien.",
        ),
        Fraction(same + more, runs),
        steps=[
            (
                "Count the fair dice with {{k}} sixes or more.",
                "Compte les dés équilibrés qui ont donné au moins {{k}} fois le 6.",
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


@family("p-value", ("Ask how often chance does as well", "Mesurer ce que le hasard seul peut faire"))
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
            "Au hasard, on réussit avec une probabilité de ${{p}}$.",
        )
    ]
    if level == 2:
        result = "Every try is right.", "Tous les essais sont réussis."
        steps.append(all_right + " {{result}}$")
        wrong = {misconceptions.ONE_TRY: p, misconceptions.EQUAL: Fraction(1, n + 1)}
    else:
        result = "{{k}} tries are right.", "{{k}} essais sont réussis."
        steps.append(
            (
                "Doing at least as well means {{n}} right, or {{k}}.",
                "Faire au moins aussi bien, c’est en réussir {{n}} ou {{k}}.",
            )
        )
        steps.append(f"{all_right} + {one_wrong}" + " {{result}}$")
        wrong = {misconceptions.EXACTLY: exactly(k, n, p), misconceptions.THEORY: Fraction(k, n)}
    asked = (
        "What is the probability of doing at least as well by guessing?",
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
        "A test wrongly accuses {{alarm, %}} of fair dice.",
        "Un test accuse à tort {{alarm, %}} des dés équilibrés.",
    )
    steps: list[Pair | str]
    if level == 1:
        asked = (
            "It is used on {{n}} fair dice. How many false alarms do you expect?",
            "On l’applique à {{n}} dés équilibrés. À combien de fausses alertes peut-on s’attendre ?",
        )
        steps = [
            ("Each die has the same small risk.", "Chaque dé court le même petit risque."),
            r"${{n}} \times {{alarm, .}} {{result}}$",
        ]
        answer, wrong = (
            n * alarm,
            {misconceptions.SURE: Fraction(0), misconceptions.OPPOSITE: n * (1 - alarm)},
        )
    elif level == 2:
        asked = (
            "{{n}} pupils each use it on a fair die. What is the probability of at least one false alarm?",
            "{{n}} élèves l’appliquent chacun à un dé équilibré. Quelle est la probabilité d’au moins une fausse alerte ?",
        )
        steps = [
            (
                "There is no alarm with probability ${{quiet, .}}^{{{n}}}$.",
                "Il n’y a aucune alerte avec une probabilité de ${{quiet, .}}^{{{n}}}$.",
            ),
            "$1 - {{quiet, .}}^{{{n}}} {{result}}$",
        ]
        answer, wrong = (
            1 - (1 - alarm) ** n,
            {misconceptions.ADDING: n * alarm, misconceptions.ONE_TRY: alarm},
        )
    else:
        asked = (
            "It catches {{power, %}} of crooked dice. It is used on {{n}} fair dice and {{crooked}} crooked ones."
            " How many wrong verdicts do you expect?",
            "Il détecte {{power, %}} des dés truqués. On l’applique à {{n}} dés équilibrés et {{crooked}} dés truqués."
            " À combien de verdicts faux peut-on s’attendre ?",
        )
        steps = [
            (
                "A verdict is wrong if a fair die is accused, or a crooked one is missed.",
                "Un verdict est faux si un dé équilibré est accusé, ou si un dé truqué passe inaperçu.",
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


@family("crooked-odds", ("Update a suspicion", "Réviser un soupçon"))
def crooked_odds(rng: Random, level: int) -> Problem:
    dice, sixes = rng.randint(4, 20), rng.randint(2, 3) if level == 3 else 1
    bias = Fraction(rng.choice([2, 3, 4, 5]), 6)
    prior, if_crooked, if_fair = Fraction(1, dice), bias**sixes, _SIXTH**sixes
    answer = prior * if_crooked / (prior * if_crooked + (1 - prior) * if_fair)
    box = (
        "In a box of {{dice}} dice, one is crooked: it shows a 6 with probability ${{bias}}$. The others are fair.",
        "Dans une boîte de {{dice}} dés, un seul est truqué : il donne 6 avec une probabilité de ${{bias}}$."
        " Les autres sont équilibrés.",
    )
    seen = {
        1: (
            "If each is rolled 6 times, the crooked die gives {{own}} sixes on average, and the others {{others}} in all."
            " You pick a die at random, and roll a 6.",
            "Si on les lance chacun 6 fois, le dé truqué donne en moyenne {{own}} fois le 6, et les autres {{others}} fois"
            " en tout. Tu prends un dé au hasard, et tu obtiens un 6.",
        ),
        2: ("You pick a die at random, and roll a 6.", "Tu prends un dé au hasard, et tu obtiens un 6."),
        3: (
            "You pick a die at random, and roll {{sixes}} sixes in a row.",
            "Tu prends un dé au hasard, et tu obtiens {{sixes}} fois de suite un 6.",
        ),
    }[level]
    counted: list[Pair | str] = [
        (
            "Of all those sixes, what share comes from the crooked die?",
            "Parmi tous ces 6, quelle part vient du dé truqué ?",
        ),
        r"$\frac{{{own}}}{{{own}} + {{others}}} {{result}}$",
    ]
    crooked, fair = r"${{prior}} \times {{if_crooked}} = {{a}}$", r"${{usual}} \times {{if_fair}} = {{b}}$"
    weighed: list[Pair | str] = [
        (
            f"The die is crooked, and does this: {crooked}.",
            f"Le dé est truqué et donne ce résultat : {crooked}.",
        ),
        (f"The die is fair, and does this: {fair}.", f"Le dé est équilibré et donne ce résultat : {fair}."),
        r"${{a}} \div \left({{a}} + {{b}}\right) {{result}}$",
    ]
    return Problem(
        joined(
            box,
            seen,
            ("What is the probability that it is crooked?", "Quelle est la probabilité qu’il soit truqué ?"),
        ),
        answer,
        steps=counted if level == 1 else weighed,
        hint=(
            "This result can come from either kind of die. Weigh both.",
            "Ce résultat peut venir des deux sortes de dés. Compare les deux cas.",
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
