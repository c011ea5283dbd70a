from fractions import Fraction
from itertools import product

import numpy as np
from scipy import optimize, stats

from bunco import Night, Round


def covariance(pairs, chances=None):
    return np.cov(np.transpose(pairs), aweights=chances, ddof=0)


def correlation(pairs, chances=None):
    grid = covariance(pairs, chances)
    return grid[0, 1] / np.sqrt(grid[0, 0] * grid[1, 1])


def little_game(rounds):
    rolls = product(range(1, 7), repeat=rounds)
    return [(faces.count(6), sum(face % 2 == 0 for face in faces)) for faces in rolls]


def most_wins(seed):
    """Whether the Bunco winner has the most wins, and the share of players who do, by night."""
    nights = Night().cards(40_000, seed=seed)
    rows = zip(nights.buncos.tolist(), nights.wins.tolist(), strict=True)
    return np.transpose(
        [(w[b.index(max(b))] == max(w), w.count(max(w)) / 12) for b, w in rows if any(b)]
    )


def equally_spread(sd_x, sd_y, rho):
    """Four pairs with these standard deviations and this correlation, and their chances."""
    signs = [(1, 1), (-1, -1), (1, -1), (-1, 1)]
    return np.multiply(signs, (sd_x, sd_y)), [1 + rho * x * y for x, y in signs]


def variance(a, b, pairs, chances=None):
    return np.cov(np.dot(pairs, (a, b)), aweights=chances, ddof=0)


two = little_game(2)
two_wins = [buncos for buncos, wins in two if wins == 2]
areas = [(x - Fraction(1, 3)) * (y - 1) for x, y in two]
b = Round().bunco_chance() / 4
results, chances = [(0, 0), (0, 1), (1, 1)], [1 / 2, 1 / 2 - b, b]
cards = np.array(list(product(results, repeat=6))).sum(axis=1)
card_chances = np.prod(list(product(chances, repeat=6)), axis=1)
tea_and_cake = covariance([(n < 8, 3 <= n < 10) for n in range(12)])[0, 1]
drives = [(3 * x, 4 * y) for x, y in [(1, 1), (-1, -1)] * 3 + [(1, -1), (-1, 1)]]
winner, anyone = most_wins(seed=14)
truck = equally_spread(200, 100, 0.85)
homes, home_chances = list(product((1, 2), (0, 1, 2))), [0.1, 0.3, 0, 0.1, 0.1, 0.4]
constants = equally_spread(2, 3, -2 / 6)
gain_rho = optimize.brentq(lambda rho: variance(-1, 1, *equally_spread(10, 10, rho)) - 36, 0, 1)
bea = np.average([0.55, 0.3], weights=[4, 1])
companies = 0.25 + 0.75 * np.eye(100)
printed = (cards[:, 0] > 0) | (cards[:, 1] >= 4)

FIGURES = [
    [two.count((0, 0)), two.count((0, 1)), len(two)],
    [sum(x == k for x, _ in two) for k in (0, 1)],
    [sum(y == 1 for _, y in two), sum(x == 1 for x, _ in two) / 36],
    [two.count((k, 2)) / 36 for k in (1, 2)],
    len(two_wins) / 36,
    sorted({abs(area) for area in areas} - {0}),
    [covariance(little_game(rounds))[0, 1] for rounds in (1, 2, 6)],
    [4 * b, b, correlation(cards, card_chances)],
    [np.average(cards[:, 1], weights=card_chances * (cards[:, 0] == k)) for k in (0, 1)],
    [winner.mean(), 1.96 * stats.sem(winner), anyone.mean(), 1.96 * stats.sem(anyone)],
    [10 * (1 - winner.mean()), 10 * (1 - 2 * b)],
    [covariance(drives).sum()],
    [two.count((k, 1)) / 18 for k in (0, 1)],
    [sum(x * y for x, y in two if x * y == 2), sum(y == 2 for _, y in two) / 36],
    [variance(1, 0, two), variance(0, 1, two), variance(-1, 1, two)],
    [(18 + 48) / 100, 18 + 48, (64 + 10) / 100, 64 + 10, 18 / 20, 64 / 80, 48 / 80, 10 / 20],
    [900 - 500, covariance(*truck)[0, 1], variance(1, -1, *truck), variance(1, -1, *truck) ** 0.5],
    [companies.size - 100, companies.mean()],
    [*np.average(homes, axis=0, weights=home_chances), np.prod(homes, axis=1) @ home_chances],
    [2 * -6 * covariance(*constants)[0, 1], 100 * gain_rho, bea],
    correlation(cards[printed], card_chances[printed]),
    correlation([(x, y) for x in (0, 1) for y in range(1, 7) if x or y >= 5]),
    np.mean([x == y for x, y in two]),
    sum(x < y for x, y in two),
]
GIVEN = "10 21 100 400 10,000 0.5 5/12 7/12 8/12"
GIVEN += " 20 48 64 80 95% 0.1 0.2 0.3 0.4 0.6 0.85 200 500 900 30% 40% 55%"
ANSWERS = {
    "14a": Fraction(two_wins.count(1), len(two_wins)),
    "14b": covariance([(face == 6, face == 1) for face in range(1, 7)])[0, 1],
    "14c": variance(6, 2, two),
    "14.1": tea_and_cake,
    "14.2": np.std(np.sum(drives, axis=1)),
    "14.3": correlation([(faces[0], sum(faces)) for faces in product(range(6), repeat=3)]),
    "14.4": correlation([(0, 0), (0, 1), (1, 0)], [1 - 2 * 0.0577, 0.0577, 0.0577]),
    "14.7": covariance(homes, home_chances)[0, 1],
    "14.8": variance(3, -2, *constants),
    "14.9": gain_rho,
    "14.10": optimize.brentq(lambda w: np.average([0.6, 0.4], weights=[1 - w, w]) - bea, 0, 1),
}
