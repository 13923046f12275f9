"""The exact answers, the trials and the Python code of built experiments."""

import json
import math
import random
import zlib
from collections import Counter
from fractions import Fraction as F

import pytest

import farmwidgets as fw
from farmwidgets.core import packing
from farmwidgets.lessons import Experiment, chance, deck, die, distribution, mean, spinner, urn
from farmwidgets.ui import sync
from farmwidgets.workshop.experiments import counting, explaining, judging, model, sentences
from farmwidgets.workshop.experiments.editing import new_device, new_experiment, pieces
from farmwidgets.workshop.experiments.gallery import from_link, gallery
from farmwidgets.workshop.experiments.python_code import python_code
from farmwidgets.workshop.experiments.running import Runner
from tests.support.experiments import listed_law, random_experiment

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def run_code(experiment):
    *setup, last = python_code(experiment).split("\n")
    exec("\n".join(setup), space := {})
    return eval(last, space)


def assert_trials_agree(experiment, law, rng, trials=2000):
    """By Bernstein's inequality, a sound simulation fails one of these comparisons less than once in 100,000."""
    seen = Counter(value for values, _ in Runner(experiment, rng).batches(trials) for value in values)
    expected = {value: p * law.kept for value, p in law.chances.items()} | {None: 1 - law.kept}
    for value in seen.keys() | expected.keys():
        count = seen.total() * float(expected.get(value, 0))
        assert abs(seen[value] - count) <= (5 * math.sqrt(abs(count)) + 9 if count else 0), (
            experiment,
            value,
        )


def marked(branches):
    return sum(
        F(one["leaf"]["chance"]) * (one["leaf"]["verdict"] == "yes")
        if one["leaf"]
        else marked(one["branches"])
        for one in branches
    )


@pytest.mark.parametrize("seed", range(6))
def test_the_exact_answer_the_trials_the_tree_and_the_code_agree_with_a_listing(seed):
    rng = random.Random(seed)
    for _ in range(50):
        experiment = random_experiment(rng)
        listed, _ = listed_law(experiment)
        assert from_link(packing.as_text(experiment)) == experiment
        for lang in ("en", "fr"):
            menus = [sentences.menus_of(experiment, role) for role in model.ROLES]
            assert "{{" not in str(sync.plain([menus, sentences.question_words(experiment)], lang))
        if not listed:
            with pytest.raises(fw.FarmError, match="can never be met"):
                counting.law(experiment)
            continue
        law = counting.law(experiment)
        assert (law.kept, law.chances) == (
            listed.total(),
            {key: p / listed.total() for key, p in listed.items()},
        ), experiment
        assert_trials_agree(experiment, law, rng)
        found = run_code(experiment)
        if judging.is_numerical(experiment):
            assert found == law.mean, python_code(experiment)
        else:
            assert sorted(found.values()) == sorted(law.chances.values())
        if experiment["is_event"] and (tree := explaining.explanation(experiment, law, [])["tree"]):
            assert marked(tree) == listed[True]


def test_an_experiment_that_repeats_agrees_with_a_listing_of_its_first_rounds(monkeypatch):
    monkeypatch.setattr(counting, "MOST_STEPS", 4000)
    rng, compared = random.Random(1), 0
    while compared < 60:
        experiment = random_experiment(rng, with_until=True)
        try:
            law = counting._count(experiment)
        except fw.FarmError:
            continue
        if law is None:
            continue
        listed, going = listed_law(experiment, rounds=3)
        for value in law.chances.keys() | listed.keys():
            assert listed[value] <= law.chances.get(value, 0) * law.kept <= listed[value] + going, experiment
        assert_trials_agree(experiment, law, rng, 500)
        compared += 1


ANSWERS = {
    "two-dice": 7,
    "a-six": 1 - F(5, 6) ** 4,
    "two-counters": F(3 * 2 + 2 * 1, 5 * 4),
    "two-spinners": F(5, 9),
    "birthdays": 1 - F(math.perm(365, 23), 365**23),
    "three-doors": F(2, 3),
    "stickers": pytest.approx(sum(6 / left for left in range(1, 7)), abs=1e-8),
    "an-ace": 1 - F(math.comb(48, 5), math.comb(52, 5)),
}


@pytest.mark.parametrize("id", ANSWERS)
def test_the_gallerys_answers_and_their_code(id):
    random.seed(0)
    assert fw.Sampler(id).exact == ANSWERS[id]
    assert run_code(gallery()[id]) == pytest.approx(float(fw.Sampler(id).exact), rel=0.05)


def test_the_gallery_never_changes_since_links_name_it():
    assert zlib.crc32(json.dumps(gallery()).encode()) == 2509700570


def test_a_hundred_thousand_outcomes_that_never_merge_are_counted_and_more_are_estimated():
    def wide(last):
        dice = [new_device("number", high=high) for high in (100, 100, last)]
        return new_experiment(
            *dice, question=[{"what": "value", "draw": n, "test": "even"} for n in (1, 2, 3)]
        )

    assert counting.law(wide(10)).mean == F(1, 8)
    sampler = fw.Sampler(wide(1000))
    sampler.run(5000)
    assert sampler.exact is None and sampler.estimate.low - 0.02 < 1 / 8 < sampler.estimate.high + 0.02


def test_an_experiment_that_may_never_end_is_stopped_and_keeps_no_biased_trials():
    sampler = fw.Sampler(new_experiment(new_device("die"), until=[{"what": "sum", "number": "7"}]))
    with pytest.raises(fw.FarmError, match="may never end"):
        sampler.run(1000)
    assert (sampler.trials, sampler.exact) == (0, None)
    bag = new_device("bag", pieces=pieces({"red": 2}))
    with pytest.raises(fw.FarmError, match="run out"):
        fw.Sampler(new_experiment(bag, until=[{"what": "draws", "number": "3"}])).run(1)


def test_of_takes_one_device_for_each_draw():
    bag, twin = urn({"red": 2, "blue": 1}), urn({"red": 2, "blue": 1})
    both_blue = lambda roll: roll[0] == roll[-1] == "blue"  # noqa: E731
    assert chance(both_blue, of=[bag, twin]) == F(1, 9)
    assert distribution(lambda roll: roll.count("blue"), of=[bag, twin, bag]) == {
        0: F(2, 9),
        1: F(5, 9),
        2: F(2, 9),
    }
    assert mean(sum, of=[die(4), spinner([0, 10])]) == mean(sum, 2, of=(die(4), spinner([0, 10]))) == F(15, 2)
    assert chance(lambda roll: roll[0].rank == 1, of=[deck(ranks=[1, *range(7, 14)])]) == F(1, 8)
    experiment = Experiment(lambda roll: roll.count("red"), of=[bag, bag, bag, twin])
    assert experiment.exact == F(8, 3) and {value for _, value in experiment.draw(200)} <= {2, 3}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"of": []}, "len"),
        ({"of": [die(), 6]}, "coin"),
        ({"dice": 3, "of": [die()] * 2}, "lists 2"),
        ({"of": [urn(["a"])] * 2}, "only 1"),
    ],
)
def test_a_faulty_list_of_devices_is_refused(arguments, cause):
    with pytest.raises(fw.FarmError, match=cause):
        mean(len, **arguments)
