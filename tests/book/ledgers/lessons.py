"""What a class of 30 should find. Every ± is a 95% margin of error."""

from collections import Counter
from itertools import combinations_with_replacement, product
from math import comb, perm, sqrt
from statistics import fmean

import numpy as np
from numpy.polynomial.polynomial import polypow
from scipy import stats

from bunco import Chain, Round, Throw, Turn
from bunco.course.topics import pig
from bunco.games import Farkle
from tests.book.shared import standard_night

STUDENTS, PAIRS = 30, 15
Z = stats.norm.ppf(0.975)
blank, mini = (float(Throw().plain.chance(kind)) for kind in ("blank", "mini"))


def count_error(n, p):
    return sqrt(n * p * (1 - p))


def share_error(n, p):
    return 100 * count_error(n, p) / n


def count_margin(n, p):
    return Z * count_error(n, p)


def share_margin(n, p):
    return Z * share_error(n, p)


circled = PAIRS * (100 - 3) * blank**3

kinds = PAIRS * 72
listed, thrown = (
    {different: fmean(len(set(t)) == different for t in space) for different in (1, 2, 3)}
    for space in (
        list(combinations_with_replacement(range(6), 3)),
        list(product(range(6), repeat=3)),
    )
)

bets = PAIRS * 100
wait, waits = stats.geom(1 / 6), 3 * STUDENTS

turn, turns = Turn().points.plain, 20 * STUDENTS
twenty_turns = polypow([float(turn.pmf(k)) for k in range(100)], 20).cumsum()
lowest_total = np.argmax(1 - (1 - twenty_turns) ** STUDENTS >= 0.5)
highest_total = np.argmax(twenty_turns**STUDENTS >= 0.5)

race = Chain({0: {0: 0.5, 1: 0.25, 2: 0.25}, 1: {1: 0.5, 2: 0.5}})
crowd = 3 * STUDENTS * race.history(3, 0)

two_dice = PAIRS * 60
box = {
    kind: two_dice * fmean((sum(t) >= 10, 6 in t) == kind for t in product(range(1, 7), repeat=2))
    for kind in product((True, False), repeat=2)
}
big, six = box[True, True] + box[True, False], box[True, True] + box[False, True]

sudden_death, games = Round().wins(scores=(20, 20))[0], PAIRS * 40

sixes = stats.binom(100, 1 / 3)
left_out = sum(sixes.pmf(k) for k in range(101) if abs(k - 100 / 3) > 2 * count_error(100, k / 100))


def tie(buncos):
    deals = np.indices((12,) * buncos, dtype=np.int8).reshape(buncos, -1)[:, : 12 ** (buncos - 1)]
    counts = np.array([(deals == player).sum(axis=0) for player in range(12)])
    return np.mean((counts == counts.max(axis=0)).sum(axis=0) > 1)


ties = {buncos: tie(buncos) for buncos in (3, 6)}
night = standard_night()

rng = np.random.default_rng(1)
one_roll = [0] + [1 / 6] * 6
ten_rolls = polypow(one_roll, 10)
classes = np.sort(rng.choice(len(ten_rolls), (50_000, STUDENTS), p=ten_rolls), axis=1)
bottom_five = classes[:, :5].sum(axis=1)
improves = np.mean(1 - polypow(ten_rolls, 5).cumsum()[bottom_five])
assert improves > 0.99

line = stats.chi2(5).ppf(0.95)
loaded = np.array([1, 2, 2, 2, 2, 3]) / 12


def convicted(chances, rolls):
    tallies = rng.multinomial(rolls, chances, size=100_000)
    return np.mean(stats.chisquare(tallies, axis=1).statistic > line)


power = convicted(loaded, 60)
assert convicted(loaded, PAIRS * 60) > 0.999
assert 0.45 < 1 - (1 - convicted([1 / 6] * 6, 60)) ** PAIRS < 0.55
assert 1 < STUDENTS * left_out < 2
assert 0.5 < PAIRS * stats.binom(40, sudden_death).cdf(20) < 1.5

holding = {hold: pig.turn(hold) for hold in (5, 20, 50)}

cards = Counter()
for rolls in product(range(1, 7), repeat=2):
    cards[rolls.count(6), sum(face % 2 == 0 for face in rolls)] += 18 * STUDENTS / 36

guessed = sum(stats.binom.pmf(hits, 4, np.arange(1, 7) / 6).max() for hits in range(5)) / 6

ahead = Counter({0: 1})  # Ann's lead, while she has never trailed.
for _ in range(20):
    ahead = Counter({k: (ahead[k - 1] + ahead[k + 1]) / 2 for k in range(21)})
one_sided = 2 * ahead.total()

paid = [a if a >= 5 else b if b >= 4 else c for a, b, c in product(range(1, 7), repeat=3)]
risks = [float(Farkle().farkle_chance(dice)) for dice in (1, 2, 3)]

slips = stats.hypergeom(12, 4, 3)
hats, dice = 20 * PAIRS, stats.binom(3, 1 / 3)

die = stats.randint(1, 7)
nine_rolls = polypow(one_roll, 9)
samples = 4 * STUDENTS

even = sum(turn.pmf(k) for k in range(0, 400, 2))

FIGURES = [
    1 - blank,
    share_margin(bets, blank),
    circled,
    share_margin(circled, blank),
    comb(8, 3),
    [56 * share for share in listed.values()],
    kinds,
    [kinds * share for share in (*listed.values(), *thrown.values())],
    [count_margin(kinds, share) for share in thrown.values()],
    bets,
    bets * blank,
    count_margin(bets, blank),
    bets / 2,
    PAIRS * stats.binom(100, blank).sf(50),
    blank,
    blank + mini,
    bets * mini,
    STUDENTS * wait.sf(6),
    next(n for n in range(99) if wait.cdf(n) ** STUDENTS >= 0.5),
    waits,
    waits * wait.cdf(3),
    waits * (wait.cdf(6) - wait.cdf(3)),
    waits * (wait.cdf(9) - wait.cdf(6)),
    wait.mean(),
    Z * wait.std() / sqrt(waits),
    turns,
    turn.mean(),
    Z * turn.std() / sqrt(turns),
    turns * turn.pmf(0),
    turns * Turn().plain.chance("bunco"),
    lowest_total,
    highest_total,
    turn.sf(turn.mean()),
    Round().turns.median(),
    count_margin(3 * STUDENTS, 1 / 2),
    list(crowd[1:].flat),
    two_dice,
    list(box.values()),
    box[True, True] / big,
    share_margin(big, box[True, True] / big),
    box[True, True] / six,
    six / two_dice,
    games,
    games * sudden_death,
    count_margin(games, sudden_death),
    stats.binom(30, Round().wins()[0]).sf(15),
    share_error(25, 1 / 3),
    share_error(100, 1 / 3),
    (1 - left_out) ** STUDENTS,
    ties[3],
    share_margin(PAIRS * 20, ties[3]),
    ties[6],
    share_margin(PAIRS * 10, ties[6]),
    night.tied["buncos"],
    night.tied_given_bunco,
    comb(STUDENTS, 2),
    1 - perm(365, STUDENTS) / 365**STUDENTS,
    classes[:, -5:].mean(),
    bottom_five.mean() / 5,
    ten_rolls @ np.arange(len(ten_rolls)),
    Z * die.std() * sqrt(10 / 5),
    line,
    1 / loaded[-1],
    PAIRS * power,
    power,
    PAIRS * 60,
    [x for t in holding.values() for x in (t.mean(), Z * t.std() / sqrt(turns), t.pmf(0))],
    [cards.total(), *cards.values()],
    count_margin(540, max(cards.values()) / cards.total()),
    [6 * PAIRS, 6 * PAIRS * guessed, count_margin(6 * PAIRS, guessed), PAIRS],
    [2 * STUDENTS, 2 * STUDENTS * one_sided, count_margin(2 * STUDENTS, one_sided)],
    [np.mean(paid), Z * np.std(paid) / sqrt(turns), turns * np.mean(np.array(paid) <= 3)],
    [30 * PAIRS, *(30 * PAIRS * risk for risk in risks), count_margin(30 * PAIRS, risks[1])],
    [hats, hats / 3, count_margin(hats, 1 / 3), hats * slips.pmf(3), hats * dice.pmf(3)],
    [samples, die.mean(), die.std(), die.std() / 3, samples * nine_rolls[27:37].sum()],
    count_margin(samples, nine_rolls[27:37].sum()),
    [even, share_margin(turns, float(even))],
]
LESSONS = "7 8 9 10 11 12 13"
CLOCK = "14 15 16 17 18 20 22 23 24 25 26 27 28 29 30 33 34 35 36 37 38 39 44 45 46 50"
GIVEN = f"{LESSONS} {CLOCK} 19 21 40 60 72 100 51.78% 10% 95% 99%"
