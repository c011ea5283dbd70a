"""Distributions, answering in the words of scipy.stats.

A `Distribution` lists its values. An `Endless` one has no largest value, and works out each chance
when asked. An `ExactDistribution` wraps either, to answer in sympy. A `Symbolic` one has
formulas for its chances.
"""

from bunco.distribution.endless import Endless
from bunco.distribution.exact import ExactDistribution, exact_if_it_is
from bunco.distribution.finite import Distribution, elementwise, first_where
from bunco.distribution.symbolic import Symbolic

__all__ = [
    "Distribution",
    "Endless",
    "ExactDistribution",
    "Symbolic",
    "elementwise",
    "exact_if_it_is",
    "first_where",
]
