from math import ceil, sqrt
from random import Random

from scipy.optimize import brentq
from scipy.stats import bernoulli, binom, norm, t, triang

from bunco import Round, Rules, Throw
from bunco.estimate import Estimate
from bunco.throw import score

game = Round()
truth = game.wins()[0]
friend = Estimate.share(round(0.5178 * 400_000), 400_000)
digest = Estimate.share(1_293_669, 1_293_669 + 972_897)
to_five = Round(Rules(goal=5))


def error(p, n):
    return binom.std(n, p) / n


def two_errors_around(p, n):
    return [p - 2 * error(p, n), p + 2 * error(p, n)]


def tries_for(margin):
    return brentq(lambda n: 2 * bernoulli.std(0.5) / sqrt(n) - margin, 1, 1e10)


def first_estimates():
    """The chapter's own dice, scored by the package."""
    dice, rules, wins = Random(9), Rules(), []
    for _ in range(500):
        scores, team = [0, 0], 0
        while max(scores) < rules.goal:
            throw = score(tuple(dice.choices(range(1, 7), k=3)), 6, rules)
            scores[team] += throw.points
            team ^= throw.ends_turn
        wins.append(scores[0] > scores[1])
    return [sum(wins[start : start + 100]) / 100 for start in range(0, 500, 100)]


def within(errors):
    return norm.cdf(errors) - norm.cdf(-errors)


def coverage(n, padding=0):
    """How often the interval from n throws catches the chance of a Bunco."""
    runs = (Estimate.share(hits + padding, n + 2 * padding) for hits in range(n + 1))
    caught = [hits for hits, run in enumerate(runs) if abs(run.value - bunco) <= 2 * run.stderr]
    return binom.pmf(caught, n, bunco).sum()


bunco, two_spins = float(Throw().plain.chance("bunco")), triang(0.5)
cliff = next(n for n in range(640, 700) if coverage(n) < coverage(n - 1))
five = first_estimates()
repeats = [game.simulate(400_000, seed, progress=False).wins()[0] for seed in range(12)]

z90, z95, z99 = (norm.interval(level)[1] for level in (0.9, 0.95, 0.99))
few, bus, jobs = Estimate.share(54, 100), Estimate.share(240, 600), Estimate.share(75, 300)
batteries = norm(52, 8 / sqrt(100))

FIGURES = [
    400000 * 5 / (60 * 24 * 365),
    truth,
    min(five),
    max(five),
    error(0.5, 4),
    bernoulli.std(0.6),
    100 * error(truth, 100),
    error(truth, 100) / (truth - 0.5),
    3**2,
    [two_spins.pdf(0.5), two_spins.cdf(0.25), two_spins.cdf(0.5)],
    [100 * truth, (49.5 - round(100 * truth, 1)) / 5, binom.cdf(49, 100, truth)],
    two_errors_around(0.54, 100),
    z95,
    error(0.2, 2500),
    two_errors_around(0.2, 2500),
    100 * friend.stderr,
    friend.interval(),
    1 / within((friend.value - truth) / friend.stderr),
    sum(abs(run.value - truth) <= z95 * run.stderr for run in repeats),
    100 * z95 * friend.stderr,
    (z95 * 0.5 / 0.0001) ** 2 / 1e6,
    200 * error(0.5, 1000),
    digest.value,
    100 * z95 * digest.stderr,
    Round(Rules(mini=0)).wins()[0],
    game.turns.std(),
    game.turns.std() / sqrt(2500),
    1 - within(2),
    round(1 - within(2), 2) / 2,
    norm.cdf(-2),
    100 * (truth - 0.5),
    truth - 0.5,
    round(tries_for(truth - 0.5), -2),
    tries_for(truth - 0.5) / 18 / 12,
    two_errors_around(0.3, 200),
    tries_for(0.005),
    to_five.wins()[0],
    [bunco, cliff - 1, cliff, coverage(cliff - 1), coverage(cliff)],
    [coverage(100), coverage(100, padding=2)],
    [z90, z99, few.value, few.stderr, 100 * z95 * few.stderr, z99 * few.stderr],
    few.interval(0.99),
    [12.4 / sqrt(400), z95 * 12.4 / sqrt(400), *norm(29.1, 12.4 / sqrt(400)).interval(0.95)],
    [t(size - 1).interval(0.95)[1] for size in (10, 30, 400)],
    ceil((z95 * 0.5 / 0.01) ** 2),
    [600 - 240, bus.value, bus.stderr, z95 * bus.stderr, *bus.interval()],
    [1 - jobs.value, jobs.stderr, z90 * jobs.stderr, *jobs.interval(0.9)],
    [z99 * batteries.std(), *batteries.interval(0.99)],
    [(1.96 * 15 / 2) ** 2, 100 * within(1), 100 * within(3)],
    (1.96 * bernoulli.std(0.5) / 0.0177) ** 2,
]
GIVEN = (
    "7 8 9 18 19 20 21 60 100 200 400 1,000 1,010 2,000 2,500 5,000 400,000 1936 1,293,669 "
    "972,897 0.005 0.01 0.2 0.36 0.5 0.64 0.8 20% 30% 36% 50% 60% 90% 51.78% 54% 0.4 49 "
    "49.5 1/4 10 15 30 52 54 75 95 240 300 600 0.0001 0.6 0.95 5% 10% 99% 12.4 29.1"
)
ANSWERS = {
    "9a": tries_for(2 * error(0.5, 2000) / 3),
    "9b": 2 * error(0.2, 2500),
    "9c": two_spins.cdf(0.5) - two_spins.cdf(0.25),
    "9.1": error(0.36, 400),
    "9.2": sqrt(2500 * round(game.turns.std(), 1) ** 2) / 2500,
    "9.3": norm.cdf(1000, 1010, 5),
    "9.4": tries_for(0.01),
    "9.5": tries_for(0.0177),
    "9.7": to_five.simulate(200_000, seed=9, progress=False).wins()[0],
    "9.9": jobs.value + round(z90, 3) * jobs.stderr,
    "9.10": batteries.mean() - round(z99, 3) * batteries.std(),
    "9.11": next(size for size in range(1, 999) if z95 * 15 / sqrt(size) <= 2),
}
