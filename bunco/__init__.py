"""Probability through the dice game Bunco.

>>> from bunco import Round, Throw
>>> Throw().chance("bunco")
1/216
>>> Round().turns.median()
29
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from bunco._util.old_names import OldNames

if TYPE_CHECKING:
    from bunco.chain import Chain as Chain
    from bunco.distribution import Distribution as Distribution
    from bunco.home import HomeGame as HomeGame
    from bunco.night import Night as Night
    from bunco.round import Round as Round
    from bunco.rules import Rules as Rules
    from bunco.scoring import Score as Score
    from bunco.spreadsheet.throws import read_counts as read_counts
    from bunco.spreadsheet.throws import read_throws as read_throws
    from bunco.throw import Throw as Throw
    from bunco.turn import Turn as Turn

# Each name loads on first use, because numpy takes seconds to import in a browser.
_MODULES = {
    "Chain": "chain",
    "Distribution": "distribution",
    "HomeGame": "home",
    "Night": "night",
    "Round": "round",
    "Rules": "rules",
    "Score": "scoring",
    "Throw": "throw",
    "Turn": "turn",
    "read_counts": "spreadsheet.throws",
    "read_throws": "spreadsheet.throws",
}

sys.meta_path.insert(0, OldNames())

if not TYPE_CHECKING:  # Hidden, so that a type checker still catches a misspelt import.
    __all__ = list(_MODULES)

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'bunco' has no attribute {name!r}")
        return getattr(import_module(f"bunco.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_MODULES})
