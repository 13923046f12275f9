"""Outcomes that are pairs: two spinners, two dice, two pupils."""

import operator
import re
from itertools import combinations, product, starmap

from tests.support.exam_solvers import solves
from tests.support.exam_solvers.reading import (
    cells,
    chance,
    event,
    find,
    larger,
    listed,
    possibility,
    verdict,
    wholes,
)

RULES = {"sum": operator.add, "product": operator.mul, "larger": lambda a, b: abs(a - b)}


def rule(story):
    return RULES[find(r"score is the (\w+)", story)]


def two_pupils(paper):
    pairs = {a + b for a, b in combinations(re.findall(r"\((\w)\)", paper.story), 2)}
    mine = yield pairs
    chosen = find(r"that (\w)\w+ is chosen", paper.parts[1].text)
    yield chance(mine, lambda pair: chosen in pair)
    glasses = re.findall("[A-Z]", find("(.+) wear glasses, and", paper.parts[2].text))
    yield chance(mine, lambda pair: all(one in glasses for one in pair))


def letter_and_number(paper):
    def letter(part):
        return find(r"getting (?:the letter )?(\w)", part.text).upper()

    letters = "HT" if "coin" in paper.story else re.findall("[A-Z]", paper.drawings[0].partition(":")[2])
    _, both, either = paper.parts
    pairs = [*product(letters, listed(paper.drawings[-1]))]
    mine = yield {f"{a}{b}" for a, b in pairs}
    yield chance(mine, lambda pair: pair[0] == letter(both) and event(both.text)(int(pair[1])))
    yield chance(mine, lambda pair: pair[0] == letter(either) or event(either.text)(int(pair[1])))


@solves("exam-list")
def outcomes_list(paper):
    return two_pupils(paper) if "pupils" in paper.story else letter_and_number(paper)


@solves("exam-grid")
def grid(paper):
    fill, _, show, tail = paper.parts
    scores = {pair: rule(paper.story)(*pair) for pair in product(*map(listed, paper.drawings))}
    printed = {(int(a), int(b)): value for (a, b), value in cells(fill.drawing).items()}
    assert all(printed[pair] in ("empty", str(score)) for pair, score in scores.items())
    blanks = [pair for pair, value in printed.items() if value == "empty"]
    mine = scores | dict(zip(blanks, (yield [scores[pair] for pair in blanks]), strict=True))
    yield set(map(str, scores.values()))
    yield chance(scores.values(), event(find(r"score of (\d+)", show.text)))
    yield chance(mine.values(), event(tail.text))


@solves("exam-digits")
def digits(paper):
    made = [10 * tens + units for tens, units in product(*map(listed, paper.drawings))]
    mine = yield set(map(str, made))
    yield chance(made, event(find("making (.+) is", paper.parts[1].text)))
    yield chance(map(int, mine), event(paper.parts[2].text))
    yield possibility(paper.parts[3], made)
    yield None


@solves("exam-duel")
def duel(paper):
    a, b = map(listed, paper.drawings)
    first, second = find(r"(\w+) rolls die A once, and (\w+) rolls die B", paper.story)
    given, show, other, fair = paper.parts

    def wins(part, rolls):
        beats = {first: operator.gt, second: operator.lt}[find(r"that (\w+) wins", part.text)]
        return chance(rolls, lambda pair: beats(*pair))

    yield wins(given, product([int(find(rf"{first} has rolled (\d+)", given.text))], b))
    shown = yield wins(show, product(a, b))
    found = yield wins(other, product(a, b))
    verdicts = f"No, it favours {first}", f"No, it favours {second}", "Yes, it is fair"
    yield fair.options.index(verdicts[larger(shown, found)])


def faces(text):
    return range(1, wholes(text)[1] + 1) if "from 1 to" in text else wholes(text)


@solves("exam-two-dice")
def two_dice(paper):
    dice = map(faces, re.findall(r"faces, ([^.]+)", paper.story))
    scores = [*starmap(rule(paper.story), product(*dice))]
    _, _, exact, tail, claim = paper.parts
    total = yield len(scores)
    yield set(map(str, scores))
    yield chance(scores, event(exact.text), total)
    below = yield chance(scores, event(tail.text), total)
    assert f"a score below {wholes(tail.text)[0]} " in claim.text
    yield verdict(claim, below)
