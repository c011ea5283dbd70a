"""Strategies for Pig: plain functions of (mine, theirs, in_hand) that return True to hold."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bunco._util.checks import shown, whole

Strategy: TypeAlias = Callable[[int, int, int], bool]

# A strategy's every answer, as [in_hand, mine, theirs].
Holds: TypeAlias = NDArray[np.bool_]

LEAST_IN_HAND = 2  # A turn starts with a roll, and a 1 ends it.


def hold_at(points: int) -> Strategy:
    """The strategy of holding with this many points in hand, or more, whatever the scores.

    >>> hold_at(20)(0, 0, 19), hold_at(20)(0, 99, 20)
    (False, True)
    """
    return _HoldAt(whole("points", points, 1, 1000))


@dataclass(frozen=True, repr=False)
class _HoldAt:
    points: int

    def __call__(self, mine: int, theirs: int, in_hand: int) -> bool:
        return in_hand >= self.points

    def __repr__(self) -> str:
        return f"hold_at({self.points})"


def checked_position(goal: int, mine: int, theirs: int, in_hand: int) -> tuple[int, int, int]:
    """The scores in a game that is still going, and the points in hand."""
    return (
        whole("mine", mine, 0, goal - 1),
        whole("theirs", theirs, 0, goal - 1),
        whole("in_hand", in_hand, 0, goal + 20),
    )


def checked_strategy(name: str, strategy: Strategy) -> Strategy:
    """Something that can be asked for a move."""
    if not callable(strategy):
        raise TypeError(
            f"{name} must be a function of (mine, theirs, in_hand), such as hold_at(20), "
            f"not {shown(strategy)}"
        )
    return strategy


def ask(strategy: Strategy, mine: int, theirs: int, in_hand: int) -> bool:
    """Whether the strategy holds. If it cannot say, the error names the position."""
    try:
        answer = strategy(mine, theirs, in_hand)
    except Exception as error:
        error.add_note(f"The strategy was given mine={mine}, theirs={theirs}, in_hand={in_hand}.")
        raise
    if answer is True or answer is False or isinstance(answer, np.bool_):
        return answer
    raise TypeError(
        f"a strategy must return True to hold or False to roll, but it returned {shown(answer)} "
        f"for mine={mine}, theirs={theirs}, in_hand={in_hand}"
    )


@dataclass(frozen=True, eq=False, repr=False)
class Tabled:
    """A strategy whose answers have been worked out already."""

    holds: Holds

    def __call__(self, mine: int, theirs: int, in_hand: int) -> bool:
        goal = len(self.holds)
        mine, theirs, in_hand = checked_position(goal, mine, theirs, in_hand)
        return mine + in_hand >= goal or bool(self.holds[in_hand, mine, theirs])

    def __repr__(self) -> str:
        return f"<A strategy for Pig to {len(self.holds)}>"


def tabled(strategy: Strategy, goal: int, opponent_scores: int) -> Holds:
    """The strategy's answer wherever there is a choice, for `theirs` below `opponent_scores`."""
    if isinstance(strategy, Tabled) and len(strategy.holds) == goal:
        return strategy.holds
    holds = np.zeros((goal, goal, opponent_scores), dtype=bool)
    for mine in range(goal):
        for in_hand in range(LEAST_IN_HAND, goal - mine):
            holds[in_hand, mine] = [
                ask(strategy, mine, theirs, in_hand) for theirs in range(opponent_scores)
            ]
    return holds
