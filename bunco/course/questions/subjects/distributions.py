"""Chapter 5: the mean and variance of a random variable, from its distribution."""

import math
from collections.abc import Iterable
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import (
    VAR,
    equals,
    frac,
    num,
    plus,
    power,
    take_the_root,
    times,
    weighted,
    weighted_sum,
)
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import dollars, grid, percents

_COUNTS = (
    "cars that a dealer sells in a day",
    "goals that a soccer team scores in a game",
    "service calls that a plumber gets in an evening",
    "pets in a randomly chosen household",
)
_STORIES = range(len(_COUNTS))


def _table(values: Iterable[int], pmf: list[Fraction]) -> str:
    return grid(["$x$", *values], [["$P(X = x)$", *map(num, pmf)]])


def _count(counted: str, *first_three: int) -> tuple[str, list[Fraction]]:
    """A count from 0 to 3: the words and table that describe it, and its probabilities."""
    pmf = percents(*first_three, 100 - sum(first_three))
    table = _table(range(4), pmf)
    return f"Let $X$ be the number of {counted}. The table gives its distribution.{table}", pmf


@topic(
    "A mean from a table",
    skill="expected-value",
    story=_STORIES,
    none=range(10, 41),
    one=range(25, 46),
    two=range(12, 31),
)
def mean_from_table(story: int, none: int, one: int, two: int) -> Question | None:
    if not 3 <= 100 - none - one - two <= 25:
        return None
    text, pmf = _count(_COUNTS[story], none, one, two)
    mean = weighted_sum(range(4), pmf)
    return Question(
        f"{text}Find the expected value of $X$.",
        mean,
        [
            r"The expected value is $E[X] = \sum x\,P(X = x)$.",
            f"Multiply each value by its probability: ${weighted(range(4), pmf)}$.",
            f"Add: $E[X] = {plus(*(x * p for x, p in enumerate(pmf)))} {equals(mean)}$.",
        ],
        [
            (Fraction(3, 2), "That treats the four values as equally likely."),
            (mean / 4, "The probabilities already do the averaging, so do not divide again."),
        ],
    )


@topic(
    "The expected gain in a raffle",
    skill="expected-value",
    tickets=(400, 500, 800, 1000, 2000),
    price=(2, 5, 10),
    grand=range(200, 1100, 100),
    small=(25, 50, 100),
    smalls=range(2, 6),
)
def raffle_gain(tickets: int, price: int, grand: int, small: int, smalls: int) -> Question | None:
    prize = Fraction(grand + smalls * small, tickets)
    if not price / 5 <= prize <= price * 0.7:
        return None
    return Question(
        f"A school sells {tickets:,} raffle tickets at {dollars(price)} each. One ticket wins "
        f"{dollars(grand)}, and {smalls} other tickets win {dollars(small)} each. Find the "
        f"expected net gain, in dollars, from buying one ticket. Give a loss as a negative number.",
        prize - price,
        [
            f"A ticket wins {dollars(grand)} with probability ${frac(1, tickets)}$, "
            f"{dollars(small)} with probability ${frac(smalls, tickets)}$, and otherwise nothing.",
            f"The expected prize is "
            f"${plus(times(grand, frac(1, tickets)), times(small, frac(smalls, tickets)))} "
            f"{equals(prize, 5)}$ dollars.",
            f"You pay for the ticket whether or not it wins, so the expected net gain is "
            f"${num(prize)} - {price} {equals(prize - price)}$ dollars.",
        ],
        [
            (prize, "That is the expected prize. The ticket was not free."),
            (
                Fraction(grand + small, tickets) - price,
                "That counts only one of the smaller prizes.",
            ),
        ],
        unit="dollars",
    )


@topic(
    "The mean of a function",
    skill="expected-value",
    none=range(20, 55, 5),
    one=range(20, 45, 5),
    two=range(10, 30, 5),
    rate=range(20, 85, 5),
)
def mean_of_a_function(none: int, one: int, two: int, rate: int) -> Question | None:
    if not 5 <= 100 - none - one - two <= two:
        return None
    text, pmf = _count("times that a machine breaks down in a week", none, one, two)
    costs = [rate * x**2 for x in range(4)]
    mean, breakdowns = weighted_sum(costs, pmf), weighted_sum(range(4), pmf)
    return Question(
        f"{text}The week’s repairs cost ${rate}X^2$ dollars. Find the expected cost, in dollars.",
        mean,
        [
            r"For a function of $X$, use $E[g(X)] = \sum g(x)\,P(X = x)$.",
            f"Here $g(x) = {rate}x^2$, so the four costs are 0, {costs[1]}, {costs[2]} and "
            f"{costs[3]} dollars.",
            f"Multiply each by its probability, and add: ${weighted(costs[1:], pmf[1:])} "
            f"{equals(mean)}$ dollars.",
        ],
        [
            (rate * breakdowns**2, "That squares the mean. Square each value first."),
            (rate * breakdowns, "That leaves out the square."),
        ],
        unit="dollars",
    )


@topic(
    "A standard deviation from a table",
    skill="variance",
    story=_STORIES,
    none=range(10, 50, 5),
    one=range(20, 52, 2),
    two=range(10, 40, 5),
)
def sd_from_table(story: int, none: int, one: int, two: int) -> Question | None:
    if not 2 <= 100 - none - one - two <= 25:
        return None
    text, pmf = _count(_COUNTS[story], none, one, two)
    mean, square = weighted_sum(range(4), pmf), weighted_sum((0, 1, 4, 9), pmf)
    variance = square - mean**2
    return Question(
        f"{text}Find the standard deviation of $X$.",
        math.sqrt(variance),
        [
            rf"The mean is $\mu = {weighted((1, 2, 3), pmf[1:])} = {num(mean)}$. The value 0 adds "
            rf"nothing.",
            f"The mean of the square is $E[X^2] = {weighted((1, 4, 9), pmf[1:])} = {num(square)}$.",
            f"By the shortcut formula, ${VAR}(X) = {num(square)} - {power(mean, 2)} "
            f"{equals(variance, 5)}$.",
            take_the_root(variance, r"\sigma"),
        ],
        [
            (variance, "That is the variance."),
            (math.sqrt(square), "That does not subtract the square of the mean."),
        ],
    )


_PAYOUTS = ("A prize wheel awards", "A scratch card awards", "A bonus round in a quiz awards")


@topic(
    "A variance from the deviations",
    skill="variance",
    story=range(len(_PAYOUTS)),
    low=(0, 1, 2),
    middle=range(3, 7),
    high=(8, 10, 12, 15, 20),
    often=(40, 50, 60, 70),
    seldom=(10, 20),
)
def variance_by_deviations(
    story: int, low: int, middle: int, high: int, often: int, seldom: int
) -> Question:
    values, pmf = (low, middle, high), percents(often, 100 - often - seldom, seldom)
    mean = weighted_sum(values, pmf)
    squares = [(x - mean) ** 2 for x in values]
    variance = weighted_sum(squares, pmf)
    a, b, c = (f"$({x} - {num(mean)})^2 = {num((x - mean) ** 2)}$" for x in values)
    return Question(
        f"{_PAYOUTS[story]} $X$ points, with the distribution in the table."
        f"{_table(values, pmf)}Find the variance of $X$.",
        variance,
        [
            rf"The mean is $\mu = {weighted(values, pmf)} = {num(mean)}$.",
            f"The squared deviations are {a}, {b} and {c}.",
            f"Weight each by its probability, and add: ${weighted(squares, pmf)} "
            f"{equals(variance)}$.",
        ],
        [
            (variance + mean**2, "That is the mean of the square, without the mean taken out."),
            (math.sqrt(variance), "That is the standard deviation."),
        ],
    )


@topic(
    "The mean of the square",
    skill="variance",
    story=range(3),
    tenths=range(25, 100, 5),
    spread=range(12, 31),
)
def mean_square(story: int, tenths: int, spread: int) -> Question | None:
    mean, sd = Fraction(tenths, 10), Fraction(spread, 10)
    if sd > mean / 2:
        return None
    counted = (
        "orders that a bakery gets in an hour",
        "patients that a nurse sees in a morning",
        "rides that a driver gives in an evening",
    )[story]
    return Question(
        f"The number $X$ of {counted} has mean {num(mean)} and standard deviation {num(sd)}. Find "
        f"$E[X^2]$.",
        sd**2 + mean**2,
        [
            f"The variance is ${power(sd, 2)} = {num(sd**2)}$.",
            rf"The shortcut formula says ${VAR}(X) = E[X^2] - \mu^2$, so "
            rf"$E[X^2] = {VAR}(X) + \mu^2$.",
            f"Here $E[X^2] = {plus(sd**2, power(mean, 2))} {equals(sd**2 + mean**2)}$.",
        ],
        [
            (mean**2, "That is the square of the mean, which is not the mean of the square."),
            (sd + mean**2, "That uses the standard deviation where the variance belongs."),
        ],
    )


_CASES = (
    (
        "At a help desk, {}% of requests come by phone, {}% by chat and the rest by email. They "
        "take an average of {}, {} and {} minutes to handle, respectively. Find the expected time, "
        "in minutes, to handle a randomly chosen request.",
        "minutes",
    ),
    (
        "At a café, {}% of orders are to go, {}% are eaten in and the rest are delivered. They "
        "average {}, {} and {} dollars, respectively. Find the expected amount, in dollars, of a "
        "randomly chosen order.",
        "dollars",
    ),
)


@topic(
    "A mean by cases",
    skill="total-expectation",
    story=range(len(_CASES)),
    first=range(35, 65, 5),
    second=range(15, 35, 5),
    a=range(5, 10),
    b=range(10, 17),
    c=range(18, 29),
)
def mean_by_cases(story: int, first: int, second: int, a: int, b: int, c: int) -> Question:
    text, unit = _CASES[story]
    weights = percents(first, second, 100 - first - second)
    mean = weighted_sum((a, b, c), weights)
    return Question(
        text.format(first, second, a, b, c),
        mean,
        [
            f"The third case has probability $1 - {num(weights[0])} - {num(weights[1])} = "
            f"{num(weights[2])}$.",
            r"Exactly one case happens, so the law of total expectation gives "
            r"$E[X] = \sum P(A_i)\,E[X \mid A_i]$.",
            f"So $E[X] = {weighted(weights, (a, b, c))} {equals(mean)}$ {unit}.",
        ],
        [
            (Fraction(a + b + c, 3), "That treats the three cases as equally likely."),
            (mean - c * weights[2], "That leaves out the third case."),
        ],
        unit=unit,
    )
