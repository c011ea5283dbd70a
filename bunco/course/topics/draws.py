"""Draws without replacement: how many of them are successes."""

from fractions import Fraction
from math import comb

from bunco._util.checks import whole
from bunco.distribution import Distribution

_LARGEST_POPULATION = 10_000


def hypergeometric(population: int, successes: int, draws: int) -> Distribution[Fraction]:
    """The number of successes drawn from a population that holds so many in all.

    >>> hypergeometric(12, 4, 3).pmf(3)
    Fraction(1, 55)
    """
    population = whole("population", population, 1, _LARGEST_POPULATION)
    successes = whole("successes", successes, 0, population)
    draws = whole("draws", draws, 0, population)
    failures, samples = population - successes, comb(population, draws)
    possible = range(max(0, draws - failures), min(draws, successes) + 1)
    chances = {
        k: Fraction(comb(successes, k) * comb(failures, draws - k), samples) for k in possible
    }
    return Distribution(chances, "successes")
