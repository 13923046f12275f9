"""Gives the TypeScript types of every page's state and messages, from the Python. `tools.generate` calls it."""

import importlib
import inspect
import json
import pkgutil
import types
import typing
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, Required, get_args, get_origin, get_type_hints

from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.ui import messages
from farmwidgets.ui.page import Page, Part

PACKAGES = ("games", "ui", "playing", "workshop", "lessons", "classes", "rooms", "assignments")
SUPPLIED = ("data", "lang")  # a screen's handler gets these from its page
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", types.NoneType: "null", Any: "any"}
HEADER = """// Written by `python -m tools.generate`. Change the Python, not this file.

/** Words, or a list of words and formulas. */
type Rich = string | any[];
"""


def typescript(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return parts[1]
    if origin in (NotRequired, Required):
        return typescript(parts[0])
    if origin in (typing.Union, types.UnionType):
        return " | ".join(dict.fromkeys(map(typescript, parts)))
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (dict, Mapping):
        return f"Record<string, {typescript(parts[1])}>"
    if origin is tuple and parts[-1] is not ...:
        return f"[{', '.join(map(typescript, parts))}]"
    if origin in (list, tuple, Sequence):
        return f"Array<{typescript(parts[0])}>"
    return kind.__name__ if typing.is_typeddict(kind) else PLAIN[kind]


def classes() -> list[type]:
    found = []
    for package in PACKAGES:
        root = importlib.import_module(f"farmwidgets.{package}")
        for module in pkgutil.walk_packages(root.__path__, f"{root.__name__}."):
            members = vars(importlib.import_module(module.name)).values()
            found += [one for one in members if inspect.isclass(one) and one.__module__ == module.name]
    return found


def field(name: str, kind: Any, required: bool) -> str:
    return f"{name}{'' if required else '?'}: {typescript(kind)}"


def state(declared: Any) -> tuple[str, list[str]]:
    kinds = get_type_hints(declared, include_extras=True)
    return declared.__name__, [
        field(name, kind, name in declared.__required_keys__) for name, kind in kinds.items()
    ]


def handled(owner: type) -> tuple[str, list[str]]:
    supplied = SUPPLIED if issubclass(owner, Screen) else ()
    lines = []
    for name in filter(lambda name: name.startswith("on_"), dir(owner)):
        arguments = messages.declared(getattr(owner, name)).items()
        fields = [field(key, *argument) for key, argument in arguments if key not in supplied]
        lines.append(f"{name.removeprefix('on_')}: {{ {'; '.join(fields)} }}")
    return f"{owner.__name__}Messages", lines


def source() -> str:
    found = classes()
    declared = [state(one) for one in found if typing.is_typeddict(one)]
    declared += [
        handled(one)
        for one in found
        if not typing.is_typeddict(one) and issubclass(one, Page | Screen | Part)
    ]
    names = [name for name, _ in declared]
    if twice := {name for name in names if names.count(name) > 1}:
        raise ValueError(f"Two types have one name: {twice}")
    blocks = [
        f"  interface {name} {{\n" + "".join(f"    {line};\n" for line in lines) + "  }\n"
        for name, lines in declared
        if lines
    ]
    return f"{HEADER}\ndeclare namespace Py {{\n{''.join(blocks)}}}\n"
