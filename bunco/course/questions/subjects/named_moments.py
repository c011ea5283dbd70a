"""Chapter 5: binomial, geometric and uniform means and standard deviations."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, root, take_the_root, times
from bunco.course.questions.versions import topic

_CROWDS = (
    (
        "Each of the {n} people booked on a flight fails to show up",
        "who fail to show up",
        range(4, 13),
    ),
    ("Each of {n} people who are sent a survey replies", "who reply", range(15, 46)),
    ("Each of {n} students admitted to a college enrolls", "who enroll", range(25, 61)),
)


@topic(
    "A binomial standard deviation",
    skill="named-moments",
    story=range(len(_CROWDS)),
    n=range(80, 310, 10),
    percent=range(4, 61),
)
def binomial_sd(story: int, n: int, percent: int) -> Question | None:
    setting, counted, believable = _CROWDS[story]
    if percent not in believable:
        return None
    p = Fraction(percent, 100)
    variance = n * p * (1 - p)
    return Question(
        f"{setting.format(n=n)} with probability {num(p)}, independently. Find the standard "
        f"deviation of the number {counted}.",
        math.sqrt(variance),
        [
            rf"The count is $X \sim \text{{Binomial}}({n}, {num(p)})$, with mean "
            rf"$np = {times(n, p)} = {num(n * p)}$.",
            f"Its variance is $np(1 - p) = {times(n, p, 1 - p)} {equals(variance, 5)}$.",
            take_the_root(variance, r"\sigma"),
        ],
        [(variance, "That is the variance."), (n * p, "That is the mean.")],
    )


_SEARCHES = (
    (
        "A blood bank tests donors until it finds one with a certain blood type. Each has that "
        "type",
        "donors tested",
    ),
    ("A pollster calls numbers until somebody answers. Each call is answered", "calls made"),
    ("A collector opens packs until one holds a foil card. Each pack holds one", "packs opened"),
    (
        "A taxi driver takes fares until one is going to the airport. Each is going there",
        "fares taken",
    ),
    ("An editor reads pages until one has a typo. Each page has one", "pages read"),
)


@topic(
    "A geometric standard deviation",
    skill="named-moments",
    story=range(len(_SEARCHES)),
    percent=range(2, 46),
)
def geometric_sd(story: int, percent: int) -> Question:
    setting, counted = _SEARCHES[story]
    p = Fraction(percent, 100)
    sd = math.sqrt(1 - p) / p
    return Question(
        f"{setting} with probability {num(p)}, independently. Find the standard deviation of the "
        f"number of {counted}.",
        sd,
        [
            rf"The count runs up to and including the first success, so it is "
            rf"$X \sim \text{{Geometric}}({num(p)})$.",
            rf"A geometric random variable has $\sigma = {frac(root('1 - p'), 'p')}$.",
            rf"Here $\sigma = {frac(root(1 - p), p)} {equals(sd)}$.",
        ],
        [((1 - p) / p**2, "That is the variance."), (1 / p, "That is the mean.")],
    )


_DRAWS = (
    "A raffle’s tickets are",
    "A theater’s seats are",
    "The runners in a race are",
    "A school’s lockers are",
)


@topic(
    "A discrete uniform standard deviation",
    skill="named-moments",
    story=range(len(_DRAWS)),
    first=(1, 101, 201),
    n=range(20, 125, 2),
)
def uniform_sd(story: int, first: int, n: int) -> Question:
    variance, last = Fraction(n**2 - 1, 12), first + n - 1
    shift = f" Subtracting {first - 1} makes them 1 to {n}, and does not change the spread."
    return Question(
        f"{_DRAWS[story]} numbered {first} through {last}. One is chosen at random, and $X$ is its "
        f"number. Find the standard deviation of $X$.",
        math.sqrt(variance),
        [
            f"$X$ is uniform on $n = {n}$ consecutive whole numbers.{shift if first > 1 else ''}",
            f"Its variance is ${frac('n^2 - 1', 12)} = {frac(f'{n}^2 - 1', 12)} "
            f"{equals(variance, 5)}$.",
            take_the_root(variance, r"\sigma"),
        ],
        [(variance, "That is the variance."), (Fraction(first + last, 2), "That is the mean.")],
    )
