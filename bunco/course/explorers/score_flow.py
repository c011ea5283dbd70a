"""One team's probabilities, moved from score to score a turn at a time."""

from dataclasses import replace

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.course.explorers.kit.rule_controls import GOAL, MINI, WIPEOUT
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, bar_list
from bunco.pictures.words import percent, plural
from bunco.round import Round
from bunco.rules import Rules

# The axis holds still between these heights, so that the wave is seen to sink as it drains.
_HEIGHTS = (0.12, 0.25, 0.6, 1.0)


def view(turns: int, goal: int, mini: int, wipeout: bool) -> str:
    history = Round(Rules(goal=goal, mini=mini, wipeout=wipeout)).chain.history(turns, start=0)
    *now, won = history[-1].tolist()
    *before, won_before = history[max(0, turns - 1)].tolist()
    going, scores, taken = sum(now), range(goal), plural(turns, "turn")
    likeliest = max(scores, key=lambda score: round(now[score], 12))
    chart = Chart(
        f"The probability of each score after {taken}. The tallest bar is at {likeliest}.",
        x=(-0.6, goal - 0.4),
        y=(0, next(height for height in _HEIGHTS if height >= max(now))),
        xlabel="The team's score",
        ylabel="Probability",
        height=240,
    )
    chart.bars(scores, now, palette.BLUE, f"After {taken}")
    if turns:
        chart.dots(scores, before, palette.GREY, "One turn earlier", radius=3)
    rows = [
        (state, percent(earlier, 2), percent(chance, 2))
        for state, earlier, chance in zip(
            [*scores, "Won"], [*before, won_before], [*now, won], strict=True
        )
    ]
    return answer(
        f"After {taken} of its own, a team has reached {goal} with probability **{percent(won)}** "
        f"and is still going with probability {percent(going)}.",
        chart,
        bar_list(
            f"The absorbing state holds {percent(won)} of the probability.",
            [("In the absorbing state, “won”", won, percent(won), palette.ORANGE)],
            most=1,
        ),
        notes=["The blue bars and the orange one always add up to 100%."],
        numbers=Table(["State", "One turn earlier", f"After {taken}"], rows),
    )


explorer = Explorer(
    "Pour the probability",
    view,
    Slider("turns", "Turns the team has had", 6, 0, 40, plays=True),
    replace(GOAL, low=2, high=40),
    MINI,
    WIPEOUT,
)
