"""Read a number as a student types it. The text is matched against patterns, never run."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from bunco.course.exercises.spelling import tidy

LONGEST = 300  # Room for the book's longest fraction, which has 110 digits above and below.

# For each unit that an answer may be in, the words for its kin and what they are worth.
UNITS = {
    "pounds": {"pounds?|quid": Fraction(1), "p|pence|penny|pennies": Fraction(1, 100)},
    "dollars": {"dollars?|bucks?": Fraction(1), "¢|c|cents?|penny|pennies": Fraction(1, 100)},
    "minutes": {
        "m|mins?|minutes?": Fraction(1),
        "s|secs?|seconds?": Fraction(1, 60),
        "h|hrs?|hours?": Fraction(60),
        "days?": Fraction(24 * 60),
    },
}
_ANY_UNIT = "|".join(["euros?|weeks?|months?|years?", *(w for kin in UNITS.values() for w in kin)])
_DIRECTIONS = {
    "more": r"\b(?:more|extra|up|above|higher|longer|(?:increas|ris|gain|add)(?:e?[sd]?|ing))\b",
    "less": r"\b(?:less|fewer|down|below|smaller|shorter|worse|lost|fell|reduction|penalty"
    r"|(?:decreas|declin|reduc|lower|los|fall|dropp?|shrink)(?:e?[sd]?|ing))\b",
}

_SCALES = {"hundred": 10**2, "thousand": 10**3, "k": 10**3, "million": 10**6, "billion": 10**9}
_SCALE = "|".join(_SCALES)
_NUMBER = (
    r"(?:\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?|\d*(?:[.,]\d+)+|\d+)"
    rf"(?:e[-+]?\d{{1,2}})?(?: ?(?:{_SCALE})\b)?"
)
_DECIMAL = re.compile(rf"(?P<top>{_NUMBER})(?P<percent> ?%)?")
_RATIO = re.compile(
    rf"(?P<top>{_NUMBER}) ?(?P<noun>[a-z]+ )??(?P<link>/|over|(?:in|out of)(?: every)?|-in-|of) ?"
    rf"(?P<bottom>{_NUMBER})"
)
_MIXED = re.compile(r"(?P<whole>\d+) (?:and )?(?P<top>\d+) ?/ ?(?P<bottom>\d+)(?P<percent> ?%)?")
# What stands between two ways of giving the same number.
_ALSO = re.compile(r"(?<=[\w%])(?: \((?:or )?|,? (?:or|i\.?e\.?,?) |[,;] )(?=(?:about )?[-+.]?\d)")
# A number with words around it. What comes before "is" or a colon only says what it is of.
_SENTENCE = re.compile(
    r"(?:(?P<subject>.*?[a-z)] ?)(?:\b(?:is|are|was|be|equals)\b:?|:|- ) ?)?"
    r"(?P<before>(?:[a-z',]+ )*~? ?)(?P<sign>[-+±]?) ?"
    rf"(?P<number>[.,]?\d(?:[^=]*\d)?(?: ?(?:{_SCALE})\b)?(?: ?%)?)(?:ths?\b)?"
    r",? ?(?P<after>(?:/? ?[a-zß-ÿ¢][a-zß-ÿ ',/-]*)?)"
)
# Beside a number these words change its value, so they cannot be passed over. A month's name is
# what a spreadsheet makes of a fraction.
_NOT_JUST_WORDS = re.compile(
    r"\b(?:(?:dozen|[a-z]*illion|thousand|hundred)s?|squared?|cubed?|factorial|recurring|repeating"
    r"|pi|e|x|root|sqrt|log|ln|exp|twice|double|not|no|never|[a-z]+n't|plus|minus|negative|or|than"
    r"|least|most|up to|(?<!left )over|under|against|odds|wrong|mille|grand|bn"
    r"|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b"
)


class UnreadableError(ValueError):
    """The text holds no single number. The message is meant for the student."""


@dataclass(frozen=True)
class Reading:
    """One thing that the text may mean."""

    value: Fraction
    step: Fraction = Fraction(0)  # The place of the last digit; 0 for an exact fraction.
    inverted: bool = False  # In "1 in 57" it is the 57 that was rounded.
    percent: bool = False
    margin: bool = False  # Written with ±.
    direction: str = ""  # "more" or "less", if the words say so.
    unit: str = ""  # Any words after the number.

    def scaled(self, factor: Fraction) -> "Reading":
        """The same digits, worth `factor` times as much."""
        return replace(self, value=self.value * factor, step=self.step * abs(factor))

    @property
    def digits(self) -> int:
        """How many significant digits a decimal was written with."""
        written = 1 / self.value if self.inverted else self.value
        return len(str(int(abs(written) / self.step))) if self.step else 0

    def rounds(self, value: Fraction) -> bool:
        """Is this `value` correctly rounded, to as many digits as were written?"""
        if self.inverted:
            return bool(value) and abs(1 / self.value - 1 / value) <= self.step / 2
        return bool(self.step) and abs(self.value - value) <= self.step / 2

    def cuts_short(self, value: Fraction) -> bool:
        """Is this `value` with its later digits left off, as 0.666 is for 2/3?"""
        return not self.inverted and int(value / self.step) * self.step == self.value


def read(text: str) -> list[list[Reading]]:
    """For each number in the text, everything that it may mean, likeliest first.

    >>> [[str(reading.value) for reading in number] for number in read("3/2 (1,500 turns)")]
    [['3/2'], ['1500', '3/2']]
    """
    if len(text) > LONGEST:
        raise UnreadableError("That is more than I can read. One number is all that is needed.")
    if not text.strip():
        raise UnreadableError("Type your answer in the box first.")
    text = re.sub(r"^\(([^()]*)\)$|\(([a-z ]+)\)$", r"\1\2", tidy(text))
    *working, last = re.split("(?<![<>!])[=≈]", text)
    numbers = [_sentence(part.strip()) for part in _ALSO.split(last.rstrip(")")) if part]
    if not numbers or not all(numbers):
        raise UnreadableError(_advice(text))
    # In "1 - 4/9 = 5/9 = 0.56" the sum is passed over, but the fraction is an answer too.
    return numbers + [number for part in working if (number := _number(part.strip()))]


def in_unit(typed: Reading, unit: str) -> Reading:
    """What was typed, converted to one of `UNITS`.

    >>> in_unit(read("40p a ticket")[0][0], "pounds").value
    Fraction(2, 5)
    """
    words = re.findall(r"[a-z¢']+", re.split(r"/|\b(?:per|an?|each|every)\b", typed.unit)[0])
    named = next((word for word in words if re.fullmatch(_ANY_UNIT, word)), None)
    if not typed.percent:
        if named is None:
            return typed
        for spellings, worth in UNITS[unit].items():
            if re.fullmatch(spellings, named):
                return typed.scaled(worth)
    raise UnreadableError(f"Give this answer in {unit}.")


def _sentence(text: str) -> list[Reading]:
    """Read one number, with its sign and whatever words stand round it."""
    found = _SENTENCE.fullmatch(text)
    if not found or any(_NOT_JUST_WORDS.search(found[side]) for side in ("before", "after")):
        return []
    # "A chance of a loss" is no fall.
    words = "" if re.search("chance|probabilit|share", text) else text
    directions = [name for name, pattern in _DIRECTIONS.items() if re.search(pattern, words)]
    if len(directions) > 1:
        return []
    direction = "".join(directions)
    # "-1, a loss" says the same thing twice.
    sign = -1 if found["sign"] == "-" and direction != "less" else 1
    margin, unit = found["sign"] == "±", found["after"]
    return [
        replace(number, value=sign * number.value, margin=margin, direction=direction, unit=unit)
        for number in _number(found["number"])
    ]


def _number(text: str) -> list[Reading]:
    """Read a number with nothing round it."""
    return _mixed(text) + _ratio(text) + _decimal(text)


def _digits(text: str) -> list[Reading]:
    """The meanings of one run of digits, in which a comma or a point may mark thousands."""
    digits, power, scale = re.findall(rf"([\d.,' ]+?)(?:e([-+]?\d+))? ?({_SCALE})?$", text)[0]
    digits = re.sub("[ ']", "", digits)
    factor = Fraction(10) ** int(power or 0) * _SCALES.get(scale, 1)
    readings = []
    for group, point in (",.", ".,"):
        whole, _, places = digits.partition(point)
        grouped = re.fullmatch(rf"\d*|[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+", whole)
        if grouped and re.fullmatch(r"\d*", places):
            step = Fraction(1, 10 ** len(places))
            value = int(whole.replace(group, "") + places) * step
            readings.append(Reading(value, step).scaled(factor))
    return list(dict.fromkeys(readings))


def _decimal(text: str) -> list[Reading]:
    """Read 0.556 or 55.6%."""
    if not (found := _DECIMAL.fullmatch(text)):
        return []
    percent = bool(found["percent"])
    return [
        replace(number, percent=percent).scaled(Fraction(1, 100 if percent else 1))
        for number in _digits(found["top"])
    ]


def _ratio(text: str) -> list[Reading]:
    """Read 5/9 or 5 in 9, which are exact, and 1 in 57 or 56 out of 100, which may be rounded."""
    if not (found := _RATIO.fullmatch(text)) or _NOT_JUST_WORDS.search(found["noun"] or ""):
        return []
    readings = []
    for top, bottom in product(_digits(found["top"]), _digits(found["bottom"])):
        if not bottom.value:
            raise UnreadableError("That divides by zero. Look again at the bottom number.")
        in_words = found["link"] not in ("/", "over")
        if in_words and top.value == 1:
            readings.append(Reading(1 / bottom.value, bottom.step, inverted=True))
        elif in_words and bottom.value == 100:
            readings.append(top.scaled(1 / bottom.value))
        else:
            readings.append(Reading(top.value / bottom.value))
    return readings


def _mixed(text: str) -> list[Reading]:
    """Read 1 4/5 or 33 1/3%."""
    if not (found := _MIXED.fullmatch(text)) or int(found["top"]) >= int(found["bottom"]):
        return []
    value = int(found["whole"]) + Fraction(int(found["top"]), int(found["bottom"]))
    return [Reading(value / 100, percent=True) if found["percent"] else Reading(value)]


def _advice(text: str) -> str:
    """What to say about text that could not be read."""
    if re.fullmatch(r"[\d.]+ ?(?::|to) ?[\d.]+(?: against| on)?", text):
        return "That looks like odds, or a range. Give one number: odds of 3 to 1 against are 1/4."
    if re.fullmatch(r"[-+*/^×x!()\d.,% ]+", text) and re.search(r"[\d)] ?[-+*^×x!]", text):
        return "That looks like working. Finish the sum, and give me the number it comes to."
    return "I could not read that as one number. Try a form like 3/8, 0.375, 37.5% or 3 in 8."
