"""The chance of winning from every pair of scores."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import Any

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.course.explorers.kit.rule_controls import GOAL, WIPEOUT
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, counts
from bunco.pictures.svg import INK
from bunco.pictures.words import percent
from bunco.round import Round
from bunco.rules import Rules


def _map(wins: list[list[float]], ours: int, theirs: int) -> Chart:
    span = (-0.5, len(wins) - 0.5)
    ticks = {score: counts(score) for score in range(0, len(wins), 5 if len(wins) > 8 else 1)}
    chart = Chart(
        f"A square for each pair of scores, blue where you are the favorites and orange where "
        f"they are. The square for {ours} against {theirs} is outlined.",
        x=span,
        y=span,
        xlabel="Your score (you hold the dice)",
        ylabel="Their score",
        xticks=ticks,
        yticks=ticks,
        height=400,
    )
    chart.legend("You are the favorites", palette.BLUE)
    chart.legend("They are", palette.ORANGE)
    for x, y in product(range(len(wins)), repeat=2):
        edge = 2 * wins[x][y] - 1
        color = palette.BLUE if edge > 0 else palette.ORANGE
        chart.box((x - 0.5, x + 0.5), (y - 0.5, y + 0.5), color, 0.1 + 0.9 * abs(edge))
    xs = [ours + side for side in (-0.5, 0.5, 0.5, -0.5, -0.5, 0.5)]
    ys = [theirs + side for side in (-0.5, -0.5, 0.5, 0.5, -0.5, -0.5)]
    chart.line(xs, ys, INK)
    return chart


def _below_goal(values: Mapping[str, Any]) -> int:
    return int(values["goal"]) - 1


def view(ours: int, theirs: int, goal: int, wipeout: bool) -> str:
    wins = Round(Rules(goal=goal, wipeout=wipeout)).win_table().tolist()
    rows = [
        (score, percent(wins[ours][score]), percent(1 - wins[score][ours])) for score in range(goal)
    ]
    return answer(
        f"At {ours} against {theirs}, with the dice in your hand, you win with probability "
        f"**{percent(wins[ours][theirs])}**. If they held the dice it would be "
        f"{percent(1 - wins[theirs][ours])} (computed).",
        _map(wins, ours, theirs),
        notes=["The stronger the color, the surer the result."],
        numbers=Table(
            ["Their score", "You hold the dice", "They hold the dice"],
            rows,
            f"Your probability of winning from {ours}",
        ),
    )


explorer = Explorer(
    "Who is winning?",
    view,
    Slider("ours", "Your score", 0, 0, 29, most=_below_goal),
    Slider("theirs", "Their score", 0, 0, 29, most=_below_goal),
    replace(GOAL, high=30),
    WIPEOUT,
)
