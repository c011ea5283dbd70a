"""Read a number as a student types it. The text is matched against patterns, never run."""

import re
from dataclasses import dataclass, replace
from decimal import Context, Decimal
from fractions import Fraction
from itertools import product

from bunco.course.exercises import grammar
from bunco.course.exercises.arithmetic import CannotWorkOutError, NotArithmeticError, work_out
from bunco.course.exercises.spelling import tidy

LONGEST = 300  # Room for the book's longest fraction, which has 110 digits above and below.

_SCALES = {"hundred": 10**2, "thousand": 10**3, "k": 10**3, "million": 10**6, "billion": 10**9}
_SCALE = "|".join(_SCALES)
_NUMBER = (
    r"(?:\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?|\d*(?:[.,]\d+)+|\d+)"
    rf"(?:e[-+]?\d{{1,2}})?(?: ?(?:{_SCALE})\b)?"
)
_DECIMAL = re.compile(rf"(?P<top>{_NUMBER})(?P<percent> ?%)?")
_RATIO = re.compile(
    rf"(?P<top>{_NUMBER}) ?(?:chances? |(?P<noun>[a-z]+) )??"
    r"(?P<link>/|over|(?:in|out of)(?: every)?|-in-|of) ?"
    rf"(?P<bottom>{_NUMBER})"
)
_MIXED = re.compile(r"(?P<whole>\d+) (?:and )?(?P<top>\d+) ?/ ?(?P<bottom>\d+)(?P<percent> ?%)?")
# What stands between two ways of giving the same number.
_ALSO = re.compile(r"(?<=[\w%])(?: \((?:or )?|,? (?:or|i\.?e\.?,?) |[,;] )(?=(?:about )?[-+.]?\d)")
_FLOAT_DIGITS = 15


class UnreadableError(ValueError):
    """The text holds no single number. The message is meant for the student."""


@dataclass(frozen=True)
class Meaning:
    """One thing that the text may mean."""

    value: Fraction
    step: Fraction = Fraction(0)  # The place of the last digit; 0 for an exact fraction.
    inverted: bool = False  # In "1 in 57" it is the 57 that was rounded.
    percent: bool = False
    margin: bool = False  # Written with ±.
    direction: str = ""  # "more" or "less", if the words say so.
    size: Fraction = Fraction(1)  # What the typed unit is worth in the question's: 60 for hours.
    worked_out: bool = False  # It was typed as arithmetic.

    def scaled(self, factor: Fraction) -> "Meaning":
        """The same digits, worth `factor` times as much."""
        if factor == 1:
            return self
        return replace(self, value=self.value * factor, step=self.step * abs(factor))

    @property
    def digits(self) -> int:
        """How many significant digits a decimal was written with."""
        written = 1 / self.value if self.inverted else self.value
        return len(str(int(abs(written) / self.step))) if self.step else 0

    @property
    def is_round(self) -> bool:
        """Is it one digit and then zeros, as the guess "50%" is?"""
        written = 1 / self.value if self.inverted else self.value
        return len(str(int(abs(written) / self.step)).rstrip("0")) <= 1

    def rounds(self, value: Fraction) -> bool:
        """Is this `value` rounded to as many digits as were written? Halves round up."""
        if not self.step or (self.inverted and not value):
            return False
        written, true = (1 / self.value, 1 / value) if self.inverted else (self.value, value)
        above = true - written if true >= 0 else written - true
        return -self.step / 2 <= above < self.step / 2

    def cuts_short(self, value: Fraction) -> bool:
        """Is this `value` with its later digits left off, as 0.666 is for 2/3?"""
        return not self.inverted and int(value / self.step) * self.step == self.value


def read(text: str, unit: str = "") -> list[list[Meaning]]:
    """For each number in the answer to a question in this `unit`, all that it may mean.

    >>> [[str(meaning.value) for meaning in number] for number in read("3/2 (1,500 turns)")]
    [['3/2'], ['1500', '3/2']]
    """
    if len(text) > LONGEST:
        raise UnreadableError("That is more than I can read. One number is all that is needed.")
    if not text.strip():
        raise UnreadableError("Type your answer in the box first.")
    text = re.sub(r"^\(([^()]*)\)$|\(([a-z ]+)\)$", r"\1\2", tidy(text))
    *working, last = re.split("[=≈]", re.sub(rf"^(?:{grammar.LABEL}) ?[=≈]", "", text))
    numbers = [_sentence(part.strip(), unit) for part in _ALSO.split(last.rstrip(")"))]
    if not all(numbers):
        numbers = [_arithmetic(last.strip(), unit)]
    # In "1 - 4/9 = 5/9 = 0.56" the arithmetic is passed over, but the fraction is an answer too.
    working = [part.strip() for part in working if part.strip()]
    if not all(numbers) or not all(_number(part) or _arithmetic(part, "") for part in working):
        raise UnreadableError(_advice(text, unit))
    return numbers + [number for part in working if (number := _number(part))]


def _arithmetic(text: str, unit: str) -> list[Meaning]:
    """Read 1 - (5/6)^4, which the question's own unit may follow."""
    if _number(text):  # It has been refused already, as 40% is where dollars are wanted.
        return []
    before, _, word = text.rpartition(" ")
    size = grammar.worth(word, unit) if before and len(word) > 1 else None
    try:
        value, exact = work_out(before if size else text)
    except NotArithmeticError:
        return []
    except CannotWorkOutError as error:
        raise UnreadableError(str(error)) from None
    step = Fraction(0) if exact else abs(value) / 10**_FLOAT_DIGITS
    return [Meaning(value, step, size=size or Fraction(1), worked_out=True)]


def _sentence(text: str, unit: str) -> list[Meaning]:
    """Read one number, with its sign and the words around it."""
    if not (parts := grammar.parts(text)) or not (size := grammar.worth(parts.unit, unit)):
        return []
    # "-1, a loss" says the same thing twice.
    sign = -1 if parts.sign == "-" and parts.change != "less" else 1
    margin = parts.sign == "±"
    return [
        replace(number, value=sign * number.value, margin=margin, direction=parts.change, size=size)
        for number in _number(parts.number, unit)
        if not (number.percent and unit)
    ]


def _number(text: str, unit: str = "") -> list[Meaning]:
    """Read a number with nothing around it."""
    return _mixed(text) + _ratio(text, unit) + _decimal(text)


def _digits(text: str) -> list[Meaning]:
    """The meanings of one run of digits, in which a comma or a point may mark thousands."""
    digits, power, scale = re.findall(rf"([\d.,' ]+?)(?:e([-+]?\d+))? ?({_SCALE})?$", text)[0]
    digits = re.sub("[ ']", "", digits)
    factor = Fraction(10) ** int(power or 0) * _SCALES.get(scale, 1)
    meanings = []
    for group, point in (",.", ".,"):
        whole, _, places = digits.partition(point)
        grouped = re.fullmatch(rf"\d*|[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+", whole)
        if grouped and re.fullmatch(r"\d*", places):
            number = Decimal(f"0{whole.replace(group, '')}.{places}")
            # A spreadsheet may save 0.288 as 0.28800000000000003.
            if places and len(number.as_tuple().digits) > _FLOAT_DIGITS:
                number = number.normalize(Context(_FLOAT_DIGITS))
            step = Fraction(10) ** int(number.as_tuple().exponent)
            meanings.append(Meaning(Fraction(number), step).scaled(factor))
    return list(dict.fromkeys(meanings))


def _decimal(text: str) -> list[Meaning]:
    """Read 0.556 or 55.6%."""
    if not (found := _DECIMAL.fullmatch(text)):
        return []
    percent = bool(found["percent"])
    return [
        replace(number, percent=percent).scaled(Fraction(1, 100 if percent else 1))
        for number in _digits(found["top"])
    ]


def _ratio(text: str, unit: str) -> list[Meaning]:
    """Read 5/9 or 5 in 9, which are exact, and 1 in 57 or 56 out of 100, which may be rounded."""
    if not (found := _RATIO.fullmatch(text)) or grammar.worth(found["noun"] or "", unit) != 1:
        return []
    meanings = []
    for top, bottom in product(_digits(found["top"]), _digits(found["bottom"])):
        if not bottom.value:
            raise UnreadableError("That divides by zero. Look again at the bottom number.")
        in_words = found["link"] not in ("/", "over")
        if in_words and top.value == 1:
            meanings.append(Meaning(1 / bottom.value, bottom.step, inverted=True))
        elif in_words and bottom.value == 100:
            meanings.append(top.scaled(1 / bottom.value))
        else:
            meanings.append(Meaning(top.value / bottom.value))
    return meanings


def _mixed(text: str) -> list[Meaning]:
    """Read 1 4/5 or 33 1/3%."""
    if not (found := _MIXED.fullmatch(text)) or int(found["top"]) >= int(found["bottom"]):
        return []
    value = int(found["whole"]) + Fraction(int(found["top"]), int(found["bottom"]))
    return [Meaning(value / 100, percent=True) if found["percent"] else Meaning(value)]


def _advice(text: str, unit: str) -> str:
    """What to say about text that could not be read."""
    if re.fullmatch(r"[\d.]+ ?(?::|to) ?[\d.]+(?: against| on)?", text):
        return "That looks like odds, or a range. Give one number: odds of 3 to 1 against are 1/4."
    if text.count("(") != text.count(")"):
        return "Your parentheses do not pair up. Check that each ( has its )."
    if unit:
        return f"I could not read that. Give just the number of {unit}."
    return (
        "I could not read that. Give just one number, in a form like 3/8, 0.375, 37.5% or 1 - 5/8."
    )
