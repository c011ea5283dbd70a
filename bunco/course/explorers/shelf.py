"""Rounds sorted two ways: short or long, and with or without a Bunco."""

from dataclasses import replace

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.course.explorers.kit.rule_controls import BUNCO, DICE, GOAL
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, bar_list
from bunco.pictures.words import percent, plural
from bunco.round import Round
from bunco.rules import Rules


def _lengths(game: Round, cut: int) -> Chart:
    lengths = range(1, max(game.turns.ppf(0.995), cut + 5) + 1)
    every = [game.turns.pmf(length) for length in lengths]
    held = [game.with_bunco(length) for length in lengths]
    chart = Chart(
        f"The probability of each length of round, split by whether it holds a Bunco, "
        f"with a cut after turn {cut}.",
        x=(0, lengths[-1] + 1),
        y=(0, 1.1 * max(every)),
        xlabel="Length of the round, in turns",
        ylabel="Probability",
        height=240,
    )
    chart.bars(lengths, held, palette.BUNCO, "With a Bunco")
    rest = [whole - part for whole, part in zip(every, held, strict=True)]
    chart.bars(lengths, rest, palette.SKY, "Without", bases=held)
    chart.mark(cut + 0.5, "The cut")
    return chart


def view(cut: int, goal: int, bunco: int, dice: int) -> str:
    game = Round(Rules(goal=goal, bunco=bunco, dice=dice))
    short, long, overall = game.turns.cdf(cut), game.turns.sf(cut), game.bunco_chance()
    if_short, if_long = game.bunco_chance(at_most=cut), game.bunco_chance(more_than=cut)
    both = sum(game.with_bunco(length) for length in range(1, cut + 1))
    shares = [
        ("Short rounds that hold a Bunco", if_short, palette.BUNCO),
        ("Long rounds that hold a Bunco", if_long, palette.BUNCO),
        ("Rounds with a Bunco that are short", both / overall, palette.BLUE),
    ]
    rows = [
        (name, *(percent(chance, 2) for chance in (total * share, total * (1 - share), total)))
        for name, total, share in (
            ("Short", short, if_short),
            ("Long", long, if_long),
            ("All", 1, overall),
        )
    ]
    return answer(
        f"Call a round short if it is over within {plural(cut, 'turn')}. Then "
        f"**{percent(if_short)}** of short rounds hold a Bunco, and **{percent(both / overall)}** "
        "of rounds with a Bunco are short.",
        _lengths(game, cut),
        bar_list(
            " ".join(f"{name}: {percent(share)}." for name, share, _ in shares),
            [(name, share, percent(share), color) for name, share, color in shares],
            most=1,
        ),
        notes=[
            f"Of all rounds, {percent(short)} are short and {percent(overall)} hold a Bunco.",
            "A Bunco already reaches the goal, so making it worth more changes nothing."
            if bunco >= goal
            else "",
        ],
        numbers=Table(["Proportion of all rounds", "With a Bunco", "Without", "Total"], rows),
    )


explorer = Explorer(
    "Where do you draw the line?",
    view,
    Slider("cut", "Longest short round, in turns", 10, 1, 60),
    replace(GOAL, low=15, high=40),
    replace(BUNCO, low=1, high=40),
    replace(DICE, high=4),
)
