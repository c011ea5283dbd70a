"""When to stop in Pig, and what each stopping point earns."""

from dataclasses import replace
from functools import cache

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.course.explorers.kit.rule_controls import SIDES
from bunco.course.topics.pig import turn
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, counts
from bunco.pictures.words import percent

_HOLDS = range(2, 51)


@cache
def _means(sides: int) -> list[float]:
    return [float(turn(hold, sides).mean()) for hold in _HOLDS]


def view(hold: int, sides: int) -> str:
    points, means = turn(hold, sides), _means(sides)
    mean, best = float(points.mean()), _HOLDS[means.index(max(means))]
    chart = Chart(
        f"The mean rises to {max(means):.2f} points for holding at {best}, then falls slowly. "
        f"Holding at {hold} gives {mean:.2f}.",
        x=(0, _HOLDS[-1]),
        y=(0, 1.15 * max(means)),
        xlabel="Hold at",
        ylabel="Mean points a turn",
        yticks=counts,
        height=230,
    )
    chart.mark(best, f"Best: {best} or {best + 1}")
    chart.line(_HOLDS, means)
    chart.dots([hold], [mean], palette.ORANGE, "Your strategy", radius=7)
    return answer(
        f"Hold at {hold}, and a turn averages **{mean:.2f} points**. It scores nothing "
        f"**{percent(points.pmf(0))}** of the time (exact, then rounded).",
        chart,
        numbers=Table(
            ["Points banked", "Probability"], [(k, percent(p, 2)) for k, p in points.items()]
        ),
    )


explorer = Explorer(
    "How greedy should you be?",
    view,
    Slider("hold", "Hold at", 10, _HOLDS[0], _HOLDS[-1]),
    replace(SIDES, label="Sides on the die", low=4, high=8),
)
