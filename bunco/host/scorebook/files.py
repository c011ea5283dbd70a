"""Scorebooks as files. docs/scorebook.md describes the format."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, fields, replace
from fractions import Fraction
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple

from bunco._util.checks import flag
from bunco.host.scorebook import seating
from bunco.host.scorebook.log import COUNTS, Card, Result, checked_result
from bunco.host.scorebook.prizes import TITLES, Prizes, RollOff
from bunco.host.scorebook.report import money
from bunco.night import Night
from bunco.rules import Rules
from bunco.spreadsheet import csv_text

if TYPE_CHECKING:
    from bunco.host.scorebook.book import Scorebook

FORMAT, VERSION = "three-dice-and-a-bell-scorebook", 2
_LARGEST_FILE = 20_000_000


class Entry(NamedTuple):
    """One night in a file."""

    book: Scorebook
    counted: bool = True  # Toward the season.
    drafts: Mapping[str, Any] = {}  # What the score-keeper's forms held, which only it reads.


class Contents(NamedTuple):
    """All that a file holds."""

    nights: list[Entry]
    club: dict[str, str]  # The names, rules and tie-breaks, as the site's forms hold them.


def identity(title: str, seed: int, names: Sequence[str]) -> str:
    """A night's id, from how it began. Nothing in version 1 could change these three."""
    return sha256(json.dumps([title, seed, names]).encode()).hexdigest()[:16]


def dump(nights: Iterable[Entry], club: Mapping[str, str] | None = None) -> str:
    """The text of a file that holds these nights, and perhaps a club."""
    plain = [_plain(book) | {"counted": c, "drafts": drafts} for book, c, drafts in nights]
    file = {"format": FORMAT, "version": VERSION, "club": club or {}, "nights": plain}
    return json.dumps(file, ensure_ascii=False, separators=(",", ":"))


def _plain(book: Scorebook) -> dict[str, Any]:
    night = asdict(book.night)
    if night["rules"].pop("house_rule", None):
        raise ValueError("a house_rule is a function, which a scorebook's file cannot hold")
    if weights := book.night.rules.weights:
        night["rules"]["weights"] = [str(w) if isinstance(w, Fraction) else w for w in weights]
    return {
        "id": book.id,
        "title": book.title,
        "seed": book.seed,
        "night": night,
        "prizes": asdict(book.prizes),
        "names": book.names,
        "log": [vars(result) for result in book.log],
        "upcoming": book.upcoming,
        "totals": {name: card._asdict() for name, card in book.totals},
        "roll_offs": [roll_off._asdict() for roll_off in book.roll_offs],
        "ended": book.ended,
    }


def load(text: str | bytes, make: type[Scorebook]) -> Contents:
    """What a file holds, with each night checked as if it were entered afresh with `make`."""
    try:
        file = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text[:_LARGEST_FILE])
    except (ValueError, RecursionError):
        raise ValueError("this is not a scorebook's file, or it has been cut short") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise ValueError("this is not a scorebook's file")
    if file.get("version") not in (1, VERSION):
        raise ValueError(
            f"this scorebook is not of version 1 or {VERSION}; it may come from a newer edition"
        )
    try:
        if file["version"] == 1:
            file = {"club": {}, "nights": list(map(_from_version_1, _listed(file["nights"])))}
        if not all(isinstance(value, str) for value in file["club"].values()):
            raise TypeError("its club's settings are not all text")
        nights = [_entry(night, make) for night in _listed(file["nights"])]
        return Contents(list(_told_apart(nights)), file["club"])
    except KeyError as error:
        raise ValueError(f"this scorebook is damaged: it lacks {error}") from None
    except (TypeError, ValueError, AttributeError, ZeroDivisionError) as error:
        raise ValueError(f"this scorebook is damaged: {error}") from None


def _from_version_1(night: dict[str, Any]) -> dict[str, Any]:
    """A night with the fields that version 2 added. A pot's currency is not known."""
    first_names = night["names"][: night["night"]["players"]]  # Latecomers follow them.
    return night | {
        "id": identity(night["title"], night["seed"], first_names),
        "prizes": night["prizes"] | {"currency": "" if night["prizes"]["pot"] else "$"},
        "ended": False,
        "counted": True,
        "drafts": {},
    }


def _told_apart(nights: Iterable[Entry]) -> Iterator[Entry]:
    """A program may start several untitled nights from one seed. They are not copies."""
    seen: Counter[str] = Counter()
    for night in nights:
        book = night.book
        if night.counted and not book.title:
            seen[book.id] += 1
            if seen[book.id] > 1:
                book = book._with(id=f"{book.id}-{seen[book.id]}")
        yield night._replace(book=book)


def _entry(plain: dict[str, Any], make: type[Scorebook]) -> Entry:
    if not isinstance(plain["drafts"], dict):
        raise TypeError("a night's drafts cannot be read")
    return Entry(_book(plain, make), flag("counted", plain["counted"]), plain["drafts"])


def _listed(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError("something that should be a list is not")
    return value


def _complete(kind: type, plain: dict[str, Any]) -> dict[str, Any]:
    """A missing field must not pass for its default."""
    return {field.name: plain[field.name] for field in fields(kind) if field.name != "house_rule"}


def _book(plain: dict[str, Any], make: type[Scorebook]) -> Scorebook:
    rules = _complete(Rules, plain["night"]["rules"])
    if rules["weights"] is not None:
        rules["weights"] = [_weight(weight) for weight in rules["weights"]]
    night = Night(**_complete(Night, {**plain["night"], "rules": Rules(**rules)}))
    names = _listed(plain["names"])
    prizes = Prizes(**_complete(Prizes, plain["prizes"]))
    room = replace(night, players=len(names))  # Latecomers are among the names.
    book = make(room, names, plain["seed"], prizes=prizes, title=plain["title"])
    log = tuple(_result(_complete(Result, result), names) for result in _listed(plain["log"]))
    if list(book.names) != names or book.seed != plain["seed"] or len(log) > night.rounds:
        raise ValueError("its names, its seed or its number of rounds is impossible")
    roll_offs = tuple(_roll_off(names, **roll_off) for roll_off in _listed(plain["roll_offs"]))
    upcoming = _seats(plain["upcoming"], names)
    if not isinstance(plain["id"], str) or not plain["id"]:
        raise ValueError("a night has no id")
    book = book._with(night=night, log=log, upcoming=upcoming, roll_offs=roll_offs, id=plain["id"])
    if flag("ended", plain["ended"]):
        book = book.finish()
    totals = {name: Card(*(card[c] for c in COUNTS)) for name, card in plain["totals"].items()}
    return book.with_totals(totals) if totals else book


def _weight(weight: Any) -> Any:
    return Fraction(*map(int, weight.split("/"))) if isinstance(weight, str) else weight


def _seats(tables: object, names: list[str]) -> seating.Seats:
    seats = tuple(((a, b), (c, d)) for (a, b), (c, d) in _listed(tables))
    seated = seating.people(seats)
    if not 0 < len(seats) <= len(names) or len(set(seated) & set(names)) < len(seated):
        raise ValueError("its seats do not match its names")
    return seats


def _result(plain: dict[str, Any], names: list[str]) -> Result:
    seats = _seats(plain.pop("seats"), names)
    return checked_result(seats, **plain) if any(plain.values()) else Result(seats)


def _roll_off(names: list[str], prize: str, rivals: list[str], winners: list[str]) -> RollOff:
    if prize not in TITLES or not set() < set(_listed(winners)) <= set(_listed(rivals)):
        raise ValueError("a roll-off was won by somebody who was not in it")
    if not set(rivals) <= set(names):
        raise ValueError("a roll-off names somebody who was not there")
    return RollOff(prize, tuple(rivals), tuple(dict.fromkeys(winners)))


def as_csv(books: Iterable[Scorebook]) -> str:
    """A row for each player on each night. Winnings are from prizes that are final."""
    rows: list[list[object]] = [["night", "name", *COUNTS, "prizes", "winnings"]]
    for book in books:
        awards, final = book.awards(), book.won()
        for name, card in book.cards().items():
            theirs = [each for each in awards if name in each.winners]
            cents = sum(each.cents[each.winners.index(name)] for each in theirs if each in final)
            titles = [
                TITLES[each.prize] + ("" if each in final else " (so far)") for each in theirs
            ]
            rows.append([book.title, name, *card, "; ".join(titles), money(cents)])
    return csv_text(rows)
