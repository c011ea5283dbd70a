from fractions import Fraction
from functools import cache
from itertools import product

from bunco.games import Pig, hold_at
from tests.games import oracle

pig, piglet, twenty = Pig(), Pig(goal=4, sides=2), hold_at(20)
holds = pig.all_holds()
match = cache(pig.match)


def stopping(offers, tries):
    """The best mean over every list of cutoffs at which to stop."""

    def paid(seen, cutoffs):
        return next((x for x, cutoff in zip(seen, cutoffs, strict=False) if x >= cutoff), seen[-1])

    lists = list(product(offers, repeat=tries))
    return max(
        Fraction(sum(paid(seen, cutoffs) for seen in lists), len(lists))
        for cutoffs in product(offers[1:], repeat=tries - 1)
    )


def rating(strategy, rival=pig.holds):
    return (match(strategy, rival) + 1 - match(rival, strategy)) / 2


def race(strategy):
    return lambda mine, theirs, k: max(mine, theirs) < 71 and strategy(mine, theirs, k)


def pace(mine, theirs, in_hand):
    return 8 * (in_hand - 21) >= theirs - mine


@cache
def point(score):
    """The percentage points added by the point that takes you to this score, against 49."""
    return 100 * (pig.wins(49, score - 1) - pig.wins(49, score))


rolls = [stopping(range(1, 7), tries) for tries in (1, 2, 3, 4)]
buyers = [stopping((100, 200, 300), tries) for tries in (1, 2, 3)]
at_41_49 = [k for k in range(29) if holds[41, 49, k]]
rich = [score for score in range(59, 77) if point(score) > 1.3]
both = rating(race(pace))

fares = [200 + 100 * 0.6**days for days in (1, 2, 3)]  # You pay 300 only if every day does.

FIGURES = [
    fares,
    100 * sum(mine + k + 6 < 100 for mine in range(100) for k in range(100)),
    [1 / 2**3, 1 - 1 / 2**3],
    rolls[:3],
    buyers[:2],
    [piglet.wins(*scores) for scores in [(2, 2), (2, 0), (0, 2), (0, 0)]],
    [piglet.choices(0, 2, 2)["hold"], piglet.wins(0, 0, 2), 3 / 4 * 1 / 2],
    4 / piglet.wins(),
    [1 / 2**2, 1 - 1 / 2**2],
    sum(100 - mine for mine in range(100)) * 100,
    pig.wins(),
    [holds[0, 70].argmax(), holds[70, 0].argmax()],
    [holds.any(axis=(1, 2)).argmin(), holds.any(axis=(0, 2)).argmin()],
    at_41_49,
    next(k for k in range(at_41_49[0], 30) if not pig.holds(41, 49, k)),
    41 + 27,
    [rich[0] - 1, rich[0], rich[-1]],
    [sum(map(point, range(59, 69))) / 10, sum(map(point, rich)) / len(rich)],
    list(pig.choices(41, 49, 27).values()),
    [match(rival, twenty) for rival in (twenty, pig.holds, pig.best_reply(twenty))],
    [rating(twenty), rating(race(twenty)), rating(pace), both],
    round(1 / (0.5 - both), -2),
    21 + 16 / 8,
    2 - 1 / pig.wins(97, 97),
]
GIVEN = "1/2 1/6 4/6 5/6 100% 100 20 41 49 13 2004 10 99 70"
GIVEN += " 0.5 0.01 71 21 16 200 300 97 7.5 25 0.1% 30 50 65 75 85 35 230 0.4 0.6"
ANSWERS = {
    "17a": rolls[3],
    "17b": piglet.choices(0, 0, 2)["hold"],
    "17.1": pig.wins(99, 99),
    "17.2": buyers[2],
    "17.4": oracle.pig(3)[0][0][0][0],
    "17.5": round(pig.wins(), 3) - 0.075,
    "17.7": rating(hold_at(25), twenty),
}
