from functools import cache
from itertools import combinations

import numpy as np


def groups(n, k):
    return list(combinations(range(n), k))


@cache
def orders(*left):
    """The different rows that can be made of so many of each kind, by trying each kind first."""
    return sum(orders(*left[:i], n - 1, *left[i + 1 :]) for i, n in enumerate(left) if n) or 1


def choosing_a_group(n, k):
    return len(groups(n, k))


def two_group_committee(first, second, j, k):
    return sum(group[j - 1] < first <= group[j] for group in groups(first + second, j + k))


def committee_with_one(first, second, size):
    return sum(group[0] < first for group in groups(first + second, size))


def choosing_in_order(n, k):
    return orders(*[1] * k, n - k)  # Hand out k different labels, and blanks to the rest.


def arrangements_with_repeats(first, second, third):
    return orders(first, second, third)


def side_by_side(n, k):
    return np.mean([places[-1] - places[0] == k - 1 for places in groups(n, k)])
