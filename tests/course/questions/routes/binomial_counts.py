import numpy as np
from numpy.polynomial.polynomial import polypow


def counts(n, p):
    """The probability of each count, built up a trial at a time."""
    return polypow([1 - p, p], n)


def binomial_exactly(n, percent, k):
    return counts(n, percent / 100)[k]


def binomial_failures(n, percent, k):
    return counts(n, percent / 100)[n - k]


def quiz_guesses(n, options, known, k):
    return np.convolve(counts(known, 1), counts(n - known, 1 / options))[known + k]


def binomial_at_most(n, percent, most):
    return counts(n, percent / 100)[: most + 1].sum()


def binomial_at_least(n, percent, least):
    return counts(n, percent / 100)[least:].sum()


def binomial_range(n, percent, low):
    return counts(n, percent / 100)[low : low + 3].sum()
