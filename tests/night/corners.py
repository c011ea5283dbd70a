"""The far corners of the settings. `tests/model/test_limits.py` runs them with capped memory."""

import random
import tracemalloc

import pytest

from bunco import HomeGame, Night, Round, Rules
from bunco.night import CHOICES
from tests.night.helpers import assert_near

COINS = Rules(sides=2)  # No throw is blank, so a turn never ends.


def test_the_largest_room():
    result = Night(players=400, sets=12, lower_tables="continue").simulate(40, seed=1)
    # Every table has as many turns as the head table, so a Bunco for each 120 blanks.
    turns = 72 * Round().turns.mean()
    assert_near(result.turns["room"], turns / 4)
    assert_near(result.buncos.mean(), 72 * Round().mean_buncos() + 99 * turns / 120)
    with pytest.raises(ValueError, match="n must be a whole number from 1 to 347"):
        Night(players=400, sets=12).cards(1_000)


def test_the_longest_rounds():
    rules = Rules(dice=6, sides=20, goal=500)
    result = Night(rules, players=4).simulate(30, seed=1)
    assert_near(result.throws.mean(), 20 * Round(rules).throws.mean())
    assert Night(rules, players=400, sets=12).simulate(1, seed=1).top["wins"].mean().value > 120
    eight = Rules(goal=500, teams=8)
    assert_near(HomeGame(eight).simulate(30, 1).throws.mean(), 6 * Round(eight).throws.mean())


def test_a_turn_that_never_ends():
    assert Night(COINS).simulate(100, seed=1).turns["room"].value == 2 / 4
    assert Night(COINS, bell="throw", lower_tables="continue").simulate(100, seed=1).nights == 100
    assert HomeGame(COINS, starter="fixed").simulate(100, seed=1).wins()[0].value == 1
    assert_near(Night(COINS).simulate(5_000, 1).tied["buncos"], Night(COINS).solve().tied["buncos"])
    for game in (
        Night(COINS, lower_tables="continue"),
        Night(COINS, lower_tables="continue", bell="finish"),
        Night(Rules(sides=2, roll_out=True)),
        Night(Rules(weights=(1, 1, 1, 1, 1, 10**6), roll_out=True)),
        HomeGame(Rules(sides=2, roll_out=True)),
    ):
        with pytest.raises(ValueError, match=r"a turn would (almost )?never end.*try"):
            game.batches(10)


def test_a_goal_out_of_reach():
    for rules in (
        Rules(mini=0, weights=(1, 0, 0, 0, 0, 0)),
        Rules(wipeout=True, weights=(1, 0, 0, 0, 0, 0)),
        Rules(wipeout=True, weights=(50, 1, 1, 1, 1, 1), goal=500),
        Rules(wipeout=True, dice=2, sides=3, goal=500),
        Rules(mini=0, weights=(1e-30, 1, 1, 1, 1, 1)),
    ):
        for game in Night(rules), HomeGame(rules):
            with pytest.raises(ValueError, match=r"reach the goal.*try a lower goal"):
                game.simulate(10)
        with pytest.raises(ValueError):
            Night(rules).solve()


def test_the_largest_solved_night():
    night = Night(Rules(sides=7))
    assert_near(night.simulate(10_000, seed=1).tied["buncos"], night.solve().tied["buncos"])


def test_extremes_at_random():
    pick, answered = random.Random(1).choice, 0
    for _ in range(40):
        sides = pick([2, 3, 20])
        rules = Rules(
            dice=pick([2, 6]),
            sides=sides,
            goal=pick([1, 30]),
            bunco=pick([0, 500]),
            mini=pick([0, 500]),
            weights=pick([None, (*(pick([0, 1, 9]) for _ in range(sides - 1)), 1)]),
            **{f: pick([False, True]) for f in ("bunco_wins", "roll_out", "wipeout")},
        )
        formats = {name: pick(options) for name, options in CHOICES.items()}
        night = Night(rules, players=pick([4, 5, 400]), sets=pick([1, 12]), **formats)
        try:
            cards = night.cards(2, seed=1)
        except ValueError as refusal:
            assert "try" in str(refusal)
        else:
            answered += 1
            assert (cards.wins + cards.losses == night.rounds).all()
            assert cards.points.min() >= 0
    assert 10 < answered < 40


def test_memory_stays_flat():
    def peak(nights):
        tracemalloc.start()
        Night(Rules(goal=2)).simulate(nights, seed=1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(250_000) < 1.2 * peak(25_000)
