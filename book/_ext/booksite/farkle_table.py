"""Standard Farkle's table of chances, which takes too long to solve in a reader's browser."""

import inspect
from pathlib import Path

import numpy as np

from bunco.games import Farkle

from .downloads import cached

NAME = "farkle-table.npy"

_SOLVER = ("farkle.py", "farkle_turn.py", "layers.py", "farkle_scoring.py")


def farkle_table() -> Path:
    """The table's file, solved afresh only when the solver's source changes."""
    games = Path(inspect.getfile(Farkle)).parent
    folder = cached(
        "farkle-table",
        lambda draft: np.save(draft / NAME, Farkle().solve()),
        *(games / source for source in _SOLVER),
    )
    return folder / NAME
