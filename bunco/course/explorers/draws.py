"""Drawing without replacement, beside drawing with it: hypergeometric against binomial."""

from fractions import Fraction

from bunco.course.explorers.kit import Choice, Explorer, Slider, answer
from bunco.course.topics.draws import hypergeometric
from bunco.course.topics.tries import successes
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart
from bunco.pictures.words import percent, plural

_MOST_SLIPS = 60
_FEWEST_BARS = 3


def view(slips: int, winners: int, draws: int, wanted: int, scale: int) -> str:
    population, marked = slips * scale, winners * scale
    kept = hypergeometric(population, marked, draws)
    replaced = successes(draws, Fraction(marked, population))
    last = min(draws, max(wanted, replaced.ppf(0.9999), _FEWEST_BARS))
    rows = [(k, kept.pmf(k), replaced.pmf(k)) for k in range(last + 1)]
    exact, binomial = percent(kept.pmf(wanted)), percent(replaced.pmf(wanted))

    chart = Chart(
        f"Two bars for each number of winning slips. At {wanted} they are {exact} without "
        f"replacement and {binomial} with it.",
        x=(-0.6, last + 0.6),
        y=(0, 1.1 * float(max(max(without, with_) for _, without, with_ in rows))),
        xlabel="Winning slips drawn",
        ylabel="Probability",
    )
    for k, without, with_ in rows:
        chart.bars([k - 0.21], [float(without)], palette.BLUE, "Without replacement", width=0.4)
        chart.bars([k + 0.21], [float(with_)], palette.ORANGE, "With replacement", width=0.4)

    verdict = "holds" if 10 * draws <= population else "fails"
    return answer(
        f"Draw {draws} of {population:,} slips, with {plural(marked, 'winner')} among them. "
        f"Without replacement, the probability of exactly {plural(wanted, 'winner')} is "
        f"**{exact}**. With replacement it is {binomial}.",
        chart,
        notes=[
            f"Both have mean {float(kept.mean()):.2f}. The standard deviation is "
            f"{kept.std():.2f} without replacement and {replaced.std():.2f} with it.",
            f"You draw {percent(draws / population)} of the slips, so the 10% condition {verdict}.",
            f"The bars past {last} are too small to see." if last < draws else "",
        ],
        numbers=Table(
            ["Winners, k", "Hypergeometric", "Binomial"],
            [(k, percent(without, 2), percent(with_, 2)) for k, without, with_ in rows],
        ),
    )


explorer = Explorer(
    "Slips from a hat",
    view,
    Slider("slips", "Slips in the hat, N", 12, 2, _MOST_SLIPS),
    Slider("winners", "Winning slips, K", 4, 1, _MOST_SLIPS, most=lambda values: values["slips"]),
    Slider("draws", "Draws, n", 3, 1, _MOST_SLIPS, plays=True, most=lambda values: values["slips"]),
    Slider("wanted", "Winners drawn, k", 3, 0, _MOST_SLIPS, most=lambda values: values["draws"]),
    Choice("scale", "Multiply N and K by", 1, {n: str(n) for n in (1, 3, 10, 100)}),
)
