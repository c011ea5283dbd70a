import numpy as np

from tests.course.questions.printed import table


def households(text):
    """X and Y for each of a hundred households."""
    cells = np.ndenumerate(np.rint(100 * table(text)).astype(int))
    return np.array([(x, y) for (y, x), count in cells for _ in range(count)]).T


def marginal_mean(text):
    return households(text)[0].mean()


def conditional_mean(text):
    x, y = households(text)
    return x[y == 0].mean()


def table_covariance(text):
    return np.cov(households(text), bias=True)[0, 1]


def four_outcomes(x, y, both):
    """Equally likely values of X and Y that have these variances and this covariance."""
    return np.linalg.cholesky([[x, both], [both, y]]) @ [[1, 1, -1, -1], [1, -1, 1, -1]]


def covariance_rules(x, y, both, a, b, c):
    xs, ys = four_outcomes(x, y, both)
    return round(np.cov(a * xs + b * ys + c, xs, bias=True)[0, 1], 9)


def variance_of_a_difference(x, y, both, a, b):
    xs, ys = four_outcomes(x, y, both)
    return np.var(a * xs - b * ys)


def correlation_from_moments(x, y, both):
    return np.corrcoef(four_outcomes(x, y, both))[0, 1]
