"""Cards, table sheets, markers and house rules for any night, as a PDF."""

from collections.abc import Iterator
from typing import Any

from bunco.course.explorers.kit import Choice, Explorer
from bunco.course.explorers.kit.club import FORMAT, PRIZES, SCORING, SIZE, night_from, prizes_from
from bunco.course.explorers.kit.printing import MAKE, NAMES, PAPER, offer

_SHEETS = {
    "all": "The whole kit",
    "cards": "Player cards",
    "tables": "Table sheets",
    "markers": "Table markers",
    "rules": "The house rules",
}


def view(sheets: str, paper: str, names: str, make: bool, **settings: Any) -> Iterator[str]:
    only = None if sheets == "all" else [sheets]
    night, prizes = night_from(settings), prizes_from(settings)
    return offer(night, _SHEETS[sheets].lower(), only, paper, names, make, prizes)


explorer = Explorer(
    "Print a kit for your night",
    view,
    *SIZE,
    *FORMAT,
    *SCORING,
    *PRIZES,
    Choice("sheets", "What to print", "all", _SHEETS),
    PAPER,
    NAMES,
    MAKE,
)
