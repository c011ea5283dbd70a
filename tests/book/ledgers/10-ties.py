from collections import Counter
from itertools import product
from math import comb, e, perm, sqrt
from statistics import fmean, pvariance

from scipy.stats import binom, expon, poisson, skellam

from bunco import Round
from tests.book.shared import standard_night
from tests.reference import NIGHTS_SIMULATED


def dealt(event, things, places=12):
    """The chance of an event, given everyone's counts from the highest down."""
    deals = product([0], *[range(places)] * (things - 1))  # The first may as well go to place 0.
    return fmean(event(sorted(Counter(deal).values(), reverse=True)) for deal in deals)


def tie(counts):
    return counts[1:2] == counts[:1]


def differ(things, places=12):
    return perm(places, things) / places**things


def poisson_tie(players, mean=0.29):
    """Nobody has more than k, and at least two players have k."""
    count, k = poisson(mean), range(1, 15)
    return sum(binom.sf(1, players, count.pmf(k) / count.cdf(k)) * count.cdf(k) ** players)


night = standard_night()
mean, tied, empty = night.buncos.mean(), night.tied["buncos"], night.buncos.pmf(0)
game = Round()
head = game.bunco_chance()
player = poisson(mean / 12)
in_time = game.bunco_chance(at_most=20) * game.turns.cdf(20)
plain_bell = game.turns.pmf(20) - game.with_bunco(20)
(four_sets,) = (row for row in NIGHTS_SIMULATED if row["night"].get("sets") == 4)
club_error = sqrt(tied * (1 - tied) / 50)
# Bortkiewicz's counts for ten corps, as in the HorseKicks table of R's vcd package.
kicks = [deaths for deaths, years in enumerate([109, 65, 22, 3, 1]) for _ in range(years)]
urgent = sum(poisson.pmf(n, 4 + 2) * binom.sf(1, n, 1 / 4) for n in range(60))

FIGURES = [
    1 - dealt(tie, 2),
    [differ(13 - free) / differ(12 - free) for free in (8, 9, 10, 11)],
    dealt(tie, 3),
    next(n for n in range(366) if differ(n, 365) < 0.5),
    comb(23, 2),
    differ(4),
    head,
    [in_time, plain_bell, plain_bell * in_time * (1 - in_time)],
    (mean / 6 - head) / 2,
    mean,
    [poisson.pmf(3, 4), poisson.sf(0, 4), 4**3 / 6, e],
    [poisson.pmf(0, 3), poisson.pmf(1, 3), poisson.sf(1, 3)],
    [3**2 / 2, binom.pmf(2, 500, 0.003)],
    [len(kicks), fmean(kicks), pvariance(kicks)],
    [len(kicks) * poisson.pmf(deaths, fmean(kicks)) for deaths in range(5)],
    mean / 12,
    player.pmf(0),
    player.pmf(1),
    12 * player.pmf(1) * player.pmf(0) ** 11,
    poisson_tie(12, mean / 12),
    night.buncos.var(),
    empty,
    poisson.pmf(0, 5),
    tied,
    1 - empty,
    night.tied_given_bunco,
    [5 * four_sets["tied"]["buncos"], four_sets["tied"]["buncos"]],
    1 / skellam.pmf(0, 1.3, 1.3),
    differ(5),
    1 - differ(5),
    poisson.pmf(0, 2),
    100 - 21,
    0.26 / (1 - 0.21),
    [poisson.pmf(goals, 0.5) for goals in range(4)],
    12**4,
    perm(12, 4),
    dealt(lambda counts: counts == [2, 2], 4) * 12**4,
    100 * club_error,
    20 / 50,
    (tied - 20 / 50) / club_error,
    (4 + 2) / 4,
    [poisson_tie(players) for players in (120, 372, 1356)],
    253 / 365,
]
GIVEN = (
    "8 9 10 11 12 15 18 20 21 22 26 50 60 61 65 100 109 120 365 372 500 1,356 1898 1/4 1/6 "
    "0.003 0.05 0.5 1.2 1.3 2.5 21% 26%"
)
ANSWERS = {
    "10a": dealt(lambda counts: counts[0] == 1, 4),
    "10b": binom.pmf(0, 10**9, 5e-9),
    "10.1": dealt(tie, 2, 4),
    "10.2": dealt(lambda counts: counts[0] > 1, 5),
    "10.3": poisson.pmf(3, 2),
    "10.4": 0.26 / (0.26 + (1 - 0.26 - 0.21)),
    "10.5": skellam.pmf(0, 0.5, 0.5),
    "10.6": dealt(tie, 4),
    "10.9": urgent,
    "10.11": sum(poisson.pmf(k, 1.2) * poisson.cdf(2 - k, 1.2 * 1.5) for k in range(3)),
    "10.12": poisson.pmf(2, binom.mean(500, 0.003)),
    "10.13": expon.cdf(15, scale=60 / 6),
}
