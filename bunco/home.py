"""Bunco at home: a round for each face among two to eight players, with no tables to climb."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

import numpy as np

from bunco._util.answers import Answers
from bunco._util.checks import choice, generator, trials, whole
from bunco._util.display import changed, table
from bunco.estimate import Estimate, Sample
from bunco.rules import LIMITS, Rules, checked_rules
from bunco.simulate.batches import Measures, Tally, batch_sizes, final, tallies
from bunco.simulate.luck import Flags, Luck, Numbers
from bunco.simulate.measures import best, several
from bunco.simulate.tables import play

STARTERS = ("rotate", "fixed", "winner")

_STANDARD = Rules()
_PRIZE = 840  # Shares in a win, so that any number of players up to eight can split it evenly.


@dataclass(frozen=True, repr=False)
class HomeGame:
    """Most rounds won takes the game, total points break a tie, and level points share the win.

    `rules.teams` is the number of players. Seat 0 won the roll-off and starts the first round.
    After that the start moves on a seat ("rotate"), stays ("fixed") or goes to the "winner".

    >>> games = HomeGame(Rules(teams=3), starter="fixed").simulate(20_000, seed=1)
    >>> games.wins()[0]
    0.3... (SE 0.0034)
    """

    rules: Rules = _STANDARD
    _: KW_ONLY
    starter: str = "rotate"

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", checked_rules(self.rules))
        object.__setattr__(self, "starter", choice("starter", self.starter, STARTERS))
        whole("teams, in a HomeGame,", self.rules.teams, 2, LIMITS["teams"][1])

    def simulate(
        self, n: int, seed: int | np.random.Generator | None = None, progress: bool | None = None
    ) -> SimulatedGames:
        """Play n games. `progress` shows a bar: always, never, or for None on long runs."""
        return SimulatedGames(self, final(self._tallies(n, seed), n, "games", progress))

    def batches(
        self, n: int, seed: int | np.random.Generator | None = None
    ) -> Iterator[SimulatedGames]:
        """The result so far after each batch of games. The last is what `simulate` gives."""
        return (SimulatedGames(self, tally) for tally in self._tallies(n, seed))

    def _tallies(self, n: int, seed: object) -> Iterator[Tally]:
        n, luck = trials(n), Luck(self.rules, generator(seed))
        sizes = batch_sizes(n, self.rules.sides, luck.dice.throws_in_round())
        return tallies(sizes, partial(self._measure, luck))

    def _measure(self, luck: Luck, games: int) -> Measures:
        """Play every round as if seat 0 started it, then turn it to face its real starter."""
        players, rounds = self.rules.teams, self.rules.sides
        played = play(luck, np.arange(1, rounds + 1, dtype=np.int8).repeat(games))
        scores = played.scores.reshape(players, rounds, games)
        seats = np.arange(players, dtype=np.int32)[:, None]

        won, points = np.zeros((2, players, games), np.int64)
        starter: Numbers = np.zeros(games, np.int32)
        for round_, winner in enumerate(played.last_team().reshape(rounds, games)):
            place = (seats - starter) % players  # Each seat's place in the rolling order.
            won += place == winner
            points += np.take_along_axis(scores[:, round_], place, axis=0)
            if self.starter != "fixed":
                starter = starter + (winner if self.starter == "winner" else 1)

        leaders = won == won.max(axis=0)
        winners = best(leaders, points)
        shares = winners * (_PRIZE // winners.sum(axis=0))
        found: dict[Hashable, Numbers | Flags] = {
            ("tied", "rounds"): several(leaders),
            ("tied", "points"): several(winners),
            "throws": played.throws.reshape(rounds, games).sum(axis=0, dtype=np.int64),
        }
        return found | {("share", seat): share for seat, share in enumerate(shares)}

    def __repr__(self) -> str:
        return f"HomeGame({changed(self).removeprefix('rules=')})"

    def _repr_html_(self) -> str:
        rows = [("Rules", self.rules), ("Players", self.rules.teams), ("Starter", self.starter)]
        return table(repr(self), ("Setting", "Value"), rows)


@dataclass(frozen=True, repr=False)
class SimulatedGames:
    """What happened over many home games, in Estimates."""

    game: HomeGame
    _tally: Tally

    @property
    def games(self) -> int:
        """How many games were played."""
        return self._tally.games

    def wins(self) -> tuple[Estimate, ...]:
        """Each seat's chance, the first starter first. A shared win counts as its fraction."""
        seats = range(self.game.rules.teams)
        return tuple(self._tally.mean(("share", seat), per=_PRIZE) for seat in seats)

    @property
    def first_edge(self) -> Estimate:
        """What going first is worth: the first starter's chance, less an even share."""
        first = self.wins()[0]
        return Estimate(first.value - 1 / self.game.rules.teams, first.stderr)

    @property
    def tied(self) -> dict[str, Estimate]:
        """The share of all games that are tied on "rounds" won, and still tied after "points"."""
        shares = {stage: self._tally.share(("tied", stage)) for stage in ("rounds", "points")}
        return Answers("the stage", shares)

    @property
    def throws(self) -> Sample:
        """The game's length in throws."""
        return self._tally.sample("throws", "throws")

    def __repr__(self) -> str:
        first = self.wins()[0]
        return f"<{self.games:,} simulated games of {self.game!r}: the starter wins {first}>"

    def _repr_html_(self) -> str:
        rows = [(f"Player {seat} wins", chance) for seat, chance in enumerate(self.wins(), 1)]
        rows += [
            ("Tied on rounds won", self.tied["rounds"]),
            ("Still tied after points", self.tied["points"]),
        ]
        caption = f"{self.games:,} simulated games of {self.game!r}"
        return table(caption, ("Question", "Answer (standard error)"), rows)
