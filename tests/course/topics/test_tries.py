from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from bunco.course.topics.tries import Wait, successes

quickly = settings(derandomize=True, max_examples=40, deadline=None)


@pytest.mark.parametrize("dice", range(6))
def test_sixes_match_a_count_of_every_throw(dice):
    counts = Counter(throw.count(6) for throw in product(range(1, 7), repeat=dice))
    expected = {sixes: Fraction(ways, 6**dice) for sixes, ways in counts.items()}
    assert dict(successes(dice, Fraction(1, 6)).items()) == expected


def test_sure_things_have_one_value():
    assert successes(4, 0).items() == [(0, 1)]
    assert successes(4, 1).items() == [(4, 1)]


@quickly
@given(st.integers(3, 3_000_000), st.integers(0, 5000))
def test_waits_match_scipy(rarity, k):
    ours, theirs = Wait(Fraction(1, rarity)), stats.geom(1 / rarity)
    for question in ("pmf", "cdf", "sf"):
        assert getattr(ours, question)(k) == pytest.approx(getattr(theirs, question)(k))
    assert (ours.mean(), ours.var()) == pytest.approx(theirs.stats())
    assert ours.ppf(0.95) == theirs.ppf(0.95)


def test_played_waits_average_the_mean():
    wait, rng, n = Wait(Fraction(1, 6)), Random(1), 20_000
    average = sum(wait.play(rng) for _ in range(n)) / n
    assert average == pytest.approx(wait.mean(), abs=4 * wait.std() / n**0.5)


def test_a_percentile_that_is_reached_exactly():
    assert (Wait(0.5).median(), Wait(0.5).ppf(0.75)) == (1, 2)


@pytest.mark.parametrize("chance", [0, 1, -0.1, 1.5])
def test_a_wait_needs_some_doubt(chance):
    with pytest.raises(ValueError, match="chance"):
        Wait(chance)


def test_tries_cannot_be_negative():
    with pytest.raises(ValueError, match="tries"):
        successes(-1, 0.5)
