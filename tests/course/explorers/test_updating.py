import re
from itertools import pairwise

import pytest
from scipy import stats

from bunco.course import explorers


def shown(**settings):
    answer = explorers.find("updating").answer(settings)
    sixes = int(re.search(r"After (\d+) six", answer)[1])
    stated = " ".join(re.findall(r"<strong>(.*?)</strong>", answer))
    return sixes, [float(share) / 100 for share in re.findall(r"([\d.]+)%", stated)]


@pytest.mark.parametrize(("prior", "a", "b"), [("flat", 1, 1), ("player", 10, 50)])
def test_the_forecast_and_the_interval(prior, a, b):
    sixes, stated = shown(rolls=200, prior=prior, load=2)
    beta = stats.beta(a + sixes, b + 200 - sixes)
    assert stated == pytest.approx([beta.mean(), *beta.interval(0.95)], abs=7e-4)
    assert abs(sixes - 100) < 30


def test_play_adds_one_roll_to_the_same_run():
    sixes = [shown(rolls=rolls)[0] for rolls in range(25)]
    assert {after - before for before, after in pairwise(sixes)} == {0, 1}
