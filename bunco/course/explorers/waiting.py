"""The waiting curve: how many throws it takes to be so sure of a rare one."""

from fractions import Fraction

from bunco.course.explorers.kit import Choice, Explorer, Slider, answer
from bunco.course.explorers.kit.rule_controls import DICE, SIDES
from bunco.course.topics.tries import Wait
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart
from bunco.pictures.words import percent, plural
from bunco.rules import Rules
from bunco.throw import Throw

_PRIZES = {"bunco": "a Bunco", "mini": "a mini", "either": "a Bunco or a mini"}
_CORNERS = 120


def _curve(wait: Wait, missed: int, needed: int, alt: str) -> Chart:
    """The chance of a success by each throw, once the first `missed` are known to have failed."""
    span = wait.ppf(0.995)
    chart = Chart(alt, x=(0, missed + span), y=(0, 1), xlabel="Throws", ylabel="P(success by now)")
    more = sorted({span * corner // _CORNERS for corner in range(_CORNERS + 1)})
    chances = [wait.cdf(n) for n in more]
    if missed:
        chart.line(more, chances, palette.GREY, "From the start", dashed=True)
    name = f"After {plural(missed, 'failure')}" if missed else ""
    chart.line([0, *(missed + n for n in more)], [0, *chances], palette.BLUE, name)
    chart.mark(missed + needed, f"Throw {missed + needed:,}")
    chart.dots([missed + needed], [wait.cdf(needed)], palette.RED, radius=5)
    return chart


def view(prize: str, dice: int, sides: int, sure: int, missed: int) -> str:
    throw = Throw(Rules(dice=dice, sides=sides)).plain
    kinds = ("bunco", "mini") if prize == "either" else (prize,)
    chance = throw.chance_that(lambda score: score.kind in kinds)
    wait = Wait(chance)
    needed = wait.ppf(Fraction(sure, 100))
    count = plural(needed, "more throw" if missed else "throw")
    usual = round(wait.mean())
    average = f"{wait.mean():,.1f}".removesuffix(".0")
    return answer(
        f"To be at least {sure}% sure of {_PRIZES[prize]}, you need exactly **{count}**.",
        _curve(wait, missed, needed, f"A curve that rises to {sure}% in {count}, then flattens."),
        notes=[
            f"Each throw succeeds with probability {chance.numerator:,}/{chance.denominator:,}, "
            f"so the mean wait is {average} throws. The probability of a success within "
            f"{usual:,} throws is {percent(wait.cdf(usual))}."
        ],
        numbers=Table(
            ["To be this sure", "Throws still needed"],
            [
                (f"{share}%", f"{wait.ppf(Fraction(share, 100)):,}")
                for share in sorted({sure, 10, 25, 50, 75, 90, 95, 99})
            ],
        ),
    )


explorer = Explorer(
    "The waiting curve",
    view,
    Choice("prize", "Waiting for", "bunco", _PRIZES),
    DICE,
    SIDES,
    Slider("sure", "How sure, in %", 50, 1, 99),
    Slider("missed", "Failures so far", 0, 0, 1000, 50),
)
