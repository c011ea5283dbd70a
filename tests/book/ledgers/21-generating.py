"""The chapter works with generating functions. These routes use chains, lists and scipy."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb, sqrt
from statistics import mean, pvariance

from scipy.stats import geom, nbinom, poisson

from bunco import Chain, Throw, Turn

throw, turn = Throw().points.plain, Turn().points.plain
ways = {points: 216 * chance for points, chance in throw.items()}
die = range(1, 7)


def moments(pairs):
    """The mean and variance of some (value, probability) pairs."""
    pairs = list(pairs)
    center = sum(value * p for value, p in pairs)
    return center, sum((value - center) ** 2 * p for value, p in pairs)


def collecting(*kinds):
    """A chain whose state is the set of kinds seen so far."""
    moves = {}
    for seen in range(2 ** len(kinds) - 1):
        moves[seen] = Counter({seen: 1 - sum(kinds)})
        for place, p in enumerate(kinds):
            moves[seen][seen | 2**place] += p
    return Chain(moves)


def two_point(center, spread):
    return [center - spread, center + spread]


def sales_variance(count, center, spread):
    """Of a random sum whose terms are a coin toss between two amounts."""
    return moments(
        (n * center + (2 * highs - n) * spread, p * comb(n, highs) / 2**n)
        for n, p in count
        for highs in range(n + 1)
    )[1]


odd = sum(p for points, p in throw.items() if points % 2)
stay = throw.sf(0) - odd
parity = Chain(
    {
        0: {0: stay, 1: odd, "even": throw.pmf(0)},
        1: {1: stay, 0: odd, "odd": throw.pmf(0)},
    }
).absorption(0)
scoring_mean, scoring_variance = moments(
    (points, p / throw.sf(0)) for points, p in throw.items() if points
)
walk, bus = two_point(10, 2) * 3, two_point(25, 4) * 2
near, far = two_point(2, 1) * 7, two_point(7, 2) * 3
school_means, order_means = [10] * 6 + [25] * 4, [2] * 7 + [7] * 3
heads = [(k, Fraction(comb(n, k), 6 * 2**n)) for n in die for k in range(n + 1)]
faces = Chain({n: {n: n / 6, n + 1: 1 - n / 6} for n in range(6)}).steps(0)
both = collecting(throw.pmf(5), throw.pmf(21)).mean_steps(0)
lunch = sales_variance([(30, 0.5), (50, 0.5)], 12, 5)
claims = sales_variance(enumerate(poisson(10).pmf(range(70))), 300, 400)
goals = [0] * 5 + [1] * 3 + [2] * 2
two_games = mean(a + b == 2 for a, b in product(goals, repeat=2))
pets = mean([0] + [1] * 3 + [2] * 4 + [3] * 2)
toys = collecting(*[Fraction(1, 5)] * 5).mean_steps(0)
vehicles = collecting(Fraction(3, 10), Fraction(1, 5)).mean_steps(0)
ordinary_totals = sorted(map(sum, product(die, die)))
(strange,) = (
    other
    for other in combinations_with_replacement(range(1, 9), 6)
    if sorted(map(sum, product((1, 2, 2, 3, 3, 4), other))) == ordinary_totals
)


def steady_survival(generations):
    """You have two friends. Each learns the rule on a coin toss, and then starts a line."""
    alive = [1.0]
    for _ in range(generations):
        alive.append(1 - (1 - alive[-1] / 2) ** 2)
    return alive


alive = steady_survival(1000)

FIGURES = [
    [Throw().plain.total, ways[0], ways[1], ways[2], throw.pmf(1), throw.pmf(2)],
    [turn.pmf(0), turn.pmf(1), turn.pmf(2), turn.mean(), turn.var()],
    [parity["even"], parity["even"] - parity["odd"]],
    [comb(9, 2), nbinom(3, 1 / 6).pmf(10 - 3), 1 - Fraction(1, 6)],
    [mean(walk + bus), pvariance(walk + bus), pvariance(school_means)],
    pvariance(walk + bus) - pvariance(school_means),
    (Turn().throws.mean() - 1) * scoring_variance,
    Turn().throws.var() * scoring_mean**2,
    [mean(die), pvariance(die)],
    [both, geom(5 / 216).mean(), geom(1 / 216).mean()],
    [faces.mean(), faces.var(), geom(5 / 6).mean(), geom(4 / 6).mean()],
    [geom(missing / 5).mean() for missing in (5, 4, 3, 2, 1)],
    [40 * 12, lunch, sqrt(lunch), claims, nbinom(4, 0.2).var()],
    [pvariance(order_means), pvariance(near + far) - pvariance(order_means)],
    [alive[100], alive[1000], 1 / alive[1000]],
]
GIVEN = "7 8 9 10 12 21 25 40 100 300 400 1,000 40% 60% 70% 0.1 0.2 0.25 0.3 0.4 0.5 0.6 0.7 0.75"
GIVEN += " 0.8 1/2 1/3 2/3 1/4 1/6 1/8 3/8"
ANSWERS = {
    "21a": mean(x >= 1 for x in [0, 1, 1, 1, 3, 3, 3, 3]),
    "21b": nbinom(2, 0.8).pmf(4 - 2),
    "21c": moments(heads)[1],
    "21.1": pets,
    "21.2": two_games,
    "21.3": geom(1 / 3).var(),
    "21.4": nbinom(3, 0.25).pmf(8 - 3),
    "21.5": nbinom(4, 0.2).std(),
    "21.6": pvariance(near + far),
    "21.7": sqrt(claims),
    "21.8": toys,
    "21.9": vehicles,
    "21.11": sum(strange),
}
