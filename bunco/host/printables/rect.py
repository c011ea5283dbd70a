"""Rectangles on a page, in points from its top left corner."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple


class Rect(NamedTuple):
    """A rectangle that can be cut into smaller ones.

    >>> Rect(0, 0, 90, 10).columns([1, 2])[1]
    Rect(x=30.0, y=0, width=60.0, height=10)
    """

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float = 0) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def cut(self, height: float) -> tuple["Rect", "Rect"]:
        """The top `height` points, and the rest."""
        rest = Rect(self.x, self.y + height, self.width, self.height - height)
        return self._replace(height=height), rest

    def columns(self, shares: Sequence[float], gap: float = 0) -> list["Rect"]:
        spans = _spans(self.x, self.width, shares, gap)
        return [self._replace(x=x, width=width) for x, width in spans]

    def rows(self, shares: Sequence[float], gap: float = 0) -> list["Rect"]:
        spans = _spans(self.y, self.height, shares, gap)
        return [self._replace(y=y, height=height) for y, height in spans]

    def tiles(self, across: int, down: int, gap: float) -> list["Rect"]:
        """Equal boxes in reading order."""
        return [box for row in self.rows([1] * down, gap) for box in row.columns([1] * across, gap)]


def _spans(
    start: float, length: float, shares: Sequence[float], gap: float
) -> list[tuple[float, float]]:
    unit = (length - gap * (len(shares) - 1)) / sum(shares)
    sizes = [unit * share for share in shares]
    starts = accumulate((size + gap for size in sizes), initial=float(start))
    return list(zip(starts, sizes, strict=False))
