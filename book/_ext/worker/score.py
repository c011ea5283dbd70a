"""The score-keeper's jobs. A book travels as the text of its file, and a view as JSON."""

import json
import re
from dataclasses import replace
from functools import partial
from typing import Any

from bunco.course.explorers.kit import club
from bunco.host.printables.words import occasion, table_name
from bunco.host.scorebook import Card, Scorebook, Season, copies, files, report
from bunco.host.scorebook.book import distinct
from bunco.host.scorebook.prizes import TITLES
from bunco.host.scorebook.seating import Seats, people
from bunco.pictures.words import percent, plural
from bunco.spreadsheet.names import names_in

Plain = dict[str, Any]


def act(text: str, request: str, roster: str) -> str:
    """Do one thing that the host asked.

    Gives the new book, what the page shows of it, and the club's list of names, if that changes.
    """
    action = json.loads(request)
    if action["do"] == "start":
        return json.dumps(_kept(_start(action)))
    old = Scorebook.from_json(text)
    book = _change(old, action)
    if book.names == old.names or action["do"] == "restore":
        return json.dumps(_kept(book))
    return json.dumps(_kept(book) | {"roster": _new_roster(roster, old, book)})


def _new_roster(roster: str, old: Scorebook, book: Scorebook) -> list[str] | None:
    """The club's names, with this night's corrections and latecomers."""
    try:
        typed = names_in(roster)
        known = distinct(typed)
    except ValueError:
        return None  # The host is told what is wrong with the list on starting a night.
    corrected = {a: b for a, b in zip(old.names, book.names, strict=False) if b not in known}
    names = [corrected.get(label, name) for label, name in zip(known, typed, strict=True)]
    names += [name for name in book.names[len(old.names) :] if name not in known]
    return names if names != typed else None


def _start(action: Plain) -> Scorebook:
    names, settings = names_in(action["club"].get("names", "")), club.read(action["club"])
    if len(names) < 4:
        raise ValueError(f"A night needs at least 4 players, and there are {len(names)} names.")
    night, prizes = club.night_from(settings | {"players": len(names)}), club.prizes_from(settings)
    return Scorebook(night, names, action["seed"], prizes=prizes, title=action["title"])


def _change(book: Scorebook, action: Plain) -> Scorebook:
    match action:
        # Each says which round it means, so that nothing is done twice.
        case {"do": "record", "round": number, "result": result} if number == len(book.log) + 1:
            return _come_and_go(book.record(**_told(result)), action.get("moves", []))
        case {"do": "undo", "round": number, "of": played} if played == len(book.log):
            return book.undo(number)
        case {"do": "correct", "round": number, "result": result}:
            return book.correct(number, **_told(result))
        case {"do": "swap", "chairs": [one, other]}:
            return book.swap(one, other)
        case {"do": "join", "name": name}:
            return book.join(name)
        case {"do": "leave", "name": name}:
            return book.leave(name)
        case {"do": "rename", "names": corrections}:
            return book.rename(dict(corrections)).with_title(action.get("title", book.title))
        case {"do": "finish"}:
            return book.finish()
        case {"do": "resume"}:
            return book.resume()
        case {"do": "restore", "book": text}:
            return Scorebook.from_json(text)
        case {"do": "totals", "cards": cards}:
            typed = zip(book.names, cards, strict=True)
            return book.with_totals({name: _card(book, name, card) for name, card in typed})
        case {"do": "roll_off", "prize": prize, "winners": winners}:
            return book.roll_off(prize, winners)
        case {"do": "prizes", "settings": settings}:
            shares = [_whole(f"{t}'s share", settings[f"share_{p}"]) for p, t in TITLES.items()]
            prizes = club.prizes_from(club.read(settings))
            pot, currency = _amount(settings["pot"])
            return book.with_prizes(replace(prizes, pot=pot, currency=currency, shares=(*shares,)))
    return book


def _come_and_go(book: Scorebook, moves: list[Plain]) -> Scorebook:
    """Make the arrivals and departures that waited for the round to end."""
    for move in [] if book.finished else moves:
        if move["do"] == "join":
            book = book.join(move["name"])
        elif move["name"] in people(book.upcoming):
            book = book.leave(move["name"])
    return book


def _whole(what: str, typed: str) -> int:
    if not re.fullmatch(r"\d{0,5}", typed.strip()):
        raise ValueError(f"{what} must be a whole number, not “{typed[:20]}”.")
    return int(typed.strip() or 0)


def _amount(typed: str) -> tuple[int, str]:
    """A pot in cents, and its currency's sign."""
    found = re.fullmatch(r"([$£€]?) ?(\d{0,7})(?:[.,](\d{0,2}))? ?([$£€]?)", typed.strip())
    if not found:
        raise ValueError(f"The pot must be an amount such as $60 or 57.50, not “{typed[:20]}”.")
    cents = 100 * int(found[2] or 0) + int((found[3] or "").ljust(2, "0"))
    return cents, found[1] or found[4] or "$"


def _told(result: Plain) -> Plain:
    """A round as it was tapped and typed. A table's points count once either box is filled."""
    points = [
        [_whole("A pair's points", typed) for typed in table] if "".join(table).strip() else None
        for table in result["points"]
    ]
    return result | {"points": points}


def _card(book: Scorebook, name: str, typed: Plain) -> Card:
    counts = {count: _whole(f"{name}'s {count}", typed.get(count, "")) for count in Card._fields}
    if typed.get("wins", "").strip() and not typed.get("losses", "").strip():
        counts["losses"] = max(0, book.night.rounds - counts["wins"])
    return Card(**counts)


def _kept(book: Scorebook) -> Plain:
    return {"book": book.to_json(), "view": _view(book)}


def _view(book: Scorebook) -> Plain:
    night, prizes = book.night, book.prizes
    money = partial(report.money, currency=prizes.currency)

    def round_at(place: int, seats: Seats) -> Plain:
        number, face = divmod(place, night.rules.sides)
        within = f"Round {face + 1}" if night.sets == 1 else f"Set {number + 1}, round {face + 1}"
        tables = [table_name(table + 1, len(seats)) for table in range(len(seats))]
        return {"number": place + 1, "name": within, "target": face + 1, "tables": tables}

    cards = sorted(book.cards().items(), key=lambda item: (-item[1].wins, -item[1].buncos))
    shares = {f"share_{p}": str(share) for p, share in zip(TITLES, prizes.shares, strict=True)}
    return {
        "id": book.id,
        "progress": copies.progress(book),
        "title": book.title,
        "occasion": occasion(night),
        "names": book.names,
        "away": [name for name in book.names if name not in people(book.upcoming)],
        "rounds": night.rounds,
        "finished": book.finished,
        "ended": book.ended,
        "doubts": list(report.doubts(book)),
        "onPaper": bool(book.totals),
        "ghostToPartner": night.ghost_buncos == "partner",
        "next": round_at(len(book.log), book.upcoming) | {"seats": book.upcoming},
        "log": [round_at(place, r.seats) | vars(r) for place, r in enumerate(book.log)],
        "cards": [{"name": name, **card._asdict()} for name, card in cards],
        "awards": [
            award._asdict()
            | {
                "title": TITLES[award.prize],
                "how": report.how_won(book, award),
                "toSettle": report.how_to_settle(book, award),
                "rolledOff": any(r[:2] == (award.prize, award.rivals) for r in book.roll_offs),
                "money": list(map(money, award.cents)) if prizes.pot else [],
            }
            for award in book.awards()
        ],
        "prizes": club.prize_settings(prizes)
        | shares
        | {"pot": money(prizes.pot) if prizes.pot else ""},
        "summary": report.summary(book),
    }


def warm_up() -> None:
    """Fetch what the simulations need, while there may still be a signal."""
    import numpy.random  # noqa: F401


def unusual(text: str) -> str:
    """How the night compares with the model's."""
    found, note = report.how_unusual(Scorebook.from_json(text))
    return json.dumps({"found": [each._asdict() for each in found], "note": note})


def _season(texts: list[str]) -> Season:
    return Season(map(Scorebook.from_json, texts))


def season(texts: list[str]) -> str:
    """The standings over some nights, and what luck would give."""
    nights = _season(texts)
    standings, verdict = nights.standings(), ""
    if standings:
        best = max(standings, key=lambda each: each.card.wins - each.card.losses)
        luck = nights.luck_of_the_best()
        often = percent(luck, 0) if luck.value else "none"
        verdict = (
            f"The best record is {best.name}’s: {plural(best.card.wins, 'win')} in "
            f"{plural(best.card.rounds, 'round')}. By luck alone, somebody gets as far ahead in "
            f"{often} of 2,000 simulated seasons."
        )
    rows = [each._asdict() | each.card._asdict() for each in standings]
    return json.dumps({"standings": rows, "verdict": verdict})


def as_csv(texts: list[str]) -> str:
    """Some nights as a spreadsheet. The mark at the start tells Excel the encoding."""
    return "\ufeff" + _season(texts).to_csv()


def save_copy(held: str) -> str:
    """A file of all that the device holds: its `nights` and its `club`."""
    device = json.loads(held)
    nights = [
        files.Entry(Scorebook.from_json(night["book"]), night["counted"], night["drafts"])
        for night in device["nights"]
    ]
    return files.dump(nights, device["club"])


def open_copy(content: bytes, texts: list[str]) -> str:
    """A file's club and its nights, each with what it is to the nights that are here."""
    nights, its_club = files.load(content, Scorebook)
    here = [Scorebook.from_json(text) for text in texts]
    # A night that is in the file as it is here must stay, whatever other versions the file has.
    taken = {p for p, book in enumerate(here) for n in nights if copies.same(book, n.book)}
    found = []
    for book, counted, drafts in nights:
        verdict = _verdict(book, here, taken)
        found.append(_kept(book) | verdict | {"counted": counted, "drafts": drafts})
        if verdict["is"] == "later":
            taken.add(verdict["place"])
    return json.dumps({"club": its_club, "nights": found})


def _verdict(book: Scorebook, here: list[Scorebook], taken: set[int]) -> Plain:
    """A night is "new", or the "same" as, "earlier" or "later" than, or "different" from ours."""
    versions = {place: ours for place, ours in enumerate(here) if ours.id == book.id}
    for place, ours in sorted(versions.items(), key=lambda item: not copies.same(book, item[1])):
        if copies.holds(ours, book):
            return {"is": "same" if copies.holds(book, ours) else "earlier", "place": place}
    for place, ours in versions.items():
        if place not in taken and copies.holds(book, ours):
            return {"is": "later", "place": place}
    for ours in versions.values():
        return {"is": "different", "where": report.listed(copies.differences(book, ours)[:4])}
    return {"is": "new"}
