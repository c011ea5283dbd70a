"""A night in words: its prizes, a summary to share, and how unusual it was."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from bunco.host.scorebook.log import Card, cards_from
from bunco.host.scorebook.prizes import TIE_BREAKS, TITLES, Award
from bunco.pictures.words import percent, plural

if TYPE_CHECKING:
    from bunco.host.scorebook.book import Scorebook

_NOUNS = {"buncos": "Bunco", "wins": "win", "losses": "loss", "points": "point", "minis": "mini"}
_TABLE_ROUNDS = 200_000  # Few enough for a phone.


def money(cents: int, currency: str = "") -> str:
    """Cents as an amount.

    >>> money(1205), money(50, "$")
    ('12.05', '$0.50')
    """
    return f"{currency}{cents // 100}.{cents % 100:02}"


def listed(names: tuple[str, ...] | list[str]) -> str:
    """Names as a sentence has them.

    >>> listed(["Ana", "Ben", "Cy"])
    'Ana, Ben and Cy'
    """
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def goes_to_the_latest(book: Scorebook, award: Award) -> bool:
    """Is this tie for whoever rolled the latest Bunco, which only the cards or the room know?"""
    way = book.prizes.given()[award.prize]
    if way == "last_bunco":
        return all(book.cards()[name].buncos for name in award.rivals)
    return award.prize == "last_bunco" and bool(book.totals)


def how_to_settle(book: Scorebook, award: Award) -> str:
    """What the host must find out about a tie that is still open."""
    if not goes_to_the_latest(book, award):
        return "Roll off, and tap the winner."
    where = "Their cards show the round." if book.totals else "They rolled in the same round."
    return f"Who rolled the latest Bunco? {where} Tap that player."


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
        words.append("Not yet settled." if prize == "last_bunco" else "Tied, and not yet settled.")
    elif len(winners) > 1:
        words.append("Shared.")
    elif len(rivals) > 1:
        is_latest = goes_to_the_latest(book, award)
        words.append("Rolled the latest Bunco." if is_latest else "Won the roll-off.")
    return " ".join(words)


def summary(book: Scorebook) -> str:
    """The prizes and everyone's card, as text for a message."""
    cards = book.cards()
    is_whole = book.finished and not book.ended
    so_far = "" if is_whole else f"after {plural(len(book.log), 'round')}"
    lines = [", ".join(filter(None, ["Bunco", book.title, so_far])), ""]
    pot, currency = book.prizes.pot, book.prizes.currency
    for award in book.awards():
        paid = [f" ({money(cents, currency)})" if pot else "" for cents in award.cents]
        if winners := [name + cents for name, cents in zip(award.winners, paid, strict=True)]:
            lines.append(
                f"{TITLES[award.prize]}: {listed(winners)}. {how_won(book, award)}".strip()
            )
    lines.append("")
    for name, card in sorted(cards.items(), key=lambda item: (-item[1].wins, -item[1].buncos)):
        lines.append(f"{name}: won {card.wins}, lost {card.losses}, {plural(card.buncos, 'Bunco')}")
    return "\n".join(lines)


def doubts(book: Scorebook) -> Iterator[str]:
    """Results that could not all be true, and so are probably slips."""
    if book.totals:
        yield from _doubts_about_totals([card for _, card in book.totals if card.rounds])
    if book.night.rules.bunco_wins:  # Then the pair with fewer points can win.
        return
    for number, result in enumerate(book.log, 1):
        for pairs, won, scores in zip(result.seats, result.winners, result.points, strict=False):
            if scores and scores[won] < scores[1 - won]:
                winners = listed([name or "a ghost" for name in pairs[won]])
                yield (
                    f"In round {number}, {winners} won with {plural(scores[won], 'point')} against "
                    f"{scores[1 - won]}. Check that round."
                )


def _doubts_about_totals(cards: list[Card]) -> Iterator[str]:
    """In each round, two at a table win and two lose."""
    tables, rounds = -(-len(cards) // 4), max((card.rounds for card in cards), default=0)
    for count in "wins", "losses":
        total, most = sum(getattr(card, count) for card in cards), 2 * tables * rounds
        if total > most:
            yield (
                f"The cards add up to {total} {count}, but {plural(rounds, 'round')} at "
                f"{plural(tables, 'table')} can give only {most}. Check the cards, and that "
                "nobody's is missing."
            )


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
    by_name = book.cards() if book.totals else cards_from(played[: sets * sides], book.names)
    cards = [card for card in by_name.values() if any(card)] or [Card()]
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
