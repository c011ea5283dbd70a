"""The points of a whole turn, with their mean and their spread."""

from dataclasses import replace

from bunco.course.explorers.kit import Explorer, answer
from bunco.course.explorers.kit.rule_controls import BUNCO, DICE, MINI, MINI_ENDS_TURN, SIDES
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart
from bunco.pictures.words import one_in, percent
from bunco.rules import Rules
from bunco.turn import Turn

_MOST_BARS = 80


def view(dice: int, sides: int, bunco: int, mini: int, mini_ends_turn: bool) -> str:
    rules = Rules(dice=dice, sides=sides, bunco=bunco, mini=mini, mini_ends_turn=mini_ends_turn)
    turn = Turn(rules)
    points = turn.points.plain
    mean, spread = float(points.mean()), points.std()
    last = next((k for k in range(bunco + 3, _MOST_BARS) if points.sf(k) < 0.005), _MOST_BARS)
    chances = [float(points.pmf(k)) for k in range(last + 1)]
    top = 1.1 * max(chances)
    chart = Chart(
        f"A bar for each score. The probability of nothing is {percent(chances[0])}, the mean is "
        f"{mean:.2f} and the standard deviation is {spread:.2f}.",
        x=(-0.6, last + 0.6),
        y=(0, top),
        xlabel="Points in one turn",
        ylabel="Probability",
    )
    chart.box((mean - spread, mean + spread), (0, top), palette.ORANGE, 0.25)
    chart.legend("Within one standard deviation of the mean", palette.ORANGE + "40")
    chart.bars(range(last + 1), chances)
    chart.mark(mean, f"Mean {mean:.2f}")
    below = points.cdf(mean) - points.pmf(mean)
    return answer(
        f"A turn is worth exactly {points.mean()} points on average, or **{mean:.2f}**, with a "
        f"standard deviation of {spread:.2f}. The median is {points.median()}, and "
        f"{percent(below)} of turns score less than the mean.",
        chart,
        notes=[
            f"A turn averages {float(turn.throws.plain.mean()):.2f} throws. Its probability of "
            f"holding a Bunco is {one_in(turn.plain.chance('bunco'))}.",
            f"The chart stops at {last}. The probability of more is {percent(points.sf(last))}.",
            "" if bunco and mini else "A throw that is worth no points ends the turn.",
        ],
        numbers=Table(
            ["Points", "Probability"],
            [
                *((k, percent(chance, 2)) for k, chance in enumerate(chances)),
                (f"More than {last}", percent(points.sf(last), 2)),
            ],
        ),
    )


# With two sides every throw scores, and a turn would never end.
explorer = Explorer(
    "What a turn is worth", view, DICE, replace(SIDES, low=3), BUNCO, MINI, MINI_ENDS_TURN
)
