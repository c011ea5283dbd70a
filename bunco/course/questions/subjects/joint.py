"""Chapter 14: tables of joint probabilities, and the algebra of covariance."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import COV, VAR, equals, frac, num, plus, root, times, weighted
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import grid, percents

_CELLS = {
    "a": range(14, 25),
    "b": range(8, 18),
    "c": range(2, 8),
    "d": range(4, 11),
    "e": range(12, 23),
}


def _rows(a: int, b: int, c: int, d: int, e: int) -> tuple[list[Fraction], list[Fraction]]:
    return percents(a, b, c), percents(d, e, 100 - a - b - c - d - e)


def _households(top: list[Fraction], bottom: list[Fraction]) -> str:
    table = grid(
        ("", "$X = 0$", "$X = 1$", "$X = 2$"),
        [("$Y = 0$", *map(num, top)), ("$Y = 1$", *map(num, bottom))],
    )
    return (
        f"In one town, $X$ is the number of cars that a household owns, and $Y$ is 1 if it has a "
        f"garage and 0 if not. The table gives their joint distribution.{table}"
    )


@topic("A mean from a joint table", skill="joint", **_CELLS)
def marginal_mean(a: int, b: int, c: int, d: int, e: int) -> Question:
    top, bottom = _rows(a, b, c, d, e)
    marginal = [above + below for above, below in zip(top, bottom, strict=True)]
    answer = marginal[1] + 2 * marginal[2]
    return Question(
        f"{_households(top, bottom)}Find $E[X]$.",
        answer,
        [
            f"Add down each column for the marginal distribution of $X$: "
            f"{', '.join(map(num, marginal))}.",
            f"Then $E[X] = {weighted(range(3), marginal)} {equals(answer)}$.",
        ],
        [
            (sum(bottom), "That is $E[Y]$."),
            (1, "That takes the three values to be equally likely."),
        ],
    )


@topic("A conditional distribution", skill="joint", **_CELLS)
def conditional_mean(a: int, b: int, c: int, d: int, e: int) -> Question:
    top, bottom = _rows(a, b, c, d, e)
    total = top[1] + 2 * top[2]
    return Question(
        rf"{_households(top, bottom)}Find $E[X \mid Y = 0]$, the mean number of cars among "
        rf"households with no garage.",
        total / sum(top),
        [
            f"Only the first row is possible. It adds up to "
            f"$P(Y = 0) = {plus(*top)} = {num(sum(top))}$.",
            f"Divide the row by that to make it a distribution, and take its mean: "
            f"${frac(weighted(range(3), top), sum(top))} {equals(total / sum(top))}$.",
        ],
        [(total, "That does not divide by $P(Y = 0)$.")],
    )


@topic("A covariance from a joint table", skill="covariance", **_CELLS)
def table_covariance(a: int, b: int, c: int, d: int, e: int) -> Question:
    top, bottom = _rows(a, b, c, d, e)
    ones, twos = top[1] + bottom[1], top[2] + bottom[2]
    x, y, xy = ones + 2 * twos, sum(bottom), bottom[1] + 2 * bottom[2]
    return Question(
        f"{_households(top, bottom)}Find ${COV}(X, Y)$.",
        xy - x * y,
        [
            f"From the margins, $E[X] = {weighted((1, 2), (ones, twos))} = {num(x)}$ and "
            f"$E[Y] = {num(y)}$.",
            f"$XY$ is 0 except in the last two cells, so "
            f"$E[XY] = {weighted((1, 2), bottom[1:])} = {num(xy)}$.",
            f"${COV}(X, Y) = E[XY] - E[X]E[Y] = {num(xy)} - {times(x, y)} {equals(xy - x * y)}$.",
        ],
        [
            (xy, "That does not subtract the product of the means."),
            (0, "That takes $X$ and $Y$ to be independent."),
        ],
    )


_MOMENTS = {"x": (9, 16, 25, 36), "y": (16, 25, 49, 64), "both": (*range(-9, -1), *range(2, 11))}


def _moments(x: int, y: int, both: int) -> str:
    return (
        f"Random variables $X$ and $Y$ have ${VAR}(X) = {x}$, ${VAR}(Y) = {y}$ and "
        f"${COV}(X, Y) = {both}$."
    )


@topic(
    "The rules of covariance",
    skill="covariance",
    **_MOMENTS,
    a=range(2, 6),
    b=range(2, 6),
    c=range(3, 10),
)
def covariance_rules(x: int, y: int, both: int, a: int, b: int, c: int) -> Question:
    answer = a * x + b * both
    return Question(
        f"{_moments(x, y, both)} Find ${COV}({a}X + {b}Y + {c}, X)$.",
        answer,
        [
            f"Adding a constant changes nothing, and the rest splits up: "
            f"${a}{COV}(X, X) + {b}{COV}(Y, X)$.",
            f"The covariance of $X$ with itself is its variance, so this is "
            f"${weighted((a, b), (x, both))} = {answer}$.",
        ],
        [
            (answer + c, "Adding a constant does not change a covariance."),
            (a**2 * x + b * both, "A constant is squared in a variance, but not here."),
        ],
    )


@topic("The variance of a difference", skill="variance-of-a-sum", **_MOMENTS, a=(2, 3, 4), b=(2, 3))
def variance_of_a_difference(x: int, y: int, both: int, a: int, b: int) -> Question:
    apart, together = a**2 * x + b**2 * y, 2 * a * b * both
    return Question(
        f"{_moments(x, y, both)} Find ${VAR}({a}X - {b}Y)$.",
        apart - together,
        [
            f"Use ${VAR}(aX + bY) = a^2{VAR}(X) + b^2{VAR}(Y) + 2ab{COV}(X, Y)$, with $a = {a}$ "
            f"and $b = -{b}$.",
            f"That gives ${weighted((a**2, b**2, -2 * a * b), (x, y, both))} = "
            f"{num(apart - together)}$.",
        ],
        [
            (apart, "That leaves out the covariance."),
            (apart + together, "In a difference, the covariance term changes sign."),
        ],
    )


@topic("A correlation from a covariance", skill="correlation", **_MOMENTS)
def correlation_from_moments(x: int, y: int, both: int) -> Question:
    answer = Fraction(both, math.isqrt(x * y))
    return Question(
        f"{_moments(x, y, both)} Find their correlation.",
        answer,
        [
            f"The standard deviations are ${root(x)} = {math.isqrt(x)}$ and "
            f"${root(y)} = {math.isqrt(y)}$.",
            rf"Divide the covariance by both: "
            rf"$\rho = {frac(both, times(math.isqrt(x), math.isqrt(y)))} {equals(answer)}$.",
        ],
        [(Fraction(both, x * y), "That divides by the variances, not the standard deviations.")],
    )
