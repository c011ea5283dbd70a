"""The game at home: what each chair is worth, and how often it is tied."""

from collections.abc import Iterator
from dataclasses import replace

from bunco.course.explorers.kit import Explorer, answer
from bunco.course.explorers.kit.club import AT_HOME
from bunco.course.explorers.kit.rule_controls import GOAL
from bunco.estimate import Estimate
from bunco.home import HomeGame, SimulatedGames
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart
from bunco.pictures.words import plural, with_margin
from bunco.rules import Rules

# Divided by the players and the goal, so that every game takes about as long to finish.
_EFFORT = 12_000_000
_GLIMPSE = 400  # Games for a first answer that keeps up with a slider.


def _chairs(wins: tuple[Estimate, ...]) -> Chart:
    """Each chair's probability, with a bar for its margin."""
    chairs, even = range(1, len(wins) + 1), 1 / len(wins)
    reach = max(0.05, *(abs(chance.value - even) + 2.5 * chance.stderr for chance in wins))
    chart = Chart(
        "Each chair's probability of winning: " + ", ".join(map(with_margin, wins)) + ".",
        x=(0.5, len(wins) + 0.5),
        y=(max(0, even - reach), even + reach),
        xlabel="Chair (1 starts the first round)",
        ylabel="Probability of winning",
    )
    chart.level(even)
    for chair, chance in zip(chairs, wins, strict=True):
        ends = (chance.value - 2 * chance.stderr, chance.value + 2 * chance.stderr)
        chart.box((chair - 0.2, chair + 0.2), ends, palette.BLUE, 0.4)
    chart.dots(chairs, map(float, wins), palette.BLUE, radius=3.5)
    return chart


def _report(result: SimulatedGames) -> str:
    wins, tied, game = result.wins(), result.tied, result.game
    rows = [(f"Chair {chair} wins", with_margin(chance)) for chair, chance in enumerate(wins, 1)]
    rows += [("Tied on rounds", with_margin(tied["rounds"]))]
    rows += [("Still tied after points", with_margin(tied["points"]))]
    even_starts = game.starter == "rotate" and game.rules.sides % len(wins) == 0
    return answer(
        f"The first to throw wins **{with_margin(wins[0])}** of games, where an even share is "
        f"{1 / len(wins):.1%}. The lead in rounds is tied in "
        f"**{with_margin(tied['rounds'])}** of games. Simulated: {plural(result.games, 'game')}.",
        _chairs(wins),
        notes=[
            "The dashed line is an even share, and each dot's band reaches two standard errors.",
            "Everyone has each place in the order equally often, so this game is exactly fair. "
            "Any gap that you see is the simulation's." * even_starts,
        ],
        numbers=Table(["Result", "Proportion of games"], rows),
    )


def view(teams: int, starter: str, goal: int) -> Iterator[str]:
    rules = Rules(teams=teams, goal=goal, bunco_wins=True, roll_out=True)
    games = round(_EFFORT // (teams * (goal + 5)), -3)
    game = HomeGame(rules, starter=starter)
    yield _report(game.simulate(_GLIMPSE, seed=1, progress=False))
    yield from map(_report, game.batches(games, seed=1))


explorer = Explorer("Which chair should you take?", view, *AT_HOME, replace(GOAL, high=30))
