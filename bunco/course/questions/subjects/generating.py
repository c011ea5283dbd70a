"""Chapter 21: generating functions and the negative binomial distribution."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import (
    VAR,
    choose,
    equals,
    frac,
    num,
    plus,
    power,
    take_the_root,
    times,
)
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import percents


@topic(
    "A probability from a pgf",
    skill="generating-functions",
    none=range(15, 51, 5),
    one=range(15, 41),
    k=(1, 2, 3),
)
def coefficient_of_a_sum(none: int, one: int, k: int) -> Question:
    p = percents(none, one, 100 - none - one)
    pairs = [(p[i], p[k - i]) for i in range(3) if 0 <= k - i < 3]
    answer = sum(a * b for a, b in pairs)
    return Question(
        f"The numbers of goals $X$ and $Y$ that a team scores in two games are independent. Each "
        f"has the probability generating function "
        f"$G(z) = {num(p[0])} + {num(p[1])}z + {num(p[2])}z^2$. Find $P(X + Y = {k})$.",
        answer,
        [
            f"The pgf of the sum is $G(z)^2$, and we want its coefficient of $z^{k}$.",
            f"Multiply each pair of terms whose powers add up to {k}: "
            f"${plus(*(times(a, b) for a, b in pairs))} {equals(answer)}$.",
        ],
        [(pairs[0][0] * pairs[0][1], "That is only one of the ways to make that total.")],
    )


@topic(
    "A variance from a pgf",
    skill="generating-functions",
    percent=range(10, 65, 5),
    n=range(3, 10),
    mean=range(2, 7),
)
def variance_from_a_pgf(percent: int, n: int, mean: int) -> Question:
    p = Fraction(percent, 100)
    binomial = n * p * (1 - p)
    return Question(
        f"A random variable $X$ has the probability generating function "
        f"$G(z) = ({num(1 - p)} + {num(p)}z)^{n} e^{{{mean}(z - 1)}}$. Find ${VAR}(X)$.",
        binomial + mean,
        [
            rf"The two factors are the pgfs of $\text{{Binomial}}({n}, {num(p)})$ and "
            rf"$\text{{Poisson}}({mean})$. So $X$ is distributed as the sum of two such "
            rf"independent counts.",
            f"Their variances add: ${times(n, p, 1 - p)} + {mean} {equals(binomial + mean)}$.",
        ],
        [
            (n * p + mean, "That is the mean."),
            (binomial * mean, "The pgfs multiply, but the variances add."),
        ],
    )


@topic(
    "A variance from derivatives",
    skill="generating-functions",
    none=range(15, 46, 5),
    one=range(15, 41),
    top=(3, 4, 5),
)
def moments_by_derivatives(none: int, one: int, top: int) -> Question:
    a, b, c = percents(none, one, 100 - none - one)
    mean, second = b + top * c, top * (top - 1) * c
    answer = second + mean - mean**2
    return Question(
        f"A random variable $X$ has the probability generating function "
        f"$G(z) = {num(a)} + {num(b)}z + {num(c)}z^{top}$. Use $G'(1)$ and $G''(1)$ to find "
        f"${VAR}(X)$.",
        answer,
        [
            rf"The mean is $\mu = G'(1) = {num(b)} + {times(top, c)} = {num(mean)}$.",
            f"Differentiate again: $G''(1) = {times(top, top - 1, c)} = {num(second)}$.",
            rf"The variance is $G''(1) + \mu - \mu^2 = {num(second)} + {num(mean)} - "
            rf"{power(mean, 2)} {equals(answer)}$.",
        ],
        [
            (second - mean**2, "$G''(1)$ is $E[X(X - 1)]$, so the mean must be added back."),
            (second, "That is $G''(1)$ alone."),
        ],
    )


_QUOTAS = (
    ("A fundraiser knocks on doors until {r} people have given. Each door brings a gift", "doors"),
    ("A researcher interviews people until {r} qualify for a study. Each qualifies", "interviews"),
    ("A player shoots until she has made {r} baskets. Each shot goes in", "shots"),
)
_QUOTA = {"story": range(len(_QUOTAS)), "r": range(2, 7), "percent": range(20, 66, 3)}


def _quota(story: int, r: int, p: Fraction) -> str:
    setting, trials = _QUOTAS[story]
    return (
        f"{setting.format(r=r)} with probability {num(p)}, independently. Let $X$ be the total "
        f"number of {trials}."
    )


@topic("A negative binomial probability", skill="negative-binomial", **_QUOTA, misses=range(2, 7))
def last_success_on(story: int, r: int, percent: int, misses: int) -> Question:
    p, k = Fraction(percent, 100), r + misses
    one, orders = p**r * (1 - p) ** misses, math.comb(k - 1, r - 1)
    return Question(
        f"{_quota(story, r, p)} Find $P(X = {k})$.",
        orders * one,
        [
            f"Trial {k} must be a success, and the {k - 1} before it must hold exactly {r - 1} "
            f"more, in any order.",
            f"So $P(X = {k}) = {times(choose(k - 1, r - 1), power(p, r), power(1 - p, misses))} "
            f"{equals(orders * one)}$.",
        ],
        [
            (math.comb(k, r) * one, "That is binomial, and lets the last trial be a failure."),
            (one, "That is the probability of one order."),
        ],
    )


@topic("A negative binomial standard deviation", skill="negative-binomial", **_QUOTA)
def quota_sd(story: int, r: int, percent: int) -> Question:
    p = Fraction(percent, 100)
    variance = r * (1 - p) / p**2
    return Question(
        f"{_quota(story, r, p)} Find the standard deviation of $X$.",
        math.sqrt(variance),
        [
            f"$X$ is the sum of $r = {r}$ independent geometric waits, each with $p = {num(p)}$ "
            f"and $q = 1 - p$. So its variance is "
            f"$rq/p^2 = {frac(times(r, 1 - p), power(p, 2))} {equals(variance, 5)}$.",
            take_the_root(variance),
        ],
        [
            (
                r * math.sqrt(1 - p) / p,
                "That adds the waits’ standard deviations, not their variances.",
            ),
            (r / p, "That is the mean."),
        ],
    )
