"""Chapter 8: geometric series."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import percents

_RIVALS = (
    "Two archers take turns shooting at a target",
    "Two soccer players take turns at penalty kicks",
    "Two friends take turns tossing a ring at a peg",
)


@topic(
    "Taking turns until a success",
    skill="geometric-series",
    story=range(len(_RIVALS)),
    first=range(10, 61, 5),
    second=range(10, 61, 5),
)
def second_player_wins(story: int, first: int, second: int) -> Question:
    p, q = percents(first, second)
    term, ratio = (1 - p) * q, (1 - p) * (1 - q)
    return Question(
        f"{_RIVALS[story]}, and the first to succeed wins. The starter succeeds with probability "
        f"{num(p)} on each attempt, and the other with probability {num(q)}, independently. Find "
        f"the probability that the one who goes second wins.",
        term / (1 - ratio),
        [
            f"The second player wins at the first opportunity with probability "
            f"$a = {times(1 - p, q)} = {num(term)}$.",
            f"Each later opportunity needs one more miss by both, which has probability "
            f"$r = {times(1 - p, 1 - q)} = {num(ratio)}$.",
            rf"Add the geometric series: $\frac{{a}}{{1 - r}} = {frac(term, f'1 - {num(ratio)}')} "
            rf"{equals(term / (1 - ratio))}$.",
        ],
        [
            (p / (1 - ratio), "That is the probability that the starter wins."),
            (term, "That is only the first term of the series."),
        ],
    )


@topic(
    "A finite geometric series",
    skill="geometric-series",
    first=range(200, 1300, 100),
    percent=range(60, 95, 5),
    weeks=range(5, 13),
)
def fading_sales(first: int, percent: int, weeks: int) -> Question:
    r = Fraction(percent, 100)
    total = first * (1 - r**weeks) / (1 - r)
    return Question(
        f"A new game is expected to sell {first:,} copies in its first week. Each later week’s "
        f"expected sales are {percent}% of those of the week before. Find the expected total sales "
        f"in the first {weeks} weeks.",
        total,
        [
            f"The weeks form a geometric series with first term $a = {num(first)}$, ratio "
            f"$r = {num(r)}$ and $n = {weeks}$ terms.",
            rf"Their sum is "
            rf"$\frac{{a(1 - r^n)}}{{1 - r}} = "
            rf"{frac(f'{num(first)}(1 - {power(r, weeks)})', f'1 - {num(r)}')} {equals(total)}$.",
        ],
        [
            (first / (1 - r), "That adds the weeks forever."),
            (first * r ** (weeks - 1), "That is the last week alone."),
        ],
    )
