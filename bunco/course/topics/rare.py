"""Counts of rare events."""

import math


def poisson(k: float, mean: float) -> float:
    """The Poisson chance of exactly `k`, in logarithms so that a large `k` cannot overflow.

    The chi-squared curve also asks for it at halves.

    >>> round(poisson(3, mean=2), 3)
    0.18
    """
    return math.exp(k * math.log(mean) - mean - math.lgamma(k + 1))
