"""A design's fault or its warnings, from the layout's own checks, each with the squares and cards that it is about."""

import json
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict

from farmwidgets.core.errors import FarmError, LayoutError
from farmwidgets.core.game import Layout
from farmwidgets.i18n import ENGLISH, Message, catalogue, say
from farmwidgets.ui.states import Words
from farmwidgets.workshop.designs import model
from farmwidgets.workshop.designs.model import Design


class DesignProblem(TypedDict):
    words: Words
    is_fault: bool  # the design cannot be played. Otherwise it is a warning
    cells: list[tuple[int, int]]  # each a column and a row, counted from 0
    card: int | None


class Inspection(NamedTuple):
    layout: Layout | None
    problems: list[DesignProblem]


def _cells(design: Design, values: dict[str, Any]) -> list[tuple[int, int]]:
    if "column" in values:
        return [(values["column"] - 1, values["row"] - 1)]
    gates = values.get("gates")
    marks = {*map(str, gates if isinstance(gates, tuple) else [values.get("gate"), values.get("letter")])}
    return [(x, y) for y, row in enumerate(design["rows"]) for x, mark in enumerate(row) if mark in marks]


def _problem(design: Design, found: Message | LayoutError) -> DesignProblem:
    """A fault's own words are about a file, so the editor has others for the common ones."""
    is_fault, cause = isinstance(found, LayoutError), found.values.get("cause")
    key = "designer." + (cause.key if isinstance(cause, FarmError) else found.key)
    words: Words = found if is_fault else say("warning.line", what=found)
    if key in catalogue(ENGLISH):
        words = say(key, **found.values)
    card = found.values.get("card")
    return {"words": words, "is_fault": is_fault, "cells": _cells(design, found.values), "card": card}


@lru_cache(128)
def _inspected(text: str) -> Inspection:
    design = json.loads(text)
    try:
        layout = model.layout_of(design)
    except LayoutError as fault:
        return Inspection(None, [_problem(design, fault)])
    return Inspection(layout, [_problem(design, warning) for warning in layout.warnings()])


def inspected(design: Design) -> Inspection:
    return _inspected(json.dumps(design))


def playable(design: Design) -> Layout:
    layout, problems = inspected(design)
    if layout is None:
        raise FarmError("designer.mend_first", fault=problems[0]["words"])
    return layout
