"""Finds the parts of the standard library that come in a later download, such as `urllib.request`.

Python looks for such a module only beside its package, which is in the first download.
"""

import sys
import sysconfig
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        folder = Path(sysconfig.get_path("purelib"), *name.split(".")[:-1])
        return PathFinder.find_spec(name, [str(folder)])


def install() -> None:
    sys.meta_path.append(_Finder())
