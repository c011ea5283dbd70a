"""One turn of Pig, worked back from the goal, for many positions at once."""

from dataclasses import dataclass

import numpy as np

from bunco.games.layers import TIE, Floats, Scores, banked
from bunco.games.strategies import LEAST_IN_HAND, Holds

_ALL_BUT_WON = 1 - 1e-9


@dataclass(frozen=True, eq=False)
class PigTurn:
    """A turn played by a table of `holds`, or without one, played for the most gain."""

    goal: int
    sides: int
    holds: Holds | None = None

    def rolling(self, worth: Floats, mine: Scores, theirs: Scores) -> Floats:
        """The mean worth of one more roll, as [in_hand, position].

        Banking k is worth worth[k, position], and a lost turn is worth 0.
        """
        rows = self.goal - int(mine.min())
        # Every position has reached the goal after so many rows, and more points add nothing.
        value = worth.take(np.arange(rows + self.sides), axis=0, mode="clip")
        roll, each_face = np.empty_like(value[:rows]), np.full(self.sides - 1, 1 / self.sides)
        if self.holds is not None:
            stops = self.holds[:rows, mine, theirs] | (mine + np.arange(rows)[:, None] >= self.goal)
            rolls_on = ~stops
        # Each row of `value` starts as the worth of holding, and changes where rolling is chosen.
        for k in reversed(range(rows)):
            mean = each_face.dot(value[k + 2 : k + self.sides + 1], out=roll[k])
            if self.holds is None:
                np.maximum(value[k], mean, out=value[k])
            else:
                np.putmask(value[k], rolls_on[k], mean)
        return roll

    def gain(self, worth: Floats, mine: Scores, theirs: Scores) -> Floats:
        """The mean worth of the whole turn, which starts with a roll."""
        start: Floats = self.rolling(worth, mine, theirs)[0]
        return start

    def choices(self, opponent: Floats, mine: int) -> tuple[Floats, Floats]:
        """The chances of winning after a roll and after a hold, each as [in_hand, theirs]."""
        theirs = np.arange(self.goal)
        scores = np.full_like(theirs, mine), theirs
        hold = banked(opponent, *scores, rows=self.goal - mine + 1)
        lost = hold[0]
        return (lost + self.rolling(hold - lost, *scores)).clip(0, 1), hold[:-1]

    def best_holds(self, opponent: Floats, may_stall: bool = False) -> Holds:
        """Where to hold, against an opponent with these chances from the start of a turn.

        One who `may_stall` can be so slow that every choice looks like a sure win. Such a tie
        must go to holding, or neither player would ever finish.
        """
        holds = np.zeros((self.goal,) * 3, dtype=bool)
        for mine in range(self.goal):
            roll, hold = self.choices(opponent, mine)
            margin = np.where(may_stall & (hold > _ALL_BUT_WON), -TIE, TIE)
            holds[LEAST_IN_HAND : len(roll), mine] = (hold > roll + margin)[LEAST_IN_HAND:]
        return holds

    def turns_alone(self) -> float:
        """The mean number of turns from 0 to the goal, while the opponent stays on 0."""
        turns = np.zeros(self.goal + 1)
        for mine in reversed(range(self.goal)):
            turns[mine] = self._turns_to_go(mine, later=turns[mine:])
        return float(turns[0])

    def _turns_to_go(self, mine: int, later: Floats) -> float:
        """Banking k saves (turns - later[k]), and `turns` is right when a turn saves 1 on average.

        The saving curves upwards, so the secant method closes in on that from above.
        """

        def saved(turns: float) -> float:
            return float(self.gain((turns - later)[:, None], np.array([mine]), np.array([0]))[0])

        turns = float(later.max()) + 1
        while saved(turns) < 1:
            turns *= 2
        before = 2 * turns
        while before - turns > 1e-12 * turns:
            slope = (saved(before) - saved(turns)) / (before - turns)
            before, turns = turns, turns - (saved(turns) - 1) / slope
        return turns
