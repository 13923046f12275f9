"""An assignment as a SCORM 1.2 package: a small page that frames the hosted site, and talks to the platform."""

from html import escape
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from farmwidgets.assignments.assignment import Assignment
from farmwidgets.classes import exports
from farmwidgets.classes.exports import File
from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import translate

HERE = Path(__file__).parent


def package(link: str, folder: Path) -> File:
    """Return the package of an assignment's whole link. `folder` has the lessons, for the title."""
    assignment, parts = Assignment.from_link(link), urlsplit("".join(link.split()))
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise FarmError("scorm.not_hosted")
    title = assignment.title(folder, assignment.lang)
    values = {
        "id": assignment.id,
        "lang": assignment.lang,
        "title": title,
        "link": parts._replace(query=assignment.query, fragment="").geturl(),
        "no_platform": translate(assignment.lang, "scorm.no_platform"),
    }
    escaped = {name: escape(value) for name, value in values.items()}
    files = [
        File(name, Template((HERE / name).read_text("utf-8")).substitute(escaped))
        for name in ("imsmanifest.xml", "index.html")
    ]
    script = File("wrapper.js", (HERE / "wrapper.js").read_bytes())
    return exports.archive(f"{title}-{assignment.code}-scorm", [*files, script])
