"""Each bound is the worst case, found by searching the distributions on a grid."""

import numpy as np
from scipy import optimize

from tests.course.questions.printed import numbers


def most(event, values, moments):
    powers = [values**k for k in range(len(moments))]
    return -optimize.linprog(-1.0 * event, A_eq=powers, b_eq=moments).fun


def markov_bound(text):
    mean, cutoff = numbers(text)
    values = np.arange(0, 300, 10)
    return most(values >= cutoff, values, [1, mean])


def chebyshev_bound(text):
    mean, sd, low, high = numbers(text)
    values = np.arange(low - 3, high + 4)
    middle = values - mean
    outside = most((values <= low) | (values >= high), middle, [1, 0, sd**2])
    return 1 - outside if "at least" in text else outside
