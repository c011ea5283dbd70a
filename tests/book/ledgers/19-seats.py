import math
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from statistics import fmean

from scipy.stats import binom, hypergeom, multinomial
from sympy import subfactorial


def count(outcomes):
    return sum(1 for _ in outcomes)


def matches(order):
    return sum(place == item for place, item in enumerate(order))


def no_match(n):
    """By the recurrence for derangements, which needs no inclusion-exclusion."""
    return subfactorial(n) / math.factorial(n)


def santas(people):
    """The probability of each finished draw, growing the tree a person at a time."""
    paths = {(): Fraction(1)}
    for person in range(people):
        grown = {}
        for drawn, chance in paths.items():
            names = set(range(people)) - {person, *drawn}
            grown |= {(*drawn, name): chance / len(names) for name in names}
        paths = grown
    return paths


def mean_highest(size, n):
    total = sum(top * math.comb(top - 1, n - 1) for top in range(n, size + 1))
    return Fraction(total, math.comb(size, n))


def last_draws(name):
    draws = santas(6)
    return sum(chance for draw, chance in draws.items() if draw[-1] == name) / sum(draws.values())


# A layout is the four places in the row that hold the good slips.
layouts = list(combinations(range(12), 4))
first_two = Counter(permutations("H" * 4 + "O" * 8, 2))
trios = Counter(sum(slip < 4 for slip in trio) for trio in combinations(range(12), 3))
friends, replaced = hypergeom(12, 4, 3), binom(3, 1 / 3)
phones, hearts = hypergeom(15, 3, 4), hypergeom(52, 13, 13)
committees = Counter(sum(n < 8 for n in five) for five in combinations(range(14), 5))
lines = Counter(abs(line.index(0) - line.index(1)) for line in permutations(range(6)))
essays = Counter(map(matches, permutations(range(5))))
season = multinomial(6, [0.5, 0.2, 0.3]).pmf([3, 1, 2])
seasons = len(set(permutations("WWWTLL")))
bottom_hearts = [pair for pair in permutations(range(52), 2) if pair[0] < 13]
# The regions of the Venn diagram, from the middle outward.
in_two = [10 - 3, 8 - 3, 7 - 3]
in_one = [40 - 7 - 5 - 3, 30 - 7 - 4 - 3, 25 - 5 - 4 - 3]
in_a_club = 3 + sum(in_two) + sum(in_one)

# The town whose mean highest number, over every sample of four, is 40.
taxis = next(size for size in range(4, 60) if mean_highest(size, 4) == 40)
# Deal the pair and then three new ranks. The pair can hold any two of the five places.
one_pair = count(combinations(range(5), 2)) * Fraction(3 * 48 * 44 * 40, 51 * 50 * 49 * 48)
FIGURES = [
    fmean(11 in good for good in layouts),
    fmean(11 not in good for good in layouts),
    [ways / first_two.total() for ways in first_two.values()],
    [first_two["H", "H"] / (4 * 11), first_two["O", "H"] / (8 * 11)],
    len(layouts),
    count(combinations(range(6), 2)),
    math.factorial(12),
    count(permutations(range(12), 4)),
    count(permutations(range(4))),
    len(layouts) * count(combinations(range(8), 4)),
    len(set(permutations("BANANA"))),
    multinomial(12, [1 / 3] * 3).pmf([4, 4, 4]),
    trios.total(),
    trios[2] / trios.total(),
    friends.pmf(3),
    hypergeom(10, 2, 1).pmf(1),
    replaced.pmf(3),
    count(combinations(range(8), 3)),
    count(five for five in combinations(range(12), 5) if sum(n < 4 for n in five) == 2),
    count(combinations(range(12), 5)),
    friends.moment(2),
    friends.var(),
    friends.var() / replaced.var(),
    [friends.std(), replaced.std()],
    hypergeom(10_000, 5_000, 1_000).var() / binom(1_000, 0.5).var(),
    hypergeom(10_000, 5_000, 1_000).std() / binom(1_000, 0.5).std(),
    [12 * 10, 4 * 10],
    [hypergeom(size, 1, 1).pmf(1) for size in (12, 11, 10)],
    [no_match(n) for n in (2, 3, 6, 12)],
    100 * (1 - no_match(12)),
    [phones.pmf(0), phones.sf(0), phones.mean(), phones.mean() / 4],
    [committees[3], committees.total()],
    [lines[1], lines.total()],
    [Fraction(13, 52), Fraction(52 - 13, 52), hearts.var() / binom(13, 1 / 4).var()],
    hearts.var(),
    hypergeom(2_000, 600, 10).pmf(2),
    1 - 600 / 2_000,
    season / seasons,
    [in_a_club, 100 - in_a_club],
    [essays[2], essays.total()],
    [hypergeom(5, 1, 1).pmf(0), hypergeom(5, 1, 3).pmf(0)],
    list(santas(3).values()),
    [last_draws(4), last_draws(0)],
    fmean(len({slip // 4 for slip in trio}) == 3 for trio in combinations(range(12), 3)),
    taxis,
    one_pair,
]
GIVEN = "7 8 9 10 11 12 13 14 15 25 30 51 52 100 600 2,000 20,000 10% 0.1 0.2 0.3 0.5"
ANSWERS = {
    "19a": fmean({10, 11} <= set(good) for good in layouts),
    "19b": fmean(sum(place < 5 for place in good) == 2 for good in layouts),
    "19.1": count(permutations(range(9), 3)),
    "19.2": committees[3] / committees.total(),
    "19.3": len(set(permutations("TENNESSEE"))),
    "19.4": fmean(pair[1] < 13 for pair in bottom_hearts),
    "19.5": lines[1] / lines.total(),
    "19.6": hearts.std(),
    "19.7": binom(10, 600 / 2_000).pmf(2),
    "19.8": season,
    "19.9": (100 - in_a_club) / 100,
    "19.10": essays[2] / essays.total(),
}
