from fractions import Fraction
from itertools import product

import numpy as np
from scipy import stats

from bunco import Chain, Night
from bunco.course.topics.ladder import travels
from bunco.course.topics.seasons import League
from bunco.course.topics.tries import successes
from bunco.estimate import Estimate


def best_of(n):
    """The mean of the highest of n draws from the standard normal curve."""
    return stats.norm.expect(lambda z: z * n * stats.norm.cdf(z) ** (n - 1))


def partners_on_the_ladder():
    """Two players' tables as a chain, which is absorbed when they become partners."""
    moves = {}
    for a, b in product((1, 2, 3), repeat=2):
        results = [(x, y) for x, y in product((-1, 1), repeat=2) if a != b or x != y]
        row = moves[a, b] = {"partners": 0}
        for x, y in results:
            c, d = (min(3, max(1, table)) for table in (a + x, b + y))
            for state in ((c, d), "partners" if c == d else (c, d)):
                row[state] = row.get(state, 0) + 0.5 / len(results)
    chain = Chain(moves)
    return 1 + sum((2 if a == b else 4) / 3 * chain.after(5, (a, b))["partners"] for a, b in moves)


club = Night().cards(24, seed=19)
first, second = club.wins.reshape(2, 12, 12).sum(axis=1)
champion = first.argmax()
at_head = (club.tables[:12, champion] == 1).sum()

top = Night().cards(4000 * 12, seed=1).wins.reshape(4000, 12, 12).sum(axis=1).max(axis=1)
reached = Estimate.share((top >= 44).sum(), len(top))
season = stats.binom(72, 0.5)
strong, weak = stats.binom(72, 0.55), stats.binom(72, 0.45)
forecast = League(12, 72, 0.05).forecast(44)
partners = partners_on_the_ladder()
favoured = travels(3, 0.6).stationary()
nightly = np.mean([travels(3, 0.6).after(n, seat)[1] for n in range(6) for seat in (1, 2, 3)])
# The wait of a player who loses at the head table: that round, then the climb from table 2.
climb = Chain({t: {t - 1: 0.5, min(t + 1, 10): 0.5} for t in range(2, 11)}).mean_steps(2)

crashes = stats.poisson(3)
at_worst = crashes.expect(lb=6, conditional=True)
highest = [max(throw) for throw in product(range(1, 7), repeat=3)]
in_hall = stats.binom(40, 0.038).sf(0)
run = successes(8, 0.5).pmf(8)
some_manager = stats.binom(200, float(run)).sf(0)
hill = Chain({"top": {"top": 0.4, "foot": 0.6}, "foot": {"top": 0.1, "foot": 0.9}}).stationary()
new_faces = np.mean([len(set(night)) for night in product(range(7), repeat=6)])
full_marks = stats.binom.pmf(5, 5, [0.8, 0.5])
retest = np.average([5 * 0.8, 5 * 0.5], weights=full_marks)

region = Chain.from_matrix([[0.9, 0.1], [0.3, 0.7]], ["city", "suburb"]).stationary()
circle = Chain.from_matrix([[0.5, 0.5, 0], [0, 0.5, 0.5], [1, 0, 0]], [1, 2, 3]).stationary()
tests = stats.multivariate_normal([70, 70], [[100, 60], [60, 100]])
seconds = np.arange(200)

FIGURES = [
    first[champion],
    12 * Night().rounds,
    first[champion] - sorted(first)[-2],
    at_head,
    second[champion],
    72 * travels(3).stationary()[1],
    travels(3).after(2, 1)[1],
    favoured[1] / favoured[2],
    4 * favoured[1] / favoured[3],
    favoured[1],
    [nightly, 72 * nightly],
    1 - 1 / 11,
    sum((10 / 11) ** earlier for earlier in range(6)),
    partners,
    season.mean(),
    season.std(),
    season.sf(43),
    League(12, 72).best.sf(43),
    reached,
    100 * reached.stderr,
    top.mean(),
    [best_of(n) for n in (12, 100, 1000)],
    season.cdf(43),
    strong.mean(),
    weak.mean(),
    weak.pmf(44) / (strong.pmf(44) + weak.pmf(44)),
    strong.pmf(44) / (strong.pmf(44) + weak.pmf(44)),
    forecast,
    100 * crashes.sf(5),
    at_worst,
    1 - 3 / at_worst,
    run,
    1 - run,
    1 - 1 / 7,
    1 - new_faces / 7,
    new_faces / 7,
    new_faces,
    len(highest),
    [highest.count(face) for face in range(2, 7)],
    np.mean(range(1, 7)),
    full_marks[0],
    full_marks[1],
    full_marks[0] / full_marks.sum(),
    stats.binom(5, 0.5).mean(),
    [1 + climb, (1 + (1 + climb)) / 2],
    1 - partners / 11,
    travels(3).stationary()[2],
    [first[champion] - 1, first[champion] - season.mean()],
    forecast - season.mean(),
    [region["city"], region["suburb"]],
]
GIVEN = (
    "7 11 12 20 40 52 200 1886 3,000 4,000 0.1 0.4 0.5 0.6 0.8 45% 55% 60% 70 90 0.3 0.7 0.9 "
    "10% 30%"
)
ANSWERS = {
    "11a": travels(3, Fraction(1, 3)).stationary()[1],
    "11b": in_hall,
    "11.1": 72 * travels(5).stationary()[1],
    "11.2": some_manager,
    "11.3": hill["top"],
    "11.4": new_faces,
    "11.5": np.mean(highest),
    "11.6": retest,
    "11.9": circle[3],
    "11.10": np.average(seconds, weights=tests.pdf([(90, score) for score in seconds])),
}
