"""The job behind a game of Pig or Farkle in the page."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from bunco.course.explorers.playable import find
from bunco.games import Farkle


def act(
    name: str, saved: Any, action: str, settings: dict[str, Any], table: bytes | None
) -> Iterator[dict[str, Any]]:
    """The boards that follow an action. `table` is standard Farkle's, as the build solved it."""
    if table:
        # Without a sound table the game is solved here, which is slow but right.
        with suppress(EOFError, ValueError):
            Farkle().remember(np.load(io.BytesIO(table)))
    for board in find(name).boards(saved, action, settings):
        yield {
            "html": board.html(),
            "pause": board.pause,
            "thrown": board.thrown,
            "saved": board.saved,
        }
