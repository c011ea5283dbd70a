"""What one throw scores, under the usual rules or a house rule."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from numbers import Integral
from operator import countOf
from typing import Any, NamedTuple, TypeAlias

from bunco._util.checks import asked, call, choice, flag, shown, whole
from bunco.rules import LIMITS, Rules

Faces: TypeAlias = tuple[int, ...]

KINDS = ("bunco", "mini", "hit", "blank", "wipeout", "penalty")

_MOST_POINTS = LIMITS["goal"][1]


class Score(NamedTuple):
    """What a throw does. It is all that a solver or a simulator knows of the scoring.

    >>> Score("penalty", -5, ends_turn=True).after(3)
    0
    """

    kind: str  # One of KINDS.
    points: int
    ends_turn: bool
    wins: bool = False  # Whatever the score: a Bunco under `bunco_wins`.

    @property
    def wipes(self) -> bool:
        """Whether the throw takes away all of a team's points."""
        return self.kind == "wipeout"

    def after(self, total: int) -> int:
        """A team's total after this throw, given its total before."""
        return 0 if self.wipes else max(0, total + self.points)

    def step(self, goal: int) -> int:
        """How far the throw moves a team towards a goal. A win or a wipeout goes all the way."""
        return goal if self.wins else -goal if self.wipes else max(-goal, min(goal, self.points))


def score(faces: Sequence[int], target: int, rules: Rules) -> Score:
    """Score one throw. Every solver and simulator learns the scoring from here.

    >>> score((4, 2, 4), 4, Rules())
    Score(kind='hit', points=2, ends_turn=False, wins=False)
    >>> score((2, 2, 2), 4, Rules()).points
    5
    """
    if rules.house_rule is not None:
        ruled = ruling(rules.house_rule, tuple(sorted(faces)), target)
        if ruled is not None:
            return ruled
    if len(set(faces)) > 1:  # `count_throws` relies on only the hits mattering here.
        hits = countOf(faces, target)
        return Score("hit" if hits else "blank", hits, not hits)
    if faces[0] == target:
        return Score("bunco", rules.bunco, ends_turn=not rules.bunco, wins=rules.bunco_wins)
    if faces[0] == 1 and rules.wipeout:
        return Score("wipeout", 0, ends_turn=True)
    return Score("mini", rules.mini, ends_turn=rules.mini_ends_turn or not rules.mini)


def ruling(house_rule: Callable[[Faces, int], Any], faces: Faces, target: int) -> Score | None:
    """What a house rule says of a throw, checked, and spelt out as a Score."""
    said = asked(house_rule, faces, target)
    if said is None:
        return None
    try:
        if isinstance(said, Score):
            return _checked(said)
        if isinstance(said, bool) or not isinstance(said, Integral):
            raise TypeError("it must give None, a whole number or a Score")
        points = int(said)
        if points >= 0 and len(set(faces)) == 1:  # Whatever it pays, it counts for the prize.
            kind = "bunco" if faces[0] == target else "mini"
        else:
            kind = "hit" if points > 0 else "penalty" if points else "blank"
        return _checked(Score(kind, points, ends_turn=points <= 0))
    except (TypeError, ValueError) as fault:
        gave = f"Score{shown(tuple(said))}" if isinstance(said, Score) else shown(said)
        raise ValueError(
            f"the house rule {call(house_rule, faces, target)} gave {gave}, but {fault}"
        ) from None


def _checked(said: Score) -> Score:
    throw = Score(
        choice("kind", said.kind, KINDS),
        whole("points", said.points, -_MOST_POINTS, _MOST_POINTS),
        flag("ends_turn", said.ends_turn),
        flag("wins", said.wins),
    )
    if throw.wipes and throw.points:
        raise ValueError("a wipeout has 0 points")
    if throw.wins and (throw.wipes or throw.points < 0):
        raise ValueError("a throw that wins cannot take points away")
    return throw
