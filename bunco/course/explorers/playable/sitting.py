"""A reader at the board: their game, settings and picked dice, and what each action does."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from bunco.course.explorers.playable.cousins import Dice
from bunco.course.explorers.playable.game import COMPUTER, YOU, Game
from bunco.games.farkle import Move

VERSION = 1
_MOST_STEPS = 2000  # Several times the longest game that the computer would let anyone play.


@dataclass(frozen=True)
class Sitting:
    """`picked` holds the places of the dice that the reader means to keep."""

    game: Game
    settings: dict[str, Any]
    picked: frozenset[int] = frozenset()

    def move(self, banks: bool) -> Move | None:
        """Your move with the picked dice, if it is allowed."""
        game = self.game
        kept = tuple(game.faces[place] for place in self.picked)
        return game.move_that(kept, banks) if game.player == YOU else None

    def after(self, action: str, dice: Random) -> Sitting:
        """After "throw", "bank", "pick N" or the computer's "next". Out of turn, it is ignored."""
        game = self.game
        if game.winner is not None or (action == "next") != (game.player == COMPUTER):
            return self
        if action == "next":
            return self._with(_computer_step(game, dice))
        if action == "throw" and not game.choices:
            return self._with(_thrown(game, dice))
        if action == "throw" and (move := self.move(banks=False)):
            return self._with(_thrown(game.move(move), dice))
        if action == "bank" and (move := self.move(banks=True)):
            return self._with(game.move(move))
        places = {f"pick {place}": place for place in range(len(game.faces))}
        return replace(self, picked=self._repicked(places[action])) if action in places else self

    def can_pick(self, place: int) -> bool:
        """Whether this die is part of anything that you may keep."""
        game = self.game
        return game.player == YOU and any(game.faces[place] in move.kept for move in game.choices)

    def saved(self) -> dict[str, Any]:
        """The sitting as JSON's plain values."""
        return {
            "version": VERSION,
            "settings": self.settings,
            "steps": [_saved_step(step.event) for step in self.game.steps],
            "picked": sorted(self.picked),
        }

    def resumed(self, saved: dict[str, Any]) -> Sitting:
        """From the start of a game, play its saved steps again, checking each against the rules."""
        game, steps = self.game, saved["steps"]
        if len(steps) > _MOST_STEPS:
            raise ValueError("it has too many steps")
        for kind, faces in steps:
            if not all(type(face) is int and 1 <= face <= 6 for face in faces):
                raise ValueError("a die must show 1 to 6")
            if kind == "throw":
                game = game.throw(tuple(faces))
            elif kind in ("keep", "bank") and (move := game.move_that(faces, kind == "bank")):
                game = game.move(move)
            else:
                raise ValueError("a move is against the rules")
        sitting = self._with(game)
        picked = frozenset(place for place in range(len(game.faces)) if place in saved["picked"])
        return replace(sitting, picked=picked) if game.rules.picks else sitting

    def _with(self, game: Game) -> Sitting:
        """When there is only one set of dice to keep, it is picked already."""
        keeps = {move.kept for move in game.choices}
        only = keeps.pop() if len(keeps) == 1 and game.player == YOU else ()
        return Sitting(game, self.settings, places_of(only, game.faces))

    def _repicked(self, place: int) -> frozenset[int]:
        """A tap takes a die or puts it back, along with any that only score beside it."""
        faces = self.game.faces
        wanted = self.picked ^ {place}
        dice = Counter(faces[at] for at in wanted)
        keeps = sorted({move.kept for move in self.game.choices}, key=lambda k: (len(k), k))
        if place in wanted:
            kept = next((keep for keep in keeps if dice <= Counter(keep)), None)
        elif self.game.rules.picks:
            kept = next((keep for keep in reversed(keeps) if Counter(keep) <= dice), ())
        else:
            kept = None
        return self.picked if kept is None else places_of(kept, faces, first=wanted)


def places_of(kept: Dice, faces: Dice, first: frozenset[int] = frozenset()) -> frozenset[int]:
    """Where some kept dice lie among the faces, choosing the places in `first` if possible."""
    order = sorted(range(len(faces)), key=lambda place: place not in first)
    return frozenset(
        place
        for face, count in Counter(kept).items()
        for place in [at for at in order if faces[at] == face][:count]
    )


def _thrown(game: Game, dice: Random) -> Game:
    game = game.throw(tuple(dice.randint(1, 6) for _ in range(game.dice)))
    # In Pig, reaching the goal leaves nothing to decide.
    if not game.rules.picks and len(game.choices) == 1:
        return game.move(*game.choices)
    return game


def _computer_step(game: Game, dice: Random) -> Game:
    """As much of the computer's turn as a reader can take in at a glance."""
    if game.choices:
        best = game.best
        game = game.move(best)
        if best.banks or game.rules.picks:
            return game
    return _thrown(game, dice)


def _saved_step(event: Dice | Move) -> list[Any]:
    if isinstance(event, Move):
        return ["bank" if event.banks else "keep", list(event.kept)]
    return ["throw", list(event)]
