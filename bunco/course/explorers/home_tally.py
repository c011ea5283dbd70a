"""A tally sheet and house rules for a game at home, as a PDF."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bunco import HomeGame, Rules
from bunco.course.explorers.kit import Explorer
from bunco.course.explorers.kit.club import AT_HOME, SCORING
from bunco.course.explorers.kit.printing import MAKE, NAMES, PAPER, offer

_USUAL = ("bunco_wins", "roll_out")


def view(starter: str, paper: str, names: str, make: bool, **rules: Any) -> Iterator[str]:
    game = HomeGame(Rules(**rules), starter=starter)
    return offer(game, "a tally sheet and the rules", None, paper, names, make)


explorer = Explorer(
    "Print a tally for a game at home",
    view,
    *AT_HOME,
    *(replace(control, default=True) if control.name in _USUAL else control for control in SCORING),
    PAPER,
    NAMES,
    MAKE,
)
