"""Every rule at one table, beside the standard game."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from bunco._util.floats import meant
from bunco.course.explorers.kit import Choice, Explorer, Text, answer
from bunco.course.explorers.kit import rule_controls as rule
from bunco.course.topics import house_rules
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart
from bunco.pictures.words import one_in, percent
from bunco.round import Round
from bunco.rules import Rules
from bunco.throw import Throw

_STANDARD = Round()
_POINTS_ON_A_CURVE = 120
_LONGEST_MEAN = 100_000
_READY_MADE = {
    "none": (None, "None"),
    "straights": (house_rules.straights, "A straight scores 3"),
    "free_throw": (house_rules.free_throw, "A blank with one pair is thrown again"),
    "snake_eyes": (house_rules.snake_eyes, "Two ones and no target cost 3"),
    "cursed_triples": (house_rules.cursed_triples, "Every mini is a wipeout"),
}
_WEIGHT = re.compile(r"([0-9]{1,4}\.?|[0-9]{0,4}\.[0-9]{1,20})(/0*[1-9][0-9]{0,3})?")


def _weights(text: str, sides: int) -> tuple[Fraction, ...] | None:
    words = re.findall(r"[^\s,;()[\]]+", re.sub(r"\s*/\s*", "/", text))
    if not words:
        return None
    if not all(map(_WEIGHT.fullmatch, words)):
        raise ValueError("Write each weight as a plain number below 10,000, such as 2, .5 or 1/6.")
    if len(words) != sides:
        raise ValueError(f"These dice need {sides} weights, one for each face, not {len(words)}.")
    if not any(weights := tuple(map(_weight, words))):
        raise ValueError("A die has to land on something. Give at least one face a weight above 0.")
    return weights


def _weight(word: str) -> Fraction:
    top, _, bottom = word.partition("/")
    return meant(float(top)) / int(bottom or 1)


def _figures(game: Round) -> dict[str, str]:
    throw = Throw(game.rules, game.target).plain
    try:
        throws = f"{game.throws.mean():,.1f}"
    except ValueError:  # The winner rolls out, and no throw can end the turn.
        throws = "endless"
    return {
        "A throw is a Bunco": one_in(throw.chance("bunco")),
        "A throw is blank": percent(throw.chance("blank")),
        "Median turns": f"{game.turns.median():,}",
        "Mean turns": f"{game.turns.mean():,.1f}",
        "Mean throws": throws,
        "The round has a Bunco": percent(game.bunco_chance()),
        "The starters win": percent(game.wins()[0], 2),
        "An even share": percent(1 / game.rules.teams, 2),
    }


def _notes(rules: Rules) -> Iterator[str]:
    """Why a control may seem to do nothing."""
    if rules.bunco_wins:
        yield "A Bunco wins outright, so its points never change who wins."
    elif rules.bunco >= rules.goal:
        yield (
            "A Bunco already reaches the goal from any score, so making it bigger, or an outright "
            "win, changes nothing here. With a higher goal, either would matter."
        )
    if rules.roll_out:
        yield "Finishing the turn adds throws and a few Buncos, but the winner is already settled."
    if rules.house_rule:
        yield "A link cannot carry a rule of your own. Write it in code, with Rules(house_rule=…)."
    elif rules.weights is None and not rules.wipeout:
        yield "With fair dice and no wipeouts, one target is as good as another."


def view(weights: str, target: str, house_rule: str, **settings: Any) -> str:
    loading = _weights(weights, settings["sides"])
    rules = Rules(weights=loading, house_rule=_READY_MADE[house_rule][0], **settings)
    game = Round(rules, 1 if target == "ones" else None)
    if game.turns.mean() > _LONGEST_MEAN:
        raise ValueError(
            f"A round under these rules would average over {_LONGEST_MEAN:,} turns. "
            "Try a lower goal, fewer wipeouts or penalties, or dice that score more often."
        )
    ours, yours = _figures(_STANDARD), _figures(game)
    last = max(game.turns.ppf(0.99), _STANDARD.turns.ppf(0.99))
    turns = range(0, last + 1, 1 + last // _POINTS_ON_A_CURVE)
    chart = Chart(
        f"The proportion of rounds still going falls to half at turn {yours['Median turns']} under "
        f"your rules, and at turn {ours['Median turns']} in the standard game.",
        x=(0, last),
        y=(0, 1),
        xlabel="Turns played",
        ylabel="Rounds still going",
        height=230,
    )
    chart.line(turns, map(_STANDARD.turns.sf, turns), palette.GREY, "Standard game", width=7)
    chart.line(turns, map(game.turns.sf, turns), palette.RED, "Your rules")
    headings = ["Standard", "Yours"]
    return answer(
        f"Under your rules a round averages **{yours['Mean turns']} turns** and the starters win "
        f"**{yours['The starters win']}**, against the standard {ours['Mean turns']} and "
        f"{ours['The starters win']} (computed).",
        chart,
        Table(["Figure", *headings], [(name, ours[name], yours[name]) for name in ours]),
        notes=_notes(rules),
        numbers=Table(
            ["Still going after turn", *headings],
            [(f"{n:,}", *(percent(g.turns.sf(n)) for g in (_STANDARD, game))) for n in turns[::5]],
        ),
    )


explorer = Explorer(
    "Your rules beside the standard game",
    view,
    Choice(
        "house_rule", "An extra rule", "none", {k: words for k, (_, words) in _READY_MADE.items()}
    ),
    rule.DICE,
    rule.SIDES,
    replace(rule.GOAL, high=100),
    replace(rule.BUNCO, high=100),
    rule.MINI,
    rule.TEAMS,
    rule.BUNCO_WINS,
    rule.MINI_ENDS_TURN,
    rule.ROLL_OUT,
    rule.WIPEOUT,
    Choice("target", "Target", "highest", {"highest": "The highest face", "ones": "Ones"}),
    Text(
        "weights",
        "Loaded dice: a weight for each face, such as 1, 1, 1, 1, 1, 2",
        "",
        example="1, 1, 1, 1, 1, 2",
        rows=1,
        longest=200,
    ),
)
