"""How long a round lasts under other rules, beside the standard game."""

import math
from dataclasses import replace
from functools import cache

from bunco.course.explorers.kit import Explorer, answer
from bunco.course.explorers.kit.rule_controls import DICE, GOAL, MINI, SIDES, TEAMS, WIPEOUT
from bunco.distribution import Distribution
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart
from bunco.pictures.words import percent, plural
from bunco.round import Round
from bunco.rules import Rules

_MOST_BARS = 120
_PERCENTILES = (10, 25, 50, 75, 90, 99)


@cache
def _standard() -> Distribution[float]:
    return Round().turns


def _heights(turns: Distribution[float], edges: range) -> list[float]:
    """The mean chance of a length between each edge and the next."""
    return [(turns.sf(edge) - turns.sf(edge + edges.step)) / edges.step for edge in edges]


def view(dice: int, sides: int, goal: int, mini: int, teams: int, wipeout: bool) -> str:
    rules = Rules(dice=dice, sides=sides, goal=goal, mini=mini, teams=teams, wipeout=wipeout)
    try:
        turns = Round(rules).turns
        median, slow, last = turns.median(), turns.ppf(0.99), max(75, turns.ppf(0.998))
    except ValueError:
        raise ValueError(
            "A round like this goes on too long to work out. Lower the goal or drop the wipeouts."
        ) from None
    step = math.ceil(last / _MOST_BARS)
    edges = range(0, last, step)
    middles = [edge + (step + 1) / 2 for edge in edges]
    heights = _heights(turns, edges)
    standard = _heights(_standard(), edges) if rules != Rules() and step <= 5 else []
    chart = Chart(
        f"The probability of each length of round. The median is {median:,} "
        f"and the 99th percentile is {slow:,}.",
        x=(0, edges[-1] + step + 0.5),
        y=(0, 1.2 * max(heights + standard)),
        xlabel="Length of the round, in turns",
        ylabel="Probability",
    )
    chart.bars(middles, heights, palette.BLUE, "These rules" if standard else "", width=0.85 * step)
    if standard:
        chart.line(middles, standard, palette.ORANGE, "The standard game", width=2)
    chart.mark(median, f"Median {median:,}")
    chart.mark(slow, f"99% by {slow:,}", row=1)
    rows = [
        (f"{n}th", f"{(k := turns.ppf(n / 100)):,}", percent(turns.cdf(k))) for n in _PERCENTILES
    ]
    each = f", or {turns.mean() / teams:,.1f} for each team" if teams > 1 else ""
    return answer(
        f"The median round is **{plural(median, 'turn')}**. The mean is {turns.mean():,.1f}{each}.",
        chart,
        notes=[
            f"Each bar shows the average over {step:,} neighboring lengths." if step > 1 else ""
        ],
        numbers=Table(["Percentile", "Turns", "Rounds over by then"], rows),
    )


explorer = Explorer(
    "How long is a round?",
    view,
    replace(DICE, high=5),
    replace(SIDES, low=4, high=10),
    replace(GOAL, high=40),
    MINI,
    replace(TEAMS, high=6),
    WIPEOUT,
)
