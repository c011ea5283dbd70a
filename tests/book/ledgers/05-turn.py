from fractions import Fraction
from math import factorial, sqrt
from operator import eq
from random import Random
from statistics import mean, pstdev, pvariance

import numpy as np
from scipy.stats import binom, geom, randint

from bunco import Chain, Rules, Throw, Turn
from bunco.distribution import Distribution
from bunco.estimate import Estimate

throw, turn = Throw().points.plain, Turn().points.plain
ways = {points: 216 * chance for points, chance in throw.items()}
rich_minis = Throw(Rules(mini=10)).points.plain.mean()
no_minis, strict_throw = Turn(Rules(mini=0)).points.plain, Throw(Rules(mini=0)).points.plain
long_shot = Distribution({0: Fraction(9, 10), 10: Fraction(1, 10)})
die, bicycle, bicycles = randint(1, 7), binom(1, 0.02), binom(10_000, 0.02)
simple_turn = sum(n * (1 / 3) ** n * (2 / 3) for n in range(60))
raffle = [50] + [10] * 5 + [0] * 244
journeys = 10 * binom(225, 1 / 2).std()  # Each takes 25 or 35 minutes, on a coin.
six = Fraction(1, 6)
two_sixes = Chain({0: {0: 1 - six, 1: six}, 1: {0: 1 - six, 2: six}, 2: {}}).mean_steps(0)


def own_coats():
    rng, nights = Random(5), 20_000
    counts = [sum(map(eq, rng.sample(range(12), 12), range(12))) for _ in range(nights)]
    return Estimate(mean(counts), sqrt(pvariance(counts) / nights))


def paid_team_wins(pay):
    """Play both teams' scores forward together, where the chapter multiplies two races."""
    thrown = [float(turn.pmf(k)) for k in range(21)]
    moves = np.array([[0] * row + thrown[: 21 - row] for row in range(21)])
    wins = 0
    for first in range(4):
        scores, paid = np.zeros((21, 21)), 0
        scores[0, 0] = 1
        for seat in range(first, 200):
            if seat % 2:
                scores = scores @ moves
                continue
            before = scores.sum()
            scores, paid = (moves.T @ scores, paid) if seat % 4 else (scores, paid + pay)
            scores[np.arange(21) + paid >= 21] = 0
            wins += before - scores.sum()
    return wins / 4


fair_in_wins = min(range(110, 130), key=lambda pay: abs(paid_team_wins(pay / 100) - 0.5)) / 100

# Small populations with the stated probabilities, means and spreads, measured directly.
phones, cars = [0] * 2 + [1] * 5 + [2] * 3, [0] * 2 + [1] * 4 + [2] * 3 + [3]
profits = [40 * x - 15 for x in phones]
margins = [x - y for x in (-15, 15) for y in (-8, 8)]
wheels = [*range(1, 10)] * 4 * 49 + [*range(1, 50)] * 9

FIGURES = [
    [ways[points] / 216 for points in (1, 2)],
    [mean([10] * 6 + [25] * 4), 0.1 * (10 - long_shot.mean()) ** 2],
    [mean([2 * x + 5 for x in [0] * 9 + [10]]), binom(180, 1 / 6).mean()],
    [mean(phones), mean(x**2 for x in phones), pvariance(phones), pstdev(phones)],
    [mean(profits), pstdev(profits)],
    [mean(cars), mean(x**2 for x in cars), pvariance(cars), 4 * cars.count(2) / len(cars)],
    [pvariance(margins), randint(1, 50).mean()],
    [paid_team_wins(float(turn.mean())), fair_in_wins],
    bicycle.pmf(0),
    [3 * throw.sf(0), 1 / throw.sf(0)],
    Throw().plain.total,
    ways[0],
    ways[1],
    ways[2],
    2 * ways[2],
    5 * ways[5],
    216 * throw.mean(),
    throw.mean(),
    10 * throw.mean(),
    10 * ways[5],
    binom(600, 1 / 6).mean(),
    binom(3 * 600, 1 / 6).mean(),
    throw.pmf(0),
    throw.sf(0),
    4 / throw.sf(0),
    Turn().throws.mean(),
    turn.mean(),
    216 - ways[0] - ways[21],
    throw.pmf(21),
    throw.sf(0) - throw.pmf(21),
    1 / Turn().chance("bunco"),
    die.sf(4),
    turn.pmf(0),
    turn.pmf(1),
    turn.cdf(turn.mean()),
    max(range(30), key=turn.pmf),
    long_shot.var(),
    long_shot.std(),
    turn.std(),
    100 * turn.mean(),
    sqrt(100 * turn.var()),
    sqrt(4 * turn.var()),
    200 * Fraction(1, 500),
    100 * (1 - 200 / 500),
    500 * bicycle.mean(),
    500 * bicycle.std(),
    500 * bicycles.mean(),
    500 * bicycles.std(),
    15 * 10000,
    21 / turn.mean(),
    2 * 21 / turn.mean(),
    raffle.count(50) / len(raffle),
    raffle.count(10) / len(raffle),
    sum(raffle),
    die.mean(),
    4 - die.mean(),
    5 - die.mean(),
    6 - die.mean(),
    6 * die.var(),
    die.pmf(6),
    die.cdf(5),
    die.std(),
    216 * strict_throw.mean(),
    216 * strict_throw.sf(0),
    strict_throw.mean(),
    strict_throw.sf(0),
    throw.pmf(5),
    mean([20000] * 9 + [220000]),
    journeys**2,
    [mean([0, 0, 2, 4]), pvariance([0, 0, 2, 4])],
    Fraction(factorial(11), factorial(12)),
    two_sixes / 6,
    (100 * turn.var()) ** 0.5 / 100,
]
GIVEN = "9 10 15 21 30 50 100 150 200 225 250 500 600 10,000 20,000 220,000 2% 0.1 0.9 1.5"
GIVEN += " 8 12 20 25 32 40 48 49 180 40% 60% 0.2 0.3 0.4 0.5 0.6 0.8 0.25 0.75 25% 75% 1/4 3/4"
ANSWERS = {
    "5a": rich_minis,
    "5b": simple_turn,
    "5c": 2 * turn.std(),
    "5d": mean([12, 12, 12, 4]),
    "5e": pvariance([0, 0, 2, 4]),
    "5.1": mean(raffle),
    "5.2": die.var(),
    "5.3": no_minis.mean(),
    "5.4": Turn().chance("mini"),
    "5.6": journeys,
    "5.7": own_coats(),
    "5.8": two_sixes,
    "5.10": pstdev(cars),
    "5.11": pstdev([1.8 * celsius + 32 for celsius in (15, 25)]),
    "5.12": pstdev(margins),
    "5.13": binom(48, 1 / 4).std(),
    "5.14": geom(0.2).std(),
    "5.15": mean(wheels),
}
