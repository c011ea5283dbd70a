"""Two copies of one night: whether one has all that the other has, and where they disagree."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bunco.host.scorebook.book import Scorebook


def progress(book: Scorebook) -> int:
    """How many wins and losses a copy has."""
    return sum(card.rounds for card in book.cards().values())


def holds(book: Scorebook, other: Scorebook) -> bool:
    """Could `book` replace `other` with nothing lost?"""
    return book.id == other.id and not any(_missing(book, other))


def same(book: Scorebook, other: Scorebook) -> bool:
    """Could either replace the other?"""
    return holds(book, other) and holds(other, book)


def without_copies(books: Iterable[Scorebook]) -> tuple[list[Scorebook], list[Scorebook]]:
    """The books to count, and those that are only copies of them."""

    def is_copy(book: Scorebook, of: Scorebook) -> bool:
        # Untitled twins may be two nights that a program started from one seed.
        return holds(of, book) and (bool(book.title) or not holds(book, of))

    kept: list[Scorebook] = []
    spare: list[Scorebook] = []
    for book in books:
        if any(is_copy(book, other) for other in kept):
            spare.append(book)
        else:
            spare += [other for other in kept if is_copy(other, book)]
            kept = [*(other for other in kept if not is_copy(other, book)), book]
    return kept, spare


def differences(book: Scorebook, other: Scorebook) -> list[str]:
    """Where two copies disagree, such as "round 2". Rounds that only one has reached come last."""
    shorter, longer = sorted([book, other], key=progress)
    return list(dict.fromkeys([*_missing(longer, shorter), *_missing(shorter, longer)]))


def _missing(book: Scorebook, other: Scorebook) -> Iterator[str]:
    """Each part of `other` that `book` lacks or has differently, in words."""
    if book.title != other.title:
        yield "the date"
    if book.night != other.night:
        yield "the rules"
    if book.names[: len(other.names)] != other.names:
        yield "the names"
        if len(book.names) < len(other.names):
            return
        # So that one respelled name does not make every round differ too.
        other = other.rename(dict(zip(other.names, book.names, strict=False)))
    for number, result in enumerate(other.log, 1):
        if book.log[number - 1 : number] != (result,):
            yield f"round {number}"
    if not set(other.totals) <= set(book.totals):
        yield "the totals"
    if not set(other.roll_offs) <= set(book.roll_offs):
        yield "a tie-break"
    if other.prizes.pot:
        same_prizes = book.prizes == other.prizes
    else:  # A pot is usually entered last.
        same_prizes = book.prizes.given() == other.prizes.given()
        same_prizes &= book.prizes.one_each == other.prizes.one_each
    if not same_prizes:
        yield "the prizes"
    if len(book.log) == len(other.log) and not book.finished:
        if other.ended:
            yield "the early finish"
        elif book.names == other.names and book.upcoming != other.upcoming:
            yield "the seats"
