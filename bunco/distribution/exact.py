"""The same questions, answered in sympy."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from bunco._util.fractions import Rational, rational
from bunco.distribution.finite import Distribution, Value, elementwise

if TYPE_CHECKING:
    from numpy.random import Generator
    from numpy.typing import NDArray

    from bunco.pictures.charts import Chart


class ExactDistribution:
    """A distribution that answers in sympy fractions. `plain` answers in Fractions."""

    def __init__(self, plain: Distribution[Fraction]) -> None:
        self.plain = plain

    @elementwise
    def pmf(self, k: float) -> Rational:
        """The chance of exactly k."""
        return rational(self.plain.pmf(k))

    @elementwise
    def cdf(self, k: float) -> Rational:
        """The chance of k or less."""
        return rational(self.plain.cdf(k))

    @elementwise
    def sf(self, k: float) -> Rational:
        """The chance of more than k."""
        return rational(self.plain.sf(k))

    @elementwise
    def ppf(self, q: float | Fraction) -> int:
        """The smallest possible value whose cdf reaches q."""
        return self.plain.ppf(q)

    def median(self) -> int:
        """The smallest value whose cdf reaches a half."""
        return self.plain.median()

    def mean(self) -> Rational:
        """The mean of the whole distribution, listed or not."""
        return rational(self.plain.mean())

    def var(self) -> Rational:
        """The variance of the whole distribution, listed or not."""
        return rational(self.plain.var())

    def std(self) -> Any:
        """The standard deviation, as a sympy square root."""
        return self.var() ** rational(Fraction(1, 2))

    def items(self) -> list[tuple[int, Rational]]:
        """Each possible value with its chance, in order. `tail` is what the list leaves out."""
        return [(k, rational(p)) for k, p in self.plain.items()]

    @property
    def tail(self) -> Rational:
        """The chance of a value past those that `items` lists."""
        return rational(self.plain.tail)

    def expect(self, func: Callable[[Value], Any]) -> Any:
        """The mean of a function of the value. It is a float if it cannot be exact."""
        mean = self.plain.expect(func)
        return rational(mean) if isinstance(mean, Fraction) else mean

    def given(self, event: Callable[[Value], object]) -> Any:
        """The distribution once it is known that the value passes a test."""
        return exact_if_it_is(self.plain.given(event))

    def map(self, func: Callable[[Value], Any]) -> Any:
        """The distribution of a function of the value."""
        return exact_if_it_is(self.plain.map(func))

    def pgf(self, z: Any) -> Any:
        """The probability generating function: the mean of z to the power of the value."""
        return self.plain.pgf(z)

    def rvs(self, n: int, seed: int | Generator | None = None) -> NDArray[Any]:
        """An array of n values drawn at random."""
        return self.plain.rvs(n, seed)

    def plot(self) -> Chart:
        """A bar chart of the chances, which shows itself on the last line of a cell."""
        return self.plain.plot()

    def __add__(self, other: ExactDistribution | Distribution[Any] | float) -> Any:
        """The sum of two independent values, or of a value and a constant."""
        total = self.plain.__add__(other.plain if isinstance(other, ExactDistribution) else other)
        return total if total is NotImplemented else exact_if_it_is(total)

    __radd__ = __add__

    def __mul__(self, factor: float) -> Any:
        """The value times a constant."""
        product = self.plain.__mul__(factor)
        return product if product is NotImplemented else exact_if_it_is(product)

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> Any:
        """The value divided by a constant."""
        return exact_if_it_is(self.plain / divisor)

    def __neg__(self) -> Any:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        """The difference of two independent values, or of a value and a constant."""
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __repr__(self) -> str:
        return repr(self.plain)

    def _repr_html_(self) -> str:
        return self.plain._repr_html_()


def exact_if_it_is(plain: Distribution[Any]) -> Any:
    """An ExactDistribution, unless the chances are floats or formulas."""
    return ExactDistribution(plain) if isinstance(plain._zero, Fraction | int) else plain
