"""Lesson 15: simulations and fair games."""

from fractions import Fraction
from random import Random
from typing import cast

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import Pair, either, joined, some_faces
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


@family("model-it", ("Build a device for a probability", "Construire un dispositif pour une probabilité"))
def model_it(rng: Random, level: int) -> Problem:
    size = rng.choice([4, 5, 10] if level == 2 else [3, 4, 5, 6])
    p, lots = Fraction(rng.randint(1, size - 1), size), rng.randint(2, 6)
    n, k = size * lots, int(p * size * lots)
    aim = (
        "You want to simulate an event of probability " + ("{{p, %}}." if level == 2 else "${{p}}$."),
        "Tu veux simuler un événement de probabilité " + ("{{p, %}}." if level == 2 else "${{p}}$."),
    )
    if level < 3:
        asked = (
            "A wheel has {{n}} equal parts. How many should stand for the event?",
            "Une roue a {{n}} secteurs identiques. Combien doivent représenter l’événement ?",
        )
        share = (
            "The event needs that share of all the parts.",
            "L’événement doit occuper cette proportion des secteurs.",
        )
        steps, answer = [share, r"${{p}} \times {{n}} = {{k}}$"], k
        wrong = {misconceptions.OPPOSITE: n - k, misconceptions.EQUAL: Fraction(n, 2)}
    else:
        asked = (
            "An urn has {{k}} red marbles, which stand for the event. How many blue ones must you add?",
            "Une urne contient {{k}} billes rouges, qui représentent l’événement. Combien de billes bleues"
            " faut-il ajouter ?",
        )
        in_all = (
            r"There must be ${{k}} \div {{p}} = {{n}}$ marbles in all.",
            r"Il faut ${{k}} \div {{p}} = {{n}}$ billes en tout.",
        )
        steps, answer = [in_all, "${{n}} - {{k}} = {{answer}}$"], n - k
        wrong = {misconceptions.WHOLE_URN: n, misconceptions.EQUAL: Fraction(k)}
    return Problem(
        joined(aim, asked),
        answer,
        steps=cast(list, steps),
        wrong=wrong,
        places=0,
        probability=False,
        p=p,
        n=n,
        k=k,
    )


@family("fair-stake", ("Make a game fair", "Rendre un jeu équitable"))
def fair_stake(rng: Random, level: int) -> Problem:
    faces, lots = some_faces(rng, (1, 2) if level < 3 else (1, 2, 4)), rng.randint(1, 5)
    p = Fraction(len(faces), 6)
    prize = 6 * lots
    steps: list[Pair | str] = [
        ("You win with probability ${{p}}$.", "Tu gagnes avec une probabilité de ${{p}}$.")
    ]
    if level == 1:
        text = (
            "You roll a die, and win {{prize}} tokens on {{faces}}. How many tokens should a roll cost, for"
            " the game to be fair?",
            "Tu lances un dé, et tu gagnes {{prize}} jetons avec {{faces}}. Combien de jetons un lancer"
            " doit-il coûter pour que le jeu soit équitable ?",
        )
        steps.append(
            (
                r"A fair price is the mean prize: ${{p}} \times {{prize}} = {{answer}}$.",
                r"Le prix équitable est le gain moyen : ${{p}} \times {{prize}} = {{answer}}$.",
            )
        )
        answer, wrong = (
            p * prize,
            {misconceptions.EQUAL: Fraction(prize, 2), misconceptions.BEST_CASE: Fraction(prize)},
        )
    elif level == 2:
        text = (
            "A roll of a die costs {{lots}} {{lots, token|tokens}}, and you win on {{faces}}. How many"
            " tokens should a win pay, for the game to be fair?",
            "Un lancer de dé coûte {{lots}} {{lots, jeton|jetons}}, et tu gagnes avec {{faces}}. Combien de"
            " jetons une victoire doit-elle rapporter pour que le jeu soit équitable ?",
        )
        steps.append(
            (
                r"The mean prize must equal the price: ${{lots}} \div {{p}} = {{answer}}$.",
                r"Le gain moyen doit être égal au prix : ${{lots}} \div {{p}} = {{answer}}$.",
            )
        )
        answer, wrong = lots / p, {misconceptions.EQUAL: Fraction(2 * lots)}
    else:
        text = (
            "You roll a die. On {{faces}}, Ben gives you {{prize}} tokens. If not, you pay him. How many"
            " tokens should you pay, for the game to be fair?",
            "Tu lances un dé. Avec {{faces}}, Ben te donne {{prize}} jetons. Sinon, c’est toi qui le paies."
            " Combien de jetons dois-tu payer pour que le jeu soit équitable ?",
        )
        steps.append(
            (
                r"On average, both must receive the same: ${{p}} \times {{prize}} = {{q}} \times x$.",
                r"En moyenne, chacun doit recevoir autant : ${{p}} \times {{prize}} = {{q}} \times x$.",
            )
        )
        steps.append("$x {{result}}$")
        answer, wrong = p * prize / (1 - p), {misconceptions.EQUAL: Fraction(prize)}
    return Problem(
        text,
        answer,
        steps=steps,
        wrong=wrong,
        places=1 if level == 3 else 0,
        probability=False,
        hint=(
            "In a fair game, nobody gains on average.",
            "Dans un jeu équitable, personne ne gagne en moyenne.",
        ),
        p=p,
        q=1 - p,
        prize=prize,
        lots=lots,
        faces=either(faces),
    )


@family("first-player", ("Measure the first player’s edge", "Mesurer l’avantage du premier joueur"))
def first_player(rng: Random, level: int) -> Problem:
    n = rng.randint(3, 12)
    k = rng.randint(1, n - 1)
    other = rng.randint(1, n - 1) if level == 3 else k
    p, second = Fraction(k, n), Fraction(other, n)
    race = (
        "Ana and Ben take turns to spin a wheel of {{n}} equal parts, and Ana starts. The first to succeed wins.",
        "Ana et Ben font tourner chacun à son tour une roue à {{n}} secteurs identiques, et Ana commence. Le"
        " premier qui réussit gagne.",
    )
    same = "Each succeeds on {{k}} of the parts.", "Chacun réussit avec {{k}} des secteurs."
    unequal = (
        "Ana succeeds on {{k}} of the parts, and Ben on {{other}}.",
        "Ana réussit avec {{k}} des secteurs, et Ben avec {{other}}.",
    )
    ben = (1 - p) * second
    ben_first = (
        r"Ben wins on his first spin if Ana misses and he succeeds: ${{q}} \times {{second}} = {{ben}}$.",
        r"Ben gagne à son premier tour si Ana rate et qu’il réussit : ${{q}} \times {{second}} = {{ben}}$.",
    )
    steps: list[Pair | str] = [
        (
            "Ana wins on her first spin with probability ${{p}}$.",
            "Ana gagne à son premier tour avec une probabilité de ${{p}}$.",
        ),
        ben_first,
    ]
    if level == 1:
        asked = (
            "What is the probability that Ben wins on his first spin?",
            "Quelle est la probabilité que Ben gagne à son premier tour ?",
        )
        answer, wrong = ben, {misconceptions.SAME_RULES: p}
    else:
        asked = "What is the probability that Ana wins?", "Quelle est la probabilité qu’Ana gagne ?"
        steps.append(
            (
                "If both miss, it all starts again, so only this round matters.",
                "Si les deux ratent, tout recommence : seule cette manche compte.",
            )
        )
        steps.append(r"${{p}} \div \left({{p}} + {{ben}}\right) {{result}}$")
        answer, wrong = (
            p / (p + ben),
            {misconceptions.SAME_RULES: p / (p + second), misconceptions.ONE_TRY: p},
        )
    return Problem(
        joined(race, unequal if other != k else same, asked),
        answer,
        steps=steps,
        wrong=wrong,
        n=n,
        k=k,
        other=other,
        p=p,
        q=1 - p,
        second=second,
        ben=ben,
    )
