"""Each family's answer, found another way from the numbers in its question: by listing outcomes, or by playing on."""

import re
from bisect import bisect_left
from collections import defaultdict
from fractions import Fraction as F
from functools import cache
from itertools import combinations, permutations, product
from math import prod
from types import SimpleNamespace

import icepool

import farmwidgets as fw

DERIVATIONS = {}


def derives(*ids):
    return lambda function: DERIVATIONS.update(dict.fromkeys(ids, function))


def derived(id, level, problem):
    """Exact, or a float where an endless sum was cut short."""
    values = {
        name: F(str(value)) if type(value) is float else value for name, value in problem.values.items()
    }
    del values["answer"], values["result"]
    text = problem.text.plain("en")
    if "faces" in values:
        values["faces"] = [int(face) for face in re.findall(r"\d", values["faces"][0])]
    return DERIVATIONS[id](SimpleNamespace(**values, level=level, text=text, match=problem.match))


def share(outcomes, wanted):
    outcomes = list(outcomes)
    return F(sum(map(wanted, outcomes)), len(outcomes))


def one_try(q):
    return F(len(q.faces), 6) if hasattr(q, "faces") else q.p


@cache
def successes(n, p):
    """The law of their number, by icepool's convolutions."""
    return n @ icepool.Die({1: p.numerator, 0: p.denominator - p.numerator})


@cache
def waits(p, longest=400):
    """The chance of each wait, by letting a herd out roll by roll."""
    law, still_in = {}, F(1)
    for rolls in range(1, longest):
        law[rolls], still_in = still_in * p, still_in * (1 - p)
    return law


@cache
def mean_wait_of(p):
    return sum(rolls * float(chance) for rolls, chance in waits(p).items())


@derives("count-faces")
def _(q):
    wins = [lambda face: face in q.faces, lambda face: face > q.limit, lambda face: face % q.limit == 0]
    return share(range(1, q.n + 1), wins[q.level - 1])


@derives("marbles")
def _(q):
    return share("r" * (q.red + q.added) + "b" * q.blue + "g" * q.green, "r".__eq__)


@derives("expected-count")
def _(q):
    return successes(q.tries, F(len(q.faces), 6) if q.level < 3 else F(q.k, q.n)).mean()


def feeding(q):
    """The faces after which some sequence of legal moves feeds the goat."""

    def feeds(match, prefix):
        moves = [move for move in match.position.moves_for(0) if move.split(" ", 1)[1].startswith(prefix)]
        after = [fw.Match(match.layout, match.players).play_all([*match.moves, move]) for move in moves]
        return any(
            one.scores[0] > q.match.scores[0] or (one.position.wet and feeds(one, "step")) for one in after
        )

    def rolled(face):
        match = fw.Match(q.match.layout, q.match.players).play_all(q.match.moves)
        match.roll(face)
        return match

    return [face for face in range(1, 7) if feeds(rolled(face), f"move {q.square} ")]


@derives("reach-grass")
def _(q):
    return F(6 - len(feeding(q)) if "cannot" in q.text else len(feeding(q)), 6)


@derives("rolls-to-grass")
def _(q):
    return mean_wait_of(F(len(feeding(q)), 6))


@derives("no-memory")
def _(q):
    p, ahead = F(len(q.faces) if q.level == 1 else q.k, q.n), 2 if "two tries" in q.text else 1
    weights = {
        run: prod(p if won else 1 - p for won in run) for run in product((0, 1), repeat=q.misses + ahead)
    }
    fitting = {run: weight for run, weight in weights.items() if not any(run[: q.misses])}
    return sum(weight for run, weight in fitting.items() if all(run[q.misses :])) / sum(fitting.values())


@derives("relative-frequency")
def _(q):
    rolls = [True] * (q.k + q.first_k) + [False] * (q.rest + q.first_n - q.first_k)
    return share(rolls, bool)


@derives("catching-up")
def _(q):
    return (q.seen if "in all" in q.text else 0) + sum(share(range(1, 7), (6).__eq__) for _ in range(q.after))


@derives("none-of")
def _(q):
    return successes(q.n, one_try(q)).probability(0)


@derives("at-least-one")
def _(q):
    return successes(q.n, one_try(q)).probability(">=", 1)


@derives("can-plant")
def _(q):
    plantable = {face for face in range(1, 7) for one in q.match.position.me.enclosures if one.takes(face)}
    return successes(2 if "two fair dice" in q.text else 4, F(len(plantable), 6)).probability(">=", 1)


@derives("count-paths")
def _(q):
    return len(list(combinations(range(q.n), q.k)))


@derives("exactly-k")
def _(q):
    return successes(q.n, one_try(q)).probability(q.k)


@derives("binomial-mean")
def _(q):
    return (q.known + successes(q.n - q.known, one_try(q))).mean()


@derives("binomial-tail")
def _(q):
    return successes(q.n, one_try(q)).probability(*(("<=", 1) if "at most one" in q.text else (">=", q.k)))


@derives("first-success")
def _(q):
    law = waits(one_try(q), 20)
    return law[q.failed + q.n] / (1 - sum(law[rolls] for rolls in range(1, q.failed + 1)))


@derives("within-rolls")
def _(q):
    def within(most):
        return sum(waits(one_try(q), 20)[rolls] for rolls in range(1, most + 1))

    if "more than" not in q.text:
        return within(q.n)
    return (within(q.most) if "but at most" in q.text else 1) - within(q.n)


@derives("mean-wait")
def _(q):
    later = {
        rolls - q.failed: float(chance) for rolls, chance in waits(one_try(q)).items() if rolls > q.failed
    }
    return q.times * sum(rolls * chance for rolls, chance in later.items()) / sum(later.values())


@derives("expected-harvest")
def _(q):
    odds, total = fw.odds(q.match), 0
    for letter, told in zip(q.letters, re.findall(r"probability (0\.\d+)", q.text), strict=True):
        enclosure = q.match.position.me.enclosure(letter)
        assert abs(odds[f"finish {letter}"] - F(told)) <= 0.005
        total += F(told) * (enclosure.size - enclosure.crossed) * enclosure.bag
    return total


@derives("expected-gain")
def _(q):
    sectors = [q.big] * q.a + [q.small] * q.b + [0] * (q.n - q.a - q.b)
    return F(sum(prize - q.price for prize in sectors), len(sectors))


@derives("roll-again")
def _(q):
    faces = range(1, q.sides + 1)
    if q.level == 1:
        return F(sum(q.cells * face for face in faces), q.sides)
    return F(
        sum(first if first >= q.least else second - q.cost for first in faces for second in faces), q.sides**2
    )


@derives("given-that")
def _(q):
    if q.level == 3:  # in a crowd of 1,000
        return F(1000 * q.a * q.if_a, 1000 * q.b)
    rolls = [roll for roll in product(range(1, q.sides + 1), repeat=q.level) if sum(roll) >= q.least]
    return share(rolls, lambda roll: q.number in roll if q.level == 2 else roll[0] % q.number == 0)


@derives("either-or")
def _(q):
    if q.level == 3:
        return share(product(range(20), repeat=2), lambda pair: pair[0] < 20 * q.a or pair[1] < 20 * q.b)
    first_dog = q.count_a - q.count_both
    return F(len({*range(q.count_a), *range(first_dog, first_dog + q.count_b)}), q.n)


@derives("two-way-table")
def _(q):
    hens = [("brown", n < q.brown * q.brown_share) for n in range(q.brown)]
    hens += [("white", n < q.white * q.white_share) for n in range(q.white)]
    if "One of the brown hens" in q.text:
        return share((laid for colour, laid in hens if colour == "brown"), bool)
    return share((colour for colour, laid in hens if laid), "brown".__eq__)


@derives("p-value")
def _(q):
    if q.level > 1:
        return successes(q.n, F(1, q.options)).probability(">=", q.k)
    assert abs(F(q.same + q.more, q.runs) - successes(q.n, F(1, 6)).probability(">=", q.k)) <= F(1, q.runs)
    return share([q.k] * q.same + [q.k + 1] * q.more + [0] * (q.runs - q.same - q.more), q.k.__le__)


@derives("false-alarms")
def _(q):
    if q.level == 2:
        return successes(q.n, q.alarm).probability(">=", 1)
    return sum([q.alarm] * q.n + [1 - q.power] * q.crooked)


@derives("crooked-odds")
def _(q):
    def runs_of_sixes(sixes):
        return sum(all(face < sixes for face in roll) for roll in product(range(6), repeat=q.sixes))

    box = [runs_of_sixes(6 * q.bias)] + [runs_of_sixes(1)] * (q.dice - 1)
    return F(box[0], sum(box))


@derives("margins")
def _(q):
    """The variance of a mean falls as one over the number of games."""
    spread = q.margin**2 * q.games
    return float(spread / q.needed) ** 0.5 if q.level == 1 else spread / q.wanted**2


@derives("intervals")
def _(q):
    if q.level == 3:
        return q.wins / q.n - q.n**-0.5
    if q.level == 1:
        return min(value for value in range(-50, 50) if abs(value - q.lead) <= q.margin)
    return q.high - F(q.low + q.high, 2)


@derives("upsets")
def _(q):
    if q.level == 3:  # playing a third game that cannot matter changes no match
        return successes(3, 1 - q.strong).probability(">=", 2)
    return successes(q.n, 1 - q.strong).probability(">=", q.n if "every game" in q.text else 1)


@derives("two-steps")
def _(q):
    def chance(days):
        to_dry = [q.stays if dry else q.clears for dry in days]
        return prod(p if dry else 1 - p for p, dry in zip(to_dry, days[1:], strict=False))

    return sum(
        chance(["Today is dry" in q.text, *days, True]) for days in product((False, True), repeat=q.days - 1)
    )


@derives("mean-time")
def _(q):
    """The mean time is the sum over turns of the chance of not being done yet."""
    moves = {2: {2: q.stay, 1: q.one}, 1: {1: 1 - 1 / q.last}} if q.level > 1 else {2: {2: q.stay}}
    state, total = {2: 1.0}, 0.0
    for _ in range(400):
        total, after = total + sum(state.values()), defaultdict(float)
        for missing, chance in state.items():
            for then, p in moves[missing].items():
                after[then] += chance * float(p)
        state = after
    return total


@derives("dice-sums")
def _(q):
    return (icepool.d(q.a) + icepool.d(q.b)).probability(q.total)


@derives("sum-range")
def _(q):
    return (icepool.d(q.a) + icepool.d(q.b)).probability(">=" if "or more" in q.text else "<=", q.limit)


@derives("outcome-table")
def _(q):
    first, second = icepool.d(q.a), icepool.d(q.b)
    if q.level == 1:
        return sum(first.probability(x) * second.probability(y) for x, y in permutations([q.number, q.next]))
    return (abs(first - second) if q.level == 2 else first * second).probability(q.number)


@derives("second-draw")
def _(q):
    deals = permutations([1] * q.k + [0] * (q.n - q.k), q.won + q.lost + 1)
    return share((deal[-1] for deal in deals if sum(deal[:-1]) == q.won), bool)


@derives("two-draws")
def _(q):
    wanted = [{2}, {1}, {1, 2}][q.level - 1]
    return share(permutations([1] * q.k + [0] * (q.n - q.k), 2), lambda deal: sum(deal) in wanted)


@derives("market-deals")
def _(q):
    wanted = [
        lambda deal: 0 in deal,
        lambda deal: 0 in deal and 1 in deal,
        lambda deal: (0 in deal) != (1 in deal),
    ]
    return share(combinations(range(q.n), q.dealt), wanted[q.level - 1])


def two_sets(q):
    return set(range(q.n)), set(range(q.a)), set(range(q.a - q.both, q.a - q.both + q.b))


@derives("venn-counts")
def _(q):
    everything, a, b = two_sets(q)
    assert len(everything - a - b) == q.neither
    return len([a - b, a | b, a & b][q.level - 1])


@derives("set-notation")
def _(q):
    everything, a, b = two_sets(q)
    return F(len([a | b, a & (everything - b), (everything - a) | b][q.level - 1]), q.n)


@derives("frequency-tree")
def _(q):
    hungry = q.goats * (1 - q.goat_share) + (q.n - q.goats) * (1 - q.sheep_share)
    return (q.n - hungry) / (1 if q.level == 1 else q.n)


@derives("variance")
def _(q):
    scores = map(int, q.scores.split())
    return icepool.Die({score: int(10 * getattr(q, f"p{n}")) for n, score in enumerate(scores)}).variance()


def with_variance(spread):
    """Nearly always 0, and otherwise 4 away."""
    return icepool.Die({-4: spread, 0: 32 - 2 * spread, 4: spread})


@derives("variance-of-sums")
def _(q):
    if q.level == 3:
        return float((q.n @ icepool.Die([-q.spread, q.spread])).variance()) ** 0.5 / q.n
    return (with_variance(q.spread) * q.n if q.level == 1 else q.n @ with_variance(q.spread)).variance()


@derives("concentration")
def _(q):
    """Markov's inequality, for the squared gap. The variances of a sum add, and its mean divides by n."""

    def bound(n):
        return n * with_variance(q.spread).variance() / n**2 / q.gap**2

    return (
        bound(q.n)
        if q.level < 3
        else 1 + bisect_left(range(1, 10**6), True, key=lambda n: bound(n) <= q.risk)
    )


@derives("model-it")
def _(q):
    return next(x for x in range(1, 200) if (F(x, q.n) if q.level < 3 else F(q.k, q.k + x)) == q.p)


@derives("fair-stake")
def _(q):
    def gain(x):
        win, loss = [(q.prize - x, -x), (x - q.lots, -q.lots), (q.prize, -x)][q.level - 1]
        return sum(win if face in q.faces else loss for face in range(1, 7))

    return F(gain(0), gain(0) - gain(1))  # where that line crosses zero


@derives("first-player")
def _(q):
    if q.level == 1:
        return share(product(range(q.n), repeat=2), lambda spins: spins[0] >= q.k and spins[1] < q.other)
    return sum(((1 - q.k / q.n) * (1 - q.other / q.n)) ** rounds * q.k / q.n for rounds in range(400))


@derives("total-probability")
def _(q):
    days = [
        (wet := x < 10 * q.a, y < 10 * (q.if_a if wet else q.if_not)) for x in range(10) for y in range(10)
    ]
    if q.level == 3:
        return share((wet for wet, late in days if late), bool)
    return share(days, all if q.level == 1 else lambda day: day[1])


@derives("missing-chance")
def _(q):
    return share(range(q.whole), lambda sector: sector >= q.r + q.b)


@derives("orders")
def _(q):
    """Each set of cards, in each of its orders."""
    return sum(1 for _ in combinations(range(q.n), q.k)) * len(list(permutations(range(q.k))))


@derives("long-run")
def _(q):
    dry = 1.0
    for _ in range(2000):
        dry = dry * float(q.stays) + (1 - dry) * float(q.clears)
    return dry


@derives("independence")
def _(q):
    cells = [(x < 10 * q.a, y < 10 * q.b) for x in range(10) for y in range(10)]
    return share(cells, any if q.level == 3 else all) * (q.hens if q.level == 2 else 1)
