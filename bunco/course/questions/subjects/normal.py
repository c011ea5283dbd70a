"""Chapter 20: uniform and normal probabilities."""

import math
from fractions import Fraction

from bunco.course.questions.normal_curve import (
    OTHER_SIDE,
    POPULATIONS,
    Population,
    area,
    by_calculator,
    looked_up,
    table_area,
    tail,
    z_score,
)
from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, root
from bunco.course.questions.versions import topic

_WAITS = ("The time that a grocery delivery takes", "The time that an oil change takes")


@topic(
    "A uniform probability",
    skill="uniform",
    wait=_WAITS,
    a=(10, 15, 20, 25),
    b=range(40, 76, 5),
    c=range(16, 50),
    width=range(4, 26),
)
def uniform_between(wait: str, a: int, b: int, c: int, width: int) -> Question | None:
    if not a < c < c + width < b:
        return None
    d, answer = c + width, Fraction(width, b - a)
    return Question(
        f"{wait} is uniformly distributed between {a} and {b} minutes. Find the probability that "
        f"it takes between {c} and {d} minutes.",
        answer,
        [
            f"The density is flat, and its whole area is 1, so its height is "
            f"${frac(1, f'{b} - {a}')} = {frac(1, b - a)}$.",
            f"The probability is the area of a rectangle of that height, from {c} to {d}.",
            rf"$P({c} \le X \le {d}) = {frac(f'{d} - {c}', b - a)} {equals(answer)}$.",
        ],
        [
            (Fraction(width, b), "That lets the possible times start at 0."),
            (Fraction(d - a, b - a), "That includes the times below the interval."),
        ],
    )


@topic(
    "The spread of a uniform time", skill="uniform", wait=_WAITS, a=range(10, 31), b=range(35, 81)
)
def uniform_spread(wait: str, a: int, b: int) -> Question:
    mean, sd = Fraction(a + b, 2), (b - a) / math.sqrt(12)
    return Question(
        f"{wait} is uniformly distributed between {a} and {b} minutes. What time is one standard "
        "deviation above the mean?",
        mean + sd,
        [
            rf"The mean is the midpoint: $\mu = {frac(f'{a} + {b}', 2)} = {num(mean)}$.",
            rf"The standard deviation is $\sigma = {frac('b - a', root(12))} = "
            f"{frac(b - a, root(12))} {equals(sd, 5)}$.",
            rf"So $\mu + \sigma \approx {num(mean)} + {num(sd)} {equals(mean + sd)}$ minutes.",
        ],
        [
            (mean + Fraction((b - a) ** 2, 12), "That adds the variance."),
            (mean + Fraction(b - a, 12), r"That divides by 12 instead of $\sqrt{12}$."),
        ],
        unit="minutes",
    )


@topic("A normal tail", skill="normal", group=POPULATIONS, tenths=range(-20, 22), above=(0, 1))
def normal_tail(group: Population, tenths: int, above: bool) -> Question | None:
    if (x := group.at(tenths)) == group.mean:
        return None
    event = f"P(X {'>' if above else '<'} {x})"
    answer, also, steps = tail(x, group.mean, group.sd, above, event)
    return Question(
        f"{group.normal} Find the probability that {group.chosen} has a {group.quantity} of "
        f"{'more' if above else 'less'} than {x} {group.unit}.",
        answer,
        [
            rf"The {group.quantity} $X$ is normal, with $\mu = {group.mean}$ and "
            rf"$\sigma = {group.sd}$. We want ${event}$.",
            *steps,
        ],
        [
            (1 - answer, OTHER_SIDE),
            ((x - group.mean) / group.sd, "That is the z-score. Now find the area."),
        ],
        also=also,
    )


@topic(
    "A normal probability between two values",
    skill="normal",
    group=POPULATIONS,
    start=range(-20, 8),
    end=range(-6, 22),
)
def normal_between(group: Population, start: int, end: int) -> Question | None:
    low, high = group.at(start), group.at(end)
    z_low, z_high = ((x - group.mean) / group.sd for x in (low, high))
    if (answer := area(z_high) - area(z_low)) < 0.2:
        return None
    left, right = table_area(z_low), table_area(z_high)
    return Question(
        f"{group.normal} What proportion of the {group.many} have a {group.quantity} between "
        f"{low} and {high} {group.unit}?",
        answer,
        [
            f"Standardize both ends: $z = {z_score(low, group.mean, group.sd)}$ and "
            f"$z = {z_score(high, group.mean, group.sd)}$.",
            f"The table gives the areas to the left: ${looked_up(z_low)}$ and "
            f"${looked_up(z_high)}$.",
            rf"Subtract: $P({low} < X < {high}) \approx {right:.4f} - {left:.4f} = "
            f"{right - left:.4f}$. {by_calculator(answer)}",
        ],
        [
            (area(z_high), "That is everything below the upper value."),
            (area(z_high - z_low), "That subtracts the z-scores. Subtract their areas."),
        ],
        also=[right - left],
    )


@topic(
    "The same z-score on another test",
    skill="normal",
    mean=range(480, 541, 10),
    sd=(80, 90, 100, 110),
    score=range(350, 751, 10),
    new_mean=range(45, 61),
    new_sd=range(6, 13),
)
def equivalent_score(mean: int, sd: int, score: int, new_mean: int, new_sd: int) -> Question | None:
    z = Fraction(score - mean, sd)
    if not 0.3 < abs(z) < 2.5:
        return None
    answer = new_mean + z * new_sd
    return Question(
        f"Scores on one placement test have mean {mean} and standard deviation {sd}. Scores on "
        f"another have mean {new_mean} and standard deviation {new_sd}. Maya scores {score} on the "
        "first. What score on the second would have the same z-score? Do not round it to a whole "
        "number.",
        answer,
        [
            f"Maya's z-score is $z = {z_score(score, mean, Fraction(sd))}$.",
            "The matching score lies that many of the second test's standard deviations from its "
            "mean.",
            rf"$x = \mu + z\sigma = {new_mean} + ({num(z, 4)})({new_sd}) {equals(answer)}$.",
        ],
        [
            (Fraction(score * new_mean, mean), "That scales by the means, and ignores the spread."),
            (z, "That is the z-score. Turn it into a score on the second test."),
        ],
    )


# By the 68–95–99.7 rule, the percentage between the mean and so many standard deviations above it.
_FROM_MEAN = {0: Fraction(0), 1: Fraction(34), 2: Fraction(95, 2), 3: Fraction(997, 20)}


@topic(
    "The 68–95–99.7 rule",
    skill="normal",
    group=POPULATIONS,
    below=(1, 2, 3),
    above=(1, 2, 3),
    count=range(2000, 60_001, 2000),
)
def empirical_rule(group: Population, below: int, above: int, count: int) -> Question | None:
    if below == above:
        return None
    left, right = _FROM_MEAN[below], _FROM_MEAN[above]
    low, high, answer = group.at(-10 * below), group.at(10 * above), count * (left + right) / 100
    return Question(
        f"{group.normal} By the 68–95–99.7 rule, how many of {count:,} {group.many} would you "
        f"expect to have a {group.quantity} between {low} and {high} {group.unit}?",
        answer,
        [
            f"The ends have $z = {z_score(low, group.mean, group.sd)}$ and "
            f"$z = {z_score(high, group.mean, group.sd)}$.",
            f"The curve is symmetric, so halve each of the rule's percentages. That puts "
            f"{num(left)}% between {low} and the mean, and {num(right)}% between the mean and "
            f"{high}.",
            f"The expected number is ${num(count)}({num(left / 100)} + {num(right / 100)}) = "
            f"{num(answer)}$.",
        ],
        [
            (count * max(left, right) / 50, "That reaches equally far on both sides of the mean."),
            (count - answer, "That is the number outside the interval."),
        ],
        unit=group.many,
    )
