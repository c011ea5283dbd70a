import pytest
from scipy.stats import norm

from bunco import Round
from bunco.course.explorers import normal_area, slow_night


@pytest.mark.parametrize(("mean", "sd", "cutoff"), [(25, 4, 30), (40, 7, 31), (20, 2, 20)])
def test_both_areas_match_scipy(mean, sd, cutoff):
    answer = normal_area.explorer.answer({"mean": mean, "sd": sd, "cutoff": cutoff})
    assert f"left is <strong>{norm.cdf(cutoff, mean, sd):.2%}</strong>" in answer
    assert f"right is {norm.sf(cutoff, mean, sd):.2%}" in answer
    assert f"<td>{norm.ppf(0.8, mean, sd):.1f}</td>" in answer


@pytest.mark.parametrize(("rounds", "cutoff"), [(1, 60), (3, 29), (6, 35)])
def test_a_slow_mean_matches_the_sum_of_the_rounds(rounds, cutoff):
    total = sum([Round().turns] * rounds)
    answer = slow_night.explorer.answer({"rounds": rounds, "cutoff": cutoff})
    assert f"<strong>{total.sf(rounds * cutoff - 1):.2%}</strong>" in answer
    assert f"says {norm.sf(rounds * cutoff, total.mean(), total.std()):.2%}" in answer


def test_a_far_tail_is_not_called_impossible():
    answer = slow_night.explorer.answer({"rounds": 48, "cutoff": 60})
    assert "<strong>under 0.01%</strong>" in answer and "says under 0.01%" in answer
    assert "over 99.99%" in normal_area.explorer.answer({"mean": 20, "sd": 2, "cutoff": 55})
