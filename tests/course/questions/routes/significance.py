from scipy import stats

from tests.course.questions.printed import numbers, table


def proportion_test(percent, n, gap, tails):
    """Through the chi-square test, whose statistic is z squared."""
    seen, claimed = n * (percent + gap) / 100, n * percent / 100
    return stats.chisquare([seen, n - seen], [claimed, n - claimed]).pvalue * tails / 2


def power_of_a_z_test(text):
    _, n, cutoff, true = numbers(text)
    count = stats.binom(n, true)
    return stats.norm.cdf(n * cutoff, count.mean(), count.std())


def goodness_of_fit(text):
    claimed, sold = table(text)
    return stats.chisquare(sold, claimed * sold.sum()).statistic
