"""The steps that questions on the normal curve share, by table and by calculator."""

from collections.abc import Callable
from fractions import Fraction
from statistics import NormalDist
from typing import NamedTuple

from bunco.course.exercises.rule import rounded
from bunco.course.questions.question import FIGURES, Number
from bunco.course.questions.tex import equals, frac, num

OTHER_SIDE = "That is the area on the other side. Sketch the curve and shade it."


def area(z: float) -> float:
    """The area to the left of z under the standard normal curve, as a calculator gives it."""
    return NormalDist().cdf(z)


def table_area(z: float) -> float:
    """The same from a printed table, which takes z to two places and gives four.

    >>> table_area(1.2345), round(area(1.2345), 4)
    (0.8907, 0.8915)
    """
    return round(area(round(z * (1 + 1e-12), 2)), 4)  # Nudged, so that a half rounds up.


class Working(NamedTuple):
    """A calculator's answer, the answers that a printed table leads to, and the closing steps."""

    answer: float
    also: list[float]
    steps: list[str]


class Population(NamedTuple):
    """Something that is measured, such as the `weight` of `an apple`, `at an orchard`."""

    place: str
    quantity: str
    one: str
    many: str
    unit: str
    mean: int
    sd: int

    @property
    def subject(self) -> str:
        """The start of a sentence about it."""
        return f"{self.place}, the {self.quantity} of {self.one}"

    @property
    def normal(self) -> str:
        """A sentence that gives its distribution."""
        return (
            f"{self.subject} is normally distributed, with mean {self.mean} {self.unit} and "
            f"standard deviation {self.sd} {self.unit}."
        )

    @property
    def chosen(self) -> str:
        """One member, taken at random."""
        return f"a randomly chosen {self.one.split(' ', 1)[1]}"

    def at(self, tenths: int) -> int:
        """The whole number nearest to so many tenths of a standard deviation above the mean."""
        return self.mean + round(tenths * self.sd / 10)


def _sized(words: str, means: range, sds: range) -> list[Population]:
    place, quantity, one, many, unit = words.split(", ")
    return [Population(place, quantity, one, many, unit, mean, sd) for mean in means for sd in sds]


POPULATIONS = [
    *_sized("At an orchard, weight, a peach, peaches, grams", range(140, 181, 10), range(12, 19)),
    *_sized("On one bus route, duration, a trip, trips, minutes", range(40, 57, 2), range(4, 8)),
    *_sized("At a fish farm, length, a trout, trout, centimeters", range(32, 45), range(3, 6)),
    *_sized("For one brand, life, a battery, batteries, hours", range(60, 91, 5), range(6, 11)),
    *_sized("On a tree farm, height, a spruce, spruces, inches", range(66, 85, 3), range(5, 10)),
]


def z_score(x: Number, mean: Number, sd: Number) -> str:
    """The calculation of a z-score, as TeX."""
    return f"{frac(f'{num(x)} - {num(mean)}', sd)} {equals((x - mean) / sd, 4)}"


def looked_up(z: float) -> str:
    r"""The table's entry for a z-score, as TeX.

    >>> print(looked_up(1.2345))
    \Phi(1.23) = 0.8907
    """
    return rf"\Phi({round(z * (1 + 1e-12), 2):.2f}) = {table_area(z):.4f}"


def by_calculator(answer: float) -> str:
    """A sentence to follow an answer from the table."""
    return f"A calculator, which does not round $z$, gives ${rounded(Fraction(answer), FIGURES)}$."


def tail(x: Number, mean: Number, sd: Number, above: bool, name: str, tails: int = 1) -> Working:
    """The area beyond x, or twice that. `name` is what to call it, as TeX."""
    z = float((x - mean) / sd)
    side = -1 if above else 1
    # Many students round a standard error before they divide by it.
    rough = float(x - mean) / float(rounded(Fraction(sd), FIGURES))
    answer = tails * area(side * z)
    also = [tails * left(side * each) for each in (z, rough) for left in (table_area, area)]
    calculation = f"1 - {table_area(z):.4f}" if above else f"{table_area(z):.4f}"
    if tails > 1:
        calculation = f"{tails}({calculation})"
    if above or tails > 1:
        calculation += f" = {also[0]:.4f}"
    which = "both tails" if tails > 1 else "the area to the right" if above else "that area"
    steps = [
        f"Standardize: $z = {z_score(x, mean, sd)}$.",
        f"The table gives the area to the left, ${looked_up(z)}$. We want {which}, so "
        rf"${name} \approx {calculation}$. {by_calculator(answer)}",
    ]
    return Working(answer, also, steps)


def cutoffs(left: float) -> list[float]:
    """The z-score with this area to its left, then as tables give it.

    A table's nearest entry comes second. For 0.95 two entries are equally near.

    >>> cutoffs(0.95)[1:]
    [1.64, 1.65, 1.645]
    """
    z = NormalDist().inv_cdf(left)
    rows = [round(round(z, 2) + step, 2) for step in (0, -0.01, 0.01)]
    gaps = [round(abs(table_area(row) - left), 6) for row in rows]
    return [z, *(row for row, gap in zip(rows, gaps, strict=True) if gap == min(gaps)), round(z, 3)]


def from_area(left: float, solve: Callable[[float], float], show: Callable[[str], str]) -> Working:
    """An answer that `solve` finds from the z-score of an area. `show` writes that as TeX."""
    z, *printed = cutoffs(left)
    written = printed[-1]
    steps = [
        f"Read the table backward, or use a calculator's inverse normal. An area of ${num(left)}$ "
        rf"to the left has $z \approx {num(written)}$ (the table's nearest entry is at "
        f"${printed[0]:.2f}$).",
        f"Then ${show(num(written))} {equals(solve(written))}$.",
    ]
    return Working(solve(z), [solve(each) for each in printed], steps)
