"""Text and notebook tables for the model's objects."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import fields
from fractions import Fraction
from typing import Any

from bunco._util import markup
from bunco._util.checks import named

_LONGEST_FRACTION = 10**12


def changed(settings: Any) -> str:
    """The fields of a dataclass that differ from their defaults, as keyword arguments."""
    values = ((field, getattr(settings, field.name)) for field in fields(settings))
    return ", ".join(f"{f.name}={setting(value)}" for f, value in values if value != f.default)


def setting(value: object) -> str:
    """A field's value as it would be typed."""
    return named(value) if callable(value) else repr(value)


def text(value: object) -> str:
    """A number to four figures, beside its fraction if that is short enough to read.

    >>> text(Fraction(5, 9)), text(28.699862), text(400_000)
    ('5/9 ≈ 0.5556', '28.7', '400,000')
    """
    if isinstance(value, Fraction):
        if value.denominator == 1:
            return text(value.numerator)
        decimal = text(float(value))
        if value.denominator >= _LONGEST_FRACTION:
            return f"≈ {decimal}"
        return f"{value} {'=' if Fraction(decimal.replace(',', '')) == value else '≈'} {decimal}"
    if isinstance(value, float):
        return f"{value:,.0f}" if 1e3 <= abs(value) < 1e9 else f"{value:.4g}"
    if isinstance(value, int) and not isinstance(value, bool):
        return f"{value:,}"
    return str(value)


def table(caption: str, head: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A notebook's table of one of the model's objects, with its numbers as `text` gives them."""
    cells = ([*map(text, row)] for row in rows)
    return str(markup.table([*map(text, head)], cells, caption, "bunco"))
