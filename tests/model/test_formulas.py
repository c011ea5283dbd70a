"""Symbols, arithmetic and generating functions, against derivations by hand and by brute force."""

import pickle
import random
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import numpy as np
import pytest
import sympy
from sympy import Rational
from sympy.abc import p, q, z

from bunco import Chain, Distribution, Round, Rules, Throw, Turn

COIN = Distribution({0: 1 - p, 1: p})


def same(found, by_hand):
    return sympy.cancel(found - by_hand) == 0


def test_a_sum_of_coins_is_binomial():
    heads = sum([COIN] * 12)
    assert all(same(heads.pmf(k), comb(12, k) * p**k * (1 - p) ** (12 - k)) for k in range(14))
    assert same(heads.mean(), 12 * p) and same(heads.var(), 12 * p * (1 - p))
    assert same(heads.pgf(z), (1 - p + p * z) ** 12)
    assert same(heads.sf(0), 1 - (1 - p) ** 12) and heads.cdf(float("inf")) == 1
    assert same(heads.given(lambda k: k > 10).pmf(12), p / (p + 12 * (1 - p)))


def test_symbols_mix_with_each_other_and_with_numbers():
    other, points = Distribution({0: 1 - q, 1: q}), Throw().points
    assert same((COIN - other).var(), p * (1 - p) + q * (1 - q))
    assert same((points + COIN).mean(), points.mean() + p)
    assert same((COIN - points).mean(), p - points.mean())
    assert same((3 - COIN / 2).var(), p * (1 - p) / 4)
    assert same(COIN.map(lambda k: 5 * k + 1).expect(lambda k: k * k), 1 + 35 * p)
    assert "1 - p" in COIN._repr_html_() and isinstance(COIN, Distribution)


@pytest.mark.parametrize("seed", range(20))
def test_arithmetic_against_a_list_of_outcomes(seed):
    rng = random.Random(seed)
    xs, ys = ([rng.randrange(-5, 6) for _ in range(6)] for _ in "xy")
    factor = Fraction(rng.randrange(-4, 5), rng.randrange(1, 4))

    def of(outcomes):
        counts = Counter(outcomes)
        return Distribution({k: Fraction(n, counts.total()) for k, n in counts.items()})

    assert (factor * of(xs) - of(ys)).items() == of(
        factor * x - y for x, y in product(xs, ys)
    ).items()
    assert (2 - of(xs)).map(abs).items() == of(abs(2 - x) for x in xs).items()
    assert pickle.loads(pickle.dumps(of(xs))).items() == of(xs).items()


def test_a_turn_in_closed_form():
    assert Turn().points.pgf(z) == 120 / (216 - 75 * z - 15 * z**2 - 5 * z**5 - z**21)
    assert Turn().throws.pgf(z) == 5 * z / (9 - 4 * z)
    assert Turn().points.pgf(0) == Rational(5, 9) and Turn().points.pgf(1.0) == 1


def penalty(dice, target):
    return -3 if dice == (1, 2, 3) else None


@pytest.mark.parametrize(
    "points",
    [
        Turn(Rules(wipeout=True)).points,
        Turn(Rules(dice=2, sides=4, mini=0)).points,
        Turn(Rules(house_rule=penalty)).points,
        Turn().points.given(lambda k: k > 1),
        3 * Turn().points + Turn().throws + 2,
    ],
    ids=range(5),
)
def test_a_pgf_s_series_gives_the_probabilities_and_its_slope_the_mean(points):
    pgf = points.pgf(z)
    top, bottom = sympy.fraction(sympy.cancel(pgf))
    series = sum(points.pmf(k) * z**k for k in range(25))
    assert sympy.rem(sympy.expand(series * bottom - top), z**25) == 0
    assert pgf.diff(z).subs(z, 1) == points.mean()


def test_a_turn_can_be_capped_exactly_and_negated_in_floats():
    points = Turn().points
    capped = points.map(lambda k: min(k, 5))
    assert capped.items() == [*((k, points.pmf(k)) for k in range(5)), (5, points.sf(4))]
    assert (2 * points).var() == 4 * points.var() and (2 * points).pmf(3) == 0
    assert (points - points).var() == pytest.approx(2 * float(points.var()))
    assert (points - 1).mean() == points.mean() - 1


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: Distribution({0: p, 1: q}), "add up to 1"),
        (lambda: COIN.median(), "needs numbers"),
        (lambda: COIN + Turn().points, "multiply their pgfs"),
        (lambda: (-COIN).pgf(z), "whole numbers"),
        (lambda: Turn().points.map(lambda k: 2**k), "capping"),
        (lambda: Turn().points.pgf(2), "not settled"),
        (lambda: Round().turns.pgf(z), "give z a number"),
        (lambda: Distribution({0: (1 - p) ** 10**9, 1: 1 - (1 - p) ** 10**9}), "too big"),
        (lambda: Distribution({0: (1 - p - q) ** 900, 1: 1 - (1 - p - q) ** 900}), "too big"),
        (lambda: sum(2**k * COIN for k in range(30)), "200 values"),
        (lambda: Chain({1: {2: 1}}).after(1, {1: 0.5, 2: 0.4}), "add up to 1"),
        (lambda: Chain({1: {2: 1}}).after(1, {3: 1}), "start must be one of"),
    ],
    ids=range(12),
)
def test_refusals(ask, words):
    with pytest.raises(ValueError, match=words):
        ask()


def test_a_chain_gives_its_matrix():
    weather = Chain({"dry": {"dry": 1 - p, "wet": p}, "wet": {"dry": 0.5, "wet": 0.5}})
    assert weather.to_sympy() == sympy.Matrix([[1 - p, p], [Rational(1, 2), Rational(1, 2)]])
    exact = Round().chain.to_sympy()
    assert exact[0, 0] == Rational(5, 9) and exact * sympy.ones(22, 1) == sympy.ones(22, 1)


@pytest.mark.parametrize("up", [Fraction(2, 5), p])
@pytest.mark.parametrize("share", [Fraction(1, 3), q])
def test_a_starting_distribution_mixes_the_answers_from_each_state(up, share):
    walk = Chain({k: {k - 1: 1 - up, k + 1: up} for k in (1, 2, 3)})
    for ask in (
        lambda start: walk.after(3, start, exact=True)[2],
        lambda start: walk.absorption(start, exact=True)[4],
        lambda start: walk.mean_steps(start, exact=True),
    ):
        assert same(ask({1: share, 4: 1 - share}), share * ask(1) + (1 - share) * ask(4))


def test_a_starting_distribution_in_floats():
    walk, start = Chain({k: {k - 1: 0.5, k + 1: 0.5} for k in (1, 2, 3)}), {1: 0.25, 2: 0.75}
    assert walk.after(0, start) == {1: 0.25, 2: 0.75, 3: 0, 0: 0, 4: 0}
    assert np.allclose(walk.history(4, start), (walk.history(4, 1) + 3 * walk.history(4, 2)) / 4)
    assert walk.steps(start).mean() == pytest.approx(0.25 * 3 + 0.75 * 4)
    assert {walk.simulate(2, start, seed)[0] for seed in range(30)} == {1, 2}
