"""Farkle: throw six dice, keep some that score, then bank or throw the rest.

With both players at their best, the chance that the player to move wins is

    wins(mine, theirs, in_hand, dice) = the larger of bank, where that is allowed, and throw
    bank  = 1 if mine + in_hand reaches the goal, and otherwise
            1 - wins(theirs, mine + in_hand, 0, 6)
    throw = the mean over all throws of 1 - wins(theirs, mine, 0, 6) for a farkle, and otherwise
            of the best wins(mine, theirs, in_hand + points, dice not kept) among the ways to keep

`_farkle_turn` works back through one turn, and `layers` does the rest.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np

from bunco._util.checks import MOST_TRIALS, generator, whole
from bunco._util.fractions import Rational, rational
from bunco._util.progress import ProgressBar
from bunco.estimate import Estimate, Sample
from bunco.games import layers, simulators
from bunco.games.farkle_scoring import DICE, UNIT, Dice, Scoring, checked_dice, points
from bunco.games.farkle_turn import dice_left, turn_of
from bunco.games.layers import TIE, Floats, Scores

# The work grows as the cube of the goal, and this much takes over a minute.
HIGHEST_SOLVED = 20_000

_RAREST_BANK = 1e-3  # In a game that is simulated.
_MOST_IN_HAND = 1_000_000
_TABLES_KEPT = 16
_tables: dict[Farkle, Floats] = {}


@dataclass(frozen=True)
class Move:
    """The dice `kept` from a throw, their `points`, and whether the player then `banks`."""

    kept: Dice
    points: int
    banks: bool


@dataclass(frozen=True, kw_only=True, repr=False)
class Farkle(Scoring):
    """Farkle for two players, under any scoring table.

    A position is `mine` and `theirs`, the banked scores of the player to move and of the other,
    the points `in_hand`, and the `dice` left to throw.

    >>> Farkle().farkle_chance(6), Farkle(three_pairs=750).farkle_chance(6)
    (5/162, 5/216)
    >>> round(Farkle(goal=2000).wins(), 4)
    0.5788
    """

    def farkle_chance(self, dice: int = DICE) -> Rational:
        """The exact chance that a throw of so many dice has nothing to keep."""
        dice = whole("dice", dice, 1, DICE)
        return rational(Fraction(turn_of(self).farkles(dice), 6**dice))

    def mean_turn(self, in_hand: int = 0, dice: int = DICE) -> float:
        """The mean points that a turn banks from here, under the play that banks most."""
        k, dice = _in_hand(in_hand) // UNIT, whole("dice", dice, 1, DICE)
        throw = self._mean_throw(k, dice)
        return max(throw, float(k * UNIT)) if k >= turn_of(self).least_bank else throw

    def bank_at(self, dice: int) -> int | None:
        """The points in hand at or above which that play banks, or None if it never does.

        >>> Farkle().bank_at(3)
        400
        """
        k = turn_of(self).bank_at(_points_values(self), whole("dice", dice, 1, DICE))
        return None if k is None else k * UNIT

    def mean_choices(self, faces: Sequence[int], in_hand: int = 0) -> dict[Move, float]:
        """Each move after a throw, best first, with the mean points that the turn then banks."""
        faces, in_hand = checked_dice(faces), _in_hand(in_hand)
        means = {}
        for move, left in self._moves(faces, in_hand):
            total = in_hand + move.points
            means[move] = float(total) if move.banks else self._mean_throw(total // UNIT, left)
        return _best_first(means)

    def wins(self, mine: int = 0, theirs: int = 0, in_hand: int = 0, dice: int = DICE) -> float:
        """The chance that the player to move wins, if both play their best."""
        k, dice = _in_hand(in_hand) // UNIT, whole("dice", dice, 1, DICE)
        lost, values = _turn_values(self, *self._scores(mine, theirs))
        return _chance(lost + values[min(k, len(values) - 1), dice, 0])

    def choices(
        self, faces: Sequence[int], mine: int = 0, theirs: int = 0, in_hand: int = 0
    ) -> dict[Move, float]:
        """Each move after a throw, best first, with its chance of winning. A farkle has none.

        `in_hand` is the turn's points before this throw.
        """
        faces, in_hand = checked_dice(faces), _in_hand(in_hand)
        lost, values = _turn_values(self, *self._scores(mine, theirs))
        chances = {}
        for move, left in self._moves(faces, in_hand):
            k = min((in_hand + move.points) // UNIT, len(values) - 1)
            gain = values[k, 0] if move.banks else turn_of(self).throwing(values, k)[left - 1]
            chances[move] = _chance(lost + gain[0])
        # Throwing on can tie with a bank that wins the game, but only the bank ends it.
        won = {m: 1.0 for m in chances if m.banks and mine + in_hand + m.points >= self.goal}
        return won | {m: p for m, p in _best_first(chances).items() if m not in won}

    def solve(self, progress: bool | None = None) -> Floats:
        """The chance of winning from the start of a turn, as [mine // 50, theirs // 50].

        The first question about winning does this work, which is then kept.
        """
        with ProgressBar(2 * (self.goal // UNIT) - 1, "layers of scores", progress) as bar:
            for done, _ in self.solving():
                bar.update(done)
        return _tables[self]

    def solving(self) -> Iterator[tuple[int, int]]:
        """Do the work of `solve` a little at a time, yielding the steps done and their total."""
        if self in _tables:
            return
        self._check_it_can_be_solved()
        goal, turn = self.goal // UNIT, turn_of(self)

        def gain(worth: Floats, mine: Scores, theirs: Scores) -> Floats:
            first_throw: Floats = turn.values(worth[: self._rows(int(mine.min()))])[0, DICE]
            return first_throw

        start = np.zeros((1, goal, goal))
        for done in layers.solve(start, [gain], rows=turn.least_bank + 1):
            yield done, 2 * goal - 1
        self._keep(start[0])

    def remember(self, table: Floats) -> None:
        """Take a table that `solve` gave earlier for these same rules, and so skip the work."""
        table, goal = np.array(table, dtype=np.float64), self.goal // UNIT
        if table.shape != (goal, goal) or not abs(self._start_from(table) - table[0, 0]) < 1e-9:
            raise ValueError(f"table must be the one that {self!r}.solve() gives")
        self._keep(table)

    def simulate(
        self,
        n: int = 1000,
        seed: int | np.random.Generator | None = None,
        progress: bool | None = None,
    ) -> Estimate:
        """The share of n games with random dice that the starter wins, if both play their best."""
        n, rng = whole("n", n, 1, MOST_TRIALS), generator(seed)
        if self._best_chance_to_bank() < _RAREST_BANK:
            raise ValueError(
                "a game would take too many turns to simulate, because hardly any turn can bank; "
                "try a lower minimum_bank, or wins(), which computes the answer"
            )
        self.solve(progress)

        def best(faces: Dice, mine: int, theirs: int, in_hand: int) -> tuple[Dice, bool]:
            move = next(iter(self.choices(faces, mine, theirs, in_hand)))
            return move.kept, move.banks

        return simulators.farkle(self, best, n, rng, progress)

    def simulate_turns(
        self,
        n: int = 10_000,
        seed: int | np.random.Generator | None = None,
        progress: bool | None = None,
    ) -> Sample:
        """The points banked by n turns with random dice, under the play that banks most."""
        n, rng = whole("n", n, 1, MOST_TRIALS), generator(seed)

        @lru_cache(maxsize=100_000)
        def best(faces: Dice, mine: int, theirs: int, in_hand: int) -> tuple[Dice, bool]:
            move = next(iter(self.mean_choices(faces, in_hand)))
            return move.kept, move.banks

        return simulators.farkle_turns(self, best, n, rng, progress)

    def _moves(self, faces: Dice, in_hand: int) -> Iterator[tuple[Move, int]]:
        """Each move that the rules allow, and the dice that it leaves."""
        for kept, worth in self.keeps(faces).items():
            left = dice_left(self, len(faces), len(kept))
            if left:
                yield Move(kept, worth, banks=False), left
            if not left or in_hand + worth >= self.minimum_bank:
                yield Move(kept, worth, banks=True), left

    def _mean_throw(self, k: int, dice: int) -> float:
        turn, values = turn_of(self), _points_values(self)
        # Past the table no decision changes, so each point more is at the same risk.
        known = min(k, turn.last_throw(values))
        safe: float = 1 - turn.farkles(dice) / 6**dice
        return UNIT * (float(turn.throwing(values, known)[dice - 1, 0]) + (k - known) * safe)

    def _scores(self, mine: int, theirs: int) -> tuple[int, int]:
        highest = self.goal - UNIT
        return points("mine", mine, 0, highest) // UNIT, points(
            "theirs", theirs, 0, highest
        ) // UNIT

    def _rows(self, mine: int) -> int:
        """How many amounts in hand matter, from 0 up to the first that wins the game."""
        return max(self.goal // UNIT - mine, turn_of(self).least_bank) + 1

    def _turn_against(self, table: Floats, mine: int, theirs: int) -> tuple[float, Floats]:
        """The chance of winning after a farkle, and what each position of the turn adds to it."""
        banks = layers.banked(table, np.array([mine]), np.array([theirs]), self._rows(mine))
        return float(banks[0, 0]), turn_of(self).values(banks - banks[0])

    def _start_from(self, table: Floats) -> float:
        lost, values = self._turn_against(table, 0, 0)
        return lost + float(values[0, DICE, 0])

    def _keep(self, table: Floats) -> None:
        table.flags.writeable = False
        if len(_tables) >= _TABLES_KEPT:
            del _tables[next(iter(_tables))]
        _tables[self] = table

    def _best_chance_to_bank(self) -> float:
        """The chance that a turn banks something, if it plays for nothing else."""
        turn = turn_of(self)
        return float(turn.values(np.ones((turn.least_bank + 1, 1)))[0, DICE, 0])

    def _check_it_can_be_solved(self) -> None:
        if self.goal**2 * max(self.goal, self.minimum_bank) > HIGHEST_SOLVED**3:
            raise ValueError(
                f"this game is too big to solve for two players: keep goal and minimum_bank to "
                f"{HIGHEST_SOLVED:,} or less, or ask for mean_turn(), which has no such limit"
            )
        if not self._best_chance_to_bank() > 1e-100:
            raise ValueError(
                "nobody can win under these rules, because a turn has next to no chance of "
                "banking anything: let more dice score, or lower minimum_bank"
            )


def _in_hand(in_hand: int) -> int:
    return points("in_hand", in_hand, 0, _MOST_IN_HAND)


def _chance(value: float) -> float:
    return min(1.0, max(0.0, float(value)))


def _best_first(worths: dict[Move, float]) -> dict[Move, float]:
    """In order of worth. A tie goes to throwing on, and then to the most points."""

    def rank(move: Move) -> tuple[float, int]:
        return worths[move] - move.banks * TIE * max(1, worths[move]), move.points

    return {move: worths[move] for move in sorted(worths, key=rank, reverse=True)}


@lru_cache(maxsize=16)
def _points_values(farkle: Farkle) -> Floats:
    return turn_of(farkle).points_values()


@lru_cache(maxsize=2048)
def _turn_values(farkle: Farkle, mine: int, theirs: int) -> tuple[float, Floats]:
    return farkle._turn_against(farkle.solve(), mine, theirs)
