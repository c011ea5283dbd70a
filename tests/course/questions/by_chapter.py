"""The 54 topics that chapters deal, answered again by brute force, scipy or linear algebra."""

import math
from itertools import count, product

import numpy as np
import pytest
from scipy import optimize, spatial, stats

from tests.course.questions.printed import numbers
from tests.course.questions.routes.counting import repeated_choice
from tests.course.questions.routes.long_run import score_a_turn


def throws(*sides):
    """Every throw of dice with these numbers of sides, one to a row."""
    return np.indices(sides, dtype=np.int8).reshape(len(sides), -1).T + 1


def alike(faces):
    return (faces == faces[:, :1]).all(axis=1)


def points(dice, sides, bunco=21, mini=5):
    """What every throw scores, with the highest face as the target."""
    faces = throws(*[sides] * dice)
    hits = (faces == sides).sum(axis=1)
    return np.where(hits == dice, bunco, np.where(alike(faces), mini, hits))


def far_ahead(steps):
    """Where a chain that starts in its first state is in the long run."""
    return np.linalg.matrix_power(np.array(steps), 2**12)[0]


def small_game(sides, twos, ones):
    return [2] * twos + [1] * ones + [0] * (sides - twos - ones)


def turn_worth(sides, bunco, mini):
    scores = points(2, sides, bunco, mini)
    return sum(scores.mean() * (scores > 0).mean() ** throw for throw in range(300))


def turns_to_goal(sides, twos, ones):
    faces = small_game(sides, twos, ones)
    steps = np.array([[faces.count(0), faces.count(1)], [0, faces.count(0)]]) / sides
    return np.linalg.solve(np.eye(2) - steps, np.ones(2))[0]


def race(first, second):
    steps = [[0, 1 - first, first, 0], [1 - second, 0, 0, second], [0, 0, 1, 0], [0, 0, 0, 1]]
    return far_ahead(steps)[2]


def two_clear(percent):
    p, q = percent / 100, 1 - percent / 100
    steps = [[0, p, q, 0, 0], [q, 0, 0, p, 0], [p, 0, 0, 0, q], [0, 0, 0, 1, 0], [0, 0, 0, 0, 1]]
    return far_ahead(steps)[3]


def loaded_given_sixes(fair, loaded, sixes):
    dice = [[6] * (12 // loaded) + [0] * (12 - 12 // loaded)] + [[6] * 2 + [0] * 10] * fair
    lucky = [sum(set(rolls) == {6} for rolls in product(die, repeat=sixes)) for die in dice]
    return lucky[0] / sum(lucky)


def rounds_needed(percent, tenths):
    spread = stats.bernoulli(percent / 100).std()
    exact = optimize.brentq(lambda n: 2000 * spread / math.sqrt(n) - tenths, 1, 1e7)
    return math.ceil(round(exact, 5))


def level_prize(none, two):
    counts = [0] * none + [2] * two + [1] * (100 - none - two)
    return np.mean([a == b > 0 for a, b in product(counts, repeat=2)])


def price_of_wipeouts(sides, mini, held):
    before = held + points(3, sides, mini=mini)
    return (before - np.where(throws(sides, sides, sides).max(axis=1) == 1, 0, before)).mean()


def pig(sides, bust):
    def gain(held):
        return sum(face if face > bust else -held for face in range(1, sides + 1))

    return optimize.brentq(gain, 0, 999)


def walk(rounds, percent):
    """The chance of each lead from -rounds to rounds."""
    chances = np.ones(1)
    for _ in range(rounds):
        chances = np.convolve(chances, [1 - percent / 100, 0, percent / 100])
    return stats.rv_discrete(values=(range(-rounds, rounds + 1), chances))


def spread_of_a_total(first, second, tenths):
    # Two scores made of independent steps of 1 up or down, in all four ways.
    a, b = (2 * throws(2, 2) - 3).T
    one, other = first * a, second * (tenths * a + math.sqrt(100 - tenths**2) * b) / 10
    assert np.corrcoef(one, other)[0, 1] == pytest.approx(tenths / 10)
    return np.std(one + other)


def shared_dice(shared, mine, yours):
    # A correlation is the cosine between the lists that say which dice each total counts.
    x, y = np.repeat([[1, 1, 0], [1, 0, 1]], [shared, mine, yours], axis=1)
    return 1 - spatial.distance.cosine(x, y)


def after_rolls(sixes_in_six, rolls):
    """For each die of a box, every way that it gives these rolls, and whether a six comes next."""
    return [
        (die, faces[-1] < sixes)
        for die, sixes in enumerate(sixes_in_six)
        for faces in product(range(6), repeat=len(rolls) + 1)
        if [face < sixes for face in faces[:-1]] == rolls
    ]


def ruin(mine, theirs):
    total = mine + theirs
    steps = (np.eye(total + 1, k=1) + np.eye(total + 1, k=-1)) / 2
    steps[[0, total]] = np.eye(total + 1)[[0, total]]
    return np.linalg.matrix_power(steps, 2**20)[mine, 0]


def rolling_on(sides, held, rolls):
    faces = throws(*[sides] * rolls)
    return np.mean((held + faces.sum(axis=1)) * (faces > 1).all(axis=1))


def best_stop(sides, rolls):
    """The best of all the plans that set a lowest face to stop on at each roll."""

    def worth(plan):
        going, total = 1, 0
        for least in plan:
            total += going * sum(range(least, sides + 1)) / sides
            going *= (least - 1) / sides
        return total

    return max(worth((*plan, 1)) for plan in product(range(1, sides + 1), repeat=rolls - 1))


def farkles(dice, sides, most):
    faces = np.sort(throws(*[sides] * dice))
    return np.mean((faces[:, 0] > most) & ~(faces[:, 2:] == faces[:, :-2]).any(axis=1))


def farkle_throw(dice, one, five, held):
    gain = np.array([0, one, 0, 0, 0, five, 0])[throws(*[6] * dice)].sum(axis=1)
    return np.mean((held + gain) * (gain > 0))


SECOND_ROUTES = {
    "score_a_turn": score_a_turn,
    "no_memory": lambda sides, least, run: np.mean(throws(sides) >= least),
    "swamping": lambda sides, hits, each: stats.binom(each * sides, 1 / sides).expect(
        lambda k: (hits + k) / (40 + each * sides)
    ),
    "all_high": lambda dice, sides, least: np.mean(throws(*[sides] * dice).min(axis=1) >= least),
    "high_minis": lambda dice, sides, least: np.mean(
        (points(dice, sides) == 5) & (throws(*[sides] * dice)[:, 0] >= least)
    ),
    "two_dice_total": lambda red, blue, total: np.mean(throws(red, blue).sum(axis=1) == total),
    "blank": lambda dice, sides: np.mean(points(dice, sides) == 0),
    "exactly": lambda dice, sides, targets: stats.binom.pmf(targets, dice, 1 / sides),
    "either_die": lambda red, blue, most: np.mean(throws(red, blue).min(axis=1) <= most),
    "bunco_within": lambda dice, sides, throws: stats.geom.cdf(throws, 1 / sides**dice),
    "throws_needed": lambda dice, sides, percent: next(
        n for n in count(1) if 1 - (1 - 1 / sides**dice) ** n >= percent / 100
    ),
    "turn_length": lambda sides, throws: stats.geom.pmf(throws, np.mean(points(2, sides) == 0)),
    "throw_worth": lambda sides, bunco, mini: points(3, sides, bunco, mini).mean(),
    "turn_worth": turn_worth,
    "side_bet": lambda sides, top, bottom: np.std([top, bottom] + [0] * (sides - 2)),
    "two_steps": lambda sides, twos, ones: np.mean(
        [a + b == 2 for a, b in product(small_game(sides, twos, ones), repeat=2)]
    ),
    "turns_to_goal": turns_to_goal,
    "still_going": lambda sides, faces, turns: stats.binom.cdf(1, turns, faces / sides),
    "mini_given_a_score": lambda dice, sides: (
        np.sum(points(dice, sides) == 5) / np.sum(points(dice, sides) > 0)
    ),
    "mixed_bag": lambda small, large, few, many: np.mean(
        [np.mean(throws(sides) == 1) for sides in [small] * few + [large] * many]
    ),
    "loaded_given_sixes": loaded_given_sixes,
    "sudden_death": lambda sides, most: race(most / sides, most / sides),
    "handicap": lambda sides, first, second: race(first / sides, second / sides),
    "two_clear": two_clear,
    "standard_error": lambda goal, rounds, percent: stats.binom.std(rounds, percent / 100) / rounds,
    "rounds_needed": rounds_needed,
    "errors_away": lambda sides, each, extra: extra / stats.binom.std(sides * each, 1 / sides),
    "roll_off": lambda sides, players: repeated_choice(players, sides),
    "poisson_buncos": lambda sides, throws, buncos: stats.poisson.pmf(buncos, throws / sides**3),
    "level_prize": level_prize,
    "time_at_the_top": lambda down, up: far_ahead(
        np.array([[100 - down, down], [up, 100 - up]]) / 100
    )[0],
    "best_of_many": lambda players, rounds: stats.binom.sf(0, players, 0.5**rounds),
    "champion_falls": lambda teams, rounds, won: stats.binom(rounds, 1 / teams).expect(
        lambda k: (won + k) / (2 * rounds)
    ),
    "chi_squared": lambda text: stats.chisquare(numbers(text)[2:]).statistic,
    "p_value": lambda sides, rolls: stats.binomtest(2, rolls, 1 / sides, "greater").pvalue,
    "power": lambda rolls, percent: stats.binom.sf(rolls - 2, rolls, percent / 100),
    "dearer_minis": lambda sides, mini: np.mean(
        points(3, sides, mini=mini) - points(3, sides, mini=3)
    ),
    "price_of_wipeouts": price_of_wipeouts,
    "pig": pig,
    "low_and_high": lambda sides, most, least: np.cov(
        most >= throws(sides).T, least <= throws(sides).T, bias=True
    )[0, 1],
    "spread_of_a_total": spread_of_a_total,
    "shared_dice": shared_dice,
    "weight_of_evidence": lambda percent, sixes, others: np.divide(
        *stats.binom.pmf(sixes, sixes + others, [percent / 100, 1 / 6])
    ),
    "three_kinds": lambda fair, light, heavy: np.mean(
        [die < fair for die, _ in after_rolls([1] * fair + [2] * light + [3] * heavy, [1, 1, 0])]
    ),
    "next_roll": lambda fair, loaded, sixes: np.mean(
        [six for _, six in after_rolls([1] * fair + [6 // loaded], [1] * sixes)]
    ),
    "lead_after": lambda rounds, lead, percent: walk(rounds, percent).pmf(lead),
    "spread_of_a_lead": lambda rounds, percent: walk(rounds, percent).std(),
    "ruin": ruin,
    "rolling_on": rolling_on,
    "best_stop": best_stop,
    "last_roll": lambda sides, percent: 1 - race(1 - 1 / sides, percent / 100),
    "farkles": farkles,
    "one_more_throw": lambda dice, one, held: farkle_throw(dice, one, 50, held),
    "when_to_bank": lambda dice, one, five: optimize.brentq(
        lambda held: farkle_throw(dice, one, five, held) - held, 0, 10**4
    ),
}
