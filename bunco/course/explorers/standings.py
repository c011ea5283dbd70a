"""Two seasons' standings, and what becomes of the first one's champion."""

from dataclasses import replace
from random import Random

from bunco.course.explorers.kit import Counter, Explorer, Slider, answer
from bunco.course.explorers.kit.rule_controls import PLAYERS
from bunco.course.topics.seasons import League
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, counts
from bunco.pictures.words import plural

_ROUNDS_A_NIGHT = 6


def _chart(league: League, records: list[tuple[int, int]], alt: str) -> Chart:
    """A line for each player, from one season's wins to the next's."""
    middle = league.rounds / 2
    reach = max(3.5 * league.wins.std(), *(abs(w - middle) + 1 for pair in records for w in pair))
    chart = Chart(
        alt,
        x=(-0.2, 1.3),
        y=(max(0, middle - reach), min(league.rounds, middle + reach)),
        xlabel="Season",
        ylabel=f"Rounds won, of {league.rounds}",
        xticks={0: "First", 1: "Second"},
        yticks=counts,
        height=320,
    )
    chart.level(middle, "Average")
    champion, *others, last = records
    for record in others:
        chart.line((0, 1), record, palette.GREY, width=1.5, opacity=0.6)
    for record, color, name in (
        (champion, palette.ORANGE, "The first season's champion"),
        (last, palette.BLUE, "The player who finished last"),
    ):
        chart.line((0, 1), record, color, name, width=3.5)
        chart.dots((0, 1), record, color, radius=5)
    return chart


def view(players: int, nights: int, edge: int, seed: int) -> str:
    league = League(players, nights * _ROUNDS_A_NIGHT, edge / 100)
    # Sorted on the first season alone, so that the second has no say in who was champion.
    records = sorted(league.play(Random(seed)), key=lambda record: -record[0])
    first, second = records[0]
    ahead = sum(later > second for _, later in records)
    finish = f"behind {plural(ahead, 'other player')}" if ahead else "and nobody did better"
    story = (
        f"In this simulated club the champion won {first} of {league.rounds} rounds. "
        f"Next season they won {second}, {finish}."
    )
    best, encore, middle = league.best.mean(), league.encore(), league.rounds / 2
    skill = f"A player is strong or weak, and wins {50 + edge}% or {50 - edge}% of rounds."
    return answer(
        f"{story} Over many clubs, champions average **{best:.1f}** and then **{encore:.1f}**, "
        f"so they keep {(encore - middle) / (best - middle):.0%} of their lead over the "
        "average player (computed).",
        _chart(league, records, story),
        notes=[
            skill if edge else "With no skill, this is Bunco: every round is a fair coin.",
            "Here each player tosses a coin of their own, so champions score a shade less than at "
            "real tables. A tie for the title is settled at random.",
        ],
        numbers=Table(
            ["First season's place", "Wins", "Wins next season"],
            [(rank, *record) for rank, record in enumerate(records, 1)],
        ),
    )


explorer = Explorer(
    "Two seasons at the club",
    view,
    replace(PLAYERS, high=100, step=4),
    Slider("nights", "Nights in a season", 12, 1, 52, plays=True),
    Slider("edge", "Skill, in percentage points", 0, 0, 15),
    Counter("seed", "Another club", default=61),
)
