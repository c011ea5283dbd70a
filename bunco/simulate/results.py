"""The answers that simulated nights give."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from bunco._util.answers import Answers
from bunco._util.checks import number
from bunco._util.display import table
from bunco.estimate import Estimate, Sample
from bunco.simulate.batches import Tally
from bunco.simulate.luck import Numbers
from bunco.simulate.nights import PRIZES
from bunco.simulate.tables import SEATS

if TYPE_CHECKING:
    from bunco.night import Night

TIE_BREAKS = ("points", "minis", "last_bunco", "set")

_Answer = TypeVar("_Answer")


@dataclass(frozen=True, repr=False)
class SimulatedNights:
    """What happened over many nights. Every answer is an Estimate, or a Sample that gives them."""

    night: Night
    _tally: Tally

    @property
    def nights(self) -> int:
        """How many nights were played."""
        return self._tally.games

    @property
    def tied(self) -> dict[str, Estimate]:
        """For each prize, the share of all nights on which several share a top count above 0."""
        return _by_prize(lambda prize: self._tally.share(("tied", prize)))

    @property
    def tied_given_bunco(self) -> Estimate:
        """The share of nights with a Bunco on which the Bunco prize is tied."""
        return self._given_bunco("tied given bunco")

    @property
    def buncos(self) -> Sample:
        """The room's Buncos: those credited to people."""
        return self._tally.sample("buncos", "Buncos")

    @property
    def top(self) -> dict[str, Sample]:
        """For each prize, the leader's count."""
        return _by_prize(lambda prize: self._tally.sample(("top", prize), f"most {prize}"))

    @property
    def top_buncos(self) -> Sample:
        """The most Buncos that any one player has."""
        return self._tally.sample(("top", "buncos"), "most Buncos")

    @property
    def last_bunco(self) -> Estimate:
        """The share of nights on which someone holds the last Bunco. That prize cannot tie."""
        return self._tally.share("any bunco")

    @property
    def last_bunco_leads(self) -> Estimate:
        """Of nights with a Bunco, the share whose last one goes to a player with the top count."""
        return self._given_bunco("last bunco leads")

    @property
    def tie_breaks(self) -> dict[str, dict[str, Estimate]]:
        """For each prize and tie-break, the share of ties in which it leaves one winner.

        Of the tied players, the winner has the most "points", the most "minis", the latest
        "last_bunco", or the highest count in one more "set". A tie-break that met no tie is absent.
        """
        return _by_prize(self._tie_breaks)

    @property
    def throws(self) -> Sample:
        """The night's length: the longest table's throws, summed over the rounds."""
        return self._tally.sample("throws", "throws")

    def minutes(self, seconds_per_throw: float, seconds_between_rounds: float = 0) -> Sample:
        """The night's length, to the nearest minute, at a given pace."""
        pace = number("seconds_per_throw", seconds_per_throw, 0, 3600)
        pause = number("seconds_between_rounds", seconds_between_rounds, 0, 3600)
        lengths: Counter[int] = Counter()
        for throws, nights in self.throws.counts.items():
            lengths[round((throws * pace + (self.night.rounds - 1) * pause) / 60)] += nights
        return Sample(lengths, "minutes")

    @property
    def turns(self) -> dict[str, Estimate]:
        """The mean turns in a night for a seat at the "head" table, and over the "room"."""
        head = self._tally.mean("head turns", per=SEATS)
        room = self._tally.mean("room turns", per=SEATS * self.night.tables)
        return Answers("the place", {"head": head, "room": room})

    @property
    def partners(self) -> Sample:
        """How many different people one player partners. Ghosts do not count."""
        return self._tally.sample("partners", "partners")

    @property
    def level_tables(self) -> Sample:
        """How many times in a night the bell finds a table level, so that it rolls off."""
        return self._tally.sample("level tables", "level tables")

    def _tie_breaks(self, prize: str) -> dict[str, Estimate]:
        ways = [way for way in TIE_BREAKS if self._tally.seen(("settled", prize, way))]
        shares = {way: self._tally.share(("settled", prize, way)) for way in ways}
        advice = "one that met no tie is left out, so simulate more nights"
        return Answers("tie-break", shares, advice if len(ways) < len(TIE_BREAKS) else "")

    def _given_bunco(self, name: str) -> Estimate:
        if not self._tally.seen(name):
            raise ValueError(
                f"none of these {self.nights:,} nights had a Bunco, so there is no share of those"
                " that did; simulate more nights, or use fewer dice or sides"
            )
        return self._tally.share(name)

    def __repr__(self) -> str:
        tied = self.tied["buncos"]
        return f"<{self.nights:,} simulated nights of {self.night!r}: Bunco prize tied {tied}>"

    def _repr_html_(self) -> str:
        rows = [(f"{p.capitalize()} tied, of all nights", tied) for p, tied in self.tied.items()]
        if self.last_bunco.value:
            rows.insert(1, ("Buncos tied, of nights with one", self.tied_given_bunco))
        rows += [
            ("Buncos in the room, on average", self.buncos.mean()),
            ("Throws in the night, on average", self.throws.mean()),
            ("Different partners, on average", self.partners.mean()),
            ("Level tables, on average", self.level_tables.mean()),
        ]
        caption = f"{self.nights:,} simulated nights of {self.night!r}"
        return table(caption, ("Question", "Answer (standard error)"), rows)


def _by_prize(answer: Callable[[str], _Answer]) -> dict[str, _Answer]:
    return Answers("prize", {prize: answer(prize) for prize in PRIZES})


@dataclass(frozen=True, eq=False, repr=False)
class Cards:
    """Everyone's score card. Each count is an array with a row a night and a column a player."""

    buncos: Numbers
    wins: Numbers
    losses: Numbers
    points: Numbers
    minis: Numbers
    tables: Numbers  # By night, player and round: where they sat, with the head table as 1.

    def __repr__(self) -> str:
        nights, players = self.wins.shape
        return f"<Cards of {players} players on {nights:,} nights: {', '.join(PRIZES)}, tables>"

    def _repr_html_(self) -> str:
        first = zip(*(getattr(self, prize)[0].tolist() for prize in PRIZES), strict=True)
        rows = [(player, *counts) for player, counts in enumerate(first)]
        head = ("Player", *(prize.capitalize() for prize in PRIZES))
        return table(f"The cards on the first night of {len(self.wins):,}", head, rows)
