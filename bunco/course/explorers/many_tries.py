"""The binomial distribution, with its upper tail picked out."""

from fractions import Fraction

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.course.topics.tries import successes
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart
from bunco.pictures.words import percent, plural


def view(tries: int, rarity: int, needed: int) -> str:
    count = successes(tries, Fraction(1, rarity))
    enough = percent(count.sf(needed - 1))
    last = min(tries, max(needed, count.ppf(0.9999), 10))
    shown = count.items()[: last + 1]
    wanted = f"at least {plural(needed, 'success', 'successes')}"
    chart = Chart(
        f"A bar for each number of successes. Those for {wanted} add up to {enough}.",
        x=(-0.6, last + 0.6),
        y=(0, 1.1 * float(max(chance for _, chance in shown))),
        xlabel="Successes",
        ylabel="Probability",
    )
    for k, chance in shown:
        color, name = (palette.BLUE, "Enough") if k >= needed else (palette.GREY, "Too few")
        chart.bars([k], [float(chance)], color, name)
    return answer(
        f"In {plural(tries, 'trial')} at 1 in {rarity}, the probability of {wanted} is "
        f"**{enough}**, rounded from the exact fraction.",
        chart,
        notes=[
            f"In symbols, this is P(X ≥ {needed}) for X ~ Binomial({tries}, 1/{rarity}).",
            "There cannot be more successes than trials." if needed > tries else "",
            f"The bars past {last} are too small to see, but are counted." if last < tries else "",
        ],
        numbers=Table(
            ["Successes, k", "P(X = k)", "P(X ≥ k)"],
            [(k, percent(chance, 2), percent(count.sf(k - 1), 2)) for k, chance in shown],
        ),
    )


explorer = Explorer(
    "Counting successes",
    view,
    Slider("tries", "Trials, n", 10, 1, 100, plays=True),
    Slider("rarity", "Each succeeds 1 time in", 4, 2, 100),
    Slider("needed", "Successes needed, k", 5, 1, 50),
)
