from collections import Counter
from itertools import product
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binom

from bunco.course.topics.averages import average_of


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.dictionaries(st.integers(0, 9), st.integers(1, 5), min_size=1), st.integers(1, 3))
def test_small_averages_match_a_listing_of_every_outcome(weights, n):
    one = {value: weight / sum(weights.values()) for value, weight in weights.items()}
    listed = Counter()
    for tries in product(one, repeat=n):
        listed[sum(tries) / n] += prod(one[value] for value in tries)
    found = {v: chance for v, chance in zip(*average_of(one.items(), n), strict=True) if chance}
    assert found == pytest.approx(dict(listed))


def test_a_long_average_keeps_its_place_when_its_tails_are_dropped():
    values, chances = average_of([(0, 0.3), (1, 0.7)], 400)
    assert values[0] > 0 and chances.sum() == pytest.approx(1)
    assert chances == pytest.approx(binom.pmf(np.rint(400 * values), 400, 0.7), abs=1e-12)
