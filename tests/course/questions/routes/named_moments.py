import numpy as np
from scipy import stats


def spread(values, pmf):
    return np.sqrt(np.cov(values, aweights=pmf, bias=True))


def binomial_sd(n, percent):
    return spread(range(n + 1), stats.binom.pmf(range(n + 1), n, percent / 100))


def geometric_sd(percent):
    waits = np.arange(1, 3000)
    return spread(waits, stats.geom.pmf(waits, percent / 100))


def uniform_sd(first, n):
    return np.arange(first, first + n).std()
