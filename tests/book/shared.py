"""What several ledgers start from: published data, and nights that are slow to work out."""

from functools import cache

from bunco import Night

# How many of Weldon's throws of twelve dice had 0, 1, ..., 12 fives and sixes.
WELDON = (185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 14, 4, 0)


@cache
def standard_night():
    return Night().solve()


@cache
def official_nights():
    return Night.official().simulate(20_000, seed=10, progress=False)
