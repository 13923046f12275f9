"""The commands that list the skills, make a quiz and check a lesson."""

import json
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from farmwidgets import assets
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.i18n import LANGUAGES, show, translate

if TYPE_CHECKING:
    from farmwidgets.lessons.loading.sets import Recipe


def add_commands(commands: Any) -> None:
    quiz = commands.add_parser("quiz", help="print versions of a quiz, with their keys")
    covered = quiz.add_mutually_exclusive_group(required=True)
    covered.add_argument("--lessons", nargs="+", metavar="LESSON", help="numbers, or notebooks' names")
    covered.add_argument(
        "--skills", nargs="+", metavar="ID[:LEVEL]", help="one question for each, in this order"
    )
    quiz.add_argument("--versions", type=int, default=1, metavar="N")
    quiz.add_argument("--questions", type=int, metavar="N", help="default: one on each skill")
    quiz.add_argument("--seed", type=int, default=0, metavar="S", help="one seed gives one quiz")
    quiz.set_defaults(run=_quiz)
    skills = commands.add_parser("skills", help="list the skills that a quiz can ask about")
    skills.set_defaults(run=_skills)
    for command in (quiz, skills):
        command.add_argument("--lang", choices=LANGUAGES, default="en")
        command.add_argument("--notebooks", metavar="FOLDER", help="take the lessons from this folder")
        command.add_argument("--json", action="store_true", help="print one JSON object")


def _folder(arguments: Namespace) -> Path:
    if not (folder := Path(arguments.notebooks or assets.notebooks())).is_dir():
        raise FarmError("file.missing", path=str(folder))
    return folder


def _skills(arguments: Namespace) -> None:
    from farmwidgets.lessons.loading import skill_list
    from farmwidgets.lessons.practice.attempts import LEVELS

    listed: list[dict[str, Any]] = [
        {
            "id": id,
            "name": skill.name(id, arguments.lang),
            **skill.about._asdict(),
            "lesson": skill.about.lesson or None,
            "levels": LEVELS,
        }
        for id, skill in skill_list.skills_in(_folder(arguments)).items()
    ]
    if arguments.json:
        print(json.dumps({"skills": listed}))
        return
    for one in listed:
        print(one["id"], one["name"], "{}-{}".format(*one["ages"]), " ".join(one["exams"]), sep="\t")


def _by_skill(folder: Path, given: list[str], count: int) -> "Recipe":
    """The skills take turns until there are `count` questions. Where no level is given, it rises through the quiz."""
    from farmwidgets.lessons.loading import skill_list
    from farmwidgets.lessons.practice.quiz import rising_level

    skills, picks, count = skill_list.skills_in(folder), [], count or len(given)
    for number in range(count):
        id, _, level = (asked := given[number % len(given)]).rpartition(":")
        if asked in skills or not level.isdecimal():
            id, level = asked, str(rising_level(number, count))
        picks.append(skill_list.checked(skills, id, int(level[:9])))
    return skill_list.recipe("test", picks, skills)


def _quiz(arguments: Namespace) -> None:
    from farmwidgets.cli import quiz_text
    from farmwidgets.lessons.loading import opening, sets
    from farmwidgets.lessons.practice.quiz import MOST_QUESTIONS, MOST_VERSIONS

    folder, lang = _folder(arguments), arguments.lang
    questions = (
        0 if arguments.questions is None else whole(arguments.questions, "--questions", 1, MOST_QUESTIONS)
    )
    if arguments.skills:
        recipe = _by_skill(folder, arguments.skills, questions)
    else:
        recipe = sets.Recipe.new("test", opening.lessons_named(folder, arguments.lessons), questions)
    recipe = recipe._replace(seed=whole(arguments.seed, "--seed", -sets.MOST_SEED, sets.MOST_SEED))
    versions = list(
        opening.versions(folder, recipe, whole(arguments.versions, "--versions", 1, MOST_VERSIONS))
    )
    if arguments.json:
        listed = [
            [quiz_text.as_json(one.family.id, one.level, problem, lang) for one, problem in version]
            for version in versions
        ]
        print(json.dumps({"seed": recipe.seed, "lessons": recipe.lessons, "versions": listed}))
    else:
        print(*quiz_text.lines([[problem for _, problem in version] for version in versions], lang), sep="\n")


def check_lesson(arguments: Namespace) -> None:
    from farmwidgets.lessons.loading import checking

    path = Path(arguments.file)
    found = checking.findings(path, whole(arguments.seeds, "--seeds", 1, 100_000))
    for words, _, line in found:
        where = f"{path.name}, cell {line.cell}, line {line.number}: " if line else ""
        print(where + show(words, "en"))
    if faults := sum(finding.is_fault for finding in found):
        raise FarmError("check.faults", count=faults, name=path.name)
    print(translate("en", "check.sound", name=path.name))
