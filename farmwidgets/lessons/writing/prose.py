"""An explanation, in Markdown with LaTeX. It becomes a tree of elements, so no HTML of an author's is ever run."""

import html
import re
from collections.abc import Iterator, Mapping
from functools import cache
from inspect import cleandoc
from typing import Any
from urllib.parse import unquote

from farmwidgets.lessons.writing import media
from farmwidgets.lessons.writing.text import Text, Wording, formula, words_and_formulas

IMAGE = re.compile(r"!\[[^\]]*\]\(([^)\s]+)\)")
_HELD = re.compile("\ue000(\\d+)\ue001")  # a formula's number, while the Markdown around it is read
_TAGS = {
    **{"paragraph": "p", "block_text": "span", "emphasis": "em", "strong": "strong", "codespan": "code"},
    **{"block_code": "pre", "block_quote": "blockquote", "list_item": "li", "linebreak": "br"},
    **{
        "thematic_break": "hr",
        "table": "table",
        "table_head": "tr",
        "table_body": "tbody",
        "table_row": "tr",
    },
    **{"heading": "h3"},
}


@cache
def _reader() -> Any:
    import mistune

    return mistune.create_markdown(renderer=None, plugins=["table"])


class Prose(Text):
    def __init__(self, words: Wording, values: Mapping[str, Any] | None = None) -> None:
        super().__init__(words, values)
        files = IMAGE.findall(" ".join(self.sources.values()))
        self.images = {file: media.image_address(file) for file in files}

    def _runs(self, lang: str) -> list[str]:
        """Split a text into words and formulas. `$$…$$` is a formula on a line of its own."""
        source = cleandoc(self.source(lang))
        return words_and_formulas(re.sub(r"\$\$\s*([^$]+?)\s*\$\$", r"\n\n$\\displaystyle \1$\n\n", source))

    def text(self, lang: str) -> list[Any]:
        runs = [self._filled(run, lang, bool(index % 2)) for index, run in enumerate(self._runs(lang))]
        held = "".join(f"\ue000{index}\ue001" if index % 2 else run for index, run in enumerate(runs))
        return [node for token in _reader()(held) for node in self._nodes(token, runs)]

    def _nodes(self, token: dict[str, Any], runs: list[str]) -> Iterator[Any]:
        kind, given = token["type"], token.get("attrs", {})
        inside = [node for child in token.get("children", []) for node in self._nodes(child, runs)]
        for index, part in enumerate(_HELD.split(token.get("raw", ""))):
            if part:
                inside.append(formula(runs[int(part)]) if index % 2 else html.unescape(part))
        match kind:
            case "paragraph" if [node[0] for node in inside] == ["math"]:
                yield ["p.display", {}, *inside]
            case "softbreak":
                yield " "
            case "list":
                yield ["ol" if given["ordered"] else "ul", {}, *inside]
            case "table_cell":
                yield ["th" if given["head"] else "td", {}, *inside]
            case "link" if given["url"].startswith(("https://", "http://")):
                yield ["a", {"href": given["url"], "target": "_blank", "rel": "noreferrer"}, *inside]
            case "image":
                words = "".join(part for part in inside if isinstance(part, str))
                yield ["img", {"src": self.images.get(unquote(given["url"])), "alt": words}]
            case _ if kind in _TAGS:
                yield [_TAGS[kind], {}, *inside]
            case _:
                yield from inside
