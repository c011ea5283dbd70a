"""The chance of winning from the start of a turn, for every pair of scores, in either game.

A turn ends in one of two ways, and either way the opponent starts next:

    lost      = 1 - start[theirs, mine]
    banked(k) = 1 - start[theirs, mine + k], or 1 if that reaches the goal
    start[mine, theirs] = lost + the mean of (banked(k) - lost), counting 0 for a lost turn

So a game need only say what a turn gains on average, given what each bank is worth.

Value iteration would repeat those lines over the whole table until it settled. But scores never
fall, so the pairs with the same sum form a layer that needs only itself and the layers above
(Neller and Presser, "Optimal Play of the Dice Game Pig", 2004). Within a layer, the one loop is
that both players lose their turns. The gain is made of straight pieces in `lost`, so the secant
method closes that loop in a few steps.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Scores = NDArray[np.intp]

# From worth[k, position], and each position's `mine` and `theirs`, to each position's mean gain.
Turn = Callable[[Floats, Scores, Scores], Floats]

# Two choices whose chances are closer than this are a tie, and a tie goes to throwing on.
TIE = 1e-12

_SETTLED = 1e-12
_NUDGE = 1e-5
_MOST_STEPS = 200


def banked(opponent: Floats, mine: Scores, theirs: Scores, rows: int) -> Floats:
    """The chance of winning after banking k, as [k, position], from the opponent's `start`."""
    goal, total = len(opponent), mine + np.arange(rows)[:, None]
    return np.where(total >= goal, 1.0, 1 - opponent[theirs, np.minimum(total, goal - 1)])


def solve(start: Floats, turns: Sequence[Turn], rows: int = 0) -> Iterator[int]:
    """Fill in start[player, mine, theirs], yielding the number of layers done after each.

    There is a Turn for each player, or just one if both play alike. Each is told the worth of
    every bank up to the goal, and of at least `rows` of them.
    """
    goal = start.shape[1]
    for done, total in enumerate(range(2 * goal - 2, -1, -1), 1):
        mine = np.arange(max(0, total - goal + 1), min(total, goal - 1) + 1)
        theirs = total - mine
        height = max(3, rows, goal - int(mine[0]) + 1)
        banks = [banked(opponent, mine, theirs, height) for opponent in start[::-1]]
        # Losing the turn is banking 0, so the worth of banking 1 and 2 suggests a first guess.
        guess = np.array([2 * bank[1] - bank[2] for bank in banks]).clip(0, 1)
        lost = _close_the_loop(guess, turns, banks, mine, theirs)
        start[:, mine, theirs] = np.clip(1 - _opposite(lost), 0, 1)
        yield done


def solved(goal: int, turns: Sequence[Turn]) -> Floats:
    """The whole of start[player, mine, theirs]."""
    start = np.zeros((len(turns), goal, goal))
    for _ in solve(start, turns):
        pass
    return start


def _opposite(layer: Floats) -> Floats:
    """For each [player, position] of a layer, the entry for the opponent at the same scores."""
    return layer[::-1, ::-1]


def _close_the_loop(
    lost: Floats, turns: Sequence[Turn], banks: list[Floats], mine: Scores, theirs: Scores
) -> Floats:
    """From a guess, the `lost` at which lost + gain = 1 - the opponent's lost, along a layer."""

    def gains(lost: Floats, at: NDArray[np.bool_]) -> Floats:
        players = zip(turns, banks, lost, strict=True)
        return np.array(
            [turn(bank[:, at] - low[at], mine[at], theirs[at]) for turn, bank, low in players]
        )

    unsettled = np.ones(len(mine), dtype=bool)
    gain, step = gains(lost, unsettled), np.full_like(lost, -_NUDGE)
    safe = np.ones_like(lost)  # The chance that a turn banks, which is how fast its gain falls.
    for _ in range(_MOST_STEPS):
        lost, before = lost + step, gain.copy()
        gain[:, unsettled] = gains(lost, unsettled)
        # Across a very small step, the slope would be mostly rounding.
        np.divide(before - gain, step, out=safe, where=(abs(step) > 1e-10) & (before != gain))
        # Were each gain a straight line, this step would make both players' equations true.
        gap, their_gain, their_safe = 1 - lost - _opposite(lost), _opposite(gain), _opposite(safe)
        either_safe = safe + their_safe - safe * their_safe
        step = unsettled * (gain - their_gain + their_safe * (gap - gain)) / either_safe
        unsettled = np.maximum(abs(step), abs(_opposite(step))).max(axis=0) > _SETTLED
        if not unsettled.any():
            return lost + step
    raise ValueError("the chances of winning do not settle under these rules")
