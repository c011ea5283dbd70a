"""A head start for the team that throws second, and how near it comes to an even game."""

from dataclasses import replace

from bunco.course.explorers.kit import Choice, Explorer, Slider, answer
from bunco.course.explorers.kit.rule_controls import DICE, GOAL
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart
from bunco.pictures.words import percent, plural
from bunco.round import Round
from bunco.rules import Rules

_MOST_POINTS = 4
_WHEN = {6: "In every round", **{n: f"If one die shows {7 - n} or more" for n in (5, 4, 3, 2)}}
_WHEN[1] = "If one die shows a 6"


def view(points: int, faces: int, goal: int, dice: int) -> str:
    game = Round(Rules(goal=goal, dice=dice))
    starts = range(_MOST_POINTS + 1)
    wins = game.win_table()[0, : len(starts)].tolist()
    chance = wins[0] + faces / 6 * (wins[points] - wins[0])
    chart = Chart(
        f"The starters' win probability falls from {percent(wins[0])} with no head start to "
        f"{percent(wins[-1])} with {_MOST_POINTS} points. Your rule gives {percent(chance)}.",
        x=(-0.2, _MOST_POINTS + 0.2),
        y=(wins[-1] - 0.02, wins[0] + 0.02),
        xlabel="The second team's average head start, in points",
        ylabel="The starters' win probability",
    )
    chart.level(0.5, "An even game")
    chart.line((0, points), (wins[0], wins[points]), palette.GREY, width=1.5)
    chart.dots(starts, wins, palette.BLUE, "The same head start in every round")
    chart.dots([points * faces / 6], [chance], palette.ORANGE, "Your rule", radius=7)
    gift = f"a head start of {plural(points, 'point')} {_WHEN[faces].lower()}"
    return answer(
        f"Give the second team {gift if points else 'no head start'}, and the starters win "
        f"**{percent(chance, 2)}** of rounds (computed).",
        chart,
        notes=[
            f"The {'starters are' if chance > 0.5 else 'second team is'} "
            f"{100 * abs(chance - 0.5):.2f} of a percentage point above an even share."
            if abs(chance - 0.5) < 0.01
            else f"The game favors the {'starters' if chance > 0.5 else 'second team'}.",
            "With no points to give, it makes no difference when they are given."
            if not points
            else "",
        ],
        numbers=Table(
            ["Head start in every round", "The starters win"],
            [(start, percent(wins[start], 2)) for start in starts],
        ),
    )


explorer = Explorer(
    "Even things up",
    view,
    Slider("points", "Head start for the second team", 1, 0, _MOST_POINTS),
    Choice("faces", "They get it", 6, _WHEN),
    replace(GOAL, low=_MOST_POINTS + 1),
    replace(DICE, high=5),
)
