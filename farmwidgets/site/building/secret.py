"""The secret in the teacher's link, which opens a site's answer keys."""

import os
import re

from farmwidgets.core import files
from farmwidgets.core.errors import FarmError
from farmwidgets.rooms.store import data_folder, new_token

VARIABLE = "FARMWIDGETS_SITE_SECRET"
SHORTEST = 12


def chosen() -> str | None:
    """Return the secret that the environment gives, or else the one that is kept for this user.

    Anyone may read a log on GitHub, and only the repository's secrets are hidden in it, so none is made up there.
    """
    if given := os.environ.get(VARIABLE, "").strip():
        if not re.fullmatch(rf"[A-Za-z0-9_-]{{{SHORTEST},}}", given):
            raise FarmError("site.weak_secret", variable=VARIABLE, shortest=SHORTEST)
        return given
    return None if os.environ.get("GITHUB_ACTIONS") else _kept()


def _kept() -> str:
    """It is made once, so that the teacher's link still works after the site is built again."""
    path = data_folder() / "site-secret.txt"
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        files.write_text(path, new_token())
    return path.read_text(encoding="utf-8").strip()
