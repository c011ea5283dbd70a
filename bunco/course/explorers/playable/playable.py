"""One game as a page or a notebook offers it: its settings, and the answer to each action."""

from collections.abc import Generator, Iterator, Mapping
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any

from bunco._util.markup import html
from bunco.course.explorers.kit import Choice, Toggle
from bunco.course.explorers.kit.controls import Control, read_all
from bunco.course.explorers.playable.board import Board, board
from bunco.course.explorers.playable.cousins import Rules
from bunco.course.explorers.playable.game import COMPUTER, YOU, Game
from bunco.course.explorers.playable.sitting import VERSION, Sitting
from bunco.pictures.unrun import stored, widget_view

COACH = Toggle("coach", "Coach")
PACE = Choice(
    "pace", "Computer's pace", 1100, {2000: "Slow", 1100: "Steady", 400: "Quick", 0: "Wait for me"}
)
STARTER = Choice("starter", "Who starts", YOU, {YOU: "You", COMPUTER: "The computer"})


class Playable:
    """A game with `controls` for its rules. It holds no game: the caller keeps what was saved."""

    def __init__(self, name: str, rules: type[Rules], *controls: Control) -> None:
        self.name, self.title = name, f"{name.capitalize()} against the best strategy"
        self._rules, self._rule_controls = rules, controls
        self.controls = (COACH, PACE, STARTER, *controls)
        # Playing a long game again from its saved steps takes too long to do at every tap.
        self._latest: Sitting | None = None

    def boards(
        self, saved: Any, action: str, raw: Mapping[str, object], dice: Random | None = None
    ) -> Iterator[Board]:
        """The board after an action, with any reports on solving the game before it.

        The actions are "show", "set" for a changed setting, "new" and those of `Sitting.after`.
        Of the `raw` settings, the coach and the pace apply at once, and the rest to a game that
        has not begun. Only the last board has `saved`. A refusal is a ValueError.
        """
        settings = read_all(self.controls, raw)
        if action == "new" or saved is None:
            sitting = yield from self._solved(settings)
        else:
            sitting = yield from self._resumed(saved)
            if action == "set" and not sitting.game.steps:
                sitting = yield from self._solved(settings)
        at_once = {control.name: settings[control.name] for control in (COACH, PACE)}
        before = replace(sitting, settings=sitting.settings | at_once)
        # The system's own randomness: no seed is kept, so a saved game cannot tell what comes next.
        self._latest = after = before.after(action, dice or SystemRandom())
        steps = after.game.steps[len(before.game.steps) :]
        yield replace(board(after), thrown=any(isinstance(step.event, tuple) for step in steps))

    def opening(self) -> Board:
        """The board before anything has been touched, which needs no solving."""
        return replace(board(self._fresh(read_all(self.controls, {}))), saved=None)

    def form(self) -> str:
        """The game for a web page: disabled until the page's script can honor a tap."""
        coach, *others = (control.html() for control in self.controls)
        words = self._rules.words
        keys = f"{words.throw[0].upper()} to {words.throw}, {words.bank[0].upper()} to {words.bank}"
        if self._rules.picks:
            keys += ", 1 to 6 to pick dice"
        form = html(
            '<form class="game" id="game-{0.name}" data-game="{0.name}" '
            'data-script="games/game.js" aria-label="{0.title}"><p class="game-title">{0.title}</p>'
            '<p class="game-status" role="status">The game needs JavaScript.</p>'
            '<fieldset class="controls" disabled>{1}<div class="game-options">{2}'
            '<button type="button" data-action="new">New game</button></div>'
            '<details class="game-settings"><summary>Settings</summary><div>{3}</div>'
            "<p>A change to the rules, or to who starts, takes effect in a new game.</p>"
            "<p>Keys: {4}.</p></details></fieldset></form>",
            self,
            self.opening().html(),
            coach,
            others,
            keys,
        )
        return str(form)

    def __repr__(self) -> str:
        return f"Game: {self.title}"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        still = stored(html("<p><b>{}</b></p>", self.title), "the game", game=self.name)
        bundle = {"text/plain": repr(self), "text/html": still}
        try:
            from bunco.course.explorers.playable.widgets import GamePanel
        except ModuleNotFoundError:
            return bundle | {
                "text/html": "<p>To play here, run: pip install ipywidgets</p>" + still
            }
        return widget_view(GamePanel(self).box) | bundle

    def _fresh(self, settings: dict[str, Any]) -> Sitting:
        rules = self._rules(**{c.name: settings[c.name] for c in self._rule_controls})
        return Sitting(Game(rules, settings["starter"], rules.dice), settings)

    def _solved(self, settings: dict[str, Any]) -> Generator[Board, None, Sitting]:
        """A new game, once the computer knows how to play it."""
        sitting, told = self._fresh(settings), None
        for done, total in sitting.game.rules.solving():
            if (tenths := 10 * done // total) != told:
                told, waiting = (
                    tenths,
                    board(replace(sitting, settings=settings | {"coach": False})),
                )
                yield replace(
                    waiting,
                    news=f"The computer is working out its strategy… {10 * tenths}%",
                    dice=[replace(key, action="", note="") for key in waiting.dice],
                    buttons=[replace(key, action="") for key in waiting.buttons],
                    pause=0,
                    saved=None,
                )
        return sitting

    def _resumed(self, saved: Any) -> Generator[Board, None, Sitting]:
        why = "is damaged"
        try:
            if saved["version"] == VERSION:
                if self._latest and all(saved[k] == v for k, v in self._latest.saved().items()):
                    return self._latest
                sitting = yield from self._solved(read_all(self.controls, saved["settings"]))
                return sitting.resumed(saved)
            why = "comes from another edition of the book"
        except (AttributeError, LookupError, TypeError, ValueError):
            pass
        raise ValueError(f"the saved game {why}, so it cannot go on. New game will replace it")
