import numpy as np

from tests.course.questions.printed import rows


def hundred(text):
    """A hundred results, in the proportions of the question's table."""
    values, pmf = rows(text)
    results = np.repeat(values, [round(100 * p) for p in pmf])
    assert len(results) == 100
    return results


def mean_from_table(text):
    return hundred(text).mean()


def raffle_gain(tickets, price, grand, small, smalls):
    prizes = np.zeros(tickets)
    prizes[: smalls + 1] = grand, *[small] * smalls
    return np.mean(prizes - price)


def mean_of_a_function(text, rate):
    return np.mean(rate * hundred(text) ** 2)


def sd_from_table(text):
    return hundred(text).std()


def variance_by_deviations(text):
    return hundred(text).var()


def mean_square(tenths, spread):
    return np.mean(np.square([tenths - spread, tenths + spread])) / 100


def mean_by_cases(first, second, a, b, c):
    return np.repeat([a, b, c], [first, second, 100 - first - second]).mean()
