"""The shape of an explorer's answer: a sentence, pictures, notes and the numbers."""

import base64
import re
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from bunco.pictures.svg import Drawing
from bunco.pictures.tables import Table


@dataclass(frozen=True)
class Download:
    """A link that holds the file it offers. Until there is `content`, it only keeps its place."""

    words: str
    name: str
    kind: str
    content: bytes | None

    def __str__(self) -> str:
        if self.content is None:
            return f"<p><a>{escape(self.words)}</a></p>"
        address = f"data:{self.kind};base64,{base64.b64encode(self.content).decode()}"
        return f'<p><a download="{self.name}" href="{address}">{escape(self.words)}</a></p>'


def answer(
    lead: str, *parts: Drawing | Table | Download, notes: Iterable[str] = (), numbers: Table
) -> str:
    """An answer as HTML. In `lead`, **stars** mark the result; empty `notes` are left out."""
    stressed = re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", escape(lead))
    return (
        f'<p class="lead">{stressed}</p>'
        + "".join(_scrolling(part) if isinstance(part, Table) else str(part) for part in parts)
        + "".join(f'<p class="note">{escape(note)}</p>' for note in notes if note)
        + '<details class="numbers"><summary>The numbers as a table</summary>'
        + f"{_scrolling(numbers)}</details>"
    )


def problem(sentence: str) -> str:
    """What stands in for an answer when the settings have none."""
    sentence = sentence[:1].upper() + sentence[1:].rstrip(".") + "."
    return f'<p class="problem" role="alert">{escape(sentence)}</p>'


def _scrolling(table: Table) -> str:
    return f'<div class="scroll" tabindex="0">{table._repr_html_()}</div>'
