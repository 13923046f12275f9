"""Lesson 15: simulations and fair games."""

from fractions import Fraction
from random import Random
from typing import cast

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import Pair, either, joined, some_faces
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


@family(
    "model-it",
    (
        "Design a spinner or a bag with a given probability",
        "Construire une roue ou une urne pour une probabilité donnée",
    ),
)
def model_it(rng: Random, level: int) -> Problem:
    size = rng.choice([4, 5, 10] if level == 2 else [3, 4, 5, 6])
    p, lots = Fraction(rng.randint(1, size - 1), size), rng.randint(2, 6)
    n, k = size * lots, int(p * size * lots)
    aim = (
        "You are making a game in which the probability of red must be "
        + ("{{p, %}}." if level == 2 else "${{p}}$."),
        "Tu fabriques un jeu où la probabilité d’obtenir du rouge doit être de "
        + ("{{p, %}}." if level == 2 else "${{p}}$."),
    )
    if level < 3:
        asked = (
            "Your spinner has {{n}} equal sections. How many of the sections should you colour red?",
            "Ta roue est partagée en {{n}} secteurs identiques. Combien de secteurs dois-tu colorier en"
            " rouge ?",
        )
        share = (
            "The red sections must make up ${{p}}$ of all the sections.",
            "Les secteurs rouges doivent représenter ${{p}}$ de tous les secteurs.",
        )
        steps, answer = [share, r"${{p}} \times {{n}} = {{k}}$"], k
        wrong = {misconceptions.OPPOSITE: n - k, misconceptions.EQUAL: Fraction(n, 2)}
    else:
        asked = (
            "The player takes one marble at random from a bag. So far the bag holds {{k}} red marbles and"
            " no others. How many blue marbles must you add?",
            "Le joueur tire une bille au hasard dans un sac. Pour l’instant, le sac contient {{k}} billes,"
            " toutes rouges. Combien de billes bleues dois-tu ajouter ?",
        )
        in_all = (
            r"There must be ${{k}} \div {{p}} = {{n}}$ marbles in all.",
            r"Il faut ${{k}} \div {{p}} = {{n}}$ billes en tout.",
        )
        steps, answer = (
            [
                in_all,
                (
                    "So the number of blue marbles is ${{n}} - {{k}} = {{answer}}$.",
                    "Le nombre de billes bleues est donc ${{n}} - {{k}} = {{answer}}$.",
                ),
            ],
            n - k,
        )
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
            "In a game, you pay to roll a fair die once, and this payment is never given back. You receive"
            " {{prize}} tokens if the die lands on {{faces}}, and nothing otherwise. How many tokens should"
            " you pay to play, for the game to be fair?",
            "Dans un jeu, tu paies une mise pour lancer un dé équilibré, et cette mise n’est jamais rendue."
            " Tu reçois {{prize}} jetons si le dé tombe sur {{faces}}, et rien sinon. Quelle doit être la"
            " mise, en jetons, pour que le jeu soit équitable ?",
        )
        steps.append(
            (
                r"The game is fair if you pay what you receive on average, which is ${{p}} \times {{prize}} ="
                " {{answer}}$.",
                r"Le jeu est équitable si la mise est égale à ce que tu reçois en moyenne, soit ${{p}} \times"
                " {{prize}} = {{answer}}$.",
            )
        )
        answer, wrong = (
            p * prize,
            {misconceptions.EQUAL: Fraction(prize, 2), misconceptions.BEST_CASE: Fraction(prize)},
        )
    elif level == 2:
        text = (
            "In a game, you pay {{lots}} {{lots, token|tokens}} to roll a fair die once, and this payment"
            " is never given back. You win a prize if the die lands on {{faces}}. How many tokens should"
            " the prize be, for the game to be fair?",
            "Dans un jeu, tu paies une mise de {{lots}} {{lots, jeton|jetons}} pour lancer un dé équilibré,"
            " et cette mise n’est jamais rendue. Tu gagnes un lot si le dé tombe sur {{faces}}. Combien de"
            " jetons ce lot doit-il valoir pour que le jeu soit équitable ?",
        )
        steps.append(
            (
                r"On average, you must receive what you pay. So the prize is ${{lots}} \div {{p}} = {{answer}}$"
                " tokens.",
                r"En moyenne, tu dois recevoir autant que ta mise. Le lot vaut donc ${{lots}} \div {{p}} ="
                " {{answer}}$ jetons.",
            )
        )
        answer, wrong = lots / p, {misconceptions.EQUAL: Fraction(2 * lots)}
    else:
        text = (
            "You roll a fair die. If it lands on {{faces}}, Ben pays you €{{prize}}. Otherwise you pay Ben."
            " How many euros should you pay him, for the game to be fair?",
            "Tu lances un dé équilibré. S’il tombe sur {{faces}}, Ben te donne {{prize}} €. Sinon, c’est"
            " toi qui paies Ben. Combien d’euros dois-tu lui donner pour que le jeu soit équitable ?",
        )
        steps.append(
            (
                "Let $x$ be what you pay. On average, you and Ben must receive the same amount, so ${{p}}"
                r" \times {{prize}} = {{q}} \times x$.",
                "On note $x$ ce que tu paies. En moyenne, Ben et toi devez recevoir la même somme, donc ${{p}}"
                r" \times {{prize}} = {{q}} \times x$.",
            )
        )
        steps.append(r"$x = {{p}} \times {{prize}} \div {{q}} {{result}}$")
        answer, wrong = p * prize / (1 - p), {misconceptions.EQUAL: Fraction(prize)}
    return Problem(
        text,
        answer,
        steps=steps,
        wrong=wrong,
        places=1 if level == 3 else 0,
        probability=False,
        hint=(
            "A game is fair if, on average, you receive as much as you pay.",
            "Un jeu est équitable si, en moyenne, tu reçois autant que tu paies.",
        ),
        p=p,
        q=1 - p,
        prize=prize,
        lots=lots,
        faces=either(faces),
    )


@family(
    "first-player",
    (
        "Find who is likely to win when players take turns",
        "Calculer la probabilité de gagner quand on joue à tour de rôle",
    ),
)
def first_player(rng: Random, level: int) -> Problem:
    n = rng.randint(3, 12)
    k = rng.randint(1, n - 1)
    other = rng.randint(1, n - 1) if level == 3 else k
    p, second = Fraction(k, n), Fraction(other, n)
    race = (
        "Ana and Ben each have a fair spinner with {{n}} equal sections. They take turns to spin, and"
        " Ana goes first. The first player to land on red wins the game.",
        "Ana et Ben ont chacun une roue partagée en {{n}} secteurs identiques. Ils font tourner leur"
        " roue à tour de rôle, et Ana commence. Le premier qui obtient le rouge gagne la partie.",
    )
    same = (
        "Each spinner has {{k}} red {{k, section|sections}}.",
        "Chaque roue a {{k}} {{k, secteur rouge|secteurs rouges}}.",
    )
    unequal = (
        "Ana’s spinner has {{k}} red {{k, section|sections}}, and Ben’s spinner has {{other}}.",
        "La roue d’Ana a {{k}} {{k, secteur rouge|secteurs rouges}}, et celle de Ben en a {{other}}.",
    )
    ben = (1 - p) * second
    ben_first = (
        "For Ben to win on his first spin, Ana must miss and then Ben must succeed. This has"
        r" probability ${{q}} \times {{second}} = {{ben}}$.",
        "Pour que Ben gagne à son premier tour, il faut qu’Ana rate, puis que Ben réussisse. La"
        r" probabilité est ${{q}} \times {{second}} = {{ben}}$.",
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
            "Before the game starts, what is the probability that Ben will win on his first spin?",
            "Avant le début de la partie, quelle est la probabilité que Ben gagne dès son premier tour ?",
        )
        answer, wrong = ben, {misconceptions.SAME_RULES: p}
    else:
        asked = (
            "What is the probability that Ana wins the game?",
            "Quelle est la probabilité qu’Ana gagne la partie ?",
        )
        steps.append(
            (
                "If both players miss, the game starts again in the same way. So divide Ana’s probability by"
                " the sum of these two probabilities.",
                "Si les deux joueurs ratent, la partie recommence à l’identique. On divise donc la probabilité"
                " d’Ana par la somme de ces deux probabilités.",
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
