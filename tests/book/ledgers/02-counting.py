from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb, perm
from statistics import fmean

from bunco import Rules, Throw


def share(event, choices=range(1, 7), stages=3):
    return fmean(map(event, product(choices, repeat=stages)))


throw = Throw().plain
bunco, mini = throw.chance("bunco"), throw.chance("mini")
two_sixes = Throw().points.pmf(2)
bunco_on_eights = Throw(Rules(sides=8)).chance("bunco")
results = comb(6 + 3 - 1, 3)
totals = Counter(map(sum, product(range(1, 7), repeat=3)))
no_repeat = share(lambda pin: len(set(pin)) == 4, range(10), 4)
two_girls = share(lambda family: family.count("G") == 2, "GB")
seven = share(lambda pair: sum(pair) == 7, stages=2)
marbles = list(permutations("RRWWW", 2))
socks = list(permutations("B" * 4 + "W" * 6, 2))
songs, commutes = "R" * 6 + "J" * 4, "B" * 9 + "C" * 7 + "W" * 4
red, blue, green = (3, 3, 3, 3, 3, 6), (2, 2, 2, 5, 5, 5), (1, 4, 4, 4, 4, 4)
circle = [(red, blue), (blue, green), (green, red)]


def beats(mine, yours, rolls):
    lands = product(*[mine] * rolls, *[yours] * rolls)
    return fmean(sum(faces[:rolls]) > sum(faces[rolls:]) for faces in lands)


FIGURES = [
    throw.total,
    results,
    Throw(Rules(dice=2)).plain.total,
    len({tuple(sorted(t)) for t in product(range(6), repeat=3) if len(set(t)) == 2}),
    share(lambda die: die[0] % 2 == 0, stages=1),
    bunco + mini,
    share(lambda pair: set(pair) == {5, 6}, stages=2),
    bunco,
    1 / bunco / results,
    mini,
    1 / mini,
    10**4,
    1 / bunco_on_eights,
    two_sixes * throw.total,
    3 * 5 * 4,
    2**3,
    perm(10, 4),
    totals[10],
    totals[10] / throw.total,
    totals[9] / throw.total,
    len({sum(pair) for pair in product(range(1, 7), repeat=2)}),
    1 - bunco,
    share(lambda pin: pin == (1, 2, 3, 4), range(10), 4),
    share(lambda draws: draws == ("R", "R"), "RRWWW", 2),
    marbles.count(("R", "R")) / len(marbles),
    [share(lambda draw: draw == ("R",), bag, 1) for bag in ("RRWWW", "RWWW")],
    share(lambda family: set(family) == {"G", "B"}, "GB", 2),
    [songs.count(kind) / len(songs) for kind in "RJ"],
    [share(lambda picks, k=kind: set(picks) == {k}, songs, 2) for kind in "RJ"],
    [share(lambda picks, n=kinds: len(set(picks)) == n, songs, 2) for kinds in (1, 2)],
    [commutes.count("W") / len(commutes), 1 - commutes.count("W") / len(commutes)],
    [socks.count((color, color)) / len(socks) for color in "BW"],
    [Fraction(4 - 1, 10 - 1), Fraction(6 - 1, 10 - 1)],
    [beats(mine, yours, rolls=1) for mine, yours in circle],
    [beats(mine, yours, rolls=2) for mine, yours in circle],
]
GIVEN = "7 8 9 10 18 21 100,000 0.35 0.45"
ANSWERS = {
    "2a": seven,
    "2b": share(lambda faces: len(set(faces)) == 1),
    "2.1": bunco_on_eights,
    "2.2": len(list(product(range(3), range(5), range(4)))),
    "2.3": two_girls,
    "2.4": two_sixes,
    "2.5": no_repeat,
    "2.6": totals[10] / totals.total(),
    "2.9": share(lambda pair: pair == ("W", "W"), commutes, 2),
    "2.10": fmean(first == second for first, second in socks),
}
