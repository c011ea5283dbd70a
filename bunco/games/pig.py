"""Pig: roll one die as often as you dare. A 1 ends the turn and loses its points.

With both players at their best, the chance that the player to move wins is

    wins(mine, theirs, in_hand) = 1, if mine + in_hand reaches the goal, and otherwise
                                  the larger of hold and roll
    hold = 1 - wins(theirs, mine + in_hand, 0)
    roll = the mean over the faces of 1 - wins(theirs, mine, 0) for a 1,
           and of wins(mine, theirs, in_hand + face) for any other

A turn starts with a roll. `_pig_turn` works back through one turn, and `layers` does the rest.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from inspect import ismethod

import numpy as np

from bunco._util.checks import MOST_TRIALS, generator, whole
from bunco._util.display import changed
from bunco.estimate import Estimate
from bunco.games import layers, simulators
from bunco.games.layers import TIE, Floats
from bunco.games.pig_turn import PigTurn
from bunco.games.strategies import (
    Holds,
    Strategy,
    Tabled,
    checked_position,
    checked_strategy,
    tabled,
)
from bunco.rules import LIMITS

_HIGHEST_GOAL = 200


@dataclass(frozen=True, repr=False)
class Pig:
    """Pig for two players, to a `goal` of up to 200, with a die of 2 to 20 `sides`.

    A position is `mine` and `theirs`, the banked scores of the player to move and of the other,
    and the points `in_hand`. A strategy is any function of those three that returns True to hold.

    >>> piglet = Pig(goal=4, sides=2)
    >>> round(7 * piglet.wins(), 9)
    4.0
    """

    goal: int = 100
    sides: int = 6

    def __post_init__(self) -> None:
        object.__setattr__(self, "goal", whole("goal", self.goal, 1, _HIGHEST_GOAL))
        object.__setattr__(self, "sides", whole("sides", self.sides, *LIMITS["sides"]))

    def wins(self, mine: int = 0, theirs: int = 0, in_hand: int = 0) -> float:
        """The chance that the player to move wins, if both play their best."""
        return max(self.choices(mine, theirs, in_hand).values())

    def choices(self, mine: int = 0, theirs: int = 0, in_hand: int = 0) -> dict[str, float]:
        """The chance of winning after "roll" and after "hold", for each that is allowed.

        >>> {move: round(p, 3) for move, p in Pig().choices(78, 99, 20).items()}
        {'roll': 0.844, 'hold': 0.143}
        """
        mine, theirs, in_hand = checked_position(self.goal, mine, theirs, in_hand)
        if mine + in_hand >= self.goal:
            return {"hold": 1.0}
        roll, hold = (float(chance[in_hand, theirs]) for chance in _best_choices(self, mine))
        return {"roll": roll, "hold": hold} if in_hand else {"roll": roll}

    def holds(self, mine: int, theirs: int, in_hand: int) -> bool:
        """The best strategy: whether to hold. It rolls if the two choices are equally good.

        >>> Pig().holds(41, 49, 22), Pig().holds(41, 49, 27)
        (True, False)
        """
        chances = self.choices(mine, theirs, in_hand)
        return chances.get("hold", -1) > chances.get("roll", -1) + TIE

    def all_holds(self) -> Holds:
        """The whole best strategy as [mine, theirs, in_hand]: True to hold before the goal."""
        return _best_holds(self).transpose(1, 2, 0)

    def match(self, first: Strategy, second: Strategy) -> float:
        """The chance that the `first` strategy, which starts, beats the `second`."""
        turns = self._playing("first", first), self._playing("second", second)
        return float(layers.solved(self.goal, [turn.gain for turn in turns])[0, 0, 0])

    def best_reply(self, strategy: Strategy) -> Strategy:
        """The strategy that beats this one most often. It is not, in general, `holds`."""
        best, known = PigTurn(self.goal, self.sides), self._playing("strategy", strategy)
        _, opponent = layers.solved(self.goal, [best.gain, known.gain])
        return Tabled(best.best_holds(opponent, may_stall=True))

    def turns_alone(self, strategy: Strategy | None = None) -> float:
        """The mean number of turns to reach the goal with no opponent, whose score stays at 0.

        With no strategy, it is the fewest that any can manage.
        """
        if strategy is None:
            return PigTurn(self.goal, self.sides).turns_alone()
        return self._playing("strategy", strategy, alone=True).turns_alone()

    def simulate(
        self,
        first: Strategy,
        second: Strategy,
        n: int = 10_000,
        seed: int | np.random.Generator | None = None,
        progress: bool | None = None,
    ) -> Estimate:
        """The share of n games with random dice that the `first` strategy, which starts, wins."""
        both = checked_strategy("first", first), checked_strategy("second", second)
        n, rng = whole("n", n, 1, MOST_TRIALS), generator(seed)
        return simulators.pig(self.goal, self.sides, both, n, rng, progress)

    def __repr__(self) -> str:
        return f"Pig({changed(self)})"

    def _playing(self, name: str, strategy: Strategy, alone: bool = False) -> PigTurn:
        """A turn played by this strategy, which is asked about each position just once."""
        checked_strategy(name, strategy)
        if ismethod(strategy) and (strategy.__func__, strategy.__self__) == (Pig.holds, self):
            holds = _best_holds(self)
        else:
            holds = tabled(strategy, self.goal, opponent_scores=1 if alone else self.goal)
        return PigTurn(self.goal, self.sides, holds)


@lru_cache(maxsize=16)
def _best_start(pig: Pig) -> Floats:
    start: Floats = layers.solved(pig.goal, [PigTurn(pig.goal, pig.sides).gain])[0]
    return start


@lru_cache(maxsize=4)
def _best_holds(pig: Pig) -> Holds:
    holds = PigTurn(pig.goal, pig.sides).best_holds(_best_start(pig))
    holds.flags.writeable = False
    return holds


@lru_cache(maxsize=_HIGHEST_GOAL)
def _best_choices(pig: Pig, mine: int) -> tuple[Floats, Floats]:
    return PigTurn(pig.goal, pig.sides).choices(_best_start(pig), mine)
