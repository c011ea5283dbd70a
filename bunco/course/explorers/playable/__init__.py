"""Pig and Farkle to play against the best strategy, in JupyterLab and on the site alike."""

from bunco._util.checks import choice
from bunco.course.explorers.kit import Choice, Toggle
from bunco.course.explorers.playable.cousins import FarkleRules, PigRules
from bunco.course.explorers.playable.playable import Playable

__all__ = ["find"]


def _points(*values: int, none: str = "") -> dict[int, str]:
    return {value: f"{value:,}" if value else none for value in values}


_GAMES = {
    "pig": Playable("pig", PigRules, Choice("goal", "Goal", 100, _points(20, 50, 100, 200))),
    "farkle": Playable(
        "farkle",
        FarkleRules,
        Choice("goal", "Goal", 10_000, _points(1000, 2000, 4000, 10_000)),
        Choice("straight", "A straight", 0, _points(0, 1000, 1500, none="No bonus")),
        Choice("three_pairs", "Three pairs", 0, _points(0, 750, 1500, none="No bonus")),
        Choice("minimum_bank", "Smallest bank", 0, _points(0, 300, 500, none="Any")),
        Toggle("hot_dice", "Hot dice", True),
    ),
}


def find(name: str) -> Playable:
    """The game of "pig" or of "farkle", ready to show in a notebook."""
    return _GAMES[choice("name", name, _GAMES)]
