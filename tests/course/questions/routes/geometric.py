import numpy as np
from scipy import stats

from tests.course.questions.printed import rows

WAITS = np.arange(1, 2000)


def first_success(percent, k):
    return stats.binom.pmf(1, k, percent / 100) / k  # One success, equally likely to be anywhere.


def cost_of_a_wait(percent, cost):
    return stats.geom.pmf(WAITS, 1 - percent / 100) @ (cost * WAITS)


def wait_between(percent, low, width):
    return stats.geom.pmf(range(low, low + width + 1), percent / 100).sum()


def memoryless_wait(percent, failed, more):
    pmf = stats.geom.pmf(WAITS, percent / 100)
    return pmf[failed + more :].sum() / pmf[failed:].sum()


def reading_a_cdf(text, low, high):
    values, cdf = np.array(rows(text))
    return np.diff(cdf, prepend=0)[(low <= values) & (values <= high)].sum()


def rare_event(one_in, n):
    return stats.binom.sf(0, n * 10**7, 1 / (one_in * 10**7))  # The limit that gives e.
