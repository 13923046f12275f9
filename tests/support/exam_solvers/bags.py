"""One thing taken from a bag, a jar or a playlist."""

import re

from tests.support.exam_solvers import solves
from tests.support.exam_solvers.reading import (
    chance,
    event,
    find,
    items,
    larger,
    number,
    numbers,
    row,
    share,
    verdict,
    wholes,
)


def to_add(counters, added, colour, target):
    return next(more for more in range(500) if share(counters + [added] * more, colour) == target)


@solves("exam-bag")
def bag(paper):
    counters = items(paper.drawings[0].partition(":")[2] if paper.drawings else paper.story)
    choice, opposite, changed = paper.parts
    yield [*map(number, choice.options)].index(share(counters, find(r"is (\w+)\?", choice.text)))
    yield 1 - share(counters, find(r"is not (\w+)", opposite.text))
    added, taken = find(r"[Mm]ore (\w+) counters.+taking a (\w+)", changed.text)
    (given,) = numbers(changed.text)
    if "How many" in changed.text:
        yield to_add(counters, added, taken, given)
    else:
        yield share(counters + [added] * int(given), taken)


@solves("exam-two-bags")
def two_bags(paper):
    a, b = (items(one.partition(":")[2]) for one in paper.drawings)
    colour = find(r"wins if the counter is (\w+)", paper.story)
    first = yield share(a, colour)
    second = yield share(b, colour)
    yield larger(first, second)
    yield share(a + b, colour)


@solves("exam-bag-size")
def bag_size(paper):
    colour, given = find(r"it is (\w+) is (\S+)\.", paper.story)
    other = find(r"counter is (\w+)", paper.parts[0].text)
    shares = {None: 1, colour: number(given), other: (yield 1 - number(given))}
    size, counted, asked = find(r"are (\d+) (?:(\w+) )?counters.+number of (\w+)", paper.parts[1].text)
    yield int(size) / shares[counted] * shares[asked]


def collected(paper):
    if not paper.drawings:
        return items(paper.story)
    table = row(paper.drawings[0], "Number")
    things = [kind for kind, size in table.items() if size != "?" for _ in range(int(size))]
    for kind in (kind for kind, size in table.items() if size == "?"):
        things += [kind] * (wholes(paper.story)[0] - len(things))
    return things


@solves("exam-collection")
def collection(paper):
    things = collected(paper)
    kinds = [re.findall(r"\ba (\w+) (?:song|sweet)", part.text) for part in paper.parts]
    yield share(things, *kinds[0])
    yield 1 - share(things, *kinds[1])
    either = yield share(things, *kinds[2])
    assert kinds[3] == kinds[2]
    yield verdict(paper.parts[3], either)


@solves("exam-points")
def points(paper):
    sizes, scores = (row(paper.drawings[0], name) for name in ("Number of counters", "Points for each"))
    counters = [colour for colour, size in sizes.items() for _ in range(int(size))]
    for part in paper.parts[:2]:
        yield chance((int(scores[colour]) for colour in counters), event(part.text))
    added, taken, target = find(r"many (\w+) .+ taking a (\w+) counter is (\S+)\?", paper.parts[2].text)
    yield to_add(counters, added, taken, number(target))


@solves("exam-eaten")
def eaten(paper):
    full, shown, asked, compared, _ = paper.parts
    jar = items(paper.story)
    yield share(jar, find(r"getting a (\w+)", full.text))
    for sweet in items(find("eats (.+) from", shown.text)):
        jar.remove(sweet)
    yield share(jar, find(r"getting a (\w+)", shown.text))
    a, b = (share(jar, kind) for kind in re.findall(r"it is a (\w+)", asked.text))
    yield compared.options.index(["A", "B", "They are equally likely"][larger((yield a), b)])
    yield None
