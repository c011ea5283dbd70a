"""Chapter 20: describing a sample."""

import math
import random
from fractions import Fraction
from statistics import median

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, root
from bunco.course.questions.versions import topic

# What was recorded, its unit, and the values that are believable.
_RECORDS = [
    ("The commutes of {} randomly chosen employees", "minutes", range(8, 66)),
    ("The ages of {} randomly chosen members of a gym", "years", range(18, 72)),
    ("The weights of {} randomly chosen checked bags", "pounds", range(16, 51)),
    ("The distances driven in a day by {} randomly chosen couriers", "miles", range(35, 140)),
]
_Record = tuple[str, str, range]
_QUARTILES = (
    "Take the quartiles to be the medians of the lower and upper halves, leaving the middle value "
    "out of both if there is one."
)


def _sample(record: _Record, n: int, batch: int) -> tuple[list[int], str]:
    """Some values, and a sentence that lists them."""
    what, unit, values = record
    draw = random.Random(f"{what} {n} {batch}").random
    data = [values[int((draw() + draw()) / 2 * len(values))] for _ in range(n)]
    return data, f"{what.format(n)}, in {unit}, are {_listed(data)}."


def _listed(data: list[int]) -> str:
    return ", ".join(map(str, data))


def _quartiles(data: list[int]) -> tuple[Fraction, Fraction, list[str]]:
    """The first and third quartiles, and the steps that find them."""
    ordered, half = sorted(data), len(data) // 2
    lower, upper = ordered[:half], ordered[-half:]
    first, third = Fraction(median(lower)), Fraction(median(upper))
    steps = [
        f"Sort the values: {_listed(ordered)}.",
        f"The lower half is {_listed(lower)}, and its median is $Q_1 = {num(first)}$. The upper "
        f"half is {_listed(upper)}, and its median is $Q_3 = {num(third)}$.",
    ]
    return first, third, steps


@topic(
    "A sample's standard deviation",
    skill="sample-statistics",
    record=_RECORDS,
    n=(5, 6),
    batch=range(240),
)
def sample_sd(record: _Record, n: int, batch: int) -> Question | None:
    data, listed = _sample(record, n, batch)
    mean, remainder = divmod(sum(data), n)
    if remainder or len(set(data)) < 3:  # A whole mean keeps the work short.
        return None
    squares = [(x - mean) ** 2 for x in data]
    variance = Fraction(sum(squares), n - 1)
    return Question(
        f"{listed} Find the sample standard deviation.",
        math.sqrt(variance),
        [
            rf"The sample mean is $\bar{{x}} = {frac(sum(data), n)} = {mean}$.",
            f"The deviations from it are ${_listed([x - mean for x in data])}$. Square them and "
            f"add: ${plus(*squares)} = {num(sum(squares))}$.",
            "Divide by $n - 1$, and take the square root: "
            f"$s = {root(frac(sum(squares), n - 1))} {equals(math.sqrt(variance))}$ {record[1]}.",
        ],
        [
            (math.sqrt(sum(squares) / n), "That divides by $n$, as if this were a population."),
            (variance, "That is the sample variance."),
        ],
        unit=record[1],
    )


@topic(
    "The interquartile range",
    skill="sample-statistics",
    record=_RECORDS,
    n=range(7, 13),
    batch=range(80),
)
def interquartile_range(record: _Record, n: int, batch: int) -> Question:
    data, listed = _sample(record, n, batch)
    first, third, steps = _quartiles(data)
    return Question(
        f"{listed} Find the interquartile range. {_QUARTILES}",
        third - first,
        [
            *steps,
            rf"$\text{{IQR}} = Q_3 - Q_1 = {num(third)} - {num(first)} = {num(third - first)}$ "
            f"{record[1]}.",
        ],
        [
            (max(data) - min(data), "That is the range of all the values."),
            (third, "That is one quartile. The question asks for a width."),
        ],
        unit=record[1],
    )


@topic(
    "Where outliers begin",
    skill="sample-statistics",
    record=_RECORDS,
    n=range(7, 12),
    batch=range(80),
)
def outlier_fence(record: _Record, n: int, batch: int) -> Question:
    data, listed = _sample(record, n, batch)
    first, third, steps = _quartiles(data)
    reach = (third - first) * 3 / 2
    return Question(
        rf"{listed} By the $1.5 \times \text{{IQR}}$ rule, above what value would an observation "
        f"be an outlier? {_QUARTILES}",
        third + reach,
        [
            *steps,
            rf"$\text{{IQR}} = {num(third)} - {num(first)} = {num(third - first)}$.",
            rf"High outliers lie above $Q_3 + 1.5 \times \text{{IQR}} = {num(third)} + "
            f"1.5({num(third - first)}) = {num(third + reach)}$ {record[1]}.",
        ],
        [
            (Fraction(median(data)) + reach, "That measures from the median, not a quartile."),
            (reach, "That is how far beyond the quartile the outliers begin."),
        ],
        unit=record[1],
    )


@topic(
    "The mean of two groups together",
    skill="sample-statistics",
    first=range(12, 25),
    second=range(26, 41),
    first_mean=range(68, 92),
    second_mean=range(68, 92),
)
def combined_mean(first: int, second: int, first_mean: int, second_mean: int) -> Question | None:
    if abs(first_mean - second_mean) < 5:
        return None
    one, other = first * first_mean, second * second_mean
    mean = Fraction(one + other, first + second)
    return Question(
        f"The {first} students in a morning class have a mean score of {first_mean} points on a "
        f"test. The {second} students in an afternoon class have a mean of {second_mean}. Find the "
        "mean score of all the students together.",
        mean,
        [
            "A mean is a total divided by a count, so first recover each class's total.",
            f"The morning total is ${first}({first_mean}) = {num(one)}$, and the afternoon total "
            f"is ${second}({second_mean}) = {num(other)}$.",
            rf"Together, $\bar{{x}} = {frac(plus(one, other), plus(first, second))} "
            f"{equals(mean)}$ points.",
        ],
        [(Fraction(first_mean + second_mean, 2), "That treats the classes as the same size.")],
        unit="points",
    )
