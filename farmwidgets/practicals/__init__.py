"""What the Python practicals import: exercises that check themselves, and a simulated class.

See docs/python/practicals.md.
"""

from farmwidgets.practicals.exports import sample_class
from farmwidgets.practicals.practical import Practical

__all__ = ["Practical", "sample_class"]
