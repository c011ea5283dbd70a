import numpy as np
from scipy import stats

from tests.course.questions.printed import numbers


def combination(weights, means, sds):
    """The mean and SD of a weighted sum of independent values, term by term."""
    return np.sum(np.multiply(weights, means)), np.linalg.norm(np.multiply(weights, sds))


def sample_mean_tail(text):
    mean, sd, n, x = numbers(text)
    side = stats.norm.sf if "above" in text else stats.norm.cdf
    return side(x, *combination([1 / n] * n, mean, sd))


def sample_total_tail(text):
    n, mean, sd, limit = numbers(text)
    return stats.norm.sf(limit / n, *combination([1 / n] * n, mean, sd))


def sample_mean_percentile(text):
    mean, sd, n, percent = numbers(text)
    return stats.norm.ppf(percent / 100, *combination([1] * n, mean, sd)) / n


def difference_of_means(text):
    mean, sd, other_mean, other_sd, n, m, by = numbers(text)
    people = np.repeat([[1 / n, -1 / m], [mean, other_mean], [sd, other_sd]], [n, m], axis=1)
    return stats.norm.sf(by, *combination(*people))
