"""The grading rule, for answer boxes and worksheets alike.

1. A fraction or a count must be exact, unless the question allows a margin.
2. A decimal or percentage is right if it is within half a unit of the last place that the question
   asks for, or of the third significant figure if it does not say.
3. Where it does not say, the answer rounded to two digits ("56%", "1 in 43") or cut short after
   three is right too, unless that makes it a round number such as 50% or 1, which could be a guess,
   or the same as a known mistake. Halves round up, so 3/8 is 38% and not 37%.
4. Arithmetic, such as 1 - (5/6)^4, is graded by what it comes to, unless the question asks for the
   work to be finished. With a decimal or a root in it, it counts as a decimal.

Everything else here chooses what to say.
"""

import json
from dataclasses import dataclass, field, replace
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from bunco._util.markup import html
from bunco.course.exercises.reading import Meaning, UnreadableError, read

_FLOAT_ERROR = Fraction(1, 10**9)  # A key holds a float to ten digits.
_CLOSE = Fraction(1, 50)


class Verdict(NamedTuple):
    """What to tell a student. `mistake` is the explanation, if the answer is a known wrong one."""

    kind: str  # "right", "wrong" or "unsure".
    message: str
    mistake: str = ""


_ROUGH = Verdict("unsure", "That is too rough for me to tell. Give more digits, or a fraction.")


@dataclass(frozen=True)
class Key:
    """A question's answer, and how it was asked. `Check` explains the fields."""

    answer: Fraction
    exact: bool = False  # Is `answer` the very fraction, and not a float's ten digits?
    within: Fraction = Fraction(0)
    unit: str = ""
    places: int | None = None
    figures: int | None = None
    direction: str = "more"
    wrong: dict[Fraction, str] = field(default_factory=dict)
    finish: bool = False

    @classmethod
    def from_json(cls, text: str) -> "Key":
        """The key that a `Check` stores."""
        fields = json.loads(text)
        fields["wrong"] = {Fraction(value): why for value, why in fields.get("wrong", {}).items()}
        return cls(
            **fields | {name: Fraction(fields.get(name, 0)) for name in ("answer", "within")}
        )

    @property
    def is_count(self) -> bool:
        """Is the answer a whole number?"""
        return self.answer.denominator == 1

    @property
    def asks_precision(self) -> bool:
        """Does the question say how many digits to give?"""
        return self.places is not None or self.figures is not None

    @cached_property
    def leeway(self) -> Fraction:
        """How far from the answer a decimal may lie."""
        if self.is_count:
            return self.within
        if self.places is not None:
            return max(self.within, Fraction(1, 10**self.places) / 2)
        return max(self.within, _place(self.answer, self.figures or 3) / 2)


def mark(key: str, text: str) -> str:
    """The verdict, as HTML, on the `text` typed for the exercise with this JSON `key`.

    >>> mark('{"answer": "5/9", "exact": true}', "55.6 %")
    '<p class="verdict right">Right. The exact answer is 5/9, about 0.555556.</p>'
    """
    kind, message, _ = judge(Key.from_json(key), text)
    return str(html('<p class="verdict {}">{}</p>', kind, message))


def judge(key: Key, text: str) -> Verdict:
    """The verdict on some text, which may give its number twice, as "3/8 (37.5%)" does."""
    try:
        numbers = read(text, key.unit)
    except UnreadableError as error:
        return Verdict("unsure", str(error))
    typed = numbers[0][0]
    if typed.worked_out and key.finish:
        return Verdict("unsure", "This question asks you to finish the work. Give one number.")
    verdicts = [_best(key, meanings) for meanings in numbers]
    verdicts = [verdict for verdict in verdicts if verdict != _ROUGH] or verdicts
    if len({verdict.kind == "right" for verdict in verdicts}) > 1:
        return Verdict("unsure", "Those numbers are not the same. Give just one.")
    if typed.worked_out:
        return verdicts[0]._replace(message=f"{_comes_to(typed)} {verdicts[0].message}")
    return verdicts[0]


def comes_to(key: Key, text: str) -> str:
    """What some arithmetic comes to, for a student who is still typing it. Otherwise nothing.

    >>> comes_to(Key(Fraction(1)), "sqrt(2.5)"), comes_to(Key(Fraction(1)), "5/9")
    ('That comes to 1.58114.', '')
    """
    try:
        typed = read(text, key.unit)[0][0]
    except UnreadableError:
        return ""
    return _comes_to(typed) if typed.worked_out and not key.finish else ""


def _comes_to(typed: Meaning) -> str:
    number = Decimal(_decimal(typed.value)).normalize(Context(101))
    return f"That comes to {number:{',f' if number.adjusted() > -10 else 'e'}}."


def value_of(text: str) -> Fraction:
    """The number that some text most likely means. A ValueError says why there is none."""
    return read(text)[0][0].value


def rounded(value: Fraction, figures: int) -> Decimal:
    """A value to so many significant figures. Halves round up, as they do at school."""
    return Context(figures, ROUND_HALF_UP).divide(value.numerator, value.denominator)


def _is_right(key: Key, typed: Meaning) -> bool:
    """The rule itself."""
    error = abs(typed.value - key.answer) - (0 if key.exact else abs(key.answer) * _FLOAT_ERROR)
    if error <= key.within:
        return True
    if key.is_count or not typed.step:
        return False
    # In "1 in 511" the 511 is what must be right, however near the chance comes.
    if error <= key.leeway and (not typed.inverted or typed.rounds(key.answer)):
        return True
    if key.asks_precision or typed.is_round:
        return False
    return typed.rounds(key.answer) or (typed.digits >= 3 and typed.cuts_short(key.answer))


def _best(key: Key, meanings: list[Meaning]) -> Verdict:
    """Give ambiguous text, such as 1,500, the benefit of the doubt."""
    # A margin is fairly written with ±, but a count or a gain must not be given both ways.
    if meanings[0].margin and (key.is_count or key.answer < 0 or -key.answer in key.wrong):
        return Verdict("unsure", "Leave out the ± sign, and give just the number.")
    verdicts = [_verdict(key, meaning) for meaning in meanings]
    return next((verdict for verdict in verdicts if verdict.kind == "right"), verdicts[0])


def _verdict(key: Key, as_typed: Meaning) -> Verdict:
    """The verdict on one meaning."""
    typed = as_typed.scaled(as_typed.size)
    if typed.direction and typed.direction != key.direction:
        typed = replace(typed, value=-typed.value)
    if typed.value == key.answer:
        return Verdict("right", "Right.")
    if _is_right(key, typed):
        # Digits that a known mistake would give just as well do not show which was meant.
        doubtful = abs(typed.value - key.answer) > key.leeway and _mistake(key, typed)
        return _ROUGH if doubtful else Verdict("right", _more_exactly(key))
    if typed.value not in key.wrong and _is_rough(key, typed):
        return _ROUGH
    if mistake := _mistake(key, typed):
        return Verdict("wrong", f"Not quite. {mistake}", mistake)
    if key.unit and as_typed.value == key.answer != abs(typed.value):
        return Verdict("unsure", f"Look again at your unit: the question asks for {key.unit}.")
    return _slip(key, typed) or _miss(key, typed)


def _is_rough(key: Key, typed: Meaning) -> bool:
    """Is this the answer rounded further than the question allows?"""
    if key.is_count:
        return key.figures is not None and typed.value == rounded(key.answer, key.figures)
    return typed.rounds(key.answer)


def _mistake(key: Key, typed: Meaning) -> str:
    """The explanation of the nearest known wrong answer that this would be right for."""
    fits = [value for value in key.wrong if _is_right(Key(value), typed)]
    return key.wrong[min(fits, key=lambda value: abs(value - typed.value))] if fits else ""


def _slip(key: Key, typed: Meaning) -> Verdict | None:
    """A question for someone who seems to have the digits but not the form."""
    if not typed.step or typed.inverted or typed.worked_out or typed.value <= 0 or key.unit:
        return None

    def known(meant: Meaning) -> bool:
        return _is_right(key, meant) or bool(typed.digits > 1 and _mistake(key, meant))

    number = _decimal(typed.value)
    if typed.percent:
        if key.answer > 1 and known(typed.scaled(Fraction(100))):
            return Verdict("unsure", "Try that without the % sign: this answer is a plain number.")
    elif 0 < key.answer < 1 < typed.value or 0 < 10 * key.answer < typed.value <= 1:
        if known(typed.scaled(Fraction(1, 100))):
            return Verdict("unsure", f"Do you mean {number}%? If so, add the % sign.")
        if known(Meaning(1 / typed.value, typed.step, inverted=True)):
            return Verdict("unsure", f"Do you mean 1 in {number}? If so, write it that way.")
    return None


def _miss(key: Key, typed: Meaning) -> Verdict:
    """What to say about a number that is simply not the answer."""
    if _is_right(key, replace(typed, value=-typed.value)):
        return Verdict("wrong", "Not quite. You have the size, but is it a rise or a fall?")
    if typed.step and not (key.is_count or key.asks_precision) and _beats_two_digits(key, typed):
        return Verdict("unsure", "Very close. Keep more digits, and round only at the end.")
    if abs(typed.value - key.answer) > _CLOSE * abs(key.answer):
        return Verdict("wrong", "Not quite. Look over your work, and try again.")
    if key.is_count and not key.within:
        advice = "Check your count" if typed.value.denominator == 1 else "It is a whole number"
        return Verdict("wrong", f"Close, but this answer must be exact. {advice}.")
    if not typed.step:
        return Verdict("wrong", "Close, but a fraction must be exact. To round, use a decimal.")
    return Verdict("wrong", "Close, but not quite. Keep more digits, and round only at the end.")


def _beats_two_digits(key: Key, typed: Meaning) -> bool:
    """Is this as near as the answer rounded to two digits? Then it is not called wrong."""
    answer, given = (
        (1 / key.answer, 1 / typed.value) if typed.inverted else (key.answer, typed.value)
    )
    return abs(given - answer) <= abs(Fraction(rounded(answer, 2)) - answer)


def _place(value: Fraction, figure: int) -> Fraction:
    """The worth of a significant figure: the third of 0.5556 counts thousandths."""
    return Fraction(10) ** (rounded(value, 30).adjusted() + 1 - figure)


def _decimal(value: Fraction) -> str:
    """A value to six significant digits, or to its units if it has more."""
    digits = max(6, len(str(abs(int(value)))))
    return f"{rounded(value, digits):f}"


def _more_exactly(key: Key) -> str:
    """Confirm a rounded answer, and show what it was rounded from."""
    decimal = _decimal(key.answer)
    if Fraction(decimal) == key.answer:
        return f"Right. More exactly, it is {decimal}."
    if key.exact and key.answer.denominator < 10**6:
        return f"Right. The exact answer is {key.answer}, about {decimal}."
    return f"Right. To more digits, it is {decimal}."
