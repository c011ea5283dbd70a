"""Pig's best strategy against one opposing score, and how close each decision is."""

from itertools import groupby

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.games import Pig
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, counts
from bunco.pictures.words import percent

_PIG = Pig()
_MOST_SHOWN = 60


def _stretches(mine: int, theirs: int) -> list[tuple[int, int]]:
    """The first and last points in hand of each run on which the best play is to hold."""
    holds = _PIG.all_holds()[mine, theirs].tolist()
    runs = (list(run) for held, run in groupby(range(_PIG.goal), holds.__getitem__) if held)
    return [(run[0], run[-1]) for run in runs]


def _map(mine: int, theirs: int) -> Chart:
    chart = Chart(
        f"Where to hold when the opponent has {theirs}, by your score and the points in hand.",
        x=(0, _PIG.goal),
        y=(0, _PIG.goal),
        xlabel="Your score",
        ylabel="Points in hand",
        yticks=counts,
    )
    chart.legend("Hold", palette.ORANGE)
    chart.band([0, _PIG.goal], [_PIG.goal, 0], [_PIG.goal] * 2, palette.GREY, "You have won")
    for score in range(_PIG.goal):
        for first, last in _stretches(score, theirs):
            # A little overlap hides the seams between columns.
            chart.box((score - 0.5, score + 0.7), (first - 0.5, last + 0.5), palette.ORANGE)
    chart.mark(mine, f"You: {mine}")
    return chart


def view(theirs: int, mine: int) -> str:
    hands = range(2, min(_PIG.goal - mine, _MOST_SHOWN + 1))
    choices = [_PIG.choices(mine, theirs, in_hand) for in_hand in hands]
    edges = [100 * (chance["hold"] - chance["roll"]) for chance in choices]
    stretches = " and with ".join(
        f"{first} to {last}" if last > first else str(first)
        for first, last in _stretches(mine, theirs)
    )
    advice = f"hold with {stretches} in hand" if stretches else "roll until you reach the goal"
    closeness = Chart(
        f"What holding gains over rolling at {mine} to {theirs}. It is best to {advice}.",
        x=(0, _MOST_SHOWN),
        y=(-3, 3),
        xlabel="Points in hand",
        ylabel="Hold minus roll",
        yticks=counts,
        height=190,
    )
    for in_hand, edge in zip(hands, edges, strict=True):
        closeness.bars([in_hand], [edge], palette.ORANGE if edge > 0 else palette.BLUE)
    return answer(
        f"At {mine} to {theirs}, **{advice}**. You start the turn with a "
        f"{percent(_PIG.wins(mine, theirs))} chance of winning.",
        _map(mine, theirs),
        closeness,
        notes=["The bars are in percentage points of the probability of winning, and stop at 3."],
        numbers=Table(
            ["In hand", "Win by rolling", "Win by holding"],
            [
                (in_hand, percent(chance["roll"], 2), percent(chance["hold"], 2))
                for in_hand, chance in zip(hands, choices, strict=True)
            ],
        ),
    )


explorer = Explorer(
    "The best play at any score",
    view,
    Slider("theirs", "Their score", 0, 0, _PIG.goal - 1, plays=True),
    Slider("mine", "Your score", 0, 0, _PIG.goal - 3),
)
