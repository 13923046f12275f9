import gzip
import io
import json
from functools import cache
from itertools import permutations
from urllib.parse import quote

import pytest
import xlsxwriter

from farmwidgets.assignments.assignment import Assignment
from farmwidgets.classes import backup
from farmwidgets.classes.book import Entry
from tests.support.course import NAMES, screen_of
from tests.support.homework import Pupil, Teacher, zipped
from tests.support.practising import sit

CLASSES = {"7B": {"Ana Diaz": 2, "Ben Hill": 0}, "8A": {"Zoé Roy": 1}}


@cache
def _set():
    teacher, texts = Teacher(), {}
    for name, pupils in CLASSES.items():
        teacher.add_class(name, *pupils)
        link = teacher.set_quiz("ticket", NAMES[2:3], 2, classes=[name])
        texts |= {
            pupil: f"{pupil} – Exit ticket\n{sit(Pupil(link, pupil), right).text}\n"
            for pupil, right in pupils.items()
        }
    return teacher.stored, texts


def waiting():
    """Returns a teacher who has set a ticket to each class, and the pupils' hand-ins by name."""
    stored, texts = _set()
    return Teacher(stored=dict(stored)), texts


def has_every_mark(teacher):
    return all(
        teacher.markbook(name) == {one: [(right, 2)] for one, right in pupils.items()}
        for name, pupils in CLASSES.items()
    )


def form_workbook(texts):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for row, (name, text) in enumerate(texts.items()):
            sheet.write_row(row, 0, ["01/02/2027", name, text.replace(" ", "\r\n", 9)])
    return file.getvalue()


def platform_zip(texts):
    first, *others = texts
    files = {
        f"{name}_7_assignsubmission_onlinetext/onlinetext.html": f"<p>{texts[name]}</p>" for name in others
    }
    return zipped(
        files
        | {
            "hand-ins.txt": texts[first],
            "Ben_7_file/IMG_1.JPG": bytes(12_000_000),
            "Ben_7_file/x.pages": b"\0\1\xff",
        }
    )


DOCUMENT = zipped({"word/document.xml": "<w:t>Some words</w:t>" * 9})
CUT_DOCUMENT = DOCUMENT[:50] + DOCUMENT[60:]
FILES = {
    "answers.xlsx": (form_workbook, []),
    "answers.csv": (
        lambda texts: "".join(f'"{name}";"{text}";7\r\n' for name, text in texts.items()).encode("cp1252"),
        [],
    ),
    "answers.csv.zip": (lambda texts: zipped({"in.zip": zipped({"a.csv": ",".join(texts.values())})}), []),
    "dots.zip": (
        lambda texts: zipped(
            {"./a.txt": " ".join(texts.values()), "./b.docx": CUT_DOCUMENT, "./.DS_Store": "x"}
        ),
        ["./b.docx"],
    ),
    "all.zip": (platform_zip, ["Ben_7_file/IMG_1.JPG", "Ben_7_file/x.pages"]),
}


@pytest.mark.parametrize("name", FILES)
def test_one_file_fills_every_class(name):
    (teacher, texts), (make, skipped) = waiting(), FILES[name]
    teacher.drop(name, make(texts))
    assert teacher.state["receipt"] == ["3 hand-ins added."] and len(teacher.state["arrived"]) == 2
    assert [line.split(": ")[0] for line in teacher.state["skipped"]] == skipped
    assert has_every_mark(teacher)


def test_a_hand_in_that_a_grading_page_has_cut_says_where_the_whole_text_is():
    teacher, texts = waiting()
    teacher.paste(*(f"{name}\tSubmitted\t{text[:137]}...\t-" for name, text in texts.items()))
    assert [line.split(":")[0] for line in teacher.state["skipped"]] == list(texts)
    assert all("Download all submissions" in line for line in teacher.state["skipped"])


def test_a_link_makes_its_assignment_known_and_the_teacher_is_asked_for_its_class():
    link = Teacher().set_quiz("ticket", NAMES[2:3], 2, due="2030-01-02")
    teacher, _ = waiting()
    teacher.paste(
        sit(Pupil(link, "Zoé Roy", "new"), 2).text, f'<a href="{link.replace("&", "&amp;")}">here</a>'
    )
    [question] = teacher.state["unclassed"]
    assert teacher.state["assignments"][0]["due"] == "2030-01-02"
    teacher.do("class_of", id=question["id"], class_id=teacher.class_id("8A"))
    assert teacher.markbook("8A") == {"Zoé Roy": ["missing", (2, 2)]} and teacher.state["unclassed"] == []


@pytest.mark.parametrize(
    "written",
    [
        lambda link: f"Please do {link}.\nThanks",
        lambda link: "".join(f"> {link[at : at + 60]}\n" for at in range(0, len(link), 60)) + "> Thanks",
        lambda link: f"https://filter.example/?url={quote(link, safe='')}&data=7",
        lambda link: f"{link[:-5]}\n{link}\n{link}",
    ],
)
def test_a_link_is_found_however_it_has_travelled(written):
    teacher, link = Teacher(), Teacher().set_quiz("test", NAMES[:3], 9)
    teacher.paste(written(link))
    assert [row["id"] for row in teacher.state["assignments"]] == [Assignment.from_link(link).id]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"x" * 10_000_001, "limit is 10 MB"),
        (lambda: zipped(dict.fromkeys(map(str, range(5001)), "")), "5000 files"),
        (lambda: zipped({"word/document.xml": " " * 11_000_000}), "limit is 10 MB"),
        (lambda: zipped({"a.txt": "x"})[:-30], "ZIP cannot be opened"),
    ],
)
def test_too_much_or_damaged_input_is_refused(make, cause):
    teacher, _ = waiting()
    teacher.drop("file", make())
    assert cause in teacher.state["skipped"][0]


class TestBackups:
    def test_a_new_computer_gets_everything(self):
        teacher, texts = waiting()
        why = screen_of(1, "why")
        lesson = (
            Pupil(teacher.set(NAMES[0]), "Ana Diaz")
            .act(0, "lock", hundredths=30)
            .act(why - 1, "send", text="So")
        )
        teacher.paste(lesson.text, *texts.values())
        teacher.do("mark", pupil=teacher.state["pupils"][0]["id"], screen=why, mark="good")
        teacher.set_quiz("test", NAMES[2:3], 1, due="2030-01-02")
        teacher.do("release")
        (other := Teacher()).drop("renamed by an e-mail", teacher.backup())
        assert other.state["receipt"] == ["4 pieces of work added from a backup or a room."]
        assert other.stored == {
            key: line for key, line in teacher.stored.items() if not key.startswith("local|")
        }
        other.do("show", id=teacher.state["shown"]["id"])
        assert other.state["shown"] == teacher.state["shown"] and other.marks_link

    def test_backups_merge_in_any_order_and_lose_nothing(self):
        computers = [waiting()[0] for _ in range(3)]
        home, school, old = computers
        texts = _set()[1]
        home.paste(texts["Ana Diaz"], texts["Zoé Roy"])
        home.do("rename_pupil", pupil=home.pupil_id("Ben Hill"), name="Ben Hall")
        school.paste(texts["Ben Hill"], texts["Ana Diaz"])
        school.do("move_pupil", pupil=school.pupil_id("Ben Hill"), to=school.class_id("8A"))
        for computer in (home, school):
            computer.add_class("9C", "Max Frei")
        old.do("delete", id=old.state["assignments"][0]["id"])
        found = []
        for order in permutations(computer.backup() for computer in computers):
            merged = Teacher()
            for file in order:
                merged.drop("a.farmwidgets", file)
            found.append(merged.stored)
        assert all(stored == found[0] for stored in found)
        assert merged.markbook("8A") == {"Zoé Roy": [(1, 2)], "Ben Hall": ["not_set"]}
        assert (merged.markbook("7B"), merged.markbook("9C")) == ({"Ana Diaz": [(2, 2)]}, {"Max Frei": []})
        merged.do("show", pupil=merged.pupil_id("Ben Hall"))
        assert [mark["score"] for mark in merged.state["register"]["pupil"]["marks"]] == [0]

    def test_what_two_computers_did_apart_is_never_joined_or_removed_in_silence(self):
        home, school = (waiting()[0] for _ in range(2))
        home.do("show", id=home.state["assignments"][1]["id"])
        link = home.link_on_show
        for computer, key, right in ((home, "a", 2), (school, "b", 0)):
            computer.paste(sit(Pupil(link, "Ana Diaz", key), right).text)
            computer.add_class("9C", "Max Frei")
            computer.open_class("9C")
            computer.do("read_register", text="Ida Berg")
            computer.do("keep_class", name="")
        school.do("undo")
        home.do("rename_class", id=home.add_class("9D", "Eva Lind"), name="9E")
        school.add_class("9D", "Ivo Horvat")
        school.drop("a.farmwidgets", home.backup())
        assert [doubt["reason"] for doubt in school.doubts] == ["second"] and school.markbook()[
            "Ana Diaz"
        ] == [(2, 2)]
        assert [list(school.markbook(name)) for name in ("9C", "9D", "9E")] == [
            ["Max Frei", "Ida Berg"],
            ["Ivo Horvat"],
            ["Eva Lind"],
        ]

    @pytest.mark.parametrize(
        ("damage", "cause"),
        [
            (lambda file: file[:-9], "cut short or damaged"),
            (lambda file: backup.file("a", [Entry("due", "a", 1, "0001-01-01")]).content, "damaged"),
            (lambda file: b"Hello", "cut short or damaged"),
            (
                lambda file: (
                    backup.file("a", [Entry("class", "a", 1, "A"), Entry("marks/a", "b", 1, {})]).content
                ),
                "damaged",
            ),
            (lambda file: gzip.compress(json.dumps(["farmwidgets backup", 2]).encode()), "newer version"),
        ],
    )
    def test_nothing_is_taken_from_a_damaged_one(self, damage, cause):
        (teacher := Teacher()).drop("a.farmwidgets", damage(waiting()[0].backup()))
        assert cause in teacher.state["skipped"][0] and teacher.stored == {}
