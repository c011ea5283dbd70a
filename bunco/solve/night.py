"""Computes the Bunco prize, round by round, without sampling.

When a Bunco ends its table's round, each table has at most one, and its roller is one of the
winners. The first roller is a random seat, so any of a table's four players is as likely to be that
roller, and either team as likely to win. All that matters of the dice is which tables had a Bunco.

That is the game of `tests/night/oracle.py`, with chances carried forward in place of dice.
A state is everyone's count of Buncos, seat by seat. Two things keep the states few: seats that
nothing to come can tell apart are sorted, and a player who cannot catch the leader counts as 0.
Merging such states is called lumping (Kemeny and Snell, Finite Markov Chains, section 6.3).
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import product
from math import comb
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from bunco._util.answers import Answers
from bunco._util.display import table
from bunco.distribution import Distribution
from bunco.solve.race import Floats
from bunco.throw import Score, Throw, example

if TYPE_CHECKING:
    from bunco.night import Night
    from bunco.round import Round

Counts = NDArray[np.uint8]  # By state, table and seat. Seats 0 and 1 are a pair, as are 2 and 3.
_Width = TypeVar("_Width", np.uint8, np.uint16)

_MOST_TABLES = 3
_MOST_BRANCHES = 150_000_000  # A few seconds of work.
_CHUNK = 100_000  # Branches worked on at once, to keep memory small.
_COUNT_BITS = 5  # Room for a Bunco in each of twenty rounds; twelve counts fit in 64 bits.
_UNLISTED = 1e-11  # The most of a round's chance that may lie past the lengths summed over.
_SPLITS = [(0, 2, 1, 3), (0, 3, 1, 2), (1, 2, 0, 3), (1, 3, 0, 2)]  # New winners, then new losers.


@dataclass(frozen=True, repr=False)
class SolvedNight:
    """The room's Buncos, the leader's count, and the chance of a tie for the Bunco prize."""

    night: Night
    buncos: Distribution[float]
    top_buncos: Distribution[float]
    _tied: float

    @property
    def tied(self) -> dict[str, float]:
        """The share of all nights on which the prize for "buncos" is tied."""
        return Answers("prize", {"buncos": self._tied}, "for the other prizes, use simulate()")

    @property
    def tied_given_bunco(self) -> float:
        """The share of nights with a Bunco on which the Bunco prize is tied."""
        if not self.buncos.sf(0):
            raise ValueError(
                "these dice never throw a Bunco, so there is no night with one; try other weights"
            )
        return self._tied / self.buncos.sf(0)

    def __repr__(self) -> str:
        return f"<Solved {self.night!r}: Bunco prize tied {self._tied:.4f}>"

    def _repr_html_(self) -> str:
        rows = [
            ("Buncos tied, of all nights", self._tied),
            ("Buncos in the room, on average", self.buncos.mean()),
            ("No Bunco all night", self.buncos.pmf(0)),
            ("One Bunco takes the prize", self.top_buncos.pmf(1)),
        ]
        if self.buncos.sf(0):
            rows.insert(1, ("Buncos tied, of nights with one", self.tied_given_bunco))
        return table(f"{self.night!r}, computed", ("Question", "Answer"), rows)


class States(NamedTuple):
    """Every way that the room can stand, and the chance of each."""

    counts: Counts
    chances: Floats


def solve(night: Night, one_set: Sequence[Round]) -> SolvedNight:
    """The Bunco prize on a night within the solver's bounds, given its round for each target."""
    if reason := _obstacle(night):
        raise ValueError(f"solve() {reason}; use simulate() for this night")
    rounds = _bunco_tables(one_set, night.tables)

    states = States(np.zeros((1, night.tables, 4), np.uint8), np.ones(1))
    for played, patterns in enumerate(rounds, 1):
        states = _play(states, patterns, night.rotation, left=len(rounds) - played)

    counts = states.counts.reshape(-1, night.players)
    top = counts.max(axis=1)
    tied = (top > 0) & ((counts == top[:, None]).sum(axis=1) > 1)
    room = reduce(np.convolve, map(_by_total, rounds))
    return SolvedNight(
        night,
        Distribution(dict(enumerate(room.tolist())), "Buncos"),
        Distribution(dict(enumerate(np.bincount(top, states.chances).tolist())), "most Buncos"),
        float(states.chances[tied].sum()),
    )


def _obstacle(night: Night) -> str | None:
    """Why the night cannot be solved, if it cannot."""
    rules, several_tables = night.rules, night.tables > 1
    if night.sets > 1:
        return f"covers one set, not sets={night.sets}"
    if night.ghosts or night.tables > _MOST_TABLES:
        return f"covers 4, 8 or 12 players, not players={night.players}"
    if several_tables and night.bell != "turn":
        return f"needs bell='turn', not bell={night.bell!r}"
    if several_tables and night.lower_tables != "stop":
        return "needs lower_tables='stop', so that a Bunco ends its table's round"
    if rules.roll_out:
        return "needs roll_out=False, so that a Bunco ends its table's round"
    if _branches(night) > _MOST_BRANCHES:
        return f"would need too many states for {night.players} players and sides={rules.sides}"

    def falls_short(throw: Score) -> bool:
        return throw.kind == "bunco" and throw.step(rules.goal) < rules.goal

    for target in range(1, rules.sides + 1):
        if Throw(rules, target).plain.chance_that(falls_short):
            return (
                "needs a Bunco to end the round: bunco at least the goal, or bunco_wins=True"
                + example(rules, target, falls_short)
            )
    return None


def _branches(night: Night) -> int:
    """A bound on the states before the last round, times the ways that a round can go from each."""
    tables = night.tables
    group, ways = {
        "shuffle": (night.players, sum(comb(night.players, k) for k in range(tables + 1))),
        "stay": (4, 5**tables),
    }.get(night.rotation, (2, 3**tables))
    # Sharing Buncos among a sorted group of g seats is like making change from coins of 1 to g.
    by_total = [1] + [0] * (tables * (night.rounds - 1))
    for coin in list(range(1, group + 1)) * (night.players // group):
        for total in range(coin, len(by_total)):
            by_total[total] += by_total[total - coin]
    return int(sum(by_total) * ways)


def _bunco_tables(one_set: Sequence[Round], tables: int) -> list[Floats]:
    """For each round, the chance of each pattern of Buncos: [1, 0, 0] is at the head table only."""
    throws = [frozenset(Throw(r.rules, r.target).plain.ways.items()) for r in one_set]
    unlike = dict(zip(throws, one_set, strict=True))
    patterns = {throw: _patterns(round_, tables) for throw, round_ in unlike.items()}
    return [patterns[throw] for throw in throws]


def _patterns(round_: Round, tables: int) -> Floats:
    """Given the head table's length in turns, the lower tables are independent of each other."""
    if round_.turns.tail > _UNLISTED:
        raise ValueError("solve() cannot follow rounds this long; try a lower goal, or simulate()")
    turns, lasts = np.array(round_.turns.items()).T
    can_bunco = Throw(round_.rules, round_.target).plain.chance("bunco") > 0
    bunco = np.array([round_.with_bunco(int(length)) * can_bunco for length in turns])
    head = np.maximum(0, lasts - bunco), bunco
    lower = np.maximum(0, 1 - bunco.cumsum()), bunco.cumsum()

    patterns = np.zeros((2,) * tables)
    for at_head, *below in product((0, 1), repeat=tables):
        patterns[at_head, *below] = np.prod([head[at_head], *(lower[b] for b in below)], 0).sum()
    return patterns / float(patterns.sum())


def _by_total(patterns: Floats) -> Floats:
    """The chance of 0, 1, 2, ... Buncos in the room in one round."""
    totals = np.indices(patterns.shape).sum(axis=0)
    return np.bincount(totals.ravel(), patterns.ravel()).astype(np.float64)


def _play(states: States, patterns: Floats, rotation: str, left: int) -> States:
    """The states after one more round, with `left` rounds still to come."""
    tables = patterns.ndim
    pairs = list(range(2 * tables))
    if rotation == "shuffle":
        gains = _to_anyone(patterns)
    elif rotation == "stay" or not left:  # Who wins makes no difference to any later round.
        gains = _to_seats(patterns, 4)
    else:
        for table_ in range(tables):
            states = _split(states, table_)
        gains, pairs = _to_seats(patterns, 2), _arrivals(rotation, tables)

    def moved(counts: Counts) -> Counts:
        return counts.reshape(len(counts), -1, 2)[:, pairs].reshape(len(counts), -1)

    before, gained = moved(states.counts), moved(gains.counts)
    step = _CHUNK // len(gained)
    parts = []
    for first in range(0, len(before), step):
        room = (before[first : first + step, None] + gained).reshape(-1, 4 * tables)
        chances = np.outer(states.chances[first : first + step], gains.chances).ravel()
        parts.append(_merged(_tidied(room, rotation, left).reshape(-1, tables, 4), chances))
    return _merged(*map(np.concatenate, zip(*parts, strict=True)))


def _tidied(room: Counts, rotation: str, left: int) -> Counts:
    """Forget those who cannot catch the leader, and sort the seats that no longer differ."""
    room = room * (room + left >= reduce(np.maximum, room.T)[:, None])
    if rotation == "shuffle" or not left:
        return np.sort(room)
    if rotation == "stay" or left == 1:
        return _sorted_tables(room)
    # A pair's two bytes, read as one number, put a table's two pairs in an order.
    return _in_order(_in_order(room).view(np.uint16)).view(np.uint8)


def _split(states: States, table_: int) -> States:
    """The two pairs at one table change partners, and the new pair that will win sits first."""
    counts = np.repeat(states.counts[:, None], len(_SPLITS), axis=1)
    counts[:, :, table_] = states.counts[:, table_, _SPLITS]
    tidy = _in_order(counts).reshape(-1, *states.counts.shape[1:])
    return _merged(tidy, states.chances.repeat(len(_SPLITS)) / len(_SPLITS))


def _to_seats(patterns: Floats, seats: int) -> States:
    """Each way to give a round's Buncos out, when one goes to any of its table's first seats."""
    gains = np.eye(5, 4, -1, dtype=np.uint8)  # Row 0 is no Bunco, and row k is one for seat k − 1.
    picks = np.array(list(product(range(seats + 1), repeat=patterns.ndim)))
    had = np.minimum(picks, 1)
    return States(gains[picks], patterns[*had.T] / seats ** had.sum(axis=1))


def _to_anyone(patterns: Floats) -> States:
    """The same when everyone has just been reseated, so that any players may be the rollers."""
    tables = patterns.ndim
    gains = np.array([g for g in product((0, 1), repeat=4 * tables) if sum(g) <= tables], np.uint8)
    each = [chance / comb(4 * tables, total) for total, chance in enumerate(_by_total(patterns))]
    return States(gains.reshape(-1, tables, 4), np.take(each, gains.sum(axis=1, dtype=np.intp)))


def _arrivals(rotation: str, tables: int) -> list[int]:
    """The pairs who meet next, table by table. Table t's winners are 2t and its losers 2t + 1."""
    winners, losers = list(range(0, 2 * tables, 2)), list(range(1, 2 * tables, 2))
    if rotation == "circuit":
        losers = losers[1:] + losers[:1]
    meetings = zip(winners[:1] + losers[:-1], winners[1:] + losers[-1:], strict=True)
    return [pair for meeting in meetings for pair in meeting]


def _in_order(counts: NDArray[_Width]) -> NDArray[_Width]:
    """Sort each two neighbours, which `np.sort` is slow at."""
    one, other = counts.reshape(-1, 2).T
    return np.stack([np.minimum(one, other), np.maximum(one, other)], axis=1).ravel()


def _sorted_tables(counts: Counts) -> Counts:
    """Sort each four neighbours, in three passes that each sort two pairs."""
    for pairs in (0, 1, 2, 3), (0, 2, 1, 3), (0, 3, 1, 2):
        counts = _in_order(counts.reshape(-1, 4)[:, pairs])
    return counts.reshape(-1, 4)[:, (0, 2, 3, 1)]


def _merged(counts: Counts, chances: Floats) -> States:
    """Add up the chances of equal states."""
    keys = np.zeros(len(counts), np.int64)
    for seat in counts.reshape(len(counts), -1).T:
        keys <<= _COUNT_BITS
        keys |= seat
    order = keys.argsort()
    starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    return States(counts[order[starts]], np.add.reduceat(chances[order], starts))
