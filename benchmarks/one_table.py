"""The round, solved and simulated, beside the tools in `peers`."""

import math
from functools import partial
from operator import eq

from benchmarks import peers
from benchmarks.rows import Row, Scaling

ROUNDS = 400_000


def exact(goal, wipeout=False):
    import sympy  # noqa: F401 (loaded now, so that importing is not timed)

    from bunco import Round, Rules

    return lambda: Round(Rules(goal=goal, wipeout=wipeout)).wins(exact=True)[0]


def floats(goal):
    from bunco import Round, Rules

    def solve():
        game = Round(Rules(goal=goal))
        return game.wins()[0], game.turns.items()

    return solve


def floats_agree(ours, theirs):
    """The first team wins the rounds of odd length, so the peer checks the lengths too."""
    wins, lengths = ours
    odd = sum(chance for turns, chance in lengths if turns % 2)
    return abs(wins - theirs) < 1e-11 and abs(odd - theirs) < 1e-11


def simulated(rounds):
    import numpy.random  # noqa: F401

    from bunco import Round

    return lambda: float(Round().simulate(rounds, seed=1, progress=False).wins()[0])


def straights(faces, target):
    return 3 if faces[0] + 2 == faces[1] + 1 == faces[2] else None


def totals(faces, target):
    """Many different Scores, with free throws and penalties among them."""
    from bunco import Score

    if target not in faces:
        return Score("hit", 0, ends_turn=False) if sum(faces) == 10 else -(sum(faces) == 9)
    return sum(faces) - target - 1


def under(house_rule):
    """A round solved and simulated. The result is how far apart the two are, in standard errors."""
    import numpy.random  # noqa: F401

    from bunco import Round, Rules

    def work():
        game = Round(Rules(house_rule=house_rule))
        played = game.simulate(ROUNDS, seed=1, progress=False).wins()[0]
        return (played.value - game.wins()[0]) / played.stderr, game.turns.median()

    return work


def exact_row(goal, peer, target, theirs):
    work = f"Exact win chance, goal {goal}"
    return Row(work, peer, target, partial(exact, goal), partial(theirs, goal), eq)


ROWS = [
    *(exact_row(goal, "icepool, memoized", 50, peers.icepool_wins) for goal in (21, 100, 210)),
    *(exact_row(goal, "`Fraction`, memoized", 10, peers.fraction_wins) for goal in (100, 210)),
    *(
        Row(
            work="Exact with wipeouts, goal 21",
            peer=f"sympy's {layout} `DomainMatrix` on FLINT",
            target=2,
            ours=partial(exact, 21, wipeout=True),
            theirs=partial(peers.sympy_wipeout_wins, 21, dense=layout == "dense"),
            agree=eq,
        )
        for layout in ("sparse", "dense")
    ),
    Row(
        work="Float win chance and every length in turns, goal 210",
        peer="`scipy.sparse`, win chance alone",
        target=5,
        ours=partial(floats, 210),
        theirs=partial(peers.scipy_wins, 210),
        agree=floats_agree,
    ),
    Row(
        work=f"{ROUNDS:,} simulated rounds",
        peer="a plain Python loop",
        target=10,
        ours=partial(simulated, ROUNDS),
        theirs=partial(peers.loop_wins, ROUNDS),
        agree=lambda ours, theirs: abs(ours - theirs) < 4 * math.sqrt(2 * 0.25 / ROUNDS),
    ),
    *(
        Row(
            work=f"A round solved, and {ROUNDS:,} simulated, under a house rule ({rule.__name__})",
            peer="the standard game",
            target=0.5,
            ours=partial(under, rule),
            theirs=partial(under, None),
            agree=lambda *sides: all(abs(gap) < 4 for gap, _ in sides),
        )
        for rule in (straights, totals)
    ),
]

SCALING = [Scaling(work="Simulated rounds", size=ROUNDS, run=simulated)]
