"""An average of more and more trials, settling into the normal curve."""

import math
from functools import cache
from statistics import NormalDist

from bunco.course.explorers.kit import Choice, Explorer, Slider, answer
from bunco.course.topics.averages import average_of
from bunco.pictures import Table, charts, palette
from bunco.pictures.words import percent, plural
from bunco.round import Round
from bunco.turn import Turn

_THINGS = {
    "points": "The points in a turn",
    "die": "The face of one die",
    "length": "The turns in a round",
    "win": "A win (1) or a loss (0)",
}


@cache
def _one_try(thing: str) -> list[tuple[int, float]]:
    if thing == "die":
        return [(face, 1 / 6) for face in range(1, 7)]
    if thing == "win":
        return list(enumerate(reversed(Round().wins())))
    items = Round().turns.items() if thing == "length" else Turn().points.plain.items()
    return [(value, float(chance)) for value, chance in items]


def view(thing: str, tries: int) -> str:
    values, chances = average_of(_one_try(thing), tries)
    mean = float(values @ chances)
    error = math.sqrt(float((values - mean) ** 2 @ chances))
    normal = NormalDist(mean, error)
    low, high = max(mean - 4 * error, float(values[0]) - 2 * error), mean + 4 * error
    what = f"average of {plural(tries, 'trial')}"
    shown = (low <= values) & (values <= high)
    grid = [low + (high - low) * step / 80 for step in range(81)]
    curve = [normal.pdf(x) / tries for x in grid]

    def between(start: float, end: float) -> tuple[str, str]:
        inside = (values >= mean + start * error) & (values < mean + end * error)
        bell = NormalDist().cdf(end) - NormalDist().cdf(start)
        return percent(chances[inside].sum()), percent(bell)

    (below, tail), (above, _) = between(-math.inf, -2), between(2, math.inf)
    chart = charts.Chart(
        f"The distribution of the {what}, centered on {mean:.2f}, under a normal curve. "
        f"Beyond two standard errors, {below} lies to the left and {above} to the right.",
        x=(low, high),
        y=(0, 1.05 * max(chances.max(), *curve)),
        xlabel=what.capitalize(),
        ylabel="Probability",
        xticks=lambda value: f"{value:.6g}".replace("-", "−"),
    )
    xs, heights = values[shown].tolist(), chances[shown].tolist()
    if len(xs) > 70:  # Bars this thin would shimmer, so fill in their outline.
        chart.legend("Exact probabilities", palette.BLUE)
        outline = map(chart.at, [xs[0], *xs, xs[-1]], [0, *heights, 0])
        chart.path(outline, palette.BLUE, filled=True)
    else:
        chart.bars(xs, heights, palette.BLUE, "Exact probabilities", width=0.85 / tries)
    chart.line(grid, curve, palette.ORANGE, "The normal curve")
    rows = [(f"Within {k} SE of the mean", *between(-k, k)) for k in (1, 2, 3)]
    rows += [("Over 2 SE below", below, tail), ("Over 2 SE above", above, tail)]
    return answer(
        f"The {what} has a mean of {mean:.2f} and a standard error of **{error:.2f}**. "
        f"It lands within two standard errors **{between(-2, 2)[0]}** of the time (computed).",
        chart,
        notes=[
            f"It lands over two standard errors below the mean {below} of the time, and as far "
            f"above it {above}. The normal curve says {tail} for each.",
            "Keep an eye on the scale: the picture zooms in as the average narrows.",
        ],
        numbers=Table(["Where it lands", "Exact probability", "Normal curve"], rows),
    )


explorer = Explorer(
    "Watch the bell appear",
    view,
    Choice("thing", "What to average", "points", _THINGS),
    Slider("tries", "How many in the average", 1, 1, 100, plays=True),
)
