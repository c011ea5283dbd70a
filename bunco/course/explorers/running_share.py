"""A tally of throws: the proportion settles down while the count wanders."""

import math
import random
from itertools import accumulate

from bunco.course.explorers.kit import Choice, Counter, Explorer, Slider, answer
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, counts
from bunco.pictures.words import percent, plural
from bunco.throw import Throw

_EVENTS = {
    "scores": ("Throws that score", ("bunco", "mini", "hit")),
    "mini": ("Minis", ("mini",)),
    "bunco": ("Buncos", ("bunco",)),
}


def view(event: str, throws: int, drought: int, seed: int, shown: int) -> str:
    name, kinds = _EVENTS[event]
    exact = Throw().plain
    chance = float(exact.chance_that(lambda throw: throw.kind in kinds))
    thrown = random.Random(seed).choices(list(exact.ways), list(exact.ways.values()), k=throws)
    tally = list(accumulate([0] * drought + [int(t.kind in kinds) for t in thrown], initial=0))
    total = drought + throws

    stops = [*range(1, total, max(1, total // 400)), total]
    shares = [tally[n] / n for n in stops]
    gaps = [tally[n] - chance * n for n in stops]
    # The axes fit the whole tally, so that they hold still while it is played out.
    top, reach = min(1, 2.25 * max(chance, shares[-1])), 1.1 * max(1, *map(abs, gaps))
    stops = stops[: math.ceil(len(stops) * shown / 100)]
    made, shares, gaps = stops[-1], shares[: len(stops)], gaps[: len(stops)]
    standing = f"{abs(gaps[-1]):.1f} {'ahead of' if gaps[-1] >= 0 else 'behind'} the expected count"

    share_chart = Chart(
        f"The running proportion ends at {percent(shares[-1], 2)}, against {percent(chance, 2)}.",
        x=(0, total),
        y=(0, top),
        xlabel="Throws so far",
        ylabel="Proportion so far",
        height=220,
    )
    share_chart.level(chance)
    share_chart.line(stops, shares, width=2)
    gap_chart = Chart(
        f"The count wanders and ends {standing}.",
        x=(0, total),
        y=(-reach, reach),
        xlabel="Throws so far",
        ylabel="Ahead or behind",
        yticks=counts,
        height=190,
    )
    gap_chart.level(0)
    gap_chart.line(stops, gaps, palette.ORANGE, width=2)

    rows = [
        (f"{n:,}", f"{tally[n]:,}", percent(tally[n] / n, 2), f"{tally[n] - chance * n:+.1f}")
        for n in sorted({math.ceil(made * tenth / 10) for tenth in range(1, 11)})
    ]
    return answer(
        f"{name}: {tally[made]:,} in {plural(made, 'simulated throw')}, a proportion of "
        f"**{percent(shares[-1], 2)}**. The count is {standing}.",
        share_chart,
        gap_chart,
        notes=[
            f"The dashed line in the upper chart is the exact probability, {percent(chance, 2)}. "
            "The expected count is that proportion of the throws made so far."
        ],
        numbers=Table(["Throws", name, "Proportion", "Ahead or behind"], rows),
    )


explorer = Explorer(
    "Keep a tally",
    view,
    Choice("event", "What to count", "scores", {key: name for key, (name, _) in _EVENTS.items()}),
    Choice("throws", "Throws", 100, {n: f"{n:,}" for n in (20, 100, 1000, 10_000)}),
    Slider("drought", "Blanks at the start", 0, 0, 90, step=9),
    Slider("shown", "Percent of the tally shown", 100, 2, 100, step=2, plays=True),
    Counter("seed", "Throw them again"),
)
