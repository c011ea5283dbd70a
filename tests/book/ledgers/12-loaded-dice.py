from itertools import product
from math import factorial, isqrt, sqrt

import numpy as np
from scipy.optimize import brentq
from scipy.stats import binom, chi2, chisquare, multinomial, ncx2, norm, poisson

from bunco import Rules, Throw
from bunco.course.topics.fairness import chi_squared, cutoff, p_value
from tests.book.shared import WELDON

fair, loaded = [1 / 6] * 6, [0.15] * 5 + [0.25]
a, b, c, d = np.random.default_rng(4954).multinomial(60, [fair, fair, loaded, fair])
rng = np.random.default_rng(12)
innocent = chisquare(rng.multinomial(60, fair, 100_000), axis=1).statistic
guilty = chisquare(rng.multinomial(60, loaded, 100_000), axis=1).statistic
as_lumpy, caught = np.mean(innocent > chi_squared(b) - 1e-9), np.mean(guilty > cutoff(5))

white = [3246, 3449, 2897, 2841, 3635, 3932]
red = [3407, 3631, 3176, 2916, 3448, 3422]
due = sum(WELDON) * binom.pmf(range(13), 12, 1 / 3)
pearson = chisquare([*WELDON[:10], sum(WELDON[10:])], [*due[:10], sum(due[10:])])


def p_above(level, chances):
    """With no simulation, the chance that 300 rolls give a p-value above this level.

    Independent Poisson counts that happen to total 300 are distributed as the tally is.
    """
    most = int(50 * chi2.isf(level, 5))
    table = np.zeros((301, most + 1))  # By the rolls so far and the squared gaps so far.
    table[0, 0] = 1
    for chance in chances:
        before, table = table, np.zeros_like(table)
        for count in range(50 - isqrt(most), 51 + isqrt(most)):
            square, weight = (count - 50) ** 2, poisson.pmf(count, 300 * chance)
            table[count:, square:] += weight * before[:-count, : most + 1 - square]
    return table[300].sum() / poisson.pmf(300, 300)


def peeking(convicts, chance, limit):
    """The chance of a conviction, for a detective who looks after every roll."""
    free = np.ones(1)
    for rolls in range(1, limit + 1):
        free = np.append(free * (1 - chance), 0) + np.append(0, free * chance)
        free[convicts(np.arange(rolls + 1), rolls)] = 0
    return 1 - free.sum()


def too_many(sixes, rolls):
    return (rolls >= 30) & (sixes > binom.mean(rolls, 1 / 6) + 2 * binom.std(rolls, 1 / 6))


def damning(sixes, rolls):
    return binom.logpmf(sixes, rolls, 1 / 4) - binom.logpmf(sixes, rolls, 1 / 6) >= np.log(20)


def rolls_to_catch(chances):
    shift = 6 * sum((chance - 1 / 6) ** 2 for chance in chances)
    return brentq(lambda rolls: ncx2.sf(cutoff(5), 5, rolls * shift) - 0.8, 10, 10_000)


def at_most_fifteen_of_each():
    """60! times the x^60 term of (1 + x/6 + ... + (x/6)^15 / 15!)^6."""
    one_face = np.polynomial.Polynomial(np.cumprod([1, *(1 / 6 / np.arange(1, 16))]))
    return (one_face**6).coef[60] * factorial(60)


three_sixes = [rolls.count(6) for rolls in product(range(1, 7), repeat=4)]
sixteen = binom.sf(15, 60, 1 / 6)
barely = [p_above(0.04, die) - p_above(0.05, die) for die in (fair, loaded)] * np.array([980, 20])
power = 1 - p_above(0.05, loaded)
alarms, catches = 0.05 * (1000 - 20), power * 20
tea = binom.sf(6, 8, 0.5)
quick = chisquare([2, 5, 5, 4, 4, 10]).statistic
flowers = chisquare([36, 63, 21], [30, 60, 30]).statistic
drug_alarms, drug_catches = 1000 * 0.9 * 0.05, 1000 * 0.1 * 0.6
useless = drug_alarms / (drug_alarms + drug_catches)
homework = chi_squared([100, 101, 99, 100, 102, 98])
gaps = np.indices([7] * 6).reshape(6, -1).T - 3
tidy = gaps[(gaps.sum(axis=1) == 0) & ((gaps**2).sum(axis=1) <= round(100 * homework))]
blame = np.array(
    [multinomial.pmf(t, 60, loaded) / multinomial.pmf(t, 60, fair) for t in (a, b, c, d)]
)
sharper = binom.sf(15, 60, 0.25)
loaded_bunco = Throw(Rules(weights=(3, 3, 3, 3, 3, 5))).plain.chance("bunco")
one_look = [binom.sf(n / 6 + 2 * binom.std(n, 1 / 6), n, 1 / 6) for n in range(30, 601)]


def z_test(successes, n, p):
    """The sample proportion, its SE, z and one tail, worked out from the count."""
    z = (successes - binom.mean(n, p)) / binom.std(n, p)
    return [successes / n, binom.std(n, p) / n, abs(z), norm.sf(abs(z))]


absences = chisquare([28, 15, 14, 16, 27])
assert 0.049 < absences.pvalue < 0.05

FIGURES = [
    int(loaded_bunco * 216),
    [tally[5] for tally in (a, b, c, d)],
    len(three_sixes),
    three_sixes.count(3),
    binom.sf(2, 4, 1 / 6),
    sixteen,
    1 - (1 - sixteen) ** 3,
    1 - at_most_fifteen_of_each(),
    binom.pmf(1, 1, 0.5),
    chi_squared(b),
    as_lumpy,
    196 * sqrt(as_lumpy * (1 - as_lumpy) / len(innocent)),
    chi2.isf(0.05, 5),
    p_value(chi_squared(b), 5),
    5 * quick,
    chi_squared(white),
    chi_squared(red),
    sum(white),
    sum(WELDON),
    pearson.statistic,
    round(1 / pearson.pvalue, -3),
    np.average(range(13), weights=WELDON) / 12,
    sum(fair[4:]),
    1 / Throw(Rules(weights=white)).plain.chance("bunco"),
    1 / Throw(Rules(weights=white), target=4).plain.chance("bunco"),
    [loaded[5], fair[5], loaded[0], loaded[5] / fair[5], loaded[0] / fair[0]],
    [60 - b[5], blame[1]],
    blame[1] / blame.sum(),
    blame[2] / blame.sum(),
    chi_squared(c),
    caught,
    round(rolls_to_catch(loaded), -2),
    rolls_to_catch(np.array(white) / sum(white)) // 100 * 100,
    [power, catches, 20 - catches],
    1000 - 20,
    alarms,
    1000 - 20 - alarms,
    4 * alarms / (alarms + catches),
    [chi2.isf(0.04, 5), 0.05 - 0.04, barely[0] / barely.sum()],
    binom.sf(0, 20, 0.05),
    2**8,
    chi_squared(10 * b),
    cutoff(2),
    1 - 0.05,
    1000 * 0.9,
    drug_alarms,
    homework,
    binom.std(600, 1 / 6),
    round(1 / multinomial.pmf(100 + tidy, 600, fair).sum(), -3),
    binom.var(60, 1 / 6) / 10,
    [*WELDON[:2], min(one_look), max(one_look)],
    [peeking(too_many, 1 / 6, 600), peeking(damning, 1 / 4, 300)],
    [*z_test(40, 180, 1 / 6), 40 / 180 - 1 / 6, binom.sf(39, 180, 1 / 6)],
    chisquare([40, 140], [30, 150]).pvalue,
    [chi2.isf(0.05, df) for df in (1, 3, 4, 10)],
    1 - caught,
    [*z_test(304, 400, 0.8), 400 * 0.8, 1 - 0.8],
    [*z_test(81, 150, 0.6), 1 - 0.6],
    absences.statistic,
    sum(loaded[:5]),
]
GIVEN = (
    "7 8 9 10 16 20 21 25 30 36 60 63 70 90 98 99 100 101 102 110 120 160 600 1,000 6,000 10,000 "
    "100,000 5% 10% 60% 4% 1/20 99% 1894 1900 1988 "
    "14 15 27 28 40 80 81 150 180 304 400 80% 0.05 0.01 0.6 0.85"
)
ANSWERS = {
    "12a": binom.pmf(5, 5, 0.5),
    "12b": quick,
    "12.1": tea,
    "12.2": chisquare(10 * b).statistic,
    "12.3": flowers,
    "12.4": binom.sf(0, 9, 0.05),
    "12.5": useless,
    "12.7": sharper,
    "12.9": chisquare([81, 69], [90, 60]).pvalue,
    "12.10": 1 - 0.85,
}
