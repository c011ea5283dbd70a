"""What dice score in Farkle. This is all that its solver and its simulator share."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, permutations
from types import MappingProxyType
from typing import Any, TypeAlias

from bunco._util.checks import flag, several, shown, whole
from bunco._util.display import changed

DICE = 6
FACES = range(1, 7)
UNIT = 50  # Every number of points is a multiple of this.

Dice: TypeAlias = tuple[int, ...]  # Faces, lowest first.

_HIGHEST_GOAL = 1_000_000
_MOST_POINTS = 100_000
_ALIKE = {"three_alike": 3, "four_alike": 4, "five_alike": 5, "six_alike": 6}
_POINTS = ("one", "five", "straight", "three_pairs", "four_and_pair", "two_triplets", "nothing")


@dataclass(frozen=True, kw_only=True, repr=False)
class Scoring:
    """Farkle's rules. A combination that is worth 0 does not exist."""

    goal: int = 10_000
    one: int = 100
    five: int = 50
    three_alike: tuple[int, ...] = (1000, 200, 300, 400, 500, 600)
    four_alike: tuple[int, ...] = (0,) * 6
    five_alike: tuple[int, ...] = (0,) * 6
    six_alike: tuple[int, ...] = (0,) * 6
    straight: int = 0
    three_pairs: int = 0
    four_and_pair: int = 0
    two_triplets: int = 0
    nothing: int = 0
    hot_dice: bool = True
    minimum_bank: int = 0

    def __post_init__(self) -> None:
        checked: dict[str, object] = {"goal": points("goal", self.goal, UNIT, _HIGHEST_GOAL)}
        for name in (*_POINTS, "minimum_bank"):
            checked[name] = points(name, getattr(self, name))
        for name in _ALIKE:
            each = several(name, getattr(self, name), len(FACES), "the points for each face")
            checked[name] = tuple(points(f"each of {name}", value) for value in each)
        checked["hot_dice"] = flag("hot_dice", self.hot_dice)
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    def keeps(self, faces: Sequence[int]) -> Mapping[Dice, int]:
        """Each set of dice that may be kept from a throw, with its points. A farkle has none.

        >>> dict(Scoring().keeps([5, 3, 1, 3]))
        {(1,): 100, (5,): 50, (1, 5): 150}
        """
        return keeper(self)(checked_dice(faces))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({changed(self)})"


def points(name: str, value: object, low: int = 0, high: int = _MOST_POINTS) -> int:
    """A number of points in Farkle."""
    checked = whole(name, value, low, high)
    if checked % UNIT:
        raise ValueError(f"{name} must be a multiple of {UNIT}, not {checked:,}")
    return checked


def checked_dice(faces: Any) -> Dice:
    """The faces of one throw."""
    message = f"faces must list 1 to {DICE} dice, such as (1, 5, 5), not "
    if isinstance(faces, str | bytes | Mapping) or not hasattr(faces, "__len__"):
        raise TypeError(message + shown(faces))
    if not 1 <= len(faces) <= DICE:
        raise ValueError(message + shown(faces))
    return tuple(sorted(whole("each of the faces", face, 1, 6) for face in faces))


def _combinations(rules: Scoring) -> dict[Dice, int]:
    """Every scoring combination, with its points."""
    found = {(1,): rules.one, (5,): rules.five, tuple(FACES): rules.straight}
    for name, alike in _ALIKE.items():
        found |= {(face,) * alike: getattr(rules, name)[face - 1] for face in FACES}
    found |= {tuple(sorted(three * 2)): rules.three_pairs for three in combinations(FACES, 3)}
    found |= {tuple(sorted(two * 3)): rules.two_triplets for two in combinations(FACES, 2)}
    for four, pair in permutations(FACES, 2):
        found[tuple(sorted([four] * 4 + [pair] * 2))] = rules.four_and_pair
    return {dice: worth for dice, worth in found.items() if worth}


@lru_cache(maxsize=16)
def keeper(rules: Scoring) -> Callable[[Dice], Mapping[Dice, int]]:
    """`Scoring.keeps` for faces that are already checked and in order."""
    # Lay combinations side by side in every way that six dice allow, noting each set's best split.
    best: dict[Dice, int] = {(): 0}
    for combination, worth in _combinations(rules).items():
        for _ in range(DICE // len(combination)):
            for dice, so_far in list(best.items()):
                if len(dice) + len(combination) <= DICE:
                    more = tuple(sorted(dice + combination))
                    best[more] = max(best.get(more, 0), so_far + worth)

    @cache
    def keeps(faces: Dice) -> Mapping[Dice, int]:
        parts = (part for size in range(len(faces)) for part in combinations(faces, size + 1))
        found = {kept: best[kept] for kept in parts if kept in best}
        if not found and len(faces) == DICE and rules.nothing:
            found = {faces: rules.nothing}
        return MappingProxyType(found)

    return keeps
