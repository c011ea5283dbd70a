"""Small helpers for the words and the TeX of a question."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import NormalDist

from bunco.course.exercises.rule import rounded
from bunco.course.questions.question import FIGURES, Number

SIDES = (4, 6, 8, 10, 12)
ANY_SIDES = range(4, 21)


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


def num(value: Number, figures: int = 5) -> str:
    """A number for TeX: whole if it is, and otherwise to so many significant figures at most.

    >>> num(1296), num(Fraction(3, 8)), num(Fraction(2, 3))
    ('1{,}296', '0.375', '0.66667')
    """
    number = int(value) if value == int(value) else rounded(Fraction(value), figures).normalize()
    return f"{number:,{'d' if isinstance(number, int) else 'f'}}".replace(",", "{,}")


def frac(top: object, bottom: object = None) -> str:
    r"""One thing over another, or a single number as a fraction in its lowest terms.

    >>> print(frac(2, "n - 1"), frac(Fraction(2, 6)), frac(Fraction(4, 2)))
    \frac{2}{n - 1} \frac{1}{3} 2
    """
    if bottom is None and isinstance(top, Fraction | int):
        return num(top) if top.denominator == 1 else frac(top.numerator, top.denominator)
    return rf"\frac{{{_tex(top)}}}{{{_tex(bottom)}}}"


def choose(n: object, k: object) -> str:
    """n choose k."""
    return rf"\binom{{{_tex(n)}}}{{{_tex(k)}}}"


def root(inside: object) -> str:
    """A square root."""
    return rf"\sqrt{{{_tex(inside)}}}"


def power(base: object, exponent: object) -> str:
    r"""A power, with parentheses unless the base is a plain number or a letter.

    >>> print(power(0.8, 12), power(frac(5, 6), 3))
    0.8^{12} \left(\frac{5}{6}\right)^{3}
    """
    plain = _tex(base).replace(".", "").replace("{,}", "").isalnum()
    inside = _tex(base) if plain else rf"\left({_tex(base)}\right)"
    return f"{inside}^{{{_tex(exponent)}}}"


def equals(value: Number) -> str:
    r"""The end of a calculation: = if a short decimal is exact, and otherwise ≈ and three figures.

    >>> print(equals(Fraction(1, 16)), equals(Fraction(5, 9)), equals(0.3000412))
    = 0.0625 \approx 0.556 \approx 0.300
    """
    if (
        abs(Fraction(num(value).replace("{,}", "")) - Fraction(value))
        <= abs(Fraction(value)) / 10**12
    ):
        return f"= {num(value)}"
    whole_digits = len(str(abs(int(value))))
    digits = f"{rounded(Fraction(value), max(FIGURES, whole_digits)):,f}"
    return rf"\approx {digits.replace(',', '{,}')}"


def grid(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A table as a paragraph of a question's text. Each row starts with its own heading."""
    lines = ("| " + " | ".join(map(str, row)) + " |" for row in [headings, *rows])
    return "\n\n" + "\n".join(lines) + "\n\n"


def area(z: float) -> float:
    """The area to the left of z under the standard normal curve, as a calculator gives it."""
    return NormalDist().cdf(z)


def table_area(z: float) -> float:
    """The same from a printed table, which takes z to two places and gives four.

    >>> table_area(1.2345), round(area(1.2345), 4)
    (0.8907, 0.8915)
    """
    return round(area(round(z * (1 + 1e-12), 2)), 4)  # Nudged, so that a half rounds up.


def _tex(part: object) -> str:
    return num(part) if isinstance(part, int | float | Fraction) else str(part)
