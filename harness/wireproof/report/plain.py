"""The pieces that all text for the terminal is made of. Each is safe to print, and has no final newline."""

from wireproof.model import one_line, printable
from wireproof.report import tables

INTERRUPTED = "The run was interrupted: these are the results so far."
SHOWN_CHARACTERS = 1200


def table(content: tables.Table) -> str:
    if not content.rows:
        return ""
    from tabulate import tabulate

    rows = [list(map(one_line, row)) for row in content.rows]
    return tabulate(rows, list(map(one_line, content.headers)), disable_numparse=True)


def paragraphs(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))


def field(label: str, text: str, most: int = SHOWN_CHARACTERS) -> str:
    """Later lines are indented too, so that quoted text cannot pose as a line of the report."""
    text = tables.shortened(text, most)
    lines = filter(None, printable(text.replace("\r\n", "\n")).split("\n"))
    return f"  {label + ':':<10}" + f"\n{'':12}".join(lines)
