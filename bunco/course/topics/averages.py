"""The distribution of an average of independent tries."""

from collections.abc import Iterable
from typing import SupportsFloat

import numpy as np
from numpy.typing import NDArray

_NEGLIGIBLE = 1e-15


def average_of(
    chances: Iterable[tuple[int, SupportsFloat]], n: int
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The values that an average of n tries can take, 1/n apart, and the chance of each.

    `chances` pairs each value of one try, a whole number from 0 up, with its chance.
    Values too unlikely to show in a float are left off either end.

    >>> values, chances = average_of([(0, 0.5), (1, 0.5)], 2)
    >>> values.tolist(), chances.tolist()
    ([0.0, 0.5, 1.0], [0.25, 0.5, 0.25])
    """
    listed = dict(chances)
    one = np.array([float(listed.get(value, 0)) for value in range(max(listed) + 1)])
    lowest, totals = 0, np.ones(1)
    for _ in range(n):
        totals = np.convolve(totals, one)
        kept = np.flatnonzero(totals > _NEGLIGIBLE)
        lowest, totals = lowest + int(kept[0]), totals[kept[0] : kept[-1] + 1]
    return (lowest + np.arange(len(totals), dtype=np.float64)) / n, totals
