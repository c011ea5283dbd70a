"""The binomial distribution settling into the Poisson, as its tries grow many and unlikely."""

from fractions import Fraction

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.course.topics.rare import poisson
from bunco.course.topics.tries import successes
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart
from bunco.pictures.words import percent, plural

_COUNTS = range(13)
_FEWEST_TRIES = 6


def view(tries: int, mean: int) -> str:
    chance = Fraction(mean, tries)
    count = successes(tries, chance)
    bars = [float(count.pmf(k)) for k in _COUNTS]
    dots = [poisson(k, mean) for k in _COUNTS]
    gap = max(abs(bar - dot) for bar, dot in zip(bars, dots, strict=True))
    apart = f"{100 * gap:.1f} percentage points"
    chart = Chart(
        f"Bars for the binomial chances and dots for the Poisson ones, at most {apart} apart.",
        x=(-0.6, _COUNTS[-1] + 0.6),
        y=(0, 0.45),
        xlabel="Successes",
        ylabel="Chance",
    )
    chart.bars(_COUNTS, bars, palette.BLUE, "Binomial")
    chart.dots(_COUNTS, dots, palette.ORANGE, "Poisson", radius=5)
    return answer(
        f"With {plural(tries, 'try', 'tries')}, each with chance {chance}, the mean is {mean}. "
        f"The widest gap between a bar and its dot is **{apart}**.",
        chart,
        notes=["The dots depend only on the mean, so the number of tries never moves them."],
        numbers=Table(
            ["Successes", "Binomial", "Poisson"],
            [(k, percent(bars[k], 2), percent(dots[k], 2)) for k in _COUNTS],
        ),
    )


explorer = Explorer(
    "More tries, longer odds",
    view,
    Slider("tries", "Tries", _FEWEST_TRIES, _FEWEST_TRIES, 100, plays=True),
    Slider("mean", "Mean number of successes", 4, 1, _FEWEST_TRIES - 1),
)
