"""A distribution whose values can be listed."""

from __future__ import annotations

import math
import sys
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import wraps
from itertools import accumulate, count, islice, pairwise, product
from numbers import Rational, Real
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar, cast

from bunco._util.checks import (
    as_float,
    asked,
    chances_in,
    function,
    generator,
    number,
    shown,
    whole,
)
from bunco._util.display import table, text
from bunco._util.formulas import is_formula
from bunco._util.fractions import rational

if TYPE_CHECKING:
    from numpy.random import Generator
    from numpy.typing import NDArray

    from bunco.pictures.charts import Chart

Chance = TypeVar("Chance", Fraction, float)
Value: TypeAlias = Any  # An int, else a Fraction, else a float if it stands for no simple one.
_Question = TypeVar("_Question", bound=Callable[..., Any])

_SHOWN = 12  # Rows in a notebook display.
_ROUNDING = 1e-14  # A float that should be exactly 1/2 may fall short by this share.
_TAIL_ROUNDING = Fraction(1001, 1000)
_SIMPLEST = 10**6  # A float that needs a bigger denominator, such as a square root, stays a float.
_MOST_PAIRS = 2_000_000  # Of values, in one sum.
_MOST_TERMS = 5_000  # In a generating function.
_MOST_DRAWS = 10_000_000
TOO_WIDE = "this sum has too many values to work out; use mean() and var(), or add draws from rvs()"


def elementwise(question: _Question) -> _Question:
    """Let a question about one number take a list or an array too, and answer with an array."""

    @wraps(question)
    def ask(self: object, *args: Any, **kwargs: Any) -> Any:
        given = [*args, *kwargs.values()]
        if len(given) != 1 or isinstance(given[0], str) or not hasattr(given[0], "__len__"):
            return question(self, *args, **kwargs)
        import numpy as np

        values = np.asarray(given[0], dtype=object)
        return np.array([question(self, value) for value in values.flat]).reshape(values.shape)

    return cast("_Question", ask)


class Distribution(Generic[Chance]):
    """The chance of each value, as Fractions or as floats.

    >>> coin = Distribution({0: Fraction(1, 2), 1: Fraction(1, 2)})
    >>> heads = coin + coin
    >>> heads.cdf(1), heads.var(), heads.median()
    (Fraction(3, 4), Fraction(1, 2), 1)
    >>> heads.given(lambda k: k > 0).expect(lambda k: k * k)
    Fraction(2, 1)
    >>> (coin - coin).pmf(0), (2 * coin).var(), heads.map(lambda k: min(k, 1)).mean()
    (Fraction(1, 2), Fraction(1, 1), Fraction(3, 4))

    As with +, the two sides of - are independent. So `coin - coin` is not always 0, and
    `2 * coin` is not `coin + coin`. If a chance holds a sympy symbol, the answers are formulas.
    """

    _with_symbols: ClassVar[type[Distribution[Any]]]  # symbolic.py fills this in.

    def __new__(
        cls, chances: Any = None, name: Any = "value", *_: Any, **__: Any
    ) -> Distribution[Any]:
        has_symbols = isinstance(chances, Mapping) and any(map(is_formula, chances.values()))
        return super().__new__(cls._with_symbols if has_symbols else cls)

    def __init__(self, chances: Mapping[Value, Chance], name: str = "value") -> None:
        if not isinstance(chances, Mapping):
            raise TypeError(f"chances must look like {{value: chance}}, not {shown(chances)}")
        self._name = name
        values, shares = (
            [value_of("each value", unflagged(k)) for k in chances],
            chances_in(chances.values()),
        )
        if any(isinstance(value, float) for value in values):  # No answer could then be exact.
            shares = list(map(as_float, shares))
        self._chances: dict[Value, Chance] = gathered(zip(values, shares, strict=True))
        self._values = list(self._chances)
        listed = list(self._chances.values())
        self._zero: Chance = listed[0] * 0
        # Summed from each end, so that a small tail is not the difference of two large numbers.
        self._from_below: list[Chance] = list(accumulate(listed, initial=self._zero))
        self._from_above: list[Chance] = list(accumulate(listed[::-1], initial=self._zero))[::-1]

    @elementwise
    def pmf(self, k: float) -> Chance:
        """The chance of exactly k."""
        value = value_of("k", k)
        return self._at(self._floor(value)) if self._floor(value) == value else self._zero

    @elementwise
    def cdf(self, k: float) -> Chance:
        """The chance of k or less."""
        if k in (math.inf, -math.inf):
            return self._zero + bool(k > 0)
        floor = self._floor(value_of("k", k))
        return self._zero if floor is None else min(self._up_to(floor), self._zero + 1)

    @elementwise
    def sf(self, k: float) -> Chance:
        """The chance of more than k."""
        if k in (math.inf, -math.inf):
            return self._zero + bool(k < 0)
        floor = self._floor(value_of("k", k))
        return self._zero + 1 if floor is None else min(self._beyond(floor), self._zero + 1)

    @elementwise
    def ppf(self, q: float | Fraction) -> int:
        """The smallest possible value whose cdf reaches q."""
        share = number("q", q, 0, 1)
        enough = float(share) * (1 - _ROUNDING) if isinstance(self._zero, float) else share
        # Far out, rounding hides the tail from the cdf, so the tail must be small enough too.
        most_left = (1 - share) * _TAIL_ROUNDING

        def reached(place: int) -> bool:
            k = self._nth(place)
            return 0 < self._up_to(k) >= enough and self._beyond(k) <= most_left

        return cast("int", self._largest() if share == 1 else self._nth(first_where(reached)))

    def median(self) -> int:
        """The smallest value whose cdf reaches a half."""
        return self.ppf(0.5)

    def mean(self) -> Chance:
        """The mean of the whole distribution, listed or not."""
        return sum((k * p for k, p in self.items()), self._zero)

    def var(self) -> Chance:
        """The variance of the whole distribution, listed or not."""
        mean = self.mean()
        return sum(((k - mean) ** 2 * p for k, p in self.items()), self._zero)

    def std(self) -> float:
        """The standard deviation, as a float."""
        var = self.var()
        return math.sqrt(var) if var < 1e300 else float(math.isqrt(int(var)))

    def items(self) -> list[tuple[int, Chance]]:
        """Each possible value with its chance, in order. `tail` is what the list leaves out."""
        return list(self._listing())

    @property
    def tail(self) -> Chance:
        """The chance of a value past those that `items` lists."""
        return self._zero

    def expect(self, func: Callable[[Value], Any]) -> Any:
        """The mean of a function of the value."""
        function("func", func, "lambda k: k * k")
        return sum((amount(func, k) * p for k, p in self.items()), self._zero)

    def given(self, event: Callable[[Value], object]) -> Distribution[Any]:
        """The distribution once it is known that the value passes a test."""
        function("event", event, "lambda k: k > 0")
        return self._rescaled({k: p for k, p in self.items() if asked(event, k)})

    def map(self, func: Callable[[Value], Any]) -> Distribution[Any]:
        """The distribution of a function of the value."""
        function("func", func, "lambda k: min(k, 5)")
        return self._mapped(lambda k: value_of("each new value", unflagged(amount(func, k))))

    def pgf(self, z: Any) -> Any:
        """The probability generating function: the mean of z to the power of the value."""
        import sympy

        if not (self._is_whole() and self._nth(0) >= 0):
            raise ValueError("a pgf needs values that are whole numbers, 0 or more")
        if is_formula(z):
            return self._pgf(z)
        at, dummy = number("z", z), sympy.Dummy()
        if self._endless and (abs(at) > 1 or isinstance(self._zero, float)):
            return self.expect(lambda k: at**k)  # The sum may not settle, and this says so.
        value = self._pgf(dummy).subs(dummy, rational(at))
        return value if isinstance(z, Rational) or value.free_symbols else float(value)

    def rvs(self, n: int, seed: int | Generator | None = None) -> NDArray[Any]:
        """An array of n values drawn at random."""
        import numpy as np

        shares = generator(seed).random(whole("n", n, 1, _MOST_DRAWS))
        # Each draw is ppf(share). In order of size, all the draws of one value come together.
        order, values, ends = shares.argsort(), [], [0]
        shares = shares[order]
        while ends[-1] < n:
            values.append(self.ppf(shares[ends[-1]]))
            last = shares.searchsorted(float(self.cdf(values[-1])), "right")
            ends.append(max(ends[-1] + 1, int(last)))
        # Python's own whole numbers hold what numpy's cannot.
        fits = max(map(abs, values)) < (2**63 if self._is_whole() else sys.float_info.max)
        kind = (np.int64 if self._is_whole() else np.float64) if fits else object
        draws = np.empty(n, kind)
        draws[order] = np.repeat(np.array(values, kind), np.diff(ends))
        return draws

    def plot(self) -> Chart:
        """A bar chart of the chances, which shows itself on the last line of a cell."""
        from bunco.pictures.chances import bar_chart

        return bar_chart(self, self._name, self._is_whole())

    def __add__(self, other: Distribution[Any] | float) -> Distribution[Any]:
        """The sum of two independent values, or of a value and a constant."""
        if isinstance(other, Real):
            other = Distribution({other: Fraction(1)}, self._name)
        if not isinstance(other, Distribution):
            return NotImplemented
        name = self._name if self._name == other._name else "total"
        first, second = sorted((self, other), key=lambda each: each._rank, reverse=True)
        return first._plus(second, name)

    __radd__ = __add__

    def __mul__(self, factor: float) -> Distribution[Any]:
        """The value times a constant."""
        if not isinstance(factor, Real):
            return NotImplemented
        return self._scaled(value_of("the factor", factor))

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> Distribution[Any]:
        """The value divided by a constant."""
        return self._scaled(1 / number("the divisor", divisor))

    def __neg__(self) -> Distribution[Any]:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        """The difference of two independent values, or of a value and a constant."""
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    # An endless distribution replaces everything from here to `__repr__`.
    _endless = False
    _rank = 0  # In a sum, the part with the higher rank does the adding.

    def _mapped(self, func: Callable[[Value], Value]) -> Distribution[Any]:
        return Distribution(gathered((func(k), p) for k, p in self.items()), self._name)

    def _scaled(self, factor: Value) -> Distribution[Any]:
        return self.map(lambda k: factor * k)

    def _pgf(self, z: Any) -> Any:
        import sympy

        if len(self._values) > _MOST_TERMS:
            raise ValueError(f"a pgf may have {_MOST_TERMS:,} terms, not {len(self._values):,}")
        return sympy.Add(*(p * z**k for k, p in self.items()))

    def _plus(self, other: Distribution[Any], name: str) -> Distribution[Any]:
        if len(self._values) * len(other._values) > _MOST_PAIRS:
            raise ValueError(TOO_WIDE)
        pairs = product(self.items(), other.items())
        return Distribution(gathered((j + k, p * q) for (j, p), (k, q) in pairs), name)

    def _listing(self) -> Iterable[tuple[int, Chance]]:
        return self._chances.items()

    def _is_whole(self) -> bool:
        return all(isinstance(value, int) for value in self._values)

    def _nth(self, place: int) -> Value:
        return self._values[min(place, len(self._values) - 1)]

    def _floor(self, k: Value) -> Value | None:
        """The value at or below k, if there is one."""
        place = bisect_right(self._values, k)
        return self._values[place - 1] if place else None

    def _at(self, k: Value) -> Chance:
        return self._chances[k]

    def _up_to(self, k: Value) -> Chance:
        return self._from_below[bisect_right(self._values, k)]

    def _beyond(self, k: Value) -> Chance:
        return self._from_above[bisect_right(self._values, k)]

    def _largest(self) -> Value:
        return self._values[-1]

    def __repr__(self) -> str:
        return f"<Distribution of {self._name}: mean {text(self.mean())}>"

    def _rescaled(self, chances: Mapping[Value, Any]) -> Distribution[Any]:
        """Some of the values, with their chances scaled up to make 1."""
        if not (total := sum(chances.values())):
            raise ValueError("the event never happens; try one that some possible value passes")
        return Distribution({k: p / total for k, p in chances.items()}, self._name)

    def _rows(self) -> list[tuple[object, Chance]]:
        """What to display: the first few values, or bands of values if those would show little."""
        rows: list[tuple[Any, Chance]] = list(islice(self._listing(), _SHOWN))
        last: int = rows[-1][0] if rows else 0
        if self.sf(last) > 0.25:
            with suppress(ValueError):  # An exact tail may be too long to write.
                rows, last = self._bands()
        if rest := self.sf(last):
            rows.append((f"more than {text(last)}", rest))
        return rows

    def _bands(self) -> tuple[list[tuple[object, Chance]], int]:
        """Bands of a round width that cover nearly all the chance, and where the last one ends."""
        low, high = math.floor(self.ppf(0.005)), math.ceil(self.ppf(0.995))
        widths = (step * 10**power for power in count() for step in (2, 5, 10))
        width = next(width for width in widths if width * (_SHOWN - 1) > high - low)
        ends = range(low + -low % width, high + width, width)
        rows: list[tuple[object, Chance]] = [(f"up to {ends[0]:,}", self.cdf(ends[0]))]
        rows += [(f"{a + 1:,} to {b:,}", self.sf(a) - self.sf(b)) for a, b in pairwise(ends)]
        return rows, ends[-1]

    def _repr_html_(self) -> str:
        rows: Sequence[tuple[object, object]]
        try:
            rows = self._rows()
        except ValueError as refusal:
            rows = [("not listed", refusal)]
        caption = f"Distribution of {self._name}: mean {text(self.mean())}"
        return table(caption, (self._name.capitalize(), "Chance"), rows)


def amount(func: Callable[[Value], Any], value: Value) -> Any:
    """What a reader's function gives for a value: a number, or a sympy formula."""
    result = asked(func, value)
    if type(result).__module__ == "numpy":
        result = result.tolist()
    if not isinstance(result, Real) and not hasattr(result, "free_symbols"):
        raise TypeError(f"func must give a number, but gave {shown(result)} for {value}")
    return result


def unflagged(value: object) -> object:
    return int(value) if isinstance(value, bool) else value


def value_of(name: str, value: Any) -> Value:
    exact = value if type(value) is int else number(name, value)
    if exact.denominator > _SIMPLEST and not isinstance(value, Rational):
        return float(value)
    return exact.numerator if exact.denominator == 1 else exact


def gathered(pairs: Iterable[tuple[Value, Any]]) -> dict[Value, Any]:
    """Each possible value, in order, with its chances added up."""
    chances: defaultdict[Value, Any] = defaultdict(int)
    for value, chance in pairs:
        chances[value] += chance
    return {value: chance for value, chance in sorted(chances.items()) if chance}


def first_where(reached: Callable[[int], bool]) -> int:
    """The first of 0, 1, 2, ... to pass a test that all later ones pass too."""
    low, high = -1, 0
    while not reached(high):
        low, high = high, 2 * high + 1
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if reached(middle) else (middle, high)
    return high
