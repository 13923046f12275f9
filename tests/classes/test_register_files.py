import io
import zipfile

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from farmwidgets.classes import register_files
from farmwidgets.core.errors import FarmError

PUPILS = [("Léa", "Martin"), ("Jean-Noël", "Le Gall"), ("Aoife", "O’Brien"), ("Zoé", "Œillet")]
NAMES = [" ".join(pupil) for pupil in PUPILS]
HEADINGS = [
    ("Prénom", "Nom"),
    ("Forename", "Surname"),
    ("First name", "Last name"),
    ("Legal Forename", "Legal Surname"),
    ("PRENOM", "NOM DE FAMILLE"),
    ("Prénom de l'élève", "Nom de l'élève"),
    ("firstname", "lastname"),
    ("Name", "Surname"),
]
OTHERS = {
    "Né(e) le": "01/02/2014",
    "Nom du responsable": "Dupont",
    "Email address": "a@school.example",
    "Student ID": "0042",
    "Sexe": "F",
}


def read(data, **choice):
    return register_files.read(
        register_files.rows_in(data if isinstance(data, bytes) else data.encode()), **choice
    )


def as_workbook(rows):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        book.add_worksheet().write(0, 0, "Exported by the school's system")
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 1, row)
    return file.getvalue()


@given(st.data())
def test_an_export_gives_the_same_names_however_it_is_laid_out(data):
    first, last = data.draw(st.sampled_from(HEADINGS))
    columns = data.draw(
        st.permutations([first, last, *data.draw(st.sets(st.sampled_from(sorted(OTHERS))).map(sorted))])
    )
    rows = [
        [(OTHERS | {first: given_name, last: surname})[head] for head in columns]
        for given_name, surname in PUPILS
    ]
    above = data.draw(
        st.sampled_from([[], [["Liste des élèves, 5e B"], []], [["Élèves"]], [["Teacher:", "Ms Hill"]]])
    )
    below = data.draw(st.sampled_from([[], [[], ["Total: 4"]], [["4 élèves"]], [columns]]))
    table = [*above, columns, *rows, *below]
    if form := data.draw(st.sampled_from([";", ",", "\t", None])):
        text = "\r\n".join(form.join(f'"{cell}"' if form in cell else cell for cell in row) for row in table)
        file = text.encode(data.draw(st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16"])))
    else:
        file = as_workbook(table)
    assert read(file).names == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(NAMES),
        "\n\n".join(f"{number}. {name} " for number, name in enumerate(NAMES, 1)),
        "Class 7B\n" + "\n".join(f"• {name}" for name in NAMES),
        ", ".join(NAMES),
        "; ".join(f"{name} <a@school.example>" for name in NAMES),
        "\n".join(f"{name} a.b@school.example" for name in NAMES),
        "\n".join(f"{number}\t{first}\t{last}\tF" for number, (first, last) in enumerate(PUPILS)),
        "\n".join(f"{last}, {first}" for first, last in PUPILS),
        "Name\n" + "\n".join(f"{last}, {first}" for first, last in PUPILS),
        "Name,Reg\n" + "\n".join(f'"{last}, {first}",7B' for first, last in PUPILS),
        "sep=;\nÉlève;Classe\n" + "\n".join(f"{name};5B" for name in NAMES),
    ],
)
def test_a_list_as_people_type_it(text):
    assert read(text).names == NAMES


def test_a_name_is_kept_as_the_school_writes_it():
    assert read("Élèves;Sexe\nMARTIN Léa;F\nMARTIN Léa;F\n李明;M").names == [
        "MARTIN Léa",
        "MARTIN Léa",
        "李明",
    ]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Brown, Ann\nChild, Tom\nLast, Zoé\nList, Edite",
            ["Ann Brown", "Tom Child", "Zoé Last", "Edite List"],
        ),
        ("Nom;Nom d'usage;Prénom\nMARTIN;;Léa\nROY;ROY-BLANC;Tom", ["Léa MARTIN", "Tom ROY"]),
        ("Surname,Forename,Preferred Forename\nMartin,Léa,\nRoy,Thomas,Tom", ["Léa Martin", "Thomas Roy"]),
        ("Surname,Forename,Preferred Forename\nMartin,Léa,Léa\nRoy,Thomas,Tom", ["Léa Martin", "Tom Roy"]),
    ],
)
def test_names_that_look_like_headings_and_columns_that_are_half_filled(text, names):
    assert read(text).names == names


def test_made_up_names_are_not_taken_for_a_heading():
    assert read("Pupil 1\nPupil D\nÉlève E").names == ["Pupil 1", "Pupil D", "Élève E"]


def test_the_teacher_can_choose_the_class_and_the_columns():
    text = "Nom;Prénom;Surnom;Classe\nMartin;Léa;Lélé;5A\nPetit;Tom;Tomi;5B"
    assert (read(text).groups, read(text, group="5B").names) == (["5A", "5B"], ["Tom Petit"])
    assert read(text, columns=[2]).names == ["Lélé", "Tomi"]
    assert not read("Martin;Léa;Lyon\nPetit;Tom;Nice").is_sure


def bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 30_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "Name,Reg\nMartin, Léa,7B", "more cells than the heading"),
        (lambda: "Surname,First name,Class", "No pupil’s name"),
        (lambda: "Classe\n5B\n5B", "No pupil’s name"),
        (lambda: "12;13\n14;15", "No pupil’s name"),
        (lambda: "Ana\n" * 5001, "5000 lines"),
        (lambda: "x" * 2_000_001, "too big"),
        (bomb, "too big"),
        (lambda: b"\xd0\xcf\x11\xe0 an old workbook", "CSV or XLSX"),
        (lambda: b"PK\x03\x04 cut", "CSV or XLSX"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(make, cause):
    with pytest.raises(FarmError, match=cause):
        read(make())
