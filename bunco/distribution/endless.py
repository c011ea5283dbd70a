"""Distributions with no largest value, and the sums and conditions that can be made of them."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate
from numbers import Rational
from operator import mul
from typing import Any

from bunco._util.checks import asked, function
from bunco._util.fractions import as_fraction, printable
from bunco.distribution.finite import (
    TOO_WIDE,
    Chance,
    Distribution,
    Value,
    amount,
    first_where,
    gathered,
)

_UNLISTED = 1e-12  # A listing stops once no more than this is left.
_FAR = 10_000  # No exact chance is written past here, and no pattern is checked past it.
_MOST_WORK = 1e8  # In a sum, counted in products of two floats: a few seconds.


class Endless(Distribution[Chance], ABC):
    """Whole numbers from `low` upward, whose chances are worked out when asked for."""

    _endless, _rank = True, 1

    def __init__(self, name: str, zero: Chance, most_listed: int, low: int = 0) -> None:
        self._name = name
        self._zero: Chance = zero
        self._most_listed = most_listed
        self._low = low

    @abstractmethod
    def _at(self, k: int) -> Chance: ...

    @abstractmethod
    def _beyond(self, k: int) -> Chance: ...

    @abstractmethod
    def mean(self) -> Chance: ...

    @abstractmethod
    def var(self) -> Chance: ...

    @property
    def tail(self) -> Chance:
        return self._beyond(self._last_listed())

    def expect(self, func: Callable[[Value], Any]) -> Any:
        """The mean of a function of the value: the sum of func(k) * pmf(k) over every k.

        That sum is exact if the function ends up a quadratic, a line or a constant, because the
        mean and variance then account for the tail. Otherwise it is added up in floats.
        """
        function("func", func, "lambda k: k * k")
        start = self._pattern_starts(lambda k: amount(func, k), degree=2)
        if start is None:
            return self._added_up(func)
        first, second, third = (as_fraction(amount(func, start + step)) for step in range(3))

        def quadratic(steps: Any, squared: Any) -> Any:
            bend = (third - 2 * second + first) / 2
            return first + (second - first) * steps + bend * (squared - steps)

        ahead = self.mean() - start
        return quadratic(ahead, self.var() + ahead**2) + sum(
            (as_fraction(amount(func, k)) - quadratic(k - start, (k - start) ** 2)) * p
            for k, p in self._before(start)
        )

    def given(self, event: Callable[[Value], object]) -> Distribution[Any]:
        """The distribution once it is known that the value passes a test.

        It is exact if all values past some point pass, or none do. Otherwise it is in floats.
        """
        function("event", event, "lambda k: k > 0")
        start = self._pattern_starts(lambda k: bool(asked(event, k)), degree=0)
        if start is not None and asked(event, start):
            return _Given(self, event, start)
        if start is not None:
            return self._rescaled({k: p for k, p in self._before(start) if asked(event, k)})
        kept, chance = {}, 0.0
        for k in range(self._low, self._low + self._most_listed):
            if (p := float(self._at(k))) and asked(event, k):
                kept[k], chance = p, chance + p
            if self._beyond(k) <= chance * _UNLISTED**1.5:
                return self._rescaled(kept)
        raise ValueError(
            f"the event is too rare, or the tail too long, to list within {k:,} {self._name};"
            " try picking from the draws of rvs()"
        )

    def _mapped(self, func: Callable[[Value], Value]) -> Distribution[Any]:
        """It is exact if the function ends up constant. Otherwise it is listed, in floats."""
        start = self._pattern_starts(func, degree=0)
        if start is not None:
            early: list[Any] = [(func(k), p) for k, p in self._before(start)]
            rest = self._zero + 1 - sum(p for _, p in early)
            return Distribution(gathered([*early, (func(start), rest)]), self._name)
        listed = [(func(k), float(p)) for k, p in self._listing()]
        # What lies past the listing must not matter, even to the variance.
        squares = [min(value**2, 1e300) * p for value, p in listed]
        if self.tail > _UNLISTED or sum(squares[len(squares) * 9 // 10 :]) > sum(squares) * 1e-6:
            raise ValueError(
                "this has values too far out to list; try capping the function, as in min(k, 100)"
            )
        return Distribution(gathered(listed), self._name)

    def _scaled(self, factor: Value) -> Distribution[Any]:
        if isinstance(factor, int) and factor > 0:
            return _Multiple(self, factor)
        return super()._scaled(factor)

    def _pgf(self, z: Any) -> Any:
        raise ValueError("this distribution's pgf has no closed form here; give z a number")

    def _pattern_starts(self, func: Callable[[int], Any], degree: int) -> int | None:
        """Where an exact function becomes a polynomial for good, if that is within the listing."""
        if isinstance(self._zero, float):
            return None
        signs = [(-1) ** j * math.comb(degree + 1, j) for j in range(degree + 2)]
        ahead: list[Any] = []
        for k in range(self._low + _FAR, self._low - 1, -1):
            try:
                ahead = [func(k), *ahead[: degree + 1]]
            except ValueError:  # The function may have no meaning so far out, or so far in.
                break
            if not isinstance(ahead[0], Rational):
                break
            if len(ahead) == len(signs) and sum(map(mul, signs, ahead)):
                break
        return k + 1 if k - self._low < self._most_listed else None

    def _added_up(self, func: Callable[[Value], Any]) -> float:
        """Add terms until the last tenth of them makes no difference."""
        last, furthest = self._last_listed(), self._low + self._most_listed
        while True:
            try:
                terms = [float(amount(func, k) * Fraction(p)) for k, p in self._before(last + 1)]
            except OverflowError:
                break
            except TypeError as error:
                raise TypeError(f"an endless sum needs numbers, not symbols: {error}") from None
            sizes = list(map(abs, terms))
            settled = sum(sizes[len(sizes) * 9 // 10 :]) <= sum(sizes) * 1e-9
            if settled and self._beyond(last) <= _UNLISTED:
                return math.fsum(terms)
            if last >= furthest or not self._beyond(last):
                break
            last = min(furthest, 2 * last - self._low + 1)
        raise ValueError(
            f"this mean has not settled by {last:,} {self._name}, and may be infinite;"
            " try capping the function, as in min(k, 100)"
        )

    def _plus(self, other: Distribution[Any], name: str) -> Distribution[Any]:
        if not other._is_whole():
            raise ValueError(
                "only whole numbers can be added to a distribution with no largest value;"
                " try adding draws from rvs()"
            )
        return _Sum([*_parts(self), *_parts(other)], name, self._most_listed)

    def _before(self, stop: int) -> Iterable[tuple[int, Chance]]:
        return ((k, p) for k in range(self._low, stop) if (p := self._at(k)))

    def _listing(self) -> Iterable[tuple[int, Chance]]:
        return self._before(self._last_listed() + 1)

    def _last_listed(self) -> int:
        return self._low + first_where(
            lambda n: n >= self._most_listed or self._beyond(self._low + n) <= _UNLISTED
        )

    def _is_whole(self) -> bool:
        return True

    def _nth(self, place: int) -> int:
        return self._low + place

    def _floor(self, k: Value) -> int | None:
        return math.floor(k) if k >= self._low else None

    def _up_to(self, k: int) -> Chance:
        return 1 - self._beyond(k)

    def _largest(self) -> int:
        raise ValueError(f"no largest number of {self._name} can be given; ask for a q below 1")


class _Given(Endless[Any]):
    """An exact distribution, less some values that all lie below `start`."""

    def __init__(self, whole: Endless[Any], event: Callable[[int], object], start: int) -> None:
        super().__init__(whole._name, whole._zero, whole._most_listed, whole._low)
        self._whole = whole
        self._lost = {k: p for k, p in whole._before(start) if not asked(event, k)}
        self._left = 1 - sum(self._lost.values(), whole._zero)

    def _at(self, k: int) -> Any:
        return self._zero if k in self._lost else printable(self._whole._at(k) / self._left)

    def _beyond(self, k: int) -> Any:
        lost = sum(p for value, p in self._lost.items() if value > k)
        return printable((self._whole._beyond(k) - lost) / self._left)

    def mean(self) -> Any:
        return (self._whole.mean() - sum(k * p for k, p in self._lost.items())) / self._left

    def var(self) -> Any:
        squares = self._whole.var() + self._whole.mean() ** 2
        squares -= sum(k * k * p for k, p in self._lost.items())
        return squares / self._left - self.mean() ** 2

    def _pgf(self, z: Any) -> Any:
        return (self._whole._pgf(z) - sum(p * z**k for k, p in self._lost.items())) / self._left


class _Multiple(Endless[Any]):
    """A value times a whole number."""

    def __init__(self, base: Endless[Any], factor: int) -> None:
        super().__init__(base._name, base._zero, base._most_listed * factor, base._low * factor)
        self._base, self._factor = base, factor

    def _at(self, k: int) -> Any:
        return self._zero if k % self._factor else self._base._at(k // self._factor)

    def _beyond(self, k: int) -> Any:
        return self._base._beyond(k // self._factor)

    def _before(self, stop: int) -> Iterable[tuple[int, Any]]:
        return ((k * self._factor, p) for k, p in self._base._before(-(-stop // self._factor)))

    def mean(self) -> Any:
        return self._factor * self._base.mean()

    def var(self) -> Any:
        return self._factor**2 * self._base.var()

    def _pgf(self, z: Any) -> Any:
        return self._base._pgf(z**self._factor)


class _Sum(Endless[Any]):
    """The sum of independent parts: pmf(k) adds up a.pmf(j) * b.pmf(k - j) over every j."""

    def __init__(self, parts: Sequence[Distribution[Any]], name: str, most_listed: int) -> None:
        zero = sum(part._zero for part in parts)
        super().__init__(name, zero, most_listed, low=sum(part._nth(0) for part in parts))
        self._parts: Sequence[Distribution[Any]] = parts
        self._table: list[Any] = []
        self._heads: list[Any] = []
        self._tails: list[Any] = []

    def mean(self) -> Any:
        return sum(part.mean() for part in self._parts)

    def var(self) -> Any:
        return sum(part.var() for part in self._parts)

    def _pgf(self, z: Any) -> Any:
        return math.prod(part._pgf(z) for part in self._parts)

    def _at(self, k: int) -> Any:
        self._reach(k)
        return self._table[k - self._low]

    def _beyond(self, k: int) -> Any:
        self._reach(k)
        return self._tails[k - self._low]

    def _up_to(self, k: int) -> Any:
        self._reach(k)
        return self._heads[k - self._low]

    def _reach(self, k: int) -> None:
        """Tabulate as far as k. One last entry holds the chance of everything further out."""
        if k - self._low < len(self._tails):
            return
        size, exact = 1 << (k - self._low).bit_length(), not isinstance(self._zero, float)
        if size**2 > _MOST_WORK:
            raise ValueError(TOO_WIDE)
        work = 0.0

        @cache  # Where the parts are all alike, so are the two halves.
        def total(parts: tuple[Distribution[Any], ...]) -> list[Any]:
            nonlocal work
            if len(parts) == 1:
                return _weights(parts[0], size, exact)
            left, right = total(parts[: len(parts) // 2]), total(parts[len(parts) // 2 :])
            work += size**2 * (1 + exact * int(sum(left)).bit_length() / 500) ** 1.8
            if work > _MOST_WORK:
                raise ValueError(TOO_WIDE)
            return _convolved(left, right, exact)

        weights = total(tuple(self._parts))
        tails = list(accumulate(reversed(weights)))[::-1]
        self._table, self._heads, self._tails = (
            [printable(Fraction(n, tails[0])) if exact else n for n in column]
            for column in (weights, accumulate(weights), tails[1:])
        )


def _parts(total: Distribution[Any]) -> Sequence[Distribution[Any]]:
    return total._parts if isinstance(total, _Sum) else [total]


def _convolved(left: list[Any], right: list[Any], exact: bool) -> list[Any]:
    near = [sum(map(mul, left, right[n::-1])) for n in range(len(left) - 1)]
    weights = [*near, sum(map(mul, left, accumulate(reversed(right))))]
    common = math.gcd(*weights) if exact else 1
    return [weight // common for weight in weights] if exact else weights


def _weights(part: Distribution[Any], size: int, exact: bool) -> list[Any]:
    """The chances of the lowest values and then of all the rest: whole numbers, if exact."""
    low = part._nth(0)
    chances = [*(part.pmf(low + n) for n in range(size)), part.sf(low + size - 1)]
    if not exact:
        return list(map(float, chances))
    total = math.lcm(*(chance.denominator for chance in chances))
    return [chance.numerator * (total // chance.denominator) for chance in chances]
