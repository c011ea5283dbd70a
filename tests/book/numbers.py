"""Find the numbers in a passage of prose, and say whether one is a value correctly rounded."""

import re
from fractions import Fraction
from typing import NamedTuple

_COUNTING = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety hundred"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth"
# "One" is left out, because it is as often a pronoun. Changing it to or from another number
# still changes how often the page says that other number.
WORDS = (
    {"zero": "0", "twice": "2", "dozen": "12", "thousand": "1,000", "million": "1,000,000"}
    | {word: str(n) for n, word in enumerate(_COUNTING.split(), 2)}
    | {word: str(10 * n) for n, word in enumerate(_TENS.split(), 3)}
    | {word + s: f"1/{n}" for n, word in enumerate(_PARTS.split(), 2) for s in ("", "s")}
)

_WHOLE = r"\d+(?:,\d{3}(?!\d))*"
_DIGITS = rf"(?:(?<![\w)}}%])[-−])?{_WHOLE}(?:\.\d+)?(?:/{_WHOLE}(?!\.?\d))?%?"
NUMBER = re.compile(rf"{_DIGITS}|\b(?:{'|'.join(WORDS)})\b", flags=re.I)

_NOT_PROSE = [
    r"```.*?```",
    r"`[^`\n]*`",
    r"\]\([^)]*\)",
    r"https?://\S+",
    r"<select.*?</select>",
    r"</?[a-z][^<>\n]*>",
    r"(?m:^\s*(?:> )?\d+\. )",
    r"(?m:^# \d+\.?)",
    r"\b(?i:chapters?|exercises?|steps?)\s\[?\d+(?:\.\d+)?(?:(?:, | and | to |–)\d+(?:\.\d+)?\b)*",
]


class Number(NamedTuple):
    """One occurrence: as digits, whether it was spelt out, and the words around it."""

    digits: str
    spelt: bool
    context: str


def plain(text):
    """The prose on one line, with TeX's fractions and percentages spelt as text spells them."""
    text = re.sub("|".join(_NOT_PROSE), " ", text, flags=re.S)
    text = text.replace("{,}", ",").replace(r"\%", "%").replace("**", "")
    text = re.sub(r"\\[td]?frac\{([\d,]+)\}\{([\d,]+)\}", r" \1/\2 ", text)
    return " ".join(text.split())


def numbers_in(text):
    """Each number in some plain text, in order."""
    return [
        Number(
            WORDS.get(found[0].lower(), found[0].replace("−", "-")),
            found[0].isalpha(),
            text[max(0, found.start() - 40) : found.end() + 25],
        )
        for found in NUMBER.finditer(text)
    ]


def agrees(digits, value):
    """Is this what `value` rounds to? A fraction, a 0 or a 1 must be exact. Signs aside."""
    bare = digits.replace(",", "").strip("-%")
    value = abs(value) * (100 if digits.endswith("%") else 1)
    if "/" in bare or digits.lstrip("-") in ("0", "1"):
        top, _, bottom = bare.partition("/")
        return abs(Fraction(top) - value * int(bottom or 1)) <= 1e-12 * Fraction(top)
    places = len(bare.partition(".")[2])
    return abs(float(bare) - value) <= 0.5 * 10**-places * (1 + 1e-9)
