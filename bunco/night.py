"""A night of Bunco: several tables, a bell, players who move, and prizes at the end.

The solver and the simulator are imported when first needed, so that describing a night does not
load numpy.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, fields
from typing import TYPE_CHECKING

from bunco._util.checks import choice, whole
from bunco._util.display import changed, table
from bunco.rules import Rules, checked_rules

if TYPE_CHECKING:
    from numpy.random import Generator

    from bunco.simulate.results import Cards, SimulatedNights
    from bunco.solve.night import SolvedNight

__all__ = ["Night"]

LIMITS = {"players": (4, 400), "sets": (1, 12)}

CHOICES = {
    "rotation": ("ladder", "circuit", "shuffle", "stay"),
    "bell": ("turn", "throw", "finish"),
    "lower_tables": ("stop", "continue"),
    "ghost_buncos": ("nobody", "partner"),
}

MEANINGS = {
    "rules": "the rules at each table",
    "players": "people in the room; ghosts fill the empty seats",
    "sets": "sets played, each with a round for every face",
    "rotation": "how players change tables after a round",
    "bell": "how lower tables keep pace with the head table",
    "lower_tables": "what a lower table does on reaching the goal",
    "ghost_buncos": "who is credited with a ghost's Bunco",
}

_PAST_THE_LIMIT = {
    "players": "try splitting the room into halls, with a Night for each",
    "sets": "for a longer contest, add up the cards() of several shorter nights",
}

_STANDARD = Rules()


@dataclass(frozen=True, repr=False)
class Night:
    """A night's format. The defaults are twelve players, one set and a ladder of three tables.

    >>> round(Night().solve().tied["buncos"], 4)
    0.6039
    >>> Night(players=14, sets=2).simulate(2_000, seed=1).tied["wins"]
    0.3... (SE 0.011)
    """

    rules: Rules = _STANDARD
    _: KW_ONLY
    players: int = 12
    sets: int = 1
    rotation: str = "ladder"
    bell: str = "turn"
    lower_tables: str = "stop"
    ghost_buncos: str = "nobody"

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", checked_rules(self.rules))
        for name, (low, high) in LIMITS.items():
            value = whole(name, getattr(self, name), low, high, _PAST_THE_LIMIT[name])
            object.__setattr__(self, name, value)
        for name, options in CHOICES.items():
            object.__setattr__(self, name, choice(name, getattr(self, name), options))
        if self.rules.teams != 2:
            raise ValueError(
                f"teams must be 2 for a Night, not {self.rules.teams}; for a game without tables,"
                " use HomeGame"
            )

    @classmethod
    def official(cls, players: int = 12) -> Night:
        """The format closest to the World Bunco Association's rules.

        It has four sets, lower tables that roll on and finish the turn in hand at the bell, and a
        ghost's Buncos credited to its partner. It approximates real play in four ways: all tables
        throw at the same pace, a level table is settled by a fair roll-off that scores nothing, and
        both the first roller of each round and the seats for each set are drawn at random.

        >>> Night.official(players=16)
        Night(players=16, sets=4, bell='finish', lower_tables='continue', ghost_buncos='partner')
        """
        return cls(
            players=players, sets=4, bell="finish", lower_tables="continue", ghost_buncos="partner"
        )

    @property
    def tables(self) -> int:
        """The tables needed, at four seats each."""
        return (self.players + 3) // 4

    @property
    def ghosts(self) -> int:
        """The seats that no person fills."""
        return 4 * self.tables - self.players

    @property
    def rounds(self) -> int:
        """The rounds in the whole night."""
        return self.sets * self.rules.sides

    def next_tables(self, table: int) -> tuple[int, int] | None:
        """Where a table's winners and its losers go next, or None if seats are drawn afresh.

        The head table is 0. The two pairs who come to a table split, so all have new partners.

        >>> [Night().next_tables(table) for table in range(3)]
        [(0, 1), (0, 2), (1, 2)]
        """
        last = self.tables - 1
        table = whole("table", table, 0, last)
        up = max(0, table - 1)
        return {
            "ladder": (up, min(last, table + 1)),
            "circuit": (up, table or last),
            "stay": (table, table),
        }.get(self.rotation)

    def solve(self) -> SolvedNight:
        """Compute the Bunco prize without sampling, or say at once why that cannot be done."""
        from bunco.round import Round
        from bunco.solve.night import solve

        return solve(self, [Round(self.rules, face + 1) for face in range(self.rules.sides)])

    def simulate(
        self, n: int, seed: int | Generator | None = None, progress: bool | None = None
    ) -> SimulatedNights:
        """Play n nights. `progress` shows a bar: always, never, or for None on long runs."""
        from bunco.simulate.batches import final
        from bunco.simulate.results import SimulatedNights
        from bunco.simulate.runs import tally_nights

        tally = final(tally_nights(self, n, seed), n, "nights", progress)
        return SimulatedNights(self, tally)

    def batches(self, n: int, seed: int | Generator | None = None) -> Iterator[SimulatedNights]:
        """The result so far after each batch of nights. The last is what `simulate` gives."""
        from bunco.simulate.results import SimulatedNights
        from bunco.simulate.runs import tally_nights

        return (SimulatedNights(self, tally) for tally in tally_nights(self, n, seed))

    def cards(self, n: int, seed: int | Generator | None = None) -> Cards:
        """Play a modest number of nights and keep every player's counts.

        >>> season = Night().cards(10, seed=1)
        >>> season.wins.shape, int(season.wins.sum())
        ((10, 12), 360)
        """
        from bunco.simulate.runs import deal_cards

        return deal_cards(self, n, seed)

    def __repr__(self) -> str:
        return f"Night({changed(self).removeprefix('rules=')})"

    def _repr_html_(self) -> str:
        rows = [(f.name, str(getattr(self, f.name)), MEANINGS[f.name]) for f in fields(self)]
        return table(repr(self), ("Setting", "Value", "Meaning"), rows)
