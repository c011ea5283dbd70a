from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

from scipy import optimize, stats

from bunco import Round, Rules, Throw, Turn
from bunco.course.topics import house_rules, pig
from bunco.estimate import Estimate
from bunco.throw import score


def length(**changes):
    return Round(Rules(**changes)).turns.mean()


def changes_hands(seed):
    """Played to 50 on the chapter's seeded throws, does the first Bunco's thrower go on to lose?"""
    dice, totals, team, first = Random(seed), [0, 0], 0, None
    while max(totals) < 50:
        throw = scored[tuple(dice.choices(range(1, 7), k=3))]
        totals[team] += throw.points
        if first is None and throw.kind == "bunco":
            first = team
        team ^= throw.ends_turn
    return first not in (None, team)


def duel(ours):
    return (Round(ours).wins(against=Rules())[0] + Round().wins(against=ours)[1]) / 2


def fair_bet(after):
    """The pile at which `after`, the expected pile after one more try, is no different."""
    return optimize.brentq(lambda pile: after(pile) - pile, 0, 10_000)


def rotating_game():
    """The chance of each tally of rounds won, built up a round at a time."""
    tallies = {(0, 0, 0, 0): 1}
    for starter in range(6):
        after = Counter()
        for (tally, p), (place, q) in product(tallies.items(), enumerate(by_place)):
            after[tuple(n + (s == (starter + place) % 4) for s, n in enumerate(tally))] += p * q
        tallies = after
    return tallies.items()


scored = {faces: score(faces, 6, Rules(goal=50)) for faces in product(range(1, 7), repeat=3)}
amended = [
    Round(Rules(**{name: value}))
    for name, values in {
        "sides": [8],
        "goal": [30],
        "mini": [0, 10],
        "wipeout": [True],
        "mini_ends_turn": [True],
        "bunco": [100],
        "dice": [2, 4],
    }.items()
    for value in values
]
lengths, starters = [g.turns.mean() for g in amended], [g.wins()[0] for g in amended]
assert max(abs(chance - Round().wins()[0]) for chance in starters) < 0.01

at_home = Rules(teams=4, bunco_wins=True, roll_out=True)
by_place = Round(at_home).wins()
tallies = rotating_game()
places = [sum((chair - starter) % 4 + 1 for starter in range(6)) for chair in range(4)]

means = {hold: pig.turn(hold).mean() for hold in range(2, 60)}
one_more_roll = sum(0 if face == 1 else 14 + face for face in range(1, 7)) / 6 - 14
throw = Throw().points.plain
dearer_minis = Throw(Rules(mini=10)).points.plain.mean() - throw.mean()
repairs = {100: Fraction(10, 100), 300: Fraction(4, 100)}
extra_cover = sum(p * (min(bill, 1000) - min(bill, 200)) for bill, p in repairs.items())
berries = fair_bet(lambda bowl: 0.9 * (bowl + 6))
timid = fair_bet(lambda held: sum(p * (held + k) for k, p in throw.items() if k))
tied = stats.binom.pmf(3, 6, 0.5)
wipeouts_add = length(goal=50, wipeout=True) - length(goal=50)
wiped, plain = (
    Round(Rules(goal=50, wipeout=on)).simulate(100_000, seed=1).turns.mean() for on in (True, False)
)
enough = next(m for m in range(5, 40) if length(mini=m) == length(mini=40))
straights = Rules(house_rule=house_rules.straights)
straight_ways = 216 * (throw.pmf(0) - Throw(straights).points.plain.pmf(0))
pairs = [faces for faces, s in scored.items() if s.kind == "blank" and len(set(faces)) == 2]
spendings = [
    Rules(bunco=21 + len(pairs)),
    Rules(mini=5 + len(pairs) // 5),
    Rules(house_rule=lambda faces, _: 2 + len(pairs) // 15 if faces.count(6) == 2 else None),
    Rules(house_rule=lambda faces, _: 1 if faces in pairs else None),
]
assert len({Turn(rules).points.plain.mean() for rules in spendings[:3]}) == 1

wheel = stats.rv_discrete(values=([17, 2, -3], [0.05, 0.25, 0.7]))
laptop = [stats.rv_discrete(values=([0, 150, 800], [0.9 - p, 0.1, p])) for p in (0.03, 0.06)]

FIGURES = [
    [laptop[0].pmf(0), laptop[0].mean(), 60 - laptop[0].mean(), laptop[1].mean()],
    wheel.mean() + 3,
    3 * straight_ways,
    Round().wins()[0],
    Turn().points.plain.mean(),
    Turn(Rules(bunco=100)).points.plain.mean(),
    sum(map(changes_hands, range(500))),
    min(lengths),
    max(lengths),
    min(starters),
    max(starters),
    length(),
    length(mini=0),
    length(dice=4),
    1 / Throw(Rules(dice=2)).chance("bunco"),
    Throw().chance("bunco") / Throw(Rules(dice=4)).chance("bunco"),
    length(wipeout=True) - length(),
    Round().turns.median(),
    list(by_place),
    4**6,
    sum((p / t.count(max(t)) for t, p in tallies if t[1] == max(t))),
    places,
    max(means, key=means.get),
    means[20],
    pig.turn(20).pmf(0),
    Throw().plain.total,
    tied * 2**6,
    2**6,
    0.9 * 6,
    216 * throw.mean(),
    216 * throw.pmf(0),
    length(goal=50),
    length(goal=50, wipeout=True),
    wipeouts_add,
    straight_ways,
    [Turn(straights).points.plain.mean(), Round(straights).turns.mean()],
    [Round().wins(against=theirs)[0] for theirs in (straights, Rules(weights=(3, 3, 3, 3, 3, 5)))],
    [len(pairs), 216 * throw.pmf(2), *map(duel, spendings)],
]
assert min(means[hold] for hold in range(17, 25)) > 0.98 * means[20] == 0.98 * means[21]
GIVEN = "10 12 14 17 21 24 30 50 78 99 100 200 300 1,000 0.1 0.9 2% 4% 10% 60% 90% 51.6%"
GIVEN += " 500 1/2 1/6 5/6 150 800 900 0.03 0.05 0.25"
ANSWERS = {
    "13a": enough,
    "13b": one_more_roll,
    "13.9": wheel.mean(),
    "13.10": optimize.brentq(lambda rain: 900 * (1 - rain) - 300 * rain - 500, 0, 1),
    "13.1": dearer_minis,
    "13.2": extra_cover,
    "13.3": tied,
    "13.4": berries,
    "13.5": timid,
    "13.6": Estimate(wiped.value - plain.value, (wiped.stderr**2 + plain.stderr**2) ** 0.5),
}
