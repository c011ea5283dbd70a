"""How often a sample of rounds has a long mean: computed in full, and by the normal curve."""

import math
from statistics import NormalDist

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.course.topics.averages import average_of
from bunco.pictures import Table, charts, palette
from bunco.pictures.words import percent, plural
from bunco.round import Round

_GAME = Round()  # Kept between answers, with what it has solved.
_LONGEST = 70


def view(rounds: int, cutoff: int) -> str:
    turns = _GAME.turns
    means, chances = average_of(turns.items(), rounds)
    curve = NormalDist(turns.mean(), turns.std() / math.sqrt(rounds))
    slow = means >= cutoff
    # The far tail is too small for `average_of` to list, but it is not impossible.
    truth = percent(max(float(chances[slow].sum()), math.ulp(0)), 2)
    normal = percent(max(1 - curve.cdf(cutoff), math.ulp(0)), 2)
    heights = chances * rounds  # The means are 1/rounds apart, so these heights are a density.
    chart = charts.Chart(
        f"The sampling distribution of the mean, with {truth} of it at {cutoff} turns or more.",
        x=(0, _LONGEST),
        y=(0, 1.1 * max(float(heights.max()), curve.pdf(curve.mean))),
        xlabel=f"Mean length of {plural(rounds, 'round')}, in turns",
        ylabel="Density",
        yticks=charts.counts,
    )
    for side, color, name in (~slow, palette.BLUE, "Quicker"), (slow, palette.RED, "This slow"):
        shown = side & (means <= _LONGEST) & (heights > 1e-5)
        xs, tops = means[shown].tolist(), heights[shown].tolist()
        chart.legend(name, color)
        if xs:
            left, right = xs[0] - 0.5 / rounds, xs[-1] + 0.5 / rounds
            outline = map(
                chart.at, [left, left, *xs, right, right], [0, tops[0], *tops, tops[-1], 0]
            )
            chart.path(outline, color, filled=True)
    grid = [quarter / 4 for quarter in range(4 * _LONGEST + 1)]
    chart.line(grid, map(curve.pdf, grid), palette.ORANGE, "Normal curve")
    chart.mark(cutoff, str(cutoff))
    rows = [
        ("Mean", f"{curve.mean:.1f}"),
        ("Standard error", f"{curve.stdev:.2f}"),
        ("z-score", f"{curve.zscore(cutoff):.2f}"),
        ("Probability by the normal curve", normal),
        ("True probability", truth),
    ]
    return answer(
        f"With ordinary dice, the mean of {plural(rounds, 'round')} is {cutoff} turns or more "
        f"with probability **{truth}** (computed). The normal curve says {normal}.",
        chart,
        notes=[f"The standard error is {curve.stdev:.2f}, so z = {curve.zscore(cutoff):.2f}."],
        numbers=Table(["Figure", "Value"], rows),
    )


explorer = Explorer(
    "How slow is too slow?",
    view,
    Slider("rounds", "Rounds in the sample", 6, 1, 48, plays=True),
    Slider("cutoff", "Mean of at least", 35, 29, 60),
)
