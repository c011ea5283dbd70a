"""Where a player is likely to be sitting, now and in the long run."""

from dataclasses import replace
from fractions import Fraction

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.course.explorers.kit.rule_controls import ROTATION
from bunco.course.topics.ladder import ROTATIONS, travels
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart
from bunco.pictures.words import percent, plural

_MOST_TABLES = 10


def view(rounds: int, tables: int, start: int, chance: int, rotation: str) -> str:
    chain = travels(tables, Fraction(chance, 100), rotation)
    # Rounded, so that a chance such as 1/16 prints alike on every machine.
    now, settled = (
        [round(share, 12) for share in shares.values()]
        for shares in (chain.after(rounds, start), chain.stationary())
    )
    lead = (
        f"After {plural(rounds, 'round')}, you are at the head table with probability "
        f"**{percent(now[0])}**. In the long run it is **{percent(settled[0])}** (computed)."
    )
    chart = Chart(
        "Bars for your probability of each table now, and dots for the long run. "
        f"At the head table they are {percent(now[0])} and {percent(settled[0])}.",
        x=(0.4, tables + 0.6),
        y=(0, 1),
        xlabel="Table (the head table is 1)",
        ylabel="Probability that you are there",
    )
    chart.bars(chain.states, now, palette.BLUE, f"After {plural(rounds, 'round')}", width=0.7)
    chart.dots(chain.states, settled, palette.ORANGE, "Stationary distribution", radius=6)
    rows = zip(chain.states, map(percent, now), map(percent, settled), strict=True)
    return answer(
        lead,
        chart,
        notes=[
            "Your first table moves the bars, but never the dots.",
            "" if chance == 50 else "This player is imaginary: in Bunco, the probability is 50%.",
        ],
        numbers=Table(["Table", "Now", "In the long run"], rows),
    )


explorer = Explorer(
    "Up and down the ladder",
    view,
    Slider("rounds", "Rounds played", 2, 0, 60, plays=True),
    Slider("tables", "Tables", 3, 2, _MOST_TABLES),
    Slider("start", "Your first table", 1, 1, _MOST_TABLES, most=lambda values: values["tables"]),
    Slider("chance", "Probability of winning a round, %", 50, 10, 90, step=5),
    replace(ROTATION, options={name: ROTATION.options[name] for name in ROTATIONS}),
)
