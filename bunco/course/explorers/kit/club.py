"""A club's format as controls, for the host's pages. They start at the official format."""

from dataclasses import replace
from typing import Any

from bunco import Night, Rules
from bunco.course.explorers.kit import Choice, Slider, Toggle
from bunco.course.explorers.kit import rule_controls as rule
from bunco.course.explorers.kit.controls import read_all
from bunco.host.scorebook.prizes import TIE_BREAKS, TITLES, Prizes

_OFFICIAL = Night.official()
_NO_PRIZE = "none"
_STARTERS = {"rotate": "The next player", "fixed": "The same player", "winner": "The last winner"}

SETS = replace(rule.SETS, default=_OFFICIAL.sets, high=12)
SIZE = (replace(rule.PLAYERS, high=50), SETS)
FORMAT = (
    replace(
        rule.ROTATION,
        options={
            "ladder": "Ladder: winners up, losers down",
            "circuit": "Circuit: head losers to the end",
            "shuffle": "Shuffle: all draw new seats",
            "stay": "Stay: nobody changes tables",
        },
    ),
    replace(rule.BELL, default=_OFFICIAL.bell),
    replace(rule.LOWER_TABLES, default=_OFFICIAL.lower_tables),
    Choice(
        "ghost_buncos",
        "A ghost's Bunco goes to",
        _OFFICIAL.ghost_buncos,
        {"nobody": "Nobody", "partner": "Its partner"},
    ),
)
AT_HOME = (
    Slider("teams", "Players", 4, 2, 8),
    Choice("starter", "Each new round is started by", "rotate", _STARTERS),
)
SCORING = (
    rule.GOAL,
    rule.BUNCO,
    rule.MINI,
    rule.BUNCO_WINS,
    rule.MINI_ENDS_TURN,
    rule.ROLL_OUT,
    rule.WIPEOUT,
)


def _prize(prize: str) -> Choice:
    ways = {way: f"A tie goes to {words}" for way, words in TIE_BREAKS.items() if way != prize}
    options = ways | {"split": "A tie is shared", _NO_PRIZE: "No prize"}
    return Choice(f"prize_{prize}", TITLES[prize], getattr(Prizes(), prize) or _NO_PRIZE, options)


PRIZES = (*map(_prize, TITLES), Toggle("one_each", "One prize per player"))


def prizes_from(settings: dict[str, Any]) -> Prizes:
    """The prizes that these controls describe."""
    ways = {prize: settings[f"prize_{prize}"] for prize in TITLES}
    given: dict[str, Any] = {
        prize: None if way == _NO_PRIZE else way for prize, way in ways.items()
    }
    return Prizes(**given, one_each=settings["one_each"])


def night_from(settings: dict[str, Any]) -> Night:
    """The night that these controls describe."""
    rules = Rules(**{control.name: settings[control.name] for control in SCORING})
    return Night(rules, **{c.name: settings.get(c.name, c.default) for c in SIZE + FORMAT})


def prize_settings(prizes: Prizes) -> dict[str, str]:
    """What a form would hold for these prizes."""
    ways = {f"prize_{prize}": getattr(prizes, prize) or _NO_PRIZE for prize in TITLES}
    return ways | {"one_each": str(prizes.one_each).lower()}


def read(form: dict[str, str]) -> dict[str, Any]:
    """The checked value of each control but the number of players, from what a form holds."""
    return read_all((SETS, *FORMAT, *SCORING, *PRIZES), form)
