"""Pearson's chi-square test of whether a die is fair."""

import math
from collections.abc import Sequence

from bunco.course.topics.rare import poisson

LEVEL = 0.05  # The customary significance level.
LEAST_EXPECTED = 5  # With fewer expected of each face, the chi-square curve is a poor guide.


def chi_squared(counts: Sequence[int]) -> float:
    """How far a die's tally is from even.

    >>> chi_squared([5, 10, 10, 10, 10, 15])
    5.0
    """
    expected = sum(counts) / len(counts)
    return math.fsum((count - expected) ** 2 for count in counts) / expected


def p_value(statistic: float, freedom: int) -> float:
    """The area under the chi-square curve beyond `statistic`.

    >>> round(p_value(11.07, freedom=5), 3)
    0.05
    """
    if statistic <= 0:
        return 1.0
    half = statistic / 2
    # Each two degrees of freedom add one term to the area for none, or for one.
    start = math.erfc(math.sqrt(half)) if freedom % 2 else 0.0
    terms = (poisson(k / 2, half) for k in range(freedom % 2, freedom, 2))
    return min(1.0, start + math.fsum(terms))


def cutoff(freedom: int) -> float:
    """The statistic that fair dice pass with chance `LEVEL`."""
    low, high = 0.0, 10.0 * freedom
    while high - low > 1e-9:
        middle = (low + high) / 2
        low, high = (middle, high) if p_value(middle, freedom) > LEVEL else (low, middle)
    return high


def power(chances: Sequence[float], rolls: int) -> float:
    """Roughly, the chance that the test rejects a die whose faces have these chances.

    It uses the non-central chi-square curve, which is best for many rolls and a slight load.
    """
    sides = len(chances)
    shift = rolls * sides * math.fsum((chance - 1 / sides) ** 2 for chance in chances) / 2
    if shift == 0:
        return LEVEL
    line = cutoff(sides - 1)
    # That curve is a Poisson mixture of ordinary ones, and the later ones always pass the line.
    passes = (poisson(k, shift) * (1 - p_value(line, sides - 1 + 2 * k)) for k in range(20 + sides))
    return 1 - math.fsum(passes)


def favouring(face: int, chance: float, sides: int = 6) -> list[float]:
    """Each face's chance, on a die that gives `face` this one and shares out the rest."""
    rest = (1 - chance) / (sides - 1)
    return [chance if other == face else rest for other in range(1, sides + 1)]
