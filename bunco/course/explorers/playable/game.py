"""A game in progress between the reader and the computer, and every step that led to it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from bunco.course.explorers.playable.cousins import Dice, Rules
from bunco.games.farkle import Move

YOU, COMPUTER = 0, 1


@dataclass(frozen=True)
class Happening:
    """A throw, or else a move. `before` is the game as it stood, and `chance` is yours after."""

    before: Game
    event: Dice | Move
    chance: float


@dataclass(frozen=True, eq=False)
class Game:
    """`player` is to throw `dice` dice, or if there are `choices`, to move with these `faces`.

    `in_hand` and `aside` are the points and dice that the turn kept before the latest throw.
    """

    rules: Rules
    player: int
    dice: int
    scores: tuple[int, int] = (0, 0)
    in_hand: int = 0
    aside: Dice = ()
    faces: Dice = ()
    choices: dict[Move, float] = field(default_factory=dict)
    steps: tuple[Happening, ...] = field(default=(), repr=False)

    @property
    def winner(self) -> int | None:
        """Who has banked the goal, if anyone has."""
        best = max(self.scores)
        return self.scores.index(best) if best >= self.rules.game.goal else None

    @property
    def position(self) -> tuple[int, int]:
        """The scores of the player to move, and of the other."""
        return self.scores[self.player], self.scores[1 - self.player]

    @property
    def chance(self) -> float:
        """Your chance of winning, if both play their best from here."""
        return self.steps[-1].chance if self.steps else self._chance_at_start_of_turn()

    @property
    def best(self) -> Move:
        """The best of the `choices`, which come best first."""
        return next(iter(self.choices))

    def dice_after(self, move: Move) -> int:
        """How many dice a move leaves to throw. If it keeps them all, they all come back."""
        return self.dice - len(move.kept) or self.rules.dice

    def throw(self, faces: Dice) -> Game:
        """The game after the dice land on these faces."""
        if self.choices or self.winner is not None or len(faces) != self.dice:
            raise ValueError(f"the dice {faces} cannot be thrown now")
        choices = self.rules.choices(faces, *self.position, self.in_hand)
        if not choices:
            after = replace(self._next_turn(), faces=faces)
            return self._step(faces, after, after._chance_at_start_of_turn())
        after = replace(self, faces=faces, choices=choices)
        return self._step(faces, after, self._yours(max(choices.values())))

    def move(self, move: Move) -> Game:
        """The game after one of the `choices`."""
        in_hand = self.in_hand + move.points
        if move.banks:
            after = self._next_turn(banked=in_hand)
        else:
            dice = self.dice_after(move)
            aside = self.aside + move.kept
            after = replace(self, dice=dice, in_hand=in_hand, aside=aside, choices={})
        return self._step(move, after, self._yours(self.choices[move]))

    def move_that(self, kept: Dice, banks: bool) -> Move | None:
        """The choice that keeps these dice and then banks or not, if the rules allow it."""
        wanted = tuple(sorted(kept)), banks
        return next((move for move in self.choices if (move.kept, move.banks) == wanted), None)

    def _next_turn(self, banked: int = 0) -> Game:
        yours, its = self.scores
        scores = (yours + banked, its) if self.player == YOU else (yours, its + banked)
        return Game(self.rules, 1 - self.player, self.rules.dice, scores, faces=self.faces)

    def _step(self, event: Dice | Move, after: Game, chance: float) -> Game:
        return replace(after, steps=(*self.steps, Happening(self, event, chance)))

    def _chance_at_start_of_turn(self) -> float:
        return self._yours(self.rules.game.wins(*self.position))

    def _yours(self, players_chance: float) -> float:
        return players_chance if self.player == YOU else 1 - players_chance
