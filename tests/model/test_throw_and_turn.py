from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
import sympy
from hypothesis import assume, example, given

from bunco import Rules, Throw, Turn
from bunco.throw import KINDS, count_throws
from tests.model import oracle


def test_the_standard_throw():
    assert list(Throw().plain.ways.values()) == [1, 5, 15, 75, 120]
    assert [Throw().chance(kind) * 216 for kind in KINDS] == [1, 5, 90, 120, 0, 0]
    assert isinstance(Throw().points.pmf(0), sympy.Rational)
    assert Throw().points.pmf(0) == sympy.Rational(5, 9)


def test_ones_wipe_out_unless_they_are_the_target():
    rules = Rules(wipeout=True)
    assert [Throw(rules, 2).chance(kind) * 216 for kind in ("wipeout", "mini")] == [1, 4]
    assert [Throw(rules, 1).chance(kind) * 216 for kind in ("wipeout", "mini")] == [0, 5]


@pytest.mark.parametrize("part", [Throw, Turn])
def test_a_misspelt_kind_lists_the_real_ones(part):
    with pytest.raises(ValueError, match=r"kind must be one of 'bunco', 'mini'.*not 'bunko'"):
        part().chance("bunko")


@oracle.seeded(100)
@given(oracle.games(dice=4, sides=5))
def test_counting_distinct_throws_agrees_with_listing_every_throw(game):
    plain = Throw(*game).plain
    counted = {tuple(throw): Fraction(ways, plain.total) for throw, ways in plain.ways.items()}
    assert counted == oracle.throws(*game)
    assert sum(chance for _, chance in Throw(*game).points.plain.items()) == 1


@oracle.seeded(50)
@given(oracle.games(dice=6, sides=8, weight=1000, house=False))
@example((Rules(dice=6, sides=20, wipeout=True, weights=range(20)), 7))
def test_counting_patterns_agrees_with_scoring_every_distinct_throw(game):
    rules, target = game
    silent = replace(rules, house_rule=lambda faces, target: None)
    # The order matters too, since a seed picks throws by their place.
    assert [*count_throws(rules, target).items()] == [*count_throws(silent, target).items()]


def test_the_standard_turn():
    turn = Turn()
    assert turn.points.mean() == sympy.Rational(151, 120)
    assert turn.throws.mean() == sympy.Rational(9, 5)
    assert turn.throws.std() == sympy.Rational(6, 5)
    assert turn.chance("bunco") == sympy.Rational(1, 121)
    assert (turn.points.median(), turn.throws.ppf(0.99)) == (0, 6)


@oracle.seeded(150)
@given(oracle.games())
def test_a_turn_agrees_with_playing_it_out(game):
    throws = {throw: float(chance) for throw, chance in oracle.throws(*game).items()}
    assume(oracle.ending(*game) > 0.2)
    points, lengths, with_bunco, going = Counter(), Counter(), 0, {(0, False): 1.0}
    while going:
        holding, going, length = going, Counter(), len(lengths) + 1
        for (total, bunco), reach in holding.items():
            for (kind, scored, passes, _), chance in throws.items():
                after = 0 if kind == "wipeout" else max(0, total + scored)
                if passes:
                    points[after] += reach * chance
                    lengths[length] += reach * chance
                    with_bunco += reach * chance * (bunco or kind == "bunco")
                elif reach > 1e-18:
                    going[after, bunco or kind == "bunco"] += reach * chance
    turn = Turn(*game)
    assert turn.plain.chance("bunco") == pytest.approx(with_bunco)
    pairs = [(turn.throws.plain, lengths)]
    try:
        pairs.append((turn.points.plain, points))
    except ValueError as refusal:
        assert any(scored < 0 and not passes for _, scored, passes, _ in throws)
        assert "try Round(rules).chain.after(1, 0)" in str(refusal)
    for solved, played in pairs:
        mean = sum(k * chance for k, chance in played.items())
        assert solved.mean() == pytest.approx(mean)
        assert solved.var() == pytest.approx(sum((k - mean) ** 2 * p for k, p in played.items()))
        assert [solved.pmf(k) for k in range(30)] == pytest.approx([played[k] for k in range(30)])


@pytest.mark.parametrize("distribution", [Turn().points, Turn().throws], ids=repr)
def test_an_endless_tail_is_stated_and_can_be_asked_about(distribution):
    listed = distribution.items()
    last = listed[-1][0]
    assert sum(chance for _, chance in listed) + distribution.tail == 1
    assert 0 < distribution.tail == distribution.sf(last) <= 1e-12
    assert distribution.pmf(last + 50) > 0
    with pytest.raises(ValueError, match="no largest"):
        distribution.ppf(1)
    with pytest.raises(ValueError, match="too long to write"):
        distribution.pmf(10**9)
