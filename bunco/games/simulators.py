"""Pig and Farkle played out with random dice, as a check on the solvers.

These referee by the rules alone. A solver may be one of the players, but is never asked the result.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from bunco._util.progress import counted
from bunco.estimate import Estimate, Sample
from bunco.games.farkle_scoring import DICE, Dice, Scoring, keeper
from bunco.games.strategies import Strategy, ask

# From (faces, mine, theirs, in_hand) to the dice kept, and whether to bank.
Player = Callable[[Dice, int, int, int], tuple[Dice, bool]]

_MOST_TURNS = 100_000
_BATCH = 4096


def pig(
    goal: int,
    sides: int,
    strategies: tuple[Strategy, Strategy],
    n: int,
    rng: np.random.Generator,
    progress: bool | None,
) -> Estimate:
    """The share of n games of Pig that the starter wins."""
    die = _rolls(rng, sides)

    def turn(player: int, mine: int, theirs: int) -> int:
        in_hand = 0
        while (face := next(die)) != 1:
            in_hand += face
            if mine + in_hand >= goal or ask(strategies[player], mine, theirs, in_hand):
                return in_hand
        return 0

    return _starter_wins(goal, turn, n, progress)


def farkle(
    rules: Scoring, player: Player, n: int, rng: np.random.Generator, progress: bool | None
) -> Estimate:
    """The share of n games of Farkle that the starter wins, when both play alike."""
    die = _rolls(rng, 6)
    return _starter_wins(
        rules.goal, lambda _, *scores: _farkle_turn(rules, player, die, *scores), n, progress
    )


def farkle_turns(
    rules: Scoring, player: Player, n: int, rng: np.random.Generator, progress: bool | None
) -> Sample:
    """The points that n turns of Farkle bank."""
    die = _rolls(rng, 6)
    turns = counted(range(n), "turns", progress)
    banked = Counter(_farkle_turn(rules, player, die, 0, 0) for _ in turns)
    return Sample(banked, "points")


def _farkle_turn(rules: Scoring, player: Player, die: Iterator[int], mine: int, theirs: int) -> int:
    in_hand, dice, keeps = 0, DICE, keeper(rules)
    while keeps(faces := tuple(sorted(islice(die, dice)))):
        kept, banks = player(faces, mine, theirs, in_hand)
        in_hand += keeps(faces)[kept]
        dice -= len(kept)
        if (banks and in_hand >= rules.minimum_bank) or not (dice or rules.hot_dice):
            return in_hand
        dice = dice or DICE
    return 0


def _starter_wins(
    goal: int, turn: Callable[[int, int, int], int], n: int, progress: bool | None
) -> Estimate:
    def winner() -> int:
        scores = [0, 0]
        for number in range(_MOST_TURNS):
            player = number % 2
            scores[player] += turn(player, scores[player], scores[1 - player])
            if scores[player] >= goal:
                return player
        raise ValueError(
            f"a game went {_MOST_TURNS:,} turns with no winner, which is too long to simulate: "
            "the players almost never bank"
        )

    return Estimate.share(sum(winner() == 0 for _ in counted(range(n), "games", progress)), n)


def _rolls(rng: np.random.Generator, sides: int) -> Iterator[int]:
    while True:
        yield from rng.integers(1, sides + 1, _BATCH, dtype=np.int64).tolist()
