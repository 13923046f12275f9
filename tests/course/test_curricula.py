import re

from farmwidgets.lessons.practice.family import course_families
from tests.support.course import PROJECT, lesson
from tests.support.servers import ROOT

ROWS = [
    line.strip("|").split("|")
    for line in (ROOT / "docs/teacher/curricula.md").read_text("utf-8").splitlines()
]
MAPPED = {row[0].strip(): row for row in ROWS if len(row) == 4 and re.search(r"\d\.\d", row[2])}


def test_every_item_is_mapped():
    items = {code.strip() for item in MAPPED for code in item.split(",")}
    codes = [f"P{n}" for n in range(1, 10)] + [f"7.SP.C.{n}" for n in range(5, 9)]
    codes += [f"HSS-CP.{'A' if n <= 5 else 'B'}.{n}" for n in range(1, 10)]
    codes += [f"HSS-MD.{'A' if n <= 4 else 'B'}.{n}" for n in range(1, 8)]
    assert set(codes) <= items


def test_each_row_names_real_screens_and_families_and_says_if_none_is_in_a_core():
    for item, (_, about, screens, practised) in MAPPED.items():
        places = [map(int, screen.split(".")) for screen in screens.split(",")]
        steps = [lesson(number).steps[screen - 1] for number, screen in places]
        assert ("†" in about) == (not any(step.is_core for step in steps)), item
        assert set(re.findall("`(.+?)`", practised)) <= set(course_families()), item


def test_the_manual_lists_each_lessons_families():
    listed = re.findall(r"^\| \d+ \| (.+) \|$", (ROOT / "docs/teacher/practice.md").read_text("utf-8"), re.M)
    assert [set(re.findall("`(.+?)`", row)) for row in listed] == [
        set(lesson(number).families) for number in range(1, PROJECT)
    ]
