"""A sum with a random number of terms, and the two sources of its variance."""

import math
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from bunco.course.explorers.kit import Choice, Explorer, Slider, answer
from bunco.course.topics.rare import poisson
from bunco.distribution import Distribution
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, bar_list
from bunco.pictures.words import percent
from bunco.throw import Throw

_COUNTS = {
    "fixed": "Always the same",
    "binomial": "Binomial, from coin tosses",
    "poisson": "Poisson",
    "geometric": "Geometric, from 0 up",
}
_TERMS = {
    "die": "The face of one die",
    "throw": "The points of a scoring throw",
    "three": "Always 3",
}
_MOST_TERMS = 300  # Even the geometric count passes this less than once in a trillion trials.


def _count_probability(count: str, mean: int, n: int) -> float:
    """P(N = n), for a count N of this kind and this mean."""
    if count == "fixed":
        return float(n == mean)
    if count == "binomial":
        return math.comb(2 * mean, n) / 4.0**mean
    if count == "poisson":
        return poisson(n, mean)
    return (mean / (mean + 1)) ** n / (mean + 1)


def _term(term: str) -> Distribution[Fraction]:
    if term == "die":
        return Distribution(dict.fromkeys(range(1, 7), Fraction(1, 6)))
    if term == "three":
        return Distribution({3: Fraction(1)})
    return Throw().points.plain.given(lambda points: points > 0)


def totals(count: str, mean: int, term: str) -> NDArray[np.float64]:
    """The probability of each total from 0 up: the sum over n of P(N = n) times G(z) ** n."""
    each = _term(term)
    one = np.array([float(each.pmf(value)) for value in range(each.ppf(1) + 1)])
    mixed, power = np.zeros(_MOST_TERMS * len(one)), np.ones(1)
    for n in range(_MOST_TERMS):
        mixed[: len(power)] += _count_probability(count, mean, n) * power
        power = np.convolve(power, one)
    return mixed


def view(count: str, mean: int, term: str) -> str:
    each = _term(term)
    spreads = {"fixed": 0, "binomial": mean / 2, "poisson": mean, "geometric": mean * (mean + 1)}
    from_terms = mean * float(each.var())
    from_count = spreads[count] * float(each.mean()) ** 2
    center, variance = mean * float(each.mean()), from_terms + from_count

    every = totals(count, mean, term)
    last = max(10, int(np.searchsorted(every.cumsum(), 0.99)) + 2)
    heights = every[: last + 1].tolist()
    chart = Chart(
        f"A bar for each total. The mean is {center:.1f} and the variance is {variance:.1f}.",
        x=(-0.6, last + 0.6),
        y=(0, 1.15 * max(heights)),
        xlabel="The total, T",
        ylabel="Probability",
        height=240,
    )
    chart.bars(range(last + 1), heights)
    chart.mark(center, f"Mean {center:.1f}")
    parts = [
        ("Variance from the terms", from_terms, f"{from_terms:.1f}", palette.BLUE),
        ("Variance from the count", from_count, f"{from_count:.1f}", palette.ORANGE),
    ]
    return answer(
        f"The total has mean {center:.1f} and variance **{variance:.1f}**, so its standard "
        f"deviation is {math.sqrt(variance):.1f}.",
        chart,
        bar_list(
            f"The terms supply {from_terms:.1f} of the variance, and the count {from_count:.1f}.",
            parts,
            most=variance or 1,
        ),
        notes=[
            f"The count has mean {mean} and variance {spreads[count]:g}. Each term has mean "
            f"{float(each.mean()):.2f} and variance {float(each.var()):.2f}.",
            f"The chart stops at {last}, and shows at least 99% of the probability.",
        ],
        numbers=Table(
            ["Total", "Probability"], [(k, percent(p, 2)) for k, p in enumerate(heights) if p]
        ),
    )


explorer = Explorer(
    "Where does the variance come from?",
    view,
    Choice("count", "The number of terms, N", "poisson", _COUNTS),
    Slider("mean", "Mean number of terms", 4, 1, 10),
    Choice("term", "Each term, X", "die", _TERMS),
)
