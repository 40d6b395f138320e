"""A tree of elements, written either as HTML or as JSON for page.js to build.

A string in the tree is only ever text, so nothing that a model or a server wrote can become markup.
"""

import json
from html import escape
from typing import NamedTuple, TypeAlias
from urllib.parse import quote

from wireproof.model import printable


class Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: "list[Node]"


# A number stands for a node that `Panels.share` holds.
Node: TypeAlias = Element | str | int
_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def h(tag: str, /, *children: Node | None, **attributes: str | None) -> Element:
    """An empty child or a `None` attribute is left out. `class_` and `aria_label` give `class` and `aria-label`."""
    return Element(
        tag,
        {name.rstrip("_").replace("_", "-"): printable(text) for name, text in attributes.items() if text is not None},
        [printable(child) if isinstance(child, str) else child for child in children if child],
    )


def to_html(node: Node) -> str:
    if not isinstance(node, Element):
        return escape(str(node), quote=False)
    attributes = "".join(f' {name}="{escape(text)}"' for name, text in node.attributes.items())
    if node.tag == "input":
        return f"<input{attributes}>"
    # A line for each row keeps the diff of a committed report readable.
    line_break = "\n" if node.tag in ("tr", "section") else ""
    return f"{line_break}<{node.tag}{attributes}>{''.join(map(to_html, node.children))}</{node.tag}>"


def link(*names: str) -> str:
    """The address of a panel within the page."""
    return "#" + quote(printable("/".join(names)))


class Panels:
    """What the cells open, by link. A part that several panels show is stored once."""

    def __init__(self) -> None:
        self._lines: dict[str, int] = {}
        self._links: dict[str, list[Node]] = {}

    def share(self, node: Node) -> int:
        return self._lines.setdefault(_compact(node), len(self._lines) + 1)

    def add(self, address: str, title: str, *content: Node | None) -> None:
        parts = (self.share(part) if isinstance(part, Element) else part for part in content)
        self._links[address] = [printable(title), *filter(None, parts)]

    def dump(self) -> str:
        """JSON lines: each link's title and parts, then the shared nodes. No `<` is left to end a script element."""
        return "\n".join([_compact(self._links), *self._lines]).replace("<", "\\u003c")
