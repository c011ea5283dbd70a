"""The scorebook of one night."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from random import Random
from typing import Any

from bunco._util.checks import choice, shown, whole
from bunco.host.scorebook import files, seating
from bunco.host.scorebook.log import (
    COUNTS,
    MOST,
    Card,
    Result,
    cards_from,
    checked_result,
    latest_buncos,
)
from bunco.host.scorebook.prizes import TITLES, Award, Prizes, RollOff, award, top
from bunco.host.scorebook.seating import Pair, Seats
from bunco.night import LIMITS, Night
from bunco.spreadsheet import visible

LONGEST_NAME = 80
_LARGEST_SEED = 2**128

Scores = Iterable[tuple[int, int] | None] | None


@dataclass(frozen=True, init=False, repr=False)
class Scorebook:
    """A night's log, from which seats, cards and prizes follow. Each change gives a new book.

    `names` has one for each player. A second Ana is known as "Ana (2)". `seed` fixes every draw.

    >>> book = Scorebook(Night(players=4), ["Ana", "Ben", "Cy", "Di"], seed=1)
    >>> book = book.record(winners=[0], buncos=["Cy"])
    >>> book.leaders("buncos"), book.cards()["Cy"].buncos
    (['Cy'], 1)
    """

    night: Night
    names: tuple[str, ...]
    seed: int
    prizes: Prizes
    title: str
    log: tuple[Result, ...]
    upcoming: Seats
    totals: tuple[tuple[str, Card], ...]  # Copied from paper cards, in place of a log.
    roll_offs: tuple[RollOff, ...]
    ended: bool  # By `finish`, with rounds still to play.
    id: str = field(compare=False)  # The same in every copy, however the night changes.

    def __init__(
        self,
        night: Night,
        names: Iterable[str],
        seed: int | None = None,
        *,
        prizes: Prizes | None = None,
        title: str = "",
    ) -> None:
        if not isinstance(night, Night):
            raise TypeError(f"night must be a Night, such as Night(players=11), not {shown(night)}")
        known = distinct(names)
        if len(known) != night.players:
            raise ValueError(f"there are {len(known)} names for {night.players} players")
        seed = whole("seed", Random().getrandbits(48) if seed is None else seed, 0, _LARGEST_SEED)
        title = _text("title", title)
        vars(self).update(
            night=night,
            names=known,
            seed=seed,
            prizes=_checked_prizes(Prizes() if prizes is None else prizes),
            title=title,
            log=(),
            upcoming=seating.draw([*known, *[None] * night.ghosts], Random(f"{seed}/0")),
            totals=(),
            roll_offs=(),
            ended=False,
            id=files.identity(title, seed, known),
        )

    def _with(self, **changes: Any) -> Scorebook:
        book = copy(self)
        vars(book).update(changes)
        return book

    @property
    def finished(self) -> bool:
        """Have all the rounds been played, the totals been copied in, or the night ended early?"""
        return len(self.log) == self.night.rounds or bool(self.totals) or self.ended

    @property
    def target(self) -> int:
        """The face to roll for in the coming round."""
        return len(self.log) % self.night.rules.sides + 1

    def seats(self) -> list[tuple[Pair, Pair]]:
        """Each table's two pairs, head table first. The first name rolls first; None is a ghost."""
        return list(self.upcoming)

    def record(
        self,
        winners: Iterable[int],
        buncos: Iterable[str] = (),
        minis: Iterable[str] = (),
        points: Scores = None,
        last_bunco: str | None = None,
    ) -> Scorebook:
        """Log the round just played, and move people on.

        `winners` says which pair won at each table, 0 or 1. `buncos` and `minis` have a name for
        each one rolled. `points` has each table's two scores, or None. If several people rolled
        a Bunco, `last_bunco` may say who was last.
        """
        if self.finished:
            raise ValueError("the night is over; to change a round, use correct or undo")
        result = checked_result(self.upcoming, winners, buncos, minis, points, last_bunco)
        played = len(self.log) + 1
        luck = Random(f"{self.seed}/{played}")
        upcoming = seating.move(self.night, result.seats, result.winners, played, luck)
        return self._with(log=(*self.log, result), upcoming=upcoming)

    def correct(self, round: int, **changes: Any) -> Scorebook:
        """Change what `record` was told of a round, counting from 1. Nobody's seat changes."""
        old = self.log[self._place(round)]
        told = {**vars(old), "points": old.points or None, **changes, "seats": old.seats}
        if "last_bunco" not in changes and "buncos" in changes:
            told["last_bunco"] = None
        return self._with_round(round, checked_result(**told))

    def undo(self, round: int | None = None) -> Scorebook:
        """Take back the latest round, and return to its seats.

        An earlier `round` is struck out instead: it counts for nothing until it is corrected.
        """
        result = self.log[self._place(len(self.log) if round is None else round)]
        if round is not None and round < len(self.log):
            return self._with_round(round, Result(result.seats))
        return self._with(log=self.log[:-1], upcoming=result.seats, ended=False)

    def finish(self) -> Scorebook:
        """End the night early. The prizes go by the rounds that were played."""
        if not (self.log or self.finished):
            raise ValueError("no round has been recorded yet")
        return self if self.finished else self._with(ended=True)

    def resume(self) -> Scorebook:
        """Go on with a night that `finish` ended."""
        return self._with(ended=False)

    def _place(self, round: int) -> int:
        if not self.log:
            raise ValueError("no round has been recorded yet")
        return whole("round", round, 1, len(self.log)) - 1

    def _with_round(self, round: int, result: Result) -> Scorebook:
        return self._with(log=(*self.log[: round - 1], result, *self.log[round:]))

    def swap(self, one: str | int, other: str | int) -> Scorebook:
        """Two trade chairs. Give each by name, or by its place in `seats`, counted from 0."""
        chairs = seating.in_order(self.upcoming)
        a, b = (
            chairs.index(self._seated(who))
            if isinstance(who, str)
            else whole("a chair", who, 0, len(chairs) - 1)
            for who in (one, other)
        )
        chairs[a], chairs[b] = chairs[b], chairs[a]
        return self._with(upcoming=seating.seated(chairs))

    def join(self, name: str) -> Scorebook:
        """A latecomer or a returning leaver takes a ghost's chair, or opens a new table."""
        is_back = name in self.names and name not in seating.people(self.upcoming)
        names = self.names if is_back else distinct([*self.names, name])
        whole("players", len(names), *LIMITS["players"])
        upcoming = seating.joined(self.upcoming, name if is_back else names[-1])
        return self._with(names=names, upcoming=upcoming)

    def leave(self, name: str) -> Scorebook:
        """A ghost takes a leaver's chair, and the card stands. Four ghosts close the last table."""
        return self._with(upcoming=seating.left(self.upcoming, self._seated(name)))

    def _seated(self, name: str) -> str:
        if name not in seating.people(self.upcoming):
            raise ValueError(f"nobody called {shown(name)} has a seat")
        return name

    def rename(self, corrections: Mapping[str, str]) -> Scorebook:
        """Correct some names everywhere in the book, as in `book.rename({"Zoe": "Zoë"})`."""
        if not isinstance(corrections, Mapping):
            raise TypeError(f"corrections must map old names to new ones, not {shown(corrections)}")
        new = {name: name for name in self.names}
        for old, name in corrections.items():
            new[choice("a name to correct", old, self.names)] = _name(name)
        names = tuple(new.values())
        for name in names:
            if names.count(name) > 1:
                raise ValueError(f"two players would be called {name}; add an initial to one")
        return self._with(
            names=names,
            log=tuple(result.renamed(new) for result in self.log),
            upcoming=seating.renamed(self.upcoming, new),
            totals=tuple((new[name], card) for name, card in self.totals),
            roll_offs=tuple(roll_off.renamed(new) for roll_off in self.roll_offs),
        )

    def with_title(self, title: str) -> Scorebook:
        """The same night under another title, which is usually its date."""
        return self._with(title=_text("title", title))

    def with_totals(self, cards: Mapping[str, Card]) -> Scorebook:
        """Copy in some players' final totals, for a night that was kept on paper."""
        if self.log:
            raise ValueError("this night has rounds recorded, so its totals follow from them")
        totals = dict(self.totals)
        for name, card in cards.items():
            choice("a card's name", name, self.names)
            counts = zip(COUNTS, card, strict=True)
            totals[name] = card = Card(*(whole(f"{name}'s {c}", n, 0, MOST) for c, n in counts))
            if card.rounds > self.night.rounds:
                raise ValueError(
                    f"{name}'s wins and losses come to {card.rounds}, "
                    f"but the night has {self.night.rounds} rounds"
                )
        return self._with(totals=tuple(totals.items()))

    def with_prizes(self, prizes: Prizes) -> Scorebook:
        """The same night, with other prizes or another pot."""
        return self._with(prizes=_checked_prizes(prizes))

    def cards(self) -> dict[str, Card]:
        """Each player's wins, losses, Buncos, minis and points so far."""
        return cards_from(self.log, self.names) | dict(self.totals)

    def leaders(self, prize: str) -> list[str]:
        """Who has most "buncos", "wins", "losses", "points" or "minis", if anyone has any."""
        counts = self._counts()[choice("prize", prize, TITLES)]
        return list(top(counts, [name for name in self.names if counts.get(name)]))

    def _counts(self) -> dict[str, dict[str, int]]:
        cards = self.cards().items()
        counts = {count: {name: getattr(card, count) for name, card in cards} for count in COUNTS}
        return counts | {"last_bunco": latest_buncos(self.log)}

    @property
    def points_kept(self) -> bool:
        """Were points entered throughout? If not, they settle no prize and no tie."""
        if self.totals:
            return all(card.points for card in self.cards().values() if card.wins)
        return all(None not in result.points for result in self.log)

    def awards(self) -> list[Award]:
        """Who takes each of the club's prizes as things stand, and their cents of the pot."""
        counts = self._counts()
        if not self.points_kept:
            counts["points"] = {}
        if self.totals:  # Cards do not say who was last, so the rollers settle it in the room.
            counts["last_bunco"] = {name: 1 for name, rolled in counts["buncos"].items() if rolled}
        return award(self.prizes, self.names, counts, self.roll_offs, bool(self.totals))

    def won(self) -> list[Award]:
        """The awards that are final: the night is over, and no unsettled tie could change them."""
        final = []
        for each in self.awards() if self.finished else []:
            if not each.roll_off_due:
                final.append(each)
            elif self.prizes.one_each:  # Whoever loses this tie may take a later prize.
                break
        return final

    def roll_off(self, prize: str, winners: Iterable[str]) -> Scorebook:
        """Say who won a tied prize's roll-off: several to share it, or nobody to roll again."""
        awards = {each.prize: each for each in self.awards()}
        rivals = awards[choice("prize", prize, awards)].rivals
        if isinstance(winners, str):
            winners = [winners]
        won = tuple(dict.fromkeys(choice("a roll-off's winner", name, rivals) for name in winners))
        others = tuple(earlier for earlier in self.roll_offs if earlier.prize != prize)
        return self._with(roll_offs=(*others, RollOff(prize, rivals, won)) if won else others)

    def to_json(self) -> str:
        """The whole book as a versioned file, which `from_json` reads."""
        return files.dump([files.Entry(self)])

    @staticmethod
    def from_json(text: str | bytes) -> Scorebook:
        """The book in a file. A damaged one raises ValueError."""
        nights = files.load(text, Scorebook).nights
        if len(nights) != 1:
            raise ValueError(f"this file holds {len(nights)} nights; open it with Season.from_json")
        return nights[0].book

    def to_csv(self) -> str:
        """A row for each player, with their card and winnings."""
        return files.as_csv([self])

    def __repr__(self) -> str:
        return f"<Scorebook of {len(self.names)} players after {len(self.log)} rounds>"


def _text(what: str, text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(f"{what} must be text, not {shown(text)}")
    tidy = " ".join(visible(text).split()).encode(errors="replace").decode()
    if len(tidy) > LONGEST_NAME:
        raise ValueError(f"{what} may have at most {LONGEST_NAME} characters, not {shown(tidy)}")
    return tidy


def _name(text: object) -> str:
    if name := _text("a name", text):
        return name
    raise ValueError("a name must not be blank")


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """Names by which everyone can be told apart."""
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise TypeError(f"names must be a list of names, not {shown(names)}")
    given = [_name(name) for name in names]
    known: list[str] = []
    for name in given:
        label, number = name, 1
        while label in known or (number > 1 and label in given):
            number += 1
            label = f"{name[: LONGEST_NAME - 6]} ({number})"
        known.append(label)
    return tuple(known)


def _checked_prizes(prizes: object) -> Prizes:
    if not isinstance(prizes, Prizes):
        raise TypeError(f"prizes must be a Prizes, not {shown(prizes)}")
    return prizes
