"""Tidies a name or an answer that someone has typed, so that it can be shown and compared."""

import re
import unicodedata


def visible(text: str) -> str:
    """On one line, and without the characters that take no room on screen."""
    return " ".join("".join(c for c in text if c.isprintable() or c.isspace()).split())


def bare(name: str) -> str:
    """Equal for two names that differ only in case and accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name)).casefold()
