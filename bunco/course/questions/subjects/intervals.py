"""Chapter 9: margins of error, confidence intervals and sample sizes for surveys."""

import math
from fractions import Fraction

from bunco.course.questions.normal_curve import cutoffs
from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, power, root, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import percents

_CRITICAL = {90: 1.645, 95: 1.96, 99: 2.576}
_POLLS = (
    ("voters", "support a new stadium"),
    ("households", "own a dog"),
    ("commuters", "drive to work"),
    ("students", "have a part-time job"),
)
_MEASURES = (
    ("commuting times", "minutes", 32),
    ("battery lifetimes", "hours", 41),
    ("grocery bills", "dollars", 86),
)


@topic(
    "The standard error of a mean",
    skill="standard-error",
    story=range(len(_MEASURES)),
    n=range(40, 260, 5),
    sd=range(6, 15),
)
def error_of_a_mean(story: int, n: int, sd: int) -> Question:
    things, unit, mean = _MEASURES[story]
    return Question(
        f"A random sample of {n} {things} has mean {mean} {unit} and standard deviation {sd} "
        f"{unit}. Find the standard error of the sample mean.",
        sd / math.sqrt(n),
        [
            r"A mean of $n$ independent values varies less than one value does, by a factor of "
            r"$\sqrt{n}$.",
            rf"So $\text{{SE}} = \frac{{s}}{{\sqrt{{n}}}} = {frac(sd, root(n))} "
            rf"{equals(sd / math.sqrt(n))}$.",
        ],
        [
            (Fraction(sd, n), "That divides by $n$, not its square root."),
            (sd, "That is the spread of single values."),
        ],
    )


@topic(
    "A confidence interval for a proportion",
    skill="confidence-interval",
    story=range(len(_POLLS)),
    n=range(200, 1300, 100),
    percent=range(22, 66),
    level=list(_CRITICAL),
)
def interval_for_a_proportion(story: int, n: int, percent: int, level: int) -> Question:
    whom, do = _POLLS[story]
    p, z, count = percent / 100, _CRITICAL[level], n * percent // 100
    error = math.sqrt(p * (1 - p) / n)
    return Question(
        f"In a random sample of {n:,} {whom}, {count} {do}. Find the upper end of a {level}% "
        f"confidence interval for the proportion of all {whom} who do. Use $z^* = {z}$.",
        p + z * error,
        [
            rf"The sample proportion is $\hat{{p}} = {frac(count, n)} = {p}$.",
            f"Its standard error is ${root(frac(times(p, 1 - p), n))} {equals(error, 5)}$.",
            f"Add the margin of error: ${p} + {times(z, error)} {equals(p + z * error)}$.",
        ],
        [
            (p + error, "That adds one standard error, not the margin of error."),
            (z * error, "That is the margin of error alone."),
        ],
    )


@topic(
    "A confidence interval for a mean",
    skill="confidence-interval",
    story=range(len(_MEASURES)),
    n=range(30, 125, 5),
    sd=range(6, 15),
    level=list(_CRITICAL),
)
def interval_for_a_mean(story: int, n: int, sd: int, level: int) -> Question:
    things, unit, mean = _MEASURES[story]
    z, error = _CRITICAL[level], sd / math.sqrt(n)
    exact, *printed = cutoffs(0.5 + level / 200)
    return Question(
        rf"A random sample of {n} {things} has mean {mean} {unit}. The population’s standard "
        rf"deviation is known to be $\sigma = {sd}$ {unit}. Find the margin of error of a {level}% "
        rf"confidence interval for the population’s mean.",
        exact * error,
        [
            rf"The standard error is $\frac{{\sigma}}{{\sqrt{{n}}}} = {frac(sd, root(n))} "
            rf"{equals(error, 5)}$.",
            f"For {level}% confidence, $z^* = {z}$. The margin of error is "
            f"${times(z, error)} {equals(z * error)}$.",
        ],
        [
            (error, "That is the standard error."),
            (z * sd, "That does not divide by the square root of the sample size."),
        ],
        also=[each * error for each in printed],
    )


def _rounded_up(least: Fraction) -> str:
    return (
        f"A smaller sample would give too wide a margin, so round up: "
        f"$n = {num(math.ceil(least))}$."
    )


@topic(
    "The size of a poll",
    skill="sample-size",
    story=range(len(_POLLS)),
    percent=range(15, 50, 5),
    points=(2, 3, 4, 5),
    level=list(_CRITICAL),
)
def size_of_a_poll(story: int, percent: int, points: int, level: int) -> Question:
    whom, do = _POLLS[story]
    (p, margin), z = percents(percent, points), Fraction(str(_CRITICAL[level]))
    least = (z / margin) ** 2 * p * (1 - p)
    return Question(
        f"About {percent}% of {whom} are thought to {do}. What is the smallest random sample that "
        f"will estimate this proportion with a margin of error of {points} percentage points, at "
        f"{level}% confidence? Use $z^* = {num(z)}$.",
        math.ceil(least),
        [
            r"The margin of error is $m = z^*\sqrt{p(1 - p)/n}$, so $n = (z^*/m)^2\,p(1 - p)$.",
            f"That is ${times(power(frac(z, margin), 2), p, 1 - p)} {equals(least, 7)}$.",
            _rounded_up(least),
        ],
        [
            (math.floor(least), "A sample size is rounded up, not down."),
            (math.ceil(least / z), "That forgets to square $z^*$."),
        ],
    )


@topic(
    "A sample size for a mean",
    skill="sample-size",
    story=range(len(_MEASURES)),
    sd=range(6, 16),
    halves=range(1, 6),
    level=list(_CRITICAL),
)
def size_for_a_mean(story: int, sd: int, halves: int, level: int) -> Question:
    things, unit, _ = _MEASURES[story]
    margin, z = Fraction(halves, 2), Fraction(str(_CRITICAL[level]))
    least = (z * sd / margin) ** 2
    return Question(
        f"The standard deviation of {things} is {sd} {unit}. What is the smallest random sample "
        f"that will estimate their mean with a margin of error of {num(margin)} "
        f"{unit.removesuffix('s') if margin == 1 else unit}, at {level}% confidence? "
        f"Use $z^* = {num(z)}$.",
        math.ceil(least),
        [
            r"The margin of error is $m = z^*\sigma/\sqrt{n}$, so $n = (z^*\sigma/m)^2$.",
            f"That is ${power(frac(times(z, sd), margin), 2)} {equals(least, 7)}$.",
            _rounded_up(least),
        ],
        [
            (math.floor(least), "A sample size is rounded up, not down."),
            (math.ceil(z * sd / margin), "That forgets to square."),
        ],
    )
