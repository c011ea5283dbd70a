from scipy import optimize, stats

from tests.course.questions.printed import numbers, table


def given_the_row(text):
    return table(text)[0, 0] / table(text)[0].sum()


def given_the_column(text):
    return table(text)[0, 1] / table(text)[:, 1].sum()


def count_if_independent(text):
    return stats.contingency.expected_freq(table(text))[0, 0] / table(text).sum()


def union_of_independents(text):
    a, either = numbers(text)
    return optimize.brentq(lambda b: 1 - (1 - a) * (1 - b) - either, 0, 1)
