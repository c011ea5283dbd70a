"""Chapter 21: total variance, random sums and collecting."""

import math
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
)
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import dollars, percents


@topic(
    "The spread of a random sum",
    skill="random-sums",
    count=range(8, 41, 2),
    mean=range(20, 65, 5),
    sd=range(8, 21, 2),
)
def daily_takings(count: int, mean: int, sd: int) -> Question:
    within, between = count * sd**2, count * mean**2
    answer = math.sqrt(within + between)
    return Question(
        f"The number of sales that a florist makes in a day is Poisson, with mean {count}. Each "
        f"sale has mean {dollars(mean)} and standard deviation {dollars(sd)}, independently of the "
        f"others and of their number. Find the standard deviation of a day’s total, in dollars.",
        answer,
        [
            f"The number of sales $N$ is Poisson, so $E[N] = {VAR}(N) = {count}$.",
            rf"One sale has $\mu = {mean}$ and $\sigma = {sd}$. Use the law of total variance.",
            rf"The total has variance $E[N]\sigma^2 + {VAR}(N)\mu^2 = {times(count, power(sd, 2))} "
            rf"+ {times(count, power(mean, 2))} = {num(within + between)}$.",
            take_the_root(within + between),
        ],
        [
            (math.sqrt(within), "That takes the number of sales to be fixed."),
            (within + between, "That is the variance."),
        ],
        unit="dollars",
    )


@topic(
    "The law of total variance",
    skill="random-sums",
    percent=range(20, 55, 5),
    quick=range(15, 26),
    slow=range(32, 46),
    a=(3, 4, 5),
    b=(6, 7, 8),
)
def mixed_commute(percent: int, quick: int, slow: int, a: int, b: int) -> Question:
    p = Fraction(percent, 100)
    within, between = (1 - p) * a**2 + p * b**2, p * (1 - p) * (slow - quick) ** 2
    return Question(
        f"On a dry day, a commute has mean {quick} minutes and standard deviation {a} minutes. "
        f"On a wet day, it has mean {slow} minutes and standard deviation {b} minutes. A day is "
        f"wet with probability {num(p)}. Find the variance of the commute on a random day.",
        within + between,
        [
            f"Weight the two variances by their probabilities: "
            f"${weighted((a**2, b**2), (1 - p, p))} = {num(within)}$.",
            f"The conditional mean is {quick}, plus {slow - quick} times the indicator of a wet "
            f"day. An indicator has variance $p(1 - p)$, so the conditional mean has variance "
            f"${times(p, 1 - p, power(slow - quick, 2))} = {num(between)}$.",
            f"By the law of total variance, add these: "
            f"${plus(within, between)} {equals(within + between)}$.",
        ],
        [
            (within, "That leaves out the difference between the two means."),
            (between, "That leaves out the spread within each kind of day."),
        ],
    )


_SETS = (
    ("Each box of a cereal holds one of {n} toys", "boxes"),
    ("Each pack of gum holds one of {n} stickers", "packs"),
    ("Each chest in a video game holds one of {n} gems", "chests"),
)


@topic(
    "Finishing a collection",
    skill="collecting",
    story=range(len(_SETS)),
    n=range(6, 31),
    missing=range(2, 6),
)
def finish_the_set(story: int, n: int, missing: int) -> Question:
    setting, trials = _SETS[story]
    left = range(missing, 0, -1)
    answer = sum(Fraction(n, each) for each in left)
    return Question(
        f"{setting.format(n=n)}, all equally likely, independently. You still lack {missing} of "
        f"them. Find the expected number of further {trials} that you need to complete the set.",
        answer,
        [
            f"While you lack $j$ kinds, the wait for a new one is geometric, with mean "
            f"${frac(n, 'j')}$.",
            f"Add the means of the waits: "
            f"${plus(*(frac(n, each) for each in left))} {equals(answer)}$.",
        ],
        [
            (n * missing, "That collects them in one particular order."),
            (Fraction(n, missing), "That is only the wait for the first new one."),
        ],
    )


@topic("Waiting for two kinds", skill="collecting", first=range(4, 21), second=range(5, 31))
def see_both_kinds(first: int, second: int) -> Question:
    p, q = percents(first, second)
    answer = 1 / p + 1 / q - 1 / (p + q)
    return Question(
        f"Each bird that comes to a feeder is a cardinal with probability {num(p)} and a blue jay "
        f"with probability {num(q)}, independently of the other birds. Find the expected number of "
        f"birds until you have seen both kinds.",
        answer,
        [
            f"There are two waits, one for a cardinal and one for a blue jay, with means "
            f"${frac(1, p)}$ and ${frac(1, q)}$. We want the longer.",
            f"The shorter is the wait for a bird of either kind, which has mean "
            f"${frac(1, plus(p, q))} {equals(1 / (p + q), 5)}$.",
            f"The longer is the sum of the two waits minus the shorter, so its mean is "
            f"${frac(1, p)} + {frac(1, q)} - {num(1 / (p + q))} {equals(answer)}$.",
        ],
        [
            (1 / p + 1 / q, "That starts to watch for one kind only after seeing the other."),
            (1 / min(p, q), "That is the wait for the rarer kind alone."),
        ],
    )
