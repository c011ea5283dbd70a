"""A belief about an unknown chance: the beta distribution."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate

from bunco._util.checks import whole

_STRIPS = 4_000
_MOST_ROLLS = 10_000  # Beyond this the curve is too narrow for the strips.


@dataclass(frozen=True)
class Belief:
    """What you believe after so many hits and misses, real or imagined. One of each is flat.

    >>> after = Belief(hits=1, misses=1).update(hits=3, misses=1)
    >>> round(after.mean(), 3), round(after.density(0.5), 3)
    (0.667, 1.25)
    """

    hits: int
    misses: int

    def __post_init__(self) -> None:
        whole("hits", self.hits, 1, _MOST_ROLLS)
        whole("misses", self.misses, 1, _MOST_ROLLS)

    def update(self, hits: int, misses: int) -> "Belief":
        """The posterior, after seeing some more rolls."""
        return Belief(self.hits + hits, self.misses + misses)

    def mean(self) -> float:
        """The chance that the next roll is a hit."""
        return self.hits / (self.hits + self.misses)

    def density(self, chance: float) -> float:
        """The curve's height at a chance strictly between 0 and 1."""
        a, b = self.hits, self.misses
        # In logarithms, since the powers are too small for floats.
        area = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
        return math.exp((a - 1) * math.log(chance) + (b - 1) * math.log1p(-chance) - area)

    def interval(self) -> tuple[float, float]:
        """The 95% credible interval, with as much left out on one side as on the other."""
        middles = [(strip + 0.5) / _STRIPS for strip in range(_STRIPS)]
        areas = list(accumulate(map(self.density, middles)))
        low, high = (middles[bisect_left(areas, share * areas[-1])] for share in (0.025, 0.975))
        return low, high
