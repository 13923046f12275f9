"""Lesson 2: relative frequency, and chance that has no memory."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import either, joined, some_faces
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_NO_MEMORY = (
    "The earlier tries change nothing: chance has no memory.",
    "Les essais précédents ne changent rien : le hasard n’a pas de mémoire.",
)


@family("no-memory", ("Find a chance after a run", "Trouver une probabilité après une série"))
def no_memory(rng: Random, level: int) -> Problem:
    faces, misses = some_faces(rng, (1, 2)), rng.randint(3, 7)
    n = 6 if level == 1 else rng.choice([4, 5, 8, 10])
    k = len(faces) if level == 1 else rng.randint(1, n // 2)
    p, ahead = Fraction(k, n), 2 if level == 3 else 1
    die = (
        "You need {{faces}} on a fair die, and have just missed {{misses}} times in a row.",
        "Il te faut {{faces}} avec un dé équilibré, et tu viens de rater {{misses}} fois de suite.",
    )
    wheel = (
        "A wheel has {{n}} equal parts, and {{k}} of them {{k, wins|win}}. You have just lost {{misses}} times in a row.",
        "Une roue a {{n}} secteurs identiques, dont {{k}} {{k, est gagnant|sont gagnants}}."
        " Tu viens de perdre {{misses}} fois de suite.",
    )
    steps = [
        _NO_MEMORY,
        (
            r"One try wins with chance $\frac{{{k}}}{{{n}}}$.",
            r"Un essai réussit avec une probabilité de $\frac{{{k}}}{{{n}}}$.",
        ),
    ]
    wrong = {misconceptions.WHOLE_RUN: (1 - p) ** misses * p**ahead}
    if level < 3:
        asked = (
            "What is the chance of winning on the next try?",
            "Quelle est la probabilité de réussir au prochain essai ?",
        )
        wrong |= {misconceptions.DUE: 1 - (1 - p) ** (misses + 1), misconceptions.EQUAL: Fraction(1, 2)}
    else:
        asked = (
            "What is the chance of winning both of the next two tries?",
            "Quelle est la probabilité de réussir les deux prochains essais ?",
        )
        steps.append(
            (
                r"For two in a row: ${{p}} \times {{p}} = {{answer}}$.",
                r"Pour deux de suite : ${{p}} \times {{p}} = {{answer}}$.",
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
            "In {{n}} rolls of a die, the {{face}} came up {{k}} times.",
            "En {{n}} lancers d’un dé, le {{face}} est sorti {{k}} fois.",
        ),
        2: (
            "A die gave a {{face}} on {{k}} rolls, and something else on {{rest}} rolls.",
            "Un dé a donné {{k}} fois un {{face}}, et {{rest}} fois autre chose.",
        ),
        3: (
            "Ana rolled a die {{first_n}} times, and got a {{face}} on {{first_k}} rolls. Ben rolled it {{n}} times,"
            " and got a {{face}} on {{k}} rolls. They put their results together.",
            "Ana a lancé un dé {{first_n}} fois, et a obtenu {{first_k}} fois un {{face}}. Ben l’a lancé {{n}} fois,"
            " et a obtenu {{k}} fois un {{face}}. Ils rassemblent leurs résultats.",
        ),
    }[level]
    hits, rolls = k + first_k, n + first_n
    wrong = {misconceptions.THEORY: Fraction(1, 6), misconceptions.RATIO: Fraction(hits, rolls - hits)}
    if first_n:
        wrong[misconceptions.PLAIN_MEAN] = (Fraction(k, n) + Fraction(first_k, first_n)) / 2
    return Problem(
        joined(
            text, ("What is the relative frequency of the {{face}}?", "Quelle est la fréquence du {{face}} ?")
        ),
        Fraction(hits, rolls),
        steps=[
            ("There were {{rolls}} rolls in all.", "Il y a eu {{rolls}} lancers en tout."),
            ("{{hits}} of them gave a {{face}}.", "Parmi eux, {{hits}} ont donné un {{face}}."),
            (
                r"The relative frequency is $\frac{{{hits}}}{{{rolls}}} {{result}}$.",
                r"La fréquence est $\frac{{{hits}}}{{{rolls}}} {{result}}$.",
            ),
        ],
        hint=(
            "Divide the number of times it happened by the number of rolls.",
            "Divise le nombre de fois où c’est arrivé par le nombre de lancers.",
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
        "A 6 is a crow. Your first {{before}} fair dice brought {{seen}} crows.",
        "Un 6 est un corbeau. Tes {{before}} premiers dés, équilibrés, ont amené {{seen}} corbeaux.",
    )
    next_ones = (
        "How many crows do you expect from the next {{after}} dice?",
        "Combien de corbeaux peux-tu attendre des {{after}} dés suivants ?",
    )
    in_all = (
        "You roll {{after}} more. How many crows do you expect in all, with the first ones?",
        "Tu en lances encore {{after}}. Combien de corbeaux peux-tu attendre en tout, avec les premiers ?",
    )
    adding = (
        "Add those that have come: ${{seen}} + {{coming}} = {{answer}}$.",
        "Ajoute ceux qui sont déjà venus : ${{seen}} + {{coming}} = {{answer}}$.",
    )
    return Problem(
        joined(before, in_all if past else next_ones),
        past + coming,
        steps=[
            _NO_MEMORY,
            (
                r"On average, one die in 6 is a crow: ${{after}} \div 6 = {{coming}}$.",
                r"En moyenne, un dé sur 6 est un corbeau : ${{after}} \div 6 = {{coming}}$.",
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
