"""Rounds played with random dice, many at once. `replay` is the same game in plain Python."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bunco._util.checks import checked_bounds, checked_turns
from bunco._util.display import table
from bunco._util.progress import ProgressBar
from bunco.estimate import Estimate, Sample
from bunco.rules import Rules
from bunco.throw import count_throws

Array: TypeAlias = NDArray[Any]

_BATCH = 100_000
_TRIAL = 100  # A first few rounds show whether the rest can be afforded.
_LONGEST_TRIAL = 50_000  # Throws in one round.
_MOST_THROWS = 10**11
_MOST_ROWS = 1_000_000
_MOST_LOOKED_UP = 2**16  # Tickets.
_COLUMNS = ("winner", "turns", "throws", "buncos")
_SWEEP = 8  # Throws between clearing away finished rounds.


@dataclass(frozen=True, repr=False)
class SimulatedRounds:
    """What happened in n rounds. It takes a Round's questions and answers with Estimates."""

    rules: Rules
    turns: Sample
    throws: Sample
    _buncos: Sample
    _turns_with_bunco: dict[int, int]
    _batches: Sequence[Array] = field(compare=False)

    @property
    def n(self) -> int:
        """The number of rounds played."""
        return self.turns.n

    @cached_property
    def rows(self) -> np.recarray[Any, Any]:
        """A row for each round, with its `winner` (from 0), `turns`, `throws` and `buncos`.

        >>> from bunco import Round
        >>> rows = Round().simulate(1_000, seed=1).rows
        >>> int(rows.buncos[rows.winner == 0].max())
        1
        """
        if not self._batches:
            raise ValueError(
                f"rows are kept for up to {_MOST_ROWS:,} rounds; try several runs of that size"
            )
        turns, throws, buncos = np.concatenate(self._batches, axis=1, dtype=np.int64)
        columns = (turns - 1) % self.rules.teams, turns, throws, buncos
        rows = np.rec.fromarrays(columns, [(name, np.int64) for name in _COLUMNS])
        rows.flags.writeable = False
        return rows

    def wins(self) -> tuple[Estimate, ...]:
        """Each team's chance of winning, in rolling order."""
        won = [0] * self.rules.teams
        for turns, count in self.turns.counts.items():
            won[(turns - 1) % len(won)] += count
        return tuple(Estimate.share(count, self.n) for count in won)

    def mean_buncos(self) -> Estimate:
        """The mean number of Buncos in a round."""
        return self._buncos.mean()

    def with_bunco(self, turns: int) -> Estimate:
        """The chance that a round lasts exactly so many turns and holds a Bunco."""
        return Estimate.share(self._turns_with_bunco.get(checked_turns("turns", turns), 0), self.n)

    def bunco_chance(self, *, more_than: int = 0, at_most: int | None = None) -> Estimate:
        """The chance that a round holds a Bunco, given that its turns are within these bounds."""
        low, high = checked_bounds(more_than, at_most)
        rounds, hits = (
            sum(count for turns, count in counts.items() if low < turns <= (high or math.inf))
            for counts in (self.turns.counts, self._turns_with_bunco)
        )
        if not rounds:
            raise ValueError("no simulated round had such a length; simulate more, or widen it")
        return Estimate.share(hits, rounds)

    def __repr__(self) -> str:
        return f"<{self.n:,} simulated rounds under {self.rules}: team 1 wins {self.wins()[0]}>"

    def _repr_html_(self) -> str:
        rows = [(f"Team {team} wins", chance) for team, chance in enumerate(self.wins(), 1)]
        rows += [
            ("Mean turns", self.turns.mean()),
            ("Mean throws", self.throws.mean()),
            ("Holds a Bunco", self.bunco_chance()),
        ]
        caption = f"{self.n:,} simulated rounds under {self.rules}"
        return table(caption, ("Question", "Estimate (standard error)"), rows)


def simulate(
    rules: Rules,
    target: int,
    scores: Sequence[int],
    n: int,
    rng: np.random.Generator,
    progress: bool | None,
) -> SimulatedRounds:
    """Play n rounds in batches. A long run keeps only counts, so that memory stays flat."""
    raffle, batches = _Raffle(rules, target), []
    tallies: list[Counter[int]] = [Counter() for _ in range(4)]
    done = 0
    with ProgressBar(n, "rounds", progress) as bar:
        while done < n:
            size = min(n - done, _BATCH if done else _TRIAL)
            longest = math.inf if done else _LONGEST_TRIAL
            turns, throws, buncos = batch = _play(rules, raffle, scores, size, rng, longest)
            if n <= _MOST_ROWS:
                batches.append(batch)
            if not done and n * throws.mean() > _MOST_THROWS:
                raise ValueError(f"{n:,} of these rounds would take too long to play; try fewer")
            columns = turns, throws, buncos, turns[buncos > 0]
            for tally, values in zip(tallies, columns, strict=True):
                counts = np.bincount(values)
                seen = np.flatnonzero(counts)
                tally.update(dict(zip(seen.tolist(), counts[seen].tolist(), strict=True)))
            done += size
            bar.update(done)
    lengths = Sample(tallies[0], "turns"), Sample(tallies[1], "throws")
    return SimulatedRounds(rules, *lengths, Sample(tallies[2], "Buncos"), dict(tallies[3]), batches)


class _Raffle:
    """A throw is a ticket, and each Score holds as many tickets as it has ways."""

    def __init__(self, rules: Rules, target: int) -> None:
        ways = count_throws(rules, target)
        every = sum(ways.values())
        self._total = min(every, 2**63)  # Past this, chances are rounded to one part in 2**63.
        self._type = np.min_scalar_type(max(self._total - 1, 2**16 - 1))
        self._edges = [edge * self._total // every for edge in accumulate(ways.values())]
        # One look-up gives all that a throw does: two flags, and above them its step.
        codes = [4 * s.step(rules.goal) + 2 * (s.kind == "bunco") + s.ends_turn for s in ways]
        self._codes = np.array(codes, np.int16)
        if self._total <= _MOST_LOOKED_UP:
            self._codes = self._codes.repeat(np.diff([0, *self._edges]))

    def draw(self, size: int, rng: np.random.Generator) -> tuple[Array, Array, Array]:
        """For each of some throws: its step, whether it is a Bunco, and whether the dice pass."""
        tickets = rng.integers(self._total, size=size, dtype=self._type)
        if self._total > _MOST_LOOKED_UP:
            tickets = sum((tickets >= edge for edge in self._edges), np.zeros(size, np.int16))
        codes = self._codes.take(tickets)
        return codes >> 2, (codes & 2) > 0, (codes & 1) > 0


def _play(
    rules: Rules,
    raffle: _Raffle,
    start: Sequence[int],
    size: int,
    rng: np.random.Generator,
    longest: float,
) -> Array:
    """The turns, throws and Buncos of some rounds, all thrown in step.

    Choices are made by multiplying with masks, which numpy does far faster than it branches.
    """
    # Row 0 is the team with the dice; the others follow in rolling order.
    scores = np.repeat(np.array(start, dtype=np.int16)[:, None], size, axis=1)
    playing = np.ones(size, dtype=bool)
    counts = np.zeros((3, size), dtype=np.int32)  # Turns finished, throws and Buncos.
    # Each round keeps its place, or the short ones would come first in the rows.
    results, places, thrown = np.empty_like(counts), np.arange(size), 0
    while len(playing):
        recent = np.zeros(counts.shape, dtype=np.uint8)
        for _ in range(_SWEEP):
            steps, buncos, passes = raffle.draw(len(playing), rng)
            steps *= scores[0] < rules.goal
            scores[0] += steps
            scores[0] *= scores[0] > 0
            recent[2] += (buncos & playing).view(np.uint8)
            recent[1] += playing.view(np.uint8)
            racing = scores[0] < rules.goal
            playing &= racing | ~passes if rules.roll_out else racing
            passes &= racing
            recent[0] += passes.view(np.uint8)
            pass_the_dice(scores, passes)
        counts += recent
        over, going = np.flatnonzero(~playing), np.flatnonzero(playing)
        if len(over):
            results[:, places.take(over)], places = counts.take(over, axis=1), places.take(going)
            scores, counts = scores.take(going, axis=1), counts.take(going, axis=1)
            playing = playing[: len(going)] | True
        thrown += _SWEEP
        if thrown > longest:
            raise ValueError(
                f"a round under these rules can run past {longest:,} throws, too long to"
                " simulate; try a lower goal, or rules under which turns end and points come faster"
            )
    results[0] += 1  # The turn that wins counts too.
    return results


def pass_the_dice(scores: Array, passes: Array) -> None:
    """Where the dice pass, send the first team to the back of the queue."""
    passes = passes.view(np.uint8).astype(scores.dtype, copy=False)
    for place in range(len(scores) - 1):
        ahead, behind = scores[place], scores[place + 1]
        difference = behind - ahead
        difference *= passes
        ahead += difference
        behind -= difference
