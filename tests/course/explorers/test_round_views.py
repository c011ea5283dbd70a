"""The explorers of one round state the right numbers away from their defaults."""

import re

import pytest

from bunco import Round, Rules
from bunco.course import explorers
from tests.reference import ROUNDS

BLANK = 5 / 9


def results(name, **settings):
    """The numbers that an answer's first sentence puts in bold, with percentages as chances."""
    bold = re.findall(r"<strong>([\d.]+)(%?)", explorers.find(name).answer(settings))
    return [float(digits) / (100 if sign else 1) for digits, sign in bold]


def test_the_flow_to_a_goal_of_two_follows_the_binomial():
    stuck_on_one = 3 * (75 / 216 * BLANK) * BLANK**2
    expected = 1 - BLANK**3 - stuck_on_one
    assert results("score_flow", turns=3, goal=2) == pytest.approx([expected], abs=5e-4)


@pytest.mark.parametrize("rules", [{"mini": 0}, {"dice": 4}, {"sides": 8}])
def test_the_median_round_matches_the_reference(rules):
    (row,) = (row for row in ROUNDS if row["rules"] == rules)
    assert results("round_length", **rules) == [row["turns_median"]]


def test_the_shelf_agrees_with_rounds_played_out():
    game = Round(Rules(goal=15, bunco=10, dice=2))
    rounds = [game.replay(seed=seed) for seed in range(1500)]
    short = {n for n, steps in enumerate(rounds) if steps[-1].turn <= 12}
    held = {n for n, steps in enumerate(rounds) if any(s.kind == "bunco" for s in steps)}
    expected = [len(short & held) / len(short), len(short & held) / len(held)]
    assert results("shelf", cut=12, goal=15, bunco=10, dice=2) == pytest.approx(expected, abs=0.05)


def test_one_point_each_from_home_is_a_race_to_the_first_score():
    stated = results("win_chances", ours=9, theirs=9, goal=10)
    assert stated == pytest.approx([1 / (1 + BLANK)], abs=5e-4)


def test_the_team_holding_the_dice_is_ours():
    expected = Round().plain.wins((10, 15))[0]
    assert results("win_chances", ours=10, theirs=15) == pytest.approx([expected], abs=5e-4)


def test_a_score_stays_below_the_goal():
    assert "At 0 against 20," in explorers.find("win_chances").answer({"theirs": 21})


def test_a_head_start_on_two_faces_is_given_a_third_of_the_time():
    exact = Round(Rules(goal=10)).plain
    expected = (2 * exact.wins()[0] + exact.wins((0, 3))[0]) / 3
    assert results("head_start", points=3, faces=2, goal=10) == pytest.approx([expected], abs=5e-5)
