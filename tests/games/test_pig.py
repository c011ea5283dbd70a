import random
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco import Chain
from bunco.games import Pig, hold_at
from tests.games import oracle
from tests.model.oracle import seeded

PIG, TWENTY = Pig(), hold_at(20)
small_games = given(st.integers(1, 12), st.integers(2, 20), st.integers(0, 999))


def close(value):
    return pytest.approx(value, abs=1e-10)


def whim(seed):
    """A strategy with no pattern to it."""
    answers = random.Random(seed).choices([True, False], k=1009)
    return lambda mine, theirs, in_hand: answers[(mine * 431 + theirs * 37 + in_hand) % 1009]


def positions(goal):
    return (at for at in product(range(goal), repeat=3) if at[0] + at[2] < goal)


def test_the_known_figures():
    assert PIG.wins() == close(0.53059272527)
    assert PIG.match(TWENTY, TWENTY) == close(0.53469832617)
    assert PIG.match(PIG.holds, TWENTY) == close(0.57149843028)
    assert 1 - PIG.match(TWENTY, PIG.holds) == close(0.50834206455)
    assert PIG.turns_alone(TWENTY) == close(12.63676949045)
    assert PIG.turns_alone() == close(12.54523235195)
    assert [PIG.holds(41, 49, k) for k in (21, 22, 27)] == [False, True, False]


def test_the_best_reply_to_holding_at_20_beats_best_play():
    reply = PIG.best_reply(TWENTY)
    assert PIG.match(reply, TWENTY) == close(0.58736762124)
    assert 1 - PIG.match(TWENTY, reply) == close(0.52238197239)


def test_piglet_by_hand():
    piglet = Pig(goal=4, sides=2)
    chances = [piglet.wins(*at) for at in [(0, 0), (0, 2), (2, 0), (2, 2), (0, 0, 2), (0, 2, 2)]]
    assert chances == close([4 / 7, 2 / 5, 4 / 5, 2 / 3, 5 / 7, 3 / 5])


@seeded(15)
@small_games
def test_best_play_is_value_iteration(goal, sides, _):
    pig, (wins,) = Pig(goal, sides), oracle.pig(goal, sides)
    for mine, theirs, k in positions(goal):
        assert pig.wins(mine, theirs, k) == close(wins[mine][theirs][k])
        assert pig.all_holds()[mine, theirs, k] == pig.holds(mine, theirs, k) or k == 1
    assert pig.match(pig.holds, lambda *at: pig.holds(*at)) == close(pig.wins())


@seeded(15)
@small_games
def test_matches_and_replies_are_value_iteration(goal, sides, seed):
    pig, one, other = Pig(goal, sides), whim(seed), whim(seed + 1)
    assert pig.match(one, other) == close(oracle.pig(goal, sides, (one, other))[0][0][0][0])
    best, beaten = oracle.pig(goal, sides, (None, one))
    reply = pig.best_reply(one)
    assert (pig.match(reply, one), pig.match(one, reply)) == close((best[0][0][0], beaten[0][0][0]))


def test_a_tie_goes_to_rolling():
    hopeless = Pig(80, 2)
    assert hopeless.choices(0, 78, 2) == close({"roll": 0, "hold": 0})
    assert not hopeless.holds(0, 78, 2)


def test_reaching_the_goal_wins_whatever_the_strategy_says():
    assert (PIG.wins(95, 99, 5), PIG.holds(95, 99, 5), PIG.choices(95, 0, 9)) == (
        1,
        True,
        {"hold": 1},
    )
    assert Pig(2).match(hold_at(1000), hold_at(2)) == close(6 / 7)


def test_strategies_that_almost_never_bank_are_still_solved():
    safe = Fraction(1, 2**40)
    assert Pig(80, 2).match(hold_at(80), hold_at(80)) == close(float(1 / (2 - safe)))
    assert Pig(80, 2).turns_alone(hold_at(80)) == pytest.approx(2**40)
    slow, never = Pig(100, 2), hold_at(100)
    assert slow.match(slow.best_reply(never), never) == close(1)


def test_turns_alone_is_a_chains_wait():
    def turn(score, k=0):
        if k >= 7 or score + k >= 15:
            return {min(score + k, 15): 1}
        ends = {score: 1 / 4}
        for face in (2, 3, 4):
            for end, p in turn(score, k + face).items():
                ends[end] = ends.get(end, 0) + p / 4
        return ends

    chain = Chain({score: turn(score) for score in range(15)})
    assert Pig(15, 4).turns_alone(hold_at(7)) == close(chain.mean_steps(0))


@pytest.mark.parametrize("pig", [Pig(30), Pig(12, 2), Pig(60, 20)], ids=repr)
def test_the_simulator_agrees(pig):
    for pair in [(pig.holds, hold_at(4)), (whim(1), hold_at(10))]:
        share = pig.simulate(*pair, n=3000, seed=1)
        assert abs(share.value - pig.match(*pair)) < 4 * share.stderr
    assert pig.simulate(*pair, n=3000, seed=1) == share != pig.simulate(*pair, n=3000, seed=2)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: Pig(goal=201), "goal must be a whole number from 1 to 200"),
        (lambda: Pig(goal=100.0), "goal"),
        (lambda: Pig(sides=1), "sides"),
        (lambda: PIG.wins(mine=100), "mine"),
        (lambda: PIG.wins(theirs=-1), "theirs"),
        (lambda: PIG.holds(0, 0, True), "in_hand"),
        (lambda: PIG.match(TWENTY, 20), r"second must be a function .* hold_at\(20\)"),
        (lambda: PIG.best_reply(lambda *at: None), "returned None for mine=0, theirs=0, in_hand=2"),
        (lambda: PIG.simulate(lambda *at: "roll", TWENTY), "True to hold"),
        (lambda: PIG.simulate(TWENTY, TWENTY, n=0), "n must"),
        (lambda: Pig(200, 2).simulate(hold_at(200), hold_at(200)), "too long to simulate"),
        (lambda: hold_at(0), "points"),
    ],
)
def test_a_mistake_is_named(mistake, words):
    with pytest.raises((TypeError, ValueError), match=words):
        mistake()


def test_a_strategys_own_error_says_where():
    with pytest.raises(ZeroDivisionError) as caught:
        PIG.match(lambda mine, theirs, in_hand: in_hand / (3 - theirs) > 1, TWENTY)
    assert "theirs=3" in caught.value.__notes__[0]
