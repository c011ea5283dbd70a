"""The joint distribution of one player's Buncos and wins."""

import math
from dataclasses import replace

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.course.explorers.kit.rule_controls import SIDES
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, counts
from bunco.pictures.words import percent, plural
from bunco.round import Round
from bunco.rules import Rules

_RAREST_ROW = 0.001


def _card(rounds: int, bunco: float) -> dict[int, dict[int, float]]:
    """For each number of Buncos, the chance of that with each number of wins."""
    return {
        buncos: {
            wins: math.comb(rounds, wins)
            * math.comb(wins, buncos)
            * bunco**buncos
            * (0.5 - bunco) ** (wins - buncos)
            * 0.5 ** (rounds - wins)
            for wins in range(buncos, rounds + 1)
        }
        for buncos in range(rounds + 1)
    }


def view(rounds: int, sides: int) -> str:
    bunco = Round(Rules(sides=sides)).bunco_chance() / 4
    card = {n: row for n, row in _card(rounds, bunco).items() if sum(row.values()) > _RAREST_ROW}
    totals = {n: sum(row.values()) for n, row in card.items()}
    means = {n: sum(wins * p for wins, p in row.items()) / totals[n] for n, row in card.items()}
    correlation = math.sqrt(bunco / (1 - bunco))

    chart = Chart(
        f"A dot for each score card. With no Bunco the mean is {means[0]:.1f} wins, "
        f"and with one it is {means[1]:.1f}.",
        x=(-0.7, rounds + 0.7),
        y=(-0.7, max(card) + 0.5),
        xlabel="Wins",
        ylabel="Buncos",
        yticks={n: counts(n) for n in card},
        height=280,
    )
    likeliest = max(max(row.values()) for row in card.values())
    widest = min(190 / (rounds + 1.4), 110 / (max(card) + 1.2))
    for buncos, row in card.items():
        for wins, chance in row.items():
            radius = widest * math.sqrt(chance / likeliest)
            chart.dots([wins], [buncos], palette.BLUE, "Area is probability", radius=radius)
    chart.line(means.values(), means, palette.ORANGE, "Mean wins in each row")
    return answer(
        f"Over {plural(rounds, 'round')}, the covariance of your Buncos and wins is "
        f"{rounds * bunco / 2:.3f}, and their correlation is **{correlation:.2f}**.",
        chart,
        notes=[f"You throw a Bunco in {percent(bunco)} of rounds."],
        numbers=Table(
            ["Buncos", "Probability", "Mean wins"],
            [(n, percent(totals[n]), f"{means[n]:.2f}") for n in card],
        ),
    )


explorer = Explorer(
    "Every score card",
    view,
    Slider("rounds", "Rounds played", 6, 1, 24, plays=True),
    replace(SIDES, low=2, high=10),
)
