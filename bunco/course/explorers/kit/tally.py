"""How the explorers that test dice show a tally of faces and the test's result."""

import math
from collections.abc import Sequence

from bunco.course.topics.fairness import chi_squared, p_value
from bunco.pictures import Table, charts, palette
from bunco.pictures.words import percent

BAND = (
    "The dashed line is what fair dice average. With fair dice, the top of a bar lands in the "
    "shaded band about 19 times in 20, so one just outside it is no great surprise."
)


def tally_chart(counts: Sequence[int], marked: int | None = None) -> charts.Chart:
    """A bar for each face, over the band where fair dice usually land."""
    sides, rolls = len(counts), sum(counts)
    faces, expected = range(1, sides + 1), rolls / sides
    margin = 2 * math.sqrt(expected * (1 - 1 / sides))
    chart = charts.Chart(
        f"A bar for each face from 1 to {sides}. They came up {', '.join(map(str, counts))} "
        f"times, where fair dice average {expected:,.1f}.",
        x=(0.4, sides + 0.6),
        y=(0, 1.08 * max(*counts, expected + margin, 3)),
        xlabel="Face",
        ylabel="Times seen",
        xticks={face: str(face) for face in faces if sides <= 12 or face % 2},
        yticks=charts.counts,
        height=250,
    )
    chart.box((0.4, sides + 0.6), (expected - margin, expected + margin), palette.GREY, 0.3)
    for face, count in zip(faces, counts, strict=True):
        chart.bars([face], [count], palette.ORANGE if face == marked else palette.BLUE, width=0.6)
    chart.level(expected)
    return chart


def tally_table(counts: Sequence[int]) -> Table:
    """Each face's count, beside what a fair die averages."""
    rolls = sum(counts)
    rows = [
        (face, f"{count:,}", f"{rolls / len(counts):,.1f}", percent(count / rolls))
        for face, count in enumerate(counts, 1)
    ]
    return Table(["Face", "Observed", "Expected", "Proportion"], rows)


def tested(counts: Sequence[int]) -> tuple[float, str]:
    """The p-value, and the test's result in words."""
    statistic = chi_squared(counts)
    p = p_value(statistic, len(counts) - 1)
    # The nudge keeps exact halves from rounding one way here and the other way in a browser.
    return p, f"χ² is {statistic + 1e-9:,.2f} and the computed p-value is {percent(p)}"


def how_often(power: float) -> str:
    """A power, no more finely than it is known."""
    if power > 0.95:
        return "almost every time"
    tenths = round(10 * power)
    return f"roughly {tenths} times in 10" if tenths > 1 else "roughly 1 time in 10, if that"
