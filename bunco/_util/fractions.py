"""Exact numbers: as Fractions, as sympy, and printable however long they are."""

from __future__ import annotations

import numbers
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

Rational: TypeAlias = Any  # A sympy.Rational; sympy has no type information.

# Python can be set to refuse integers of over 640 digits, and refuses 4,300 by default.
_LONG = 10**640


def as_fraction(value: Any) -> Any:
    """An exact number, be it Python's, numpy's or sympy's, as a Fraction. Anything else stays."""
    if isinstance(value, numbers.Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    return value


def digits(whole: int) -> str:
    """A whole number written out. Decimal has no limit on digits, where str has."""
    return str(Decimal(whole))


def written(fraction: Fraction) -> str:
    """A fraction written out in full.

    >>> written(Fraction(120, 216)), len(written(Fraction(1, 10**5000)))
    ('5/9', 5003)
    """
    top, bottom = fraction.as_integer_ratio()
    return digits(top) if bottom == 1 else f"{digits(top)}/{digits(bottom)}"


class _LongFraction(Fraction):
    __str__ = written

    def __format__(self, spec: str) -> str:
        # From Python 3.13, a Fraction in an f-string no longer goes by way of str.
        return super().__format__(spec) if spec else written(self)

    def __repr__(self) -> str:
        return f"Fraction({digits(self.numerator)}, {digits(self.denominator)})"


def _is_long(fraction: Fraction) -> bool:
    return fraction.denominator >= _LONG or fraction.numerator >= _LONG


def printable(fraction: Fraction) -> Fraction:
    """The same Fraction, which print and repr accept at any length."""
    return _LongFraction(fraction) if _is_long(fraction) else fraction


def rational(fraction: Fraction) -> Rational:
    """The same number as a sympy Rational, which print and repr accept at any length."""
    import sympy

    kind = _long_rational() if _is_long(fraction) else sympy.Rational
    return kind.from_coprime_ints(int(fraction.numerator), int(fraction.denominator))


@cache
def _long_rational() -> Any:
    import sympy

    class LongRational(sympy.Rational):  # type: ignore[misc]
        def _sympystr(self, printer: object) -> str:
            return f"{digits(self.p)}/{digits(self.q)}"

        def _latex(self, printer: object) -> str:
            return rf"\frac{{{digits(self.p)}}}{{{digits(self.q)}}}"

        def __hash__(self) -> int:
            return hash(sympy.Rational(self.p, self.q))

        def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
            return rational, (Fraction(self.p, self.q),)

    return LongRational
