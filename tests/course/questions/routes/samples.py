import numpy as np

from tests.course.questions.printed import numbers


def listed(text):
    n, *rest = numbers(text)
    return rest[:n]


def quartiles(text):
    """By position: a quartile is at the middle of the first or last n // 2 places."""
    data = np.sort(listed(text))
    depth = (len(data) // 2 - 1) / 2
    return np.interp([depth, len(data) - 1 - depth], range(len(data)), data)


def sample_sd(text):
    return np.std(listed(text), ddof=1)


def interquartile_range(text):
    return np.ptp(quartiles(text))


def outlier_fence(text):
    return quartiles(text) @ [-1.5, 2.5]


def combined_mean(text):
    first, first_mean, second, second_mean = numbers(text)
    return np.mean([first_mean] * first + [second_mean] * second)
