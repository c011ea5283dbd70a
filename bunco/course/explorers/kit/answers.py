"""The shape of an explorer's answer: a sentence, pictures, notes and the numbers."""

import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from bunco._util.display import text
from bunco._util.fractions import as_fraction
from bunco._util.markup import Markup, html
from bunco.pictures.svg import Drawing
from bunco.pictures.tables import Table

_SCROLLING = '<div class="scroll" tabindex="0">{}</div>'


@dataclass(frozen=True)
class Download:
    """A link that holds the file it offers. Until there is `content`, it only keeps its place."""

    words: str
    name: str
    kind: str
    content: bytes | None

    def __html__(self) -> Markup:
        if self.content is None:
            return html("<p><a>{}</a></p>", self.words)
        # Base 64 needs no escaping, and a file can be long.
        address = html("data:{};base64,", self.kind) + Markup(b64encode(self.content).decode())
        return html('<p><a download="{0.name}" href="{1}">{0.words}</a></p>', self, address)

    def __str__(self) -> str:
        return str(self.__html__())


def answer(
    lead: str,
    *parts: Drawing | Table | Download | Markup,
    notes: Iterable[str] = (),
    numbers: Table,
) -> str:
    """An answer as HTML. In `lead`, **stars** mark the result; empty `notes` are left out."""
    whole = html(
        '<p class="lead">{}</p>{}{}'
        '<details class="numbers"><summary>The numbers as a table</summary>{}</details>',
        Markup(re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", str(html("{}", lead)))),
        (html(_SCROLLING, part) if isinstance(part, Table | Markup) else part for part in parts),
        (html('<p class="note">{}</p>', note) for note in notes if note),
        html(_SCROLLING, numbers),
    )
    return str(whole)


def as_answer(value: Any) -> str:
    """Whatever a view returns, as HTML."""
    if isinstance(value, str) and re.search(r"</\w+>|/>", value):
        return str(value)
    if hasattr(value, "_repr_html_"):
        return str(value.__html__() if hasattr(value, "__html__") else value._repr_html_())
    return str(html('<p class="lead">{}</p>', text(as_fraction(value))))


def problem(sentence: str) -> str:
    """What stands in for an answer when the settings have none."""
    sentence = sentence[:1].upper() + sentence[1:].rstrip(".") + "."
    return str(html('<p class="problem" role="alert">{}</p>', sentence))
