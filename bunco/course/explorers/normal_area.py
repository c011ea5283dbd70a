"""A normal curve with a cutoff: its z-score, and the area on each side."""

from statistics import NormalDist

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.pictures import Table, charts, palette
from bunco.pictures.words import percent

_LONGEST = 60
_PERCENTILES = (1, 5, 10, 20, 25, 50, 75, 80, 90, 95, 99)


def _signed(value: float, places: int) -> str:
    return f"{value:.{places}f}".replace("-", "−")


def view(mean: int, sd: int, cutoff: int) -> str:
    curve = NormalDist(mean, sd)
    # No area is quite 0 or 1, though a float may round it there.
    left = min(max(curve.cdf(cutoff), 1e-9), 1 - 1e-9)
    z = _signed(curve.zscore(cutoff), 2)
    chart = charts.Chart(
        f"A normal curve centered on {mean}, with {percent(left)} of its area left of {cutoff}.",
        x=(0, _LONGEST),
        y=(0, 0.21),  # The axes stay put, so that the bell is seen to slide and stretch.
        xlabel="Minutes to drive home",
        ylabel="Density",
        yticks=charts.counts,
    )
    sides = [(0, cutoff, palette.BLUE, "Less"), (cutoff, _LONGEST, palette.ORANGE, "More")]
    for low, high, color, name in sides:
        xs = [quarter / 4 for quarter in range(4 * low, 4 * high + 1)]
        heights = [curve.pdf(x) for x in xs]
        chart.band(xs, [0] * len(xs), heights, color, f"{name} than {cutoff}")
        chart.line(xs, heights, color)
    chart.mark(cutoff, f"z = {z}")
    rows = [
        (
            f"{area}%",
            _signed(NormalDist().inv_cdf(area / 100), 2),
            f"{curve.inv_cdf(area / 100):.1f}",
        )
        for area in _PERCENTILES
    ]
    return answer(
        f"The z-score is ({cutoff} − {mean}) ÷ {sd} = **{z}**. The area to its left is "
        f"**{percent(left, 2)}**, and the area to its right is {percent(1 - left, 2)}.",
        chart,
        numbers=Table(["Area to the left", "z-score", "Cutoff"], rows),
    )


explorer = Explorer(
    "From a cutoff to an area",
    view,
    Slider("mean", "Mean", 25, 20, 40),
    Slider("sd", "Standard deviation", 4, 2, 7),
    Slider("cutoff", "Cutoff", 30, 5, 55),
)
