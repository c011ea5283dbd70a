"""One throw of the dice: how likely each Score is."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import Any

from bunco._util.checks import asked, call, choice, function, number, whole
from bunco._util.display import table
from bunco._util.fractions import Rational, rational
from bunco.distribution import Distribution, ExactDistribution, exact_if_it_is
from bunco.rules import Rules, checked_rules
from bunco.scoring import KINDS as KINDS
from bunco.scoring import Faces as Faces
from bunco.scoring import Score as Score
from bunco.scoring import ruling
from bunco.scoring import score as score

_STANDARD = Rules()
_MOST_LISTED = 20**5  # Throws in order: a few seconds' worth.


def orders(faces: Faces) -> int:
    """How many throws show these faces, in any order."""
    count = math.factorial(len(faces))
    for face in set(faces):
        count //= math.factorial(faces.count(face))
    return count


@lru_cache(maxsize=2)
def _handfuls(dice: int, weights: tuple[int, ...]) -> dict[Faces, int]:
    """Each distinct throw, lowest face first, and the number of ways to make it."""
    ways = {}
    for faces in combinations_with_replacement(range(1, len(weights) + 1), dice):
        ways[faces] = orders(faces) * math.prod([weights[face - 1] for face in faces])
    return ways


def _patterns(dice: int, weights: tuple[int, ...], target: int) -> dict[Faces, int]:
    """Like `_handfuls`, but one mixed throw stands for all those with as many targets."""
    hit, total = weights[target - 1], sum(weights)
    other, *rest = (face for face in range(1, len(weights) + 1) if face != target)
    ways = {(face,) * dice: weight**dice for face, weight in enumerate(weights, 1)}
    for hits in range(1, dice):
        faces = tuple(sorted([target] * hits + [other] * (dice - hits)))
        ways[faces] = math.comb(dice, hits) * hit**hits * (total - hit) ** (dice - hits)
    if rest:  # All that is left is mixed and has no target, which takes a third face.
        ways[(other,) * (dice - 1) + (rest[0],)] = total**dice - sum(ways.values())
    return dict(sorted(ways.items()))


def count_throws(rules: Rules, target: int) -> dict[Score, int]:
    """The ways to make each Score. Only a house rule needs every distinct throw to be scored."""
    # A house rule's count stays with its own Rules: new Rules see what the function now does.
    counted = _counted(rules) if rules.house_rule is None else rules._counted
    if target not in counted:
        if rules.house_rule is None:
            throws = _patterns(rules.dice, rules.whole_weights, target)
        else:
            throws = _handfuls(rules.dice, rules.whole_weights)
        scores: dict[Score, int] = {}
        for faces, ways in throws.items():
            throw = score(faces, target, rules)
            scores[throw] = scores.get(throw, 0) + ways
        counted[target] = scores
    return {throw: ways for throw, ways in counted[target].items() if ways}


@lru_cache(maxsize=32)
def _counted(rules: Rules) -> dict[int, dict[Score, int]]:
    """Room for each target's count, shared by equal Rules."""
    return {}


def example(rules: Rules, target: int, at_fault: Callable[[Score], object]) -> str:
    """For an error message: a throw to which the house rule gave a Score that is at fault."""
    if rules.house_rule is None:
        return ""
    blamed = [
        (faces, throw)
        for faces, ways in _handfuls(rules.dice, rules.whole_weights).items()
        if ways and (throw := ruling(rules.house_rule, faces, target)) and at_fault(throw)
    ]
    if not blamed:
        return ""
    # The most telling is a throw that is not at fault in the standard game.
    faces, throw = min(blamed, key=lambda pair: bool(at_fault(score(pair[0], target, _STANDARD))))
    return f" (the house rule {call(rules.house_rule, faces, target)} makes it {throw})"


def why_endless(rules: Rules, target: int, first_try: str = "") -> str:
    """The end of an error message about a turn that goes on for ever."""
    if blamed := example(rules, target, lambda throw: not throw.ends_turn):
        return f"because no throw passes the dice{blamed}; try {first_try}giving some throw 0"
    return f"because every throw scores; try {first_try}more sides, other weights or mini_ends_turn"


@dataclass(frozen=True)
class PlainThrow:
    """A throw's chances as whole numbers and Fractions: each Score has `ways` out of `total`."""

    ways: Mapping[Score, int]
    total: int
    rules: Rules = field(default_factory=Rules, repr=False, compare=False)

    def chance(self, kind: str | Callable[[Faces], object]) -> Fraction:
        """The chance of a kind of throw, or of faces that pass a test."""
        if callable(kind):
            return Fraction(
                sum(n for faces, n in self._in_order() if asked(kind, faces)), self.total
            )
        kind = choice("kind", kind, KINDS)
        return self.chance_that(lambda throw: throw.kind == kind)

    def chance_that(self, holds: Callable[[Score], object]) -> Fraction:
        """The chance of a Score that passes a test."""
        return Fraction(sum(n for throw, n in self.ways.items() if holds(throw)), self.total)

    def of(self, func: Callable[[Faces], Any]) -> Distribution[Any]:
        """The distribution of a function of the faces."""
        function("func", func, "max")
        ways: Counter[Any] = Counter()
        for faces, n in self._in_order():
            value = asked(func, faces)
            value = value.tolist() if type(value).__module__ == "numpy" else value
            if not isinstance(value, int) and not (isinstance(value, float) and value in ways):
                number(call(func, faces), value)
            ways[value] += n
        return Distribution({value: Fraction(n, self.total) for value, n in ways.items()})

    def _in_order(self) -> Iterator[tuple[Faces, int]]:
        """Every possible throw, die by die, with its weight."""
        dice = self.rules.dice
        weights = {face: n for face, n in enumerate(self.rules.whole_weights, 1) if n}
        if len(weights) ** dice > _MOST_LISTED:
            raise ValueError(
                f"these dice make {len(weights) ** dice:,} throws, too many to list;"
                " try fewer dice or sides, or add one Distribution for each die"
            )
        ways = map(math.prod, product(weights.values(), repeat=dice))
        return zip(product(weights, repeat=dice), ways, strict=True)


@dataclass(frozen=True, init=False, repr=False)
class AtTable:
    """Some part of the game, under given rules and with a given face as the target."""

    rules: Rules
    target: int

    def __init__(self, rules: Rules | None = None, target: int | None = None) -> None:
        rules = checked_rules(rules)
        target = rules.sides if target is None else whole("target", target, 1, rules.sides)
        object.__setattr__(self, "rules", rules)
        object.__setattr__(self, "target", target)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.rules!r}, target={self.target})"

    def _table(self, questions: Mapping[str, Callable[[], object]]) -> str:
        """A notebook table in which a question with no answer says why."""
        rows = []
        for question, answer in questions.items():
            try:
                rows.append((question, answer()))
            except ValueError as refusal:
                rows.append((question, f"No answer: {refusal}"))
        return table(repr(self), ("Question", "Answer"), rows)


class Throw(AtTable):
    """One throw, in exact fractions. The target is the highest face unless another is given.

    >>> Throw().chance("bunco"), Throw().points.pmf(0)
    (1/216, 5/9)
    >>> Throw(Rules(dice=4)).plain.chance("mini")
    Fraction(5, 1296)
    >>> Throw().chance(lambda faces: faces[0] > faces[1]), Throw().of(max).mean()
    (5/12, 119/24)
    """

    def chance(self, kind: str | Callable[[Faces], object]) -> Rational:
        """The chance of a "bunco", "mini", "hit", "blank", "wipeout" or "penalty".

        Or give a function that tests the faces, which come as a tuple in the order thrown.
        """
        return rational(self.plain.chance(kind))

    def of(self, func: Callable[[Faces], Any]) -> Any:
        """The distribution of any number worked out from the faces, such as `max` or `sum`.

        It is exact, unless the function gives floats that are no simple fractions.
        """
        return exact_if_it_is(self.plain.of(func))

    @property
    def points(self) -> ExactDistribution:
        """The points that the throw scores. A penalty's are negative, and a wipeout's are 0."""
        plain, ways = self.plain, Counter[int]()
        for throw, n in plain.ways.items():
            ways[throw.points] += n
        chances = {points: Fraction(n, plain.total) for points, n in ways.items()}
        return ExactDistribution(Distribution(chances, "points"))

    @property
    def plain(self) -> PlainThrow:
        """The same chances without sympy."""
        ways = count_throws(self.rules, self.target)
        in_order = sorted(ways, key=lambda throw: (KINDS.index(throw.kind), -throw.points))
        return PlainThrow(
            {throw: ways[throw] for throw in in_order}, sum(ways.values()), self.rules
        )

    def _repr_html_(self) -> str:
        plain = self.plain
        rows = [
            (throw.kind.capitalize(), throw.points, ways, Fraction(ways, plain.total))
            for throw, ways in plain.ways.items()
        ]
        return table(repr(self), ("Throw", "Points", f"Ways of {plain.total:,}", "Chance"), rows)
