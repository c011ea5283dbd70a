import math
from statistics import NormalDist

within = [NormalDist().cdf(z) - NormalDist().cdf(-z) for z in (1, 2, 3)]

FIGURES = [
    next(n for n in range(365) if math.perm(365, n) / 365**n < 1 / 2),
    within,
    [100 * area for area in within],
    math.e,
    1 / math.factorial(2),
]
GIVEN = "7 9 10 12 14 15 19 20 21 10% 0.05 0.5 1.5"
