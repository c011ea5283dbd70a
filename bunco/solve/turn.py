"""The throws and the points of one turn, as exact distributions with no largest value."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from typing import Any

from bunco._util.fractions import printable
from bunco.distribution import Endless
from bunco.throw import PlainThrow, Score

# The chance of k is a fraction over total**k, so these bound how far out it can be written.
_MOST_BITS = 60_000
_FURTHEST = 10_000
_MOST_LISTED = 1_000


class _ExactTail(Endless[Fraction]):
    """An endless distribution whose fractions grow longer the further out they are."""

    def __init__(self, name: str, throw: PlainThrow) -> None:
        self._total = throw.total
        self._furthest = min(_FURTHEST, _MOST_BITS // throw.total.bit_length())
        super().__init__(name, Fraction(0), min(_MOST_LISTED, self._furthest))

    def _up_to(self, k: int) -> Fraction:
        return printable(super()._up_to(k))

    def _check(self, k: int) -> None:
        if k > self._furthest:
            raise ValueError(
                f"the exact chances past {self._furthest:,} {self._name} are too long to write;"
                " ask about fewer, or use mean() and var(), which cover the whole distribution"
            )


class TurnThrows(_ExactTail):
    """The geometric distribution."""

    def __init__(self, throw: PlainThrow, ending: Fraction) -> None:
        super().__init__("throws", throw)
        self._ending = ending

    def _at(self, k: int) -> Fraction:
        return printable(self._beyond(k - 1) * self._ending) if k else Fraction(0)

    def _beyond(self, k: int) -> Fraction:
        self._check(k)
        return printable((1 - self._ending) ** k)

    def mean(self) -> Fraction:
        return 1 / self._ending

    def var(self) -> Fraction:
        return (1 - self._ending) / self._ending**2

    def _pgf(self, z: Any) -> Any:
        ending, total = self._ending.as_integer_ratio()
        return ending * z / (total - (total - ending) * z)


class TurnPoints(_ExactTail):
    """A run of throws that score and keep the dice, and then one that passes them.

    The run scores more than n if its first throw scores p and the rest more than n − p:

        more(n) = sum of chance(p) · more(n − p),  where more(n) = 1 for n below 0.

    Free throws change nothing, and a wipeout that keeps the dice only starts the run again.
    """

    def __init__(self, throw: PlainThrow) -> None:
        super().__init__("points", throw)
        self._keeping: Counter[int] = Counter()
        self._last: dict[Score, Fraction] = {}
        self._stops = sum(n for score, n in throw.ways.items() if score.ends_turn or score.wipes)
        passes = sum(n for score, n in throw.ways.items() if score.ends_turn)
        for score, ways in throw.ways.items():
            if score.ends_turn and not score.wipes:  # A wiped turn adds to no tail and no mean.
                self._last[score] = Fraction(ways, passes)
            elif score.points:
                self._keeping[score.points] += ways
        self._total = self._stops + self._keeping.total()
        self._whole: list[int] = []  # more(n) · total**(n + 1): whole numbers are quicker.

    def _more(self, n: int) -> Fraction:
        total, scaled = self._total, self._whole
        for m in range(len(scaled), n + 1):
            scaled.append(
                sum(
                    ways * (total ** (p - 1) * scaled[m - p] if p <= m else total**m)
                    for p, ways in self._keeping.items()
                )
            )
        return Fraction(scaled[n], total ** (n + 1)) if n >= 0 else Fraction(1)

    def _at(self, k: int) -> Fraction:
        return printable((self._beyond(k - 1) if k else 1) - self._beyond(k))

    def _beyond(self, k: int) -> Fraction:
        self._check(k)
        tails = (chance * self._more(k - last.points) for last, chance in self._last.items())
        return printable(sum(tails, self._zero))

    def _moments(self) -> tuple[Fraction, Fraction]:
        """The means of the points and of their square."""
        run, spread = (
            Fraction(sum(ways * p**power for p, ways in self._keeping.items()), self._stops)
            for power in (1, 2)
        )
        mean = square = self._zero
        for last, chance in self._last.items():
            mean += chance * (run + last.points)
            square += chance * (spread + run**2 + (run + last.points) ** 2)
            for n in range(-last.points):  # These runs end on 0, and not below it.
                short = chance * (self._more(n - 1) - self._more(n))
                mean -= short * (n + last.points)
                square -= short * (n + last.points) ** 2
        return mean, square

    def _pgf(self, z: Any) -> Any:
        """A run stops, or scores p and starts again: total · R = stops + Σ ways · z^p · R."""
        bottom = self._total - sum(ways * z**p for p, ways in self._keeping.items())
        top: Any = (1 - sum(self._last.values())) * bottom  # A wiped turn scores 0.
        for last, chance in self._last.items():
            top += chance * self._stops * z**last.points
            for n in range(-last.points):  # These runs end on 0, and not below it.
                short = chance * (self._more(n - 1) - self._more(n))
                top += short * (1 - z ** (n + last.points)) * bottom
        return top.expand() / bottom

    def mean(self) -> Fraction:
        return printable(self._moments()[0])

    def var(self) -> Fraction:
        mean, square = self._moments()
        return printable(square - mean**2)
