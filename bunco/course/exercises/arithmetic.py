"""Work out arithmetic that a student typed. It is parsed here, and never run as Python.

sum     = product {("+" | "-") product}
product = signed {("*" | "/") signed | power}      so 2(3) and (1/6)(5/6) multiply
signed  = ["-" | "+"] power
power   = atom ["!"] ["^" signed]
atom    = number ["%"] | "e" | "pi" | "(" sum ")" | function "(" sum ["," sum] ")"
"""

import math
import re
from collections.abc import Callable
from decimal import Context, Decimal, DecimalException, Overflow
from fractions import Fraction

_MOST_BITS = 20_000  # A longer fraction is rounded.
_MOST_FACTORS = 1_000  # In n!, C(n, k) and P(n, k).
_DEEPEST = 30
_LARGEST = 10**100
_ROUNDED = Context(prec=30, Emin=-5_000, Emax=5_000)

_SPELLINGS = {
    r"\*\*": "^",
    r"[×⋅∙]|x(?!p)": "*",
    r"[\[{]": "(",
    r"[\]}]": ")",
    r"(\d+) ?(?:choose|ncr|c) ?(\d+)": r"c(\1;\2)",
    r"(\d+) ?(?:npr|p) ?(\d+)": r"p(\1;\2)",
    r"\b(?:ncr|comb|choose)\b": "c",
    r"\b(?:npr|perm)\b": "p",
    r"\b([cp] ?\([^(),]*),": r"\1;",  # Any other comma is inside a number.
    r"√ ?([\d.]+)": r"sqrt(\1)",
    "√": "sqrt",
    "π": "pi",
}
_TOKEN = re.compile(r"(?:\d+(?:,\d{3})*)?\.?\d+(?:,\d{3})*(?:e[-+]?\d\d?)?|[a-z]+|\S")
_GROUPED = re.compile(r"(?!0\d*,)(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?(?:e[-+]?\d+)?")
# What a spreadsheet makes of a fraction.
_DATE = re.compile(r"\d{1,4}([-/])\d\d?\1\d{2,4}")


class NotArithmeticError(ValueError):
    """The text does not fit the grammar."""


class CannotWorkOutError(ValueError):
    """The text is arithmetic, but has no value here. The message is meant for the student."""


_TOO_BIG = "That is too big for me to work out. Check your powers and factorials."


def work_out(text: str) -> tuple[Fraction, bool]:
    """The value of some arithmetic in lower case, and whether nothing in it was rounded.

    >>> work_out("1-(5/6)^4"), work_out("c(6,3)/2^6")
    ((Fraction(671, 1296), True), (Fraction(5, 16), True))
    >>> work_out("sqrt(2.25)")
    (Fraction(3, 2), False)
    """
    if _DATE.fullmatch(text):
        raise NotArithmeticError(text)
    for pattern, replacement in _SPELLINGS.items():
        text = re.sub(pattern, replacement, text)
    parser = _Parser(_TOKEN.findall(text))
    try:
        value = parser.whole()
    except ZeroDivisionError:
        raise CannotWorkOutError("That divides by zero. Look again at the bottom number.") from None
    except Overflow:
        raise CannotWorkOutError(_TOO_BIG) from None
    except DecimalException:
        raise CannotWorkOutError("That has no real value.") from None
    if abs(value) > _LARGEST:
        raise CannotWorkOutError(_TOO_BIG)
    # Fewer digits than were carried, so that sqrt(2)^2 comes to 2.
    return (value, True) if parser.exact else (Fraction(Context(20).plus(_decimal(value))), False)


class _Parser:
    """Each method reads one line of the grammar, and returns its value."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens, self.depth, self.exact = tokens, 0, True
        self.after_factorial = False  # As in 3!2!, where a number may follow with no sign.

    def take(self, *wanted: str) -> str:
        """Remove the next token and return it, if it is one of these."""
        return self.tokens.pop(0) if self.tokens and self.tokens[0] in wanted else ""

    def need(self, token: str) -> None:
        if not self.take(token):
            raise NotArithmeticError(token)

    def whole(self) -> Fraction:
        value = self.sum()
        if self.tokens:
            raise NotArithmeticError(self.tokens[0])
        return value

    def sum(self) -> Fraction:
        value = self.product()
        while sign := self.take("+", "-"):
            term = self.product()
            value = self.bounded(value + term if sign == "+" else value - term)
        return value

    def product(self) -> Fraction:
        value, divided = self.signed(), False
        while self.tokens:
            if sign := self.take("*", "/"):
                factor, divided = self.signed(), sign == "/"
            elif not self.factor_is_next():
                break
            elif divided:  # Calculators disagree about 1/2(3).
                raise CannotWorkOutError("Put parentheses around all that you are dividing by.")
            else:
                factor = self.signed()
            value = self.bounded(value / factor if divided else value * factor)
        return value

    def factor_is_next(self) -> bool:
        token = self.tokens[0]
        return token == "(" or token.isalpha() or (self.after_factorial and token[0].isdigit())

    def signed(self) -> Fraction:
        self.depth += 1
        if self.depth > _DEEPEST:
            raise CannotWorkOutError("That has more parentheses than I can follow.")
        negative = self.take("+", "-") == "-"
        value = self.power()
        self.depth -= 1
        return -value if negative else value

    def power(self) -> Fraction:
        value = self.atom()
        self.after_factorial = bool(self.take("!"))
        if self.after_factorial:
            value = _ways(math.perm, value, value)
        if not self.take("^"):
            return value
        exponent = self.signed()
        if exponent.denominator == 1 and _bits(value) * abs(exponent) <= _MOST_BITS:
            return value**exponent.numerator
        return self.rounded(_ROUNDED.power, value, exponent)

    def atom(self) -> Fraction:
        token = self.tokens.pop(0) if self.tokens else "the end"
        if token == "(":
            value = self.sum()
            self.need(")")
            return value
        if token in ("e", "pi"):
            self.exact = False
            return Fraction(_ROUNDED.exp(1) if token == "e" else math.pi)
        if token in ("sqrt", "exp", "ln", "c", "p"):
            return self.function(token)
        if not (token[-1] in "0123456789" and _GROUPED.fullmatch(token)):
            raise NotArithmeticError(token)
        self.exact &= "." not in token  # A decimal may be a rounding.
        return Fraction(token.replace(",", "")) / (100 if self.take("%") else 1)

    def function(self, name: str) -> Fraction:
        self.need("(")
        value = self.sum()
        if name in ("c", "p"):
            self.need(";")
            value = _ways(math.comb if name == "c" else math.perm, value, self.sum())
        else:
            value = self.rounded(getattr(_ROUNDED, name), value)
        self.need(")")
        return self.bounded(value)

    def bounded(self, value: Fraction) -> Fraction:
        return value if _bits(value) <= _MOST_BITS else self.rounded(_ROUNDED.plus, value)

    def rounded(self, function: Callable[..., Decimal], *values: Fraction) -> Fraction:
        self.exact = False
        result = function(*map(_decimal, values))
        if not result.is_finite():
            raise CannotWorkOutError("That has no real value.")
        return Fraction(result)


def _ways(count: Callable[[int, int], int], n: Fraction, k: Fraction) -> Fraction:
    """C(n, k) or P(n, k), of which n! is one."""
    if n.denominator > 1 or k.denominator > 1 or not 0 <= k <= n:
        raise CannotWorkOutError("n! and C(n, k) need whole numbers, with k from 0 to n.")
    if n > 10**9 or (min(k, n - k) if count is math.comb else k) > _MOST_FACTORS:
        raise CannotWorkOutError(_TOO_BIG)
    return Fraction(count(int(n), int(k)))


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _decimal(value: Fraction) -> Decimal:
    return _ROUNDED.divide(value.numerator, value.denominator)
