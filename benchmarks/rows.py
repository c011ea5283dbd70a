"""What a benchmark module lists: `ROWS`, `SCALING`, a `report(browser, site)`, or any mix."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Work = Callable[[], Any]
# A side does its imports, untimed, and returns the work to time. It and the result must pickle.
Side = Callable[[], Work]


@dataclass(frozen=True)
class Row:
    """One job done by us and by a peer. We must be `target` times as fast, and agree."""

    work: str
    peer: str
    target: float
    ours: Side
    theirs: Side
    agree: Callable[[Any, Any], bool]


@dataclass(frozen=True)
class Scaling:
    """One job at `size` and at ten times that."""

    work: str
    size: int
    run: Callable[[int], Work]
