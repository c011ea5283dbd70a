import numpy as np
from scipy import stats


def variance(pmf):
    return np.cov(range(len(pmf)), aweights=pmf, bias=True)


def coefficient_of_a_sum(none, one, k):
    pmf = np.array([none, one, 100 - none - one]) / 100
    return np.convolve(pmf, pmf)[k]


def variance_from_a_pgf(percent, n, mean):
    """Recover the probabilities from the pgf's values around the unit circle."""
    z, p = np.exp(2j * np.pi * np.arange(64) / 64), percent / 100
    return variance(abs(np.fft.fft((1 - p + p * z) ** n * np.exp(mean * (z - 1)))))


def moments_by_derivatives(none, one, top):
    return np.var([0] * none + [1] * one + [top] * (100 - none - one))


def last_success_on(r, percent, misses):
    return stats.nbinom.pmf(misses, r, percent / 100)


def quota_sd(r, percent):
    return stats.nbinom.std(r, percent / 100)
