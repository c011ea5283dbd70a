"""What a night's log holds, and the score cards that follow from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bunco._util.checks import several, shown, whole
from bunco.host.scorebook.seating import Seats, people, renamed

COUNTS = ("wins", "losses", "buncos", "minis", "points")
MOST = 99_999  # Of anything on a card.


class Card(NamedTuple):
    """One player's counts for a night."""

    wins: int = 0
    losses: int = 0
    buncos: int = 0
    minis: int = 0
    points: int = 0

    @property
    def rounds(self) -> int:
        """The rounds played."""
        return self.wins + self.losses


@dataclass(frozen=True)
class Result:
    """One round as it was played. A round that was struck out has seats and no winners."""

    seats: Seats
    winners: tuple[int, ...] = ()  # At each table, 0 for the first pair and 1 for the second.
    buncos: tuple[str, ...] = ()  # A name for each one rolled.
    minis: tuple[str, ...] = ()
    points: tuple[tuple[int, int] | None, ...] = ()  # At each table, if they were kept.
    last_bunco: str | None = None

    def renamed(self, new: Mapping[str, str]) -> Result:
        """The same round, with each name replaced by its entry in `new`."""
        return replace(
            self,
            seats=renamed(self.seats, new),
            buncos=tuple(new[name] for name in self.buncos),
            minis=tuple(new[name] for name in self.minis),
            last_bunco=self.last_bunco and new[self.last_bunco],
        )


def checked_result(
    seats: Seats,
    winners: Iterable[int],
    buncos: Iterable[str] = (),
    minis: Iterable[str] = (),
    points: Iterable[tuple[int, int] | None] | None = None,
    last_bunco: str | None = None,
) -> Result:
    """A round's result, if it could have happened in these seats."""
    each_winner = several("winners", winners, len(seats), "each table's winning pair, 0 or 1")
    given = [None] * len(seats) if points is None else points
    each_table = several("points", given, len(seats), "each table's two scores, or None")
    result = Result(
        seats,
        tuple(whole("each of the winners", winner, 0, 1) for winner in each_winner),
        _rollers("buncos", buncos, seats),
        _rollers("minis", minis, seats),
        tuple(None if scores is None else _scores(scores) for scores in each_table),
        last_bunco,
    )
    if last_bunco is not None and last_bunco not in result.buncos:
        raise ValueError(f"last_bunco must be one of this round's buncos, not {shown(last_bunco)}")
    return result


def _rollers(field: str, names: Iterable[str], seats: Seats) -> tuple[str, ...]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise TypeError(f"{field} must list a name for each one rolled, not {shown(names)}")
    rollers, playing = tuple(names), people(seats)
    for name in rollers:
        if name not in playing:
            raise ValueError(f"{field} must name people who played that round, not {shown(name)}")
    return rollers


def _scores(scores: object) -> tuple[int, int]:
    first, second = several("a table's points", scores, 2, "each pair's score")
    return whole("a pair's points", first, 0, MOST), whole("a pair's points", second, 0, MOST)


def cards_from(log: Iterable[Result], names: Iterable[str]) -> dict[str, Card]:
    """Wins, losses and points go to both partners; a Bunco or a mini goes to its roller."""
    counts: dict[str, Counter[str | None]] = {count: Counter() for count in COUNTS}
    for result in log:
        counts["buncos"].update(result.buncos)
        counts["minis"].update(result.minis)
        for pairs, winner, scores in zip(result.seats, result.winners, result.points, strict=False):
            counts["wins"].update(pairs[winner])
            counts["losses"].update(pairs[1 - winner])
            for pair, score in zip(pairs, scores or (0, 0), strict=True):
                counts["points"].update(dict.fromkeys(pair, score))
    return {name: Card(*(counts[count][name] for count in COUNTS)) for name in names}


def latest_buncos(log: Iterable[Result]) -> dict[str, int]:
    """A rank for each roller's latest Bunco: by round, and within one only if the host said."""
    return {
        name: 2 * number + (name == result.last_bunco)
        for number, result in enumerate(log, 1)
        for name in result.buncos
    }
