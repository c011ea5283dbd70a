"""Independent tries at one chance: how many succeed, and how long until the first does."""

import math
from fractions import Fraction
from random import Random
from typing import TypeVar

from bunco._util.checks import number, whole
from bunco.distribution import Distribution, Endless

_MOST_TRIES = 1000
_MOST_LISTED = 100_000

_Chance = TypeVar("_Chance", Fraction, float)


def binomial(n: int, p: _Chance, k: int) -> _Chance:
    """The chance of exactly `k` successes in `n` tries, each with chance `p`."""
    return math.comb(n, k) * p**k * (1 - p) ** (n - k)


def successes(tries: int, chance: Fraction | float) -> Distribution[Fraction]:
    """The binomial distribution, exactly.

    >>> successes(3, Fraction(1, 6)).pmf(2)
    Fraction(5, 72)
    """
    n, p = whole("tries", tries, 0, _MOST_TRIES), number("chance", chance, 0, 1)
    return Distribution({k: binomial(n, p, k) for k in range(n + 1)}, "successes")


class Wait(Endless[float]):
    """The geometric distribution: the tries up to and including the first success.

    >>> Wait(Fraction(1, 216)).median()
    150
    """

    def __init__(self, chance: Fraction | float) -> None:
        super().__init__("tries", 0.0, _MOST_LISTED)
        self._p = float(number("chance", chance, 0, 1))
        if not 0 < self._p < 1:
            raise ValueError(f"chance must be above 0 and below 1 for a wait, not {chance}")

    def mean(self) -> float:
        return 1 / self._p

    def var(self) -> float:
        return (1 - self._p) / self._p**2

    def play(self, rng: Random) -> int:
        """Simulate one wait, a try at a time."""
        tries = 1
        while rng.random() >= self._p:
            tries += 1
        return tries

    def _at(self, k: int) -> float:
        return self._beyond(k - 1) * self._p if k else 0.0

    def _beyond(self, k: int) -> float:
        # 1 - p would round a very small chance away.
        return math.exp(k * math.log1p(-self._p))
