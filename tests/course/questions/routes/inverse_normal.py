from scipy import optimize, special, stats

from tests.course.questions.printed import numbers


def normal_cutoff(text):
    mean, sd, share = numbers(text)
    return (stats.norm.isf if "exceed" in text else stats.norm.ppf)(share, mean, sd)


def sd_from_area(text):
    mean, share, x = numbers(text)
    return optimize.brentq(lambda sd: special.ndtr((mean - x) / sd) - share, 0.1, 100)


def mean_from_area(text):
    label, sd, share = numbers(text)
    return optimize.brentq(lambda mean: special.ndtr((label - mean) / sd) - share, 0, 1000)
