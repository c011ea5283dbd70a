from math import sqrt

import numpy as np
from scipy.optimize import brentq
from scipy.stats import binom, norm, tstd, uniform

from bunco import Round, Throw, Turn

turns, blank = Round().turns, float(Throw().chance("blank"))
mu, sigma = turns.mean(), turns.std()
tonight = np.array([12, 27, 34, 39, 45, 53])
deviations = tonight - tonight.mean()
sleep = np.array([4, 7, 7, 10, 12])
waits = [14, 3, 21, 9, 40, 5, 18, 12, 8, 15]
within = [norm.cdf(k) - norm.cdf(-k) for k in (1, 2, 3)]
pizza, drive, oil = uniform(20, 40), norm(25, 4), uniform(12, 20)
blanks, shows = binom(90, blank), binom(200, 0.9)
six = np.polynomial.polynomial.polypow([turns.pmf(k) for k in range(200)], 6)
bulbs = np.hypot(120 / sqrt(36), 105 / sqrt(49))
jobs = [binom.var(150, 0.6) / 150**2, binom.var(100, 0.5) / 100**2]


def table(z):
    """The area that a printed table gives."""
    return round(norm.cdf(round(z, 2)), 4)


def iqr(values):
    low, high = np.split(np.sort(values), 2)
    return np.median(high) - np.median(low)


def mean_of(n, center=28.7):
    return norm(center, 12.7 / sqrt(n))


def curve(count):
    return norm(count.mean(), count.std())


def worst_case(k):
    """Chebyshev's bound is met by a distribution on -k, 0 and k with a variance of 1."""
    return brentq(lambda far: far * k**2 - 1, 0, 1)


last_year = np.array([6, 11, 20, 21, 11, 3])
FIGURES = [
    [mu, sigma, tonight.mean(), tonight.sum()],
    [*deviations, *deviations**2, (deviations**2).sum(), tonight.var(ddof=1), tstd(tonight)],
    [np.median(tonight), np.ptp(tonight), iqr(tonight), 45 + 1.5 * iqr(tonight)],
    tonight.sum() - 53 + 113,
    [pizza.cdf(40) - pizza.cdf(30), pizza.pdf(30), pizza.std()],
    within,
    [100 * area for area in within[1:]],
    [25 + 4 * k for k in (-2, -1, 1, 2)],
    [drive.sf(33), (30 - 25) / 4, (22 - 25) / 4],
    [table(row / 10 + column / 100) for row in range(7, 13) for column in range(2, 6)],
    [drive.sf(30), drive.cdf(22), table(1.25) - table(-0.75)],
    [norm.ppf(0.8), drive.ppf(0.8), norm.ppf(0.85), 5 / norm.ppf(0.85)],
    [norm.ppf(area) for area in (0.9, 0.95, 0.975, 0.99)],
    [mean_of(6).std(), (35 - 28.7) / mean_of(6).std(), 1 - table(1.22), mean_of(6).sf(35)],
    [6 * mu, sigma * sqrt(6), six[210:].sum(), 1 / six[210:].sum()],
    [blank, len(range(54, 91)), blanks.mean(), blanks.std(), (53.5 - 50) / blanks.std()],
    [1 - table(0.74), blanks.sf(53), curve(blanks).sf(54), 54 / 90, blanks.std() / 90],
    binom.std(150, 0.4) / 150,
    [sqrt(2) * mean_of(6).std(), 9 / (sqrt(2) * mean_of(6).std()), 1 - table(1.23)],
    [61 / 2, mu / 61, (61 - 28.7) / 12.7, worst_case((61 - mu) / sigma), turns.sf(60)],
    [1 - worst_case(2), 1 - worst_case(3), Turn().points.mean()],
    [((sleep - sleep.mean()) ** 2).sum(), sleep.var(ddof=1), 18 + 1.5 * iqr(waits), oil.ppf(0.9)],
    [(68 - 64) / 2.5, table(1.6), table(-0.8), table(1.6) - table(-0.8)],
    [norm.ppf(0.04), norm.ppf(0.02), 10 / 2.05],
    [36 * 42, (1600 - 36 * 42) / 54],
    [shows.mean(), shows.std(), 5.5 / shows.std(), table(-1.3), shows.sf(185)],
    [bulbs**2, *jobs, sum(jobs), sqrt(sum(jobs)), 0.1 / sqrt(sum(jobs)), table(-1.56)],
    worst_case(2.5),
    [mean_of(6).sf(32), mean_of(72).sf(32)],
    mean_of(6).sf(32) / (mean_of(6).sf(32) + mean_of(72).sf(32)),
    [mean_of(n).isf(0.05) for n in (6, 72)],
    [mean_of(n, 32).sf(mean_of(n).isf(0.05)) for n in (6, 72)],
    [last_year.sum(), last_year[4:].sum() / last_year.sum(), last_year[:3].sum()],
]
GIVEN = (
    "7 8 9 10 11 12 14 15 20 22 24 25 26 27 30 32 34 36 39 40 42 45 48 49 53 54 60 61 62 64 68 70 "
    "75 80 82 84 90 100 105 113 120 150 175 185 186 200 250 400 500 510 1,000 1,040 1,600 1,800 "
    "53.5 54.5 185.5 1.5 2.5 0.02 0.03 0.04 0.05 0.10 0.12 0.20 0.4 0.45 0.5 0.7 0.8 0.80 0.85 "
    "0.9 0.90 0.95 0.975 0.99 1.0 1.1 1.2 2% 2.5% 4% 5% 10% 12% 15% 20% 35% 40% 45% 50% 80% 90%"
)
ANSWERS = {
    "20a": np.mean([*tonight[:-1], 113]),
    "20b": drive.sf(33),
    "20c": brentq(lambda x: drive.cdf(x) - 0.2, 0, 25),
    "20d": sqrt(24 * 12.7**2) / 24,
    "20e": curve(binom(150, 0.4)).sf(0.45 * 150),
    "20f": brentq(lambda far: 21 * far - 1.26, 0, 1),
    "20.2": tstd(sleep),
    "20.3": iqr(waits),
    "20.4": oil.sf(25),
    "20.5": norm.ppf(norm.cdf(82, 70, 8), 500, 100),
    "20.6": norm.expect(lambda x: 1, loc=64, scale=2.5, lb=62, ub=68),
    "20.7": brentq(lambda x: norm.cdf(x, 48, 6) - 0.04, 0, 48),
    "20.8": brentq(lambda sd: norm.cdf(500, 510, sd) - 0.02, 1, 20),
    "20.9": norm.cdf(49 * 23, 49 * 26, 14 * sqrt(49)),
    "20.10": norm.sf(1600 / 36, 42, 9 / sqrt(36)),
    "20.11": curve(binom(200, 0.1)).cdf(14.5),
    "20.12": norm.expect(lambda a: norm.sf(a, 1000, 15), loc=1040, scale=20),
    "20.13": norm.expect(lambda seniors: norm.sf(seniors, 0.5, 0.05), loc=0.6, scale=0.04),
    "20.14": 1 - worst_case(50 / 20),
}
