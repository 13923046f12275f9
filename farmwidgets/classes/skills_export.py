"""A class's skills as a file, which follows Hide names as every export does."""

from collections.abc import Iterable

from farmwidgets.classes.class_skills import ClassAnswers, Skills
from farmwidgets.classes.exports import File, file_name, spreadsheet_file
from farmwidgets.classes.sheets import Rows
from farmwidgets.i18n import translate


def _without_names(answered: ClassAnswers, lang: str) -> ClassAnswers:
    """The names are replaced before anything is worked out, so not even the order of the rows tells who is who."""
    pupils = sorted(answered.pupils, key=lambda pupil: pupil.farm_number)
    hidden = [pupil._replace(name=translate(lang, "room.farm", number=pupil.farm_number)) for pupil in pupils]
    return answered._replace(pupils=hidden)


def skills_file(label: str, answered: ClassAnswers, hides_names: bool, kind: str, page_lang: str) -> File:
    """Return the export of a class's skills. `kind` is a CSV's language, or "xlsx" for a workbook in `page_lang`."""

    def sheets_in(lang: str) -> Iterable[tuple[str, Rows]]:
        return Skills(_without_names(answered, lang) if hides_names else answered).sheets(lang).items()

    return spreadsheet_file(f"{file_name(label)}-skills", kind, page_lang, sheets_in)
