import math

import numpy as np
from scipy import stats


def daily_takings(count, mean, sd):
    n = np.arange(200)
    square = stats.poisson.pmf(n, count) @ (n * sd**2 + (n * mean) ** 2)
    return np.sqrt(square - (count * mean) ** 2)


def mixed_commute(percent, quick, slow, a, b):
    return np.var([quick - a, quick + a] * (100 - percent) + [slow - b, slow + b] * percent)


def finish_the_set(n, missing):
    """The tail sum, with inclusion-exclusion for some kind still being missing."""
    return sum((-1) ** (j + 1) * math.comb(missing, j) * n / j for j in range(1, missing + 1))


def see_both_kinds(first, second):
    p, q = first / 100, second / 100
    waiting = np.array([[1 - p - q, p, q], [0, 1 - q, 0], [0, 0, 1 - p]])
    return np.linalg.inv(np.eye(3) - waiting)[0].sum()
