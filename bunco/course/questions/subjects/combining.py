"""Chapter 5: linearity, and the means and spreads of sums, differences and multiples."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import (
    SD,
    VAR,
    equals,
    frac,
    num,
    plus,
    power,
    take_the_root,
    times,
    weighted,
)
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import dollars

_SALES = (
    ("food truck", "tacos", "burritos"),
    ("farm stand", "baskets of berries", "jars of honey"),
    ("school store", "notebooks", "T-shirts"),
)


@topic(
    "An expected profit",
    skill="linearity",
    story=range(len(_SALES)),
    cheap=(3, 4, 5),
    dear=range(8, 14),
    first=range(305, 600, 10),
    second=range(122, 300, 10),
    cost=range(80, 160, 10),
)
def expected_profit(
    story: int, cheap: int, dear: int, first: int, second: int, cost: int
) -> Question:
    seller, these, those = _SALES[story]
    x, y = Fraction(first, 10), Fraction(second, 10)
    sales = cheap * x + dear * y
    return Question(
        f"In a day, a {seller} sells $X$ {these} at {dollars(cheap)} each and $Y$ {those} at "
        f"{dollars(dear)} each. The means are $E[X] = {num(x)}$ and $E[Y] = {num(y)}$, and $X$ and "
        f"$Y$ are not independent. Its costs are fixed at {dollars(cost)} a day. Find its expected "
        f"daily profit, in dollars.",
        sales - cost,
        [
            f"The profit is ${cheap}X + {dear}Y - {cost}$ dollars.",
            rf"Linearity does not need independence, so its mean is "
            rf"${cheap}\,E[X] + {dear}\,E[Y] - {cost}$.",
            f"That is ${weighted((cheap, dear), (x, y))} - {cost} {equals(sales - cost)}$ dollars.",
        ],
        [
            (sales, "That leaves out the costs. A constant shifts the mean."),
            (sales + cost, "That adds the costs. They reduce the profit."),
        ],
        unit="dollars",
    )


_VISITS = (
    (
        "Each of {n} people in an elevator gets off at one of {m} floors, chosen at random and "
        "independently. Find the expected number of floors at which somebody gets off.",
        "floor",
    ),
    (
        "Each of {n} cereal boxes holds one of {m} equally likely toys, independently. Find the "
        "expected number of different toys in the {n} boxes.",
        "toy",
    ),
    (
        "Each of {n} students picks one of {m} essay topics at random, independently. Find the "
        "expected number of topics that are picked by somebody.",
        "topic",
    ),
)


@topic(
    "Counting with indicators",
    skill="linearity",
    story=range(len(_VISITS)),
    n=range(4, 13),
    m=range(5, 16),
)
def different_ones(story: int, n: int, m: int) -> Question:
    text, thing = _VISITS[story]
    missed = Fraction(m - 1, m) ** n
    return Question(
        text.format(n=n, m=m),
        m * (1 - missed),
        [
            f"Give each {thing} an indicator, which is 1 if that {thing} comes up at least once. "
            f"The count is the sum of these {m} indicators.",
            f"A given {thing} is missed all {n} times with probability "
            f"${power(frac(m - 1, m), n)} {equals(missed, 5)}$.",
            f"So each indicator has mean $1 - {num(missed)} {equals(1 - missed, 5)}$.",
            f"By linearity, the expected count is ${times(m, 1 - missed)} "
            f"{equals(m * (1 - missed))}$.",
        ],
        [
            (m * missed, f"That is the expected number of {thing}s that never come up."),
            (1 - missed, f"That is the mean of the indicator for just one {thing}."),
        ],
        unit=f"{thing}s",
    )


_BILLS = (
    (
        "A plumber charges {fee} for a visit, plus {rate} an hour. The length of a job",
        "hours",
        "the bill",
        1,
    ),
    (
        "A boat rental costs {fee}, plus {rate} an hour. The length of a rental",
        "hours",
        "the cost",
        1,
    ),
    (
        "A tutor is paid {rate} an hour, less a weekly agency fee of {fee}. Her time worked in a "
        "week",
        "hours",
        "her weekly pay",
        -1,
    ),
)


@topic(
    "Shifting and scaling",
    skill="combining",
    story=range(len(_BILLS)),
    fee=range(20, 55, 5),
    rate=range(35, 95, 5),
    mean=(3, 4, 5),
    tenths=range(6, 15),
)
def shifted_and_scaled(story: int, fee: int, rate: int, mean: int, tenths: int) -> Question:
    setting, unit, total, sign = _BILLS[story]
    sd = Fraction(tenths, 10)
    return Question(
        f"{setting.format(fee=dollars(fee), rate=dollars(rate))}, in {unit}, has mean {mean} and "
        f"standard deviation {num(sd)}. Find the standard deviation of {total}, in dollars.",
        rate * sd,
        [
            f"If the time is $X$ {unit}, {total} is ${rate}X {'+' if sign > 0 else '-'} {fee}$ "
            f"dollars.",
            rf"A constant shifts every value alike and leaves the spread alone: "
            rf"${SD}(aX + b) = |a|\,{SD}(X)$.",
            f"So the standard deviation is ${times(rate, sd)} {equals(rate * sd)}$ dollars.",
        ],
        [
            (rate * sd + sign * fee, "The fixed fee changes the mean, but not the spread."),
            ((rate * sd) ** 2, "That is the variance."),
        ],
        unit="dollars",
    )


_DIFFERENCES = (
    ("Ana’s commute $X$ and Ben’s commute $Y$", "minutes"),
    ("A bowler’s score $X$ and her opponent’s score $Y$", "points"),
    ("The weight $X$ of an apple and the weight $Y$ of a pear", "grams"),
)


@topic(
    "The SD of a difference",
    skill="combining",
    story=range(len(_DIFFERENCES)),
    first=range(6, 21),
    second=range(4, 17),
)
def sd_of_a_difference(story: int, first: int, second: int) -> Question:
    pair, unit = _DIFFERENCES[story]
    variance = first**2 + second**2
    return Question(
        f"{pair} are independent. Their standard deviations are {first} {unit} and {second} "
        f"{unit}, respectively. Find the standard deviation of $X - Y$, in {unit}.",
        math.sqrt(variance),
        [
            f"Standard deviations do not add, so square them: ${VAR}(X) = {first**2}$ and "
            f"${VAR}(Y) = {second**2}$.",
            f"For independent variables, variances add even in a difference: "
            f"${VAR}(X - Y) = {plus(first**2, second**2)} = {variance}$.",
            take_the_root(variance, unit=unit),
        ],
        [
            (
                math.sqrt(abs(first**2 - second**2)),
                "That subtracts the variances, but both variables add to the spread.",
            ),
            (first + second, "That adds the standard deviations. Work with variances."),
        ],
        unit=unit,
    )


_PACKS = (("oranges", "crate"), ("potatoes", "box"), ("peaches", "basket"))


@topic(
    "The spread of a packed weight",
    skill="combining",
    story=range(len(_PACKS)),
    n=range(6, 25, 2),
    each=range(8, 21),
    empty=range(10, 45, 5),
)
def sd_of_a_package(story: int, n: int, each: int, empty: int) -> Question:
    items, holder = _PACKS[story]
    variance = n * each**2 + empty**2
    return Question(
        f"A {holder} is packed with {n} {items}. The weight of each has a standard deviation of "
        f"{each} grams, and the weight of the empty {holder} has a standard deviation of {empty} "
        f"grams. All the weights are independent. Find the standard deviation of the total weight, "
        f"in grams.",
        math.sqrt(variance),
        [
            f"The weights are independent, so their variances add. The {items} contribute "
            f"${times(n, power(each, 2))} = {num(n * each**2)}$.",
            f"With the {holder}, the variance is ${plus(n * each**2, power(empty, 2))} = "
            f"{num(variance)}$.",
            take_the_root(variance, unit="grams"),
        ],
        [
            (n * each + empty, "That adds the standard deviations. Work with variances."),
            (
                math.hypot(n * each, empty),
                f"That multiplies one weight by {n}. The {items} vary separately.",
            ),
        ],
        unit="grams",
    )
