"""The Sampler as a page, a widget, a room's activity and an assignment."""

import base64
import io
import json
import random
from functools import partial

import pytest

import farmwidgets as fw
from farmwidgets.core import packing
from farmwidgets.lessons import pictures
from farmwidgets.lessons.loading import workshop
from farmwidgets.lessons.pages.workshop_page import sampler_page
from farmwidgets.ui.scheduler import Stepper
from farmwidgets.workshop.experiments.editing import new_device, new_experiment, pieces
from farmwidgets.workshop.experiments.gallery import gallery
from tests.support.homework import Pupil, Teacher
from tests.support.paging import Reader
from tests.support.schooling import sheets_of, write_notebook
from tests.support.servers import ROOT

NASTY = "<b>$x$ {{p}}'"
HIDDEN = new_experiment(
    new_device("bag", pieces=pieces({"red": 73, "secret": 1}), hidden=True), name="Guess/me"
)


def do(reader, verb, **args):
    notice = reader.do("act", step=0, verb=verb, args=args)
    while isinstance(stepper := reader.link.scheduler, Stepper) and stepper.step():
        pass
    return notice


def built(reader):
    return reader.state["screen"]["view"]["built"]


def opened(experiment=None, lang="en"):
    return Reader(partial(sampler_page, experiment=experiment), lang, Stepper())


def test_building_predicting_running_and_undoing():
    pupil = opened(lang="fr")
    assert [*pupil.state["screen"]["view"]["gallery"]] == [*gallery()] and built(pupil) is None
    do(pupil, "new", kind="spinner")
    do(pupil, "edge", device=0, piece=0, turn=0.38)
    do(pupil, "add_device", kind="bag")
    do(pupil, "choose", role="question", clause=0, key="label", value="red")
    for piece, text in enumerate(["Rouge", " 1,5 "]):
        assert do(pupil, "label", device=0, piece=piece, text=text) is None
    assert [(one["words"], one["weight"]) for one in built(pupil)["devices"][0]["pieces"]] == [
        ("rouge", 3),
        ("1,5", 1),
        ("3", 2),
        ("4", 2),
    ]
    assert do(pupil, "predict", text="150") and do(pupil, "predict", text="1/2") is None
    do(pupil, "run", trials=10)
    assert len(built(pupil)["results"]["figures"]) == 2 and do(pupil, "predict", text="1/3")
    do(pupil, "run", trials=100)
    assert built(pupil)["results"]["figures"][2][0].startswith("3/4 = 0,75")
    before = built(pupil)
    do(pupil, "remove_device", device=1)
    assert built(pupil)["results"]["trials"] == 0
    do(pupil, "undo")
    assert built(pupil) == before
    later = opened(lang="fr")
    later.do("resume", record=pupil.state["record"])
    assert built(later) == before


def test_any_sequence_of_edits_leaves_an_experiment_that_can_be_run_saved_and_kept(caplog):
    rng, pupil = random.Random(0), opened("two-dice")
    for _ in range(400):
        device, piece, role = rng.randrange(3), rng.randrange(3), rng.choice(["question", "given", "until"])
        menus = [
            (at, menu)
            for at, row in enumerate(built(pupil)["menus"][role])
            for menu in row
            if menu["options"]
        ]
        choices = [
            (
                "choose",
                {"role": role, "clause": at, "key": menu["key"], "value": rng.choice(menu["options"])[0]},
            )
            for at, menu in menus
        ]
        verb, args = rng.choice(
            [
                *choices,
                ("add_device", {"kind": rng.choice(["die", "coin", "spinner", "bag", "deck", "number"])}),
                *[("remove_device", {"device": device})] * 2,
                ("draws", {"device": device, "draws": rng.randint(0, 3)}),
                ("switch", {"device": device, "name": "replace", "on": rng.random() < 0.5}),
                ("add_piece", {"device": device}),
                ("remove_piece", {"device": device, "piece": piece}),
                (
                    "label",
                    {"device": device, "piece": piece, "text": rng.choice([NASTY, "2", "1/0", "", "red"])},
                ),
                ("edge", {"device": device, "piece": piece, "turn": rng.random()}),
                ("cards", {"device": device, "which": rng.choice(["hearts", 1])}),
                ("ask", {"is_event": rng.random() < 0.5}),
                ("add_clause", {"role": role}),
                *[("remove_clause", {"role": role, "clause": 0})] * 2,
                ("run", {"trials": 10}),
                ("undo", {}),
            ]
        )
        do(pupil, verb, **args)
    later = opened("two-dice")
    later.do("resume", record=pupil.state["record"])
    assert built(later) == built(pupil) and not caplog.records


@pytest.mark.parametrize(
    ("verb", "args", "limit"),
    [
        ("draws", {"device": 0, "draws": 101}, "100 draws"),
        ("weigh", {"device": 0, "piece": 0, "weight": 10**9}, "to 100"),
        ("label", {"device": 0, "piece": 0, "text": "x" * 10**6}, "20 characters"),
        ("label", {"device": 0, "piece": 0, "text": "99999999"}, "1000000"),
        ("name", {"name": "x" * 61}, "60 characters"),
        ("run", {"trials": 10**9}, "1000000"),
    ],
)
def test_a_limit_is_named_and_nothing_changes(verb, args, limit):
    pupil = opened("two-dice")
    before = built(pupil)
    assert limit in do(pupil, verb, **args) and built(pupil) == before


def test_undoing_a_name_keeps_the_trials_and_a_changed_question_is_announced():
    pupil = opened("two-dice")
    do(pupil, "name", name="Mine")
    do(pupil, "run", trials=10)
    do(pupil, "undo")
    assert (built(pupil)["name"], built(pupil)["results"]["trials"]) == ("", 10)
    do(pupil, "label", device=0, piece=0, text="one")
    assert built(pupil)["note"] == "refitted"


@pytest.mark.parametrize(
    "change",
    [
        {"trail": [[0, 0, 0]]},
        {"trail": [[1, 7, 49]] * 2},
        {"counts": {"9" * 390: 1}},
        {"counts": {"x": 1}},
        {"total": 1e300},
    ],
)
def test_impossible_results_are_refused_in_a_hand_in(change):
    tool = pictures.Sampler("two-dice")
    sound = {"trials": 1, "set_aside": 0, "total": 7, "squares": 49, "counts": {"7": 1}, "trail": []}
    assert tool.restored([None, None, sound], [], None)[0]["results"] == sound
    with pytest.raises(ValueError):
        tool.restored([None, None, sound | change], [], None)


def test_the_number_of_devices_and_of_faces_is_limited():
    pupil = opened("two-dice")
    assert "8 devices" in [do(pupil, "add_device", kind="coin") for _ in range(8)][-1]
    assert "24 faces" in [do(pupil, "add_piece", device=0) for _ in range(19)][-1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged at line 1"),
        (b"\xff\xfe\xfd", "not a saved experiment"),
        (b"[" * 50_000, "not a saved experiment"),
        (b" " * 70_000, "64"),
        (json.dumps(HIDDEN | {"version": 2}).encode(), "newer version"),
        (json.dumps(HIDDEN | {"devices": [{"kind": "bag"}]}).encode(), "missing required key"),
        (
            json.dumps(HIDDEN | {"question": [HIDDEN["question"][0] | {"label": "blue"}]}).encode(),
            "label = blue",
        ),
        (
            json.dumps(HIDDEN | {"question": [HIDDEN["question"][0] | {"what": "__import__"}]}).encode(),
            "what = __import__",
        ),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(data, cause):
    assert cause in do(opened(), "open", file=base64.b64encode(data).decode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_however_an_editor_has_saved_it(tmp_path, encoding):
    (path := tmp_path / "é.json").write_text(
        json.dumps(HIDDEN | {"name": "Été"}, indent=1, ensure_ascii=False), encoding, newline="\r\n"
    )
    assert fw.Sampler(path).experiment == HIDDEN | {"name": "Été"}


def test_the_first_version_of_the_file_opens():
    assert str(fw.Sampler(ROOT / "tests/stored/experiment-1.json").exact) == "2/3"


def test_a_link_is_kept_apart_hides_what_it_should_and_names_its_damage(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", f"experiment={packing.as_text(HIDDEN)}")
    pupil = opened()
    assert pupil.state["name"] != "sampler"
    for verb, args in [("switch", {"device": 0, "name": "hidden", "on": False}), ("explain", {"on": True})]:
        assert do(pupil, verb, **args)
    assert '"secret"' not in json.dumps(pupil.state)
    do(pupil, "run", trials=1000)
    assert (
        "Calculated" not in json.dumps(pupil.state)
        and built(pupil)["sharing"] is built(pupil)["code"] is None
    )
    monkeypatch.setenv("QUERY_STRING", f"experiment={packing.as_text(HIDDEN)[:-9]}")
    assert "cut or changed" in opened().state["link_fault"]


def test_the_widgets_traits_follow_the_page_and_set_it(tmp_path):
    sampler, heard = fw.Sampler("two-dice"), []
    sampler.observe(lambda change: heard.append(change["new"]), "trials")
    pupil = Reader(sampler)
    do(pupil, "run", trials=10)
    sampler.run(90)
    frame = sampler.to_pandas().set_index("value")
    assert heard == [10, 100] and built(pupil)["results"]["trials"] == sum(sampler.counts.values()) == 100
    assert frame["count"].sum() == 100 and frame["probability"][7] == pytest.approx(1 / 6)
    sampler.experiment = "three-doors"
    assert (built(pupil)["ready"], sampler.trials, sampler.experiment) == (
        "three-doors",
        0,
        gallery()["three-doors"],
    )
    sampler.save(tmp_path / "doors.json")
    assert fw.Sampler(tmp_path / "doors.json").experiment == sampler.experiment
    with pytest.raises(fw.FarmError, match="two-dice"):
        sampler.experiment = "two dice"


def test_a_room_pools_the_trials_and_reveals_the_bag_only_on_the_projector(class_):
    ana, ben = class_.join("Ana", "Ben")
    class_.teacher.do(
        "workshop_link", text=f"https://farm/sampler.html?lang=fr&experiment={packing.as_text(HIDDEN)}"
    )
    name = class_.teacher.replied["report"]["name"]
    assert not class_.teach(name) and ana.state["title"] == ["Experiment: Guess/me"]
    assert '"secret"' not in json.dumps(ana.state) and do(ana, "draws", device=0, draws=2)
    assert do(ben, "run", trials=1) is do(ben, "clear") is None and do(ben, "predict", text="1")
    assert do(ana, "run", trials=100) is do(ben, "run", trials=10) is None
    class_.restart()
    class_.join("Cy")
    [pooled] = class_.teacher.state["lesson"]["pooled"]
    assert (
        pooled["notes"] == ["2 pupils have run 110 trials that count."]
        and "pieces" not in pooled["devices"][0]
    )
    class_.teacher.do("reveal", screen=1)
    [pooled] = class_.teacher.state["lesson"]["pooled"]
    assert pooled["devices"][0]["pieces"][0]["weight"] == 73 and pooled["figures"][1][0].startswith("73/74")
    assert [row.get("1. Number of trials") for row in class_.rows(lesson=name)][:2] == ["100", "10"]


def test_a_room_pools_every_experiment_of_a_lesson(class_):
    write_notebook(
        class_.notebooks / "three.ipynb",
        "from farmwidgets.lessons import *\nlesson = Lesson('Three')",
        "for face in (1, 2):\n    lesson.simulate(f'A {face}?', Experiment(lambda roll, face=face: roll[0] <= face))",
        "lesson.show('Sums', pictures.Distribution(Experiment(sum, of=[die(4), die(6)])))",
    )
    pupils = class_.join("Ana", "Ben")
    assert not class_.teach("three")
    for pupil in pupils:
        for step in (1, 2):
            pupil.do("go", step=step)
            pupil.do("act", step=step, verb="run", args={"trials": 100})
            class_.until(lambda pupil=pupil: pupil.state["screen"]["view"]["trials"] == 100)
    class_.wait(1)
    first, second, third = class_.teacher.state["lesson"]["pooled"]
    assert (first["simulated"]["trials"], second["simulated"]["trials"]) == (
        0,
        200,
    ) and "200 trials" in third["notes"][0]


def test_an_experiment_is_set_handed_in_and_exported():
    teacher = Teacher()
    pupil = Pupil(teacher.set(workshop.name_of(gallery()["a-six"] | {"name": "=1+1"})), "Ana")
    assert (
        do(pupil, "predict", text="2/3") is do(pupil, "run", trials=1000) is teacher.paste(pupil.text) is None
    )
    headings, row = next(iter(sheets_of(io.BytesIO(teacher.export("xlsx"))).values()))[:2]
    found = dict(zip(headings, row, strict=True))
    assert (found["1. Number of trials"], found["1. Prediction (%)"]) == (1000, 66.667)
