from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import factorial

from bunco.games import Farkle
from tests.games import oracle
from tests.games.standard import solved_farkle

farkle = solved_farkle()
throws = {
    dice: Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice))
    for dice in range(1, 7)
}
keeps = {faces: farkle.keeps(faces) for dice in throws for faces in throws[dice]}
cutoffs = {dice: farkle.bank_at(dice) for dice in throws}


def farkles(dice, pairs=None):
    """How many throws farkle, or how many of those have so many pairs."""
    return sum(
        n
        for faces, n in throws[dice].items()
        if not keeps[faces] and pairs in (None, dice - len(set(faces)))
    )


def throwing(in_hand, dice, game=farkle):
    best = (max(game.mean_choices(faces, in_hand).values(), default=0) for faces in throws[dice])
    return sum(n * mean for n, mean in zip(throws[dice].values(), best, strict=True)) / 6**dice


def player(worth, banks):
    """A rule of thumb's mean turn, by following the probabilities forward."""

    @cache
    def plans(dice):
        found = Counter()
        for faces, n in throws[dice].items():
            if each := [(points, len(kept)) for kept, points in keeps[faces].items()]:
                found[max(each), max(each, key=lambda keep: worth(*keep))] += n / 6**dice
        return found

    reached, mean = Counter({(0, 6): 1}), 0
    for in_hand, dice in product(range(0, 10_001, 50), throws):
        for (most, chosen), chance in plans(dice).items():
            share = chance * reached[in_hand, dice]
            if banks(in_hand + most[0], dice - most[1] or 6):
                mean += share * (in_hand + most[0])
            else:
                points, used = most if most[1] == dice else chosen
                reached[in_hand + points, dice - used or 6] += share
    return mean


rules = [lambda k, _: k >= 300, lambda k, n: k >= cutoffs[n], lambda k, n: k >= 350 and n <= 3]
grabbing = [player(lambda points, _: points, banks) for banks in rules]
thrifty = [player(lambda points, dice: points / dice, banks) for banks in rules]
gain = sum(n * max(keeps[faces].values(), default=0) for faces, n in throws[6].items()) / 6**6
leaving = sum(
    n
    for faces, n in throws[6].items()
    if keeps[faces] and next(iter(farkle.mean_choices(faces))).points < max(keeps[faces].values())
)
opening = farkle.mean_choices((1, 1, 2, 3, 5, 6))
fairest = min(range(0, 1000, 50), key=lambda lead: abs(farkle.wins(0, lead) - 0.5))
three_alike = sum(
    len(set(faces)) == 2 and 3 in Counter(faces).values() for faces in product("2346", repeat=4)
)
cold = Farkle(hot_dice=False)
last_die = throwing(0, 1, cold)
straights = throws[6][1, 2, 3, 4, 5, 6]

FIGURES = [
    [6**dice for dice in (2, 3, 4, 6)],
    [4**3, 4**4, three_alike],
    [farkles(dice) for dice in range(2, 7)],
    [farkles(6, 3), farkles(6, 2), farkles(5, 1)],
    [throws[6][2, 2, 3, 3, 4, 4], throws[6][2, 2, 3, 3, 4, 6], straights],
    [factorial(5), throws[5][2, 2, 3, 3, 4], throws[5][2, 2, 3, 4, 6]],
    [factorial(8), sum(max(Counter(t).values()) == 2 for t in product(range(4), repeat=8))],
    [farkles(6, 2) / 6**6, farkle.farkle_chance(6), gain, gain * 6**6 / farkles(6)],
    [farkle.mean_turn(in_hand, 6) for in_hand in (0, 300, 350, 400)],
    [throwing(*position) for position in [(200, 2), (250, 1), (250, 2), (300, 1), (300, 2)]],
    [throwing(400, dice) for dice in throws],
    [throwing(400, 5) - throwing(400, 4), throwing(400, 2) - throwing(400, 1)],
    last_die,
    [0.4 * 7000, 0.6 * 0.4 * 7000],
    list(cutoffs.values()),
    [mean for move, mean in opening.items() if not move.banks or move.points == 250],
    [250 - 100, leaving / 6**6, keeps[1, 2, 3, 4, 4, 4][1, 4, 4, 4]],
    6 * 200 * sum(range(201)) / 1e6,
    [farkle.wins(), fairest, farkle.wins(0, fairest)],
    [*grabbing, *thrifty],
    [grabbing[1] - grabbing[0], thrifty[0] - grabbing[0], thrifty[2] / farkle.mean_turn()],
    [straights / 6**6, 1500 * straights / 6**6],
    100 - 40,
    1 / farkle.farkle_chance(6),
]
GIVEN = "10,000 100 50 1,000 300 2,000 350 1,500 40 30% 0.3 10 0.4 0.6 7,000 8 1/6 4/6"
ANSWERS = {
    "18a": 4**4 - farkles(4),
    "18b": (round(farkle.mean_turn(300)) + round(farkle.mean_turn(350))) / 6,
    "18.1": farkles(5, 2),
    "18.2": Farkle(three_pairs=750).farkle_chance(6),
    "18.4": last_die / (1 - (throwing(50, 1, cold) - last_die) / 50),
    "18.5": max(farkle.mean_choices((1, 3, 5), 150).values()),
    "18.6": max(0, Fraction(3, 10) * 100 - 40, Fraction(3, 10) * 55 - Fraction(7, 10) * 5),
    "18.7": 50 * oracle.mean_turn(Farkle(straight=1500), cap=260)[0][6] - farkle.mean_turn(),
}
