"""One turn of Farkle, worked back from its end. Points are counted in units of 50.

With k in hand and some dice left, a player's position is worth

    value(k, dice) = the larger of worth(k), if banking is allowed, and throwing(k, dice)
    throwing(k, dice) = the mean over all throws of the best value(k + points, dice not kept)
                        among the ways to keep dice, counting 0 for a farkle

More points never hurt, so of the ways to keep a given number of dice only the best matters.
That boils each throw down to a short menu, and the 55,986 throws share a few hundred menus.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from math import ceil

import numpy as np

from bunco.games.farkle_scoring import DICE, FACES, UNIT, Dice, Scoring, keeper
from bunco.games.layers import TIE, Floats
from bunco.throw import orders

# A turn's values are laid out as [k, dice left, position]. With 0 dice left the turn must bank.
_SLOTS = DICE + 1

Menu = tuple[tuple[int, int], ...]  # Each choice's points, and the dice that it leaves.


def dice_left(rules: Scoring, thrown: int, kept: int) -> int:
    """The dice that may be thrown next."""
    return thrown - kept or (DICE if rules.hot_dice else 0)


def _menu(rules: Scoring, faces: Dice, keeps: Mapping[Dice, int]) -> Menu:
    best: dict[int, int] = {}
    for kept, points in keeps.items():
        left = dice_left(rules, len(faces), len(kept))
        best[left] = max(best.get(left, 0), points // UNIT)
    return tuple(sorted((points, left) for left, points in best.items()))


class FarkleTurn:
    """The menus of a scoring table, arranged so that many positions are worked at once."""

    def __init__(self, rules: Scoring) -> None:
        self.least_bank = max(1, rules.minimum_bank // UNIT)
        keeps = keeper(rules)
        self.ways: Counter[tuple[int, Menu]] = Counter()
        for dice in range(1, DICE + 1):
            for faces in combinations_with_replacement(FACES, dice):
                self.ways[dice, _menu(rules, faces, keeps(faces))] += orders(faces)

        # Longest first, so that the menus with a second choice come first, and so on.
        scoring = sorted((key for key in self.ways if key[1]), key=lambda key: -len(key[1]))
        self._chances = np.zeros((DICE, len(scoring)))
        for place, (dice, menu) in enumerate(scoring):
            self._chances[dice - 1, place] = self.ways[dice, menu] / 6**dice
        ranks = [[menu[n] for _, menu in scoring if n < len(menu)] for n in range(DICE)]
        self._sizes = [len(rank) for rank in ranks if rank]
        choices = [choice for rank in ranks for choice in rank]
        self._leads_to = np.array([k * _SLOTS + left for k, left in choices], dtype=np.intp)
        self._most = max((k for k, _ in choices), default=0)

    def farkles(self, dice: int) -> int:
        """How many throws of so many dice have nothing to keep."""
        return self.ways[dice, ()]

    def throwing(self, values: Floats, k: int) -> Floats:
        """The worth of a throw with k in hand, as [dice - 1, position]."""
        later = values[k:].reshape(-1, values.shape[2])
        choices = later.take(self._leads_to, axis=0, mode="clip")  # Past the end, all is alike.
        best, place = choices[: self._chances.shape[1]], self._chances.shape[1]
        for size in self._sizes[1:]:
            np.maximum(best[:size], choices[place : place + size], out=best[:size])
            place += size
        return self._chances @ best

    def values(self, worth: Floats) -> Floats:
        """value[k, dice, position], where banking k is worth[k, position], up to a sure win."""
        values = np.repeat(worth[:, None], _SLOTS, axis=1)
        self._work_back(values, len(worth) - 1)
        return values

    def points_values(self) -> Floats:
        """The same when a bank is worth its points, up to where no decision changes any more."""
        bonus = self._free_throw_bonus()
        settled = self.least_bank
        for dice in range(1, DICE + 1):
            # Once a throw risks more than it can gain, it always will.
            if risk := self.farkles(dice):
                settled = max(settled, ceil(self._total_gain(dice, bonus) / risk))
        points = np.arange(settled + self._most + 1, dtype=np.float64)
        values = np.repeat(points[:, None, None], _SLOTS, axis=1)
        values[:, DICE] += bonus
        self._work_back(values, settled)
        return values

    def last_throw(self, values: Floats) -> int:
        """The most in hand from which every throw stays within `points_values`."""
        return len(values) - self._most - 1

    def bank_at(self, values: Floats, dice: int) -> int | None:
        """The fewest in hand from which `points_values` always banks, if it ever does."""
        if not self.farkles(dice):
            return None
        k = self.last_throw(values) + 1
        while k > self.least_bank and self.throwing(values, k - 1)[dice - 1, 0] < k - 1 - TIE:
            k -= 1
        return k

    def _work_back(self, values: Floats, settled: int) -> None:
        """Replace the worth of banking by the better choice's, for each k below `settled`."""
        for k in reversed(range(settled)):
            throw = self.throwing(values, k)
            values[k, 1:] = np.maximum(values[k, 1:], throw) if k >= self.least_bank else throw

    def _total_gain(self, dice: int, bonus: float) -> float:
        """The most points on offer, over all throws, when a fresh six dice are worth `bonus`."""
        return sum(
            ways * max(k + bonus * (left == DICE) for k, left in menu)
            for (thrown, menu), ways in self.ways.items()
            if thrown == dice and menu
        )

    def _free_throw_bonus(self) -> float:
        """What six dice add to a pile too big to risk: nothing, unless they cannot farkle."""
        if self.farkles(DICE):
            return 0.0
        bonus = 0.0
        while True:
            # Newton's method on bonus = mean gain, whose slope is the chance of hot dice.
            gain = self._total_gain(DICE, bonus)
            cold = sum(
                ways
                for (thrown, menu), ways in self.ways.items()
                if thrown == DICE
                and max(menu, key=lambda to: to[0] + bonus * (to[1] == DICE))[1] != DICE
            )
            if not cold:
                raise ValueError(
                    "a turn has no best mean under these rules: every throw of six dice can be "
                    "kept whole and thrown again, so the points grow without end"
                )
            step = (gain - bonus * 6**DICE) / cold
            if step <= 1e-10 * bonus:
                return bonus
            bonus += step


@lru_cache(maxsize=16)
def turn_of(rules: Scoring) -> FarkleTurn:
    """The turn under these rules, arranged once."""
    return FarkleTurn(rules)
