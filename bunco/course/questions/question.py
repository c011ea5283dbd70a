"""One question, with its answer, its solution and its known mistakes."""

import math
import numbers
import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from functools import cached_property

from bunco._util.checks import choice, shown
from bunco.course.exercises.rule import Key

FIGURES = 3  # What a question asks for.
RULES = (
    "In Bunco, one face is the target. All dice showing the target is a Bunco, and all showing the "
    "same other face is a mini. Any other throw scores a point for each target; with none it is a "
    "blank, and the turn ends. Dice are fair and numbered from 1 unless a question says otherwise."
)

Number = Fraction | float


@dataclass(frozen=True)
class Question:
    """One version of a topic.

    `answer` is a whole number or a `Fraction` if it is exact, and otherwise a float. `steps` are
    the solution, a sentence or two each. `mistakes` are pairs of a wrong answer and its
    explanation. In all the words, TeX goes between dollar signs, a blank line starts a paragraph,
    and lines like `| a | b |` make a table.

    `also` lists other right answers, such as the one that a printed normal table leads to.
    `unit`, `direction` and `finish` are as for a `Check`. A `note` is printed after the text.
    """

    text: str
    answer: Number
    steps: Sequence[str] = ()
    mistakes: Sequence[tuple[Number, str]] = ()
    _: KW_ONLY
    also: Sequence[Number] = ()
    unit: str = ""
    direction: str = "more"
    finish: bool = False
    note: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.text, str) or not self.text.strip():
            raise TypeError(f"a question's text must be words, not {shown(self.text)}")
        if isinstance(self.steps, str) or not all(isinstance(step, str) for step in self.steps):
            raise TypeError(f"steps must be a list of sentences, not {shown(self.steps)}")
        if not all(isinstance(each, tuple | list) and len(each) == 2 for each in self.mistakes):
            raise TypeError(f"mistakes must be (answer, why) pairs, not {shown(self.mistakes)}")
        choice("direction", self.direction, ("more", "less"))
        vars(self).update(
            answer=_number(self.answer),
            mistakes=[(_number(value), str(why)) for value, why in self.mistakes],
            also=[_number(value) for value in self.also],
        )

    @property
    def asked(self) -> str:
        """All that the student reads."""
        return f"{self.text} {self.note}".rstrip()

    @property
    def needs_rules(self) -> bool:
        """Is it about dice, so that `RULES` should go with it?"""
        return bool(re.search(r"\b(die|dice|Buncos?|minis?)\b", self.text))

    @cached_property
    def key(self) -> Key:
        """How it is graded. A mistake that comes near the answer, or another, is left out."""
        exact = not isinstance(self.answer, float)
        key = Key(Fraction(self.answer), exact, figures=FIGURES, direction=self.direction)
        # Anything as near as another right answer, once that is rounded, is right too.
        others = [replace(key, answer=Fraction(value)) for value in self.also]
        within = max((abs(each.answer - key.answer) + each.leeway for each in others), default=0)
        key = replace(key, within=Fraction(within), unit=self.unit.lower(), finish=self.finish)
        wrong: dict[Fraction, str] = {}
        for value, why in self.mistakes:
            mistake = Key(Fraction(value))
            if abs(mistake.answer - key.answer) > 4 * key.leeway and all(
                abs(mistake.answer - other) > mistake.leeway + Key(other).leeway for other in wrong
            ):
                wrong[mistake.answer] = why
        return replace(key, wrong=wrong)


def _number(value: object) -> Number:
    """A plain Python number, whether it came from numpy, sympy or Python."""
    if isinstance(value, numbers.Rational) and not isinstance(value, bool):
        top, bottom = int(value.numerator), int(value.denominator)
        return top if bottom == 1 else Fraction(top, bottom)
    if isinstance(value, bool) or not hasattr(value, "__float__") or not math.isfinite(value):
        raise TypeError(f"an answer must be a finite number, not {shown(value)}")
    # In floats, 0.1 * 30 misses 3 and would not be graded as a whole number.
    return float(f"{float(value):.15g}")
