"""Distributions and estimates, and how everything is shown."""

import math
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from pytest import approx
from scipy import stats

import bunco
from bunco import Chain, Round, Rules, Throw, Turn
from bunco.distribution import Distribution
from bunco.estimate import Estimate, Sample

BINOMIAL = stats.binom(10, 0.3)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (Distribution({k: float(BINOMIAL.pmf(k)) for k in range(11)}), BINOMIAL),
        (Turn().throws.plain, stats.geom(5 / 9)),
        (Round(Rules(goal=1)).turns, stats.geom(4 / 9)),
        (Round(Rules(goal=1)).throws, stats.geom(4 / 9)),
    ],
)
def test_the_words_mean_what_they_do_in_scipy(ours, theirs):
    for k in (-math.inf, -1, 0, 1, np.int64(2), 2.5, 3.0, 10, 11, 200, math.inf):
        assert (ours.cdf(k), ours.sf(k)) == approx((theirs.cdf(k), theirs.sf(k)))
        assert math.isinf(k) or ours.pmf(k) == approx(theirs.pmf(k))
    for q in (0.001, 0.3, 0.5, 0.99):
        assert ours.ppf(q) == theirs.ppf(q)
    for moment in ("mean", "var", "std", "median"):
        assert getattr(ours, moment)() == approx(getattr(theirs, moment)())


def test_a_quantile_on_the_boundary():
    tenths = Distribution(dict.fromkeys(range(1, 11), 0.1))
    assert [tenths.ppf(k / 10) for k in range(11)] == [1, *range(1, 11)]
    assert Throw().points.ppf(Fraction(5, 9)) == 0


@pytest.mark.parametrize("bad", [-0.1, 50, math.nan, True, "0.5"])
def test_a_quantile_is_checked(bad):
    with pytest.raises((TypeError, ValueError), match="q must be a number from 0 to 1"):
        Round().turns.ppf(bad)


@pytest.mark.parametrize(
    "ask", [Sample.mean, Sample.var, Sample.std, Sample.median, lambda sample: sample.sf(100)]
)
def test_standard_errors_match_the_spread_of_repeated_samples(ask):
    rng = np.random.default_rng(1)
    estimates = [ask(Sample(Counter(rng.geometric(0.02, 500).tolist()))) for _ in range(200)]
    spread = np.std([estimate.value for estimate in estimates])
    assert np.mean([estimate.stderr for estimate in estimates]) == approx(spread, rel=0.2)


def test_intervals():
    assert Estimate(10, 2).interval(0.9) == approx(stats.norm(10, 2).interval(0.9))
    for hits in (0, 100):
        exact = stats.binomtest(hits, 100).proportion_ci()
        assert Estimate.share(hits, 100).interval() == approx(tuple(exact))
    assert Sample({3: 1}).mean().interval() == (-math.inf, math.inf)
    for level in (0, 1, 95):
        with pytest.raises(ValueError, match="level must"):
            Estimate(10, 2).interval(level)


PLAYED = Round().simulate(1_000, seed=1)


@pytest.mark.parametrize(
    ("thing", "shows"),
    [
        (Rules(goal=30), "Rules(goal=30)"),
        (Throw(), "5/9 ≈ 0.5556"),
        (Throw().points, "1/216"),
        (Turn(), "9/5 = 1.8"),
        (Turn().points, "more than 11"),
        (Turn(Rules(sides=2)), "No answer: a turn never ends"),
        (Round(), "0.5177"),
        (Round(Rules(weights=(1, 1, 1, 1, 1, 0), mini=0)), "No answer: no throw can score"),
        (Round().turns, "mean 28.7"),
        (Round(Rules(goal=500, wipeout=True)).throws, "too long to list"),
        (Round().chain, "the first 12 are shown"),
        (Chain({"<b>": {"&": 1}}), "<b>"),
        (PLAYED, "1,000 simulated rounds"),
        (PLAYED.turns, "more than"),
        (PLAYED.wins()[0], "(SE 0.016)"),
    ],
    ids=lambda thing: type(thing).__name__,
)
def test_everything_shows_itself(thing, shows):
    assert " at 0x" not in repr(thing)
    assert shows in "".join(ElementTree.fromstring(thing._repr_html_()).itertext())


def test_heavy_imports_wait_until_they_are_needed():
    script = """if True:
        import sys, bunco
        bunco.Throw().points.plain.mean(), bunco.Turn().points.plain.items(), bunco.Night.official()
        assert not {"numpy", "sympy"} & set(sys.modules)
        game = bunco.Round()
        game.plain.wins(), game.win_table(), game._repr_html_(), game.simulate(10).turns.median()
        assert "sympy" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_exports():
    assert [getattr(bunco, name).__name__ for name in bunco.__all__] == bunco.__all__
    assert set(bunco.__all__) <= set(dir(bunco))
    assert not hasattr(bunco, "Rounds")
