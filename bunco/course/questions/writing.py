"""Small helpers for the words of a question. Its formulas come from `tex`."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from bunco.course.questions.question import Number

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


def dollars(amount: Number) -> str:
    r"""Money among words, with its sign escaped so that it cannot start a formula.

    >>> print(dollars(1200), dollars(2.5))
    \$1,200 \$2.50
    """
    return rf"\${float(amount):,.2f}".removesuffix(".00")


def percents(*values: int) -> list[Fraction]:
    """Percentages as exact probabilities."""
    return [Fraction(value, 100) for value in values]


def grid(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A table as a paragraph of a question's text. Each row starts with its own heading."""
    lines = ("| " + " | ".join(map(str, row)) + " |" for row in [headings, *rows])
    return "\n\n" + "\n".join(lines) + "\n\n"
