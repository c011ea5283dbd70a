from scipy import integrate, stats

from tests.course.questions.brute import chance


def two_clues(prior, a, b, c, d):
    def both(first, second):
        return first and second

    spam, other = prior * chance(both, a, c), (100 - prior) * chance(both, b, d)
    return spam / (spam + other)


def poor_batch(prior, good, poor, n, k):
    weights = stats.binom.pmf(k, n, [good / 100, poor / 100]) * [prior, 100 - prior]
    return weights[1] / weights.sum()


def beta_prediction(a, b, k, misses):
    def weight(successes):
        return integrate.quad(
            lambda p: p ** (a - 1 + successes) * (1 - p) ** (b - 1 + misses), 0, 1
        )[0]

    return weight(k + 1) / weight(k)
