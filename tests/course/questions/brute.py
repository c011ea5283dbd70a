"""What the second routes share: sample spaces written out in full."""

import math
from itertools import product

import numpy as np


def chance(event, *percents):
    """The probability of an event, by listing every way that independent trials can turn out."""
    return sum(
        math.prod(p / 100 if hit else 1 - p / 100 for hit, p in zip(hits, percents, strict=True))
        for hits in product((True, False), repeat=len(percents))
        if event(*hits)
    )


def regions(**known):
    """A Venn diagram's four regions, solved from any four of the totals that it has."""
    totals = {
        "both": [1, 0, 0, 0],
        "first": [1, 1, 0, 0],
        "second": [1, 0, 1, 0],
        "either": [1, 1, 1, 0],
        "neither": [0, 0, 0, 1],
        "total": [1, 1, 1, 1],
    }
    solved = np.linalg.solve([totals[name] for name in known], list(known.values()))
    assert solved.min() > -1e-9, "no diagram has these totals"
    return solved  # Both, the first only, the second only, neither.
