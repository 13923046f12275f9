"""A message is declared by the method that handles it: `{"do": "move", "args": {...}}` by `on_move(...)`.

Its arguments are a stranger's input, and are checked against that method's annotations before it is called.
"""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, get_type_hints

from typeguard import CollectionCheckStrategy, TypeCheckError, check_type

from farmwidgets.core.errors import FarmError, excerpt

Handler = Callable[..., Any]


class Argument(NamedTuple):
    kind: Any
    required: bool


def handler_of(owner: object, action: object) -> Handler | None:
    return getattr(owner, f"on_{action}", None) if isinstance(action, str) else None


@cache
def declared(method: Handler) -> dict[str, Argument]:
    """The arguments of a method of a class, without `self`."""
    kinds = get_type_hints(method)
    _, *parameters = inspect.signature(method).parameters.values()
    return {one.name: Argument(kinds[one.name], one.default is one.empty) for one in parameters}


def deliver(handler: Any, args: object, **context: Any) -> Any:
    """`context` is what the page supplies itself, to a handler that asks for it."""
    wanted = declared(handler.__func__)
    if not isinstance(args, dict):
        raise FarmError("error.message", what="args")
    for name, value in args.items():
        if name not in wanted or name in context:
            raise FarmError("error.message", what=excerpt(name))
        try:
            check_type(value, wanted[name].kind, collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS)
        except TypeCheckError:
            raise FarmError("error.message", what=name) from None
    args = args | {name: value for name, value in context.items() if name in wanted}
    for name, argument in wanted.items():
        if argument.required and name not in args:
            raise FarmError("error.message", what=name)
    return handler(**args)
