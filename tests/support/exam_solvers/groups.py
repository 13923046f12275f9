"""Groups of pupils, in Venn diagrams, two-way tables and frequency trees."""

import re
from fractions import Fraction
from itertools import combinations

from tests.support.exam_solvers import solves
from tests.support.exam_solvers.reading import cells, chance, find, larger, numbers, share, wholes


def regions(drawing):
    """The two sports, and the sports that are played in each region, in the order of the description."""
    a, b = find(r"(\w+) only: \w+\. \1 and (\w+): \w+\. \2 only: \w+\. neither", drawing)
    return a, b, [(a,), (a, b), (b,), ()]


@solves("exam-venn")
def venn(paper):
    fill, only, last = paper.parts
    total, _, _, given = wholes(paper.story)
    a, b, names = regions(fill.drawing)
    sizes = {sport: int(find(rf"(\d+) play {sport}", paper.story)) for sport in (a, b)}
    both = given if "both" in paper.story else sizes[a] + sizes[b] + given - total
    filled = yield [sizes[a] - both, both, sizes[b] - both, total - sizes[a] - sizes[b] + both]
    mine = dict(zip(names, map(Fraction, filled), strict=True))
    yield mine[(find(r"plays (\w+) but not", only.text),)] / total
    if "Given" in last.text:
        yield mine[a, b] / (mine[a, b] + mine[(find(r"Given that the pupil plays (\w+)", last.text),)])
    else:
        assert "at least one" in last.text or "P(A∪B)" in last.text
        yield sum(size for sports, size in mine.items() if sports) / total


@solves("exam-venn-draws")
def venn_draws(paper):
    (drawing,), (one, two) = paper.drawings, paper.parts
    sizes = zip(regions(drawing)[2], wholes(drawing), strict=True)
    pupils = [sports for sports, size in sizes for _ in range(size)]
    named = find(r"plays (\w+)", one.text)
    players = round((yield chance(pupils, lambda sports: named in sports)) * len(pupils))
    pupils.sort(key=lambda sports: (named not in sports, -len(sports)))
    pupils = [{*sports, named} if at < players else {*sports} - {named} for at, sports in enumerate(pupils)]
    if "those who" in two.text:
        pupils = [sports for sports in pupils if find(r"those who play (\w+)", two.text) in sports]
    words, sport = find(r"(they both|exactly one of them) (?:also )?plays? (\w+)", two.text)
    wanted = 2 if words == "they both" else 1
    yield chance(combinations(pupils, 2), lambda pair: sum(sport in sports for sports in pair) == wanted)


def completed(printed):
    """Fills any line that has one gap, until none is left. The last cell of a line is its total."""
    table = {cell: int(value) for cell, value in printed.items() if value != "empty"}
    lines = [[other for other in printed if other[side] == cell[side]] for cell in printed for side in (0, 1)]
    for line in lines * len(printed):
        gaps = [cell for cell in line if cell not in table]
        if len(gaps) == 1:
            known = sum(table.get(cell, 0) for cell in line[:-1])
            table[gaps[0]] = table[line[-1]] - known if line[-1] in table else known
    return table


@solves("exam-two-way")
def two_way(paper):
    def named(text):
        year, way = re.search(r"Year \d+", text), re.search("walk|bus|bike", text)
        return year[0] if year else "Total", way[0].capitalize() if way else "Total"

    fill, both, last = paper.parts
    printed = cells(fill.drawing)
    table, blanks = completed(printed), [cell for cell, value in printed.items() if value == "empty"]
    table.update(zip(blanks, (yield [table[cell] for cell in blanks]), strict=True))
    yield Fraction(table[named(both.text)]) / table["Total", "Total"]
    among = re.split("[Ff]ind", last.text)[0]
    yield Fraction(table[named(last.text)]) / table[named(among)]


@solves("exam-frequency-tree")
def frequency_tree(paper):
    def part_of(given, whole):
        return given * whole if given < 1 else given

    fill, both, last = paper.parts
    total, revised, passed, all_passed = numbers(paper.story)
    revised = part_of(revised, total)
    passed = part_of(passed, revised)
    tree = {
        "revised": revised,
        "revised, passed": passed,
        "revised, failed": revised - passed,
        "did not revise": total - revised,
        "did not revise, passed": all_passed - passed,
        "did not revise, failed": total - revised - (all_passed - passed),
    }
    blanks = re.findall(r"\. ([^.]+): empty", fill.drawing)
    tree.update(zip(blanks, (yield [tree[name] for name in blanks]), strict=True))
    yield tree[", ".join(find(r"this pupil (.+) and (\w+)", both.text))] / total
    yield tree[find(r"those who passed\..+this pupil (.+)\.", last.text) + ", passed"] / all_passed


@solves("exam-survey")
def survey(paper):
    def ways(text):
        return [way.capitalize() for way in re.findall("walk|bus|bike", text)]

    _, shown, asked, compared = paper.parts
    pupils = [cell for cell, size in cells(paper.drawings[0]).items() for _ in range(int(size))]
    total = yield len(pupils)
    yield share(pupils, (find(r"(Year \d+)", shown.text), *ways(shown.text)))
    a, b = (sum(way == named for _, way in pupils) / Fraction(total) for named in ways(asked.text))
    yield compared.options.index(["A", "B", "They are equally likely"][larger((yield a), b)])
