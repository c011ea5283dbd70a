import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from bunco.course.topics.fairness import LEVEL, chi_squared, cutoff, favouring, p_value, power


@pytest.mark.parametrize(
    ("counts", "published"),
    [([3246, 3449, 2897, 2841, 3635, 3932], 270.96), ([3407, 3631, 3176, 2916, 3448, 3422], 94.19)],
)
def test_wolfs_dice(counts, published):
    assert round(chi_squared(counts), 2) == published


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(0, 200), min_size=2, max_size=20).filter(any))
def test_any_tally_agrees_with_scipy(counts):
    statistic = chi_squared(counts)
    ours = statistic, p_value(statistic, len(counts) - 1)
    assert ours == pytest.approx(tuple(stats.chisquare(counts)), rel=1e-9, abs=1e-200)


@pytest.mark.parametrize("sides", [2, 3, 6, 20])
@pytest.mark.parametrize("rolls", [3, 100, 2000, 10_000, 1_000_000])
def test_power_follows_the_non_central_curve(sides, rolls):
    chances, line = favouring(1, 1.2 / sides, sides), stats.chi2.isf(LEVEL, sides - 1)
    shift = stats.chisquare(rolls * np.array(chances)).statistic
    assert cutoff(sides - 1) == pytest.approx(line)
    assert power(chances, rolls) == pytest.approx(stats.ncx2.sf(line, sides - 1, shift), abs=1e-6)


@pytest.mark.parametrize("load", [3, 4, 5, 6])
@pytest.mark.parametrize("rolls", [30, 90, 600])
def test_power_is_roughly_the_share_of_simulated_dice_caught(load, rolls):
    chances = favouring(6, 1 / load)
    tallies = np.random.default_rng(1).multinomial(rolls, chances, 20_000)
    caught = np.mean(stats.chisquare(tallies, axis=1).pvalue < LEVEL)
    assert power(chances, rolls) == pytest.approx(caught, abs=0.06)
