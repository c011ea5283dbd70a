"""Each variable is given two equally likely values, one SD either side of its mean."""

import numpy as np
from scipy import stats

SIGNS = np.array([-1, 1])


def expected_profit(cheap, dear, first, second, cost):
    x, y = first / 10 + 5 * SIGNS, second / 10 + 3 * SIGNS  # They rise and fall together.
    return np.mean(cheap * x + dear * y - cost)


def different_ones(n, m):
    """Follow the number seen so far, as a Markov chain."""
    seen = np.arange(m + 1)
    steps = np.diag(seen / m) + np.diag(1 - seen[:-1] / m, k=1)
    return np.linalg.matrix_power(steps, n)[0] @ seen


def shifted_and_scaled(fee, rate, mean, tenths):
    return np.std(fee + rate * (mean + SIGNS * tenths / 10))


def sd_of_a_difference(first, second):
    return np.subtract.outer(first * SIGNS, second * SIGNS).std()


def sd_of_a_package(n, each, empty):
    heavy = np.arange(n + 1)
    totals = np.add.outer(each * (2 * heavy - n), empty * SIGNS)
    return np.sqrt(stats.binom.pmf(heavy, n, 0.5) @ np.mean(totals**2, axis=1))
