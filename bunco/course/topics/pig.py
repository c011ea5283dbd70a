"""Pig: roll one die as often as you dare. A one ends the turn and loses its points."""

from collections import defaultdict
from fractions import Fraction

from bunco._util.checks import whole
from bunco.distribution import Distribution
from bunco.rules import LIMITS

_HIGHEST_HOLD = 500


def turn(hold: int, sides: int = 6) -> Distribution[Fraction]:
    """The points banked by a player who stops on reaching `hold` or more, exactly.

    >>> print(turn(hold=2).pmf(0), round(float(turn(hold=20).mean()), 2))
    1/6 8.14
    """
    hold = whole("hold", hold, 1, _HIGHEST_HOLD)
    sides = whole("sides", sides, *LIMITS["sides"])
    reached = defaultdict(Fraction, {0: Fraction(1)})
    for total in range(hold):
        each = reached.pop(total, Fraction(0)) / sides
        for face in range(2, sides + 1):
            reached[total + face] += each
    return Distribution({0: 1 - sum(reached.values(), Fraction(0)), **reached}, "points")
