"""A belief about a die's chance of a six, sharpening roll by roll."""

from functools import cache
from random import Random

from bunco.course.explorers.kit import Choice, Counter, Explorer, Slider, answer
from bunco.course.topics.beliefs import Belief
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, counts, shares
from bunco.pictures.words import percent, plural

_PRIORS = {"flat": Belief(1, 1), "player": Belief(10, 50), "maker": Belief(100, 500)}
_CHANCES = [(strip + 0.5) / 250 for strip in range(250)]
_CEILINGS = (4, 12, 36)  # Few, so that the axis mostly stands still during Play.


@cache  # Each is asked for several times, and the prior's at every step of Play.
def _interval(belief: Belief) -> tuple[float, float]:
    return belief.interval()


def _stretch(belief: Belief) -> str:
    return " to ".join(map(percent, _interval(belief)))


def _chart(before: Belief, after: Belief, truth: float, alt: str) -> Chart:
    prior, posterior = ([belief.density(p) for p in _CHANCES] for belief in (before, after))
    peak = max(*prior, *posterior)
    chart = Chart(
        alt,
        x=(0, 1),
        y=(0, next((ceiling for ceiling in _CEILINGS if ceiling > peak), peak)),
        xlabel="The die's probability of a six",
        ylabel="Density",
        xticks=shares,
        yticks=counts,
    )
    low, high = _interval(after)
    inside = [low + (high - low) * step / 40 for step in range(41)]
    chart.line(_CHANCES, prior, palette.GREY, "Prior")
    chart.band(inside, [0] * len(inside), map(after.density, inside), palette.BLUE)
    chart.line(_CHANCES, posterior, palette.BLUE, "Posterior")
    chart.mark(truth, "The truth")
    return chart


def view(rolls: int, prior: str, load: int, seed: int) -> str:
    die = Random(seed)
    sixes = sum(die.random() < 1 / load for _ in range(rolls))
    before = _PRIORS[prior]
    after = before.update(sixes, rolls - sixes)

    seen = f"After {plural(sixes, 'six', 'sixes')} in {plural(rolls, 'simulated roll')}"
    return answer(
        f"{seen}, your probability of a six on the next is **{percent(after.mean())}**. "
        f"You are 95% sure that the die's own probability is in the range **{_stretch(after)}**.",
        _chart(before, after, 1 / load, f"{seen}, the posterior mostly spans {_stretch(after)}."),
        notes=["The shaded part is 95% of the posterior's area."],
        numbers=Table(
            ["Belief", "Mean", "95% interval"],
            [
                (name, percent(belief.mean()), _stretch(belief))
                for name, belief in (("Prior", before), ("Posterior", after))
            ],
        ),
    )


explorer = Explorer(
    "Watch a mind change",
    view,
    Slider("rolls", "Rolls so far", 4, 0, 200, plays=True),
    Choice(
        "prior",
        "Your prior",
        "flat",
        {
            "flat": "The newcomer's: flat",
            "player": "The player's: worth 60 rolls",
            "maker": "The dice maker's: worth 600 rolls",
        },
    ),
    Choice(
        "load",
        "The die really shows a six",
        4,
        {6: "1 roll in 6 (fair)", 4: "1 roll in 4", 2: "1 roll in 2"},
    ),
    Counter("seed", "Roll them again"),
)
