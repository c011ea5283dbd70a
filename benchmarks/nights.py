"""Simulated and solved nights, beside a plain Python loop with a lookup table."""

import math
import random
from collections import Counter
from functools import partial
from itertools import product

from benchmarks.rows import Row, Scaling

PRIZES = ("buncos", "wins", "losses", "points")
LOOP_NIGHTS = 20_000
NIGHTS = 100_000


def _points(faces):
    if len(set(faces)) == 1:
        return 21 if faces[0] == 6 else 5
    return faces.count(6)


# With fair dice one table serves for every target.
POINTS = [_points(faces) for faces in product(range(1, 7), repeat=3)]


def play_table(turns_allowed, uniform, points=POINTS):
    """One round: the turns taken, both scores, and whether a Bunco ended it."""
    rolling = waiting = 0
    for turn in range(turns_allowed):
        while throw := points[int(uniform() * 216)]:
            rolling += throw
            if rolling >= 21:
                scores = (waiting, rolling) if turn & 1 else (rolling, waiting)
                return turn + 1, scores, throw == 21
        rolling, waiting = waiting, rolling
    return turns_allowed, (waiting, rolling) if turns_allowed & 1 else (rolling, waiting), False


def split(hosts, guests, bits):
    """Seat two pairs so that each is split up, by four random bits."""
    a, b = hosts if bits & 1 else hosts[::-1]
    c, d = guests if bits & 2 else guests[::-1]
    if bits & 4:
        a, c = c, a
    return (a, b, c, d) if bits & 8 else (a, d, c, b)


def plain_nights(nights, seed=1):
    """The standard night, for the four main prizes only: the share of nights that tie each."""
    rng = random.Random(seed)
    uniform, bits = rng.random, rng.getrandbits
    players, tied = list(range(12)), Counter()
    for _ in range(nights):
        rng.shuffle(players)
        room = players[:4], players[4:8], players[8:]
        buncos, wins, points = [0] * 12, [0] * 12, [0] * 12
        for _ in range(6):
            bell, winners, losers = 10**6, [], []
            for seats in room:
                turns, (us, them), bunco = play_table(bell, uniform)
                if not winners:
                    bell = turns
                a, b, c, d = seats
                if bunco:
                    buncos[seats[(turns - 1) & 3]] += 1
                if us < them or (us == them and bits(1)):
                    a, b, c, d, us, them = b, a, d, c, them, us
                wins[a] += 1
                wins[c] += 1
                points[a] += us
                points[c] += us
                points[b] += them
                points[d] += them
                winners.append((a, c))
                losers.append((b, d))
            room = (
                split(winners[0], winners[1], bits(4)),
                split(losers[0], winners[2], bits(4)),
                split(losers[1], losers[2], bits(4)),
            )
        tied["buncos"] += (top := max(buncos)) > 0 and buncos.count(top) > 1
        tied["wins"] += wins.count(max(wins)) > 1
        tied["losses"] += wins.count(min(wins)) > 1
        tied["points"] += points.count(max(points)) > 1
    return {prize: tied[prize] / nights for prize in PRIZES}


def looped(nights):
    return lambda: plain_nights(nights)


def simulated(nights=NIGHTS):
    import bunco.simulate.runs  # noqa: F401 (loaded now, so that importing is not timed)
    from bunco import Night

    def run():
        tied = Night().simulate(nights, seed=1, progress=False).tied
        return {prize: float(tied[prize]) for prize in PRIZES}

    return run


def solved():
    import bunco.solve.night  # noqa: F401
    from bunco import Night

    return lambda: Night().solve().tied


def within_four_errors(nights):
    """A test that two sets of shares agree, given the nights that their difference is worth."""
    return lambda ours, theirs: all(
        abs(share - theirs[prize]) < 4 * math.sqrt(share * (1 - share) / nights)
        for prize, share in ours.items()
    )


ROWS = [
    Row(
        work=f"{NIGHTS:,} simulated nights",
        peer="a plain Python loop",
        target=10,
        ours=simulated,
        theirs=partial(looped, NIGHTS),
        agree=within_four_errors(NIGHTS / 2),
    ),
    Row(
        work="`Night().solve()`",
        peer=f"the same loop, playing {LOOP_NIGHTS:,} nights",
        target=1,
        ours=solved,
        theirs=partial(looped, LOOP_NIGHTS),
        agree=within_four_errors(LOOP_NIGHTS),
    ),
]

SCALING = [Scaling(work="Simulated nights", size=NIGHTS, run=simulated)]
