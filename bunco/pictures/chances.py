"""The bar chart that a distribution draws of itself."""

from __future__ import annotations

import math
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from bunco.pictures.charts import Chart, shares

if TYPE_CHECKING:
    from bunco.distribution import Distribution

_MOST_BARS = 120
_LEFT_OUT = 0.001  # From each end of a distribution that is too wide to draw whole.


def bar_chart(chances: Distribution[Any], name: str, whole: bool) -> Chart:
    """A bar for each value, or for each band of values where there are too many."""
    low, high = _span(chances)
    if whole:
        width = float(math.ceil((high - low + 1) / _MOST_BARS))
        edges = [low - 0.5 + width * n for n in range(math.ceil((high - low + 1) / width) + 1)]
        bars = {(a + b) / 2: float(chances.sf(a) - chances.sf(b)) for a, b in pairwise(edges)}
    else:
        bars = {float(k): float(p) for k, p in chances.items() if low <= k <= high}
        width = max(min((b - a for a, b in pairwise(bars)), default=1), (high - low) / _MOST_BARS)

    tallest = max(bars, key=bars.__getitem__)
    banded = whole and width > 1
    chart = Chart(
        f"Probabilities by {name}, from {float(low):,g} to {float(high):,g}. No bar is taller than"
        f" the {bars[tallest]:.1%} at {tallest:,g}, and the mean is {float(chances.mean()):,.4g}.",
        x=(min(bars) - width, max(bars) + width),
        y=(0, bars[tallest] * 1.1),
        xlabel=name[:1].upper() + name[1:] + (f", in bands of {width:,g}" if banded else ""),
        ylabel="Probability",
        yticks=shares,
    )
    chart.bars(bars, bars.values(), width=0.85 * width)
    chart.mark(float(chances.mean()), f"mean {float(chances.mean()):,.4g}")
    return chart


def _span(chances: Distribution[Any]) -> tuple[int, int]:
    """Every value if there are few, and otherwise all but the faintest at each end."""
    try:
        low, high = chances.ppf(0), chances.ppf(1)
        if high - low < _MOST_BARS:
            return low, high
    except ValueError:  # There is no largest value.
        pass
    return chances.ppf(_LEFT_OUT), chances.ppf(1 - _LEFT_OUT)
