"""Simulated answers, which carry their standard errors."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from statistics import NormalDist
from typing import TYPE_CHECKING, Any

from bunco._util.checks import chances_in, number
from bunco._util.display import table
from bunco.distribution import Distribution, elementwise

if TYPE_CHECKING:
    from bunco.pictures.charts import Chart


@dataclass(frozen=True, repr=False)
class Estimate:
    """A simulated number and its standard error.

    >>> wins = Estimate.share(207_120, 400_000)
    >>> wins
    0.51780 (SE 0.00079)
    >>> f"{wins:.1%}", [round(end, 4) for end in wins.interval()]
    ('51.8%', [0.5163, 0.5193])
    """

    value: float
    stderr: float
    _trials: int | None = field(default=None, compare=False)

    @classmethod
    def share(cls, hits: int, trials: int) -> Estimate:
        """The chance of something that happened `hits` times in `trials` tries."""
        share = int(hits) / int(trials)
        return cls(share, math.sqrt(share * (1 - share) / trials), int(trials))

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        """A confidence interval, from the normal curve."""
        outside = float(1 - number("level", level, 0, 1)) / 2
        if not 0 < outside < 0.5:
            raise ValueError(f"level must be above 0 and below 1, such as 0.95, not {level}")
        margin = -NormalDist().inv_cdf(outside) * self.stderr
        if self._trials is None:
            return self.value - margin, self.value + margin
        # What never happened is not thereby impossible: the binomial gives the bound.
        margin = margin or 1 - outside ** (1 / self._trials)
        return max(0.0, self.value - margin), min(1.0, self.value + margin)

    def __float__(self) -> float:
        return float(self.value)

    def __round__(self, ndigits: int | None = None) -> float:
        return round(self.value, ndigits)

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else repr(self)

    def __repr__(self) -> str:
        if not 0 < self.stderr < math.inf:
            return f"{self.value:g} (SE {self.stderr:g})"
        places = max(0, 1 - math.floor(math.log10(self.stderr)))
        return f"{self.value:.{places}f} (SE {self.stderr:.{places}f})"

    def _repr_html_(self) -> str:
        return f"<span>{self!r}: simulated, and SE is its standard error</span>"


class Sample:
    """A simulated distribution, from how often each value came up. It answers in Estimates.

    >>> Sample({0: 25, 1: 50, 2: 25}).mean()
    1.000 (SE 0.071)
    """

    def __init__(self, counts: Mapping[int, int], name: str = "value") -> None:
        self._name = name
        self._counts = {int(k): int(count) for k, count in sorted(counts.items()) if count}
        self.n = sum(self._counts.values())
        if not self.n:
            raise ValueError(f"counts must hold at least one {name}")
        if min(self._counts.values()) < 0:  # Refuse it now, not at the first question.
            chances_in(Fraction(count, self.n) for count in self._counts.values())

    @cached_property
    def _seen(self) -> Distribution[Fraction]:
        """Each value's share of the trials. It is slow to build, and a mean does not need it."""
        shares = {k: Fraction(count, self.n) for k, count in self._counts.items()}
        return Distribution(shares, self._name)

    @property
    def counts(self) -> dict[int, int]:
        """How often each value came up, in order. Changing this copy changes no answer."""
        return dict(self._counts)

    @elementwise
    def pmf(self, k: float) -> Estimate:
        """The chance of exactly k."""
        return self._share(self._seen.pmf(k))

    @elementwise
    def cdf(self, k: float) -> Estimate:
        """The chance of k or less."""
        return self._share(self._seen.cdf(k))

    @elementwise
    def sf(self, k: float) -> Estimate:
        """The chance of more than k."""
        return self._share(self._seen.sf(k))

    @elementwise
    def ppf(self, q: float) -> Estimate:
        """The smallest value whose cdf reaches q. Its error is how far a doubt in q moves it."""
        value, share = self._seen.ppf(q), float(q)
        doubt = 2 * math.sqrt(share * (1 - share) / self.n)
        spread = self._seen.ppf(min(1, share + doubt)) - self._seen.ppf(max(0, share - doubt))
        return Estimate(value, spread / 4 if self.n > 1 else math.inf)

    def median(self) -> Estimate:
        """The smallest value whose cdf reaches a half."""
        return self.ppf(0.5)

    def mean(self) -> Estimate:
        """The mean."""
        return Estimate(self._mean(), self._error(self._moment(2)))

    def var(self) -> Estimate:
        """The variance, with n − 1 as the divisor."""
        second = self._moment(2)
        unbiased = second * self.n / max(1, self.n - 1)
        return Estimate(unbiased, self._error(max(0, self._moment(4) - second**2)))

    def std(self) -> Estimate:
        """The standard deviation."""
        var = self.var()
        std = math.sqrt(var.value)
        return Estimate(std, var.stderr / (2 * std) if std else var.stderr)

    def items(self) -> list[tuple[int, Estimate]]:
        """Each value seen with its chance, in order."""
        return [(k, Estimate.share(count, self.n)) for k, count in self._counts.items()]

    def expect(self, func: Callable[[int], Any]) -> Estimate:
        """The mean of a function of the value."""
        mean = float(self._seen.expect(func))
        return Estimate(mean, self._error(self._seen.expect(lambda k: (func(k) - mean) ** 2)))

    def given(self, event: Callable[[int], object]) -> Sample:
        """The trials whose value passes a test."""
        kept = self._seen.given(event).items()
        return Sample({k: self._counts[k] for k, _ in kept}, self._name)

    def plot(self) -> Chart:
        """A bar chart of the share of trials with each value."""
        return self._seen.plot()

    def _share(self, seen: Fraction) -> Estimate:
        return Estimate.share(int(seen * self.n), self.n)

    def _mean(self) -> float:
        return sum(k * count for k, count in self._counts.items()) / self.n

    def _moment(self, power: int) -> float:
        mean = self._mean()
        return math.fsum((k - mean) ** power * count for k, count in self._counts.items()) / self.n

    def _error(self, spread: float) -> float:
        """The standard error of an average. One trial says nothing about its own error."""
        return math.sqrt(spread / (self.n - 1)) if self.n > 1 else math.inf

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sample) and self._counts == other._counts

    def __hash__(self) -> int:
        return hash(tuple(self._counts.items()))

    def __repr__(self) -> str:
        return f"<Sample of {self._name}: mean {self.mean()} from {self.n:,} trials>"

    def _repr_html_(self) -> str:
        rows = [(label, self._share(seen)) for label, seen in self._seen._rows()]
        return table(
            repr(self)[1:-1], (self._name.capitalize(), "Probability (standard error)"), rows
        )
