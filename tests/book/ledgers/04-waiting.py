import math
from fractions import Fraction

from scipy.stats import binom, geom, rv_discrete

from bunco import Chain, Throw

p = Throw().plain.chance("bunco")
mini = Throw().plain.chance("mini")
bunco, six, rare = geom(float(p)), geom(1 / 6), geom(1e-6)
sword, job, sticker, call = geom(1 / 100), geom(0.05), geom(1 / 50), geom(0.2)
in_216 = binom(216, float(p))
club = binom(12, bunco.sf(500))
toys = Chain({n: {n: Fraction(n, 6), n + 1: Fraction(6 - n, 6)} for n in range(6)} | {6: {}})
coupon = geom(0.25)
staircase = rv_discrete(values=([1, 2, 3, 4], [0.2, 0.5 - 0.2, 0.9 - 0.5, 1 - 0.9]))


def closing_time(players):
    return bunco.ppf(0.5 ** (1 / players))


def hundred(n):
    return bunco.cdf(100 * n) - bunco.cdf(100 * (n - 1))


FIGURES = [
    bunco.mean(),
    p,
    1 - p,
    1 / p - 1,
    six.sf(1),
    six.pmf([1, 2, 3, 4]).tolist(),
    bunco.pmf(1),
    [hundred(n) for n in (1, 2, 3, 4)],
    bunco.cdf(216),
    bunco.sf(216),
    400 * bunco.sf(216),
    400 * in_216.mean(),
    [in_216.pmf(1), in_216.sf(1)],
    bunco.median(),
    bunco.ppf(0.1),
    bunco.ppf(0.9),
    bunco.ppf(0.99),
    216000 * p,
    math.e,
    rare.cdf(rare.mean()),
    rare.median() / rare.mean(),
    rare.cdf(3 * rare.mean()),
    rare.sf(rare.mean()),
    rare.sf(3 * rare.mean()),
    bunco.cdf(100),
    round(sword.median(), -1),
    1 / sword.sf(300),
    math.ceil(1000000.0 * sword.sf(300) / 1000) * 1000,
    job.mean(),
    job.median(),
    job.sf(40),
    round(closing_time(400), -1),
    mini,
    216000 * mini,
    1 / mini,
    call.sf(1),
    bunco.sf(120),
    six.cdf([1, 2, 3, 4]).tolist(),
    sticker.sf(1),
    sticker.ppf(0.9) - 1,
    sticker.sf(113),
    sticker.sf(114),
    bunco.cdf(500),
    club.pmf(0),
    geom(5 / 6).mean(),
    geom(4 / 6).mean(),
    [coupon.sf(1), coupon.pmf(4), coupon.cdf(4)],
    staircase.pmf([2, 3]).tolist(),
    round(closing_time(800) - closing_time(400), -1),
    round(closing_time(340_000_000), -2),
    [4 * 2**doublings for doublings in (1, 2)],
]
GIVEN = (
    "11 12 40 50 75 90 99 100 120 300 400 500 600 1,000 2,000 216,000 "
    "5% 50% 90% 99% 100% 0.1 0.2 0.25 0.5 0.9 340 1/2 4/6"
)
ANSWERS = {
    "4a": geom(1 / 2).pmf(4),
    "4b": 1 - bunco.sf(600) / bunco.sf(500),
    "4.1": geom(float(mini)).mean(),
    "4.2": call.pmf(3),
    "4.3": binom(120, float(p)).pmf(0),
    "4.4": six.median(),
    "4.5": sticker.ppf(0.9),
    "4.7": club.sf(0),
    "4.8": toys.mean_steps(0),
    "4.10": staircase.pmf([2, 3]).sum(),
}
