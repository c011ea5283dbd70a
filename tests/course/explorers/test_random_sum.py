"""The random sum's bars, against its formulas and against direct counts."""

from itertools import product

import numpy as np
import pytest
from scipy.stats import poisson

from bunco.course.explorers.random_sum import explorer, totals

COUNTS, TERMS = ("fixed", "binomial", "poisson", "geometric"), ("die", "throw", "three")


@pytest.mark.parametrize(("count", "term"), list(product(COUNTS, TERMS)))
def test_the_stated_mean_and_variance_are_those_of_the_bars(count, term):
    for mean in (1, 9):
        bars = totals(count, mean, term)
        values = np.arange(len(bars))
        center = bars @ values
        variance = bars @ (values - center) ** 2
        said = explorer.answer({"count": count, "mean": mean, "term": term})
        stated = said.split("The total has mean ")[1].replace(">", " ").replace("<", " ").split()
        assert bars.sum() == pytest.approx(1)
        assert float(stated[0]) == pytest.approx(center, abs=0.051)
        assert float(stated[4]) == pytest.approx(variance, abs=0.051)


def test_two_dice_match_a_count_of_their_outcomes():
    ways = np.bincount([a + b for a, b in product(range(1, 7), repeat=2)])
    assert totals("fixed", 2, "die")[:13] == pytest.approx(ways / 36)


def test_constant_terms_only_stretch_the_count():
    assert totals("poisson", 4, "three")[:60:3] == pytest.approx(poisson(4).pmf(range(20)))
