"""A kind of question, and the versions that varying its rules gives."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from bunco.course.exercises.rule import Key

SIDES = (4, 6, 8, 10, 12)
ANY_SIDES = range(4, 21)
FIGURES = 3  # What a sheet asks for.
RULES = (
    "In Bunco, all dice showing the target is a Bunco, and all showing the same other face is a "
    "mini. Any other throw scores a point for each target; with none it is a blank, and the turn "
    "ends. Dice are fair and numbered from 1 unless a question says otherwise."
)


class Question(NamedTuple):
    """One version. The key prints `why`, then `working`, a sum that comes to `answer`."""

    text: str
    answer: Fraction | float
    why: str
    working: str
    mistakes: Sequence[tuple[Fraction | float, str]] = ()
    direction: str = "more"  # "less", if it asks how much something falls.
    note: str = ""  # Printed after the text. A version code depends on the text, but not on this.

    @property
    def asked(self) -> str:
        """All that the student reads."""
        return f"{self.text} {self.note}".rstrip()

    @property
    def key(self) -> Key:
        """How it is graded. A mistake that comes near the answer, or another, is left out."""
        exact = not isinstance(self.answer, float)
        key = Key(Fraction(self.answer), exact, figures=FIGURES, direction=self.direction)
        wrong: dict[Fraction, str] = {}
        for value, why in self.mistakes:
            mistake = Key(Fraction(value))
            if abs(mistake.answer - key.answer) > 4 * key.leeway and all(
                abs(mistake.answer - other) > mistake.leeway + Key(other).leeway for other in wrong
            ):
                wrong[mistake.answer] = why
        return replace(key, wrong=wrong)


Maker = Callable[..., Question | None]


@dataclass(frozen=True, eq=False)
class Topic:
    """A question whose `rules` each range over some values; `make` skips senseless mixtures."""

    chapter: int
    title: str
    make: Maker
    rules: Mapping[str, Sequence[int]]

    def versions(self, seed: int) -> Iterator[tuple[dict[str, int], Question]]:
        """Versions with their rules, in a seeded order, no two with the same rounded answer."""
        # Of random's methods, only random() is promised to stay the same from Python to Python.
        draw = random.Random(f"{seed} {self.make.__name__}").random
        answers = set()
        for values in sorted(product(*self.rules.values()), key=lambda _: draw()):
            rules = dict(zip(self.rules, values, strict=True))
            question = self.make(**rules)
            # A chance next to 0 or 1 says little in three digits.
            if question is None or 0 < question.answer < 0.001 or 0.98 < question.answer < 1:
                continue
            if (rounded := f"{float(question.answer):.3g}") not in answers:
                answers.add(rounded)
                yield rules, question


def topic(chapter: int, title: str, **rules: Sequence[int]) -> Callable[[Maker], Topic]:
    """Make a function of the `rules` into a topic of this chapter."""
    return lambda make: Topic(chapter, title, make, rules)


def dice_of(dice: int, sides: int) -> str:
    """Some dice, in words.

    >>> dice_of(3, 8), dice_of(1, 8)
    ('three 8-sided dice', 'one 8-sided die')
    """
    count = ("one", "two", "three", "four", "five", "six")[dice - 1]
    return f"{count} {sides}-sided {'die' if dice == 1 else 'dice'}"


def up_to(face: int) -> str:
    """The low faces of a die, in words."""
    return "a 1" if face == 1 else f"{face} or less"
