from fractions import Fraction
from functools import cache
from itertools import count, permutations

import numpy as np
from scipy import integrate
from scipy.stats import beta, betabinom, binom

from bunco.course.topics.bayes import BayesTable
from tests.book.shared import WELDON


def loaded_after(sixes, rolls, share=0.02, chance=0.25):
    """The chance that a die from the crate is loaded, with all its rolls taken at once."""
    fair, loaded = binom.pmf(sixes, rolls, [1 / 6, chance]) * [1 - share, share]
    return loaded / (fair + loaded)


def to_49(chance):
    return 49 * chance / (1 - chance)


def trick_dice(*rolls):
    """For each of the seven dice, the ways to give these hits (True) and misses (False)."""
    return [
        np.prod([sum((face < j) == hit for face in range(6)) for hit in rolls]) for j in range(7)
    ]


def next_hit(a, b, hits, tries):
    """By integration, not by adding counts."""

    def area(power):
        return integrate.quad(
            lambda p: p**power * beta.pdf(p, a, b) * binom.pmf(hits, tries, p), 0, 1
        )[0]

    return area(1) / area(0)


@cache
def gain(left, a=1, b=1):
    """What the mystery die is worth above a known chance of 80%, with the best choices."""
    if not left:
        return 0
    p = a / (a + b)
    return max(0, p - 0.8 + p * gain(left - 1, a + 1, b) + (1 - p) * gain(left - 1, a, b + 1))


story = [loaded_after(*seen) for seen in ((0, 0), (1, 1), (2, 2), (2, 3), (3, 4))]
ways, again = trick_dice(True, True, False, True), trick_dice(True, False)
# Spin 0 is the secret, 1 to 4 are the rolls and 5 is the next.
orders = [o for o in permutations(range(6)) if [x < o[0] for x in o[1:5]] == [1, 1, 0, 1]]
two_thirds = Fraction(sum(o[5] < o[0] for o in orders), len(orders))
rolls, hits = 12 * sum(WELDON), np.dot(range(13), WELDON)
real = beta(hits + 1, rolls - hits + 1)
euro = binom.pmf(140, 250, 0.5)
shady = loaded_after(1, 2, share=0.2, chance=0.5)
from_evens = loaded_after(1, 2, share=0.5, chance=0.5)
badly_adjusted = BayesTable({0.1: 90, 0.3: 10}, lambda p: binom.pmf(2, 2, p)).posterior[0.3]

assert real.cdf(1 / 3) < 0.001 and real.cdf(1 / 3 + 1 / 150) > 0.99
assert binom.pmf(16, 60, 1 / 4) > 6 * max(binom.pmf(16, 60, 1 / 6), 1 / 61)
assert gain(50) > 0

FIGURES = [
    [binom.sf(2, 4, 1 / 6), 1000 - 20, 980 / 20],
    [(1 / 4) / (1 / 6), (3 / 4) / (5 / 6)],
    [*story, 1 - story[-1], *map(to_49, story[2:])],
    np.average([1 / 4, 1 / 6], weights=[story[-1], 1 - story[-1]]),
    [to_49(loaded_after(n, n)) for n in (9, 10)],
    [*ways[2:6], sum(ways), Fraction(int(ways[4]), int(sum(ways)))],
    [*beta.interval(0.95, 4, 2), two_thirds],
    [next_hit(a, b, 3, 4) for a, b in ((10, 50), (100, 500))],
    [rolls, hits, *real.interval(0.95), 1 / 3],
    [binom.pmf(16, 60, 1 / 6), betabinom.pmf(16, 60, 1, 1), 60 + 1, binom.sf(15, 60, 1 / 6)],
    from_evens / (1 - from_evens) / 3,
    [again[2], again[3], sum(again)],
    [next_hit(1, 1, 45, 50), 9 / 20],
    [next_hit(1, 1, 0, 0), betabinom.pmf(2, 2, 1, 1), next_hit(1, 1, 2, 2) ** 3],
    next_hit(1, 1, 3, 3),
    [1 / beta.pdf(0.5, 4, 2) / 16, 16 * beta.pdf(0.5, 4, 2)],
    [euro, betabinom.pmf(140, 250, 1, 1), 250 + 1],
    [badly_adjusted, np.average([0.3, 0.1], weights=[badly_adjusted, 1 - badly_adjusted])],
    (1 - 0.95) / 2,
]
GIVEN = (
    "7 10 16 20 45 50 60 100 140 150 200 250 500 1,000 1894 1/4 1/6 3/4 5/6 7/20 50% 70% 80% 95%"
    " 9 0.95 0.13 0.33 0.47 0.66 0.85 10% 30% 90% 0.1 0.3"
)
ANSWERS = {
    "15a": next(n for n in count() if loaded_after(n, n) > 0.5),
    "15b": next_hit(1, 1, 0, 4),
    "15.1": shady,
    "15.2": BayesTable(dict.fromkeys(range(7), 1), lambda j: binom.pmf(1, 2, j / 6)).posterior[3],
    "15.3": next_hit(1, 1, 2, 2),
    "15.4": next_hit(50, 150, 9, 20),
    "15.5": beta.sf(0.5, 2, 1),
    "15.6": round(euro, 5) / betabinom.pmf(140, 250, 1, 1),
    "15.9": betabinom.pmf(3, 3, 3, 1),
}
