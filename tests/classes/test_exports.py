"""Every export follows Hide names, and what a pupil typed is still text when a spreadsheet opens it."""

import base64
import csv
import gzip
import inspect
import io
import subprocess
import zipfile
from itertools import product

import openpyxl
import pandas as pd
import pytest

from farmwidgets import cli
from farmwidgets.core import spreadsheet
from farmwidgets.i18n import LANGUAGES
from tests.support.course import NAMES, lesson
from tests.support.homework import Pupil, Teacher
from tests.support.practising import answer, do
from tests.support.schooling import act, started

PUPILS = ("Zorglub", "Anastasia")
KINDS = ("xlsx", "zip", "game", *LANGUAGES)


def text_in(data):
    """Return all the text of a file, and of every file that is packed in it."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return (gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data).decode()
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return " ".join(f"{name} {text_in(archive.read(name))}" for name in archive.namelist())


def every_export(teacher, work):
    """Return the text of all that the page exports. It finds the page's messages itself, so a new one is covered."""
    values, found = {"kind": KINDS, "room": [teacher.state.get("room")]}, {}
    page = getattr(teacher.page, "results", teacher.page)
    for owner in (page, page.private_view):
        for action in (name.removeprefix("on_") for name in dir(owner) if name.startswith("on_export")):
            parameters = inspect.signature(getattr(owner, f"on_{action}")).parameters.values()
            needed = [one.name for one in parameters if one.default is one.empty]
            for chosen in product(*(values[name] for name in needed)):
                while teacher.do(action, **dict(zip(needed, chosen, strict=True))) is None:
                    if file := teacher.replied.get("download"):
                        data = file["text"].encode() if "text" in file else base64.b64decode(file["base64"])
                        found[action, *chosen] = f"{file['name']} {text_in(data)}"
                        break
                    work()
            assert any(key[0] == action for key in found)
    return found


def check_names_are_hidden(exports, hide):
    hide(False)
    shown = exports()
    hide(True)
    hidden = exports()
    assert shown.keys() - {"marks.farmwidgets"} == hidden.keys()
    assert [key for key, text in shown.items() if not all(name in text for name in PUPILS)] == []
    assert [key for key, text in hidden.items() if any(name in text for name in PUPILS)] == []
    assert [key for key, text in hidden.items() if "Farm 2" not in text and "Ferme 2" not in text] == []


def test_every_export_of_a_room_follows_hide_names(class_, tmp_path):
    pupils, teacher = started(class_, *PUPILS, layout="tiny"), class_.teacher
    teacher.do("play_out")
    teacher.do("set", kind="ticket", lessons=NAMES[2:3], questions=1)
    for pupil in pupils:
        do(pupil, "answer", text="0")

    def exports():
        assert cli.main(["export", str(tmp_path / "out")]) == 0
        found = {path.name: text_in(path.read_bytes()) for path in tmp_path.glob("out/*/*")}
        for past in teacher.state["history"]:
            teacher.do("show", **({"game": past["game"]} if past["game"] else {"lesson": past["name"]}))
            found |= {(past["name"], *key): text for key, text in every_export(teacher, class_.work).items()}
        return found

    check_names_are_hidden(exports, lambda on: teacher.do("switch", name="hidden", on=on))


def test_every_export_of_assignments_follows_hide_names():
    teacher = Teacher()
    link = teacher.set("ferme")
    teacher.paste(*(Pupil(link, name).play().text for name in PUPILS))
    teacher.set_quiz("test", NAMES[2:3], 1)
    pupils = [Pupil(teacher.link_on_show, name).act(0, "answer", text="0") for name in PUPILS]
    teacher.paste(*(pupil.text for pupil in pupils))
    teacher.do("release")
    answer(pupils[0])
    teacher.paste(pupils[0].text)

    def exports():
        found = {}
        for row in teacher.state["assignments"]:
            teacher.do("show", id=row["id"])
            found |= {
                (row["id"], *key): text for key, text in every_export(teacher, teacher.stepper.step).items()
            }
        return found

    check_names_are_hidden(exports, lambda on: teacher.do("hide", on=on))


def test_a_hidden_name_is_one_farm_across_a_classs_assignments():
    teacher = Teacher()
    for code, answers in (
        ("OAK", {"Ana": "1/2", "Ben": "4/6", "Zoé": "4/6"}),
        ("ELM", {"zoe": "4/6", "Ana": "1/2"}),
    ):
        link = teacher.set(NAMES[0], code=code)
        for name, text in answers.items():
            teacher.paste(Pupil(link, name).act(0, "lock", hundredths=30).act(5, "answer", text=text).text)
    teacher.do("hide", on=True)
    teacher.do("export_skills", kind="en")
    _, *rows = csv.reader(io.StringIO(teacher.replied["download"]["text"]))
    assert list(teacher.results) == ["Farm 1", "Farm 2"]  # Zoé and Ana
    assert [(row[0], row[3], row[4]) for row in rows] == [
        ("Farm 1", "2", "2"),
        ("Farm 2", "0", "2"),
        ("Farm 3", "1", "1"),
    ]


# fmt: off
TYPED = [
    "11/36", "1/2", "1/2/3", "1 1/2", "007", "0.50", "0,50", ".5", "1,000", "1 000", "71%", "71 %", "1e3", "3:4", "(5)",
    "2026-01-02", "12 pm", "$5", "5 €", "EUR 5", "1 mars", "May 5", "déc. 26", "Mon Jan 5, 2026", "true", "VRAI", "faux",
    "#N/A", "'1", "１２", "9" * 400, "=1+1", "+2", "-3", "@SUM(A1)", 'a, b; "c"', "a;=1+1", "one half", "Marie 2",
]
# fmt: on
LOCALES = {"en": ("en-US", 1033), "fr": ("fr-FR", 1036)}
SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale"><value>{}</value></prop></item></oor:items>"""


def opened_in_libreoffice(folder, files, lang, special_numbers=False):
    """Return the rows of every sheet of each file, as LibreOffice holds them on a computer in that language.

    With no window LibreOffice skips its Text Import dialog, so the filter gives that dialog's defaults: split at a
    comma, a semicolon or a tab, do not take quoted fields as text, and do not evaluate formulas.
    """
    locale, language_id = LOCALES[lang]
    (profile := folder / "profile/user").mkdir(parents=True)
    (profile / "registrymodifications.xcu").write_text(SETTINGS.format(locale))
    dialog = f"44/59/9,34,76,1,,{language_id},false,{str(special_numbers).lower()},false,false,false,0,false"
    for name, content in files.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    command = [
        "soffice",
        f"-env:UserInstallation={profile.parent.as_uri()}",
        "--headless",
        "--convert-to",
        "xlsx",
    ]
    for suffix, options in ((".csv", [f"--infilter=Text - txt - csv (StarCalc):{dialog}"]), (".xlsx", [])):
        if names := [name for name in files if name.endswith(suffix)]:
            subprocess.run(
                [*command, *options, "--outdir", "out", *names], cwd=folder, check=True, timeout=300
            )
    return {
        path.stem: [
            list(row) for sheet in openpyxl.load_workbook(path, data_only=True) for row in sheet.values
        ]
        for path in folder.glob("out/*.xlsx")
    }


@pytest.mark.parametrize("special_numbers", [False, True], ids=["defaults", "detecting dates, as Excel does"])
@pytest.mark.parametrize("lang", LOCALES)
def test_text_stays_text_and_numbers_stay_numbers_in_libreoffice(tmp_path, lang, special_numbers):
    rows = [["Typed", "Luck, in points", "Score"], *([text, -12.5, 7] for text in TYPED)]
    files = {
        "ours.csv": spreadsheet.csv_text(rows, lang),
        "book.xlsx": spreadsheet.workbook({"Results": rows}),
        "unguarded.csv": '"007"\n"1/2/3"\n',
    }
    found = opened_in_libreoffice(tmp_path, files, lang, special_numbers)
    [number], [day] = found["unguarded"]
    assert number == 7 and isinstance(day, str) != special_numbers  # so this test can see the fault
    assert found["book"] == rows
    expected = [[f"'{text}" if text[0] in "=+-@" else text, *figures] for text, *figures in rows]
    assert [[str(text).removeprefix("\t"), *figures] for text, *figures in found["ours"]] == expected
    assert all(isinstance(text, str) for text, *_ in found["ours"])


@pytest.mark.parametrize("lang", LOCALES)
def test_a_lessons_export_keeps_what_a_pupil_typed_in_libreoffice(class_, tmp_path, lang):
    [pupil] = class_.join("007")
    class_.teach(NAMES[0])
    act(pupil, 1, "lock", hundredths=30)
    for text in ("11/36", "0,50", "71%"):
        act(pupil, 6, "answer", text=text)
    act(pupil, len(lesson(1).steps), "send", text="1/2")
    files = {"results.csv": class_.export(lang), "skills.csv": class_.download("export_skills", kind=lang)}
    found = opened_in_libreoffice(tmp_path, files, lang, special_numbers=True)
    heading, row = found["results"]
    assert {"007", "11/36", "0,50", "71%", "1/2"} <= {cell.strip() for cell in row if isinstance(cell, str)}
    assert None not in heading and 30 in row and found["skills"][1][0].strip() == "007"


@pytest.mark.parametrize(("lang", "options"), [("en", {}), ("fr", {"sep": ";", "decimal": ","})])
def test_pandas_reads_a_csv_as_the_practicals_do(lang, options):
    rows = [["Name", "Typed", "Luck"], ["Farm 1", "11/36", -12.5], ["Marie 2", "a, b; c", None]]
    table = pd.read_csv(io.BytesIO(spreadsheet.csv_text(rows, lang).encode()), **options)
    assert list(table["Name"]) == ["Farm 1", "Marie 2"] and table["Luck"].sum() == -12.5
    assert list(table["Typed"].str.strip()) == ["11/36", "a, b; c"]


def test_a_csv_for_programs_has_no_tab():
    assert (
        spreadsheet.csv_text([["a", "b"], ["11/36", 0.5], ["x, y", None]])
        == 'a,b\r\n11/36,0.5\r\n"x, y",\r\n'
    )
