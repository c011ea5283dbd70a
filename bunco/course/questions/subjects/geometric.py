"""Chapter 4: geometric waits in everyday settings, and the cdf."""

import math
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import dollars, grid, percents


class _Wait(NamedTuple):
    text: str
    trial: str
    success: str


_WAITS = (
    _Wait(
        "Each call that a salesperson makes ends in a sale with probability {}, independently.",
        "call",
        "sale",
    ),
    _Wait(
        "Each well that a company drills strikes oil with probability {}, independently.",
        "well",
        "strike",
    ),
    _Wait(
        "Each shot that a hockey player takes is a goal with probability {}, independently.",
        "shot",
        "goal",
    ),
    _Wait(
        "Each application that a graduate sends leads to an interview with probability {}, "
        "independently.",
        "application",
        "interview",
    ),
)
_STORIES = range(len(_WAITS))


def _named(wait: _Wait, p: Fraction) -> str:
    return (
        f"Let $X$ count the {wait.trial}s up to and including the first {wait.success}. Then "
        rf"$X \sim \text{{Geometric}}({num(p)})$, with $q = 1 - {num(p)} = {num(1 - p)}$."
    )


@topic("The first success", skill="geometric", story=_STORIES, percent=range(6, 31), k=range(3, 10))
def first_success(story: int, percent: int, k: int) -> Question:
    wait, p = _WAITS[story], Fraction(percent, 100)
    answer = (1 - p) ** (k - 1) * p
    return Question(
        f"{wait.text.format(num(p))} Find the probability that the first {wait.success} comes from "
        f"the {k}{'rd' if k == 3 else 'th'} {wait.trial}.",
        answer,
        [
            _named(wait, p),
            f"The first {k - 1} {wait.trial}s must fail, and the next must succeed.",
            f"So $P(X = {k}) = {times(power(1 - p, k - 1), p)} {equals(answer)}$.",
        ],
        [
            (answer * (1 - p), "That has one failure too many."),
            (k * answer, "That lets the one success come anywhere. It must come last."),
        ],
    )


_REPEATS = (
    "A lab repeats a test until it gets a usable result. Each attempt fails with probability {p}, "
    "independently, and costs {cost}.",
    "A potter fires copies of a large vase until one comes out whole. Each attempt fails with "
    "probability {p}, independently, and costs {cost}.",
)


@topic(
    "The cost of a wait",
    skill="geometric",
    story=range(len(_REPEATS)),
    percent=range(15, 80, 5),
    cost=range(20, 95, 5),
)
def cost_of_a_wait(story: int, percent: int, cost: int) -> Question:
    q = Fraction(percent, 100)
    p = 1 - q
    return Question(
        f"{_REPEATS[story].format(p=num(q), cost=dollars(cost))} Find the expected total cost, in "
        f"dollars, including the successful attempt.",
        cost / p,
        [
            f"An attempt succeeds with probability $p = 1 - {num(q)} = {num(p)}$.",
            f"The number of attempts $X$ is geometric, so $E[X] = {frac(1, p)} "
            f"{equals(1 / p, 5)}$.",
            f"Multiply by the cost of each: ${times(cost, frac(1, p))} {equals(cost / p)}$ "
            f"dollars.",
        ],
        [
            (cost / q, "That waits for the first failure. The attempts stop at a success."),
            (cost * q / p, "That leaves out the successful attempt."),
        ],
        unit="dollars",
    )


@topic(
    "A range of waits",
    skill="geometric-cdf",
    story=_STORIES,
    percent=range(6, 26),
    low=range(3, 7),
    width=range(3, 8),
)
def wait_between(story: int, percent: int, low: int, width: int) -> Question:
    wait, p, high = _WAITS[story], Fraction(percent, 100), low + width
    q = 1 - p
    before, by_end = 1 - q ** (low - 1), 1 - q**high
    return Question(
        f"{wait.text.format(num(p))} Find the probability that getting the first {wait.success} "
        f"takes at least {low} but no more than {high} {wait.trial}s, counting the successful one.",
        by_end - before,
        [
            _named(wait, p),
            rf"The event is ${low - 1} < X \le {high}$, so its probability is "
            rf"$F({high}) - F({low - 1})$, where $F(n) = 1 - q^n$.",
            f"Here $F({high}) = 1 - {power(q, high)} {equals(by_end, 5)}$ and "
            f"$F({low - 1}) = 1 - {power(q, low - 1)} {equals(before, 5)}$.",
            f"Subtract: ${num(by_end)} - {num(before)} {equals(by_end - before)}$.",
        ],
        [
            (q**low - q**high, f"That leaves out a wait of exactly {low}."),
            (by_end, "That includes the waits that are too short."),
        ],
    )


@topic(
    "A wait that has already begun",
    skill="geometric-cdf",
    story=_STORIES,
    percent=range(5, 23),
    failed=range(4, 11),
    more=range(3, 9),
)
def memoryless_wait(story: int, percent: int, failed: int, more: int) -> Question:
    wait, p, total = _WAITS[story], Fraction(percent, 100), failed + more
    q = 1 - p
    return Question(
        f"{wait.text.format(num(p))} The first {failed} {wait.trial}s have all failed. Given this, "
        f"find the probability that getting the first {wait.success} takes more than {total} "
        f"{wait.trial}s in all.",
        q**more,
        [
            _named(wait, p),
            rf"By the memoryless property, $P(X > {total} \mid X > {failed}) = P(X > {more})$.",
            f"That is the probability of {more} more failures: "
            f"${power(q, more)} {equals(q**more)}$.",
        ],
        [
            (q**total, "That includes the failures that have already happened."),
            (1 - q**more, "That is the probability that the wait is over by then."),
        ],
    )


_COUNTS = (
    "people in a party at a restaurant",
    "nights that a guest stays at a hotel",
    "items in an online order",
)


@topic(
    "Reading a cdf",
    skill="geometric-cdf",
    story=range(len(_COUNTS)),
    first=range(8, 30),
    second=range(14, 36),
    third=range(10, 25),
    fourth=range(8, 20),
    low=(2, 3),
    high=(4, 5),
)
def reading_a_cdf(
    story: int, first: int, second: int, third: int, fourth: int, low: int, high: int
) -> Question | None:
    if (rest := 100 - first - second - third - fourth) < 6:
        return None
    cdf = list(accumulate(percents(0, first, second, third, fourth, rest - rest // 3, rest // 3)))
    answer = cdf[high] - cdf[low - 1]
    return Question(
        f"Let $X$ be the number of {_COUNTS[story]}. The table gives its cumulative distribution "
        f"function."
        + grid(["$x$", *range(1, 7)], [["$F(x)$", *map(num, cdf[1:])]])
        + rf"Find $P({low} \le X \le {high})$.",
        answer,
        [
            rf"The cdf gives $F(x) = P(X \le x)$, so $F({high})$ covers every value up to {high}.",
            f"The event includes {low}, so remove only the values up to {low - 1}.",
            f"The probability is $F({high}) - F({low - 1}) = {num(cdf[high])} - "
            f"{num(cdf[low - 1])} {equals(answer)}$.",
        ],
        [
            (cdf[high] - cdf[low], f"That leaves out the value {low}."),
            (sum(cdf[low : high + 1]), "The entries are running totals, so they cannot be added."),
        ],
    )


_RARE = (
    "A video game drops a rare item in 1 of every {one_in:,} battles on average, independently. A "
    "player fights {n:,} battles.",
    "A factory makes a flawed bottle 1 time in {one_in:,}, independently. A store receives {n:,} "
    "bottles.",
)


@topic(
    "A rare event and the number e",
    skill="geometric-cdf",
    story=range(len(_RARE)),
    one_in=(400, 500, 800, 1000, 2000),
    n=range(200, 3100, 100),
)
def rare_event(story: int, one_in: int, n: int) -> Question | None:
    if (c := Fraction(n, one_in)) > 3:
        return None
    none, decay = math.exp(-c), power("e", -c)
    return Question(
        rf"{_RARE[story].format(one_in=one_in, n=n)} Use the approximation "
        rf"$(1 - 1/N)^N \approx 1/e$ to estimate the probability of at least one "
        rf"{('rare item', 'flawed bottle')[story]}.",
        1 - none,
        [
            f"With $N = {num(one_in)}$, the number of trials is $cN$, where "
            f"$c = {frac(n, one_in)} = {num(c)}$.",
            f"Each $N$ trials miss the event with probability about $1/e$, so all of them miss it "
            f"with probability about ${decay} {equals(none, 5)}$.",
            f"“At least one” is the complement: $1 - {decay} {equals(1 - none)}$.",
        ],
        [
            (none, "That is the probability of none."),
            (c, "That is the expected count, which is not a probability."),
        ],
        also=[1 - (1 - 1 / one_in) ** n],
    )
