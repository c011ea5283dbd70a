"""A club's prizes and tie-breaks, who takes them, and how the pot is split."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from bunco._util.checks import choice, flag, several, whole

TITLES = {
    "buncos": "Most Buncos",
    "wins": "Most wins",
    "losses": "Most losses",
    "points": "Most points",
    "minis": "Most minis",
    "last_bunco": "The last Bunco",
}
TIE_BREAKS = {
    "points": "most points",
    "last_bunco": "the latest Bunco",
    "minis": "most minis",
    "roll_off": "a roll-off",
    "split": "sharing the prize",
}
CURRENCIES = ("$", "£", "€", "")


@dataclass(frozen=True, kw_only=True)
class Prizes:
    """For each prize, its tie-break, or None if the club does not give it.

    A tie-break is "points", "last_bunco", "minis", "roll_off" or "split". A tie that survives goes
    to a roll-off. With `one_each`, prizes go in this order to those who have none yet. The `pot`
    is in cents, and `shares` says how the six prizes divide it. `currency` is the sign that is
    written before an amount.
    """

    buncos: str | None = "last_bunco"
    wins: str | None = "points"
    losses: str | None = "points"
    points: str | None = "last_bunco"
    minis: str | None = "points"
    last_bunco: str | None = None
    one_each: bool = False
    pot: int = 0
    shares: tuple[int, ...] = (1,) * len(TITLES)
    currency: str = "$"

    def __post_init__(self) -> None:
        for prize, way in self.given().items():
            choice(f"the tie-break for {prize}", way, [w for w in TIE_BREAKS if w != prize])
        choice("currency", self.currency, CURRENCIES)
        object.__setattr__(self, "one_each", flag("one_each", self.one_each))
        object.__setattr__(self, "pot", whole("pot", self.pot, 0, 10**9))
        shares = several("shares", self.shares, len(TITLES), "a number for each prize")
        object.__setattr__(self, "shares", tuple(whole("each share", n, 0, 10**6) for n in shares))

    def given(self) -> dict[str, str]:
        """The prizes that the club gives, each with its tie-break."""
        return {prize: way for prize in TITLES if (way := getattr(self, prize)) is not None}


class RollOff(NamedTuple):
    """How a tie was settled in the room. It holds only while the same people are tied."""

    prize: str
    rivals: tuple[str, ...]
    winners: tuple[str, ...]

    def renamed(self, new: Mapping[str, str]) -> RollOff:
        """The same roll-off, with each name replaced by its entry in `new`."""
        rivals, winners = (tuple(new[name] for name in names) for names in self[1:])
        return RollOff(self.prize, rivals, winners)


class Award(NamedTuple):
    """Who takes a prize. While a roll-off is due, the rivals share it."""

    prize: str
    leaders: tuple[str, ...]  # Those with the top count; none if nobody has any.
    rivals: tuple[str, ...]  # Those still tied after the club's tie-break.
    winners: tuple[str, ...]
    roll_off_due: bool
    cents: tuple[int, ...] = ()  # For each winner.


def top(counts: Mapping[str, int], among: Sequence[str]) -> tuple[str, ...]:
    """Those of some people who share the highest count."""
    most = max((counts.get(name, 0) for name in among), default=0)
    return tuple(name for name in among if counts.get(name, 0) == most)


def award(
    prizes: Prizes,
    names: Sequence[str],
    counts: Mapping[str, Mapping[str, int]],
    roll_offs: Sequence[RollOff],
    on_paper: bool = False,
) -> list[Award]:
    """Each prize that the club gives. `counts` has, for every prize, each person's count."""
    settled = {(prize, rivals): winners for prize, rivals, winners in roll_offs}
    awards, eligible = [], list(names)
    for prize, way in prizes.given().items():
        if on_paper and prize == "last_bunco":
            way = "last_bunco"  # The rollers are not tied: the totals just don't say who was last.
        leaders = top(counts[prize], [name for name in eligible if counts[prize].get(name)])
        rivals = top(counts.get(way, {}), leaders)
        winners = settled.get((prize, rivals), rivals)
        due = len(rivals) > 1 and way != "split" and (prize, rivals) not in settled
        awards.append(Award(prize, leaders, rivals, winners, due))
        if prizes.one_each:
            eligible = [name for name in eligible if name not in winners]
    shares = dict(zip(TITLES, prizes.shares, strict=True))
    purses = split(prizes.pot, [shares[each.prize] if each.winners else 0 for each in awards])
    return [
        each._replace(cents=tuple(split(purse, [1] * len(each.winners))))
        for each, purse in zip(awards, purses, strict=True)
    ]


def split(cents: int, shares: Sequence[int]) -> list[int]:
    """Whole cents in proportion. Odd cents go to the largest remainders, then in order.

    >>> split(1000, [1, 1, 1]), split(1000, [0, 2, 1])
    ([334, 333, 333], [0, 667, 333])
    """
    if not any(shares):
        return [0] * len(shares)
    exact = [Fraction(cents * share, sum(shares)) for share in shares]
    parts = [int(part) for part in exact]
    nearest = sorted(range(len(parts)), key=lambda place: parts[place] - exact[place])
    for place in nearest[: cents - sum(parts)]:
        parts[place] += 1
    return parts
