"""A distribution whose probabilities are formulas in sympy symbols."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import product
from numbers import Real
from typing import Any, NoReturn

from bunco._util import formulas
from bunco._util.checks import shown
from bunco._util.fractions import rational
from bunco.distribution.finite import (
    Distribution,
    Value,
    elementwise,
    gathered,
    unflagged,
    value_of,
)

MOST_VALUES = 200


class Symbolic(Distribution[Any]):
    """What `Distribution` makes when a probability holds a symbol. Its answers are formulas.

    >>> from sympy.abc import p
    >>> coin = Distribution({0: 1 - p, 1: p})
    >>> (coin + coin).pmf(2), (coin + coin).mean()
    (p**2, 2*p)
    """

    _rank = 2

    def __init__(self, chances: Mapping[Value, Any], name: str = "value") -> None:
        _check_size(len(chances))
        [checked] = formulas.in_one_field({"": chances}).values()
        self._hold(((value_of("each value", unflagged(k)), p) for k, p in checked.items()), name)

    def _hold(self, pairs: Iterable[tuple[Value, Any]], name: str) -> None:
        """Inside, a probability is a ratio of polynomials, which cancels as it goes."""
        self._name, self._chances = name, gathered(pairs)
        self._values = list(self._chances)
        self._zero = self._chances[self._values[0]].field.zero
        _check_size(len(self._values))

    def _like(self, pairs: Iterable[tuple[Value, Any]], name: str) -> Symbolic:
        made = object.__new__(Symbolic)
        made._hold(pairs, name)
        return made

    def _total(self, terms: Iterable[Any]) -> Any:
        total, effort = self._zero, formulas.Effort()
        for term in terms:
            effort.spend(1, [total, term])
            total += term
        return total

    def _moment(self, power: int) -> Any:
        return self._total(p * rational(Fraction(k)) ** power for k, p in self._chances.items())

    @elementwise
    def pmf(self, k: float) -> Any:
        """The probability of exactly k."""
        return formulas.tidied(self._chances.get(value_of("k", k), 0))

    @elementwise
    def cdf(self, k: float) -> Any:
        """The probability of k or less."""
        return formulas.tidied(self._total(p for x, p in self._chances.items() if x <= _bound(k)))

    @elementwise
    def sf(self, k: float) -> Any:
        """The probability of more than k."""
        return formulas.tidied(self._total(p for x, p in self._chances.items() if x > _bound(k)))

    def mean(self) -> Any:
        """The mean."""
        return formulas.tidied(self._moment(1))

    def var(self) -> Any:
        """The variance."""
        mean = self._moment(1)
        formulas.Effort().spend(2, [mean])
        return formulas.tidied(self._moment(2) - mean**2)

    def std(self) -> Any:
        """The standard deviation."""
        import sympy

        return sympy.sqrt(self.var())

    def items(self) -> list[tuple[int, Any]]:
        """Each possible value with its probability, in order."""
        return [(k, formulas.tidied(p)) for k, p in self._chances.items()]

    @property
    def tail(self) -> Any:
        """Nothing is left out of `items`."""
        return formulas.tidied(0)

    def _needs_numbers(self, *_: object, **__: object) -> NoReturn:
        raise ValueError(
            "that needs numbers, and this distribution has symbols; give them values,"
            " or try pmf(), cdf(), mean(), var() or pgf()"
        )

    ppf = rvs = plot = _needs_numbers

    def _mapped(self, func: Any) -> Distribution[Any]:
        return self._like(((func(k), p) for k, p in self._chances.items()), self._name)

    def _plus(self, other: Distribution[Any], name: str) -> Distribution[Any]:
        if other._endless:
            raise ValueError(
                "a distribution with symbols cannot be added to one with no largest value;"
                " multiply their pgfs instead"
            )
        theirs = other._chances if isinstance(other, Symbolic) else dict(other.items())
        mine, theirs = formulas.together(self._chances, theirs)
        formulas.Effort().spend(len(mine) * len(theirs), [*mine.values(), *theirs.values()])
        pairs = product(mine.items(), theirs.items())
        return self._like(((j + k, p * q) for (j, p), (k, q) in pairs), name)

    def _rescaled(self, chances: Mapping[Value, Any]) -> Distribution[Any]:
        if not (total := self._total(self._chances[k] for k in chances)):
            return super()._rescaled({})
        return self._like(((k, self._chances[k] / total) for k in chances), self._name)

    def _rows(self) -> list[tuple[object, Any]]:
        return list(self.items())


Distribution._with_symbols = Symbolic


def _check_size(values: int) -> None:
    if values > MOST_VALUES:
        raise ValueError(
            f"a distribution with symbols may have {MOST_VALUES} values, not {values:,};"
            " put numbers in place of the symbols, or work with its pgf"
        )


def _bound(k: Any) -> Any:
    if not isinstance(k, Real) or k != k:
        raise TypeError(f"k must be a number, not {shown(k)}")
    return k if abs(k) == float("inf") else value_of("k", k)
