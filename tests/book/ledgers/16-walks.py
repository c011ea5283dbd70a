from fractions import Fraction
from itertools import accumulate, product

from scipy.stats import binom

from bunco import Chain, Round


def paths(rounds):
    return [list(accumulate(steps)) for steps in product((1, -1), repeat=rounds)]


def walk(chips, p):
    return Chain({k: {k + 1: p, k - 1: 1 - p} for k in range(1, chips)})


def wins_all(have, chips, p=0.5):
    return walk(chips, p).absorption(have)[chips]


never_behind = 1 - walk(80, 0.5).after(72, 1)[0]  # One chip is a wall just below a lead of 0.
starters, second = Round().wins()
counts = [path for path in paths(10) if path[-1] == 2]
clean_counts = sum(min(path) >= 0 for path in counts)
level_at_six = sum(path[-1] == 0 for path in paths(6))

FIGURES = [
    [len(paths(4)), sum(min(path) >= 0 or max(path) <= 0 for path in paths(4))],
    [level_at_six, len(paths(6)), 2 * binom.std(72, 0.5)],
    [never_behind, 2 * never_behind, 2 * binom.pmf(360, 720, 0.5)],
    [wins_all(3, 10), wins_all(1, 2), wins_all(1, 4)],
    [starters, second],
    [wins_all(half, 2 * half, second) for half in (5, 20, 50)],
    [len(counts), len(counts) - clean_counts, clean_counts],
    40 * never_behind / 2,
    [wins_all(2, 4, 0.6), 1 - 0.6, wins_all(99, 100)],
    [wins_all(1, 2, 18 / 38), round(1 / wins_all(64, 128, 18 / 38), -1)],
    [binom.sf(0, 6, 18 / 38), 64 * binom.pmf(0, 6, 18 / 38) - 1, 1 - 2 * 18 / 38],
]
GIVEN = "7 8 10 18 38 40 50 63 72 99 100 128 400 2/3 18/38 0.6"
ANSWERS = {
    "16a": Fraction(level_at_six, len(paths(6))),
    "16.1": 2 * binom.std(400, 0.5),
    "16.2": Fraction(clean_counts, len(counts)),
    "16.3": wins_all(4, 16),
    "16.4": wins_all(1, 3, 2 / 3),
}
