"""Lesson 2: relative frequency, and chance that has no memory."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import either, joined, some_faces
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_NO_MEMORY = (
    "The earlier results do not change what happens next, because chance has no memory.",
    "Les résultats précédents ne changent pas la suite, car le hasard n’a pas de mémoire.",
)


@family(
    "no-memory",
    (
        "Find a chance after several losses in a row",
        "Calculer une probabilité après plusieurs échecs de suite",
    ),
    revised=True,
)
def no_memory(rng: Random, level: int, is_revised: bool) -> Problem:
    faces, misses = some_faces(rng, (1, 2)), rng.randint(3, 7)
    n = rng.choice([4, 5, 8, 10]) if level > 1 else rng.choice([6, 8, 10]) if is_revised else 6
    k = len(faces) if level == 1 else rng.randint(1, n // 2)
    p, ahead = Fraction(k, n), 2 if level == 3 else 1
    die = (
        "You roll a fair die, and you win if it lands on {{faces}}. You have just lost {{misses}} times"
        " in a row.",
        "Tu lances un dé équilibré, et tu gagnes s’il tombe sur {{faces}}. Tu viens de perdre"
        " {{misses}} fois de suite.",
    )
    if n != 6:
        faces_are = (
            "The faces of your die are numbered from 1 to {{n}}.",
            "Les faces de ton dé sont numérotées de 1 à {{n}}.",
        )
        die = joined(faces_are, die)
    wheel = (
        "A fair spinner has {{n}} equal sections, and {{k}} of them {{k, is|are}} red. You win if it"
        " lands on red. You have just lost {{misses}} times in a row.",
        "Une roue est partagée en {{n}} secteurs identiques, dont {{k}} {{k, est rouge|sont rouges}}."
        " Tu gagnes si elle s’arrête sur le rouge. Tu viens de perdre {{misses}} fois de suite.",
    )
    steps = [
        _NO_MEMORY,
        (
            r"On each try, the chance of winning is $\frac{{{k}}}{{{n}}}$.",
            r"À chaque essai, la probabilité de gagner est $\frac{{{k}}}{{{n}}}$.",
        ),
    ]
    wrong = {misconceptions.WHOLE_RUN: (1 - p) ** misses * p**ahead}
    if level < 3:
        asked = (
            "What is the chance that you win on the next try?",
            "Quelle est la probabilité de gagner au prochain essai ?",
        )
        wrong |= {misconceptions.DUE: 1 - (1 - p) ** (misses + 1), misconceptions.EQUAL: Fraction(1, 2)}
    else:
        asked = (
            "What is the chance that you win on both of the next two tries?",
            "Quelle est la probabilité de gagner à chacun des deux prochains essais ?",
        )
        steps.append(
            (
                r"Multiply to find the chance of two wins in a row: ${{p}} \times {{p}} = {{answer}}$.",
                r"Pour gagner deux fois de suite, on multiplie : ${{p}} \times {{p}} = {{answer}}$.",
            )
        )
        wrong |= {misconceptions.ONE_TRY: p, misconceptions.ADDING: 2 * p}
    return Problem(
        joined(die if level == 1 else wheel, asked),
        p**ahead,
        steps=steps,
        hint=(
            "What would you say if this were the first try?",
            "Que dirais-tu si c’était le premier essai ?",
        ),
        wrong=wrong,
        n=n,
        k=k,
        p=p,
        misses=misses,
        faces=either(faces),
    )


@family("relative-frequency", ("Work out a relative frequency", "Calculer une fréquence"))
def relative_frequency(rng: Random, level: int) -> Problem:
    n = rng.choice([[10, 20, 50, 100], [25, 40, 60, 80], [50, 100]][level - 1])
    k, face = rng.randint(max(n // 10, 2), 3 * n // 10), rng.randint(1, 6)
    first_n = rng.choice([10, 20]) * (level == 3)
    first_k = rng.randint(2, first_n // 2) if first_n else 0
    text = {
        1: (
            "A die was rolled {{n}} times. It landed on {{face}} in {{k}} of these rolls.",
            "On a lancé un dé {{n}} fois. Le {{face}} est sorti {{k}} fois.",
        ),
        2: (
            "A die was rolled many times. It landed on {{face}} in {{k}} of the rolls, and on another"
            " number in the other {{rest}} rolls.",
            "On a lancé un dé plusieurs fois. On a obtenu {{k}} fois le {{face}}, et {{rest}} fois un autre"
            " nombre.",
        ),
        3: (
            "Ana rolled a die {{first_n}} times, and got a {{face}} in {{first_k}} of her rolls. Ben rolled"
            " the same die {{n}} times, and got a {{face}} in {{k}} of his rolls. They put all their"
            " results together.",
            "Ana a lancé un dé {{first_n}} fois et a obtenu {{first_k}} fois le {{face}}. Ben a lancé le"
            " même dé {{n}} fois et a obtenu {{k}} fois le {{face}}. Ils mettent tous leurs résultats en"
            " commun.",
        ),
    }[level]
    hits, rolls = k + first_k, n + first_n
    wrong = {misconceptions.THEORY: Fraction(1, 6), misconceptions.RATIO: Fraction(hits, rolls - hits)}
    if first_n:
        wrong[misconceptions.PLAIN_MEAN] = (Fraction(k, n) + Fraction(first_k, first_n)) / 2
    return Problem(
        joined(
            text,
            (
                "What is the relative frequency of rolling a {{face}}?",
                "Quelle est la fréquence d’apparition du {{face}} ?",
            ),
        ),
        Fraction(hits, rolls),
        steps=[
            ("There were {{rolls}} rolls in all.", "Il y a eu {{rolls}} lancers en tout."),
            (
                "The die landed on {{face}} in {{hits}} of these rolls.",
                "Le {{face}} est sorti {{hits}} fois.",
            ),
            (
                r"The relative frequency is $\frac{{{hits}}}{{{rolls}}} {{result}}$.",
                r"La fréquence est $\frac{{{hits}}}{{{rolls}}} {{result}}$.",
            ),
        ],
        hint=(
            "Divide the number of rolls that gave a {{face}} by the total number of rolls.",
            "Divise le nombre de fois où le {{face}} est sorti par le nombre total de lancers.",
        ),
        wrong=wrong,
        n=n,
        k=k,
        rest=n - k,
        face=face,
        first_n=first_n,
        first_k=first_k,
        hits=hits,
        rolls=rolls,
    )


@family(
    "catching-up", ("Predict after good or bad luck", "Prévoir après une série de chance ou de malchance")
)
def catching_up(rng: Random, level: int) -> Problem | None:
    usual = rng.randint(4, 12)
    coming = usual if level == 1 else usual * rng.choice([2, 3, 5])
    seen = usual + rng.choice([-4, -3, -2, 2, 3, 4])
    if seen < 2:
        return None
    past = seen if level == 3 else 0
    before = (
        "In a game, each 6 that you roll brings a crow. You have rolled {{before}} fair dice, and you"
        " got {{seen}} crows.",
        "Dans un jeu, chaque 6 fait venir un corbeau. Tu as déjà lancé {{before}} dés équilibrés, et tu"
        " as eu {{seen}} corbeaux.",
    )
    next_ones = (
        "You now roll {{after}} more dice. How many crows do you expect from these new dice?",
        "Tu lances maintenant {{after}} autres dés. À combien de corbeaux peux-tu t’attendre avec ces"
        " nouveaux dés ?",
    )
    in_all = (
        "You now roll {{after}} more dice. How many crows do you expect in all, including the crows"
        " that you already have?",
        "Tu lances maintenant {{after}} autres dés. À combien de corbeaux peux-tu t’attendre en tout,"
        " en comptant ceux que tu as déjà ?",
    )
    adding = (
        "Add the crows that you already have: ${{seen}} + {{coming}} = {{answer}}$.",
        "Ajoute les corbeaux que tu as déjà : ${{seen}} + {{coming}} = {{answer}}$.",
    )
    return Problem(
        joined(before, in_all if past else next_ones),
        past + coming,
        steps=[
            _NO_MEMORY,
            (
                r"On average, one die in 6 brings a crow, so the new dice bring ${{after}} \div 6 = {{coming}}$"
                " crows.",
                "En moyenne, un dé sur 6 fait venir un corbeau. Les nouveaux dés en font donc venir ${{after}}"
                r" \div 6 = {{coming}}$.",
            ),
            *[adding] * (level == 3),
        ],
        wrong={
            misconceptions.DUE: past + coming + usual - seen,
            misconceptions.STREAK: past + seen * coming // usual,
        },
        places=0,
        probability=False,
        art="crow ? ?",
        before=6 * usual,
        after=6 * coming,
        seen=seen,
        coming=coming,
    )
