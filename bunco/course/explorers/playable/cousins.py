"""Pig and Farkle in the same terms, so that one board serves for both."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from bunco.games import Farkle, Pig
from bunco.games.farkle import Move

Dice = tuple[int, ...]

# A browser solves this much Farkle in a few seconds.
_HIGHEST_LIVE = 4000


@dataclass(frozen=True)
class Words:
    """What a game calls things."""

    throw: str
    threw: str
    bank: str
    bust: str


class PigRules:
    """Pig. Its one die is always kept, and reaching the goal wins without a move."""

    dice, picks = 1, False
    words: ClassVar = Words("roll", "rolled", "hold", "A one!")

    def __init__(self, **settings: Any) -> None:
        self.game = Pig(**settings)

    def solving(self) -> Iterator[tuple[int, int]]:
        """Pig is solved too quickly to report on."""
        return iter(())

    def choices(self, faces: Dice, mine: int, theirs: int, in_hand: int) -> dict[Move, float]:
        """Each move after a roll, best first, with its chance of winning."""
        (face,) = faces
        if face == 1:
            return {}
        position = mine, theirs, in_hand + face
        chances, best = self.game.choices(*position), self.game.holds(*position)
        moves = {Move(faces, face, word == "hold"): chance for word, chance in chances.items()}
        return dict(sorted(moves.items(), key=lambda item: item[0].banks != best))


class FarkleRules:
    """Farkle, in which the player picks the dice to keep."""

    dice, picks = 6, True
    words: ClassVar = Words("throw", "threw", "bank", "Farkle!")

    def __init__(self, **settings: Any) -> None:
        self.game = Farkle(**settings)
        self.solving, self.choices = self.game.solving, self.game.choices
        if self.game.goal > _HIGHEST_LIVE and self.game != Farkle():
            raise ValueError(
                f"with house rules, a game to {self.game.goal:,} takes too long to solve here. "
                f"Choose a goal of {_HIGHEST_LIVE:,} or less first"
            )


Rules = PigRules | FarkleRules
