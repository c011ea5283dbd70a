from scipy import stats

from tests.course.questions.printed import numbers


def uniform_between(text):
    a, b, c, d = numbers(text)
    return stats.uniform.cdf([c, d], a, b - a) @ [-1, 1]


def uniform_spread(text):
    a, b = numbers(text)
    return stats.uniform.mean(a, b - a) + stats.uniform.std(a, b - a)


def normal_tail(text):
    mean, sd, x = numbers(text)
    return (stats.norm.sf if "more than" in text else stats.norm.cdf)(x, mean, sd)


def normal_between(text):
    mean, sd, low, high = numbers(text)
    return stats.norm.cdf([low, high], mean, sd) @ [-1, 1]


def equivalent_score(text):
    mean, sd, new_mean, new_sd, score = numbers(text)
    return stats.norm.ppf(stats.norm.cdf(score, mean, sd), new_mean, new_sd)


def empirical_rule(text):
    mean, sd, *_, count, low, high = numbers(text)
    bands = [0.0235, 0.135, 0.34, 0.34, 0.135, 0.0235]  # As textbooks print them under the curve.
    starts = range(mean - 3 * sd, mean + 3 * sd, sd)
    return count * sum(band for band, x in zip(bands, starts, strict=True) if low <= x < high)
