from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from bunco.course.topics.draws import hypergeometric


def test_every_small_hat_matches_a_count_of_its_samples():
    for size in range(1, 8):
        for winners, draws in product(range(size + 1), repeat=2):
            samples = combinations(range(size), draws)
            counts = Counter(sum(slip < winners for slip in sample) for sample in samples)
            counted = {k: Fraction(n, counts.total()) for k, n in counts.items()}
            assert dict(hypergeometric(size, winners, draws).items()) == counted


@pytest.mark.parametrize(
    ("hat", "culprit"),
    [((12, 13, 3), "successes"), ((12, 4, 13), "draws"), ((10**9, 4, 3), "population")],
)
def test_an_impossible_hat_is_refused_by_name(hat, culprit):
    with pytest.raises(ValueError, match=culprit):
        hypergeometric(*hat)
