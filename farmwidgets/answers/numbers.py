"""`read_number`: the exact value of what a pupil typed."""

from fractions import Fraction

from farmwidgets.answers import reading


def read_number(text: str, lang: str = "en") -> Fraction:
    """Return the exact value of `1/6`, `0,167`, `16.7 %`, `1 in 6`, `one sixth`, `½` or `1-(5/6)^4`.

    The text is read as a lesson in the language `lang` reads it: with units, labels, working, recurring decimals
    and scientific notation. An irrational root is given to 40 decimals. Raises ValueError, with the cause.
    """
    return reading.read(text, lang).value
