from itertools import combinations

from scipy import stats


def exactly_k_drawn(size, some, n, k):
    return stats.hypergeom.pmf(k, size, some, n)


def hypergeometric_sd(size, some, n):
    return stats.hypergeom.std(size, some, n)


def at_least_one_drawn(size, some, n):
    return stats.hypergeom.sf(0, size, some, n)


def later_draw(size, some):
    pairs = list(combinations(range(size), 2))
    return sum(max(pair) < some for pair in pairs) / len(pairs)
