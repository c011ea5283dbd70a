from itertools import product
from random import Random

import numpy as np
import pytest
from scipy import stats

from bunco.course.topics.seasons import League


def test_a_small_league_by_brute_force():
    best = encore = 0
    for coins in product((0.3, 0.7), repeat=3):
        for wins in product(range(5), repeat=3):
            chance = stats.binom.pmf(wins, 4, coins).prod() / 8
            best += chance * max(wins)
            encore += chance * 4 * coins[np.argmax(wins)]
    league = League(players=3, rounds=4, edge=0.2)
    assert (league.best.mean(), league.encore()) == pytest.approx((best, encore))


def test_simulated_champions_regress_as_computed():
    league, rng = League(players=8, rounds=24, edge=0.1), Random(1)
    champions = np.array([max(league.play(rng), key=lambda r: r[0]) for _ in range(1500)])
    errors = champions.mean(axis=0) - (league.best.mean(), league.encore())
    assert (abs(errors) < 4 * stats.sem(champions)).all()


def test_the_longest_season_has_a_forecast_for_every_score():
    league = League(players=10_000, rounds=600, edge=0.25)
    assert [league.forecast(wins) for wins in (0, 300, 600)] == [150, 300, 450]


@pytest.mark.parametrize("bad", [{"players": 0}, {"rounds": 601}, {"edge": -0.1}])
def test_a_bad_value_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        League(**{"players": 4, "rounds": 6} | bad)
