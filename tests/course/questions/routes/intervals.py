from itertools import count

from scipy import stats

from tests.course.questions.printed import numbers


def error_of_a_mean(n, sd):
    return sum([(sd / n) ** 2] * n) ** 0.5


def interval_for_a_proportion(text):
    n, successes, _, z = numbers(text)
    sample = [1] * successes + [0] * (n - successes)
    return successes / n + z * stats.sem(sample, ddof=0)


def interval_for_a_mean(n, sd, level):
    return stats.norm.interval(level / 100, scale=sd / n**0.5)[1]


def size_of_a_poll(text):
    p, points, _, z = numbers(text)
    return next(n for n in count(1) if z * (p * (1 - p) / n) ** 0.5 <= points / 100 + 1e-15)


def size_for_a_mean(text):
    sd, margin, _, z = numbers(text)
    return next(n for n in count(1) if z * sd / n**0.5 <= margin + 1e-13)
