"""`Night` as a user meets it: settings, seeds, batches, cards and displays."""

import math
from dataclasses import FrozenInstanceError

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco import Night, Round, Rules
from bunco.night import CHOICES
from tests.model.oracle import seeded
from tests.night.helpers import assert_near

small_rules = st.builds(
    Rules,
    dice=st.integers(2, 4),
    sides=st.integers(3, 6),
    goal=st.integers(1, 12),
    bunco=st.integers(0, 30),
    mini=st.integers(0, 8),
    **dict.fromkeys(("bunco_wins", "mini_ends_turn", "roll_out", "wipeout"), st.booleans()),
)
small_nights = st.builds(
    Night,
    small_rules,
    players=st.integers(4, 30),
    sets=st.integers(1, 3),
    **{name: st.sampled_from(options) for name, options in CHOICES.items()},
)


@pytest.fixture(scope="module")
def result():
    return Night().simulate(20_000, seed=1)


@seeded(40)
@given(small_nights)
def test_cards_add_up(night):
    cards = night.cards(20, seed=1)
    assert cards.tables.shape == (20, night.players, night.rounds)
    assert (cards.wins + cards.losses == night.rounds).all()
    missing_wins = 2 * night.tables * night.rounds - cards.wins.sum(axis=1)
    assert ((missing_wins >= 0) & (missing_wins <= night.ghosts * night.rounds)).all()
    for table in range(1, night.tables + 1):
        seated = (cards.tables == table).sum(axis=1)
        assert ((seated >= 4 - night.ghosts) & (seated <= 4)).all()
    steps = np.diff(cards.tables.reshape(20, night.players, night.sets, -1))
    if night.rotation in ("ladder", "stay"):
        assert abs(steps).max() <= (night.rotation == "ladder")


@seeded(40)
@given(small_nights)
def test_answers_are_consistent(night):
    result = night.simulate(50, seed=1)
    assert result.nights == result.buncos.n == result.throws.n == 50
    assert result.last_bunco == result.buncos.sf(0) == result.top_buncos.sf(0)
    assert result.tied["buncos"].value <= result.buncos.sf(1).value
    assert max(result.partners.counts) <= min(night.rounds, night.players - 1)
    assert max(result.level_tables.counts) <= night.rounds * (night.tables - 1)
    assert min(result.throws.counts) >= night.rounds
    if result.tied["buncos"].value:
        assert result.tie_breaks["buncos"]["last_bunco"].value == 1
        assert result.tied_given_bunco.value >= result.tied["buncos"].value
    else:
        assert result.tie_breaks["buncos"] == {}


def test_batches_sharpen_to_what_simulate_gives(result):
    batches = list(Night().batches(20_000, seed=1))
    assert batches[0].nights < 2_000
    assert batches[0].buncos.n == batches[0].nights  # Later batches leave it as it was.
    assert batches[0].tied["wins"].stderr > batches[-1].tied["wins"].stderr
    assert batches[-1] == result


def test_the_seed_decides_everything():
    by_number = Night().simulate(200, seed=7)
    assert by_number == Night().simulate(200, seed=np.random.default_rng(7))
    assert by_number != Night().simulate(200, seed=8)


def test_a_generator_of_32_bit_words_serves_too():
    result = Night().simulate(5_000, seed=np.random.Generator(np.random.MT19937(1)))
    assert_near(result.turns["head"], 6 * Round().turns.mean() / 4)


def test_standard_errors_match_the_scatter_between_runs():
    night = Night(Rules(sides=3, goal=5), players=7)
    runs = [night.simulate(1_000, seed=seed) for seed in range(100)]
    for ask in (
        lambda run: run.tied["wins"],
        lambda run: run.turns["room"],
        lambda run: run.partners.mean(),
        lambda run: run.tie_breaks["wins"]["set"],
    ):
        values, errors = zip(*((ask(run).value, ask(run).stderr) for run in runs), strict=True)
        assert np.std(values, ddof=1) == pytest.approx(np.mean(errors), rel=0.25)


def test_the_head_table_plays_ordinary_rounds(result):
    assert_near(result.turns["head"], 6 * Round().turns.mean() / 4)
    assert_near(Night(players=4).simulate(20_000, 1).throws.mean(), 6 * Round().throws.mean())


def test_minutes_are_throws_at_a_pace_plus_the_pauses(result):
    assert result.minutes(60) == result.throws
    assert result.minutes(0, seconds_between_rounds=120).counts == {10: 20_000}
    assert result.minutes(4.5).mean().value == pytest.approx(
        result.throws.mean().value * 4.5 / 60, abs=0.02
    )
    for pace in (-1, math.nan, "3", True):
        with pytest.raises((TypeError, ValueError), match="seconds_per_throw"):
            result.minutes(pace)


def test_a_share_of_no_nights_is_refused():
    result = Night(Rules(dice=6, sides=12, goal=1), players=4).simulate(5, seed=1)
    assert result.tied["buncos"].value == 0
    with pytest.raises(ValueError, match="none of these 5 nights had a Bunco"):
        _ = result.tied_given_bunco
    assert "of nights with one" not in result._repr_html_()


def test_progress_bar_only_when_asked(capsys):
    Night().simulate(100, seed=1)
    assert capsys.readouterr().err == ""
    Night().simulate(100, seed=1, progress=True)
    assert "100 of 100 nights" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("fields", "error", "message"),
    [
        ({"players": 3}, ValueError, "players must be a whole number from 4 to 400, not 3"),
        ({"players": 401}, ValueError, "players"),
        ({"players": 12.0}, TypeError, "players"),
        ({"players": math.nan}, TypeError, "players"),
        ({"sets": True}, TypeError, "sets"),
        ({"sets": -1}, ValueError, "sets must be a whole number from 1 to 12"),
        ({"rotation": "lader"}, ValueError, "rotation must be one of 'ladder', .*not 'lader'"),
        ({"bell": None}, TypeError, "bell must be one of"),
        ({"lower_tables": "roll"}, ValueError, "lower_tables"),
        ({"ghost_buncos": 1}, TypeError, "ghost_buncos"),
        ({"rules": 12}, TypeError, "rules must be a Rules"),
        ({"rules": Rules(teams=1)}, ValueError, "teams must be 2"),
        ({"rules": Rules(teams=8)}, ValueError, "teams must be 2.*HomeGame"),
    ],
)
def test_bad_settings_name_the_field(fields, error, message):
    with pytest.raises(error, match=message):
        Night(**fields)


@pytest.mark.parametrize("run", ["simulate", "batches", "cards"])
@pytest.mark.parametrize(
    ("n", "seed", "name"),
    [
        (0, 1, "n"),
        (1e3, 1, "n"),
        (True, 1, "n"),
        (10**12, 1, "n"),
        (5, -1, "seed"),
        (5, "", "seed"),
    ],
)
def test_bad_runs_are_refused_before_they_start(run, n, seed, name):
    with pytest.raises((TypeError, ValueError), match=f"^{name} must be"):
        getattr(Night(), run)(n, seed)


def test_a_night_is_a_value():
    night = Night(Rules(goal=30), players=14)
    assert {night, Night(Rules(goal=30), players=14)} == {night}
    assert Night(None) == Night()
    assert (night.tables, night.ghosts, night.rounds) == (4, 2, 6)
    assert repr(night) == "Night(Rules(goal=30), players=14)"
    with pytest.raises(FrozenInstanceError):
        night.players = 12


def test_notebook_displays(result):
    assert "ladder" in Night()._repr_html_()
    assert repr(result.tied_given_bunco) in result._repr_html_()
    assert "0.6215" in Night(rotation="stay").solve()._repr_html_()
    assert Night(players=5).cards(2, seed=1)._repr_html_().count("<tr>") == 1 + 5
