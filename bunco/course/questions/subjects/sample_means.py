"""Chapter 20: the sampling distributions of means and totals."""

import math

from bunco.course.questions.normal_curve import (
    OTHER_SIDE,
    POPULATIONS,
    Population,
    area,
    from_area,
    tail,
)
from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, root
from bunco.course.questions.versions import topic


def _standard_error(sd: int, n: int) -> str:
    return (
        rf"$\text{{SE}} = \sigma/\sqrt{{n}} = {frac(sd, root(n))} "
        f"{equals(sd / math.sqrt(n), 5)}$"
    )


@topic(
    "A probability for a sample mean",
    skill="sample-mean",
    group=POPULATIONS,
    n=(30, 32, 36, 40, 45, 49, 50, 60, 64),
    halves=range(-10, 11),
    above=(0, 1),
)
def sample_mean_tail(group: Population, n: int, halves: int, above: bool) -> Question | None:
    x, error = group.mean + halves / 2, group.sd / math.sqrt(n)
    if not 0.4 < abs(x - group.mean) / error < 2:
        return None
    answer, also, steps = tail(x, group.mean, error, above, rf"P(\bar{{X}} {'<>'[above]} {x:g})")
    return Question(
        f"{group.subject} has mean {group.mean} {group.unit} and standard deviation {group.sd} "
        f"{group.unit}. Find the probability that a random sample of {n} {group.many} has a mean "
        f"{group.quantity} {'above' if above else 'below'} {x:g} {group.unit}.",
        answer,
        [
            rf"Since $n = {n}$ is at least 30, the central limit theorem says that $\bar{{X}}$ is "
            "approximately normal.",
            f"Its mean is {group.mean}, and {_standard_error(group.sd, n)}.",
            *steps,
        ],
        [
            (
                tail(x, group.mean, group.sd, above, "").answer,
                "That uses the standard deviation of one value. A sample mean varies less.",
            ),
            (1 - answer, OTHER_SIDE),
        ],
        also=also,
    )


# The story, its unit, and believable means and standard deviations.
_LOADS = [
    ("A van is loaded with {} packages. Their weights", "pounds", range(18, 31), range(6, 11)),
    ("A teacher has {} essays to grade. The times they take", "minutes", range(9, 16), range(3, 6)),
    ("A café gets {} orders. The amounts spent", "dollars", range(11, 19), range(4, 7)),
]
_TOTALS = [(what, unit, m, sd) for what, unit, means, sds in _LOADS for m in means for sd in sds]


@topic(
    "A probability for a total",
    skill="sample-mean",
    load=_TOTALS,
    n=range(32, 81, 4),
    tens=range(-6, 13),
)
def sample_total_tail(load: tuple[str, str, int, int], n: int, tens: int) -> Question | None:
    what, unit, mean, sd = load
    limit, spread = round(n * mean, -1) + 10 * tens, sd * math.sqrt(n)
    if not 0.4 < abs(z := (limit - n * mean) / spread) < 2:
        return None
    answer, also, steps = tail(limit, n * mean, spread, True, f"P(T > {num(limit)})")
    return Question(
        f"{what.format(n)} are independent, with mean {mean} {unit} and standard deviation {sd} "
        f"{unit}. Find the approximate probability that the total is more than {limit:,} {unit}.",
        answer,
        [
            f"Since $n = {n}$ is at least 30, the central limit theorem says that the total $T$ is "
            "approximately normal.",
            rf"Its mean is $n\mu = {n}({mean}) = {num(n * mean)}$, and its standard deviation is "
            rf"$\sigma\sqrt{{n}} = {sd}{root(n)} {equals(spread, 5)}$.",
            *steps,
        ],
        [
            (area(-z / math.sqrt(n)), "That adds standard deviations. It is variances that add."),
            (1 - answer, OTHER_SIDE),
        ],
        also=also,
    )


@topic(
    "A percentile of a sample mean",
    skill="sample-mean",
    group=POPULATIONS,
    n=(4, 5, 6, 8, 9, 10, 12, 16),
    percent=(5, 10, 15, 20, 80, 85, 90, 95),
)
def sample_mean_percentile(group: Population, n: int, percent: int) -> Question:
    error = group.sd / math.sqrt(n)
    answer, also, steps = from_area(
        percent / 100,
        lambda z: group.mean + z * error,
        lambda z: rf"\bar{{x}} \approx {group.mean} + ({z})({num(error)})",
    )
    return Question(
        f"{group.normal} A random sample of {n} {group.many} is taken. Find the {percent}th "
        "percentile of the sampling distribution of the sample mean.",
        answer,
        [
            r"The population is normal, so $\bar{X}$ is normal even for a small sample.",
            f"Its mean is {group.mean}, and {_standard_error(group.sd, n)}.",
            *steps,
        ],
        [
            (
                group.mean + (answer - group.mean) * math.sqrt(n),
                "That is the percentile for one value. A sample mean varies less.",
            ),
            (2 * group.mean - answer, "That is on the wrong side of the mean."),
        ],
        also=also,
        unit=group.unit,
    )


@topic(
    "A difference of two sample means",
    skill="differences",
    mean=range(26, 35),
    gap=range(1, 4),
    sd=range(7, 12),
    other_sd=range(6, 11),
    n=(30, 40, 50),
    other_n=(35, 45, 60),
    by=range(2, 8),
)
def difference_of_means(
    mean: int, gap: int, sd: int, other_sd: int, n: int, other_n: int, by: int
) -> Question | None:
    error = math.sqrt(sd**2 / n + other_sd**2 / other_n)
    if not 0.4 < abs(by - gap) / error < 2:
        return None
    answer, also, steps = tail(by, gap, error, True, rf"P(\bar{{X}}_1 - \bar{{X}}_2 > {by})")
    added = sd / math.sqrt(n) + other_sd / math.sqrt(other_n)
    return Question(
        f"Commutes in Easton have mean {mean} minutes and standard deviation {sd} minutes. In "
        f"Weston they have mean {mean - gap} minutes and standard deviation {other_sd} minutes. "
        f"Independent random samples are taken, of {n} commuters in Easton and {other_n} in "
        "Weston. Find the probability that Easton's sample mean exceeds Weston's by more than "
        f"{by} minutes.",
        answer,
        [
            r"Both samples are large, so $\bar{X}_1 - \bar{X}_2$ is approximately normal, with "
            f"mean ${mean} - {mean - gap} = {gap}$.",
            rf"The variances add: $\text{{SE}} = "
            f"{root(frac(f'{sd}^2', n) + ' + ' + frac(f'{other_sd}^2', other_n))} "
            f"{equals(error, 5)}$.",
            *steps,
        ],
        [
            (area((gap - by) / added), "That adds the standard errors. It is variances that add."),
            (area(-by / error), "That takes the two towns to have the same mean."),
        ],
        also=also,
    )
