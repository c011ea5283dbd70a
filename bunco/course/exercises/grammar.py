"""The words that may stand around a typed number. Text with any other word is not read.

answer = [label =] [opening] [change] [about] NUMBER [change] [unit] [change] [ending]

"The answer is about 29 turns" fits, and so does "a loss of 40 cents". "Triple 5/9" does not.
"""

import re
from fractions import Fraction
from typing import NamedTuple

# For a question in one of these units: the words for its kin, and what each is worth.
CONVERSIONS = {
    "dollars": {"dollars?|bucks?": Fraction(1), "¢|c|cents?|penny|pennies": Fraction(1, 100)},
    "pounds": {"pounds?|quid": Fraction(1), "p|pence|penny|pennies": Fraction(1, 100)},
    "minutes": {
        "m|mins?|minutes?": Fraction(1),
        "s|secs?|seconds?": Fraction(1, 60),
        "h|hrs?|hours?": Fraction(60),
        "days?": Fraction(24 * 60),
    },
}
_CURRENCIES = {"$": "dollars", "usd": "dollars", "£": "pounds", "gbp": "pounds"}

# What the game and the worksheets count. A question that names no unit takes any of these.
_COUNTED = (
    "(?:bunco|mini|blank|point|roll|throw|turn|round|night|game|win|player|way|outcome|time|step"
    "|move|trial|dollar|pound|standard error)s?|try|tries|die|dice"
)

_QUANTITY = (
    "answer|result|chance|probability|proportion|share|total|score|mean|average|median|variance"
    "|expected value|expectation|standard (?:deviation|error)|covariance|correlation|p-value"
)
# Such as "p", "sd", "χ^2", "P(X = 2)" or "E[X]".
_SYMBOL = r"(?:sd|se|var|cov|ans|pr|[a-zα-ω])(?:\^2|_?\d)?(?: ?[(\[][^()\[\]]*[)\]])?"
LABEL = rf"(?:the )?(?:{_QUANTITY})|{_SYMBOL}"
_OPENING = rf"(?:{LABEL}) ?(?:is\b:?|[:=≈]|- )|it is|it's|there are|i (?:get|got)|after|an?\b"
_ABOUT = "about|approx(?:imately)?|roughly|around|exactly|~"

_CHANGES = {
    "more": "more|extra|up|higher|longer|(?:increas|ris|gain|add)(?:e?[sd]?|ing)",
    "less": "less|fewer|down|smaller|shorter|lost|fell|reduction"
    "|(?:decreas|declin|reduc|lower|los|fall|dropp?)(?:e?[sd]?|ing)",
}
_CHANGE = "|".join(_CHANGES.values())
_ENDING = (
    rf"(?:a |per |/ ?)(?:{_COUNTED}|ticket|year)|of (?:the |all )?(?:{_COUNTED})|chance|probability"
    "|each|on average|in all|in total|is the answer"
)

_SENTENCE = re.compile(
    rf"(?:(?:{_OPENING}) ?)?"
    rf"(?:(?:it (?:goes )?|you |the |an? )?(?P<first>{_CHANGE})(?: it)?(?: by| of| is)? )?"
    rf"(?:(?:{_ABOUT}) ?)?"
    r"(?P<sign>[-+±]?) ?(?:(?P<currency>[$£]|usd|gbp) ?(?P<late_sign>-?))?"
    r"(?P<number>[.,]?\d(?:.*\d)?(?: ?(?:hundred|thousand|k|[mb]illion)\b)?(?: ?%)?)(?:ths?\b)?"
    rf"(?:,? (?:an? )?(?P<second>{_CHANGE})\b)?"
    r"(?: ?(?P<unit>[a-z¢]+(?: [a-z]+)??))??"
    rf"(?: (?P<third>{_CHANGE}))?"
    rf"(?:,? ?\b(?:{_ENDING}))?"
)


class Parts(NamedTuple):
    """A typed answer, taken apart."""

    number: str
    sign: str  # "-", "+", "±" or nothing.
    change: str  # "more", "less" or nothing.
    unit: str


def parts(text: str) -> Parts | None:
    """Take tidied text apart, if it fits the grammar.

    >>> parts("it falls by about $4 a year")
    Parts(number='4', sign='', change='less', unit='dollars')
    """
    if not (found := _SENTENCE.fullmatch(text)):
        return None
    words = [word for word in found.group("first", "second", "third") if word]
    changes = {name for name, kin in _CHANGES.items() for word in words if re.fullmatch(kin, word)}
    sign = found["sign"] + (found["late_sign"] or "")
    unit = found["unit"] or _CURRENCIES.get(found["currency"], "")
    if len(changes) > 1 or len(sign) > 1:
        return None
    return Parts(found["number"], sign, "".join(changes), unit)


def worth(word: str, unit: str) -> Fraction | None:
    """What one `word` is worth in the question's `unit`, or None if it is not that unit.

    >>> worth("hours", "minutes"), worth("berry", "berries"), worth("dozen", "")
    (Fraction(60, 1), Fraction(1, 1), None)
    """
    if not word:
        return Fraction(1)
    if unit in CONVERSIONS:
        kin = CONVERSIONS[unit].items()
        return next((size for words, size in kin if re.fullmatch(words, word)), None)
    if unit:
        fits = unit in (word, f"{word}s", f"{word}es", f"{word[:-1]}ies")
    else:
        fits = bool(re.fullmatch(_COUNTED, word))
    return Fraction(1) if fits else None
