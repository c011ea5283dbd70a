"""The far corners of the rules. `test_limits` runs this file in a process with capped memory."""

import math
import pickle
import re
import sys
from contextlib import contextmanager
from fractions import Fraction

import pytest
import sympy
from hypothesis import example, given
from pytest import approx

from bunco import Chain, Distribution, Round, Rules, Throw, Turn
from bunco.games import Farkle
from tests.model import oracle


@contextmanager
def or_refused():
    """A refusal is as good as an answer, if it says what to do instead."""
    try:
        yield
    except ValueError as refusal:
        assert re.search(r"; (try|ask|use|give|widen) ", str(refusal)), refusal


@oracle.seeded(8)
@given(oracle.games(dice=6, sides=20, goal=500, points=500, teams=8, weight=1000, house=False))
@example((Rules(dice=6, sides=20, goal=500, bunco=500, mini=500, teams=8), 20))
@example((Rules(dice=6, sides=20, goal=1, teams=1, roll_out=True), 1))
@example((Rules(dice=2, sides=20, goal=500, wipeout=True, roll_out=True), 20))
@example((Rules(sides=2, goal=500, teams=8, mini_ends_turn=True), 2))
@example((Rules(dice=6, sides=3, roll_out=True, weights=(1, 1, 10**39)), 3))
@example((Rules(dice=6, sides=3, mini=0, weights=(10**39, 10**39, 1)), 3))
def test_any_rules_answer_or_refuse(game):
    turn, race = Turn(*game), Round(*game)
    assert sum(chance for _, chance in Throw(*game).points.plain.items()) == 1
    for question in ("points", "throws"):
        with or_refused():
            plain = getattr(turn, question).plain
            assert 0 <= plain.std() < math.inf
            assert plain.cdf(plain.median()) >= 0.5 > plain.cdf(plain.median() - 1)
    with or_refused():
        wins = race.wins()
        assert list(wins) == approx(sorted(wins, reverse=True))
        assert race.turns.cdf(race.turns.median()) >= 0.5 - 1e-12
        assert race.turns.mean() <= game[0].teams * race.chain.mean_steps(0) * (1 + 1e-9)
        assert 0 <= race.bunco_chance() <= min(1, race.mean_buncos() + 1e-9)
        with or_refused():
            assert [float(chance) for chance in race.plain.wins()] == approx(wins)
        with or_refused():
            assert race.win_table()[0, 0] == approx(wins[0])
        with or_refused():
            assert sum(k * chance for k, chance in race.throws.items()) == approx(
                race.throws.mean()
            )


def test_six_twenty_sided_dice():
    rules = Rules(dice=6, sides=20)
    assert Throw(rules).chance("bunco") == sympy.Rational(1, 64_000_000)
    turns = Round(rules).simulate(2_000, seed=1).turns.mean()
    assert turns.value == approx(Round(rules).turns.mean(), abs=4 * turns.stderr)


@pytest.mark.parametrize("goal", [1, 500])
@pytest.mark.parametrize("teams", [1, 8])
def test_the_ends_of_the_goal_and_the_teams(goal, teams):
    game = Round(Rules(goal=goal, teams=teams))
    played = game.simulate(500, seed=1).throws.mean()
    assert played.value == approx(game.throws.mean(), abs=4 * played.stderr)
    assert len(game.wins()) == teams


def test_with_two_sided_dice_a_turn_never_ends():
    rules = Rules(sides=2)
    assert Throw(rules).chance("blank") == 0
    assert Round(rules).wins() == Round(rules).plain.wins() == (1, 0)
    assert Round(rules).turns.items() == [(1, approx(1))]
    rolled = Round(Rules(sides=2, roll_out=True))
    assert rolled.wins() == (1, 0)
    for ask in (lambda: Turn(rules).points, lambda: Turn(rules).throws, rolled.mean_buncos):
        with pytest.raises(ValueError, match=r"a turn never ends.*; try"):
            ask()
    for ask in (lambda: rolled.simulate(10**6), rolled.replay):
        with pytest.raises(ValueError, match=r"roll-out never ends.*; try roll_out=False"):
            ask()
    nearly = Round(Rules(sides=3, weights=(1, 10**20, 10**20), roll_out=True, goal=1), target=3)
    assert nearly.wins()[0] == approx(1)
    with pytest.raises(ValueError, match=r"still going after 100,000 throws; try"):
        nearly.replay(seed=1)


def test_weights_that_make_scoring_impossible():
    game = Round(Rules(weights=(1, 1, 1, 1, 1, 0), mini=0))
    assert Turn(game.rules).points.items() == [(0, 1)]
    for ask in (game.wins, game.plain.wins, game.win_table, game.mean_buncos, game.bunco_chance):
        with pytest.raises(ValueError, match=r"no throw can score.*; give"):
            ask()
    with pytest.raises(ValueError, match=r"no throw can score.*; give"):
        game.simulate(10**6)


def test_wipeouts_that_put_the_goal_all_but_out_of_reach():
    game = Round(Rules(goal=500, wipeout=True, weights=(20, 1, 1, 1, 1, 1)))
    for ask in (game.wins, game.plain.wins, game.win_table, lambda: game.simulate(10**6)):
        with pytest.raises(ValueError, match="lower goal"):
            ask()


def test_more_digits_than_python_will_print():
    limit = sys.get_int_max_str_digits()
    game = Round(Rules(goal=40, weights=(1, 1, 1, 1, 10**20, 10**20 + 1)))
    plain, exact = game.plain.wins()[0], game.wins(exact=True)[0]
    with pytest.raises(ValueError, match="Exceeds the limit"):
        str(plain.denominator)
    assert str(plain) == f"{plain}" == str(exact) == repr(exact) == f"{exact}"
    assert all(part in repr(plain) + sympy.latex(exact) for part in str(plain).split("/"))
    usual = sympy.Rational(plain.numerator, plain.denominator)
    assert {usual: "found"}[exact] == "found"
    assert pickle.loads(pickle.dumps(exact)) == exact
    assert pickle.loads(pickle.dumps(plain)) == Fraction(plain)
    for far in (Turn().throws.sf(7000), Turn().points.plain.cdf(7000), Turn().points.pmf(7000)):
        assert len(str(far)) > limit
    assert sys.get_int_max_str_digits() == limit


@pytest.mark.parametrize("question", ["absorption", "mean_steps"])
def test_a_symbol_for_each_of_many_states(question):
    chances = sympy.symbols("p1:25")
    walk = Chain({n: {n - 1: 1 - p, n + 1: p} for n, p in enumerate(chances, 1)})
    with pytest.raises(ValueError, match=r"too big to work out; ask"):
        getattr(walk, question)(12)
    # With no way back the formula is short, however many symbols it has.
    line = Chain({n: {n: 1 - p, n + 1: p} for n, p in enumerate(chances)})
    assert line.mean_steps(0).subs(dict.fromkeys(chances, sympy.S.Half)) == 48


def test_a_game_of_farkle_in_which_hardly_anybody_banks():
    game = Farkle(goal=500, minimum_bank=10_000)
    with pytest.raises(ValueError, match=r"too many turns to simulate.*; try"):
        game.simulate(1, 1)
    assert game.wins() == approx(0.5, abs=1e-6)


@pytest.mark.parametrize("huge", [10**20, -(10**20), 2**63, 10**400, Fraction(10**400, 3)])
def test_draws_too_large_for_numpy(huge):
    assert set(Distribution({1: 0.5, huge: 0.5}).rvs(50, seed=1)) == {1, huge}
