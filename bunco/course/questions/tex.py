"""The TeX of a question and of its worked solution."""

import math
from collections.abc import Iterable
from fractions import Fraction

from bunco.course.exercises.rule import rounded
from bunco.course.questions.question import FIGURES, Number

VAR = r"\operatorname{Var}"
SD = r"\operatorname{SD}"
COV = r"\operatorname{Cov}"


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


def times(*factors: object) -> str:
    r"""A product.

    >>> print(times(3, 0.5, frac(1, 6)))
    3 \times 0.5 \times \frac{1}{6}
    """
    return r" \times ".join(map(_tex, factors))


def plus(*terms: object) -> str:
    """A sum."""
    return " + ".join(map(_tex, terms))


def weighted(values: Iterable[object], weights: Iterable[object]) -> str:
    """Each value times its weight, added up.

    >>> weighted([0, -2], [0.25, 0.75])
    '0(0.25) - 2(0.75)'
    """
    terms = (f"{_tex(x)}({_tex(w)})" for x, w in zip(values, weights, strict=True))
    return plus(*terms).replace("+ -", "- ")


def weighted_sum(values: Iterable[Fraction | int], weights: Iterable[Fraction]) -> Fraction:
    """What `weighted` comes to. With probabilities as the weights, it is the mean."""
    return sum((x * w for x, w in zip(values, weights, strict=True)), Fraction(0))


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


def poisson(mean: Number, k: int) -> str:
    """The Poisson formula with its numbers in."""
    return times(f"e^{{-{num(mean)}}}", frac(power(mean, k), f"{k}!"))


def equals(value: Number, figures: int = FIGURES) -> str:
    r"""The end of a calculation: = if a short decimal is exact, and otherwise ≈ and three figures.

    Ask for five `figures` if a later step uses the result.

    >>> print(equals(Fraction(1, 16)), equals(Fraction(5, 9)), equals(0.3000412))
    = 0.0625 \approx 0.556 \approx 0.300
    """
    if (
        abs(Fraction(num(value).replace("{,}", "")) - Fraction(value))
        <= abs(Fraction(value)) / 10**12
    ):
        return f"= {num(value)}"
    whole_digits = len(str(abs(int(value))))
    digits = f"{rounded(Fraction(value), max(figures, whole_digits)):,f}"
    return rf"\approx {digits.replace(',', '{,}')}"


def take_the_root(variance: Number, name: str = "", unit: str = "") -> str:
    r"""The step from a variance to its standard deviation, which `name` gives as TeX.

    >>> print(take_the_root(2.25, "s", "grams"))
    Take the square root: $s = \sqrt{2.25} = 1.5$ grams.
    """
    start = f"{name} = " if name else ""
    end = f" {unit}" if unit else ""
    return f"Take the square root: ${start}{root(variance)} {equals(math.sqrt(variance))}${end}."


def _tex(part: object) -> str:
    return num(part) if isinstance(part, int | float | Fraction) else str(part)
