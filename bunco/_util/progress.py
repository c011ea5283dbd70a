"""A progress bar for long jobs."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

from bunco._util.checks import flag

_Item = TypeVar("_Item")

_WIDTH = 24
_REDRAW_SECONDS = 0.1
_TERMINAL_DELAY = 1.0
# A notebook stores whatever is written to it, so there only a really long run gets a bar.
_NOTEBOOK_DELAY = 10.0


class ProgressBar:
    """A bar on standard error, wiped at the end of its `with` block.

    `show` is True for always, False for never, and None for long runs that someone is watching.
    """

    def __init__(self, total: int, noun: str, show: bool | None = None) -> None:
        self._total, self._noun = total, noun
        self._drawn = 0
        self._due = time.monotonic() + _delay(show)

    def __enter__(self) -> ProgressBar:
        return self

    def update(self, done: int) -> None:
        """Say how many are finished so far."""
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + _REDRAW_SECONDS
        bar = "#" * (_WIDTH * done // self._total)
        line = f"[{bar:.<{_WIDTH}}] {done:,} of {self._total:,} {self._noun}"
        self._drawn = len(line)
        print(f"\r{line}", end="", file=sys.stderr, flush=True)

    def __exit__(self, *error: object) -> None:
        if self._drawn:
            print(f"\r{' ' * self._drawn}\r", end="", file=sys.stderr, flush=True)


def counted(items: Sequence[_Item], noun: str, show: bool | None = None) -> Iterator[_Item]:
    """Each of `items`, with a `ProgressBar` if working through them takes long."""
    with ProgressBar(len(items), noun, show) as bar:
        for done, item in enumerate(items):
            bar.update(done)
            yield item


def _delay(show: bool | None) -> float:
    if show is not None:
        return 0.0 if flag("progress", show) else float("inf")
    if "ipykernel" in sys.modules:
        return _NOTEBOOK_DELAY
    return _TERMINAL_DELAY if sys.stderr and sys.stderr.isatty() else float("inf")
