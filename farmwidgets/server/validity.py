"""Voilà checks a notebook only after it has started a kernel, and never answers if the check fails."""

from nbformat import NotebookNode, ValidationError, validator
from tornado import web


def refuse_invalid(handler: web.RequestHandler, notebook: NotebookNode, cwd: str) -> None:
    """A `prelaunch_hook` that makes the same check first, so that the visitor gets an error page."""
    try:
        _, repaired = validator.normalize(notebook)
        validator.validate(repaired, relax_add_props=True)
    except ValidationError as cause:
        raise web.HTTPError(400, "The notebook is not valid: %s", cause.message) from None
