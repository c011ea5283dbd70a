import numpy as np
from scipy import stats


def highest_ticket(n, top, below):
    """So many picks hit the value, and the rest are lower."""
    hits = np.arange(1, n + 1)
    lower = (top - below - 1) / (top - 1)
    return stats.binom.pmf(hits, n, 1 / top) @ lower ** (n - hits)


def second_score(mean, gap, tenths):
    both = stats.multivariate_normal(
        [mean, mean], 64 * np.array([[1, tenths / 10], [tenths / 10, 1]])
    )
    seconds = np.arange(0, 160, 0.5)
    return np.average(seconds, weights=both.pdf([(mean + gap, second) for second in seconds]))
