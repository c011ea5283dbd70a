from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import pairwise
from operator import sub

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sympy import Rational

from bunco import Chain
from tests.model.oracle import seeded

WALK = Chain({corner: {corner - 1: 0.5, corner + 1: 0.5} for corner in (1, 2, 3)})


def test_the_drunkards_walk_of_grinstead_and_snell():
    assert [WALK.mean_steps(start, exact=True) for start in range(5)] == [0, 3, 4, 3, 0]
    assert [WALK.absorption(start, exact=True)[0] * 4 for start in range(5)] == [4, 3, 2, 1, 0]
    assert [WALK.steps(start).mean() for start in range(5)] == approx([0, 3, 4, 3, 0])
    # From the middle, the walk ends on each even step with chance 1/2.
    assert [WALK.steps(2).pmf(k) for k in range(7)] == [0, 0, 1 / 2, 0, 1 / 4, 0, 1 / 8]
    assert WALK.steps(2).var() == approx(8)


def test_nellers_pig_turn_holding_at_twenty():
    sixth = Fraction(1, 6)
    pig = Chain({t: dict.fromkeys(["bust", *range(t + 2, t + 7)], sixth) for t in range(20)})
    ends = pig.absorption(0)
    published = [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173]
    assert [round(ends[end], 6) for end in ("bust", *range(20, 26))] == published
    assert sum(pig.absorption(0, exact=True).values()) == 1


@st.composite
def matrices(draw):
    """Rows of chances in which state 0 is a step from everywhere."""
    size = draw(st.integers(2, 5))
    rows = [[draw(st.integers(column == 0, 3)) for column in range(size)] for _ in range(size)]
    return sympy.Matrix([[Rational(ways, sum(row)) for ways in row] for row in rows])


@seeded(30)
@given(matrices())
def test_against_sympys_linear_algebra(matrix):
    chain, size = Chain.from_matrix(matrix), matrix.rows
    assert list(chain.after(4, 1, exact=True).values()) == list((matrix**4)[1, :])
    shares = sympy.Matrix([list(chain.stationary(exact=True).values())])
    assert shares * matrix == shares
    assert sum(shares) == 1
    assert list(chain.stationary().values()) == approx([float(share) for share in shares])
    assert chain.after(10**18, 1) == approx(chain.stationary())

    matrix[0, :] = sympy.eye(size)[0, :]
    chain = Chain.from_matrix(matrix)
    visits = (sympy.eye(size - 1) - matrix[1:, 1:]).inv()
    times = visits * sympy.ones(size - 1, 1)
    assert [chain.mean_steps(start, exact=True) for start in range(1, size)] == list(times)
    variance = (2 * visits * times - times)[0] - times[0] ** 2
    assert chain.steps(1).var() == approx(float(variance), abs=1e-9)


def test_a_cycle_has_long_run_shares_but_no_end():
    cycle = Chain.from_matrix(np.roll(np.eye(3), 1, axis=1), ["a", "b", "c"])
    assert list(cycle.stationary(exact=True).values()) == [Rational(1, 3)] * 3
    assert cycle.after(1000, "a")["b"] == 1
    with pytest.raises(ValueError, match="no absorbing state"):
        cycle.absorption("a")


def test_a_chain_that_may_be_trapped():
    chain = Chain({"in": {"out": 0.25, "ping": 0.75}, "ping": {"pong": 1}, "pong": {"ping": 1}})
    assert chain.absorption("in", exact=True) == {"out": Rational(1, 4)}
    assert chain.absorption("ping") == {"out": 0}
    for question in (chain.mean_steps, chain.steps):
        with pytest.raises(ValueError, match="may never be absorbed"):
            question("in")
    with pytest.raises(ValueError, match="depends on where it starts"):
        chain.stationary()


def test_a_chain_that_must_end_has_a_last_step():
    steps = Chain({k: {k + 1: 0.01, "end": 0.99} for k in range(99)}).steps(0)
    assert (steps.ppf(1), steps.tail) == (99, 0)


def test_rare_absorption_keeps_its_digits():
    def uphill(top):
        return Chain({k: {k + 1: 0.1, max(0, k - 1): 0.9} for k in range(top)})

    assert uphill(60).mean_steps(0) == approx(
        float(uphill(60).mean_steps(0, exact=True)), rel=1e-12
    )
    assert uphill(400).mean_steps(0, exact=True) > 9**400
    with pytest.raises(ValueError, match="try exact=True"):
        uphill(400).mean_steps(0)
    with pytest.raises(ValueError, match=r"try mean_steps"):
        uphill(60).steps(0)


def test_a_move_too_unlikely_for_a_float_still_counts():
    tiny = Fraction(1, 10**400)
    assert Chain({0: {0: 1 - tiny, 1: tiny}}).mean_steps(0, exact=True) == 10**400


def test_an_exact_answer_too_big_is_refused():
    with pytest.raises(ValueError, match="ask for floats"):
        WALK.after(10**9, 1, exact=True)


@seeded(60)
@given(st.lists(st.integers(0, 40), min_size=2, max_size=12).filter(any))
def test_everyday_floats_are_read_as_the_fractions_they_stand_for(ways):
    exact = {to: Rational(n, sum(ways)) for to, n in enumerate(ways)}
    shares = [n / sum(ways) for n in ways]
    by_subtraction = [*shares[:-1], reduce(sub, shares[:-1], 1)]
    for row in (shares, by_subtraction, np.float32(shares)):
        chain = Chain({"start": dict(enumerate(row))})
        assert chain.absorption("start", exact=True) == exact
        assert [p > 0 for p in chain.absorption("start").values()] == [n > 0 for n in ways]


def test_rounding_dust_is_forgiven_but_a_small_chance_is_kept():
    assert Chain({0: {0: 5 / 6, 1: 1 / 6}}).mean_steps(0, exact=True) == 6
    assert Chain({0: {1: sum([1 / 9] * 9)}}).mean_steps(0, exact=True) == 1
    for a, b in ((0.8, 0.2), (0.7, 0.3)):
        loop = Chain({0: {0: a, 1: b, 2: 1 - a - b}, 1: {0: 1}})
        assert loop.absorption(0) == {2: 0}
    narrow = np.array([[2 / 3, 1 / 3], [0.1, 0.9]], np.float32)
    for matrix in (narrow, narrow.tolist()):
        shares = Chain.from_matrix(matrix).stationary(exact=True)
        assert shares == {0: Rational(3, 13), 1: Rational(10, 13)}
    for small in (1e-20, 6.0**-25):
        assert Chain({0: {0: 1 - small, 1: small}}).mean_steps(0) == approx(1 / small)
    assert Chain({0: {0: 0.667, 1: 0.333}}).mean_steps(0, exact=True) == Rational(1000, 333)


def test_gamblers_ruin_as_a_formula():
    p, top = sympy.Symbol("p"), 7
    ruin = Chain({k: {k + 1: p, k - 1: 1 - p} for k in range(1, top)})
    for k in range(top + 1):
        wins = (1 - ((1 - p) / p) ** k) / (1 - ((1 - p) / p) ** top)
        assert sympy.cancel(ruin.absorption(k)[top] - wins) == 0
        assert sympy.cancel(ruin.mean_steps(k, exact=True) - (k - top * wins) / (1 - 2 * p)) == 0
    assert ruin.after(2, 1)[3] == p**2
    assert "1 - p" in ruin._repr_html_()
    for ask in (lambda: ruin.steps(1), lambda: ruin.simulate(3, 1), lambda: ruin.history(3, 1)):
        with pytest.raises(ValueError, match="has symbols; give them values"):
            ask()
    with pytest.raises(ValueError, match="numbers in place of any symbols"):
        ruin.after(10**6, 1)


def test_formulas_in_two_symbols_mix_with_numbers():
    a, b = sympy.symbols("a b")
    weather = Chain.from_matrix(sympy.Matrix([[1 - a, a], [b, 1 - b]]))
    assert weather.stationary() == {0: b / (a + b), 1: a / (a + b)}
    assert (
        Chain({0: {0: 1 - 0.5 * a, 1: a / 2}, 1: {1: 5 / 6, 2: 1 / 6}})
        .mean_steps(0)
        .equals(6 + 2 / a)
    )
    with pytest.raises(ValueError, match=r"add up to 1, not a \+ b; write"):
        Chain({0: {1: a, 2: b}})


def test_simulated_walks_follow_the_chain():
    chain = Chain({"a": {"a": 0.2, "b": 0.8}, "b": {"a": 0.5, "c": 0.5}, "c": {"a": 1}})
    path = chain.simulate(30_000, "a", seed=1)
    assert (len(path), path[0]) == (30_001, "a")
    assert path == chain.simulate(30_000, "a", seed=1) != chain.simulate(30_000, "a", seed=2)
    moves, visits = Counter(pairwise(path)), Counter(path[:-1])
    seen = [[moves[here, to] / visits[here] for to in "abc"] for here in "abc"]
    assert np.array(seen) == approx(chain.matrix, abs=0.02)
    rng = np.random.default_rng(1)
    ends = Counter(WALK.simulate(100, 1, rng)[100] for _ in range(2_000))
    assert {end: n / 2_000 for end, n in ends.items()} == approx(WALK.absorption(1), abs=0.04)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: Chain([[1]]), "moves must look like"),
        (lambda: Chain({}), "number of states"),
        (lambda: Chain({k: {k + 1: 1} for k in range(1000)}), "from 1 to 1,000"),
        (lambda: Chain({"a": {"b": 0.5}}), "from 'a' must add up to 1, not 0.5"),
        (lambda: Chain({"a": {"b": -1, "c": 2}}), "from 'a' must be a number from 0 to 1"),
        (lambda: Chain({"a": {"b": float("nan")}}), "not nan"),
        (lambda: Chain({"a": {"b": True}}), "not True"),
        (lambda: Chain.from_matrix([[0.5, 0.5]]), "each row must"),
        (lambda: Chain.from_matrix([[0, 0], [0, 1]]), "add up to 1"),
        (lambda: Chain.from_matrix(np.eye(2), ["a", "a"]), "must all differ"),
        (lambda: WALK.after(-1, 1), "steps must"),
        (lambda: WALK.history(10**9, 1), "steps must"),
        (lambda: WALK.absorption(9), "start must be one of"),
        (lambda: WALK.absorption([1]), "start must be one of"),
    ],
)
def test_bad_input_is_named(ask, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ask()
