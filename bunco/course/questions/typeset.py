"""A question's words as HTML: paragraphs, tables, and TeX as MathML, which browsers draw."""

import re
from collections.abc import Callable
from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import tostring

from bunco._util.markup import Markup, html, table

# As in Pandoc, so that "$5 or $10" is money: no space just inside either sign, and no digit after.
MATH = re.compile(r"(?<!\\)\$(?!\s)((?:\\.|[^$\\])+)(?<!\s)\$(?!\d)")

Formula = Callable[[str], Markup]  # Turns TeX into HTML.


@lru_cache(maxsize=10_000)
def mathml(tex: str) -> Markup:
    """One formula."""
    from latex2mathml.converter import convert_to_element  # Slow to import, and often not needed.

    try:
        # TeX sets {,} with no space after it, as in 1{,}296, but this library does not.
        math = convert_to_element(tex.replace("{,}", r"\text{,}"))
    except Exception as error:  # The library's errors have no base class of their own.
        raise ValueError(f"the formula ${tex}$ is not TeX that can be read") from error
    for element in math.iter():
        # The library keeps entities as text, and an unknown command as a variable's name.
        element.text = unescape(element.text or "")
        if element.tag == "mi" and re.match(r"\\[a-zA-Z]", element.text):
            raise ValueError(f"the formula ${tex}$ has the unknown command {element.text}")
    return Markup(tostring(math, encoding="unicode", method="html"))


@lru_cache(maxsize=2_000)
def typeset(text: str, formula: Formula = mathml) -> Markup:
    r"""Paragraphs and tables.

    >>> print(typeset("It costs $5 or $10.\n\nIs 1 < 2?"))
    <p>It costs $5 or $10.</p><p>Is 1 &lt; 2?</p>
    """
    blocks = filter(str.strip, re.split(r"\n\s*\n", text))
    return Markup().join(_block(block, formula) for block in blocks)


@lru_cache(maxsize=10_000)
def inline(text: str, formula: Formula = mathml) -> Markup:
    """Words and formulas, with no paragraph around them."""
    pieces = MATH.split(text)  # Words and TeX, by turns.
    return Markup().join(
        formula(piece) if place % 2 else piece.replace(r"\$", "$")
        for place, piece in enumerate(pieces)
    )


def plain_words(text: str) -> str:
    """For a spreadsheet's cell, where a formula can only be its TeX."""
    return MATH.sub(r"\1", text).replace(r"\$", "$")


def _block(text: str, formula: Formula) -> Markup:
    lines = [line.strip() for line in text.strip().splitlines()]
    if not all(line.startswith("|") for line in lines):
        return html("<p>{}</p>", inline(" ".join(lines), formula))
    lines = [line for line in lines if not re.fullmatch(r"[-|: ]+", line)]  # Markdown's ruled line.
    rows = [
        [inline(cell.strip(), formula) for cell in line[1:].removesuffix("|").split("|")]
        for line in lines
    ]
    if len(set(map(len, rows))) != 1:
        raise ValueError(f"each row of a table needs as many cells as the first: {text.strip()}")
    return html('<div class="table-box">{}</div>', table(rows[0], rows[1:], style="data"))
