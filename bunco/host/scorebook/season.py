"""Standings over several nights, beside what luck alone would give."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from bunco._util.checks import shown, whole
from bunco.estimate import Estimate
from bunco.host.scorebook import copies, files
from bunco.host.scorebook.book import Scorebook
from bunco.host.scorebook.log import Card

# Limits on simulated seasons: the players' records fill memory, and their rounds take time.
_MOST_RECORDS, _MOST_CHAIR_ROUNDS = 20_000_000, 10**9


class Standing(NamedTuple):
    """One player's season."""

    name: str
    nights: int
    card: Card
    prizes: int  # Only those that are final.
    usual_wins: tuple[int, int]  # Luck keeps at least 19 players in 20 within these.
    fair_buncos: float  # Their share of each night's Buncos, by the rounds that they played.


@dataclass(frozen=True, init=False)
class Season:
    """Some nights' scorebooks. The same name on two nights, in any case, is the same player.

    Nights that are `left_out` count for nothing, but are saved with the others. A book joins them
    if it is an earlier copy of another.
    """

    books: tuple[Scorebook, ...]
    left_out: tuple[Scorebook, ...]

    def __init__(self, books: Iterable[Scorebook], left_out: Iterable[Scorebook] = ()) -> None:
        books, left_out = tuple(books), tuple(left_out)
        for book in books + left_out:
            if not isinstance(book, Scorebook):
                raise TypeError(f"books must be Scorebooks, not {shown(book)}")
        counted, spare = copies.without_copies(books)
        vars(self).update(books=tuple(counted), left_out=(*left_out, *spare))

    def _attendance(self) -> Iterator[tuple[Scorebook, dict[str, tuple[str, Card]]]]:
        """Each night, and for each who played, their name that night and their card."""
        names: dict[str, str] = {}
        for book in self.books:
            spellings = Counter(name.casefold() for name in book.names)
            played = {}
            for name, card in book.cards().items():
                alone = spellings[name.casefold()] == 1
                if any(card):
                    played[names.setdefault(name.casefold(), name) if alone else name] = name, card
            yield book, played

    def standings(self) -> list[Standing]:
        """Everyone who has played, by wins and then Buncos."""
        cards: dict[str, list[Card]] = defaultdict(list)
        fair: dict[str, float] = defaultdict(float)
        prizes: Counter[str] = Counter()
        for book, played in self._attendance():
            room = _sum(card for _, card in played.values())
            won = Counter(name for award in book.won() for name in award.winners)
            for player, (name, card) in played.items():
                cards[player].append(card)
                fair[player] += room.buncos * card.rounds / max(room.rounds, 1)
                prizes[player] += won[name]
        standings = []
        for name, nights in cards.items():
            card = _sum(nights)
            usual = _usual_wins(card.rounds)
            standings.append(Standing(name, len(nights), card, prizes[name], usual, fair[name]))
        return sorted(standings, key=lambda each: (-each.card.wins, -each.card.buncos))

    def luck_of_the_best(self, seasons: int = 2000) -> Estimate:
        """How often luck alone puts somebody as many wins ahead of losses as the best record is.

        In each round of a simulated season, a random half of the chairs win.
        """
        import numpy as np

        standings = self.standings()
        if not standings:
            raise ValueError("nobody has played yet")
        chair_rounds = sum(each.card.rounds for each in standings)
        most = min(_MOST_RECORDS // len(standings), _MOST_CHAIR_ROUNDS // max(chair_rounds, 1))
        advice = "that many already give the chance to about a percentage point or better"
        seasons = whole("seasons", seasons, 1, max(2000, most), advice)
        best = max(each.card.wins - each.card.losses for each in standings)
        leads = {each.name: np.zeros(seasons, np.int32) for each in standings}
        rng = np.random.default_rng(1)
        for _, played in self._attendance():
            chairs = np.resize(np.array([1, -1], np.int8), (seasons, -(-len(played) // 4) * 4))
            for number in range(max((card.rounds for _, card in played.values()), default=0)):
                results = rng.permuted(chairs, axis=1)
                for chair, (player, (_, card)) in enumerate(played.items()):
                    leads[player] += results[:, chair] * (number < card.rounds)
        return Estimate.share(int((np.max(list(leads.values()), axis=0) >= best).sum()), seasons)

    def to_json(self) -> str:
        """Every night, in the format of `Scorebook.to_json`."""
        left_out = [files.Entry(book, counted=False) for book in self.left_out]
        return files.dump([*map(files.Entry, self.books), *left_out])

    @staticmethod
    def from_json(text: str | bytes) -> Season:
        """The nights in a file. A damaged one raises ValueError."""
        nights = files.load(text, Scorebook).nights
        counted = [night.book for night in nights if night.counted]
        return Season(counted, [night.book for night in nights if not night.counted])

    def to_csv(self) -> str:
        """A row for each player on each night."""
        return files.as_csv(self.books)


def _sum(cards: Iterable[Card]) -> Card:
    return Card(*map(sum, zip(*cards, strict=True)))


def _usual_wins(rounds: int) -> tuple[int, int]:
    """The middle 95% of a binomial: with a random first roller, each round is a fair toss."""
    ways = accumulate(range(rounds), lambda n, k: n * (rounds - k) // (k + 1), initial=1)
    low = next(wins for wins, total in enumerate(accumulate(ways)) if 40 * total > 2**rounds)
    return low, rounds - low
