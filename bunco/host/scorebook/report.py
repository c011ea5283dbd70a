"""A night in words: its prizes, a summary to share, and how unusual it was."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from bunco.host.scorebook.log import cards_from
from bunco.host.scorebook.prizes import TIE_BREAKS, TITLES, Award
from bunco.pictures.words import percent, plural

if TYPE_CHECKING:
    from bunco.host.scorebook.book import Scorebook

_NOUNS = {"buncos": "Bunco", "wins": "win", "losses": "loss", "points": "point", "minis": "mini"}
_TABLE_ROUNDS = 200_000  # Few enough for a phone.


def money(cents: int) -> str:
    """Cents as an amount in any currency.

    >>> money(1205)
    '12.05'
    """
    return f"{cents // 100}.{cents % 100:02}"


def listed(names: tuple[str, ...] | list[str]) -> str:
    """Names as a sentence has them.

    >>> listed(["Ana", "Ben", "Cy"])
    'Ana, Ben and Cy'
    """
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def how_won(book: Scorebook, award: Award) -> str:
    """The winning count, and how any tie was or will be settled."""
    prize, leaders, rivals, winners = award[:4]
    if not leaders:
        if prize == "points" and not book.points_kept:
            return "Points were not entered throughout."
        return "Everyone with any has a prize." if book.leaders(prize) else "Nobody has any."
    words = []
    if prize in _NOUNS:
        count = getattr(book.cards()[leaders[0]], prize)
        words.append(plural(count, _NOUNS[prize], "losses" if prize == "losses" else None) + ".")
    if not set(leaders) & set(book.leaders(prize)) and prize != "last_bunco":
        words.append("Those with more have a prize already.")
    if len(rivals) < len(leaders):
        beaten = listed([name for name in leaders if name not in rivals])
        words.append(f"Ahead of {beaten} on {TIE_BREAKS[book.prizes.given()[prize]]}.")
    if len(rivals) > 1 and book.prizes.given()[prize] == "points" and not book.points_kept:
        words.append("The tie-break needs points for every round.")
    if award.roll_off_due:
        words.append("Tied, and not yet settled.")
    elif len(rivals) > 1:
        words.append("Shared." if len(winners) > 1 else "Won the roll-off.")
    return " ".join(words)


def summary(book: Scorebook) -> str:
    """The prizes and everyone's card, as text for a message."""
    cards = book.cards()
    so_far = "" if book.finished else f", after {plural(len(book.log), 'round')}"
    lines = [f"Bunco{f', {book.title}' * bool(book.title)}{so_far}", ""]
    for award in book.awards():
        paid = [f" ({money(cents)})" * bool(book.prizes.pot) for cents in award.cents]
        if winners := [name + cents for name, cents in zip(award.winners, paid, strict=True)]:
            lines.append(
                f"{TITLES[award.prize]}: {listed(winners)}. {how_won(book, award)}".strip()
            )
    lines.append("")
    for name, card in sorted(cards.items(), key=lambda item: (-item[1].wins, -item[1].buncos)):
        lines.append(f"{name}: won {card.wins}, lost {card.losses}, {plural(card.buncos, 'Bunco')}")
    return "\n".join(lines)


class Rarity(NamedTuple):
    """Something about a night, and the share of the model's nights that go at least as far."""

    about: str  # "buncos", "ties" or "wins".
    share: float
    words: str


def how_unusual(book: Scorebook) -> tuple[list[Rarity], str]:
    """The night's whole sets beside simulated nights of the same format, and a note on that."""
    sides = book.night.rules.sides
    played = [result for result in book.log if result.winners]
    sets = book.night.sets if book.totals else len(played) // sides
    if not sets:
        return [], "After a whole set, this says how unusual the night is."
    cards = (
        book.cards() if book.totals else cards_from(played[: sets * sides], book.names)
    ).values()
    # Latecomers and leavers count for the rounds that they played.
    present = round(sum(card.rounds for card in cards) / (sets * sides))
    night = replace(book.night, sets=sets, players=max(4, len(cards) if book.totals else present))
    nights = max(100, min(4000, round(_TABLE_ROUNDS // (night.tables * night.rounds), -2)))
    model = night.cards(nights, seed=1)

    def rarity(about: str, words: str, count: float) -> Rarity:
        often = percent(count / nights, 0) if count else f"none of {nights:,}"
        return Rarity(about, float(count / nights), words.replace("{}", often))

    buncos, wins = [card.buncos for card in cards], max(card.wins for card in cards)
    room, lead = model.buncos.sum(axis=1), model.buncos.max(axis=1)
    more, fewer = (room >= sum(buncos)).sum(), (room <= sum(buncos)).sum()
    tied = (((model.buncos == lead[:, None]).sum(axis=1) > 1) & (lead > 0)).sum()
    found = [
        rarity(
            "buncos",
            f"The room rolled {plural(sum(buncos), 'Bunco')}, where {room.mean():.1f} is average. "
            f"That many or {'more' if more < fewer else 'fewer'} come on {{}} of nights.",
            min(more, fewer),
        ),
        rarity(
            "wins",
            f"The best card has {plural(wins, 'win')} in {night.rounds} rounds. By luck alone, "
            "somebody does as well on {} of nights.",
            (model.wins.max(axis=1) >= wins).sum(),
        ),
    ]
    if max(buncos):
        is_tied = buncos.count(max(buncos)) > 1
        found.append(
            rarity(
                "ties",
                f"The lead in Buncos is {'tied' if is_tied else 'outright'}, as on {{}} of nights.",
                tied if is_tied else (lead > 0).sum() - tied,
            )
        )
    return found, f"From {nights:,} simulated nights of {plural(sets, 'set')} under your rules."
