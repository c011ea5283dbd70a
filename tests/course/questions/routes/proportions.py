import numpy as np
from scipy import stats

from tests.course.questions.printed import numbers


def proportion_tail(text):
    p, n, cutoff = numbers(text)
    side = stats.norm.sf if "more than" in text else stats.norm.cdf
    return side(cutoff * n, stats.binom.mean(n, p), stats.binom.std(n, p))


def continuity_correction(text):
    """Add up the curve's area over each bar that is wanted."""
    n, p, k = numbers(text)
    bars = np.arange(-n, 2 * n)
    edges = stats.norm.cdf([bars - 0.5, bars + 0.5], stats.binom.mean(n, p), stats.binom.std(n, p))
    kinds = {"at least": bars >= k, "more than": bars > k, "at most": bars <= k, "fewer": bars < k}
    (wanted,) = (mask for words, mask in kinds.items() if words in text)
    return np.sum((edges[1] - edges[0])[wanted])


def difference_of_proportions(text):
    p, other, n, m = numbers(text)
    variance = stats.binom.var(n, p) / n**2 + stats.binom.var(m, other) / m**2
    return stats.norm.sf(0, other - p, variance**0.5)
