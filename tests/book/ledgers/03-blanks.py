from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import factorial, perm

from scipy.stats import binom

from bunco import Rules, Throw


def sixes_among(dice):
    return Counter(throw.count(6) for throw in product(range(1, 7), repeat=dice))


two, three, four = map(sixes_among, (2, 3, 4))
throws = three.total()
with_six = throws - three[0]
blank = Throw().plain.chance("blank")
blank_of_four = Throw(Rules(dice=4)).plain.chance("blank")
cards = sum(suit == 0 or rank == 0 for suit, rank in product(range(4), range(13)))
lights, seeds, pepys = binom(3, 0.4), binom(6, 0.8), binom(12, 1 / 6)
tea, cake = set(range(8)), set(range(3, 10))
neither = Fraction(len(set(range(12)) - tea - cake), 12)
groups = len(list(combinations(range(12), 4)))
flights = binom(8, 0.2)
# Of 100 households, the overlap that leaves 45 with neither pet.
both_pets = next(n for n in range(31) if len({*range(40), *range(40 - n, 70 - n)}) == 100 - 45)
best_list = max(range(12, 41), key=lambda n: binom(n, 0.85).pmf(12))

FIGURES = [
    throws,
    two.total(),
    two.total() - two[0],
    Fraction(6, two.total()),
    Fraction(two[2], two.total()),
    1 - Fraction(two[0], two.total()),
    cards,
    cards / 52,
    sum((k * ways for k, ways in three.items())),
    3 * Fraction(1, 6),
    three[2],
    three[1] / 3,
    three[1],
    with_six,
    Fraction(with_six, throws),
    binom(6, 1 / 6).sf(0),
    three[0],
    Fraction(three[0], throws),
    blank * throws,
    three[0] - blank * throws,
    blank,
    1 - blank,
    9 * blank,
    1 / (2 * blank - 1),
    2**3,
    Fraction(sixes_among(1)[1], 6),
    Fraction(sixes_among(1)[0], 6),
    Fraction(three[1], 3 * throws),
    Throw().points.pmf(1),
    len(list(permutations(range(5), 2))),
    len(list(combinations(range(5), 2))),
    len(list(combinations(range(6), 3))),
    sixes_among(5)[2] / 6**5,
    Fraction(four[2], 6 * four.total()),
    four[2] / four.total(),
    binom(1, 0.01).pmf(0),
    binom(30, 0.01).sf(0),
    binom(30, 0.01).mean(),
    binom(10, 1 / 4).sf(4),
    binom(20, 1 / 4).sf(9),
    1 - 0.4,
    lights.pmf(0),
    len(tea | cake),
    four[0],
    perm(12, 4),
    factorial(4),
    1 - 0.8,
    seeds.pmf(5),
    seeds.pmf(6),
    pepys.pmf(0),
    pepys.pmf(1),
    flights.pmf([0, 1]).tolist(),
    flights.sf(1),
    (40 + 30 - both_pets) / 100,
    binom(12, 0.85).pmf(12),
    best_list,
    binom(best_list, 0.85).pmf(12),
    [binom(best_list, 0.85).cdf(11), binom(best_list, 0.85).sf(12)],
    binom(12 + 4, 0.85).sf(11),
]
GIVEN = (
    "7 8 9 10 12 13 20 21 30 40 52 100 1693 1% 40% 80% 30% 45% 0.1 0.3 0.30 0.40 0.45 0.8 0.85 1/4"
)
ANSWERS = {
    "3a": Fraction(cards, 52),
    "3b": Fraction(four[2], four.total()),
    "3.1": lights.sf(0),
    "3.2": neither,
    "3.3": blank_of_four,
    "3.4": groups,
    "3.5": seeds.sf(4),
    "3.7": pepys.sf(1),
    "3.9": both_pets / 100,
    "3.10": (1 - 0.1 - 0.3 - 0.2) + 0.2,
}
