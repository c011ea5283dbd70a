"""Chapter 20: the normal curve for counts and proportions."""

import math

from bunco.course.questions.normal_curve import OTHER_SIDE, area, tail
from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, root
from bunco.course.questions.versions import topic

HABITS = ("have a library card", "own a bicycle", "have a pet", "voted in the last local election")


def variance_of(p: float, n: int) -> str:
    """The variance of a sample proportion, as TeX."""
    return frac(f"{num(p)}({num(1 - p)})", n)


def enough(n: int, p: float) -> str:
    """The start of a step that checks for ten successes and ten failures."""
    return (
        f"Both ${num(n)}({num(p)}) {equals(n * p, 5)}$ and ${num(n)}({num(1 - p)}) "
        f"{equals(n * (1 - p), 5)}$ are at least 10"
    )


@topic(
    "A probability for a sample proportion",
    skill="sample-proportion",
    habit=HABITS,
    percent=range(25, 66),
    n=range(100, 501, 50),
    gap=range(-7, 8),
    above=(0, 1),
)
def proportion_tail(habit: str, percent: int, n: int, gap: int, above: bool) -> Question | None:
    p, cutoff = percent / 100, (percent + gap) / 100
    error = math.sqrt(p * (1 - p) / n)
    if not 0.4 < abs(cutoff - p) / error < 2:
        return None
    answer, also, steps = tail(cutoff, p, error, above, rf"P(\hat{{p}} {'<>'[above]} {cutoff})")
    return Question(
        f"In a large city, {percent}% of adults {habit}. In a simple random sample of {n} adults, "
        f"find the probability that {'more' if above else 'less'} than {percent + gap}% {habit}. "
        f"Use the normal curve, with no continuity correction.",
        answer,
        [
            rf"{enough(n, p)}, so $\hat{{p}}$ is approximately normal.",
            rf"Its mean is ${p}$, and $\text{{SE}} = {root(variance_of(p, n))} "
            f"{equals(error, 5)}$.",
            *steps,
        ],
        [(1 - answer, OTHER_SIDE)],
        also=also,
    )


# The words, whether they mean an upper tail, and where the continuity correction moves the cutoff.
_COUNTS = {
    "at least": (True, -0.5),
    "more than": (True, 0.5),
    "at most": (False, 0.5),
    "fewer than": (False, -0.5),
}
_TRIALS = (
    ("A gardener plants {} seeds. Each sprouts", "sprout"),
    ("A couple invites {} guests. Each accepts", "accept"),
    ("A college admits {} students to a program. Each enrolls", "enroll"),
)


@topic(
    "The normal approximation to the binomial",
    skill="sample-proportion",
    story=_TRIALS,
    n=range(60, 201, 10),
    percent=range(55, 81, 5),
    gap=range(-10, 11),
    words=list(_COUNTS),
)
def continuity_correction(
    story: tuple[str, str], n: int, percent: int, gap: int, words: str
) -> Question | None:
    p, (above, shift) = percent / 100, _COUNTS[words]
    mean, sd = n * percent / 100, math.sqrt(n * p * (1 - p))
    k = round(mean) + gap
    if not 0.4 < abs(k + shift - mean) / sd < 2:
        return None
    answer, also, steps = tail(k + shift, mean, sd, above, rf"P(\text{{{words} {k}}})")
    return Question(
        f"{story[0].format(n)} with probability {p}, independently. Use the normal approximation, "
        f"with the continuity correction, to find the probability that {words} {k} {story[1]}.",
        answer,
        [
            f"The count is binomial. {enough(n, p)}, so it is approximately normal.",
            f"Its mean is ${num(mean)}$, and its standard deviation is "
            f"${root(f'{n}({p})({num(1 - p)})')} {equals(sd, 5)}$.",
            f"The bar for {k} runs from {k - 0.5} to {k + 0.5}. “{words.capitalize()} {k}” "
            f"{'includes' if words.startswith('at') else 'leaves out'} that bar, so the area "
            f"{'starts' if above else 'ends'} at {k + shift}.",
            *steps,
        ],
        [
            (tail(k, mean, sd, above, "").answer, "That leaves out the continuity correction."),
            (tail(k - shift, mean, sd, above, "").answer, "That moves the cutoff the wrong way."),
        ],
        also=also,
    )


@topic(
    "A difference of two sample proportions",
    skill="differences",
    habit=HABITS,
    percent=range(35, 66),
    gap=range(3, 11),
    n=range(100, 301, 50),
    other_n=range(120, 281, 40),
)
def difference_of_proportions(
    habit: str, percent: int, gap: int, n: int, other_n: int
) -> Question | None:
    p, other = percent / 100, (percent - gap) / 100
    errors = math.sqrt(p * (1 - p) / n), math.sqrt(other * (1 - other) / other_n)
    error = math.hypot(*errors)
    if gap / 100 > 2 * error:
        return None
    answer, also, steps = tail(0, gap / 100, error, False, r"P(\hat{p}_1 - \hat{p}_2 < 0)")
    return Question(
        f"In one large city, {percent}% of adults {habit}. In a second, the figure is "
        f"{percent - gap}%. Independent random samples are taken, of {n} adults in the first and "
        f"{other_n} in the second. Find the probability that the first city's sample proportion is "
        "the lower of the two. Use the normal curve, with no continuity correction.",
        answer,
        [
            r"Each sample expects at least 10 successes and 10 failures, so $\hat{p}_1 - "
            rf"\hat{{p}}_2$ is approximately normal, with mean ${p} - {other} = {gap / 100}$. We "
            "want the probability that it is below 0.",
            rf"The variances add: $\text{{SE}} = "
            f"{root(f'{variance_of(p, n)} + {variance_of(other, other_n)}')} {equals(error, 5)}$.",
            *steps,
        ],
        [
            (
                area(-gap / 100 / sum(errors)),
                "That adds the standard errors. It is variances that add.",
            ),
            (1 - answer, "That is the probability that the first city's is the higher."),
        ],
        also=also,
    )
