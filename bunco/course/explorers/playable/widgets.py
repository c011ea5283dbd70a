"""A game as ipywidgets, for JupyterLab."""

import time
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets

from bunco._util.markup import html
from bunco.course.explorers.kit.answers import problem
from bunco.course.explorers.kit.widgets import input_for, title_for
from bunco.course.explorers.playable.board import Board, Button

if TYPE_CHECKING:
    from bunco.course.explorers.playable.playable import Playable


class GamePanel:
    """One showing of a game, with a game of its own."""

    def __init__(self, playable: "Playable") -> None:
        self._playable = playable
        self._saved: dict[str, Any] | None = None
        self._putting_back = False
        self._keys: dict[Any, Button] = {}
        opening = playable.opening()
        self.inputs = {control.name: input_for(control) for control in playable.controls}
        for widget in self.inputs.values():
            widget.observe(lambda _: None if self._putting_back else self.act("set"), "value")
        self.scores, self.news, self.aside, self.below = (widgets.HTML() for _ in range(4))
        self.dice = [self._button() for _ in opening.dice]
        self.buttons = [self._button() for _ in opening.buttons]
        self.new = widgets.Button(description="New game")
        self.new.on_click(lambda _: self.act("new"))

        style = files("bunco.course.explorers") / "playable/game.css"
        felt = [self.news, widgets.HBox(self.dice).add_class("game-dice"), self.aside]
        rows = [
            title_for(playable.title, style.read_text(encoding="utf-8")),
            self.scores,
            widgets.VBox(felt).add_class("game-felt"),
            widgets.HBox(self.buttons).add_class("game-buttons"),
            self.below,
            *self.inputs.values(),
            self.new,
        ]
        self.box = widgets.VBox(rows).add_class("game").add_class("game-panel")
        self._draw(opening)

    def act(self, action: str) -> None:
        """Do what the reader asked, and then let the computer play out its turn."""
        settings = {name: widget.value for name, widget in self.inputs.items()}
        try:
            while True:
                for board in self._playable.boards(self._saved, action, settings):
                    self._draw(board)
                self._saved, action = board.saved, "next"
                if not board.pause:
                    return
                time.sleep(board.pause / 1000)
        except ValueError as error:
            self._put_settings_back()
            self.below.value = f'<div class="explorer-answer">{problem(str(error))}</div>'

    def _put_settings_back(self) -> None:
        """Show the settings that are in force, in place of some that were refused."""
        in_force = self._saved["settings"] if self._saved else {}
        self._putting_back = True
        for control in self._playable.controls:
            self.inputs[control.name].value = in_force.get(control.name, control.default)
        self._putting_back = False

    def _button(self) -> Any:
        button = widgets.Button()
        button.on_click(lambda _: self.act(self._keys[button].action))
        return button

    def _draw(self, board: Board) -> None:
        self.scores.value = f'<div class="game-scores">{board.scores}</div>'
        self.news.value = html('<p class="game-news">{}</p>', board.news)
        self.aside.value = f'<div class="game-aside">{board.aside}</div>'
        self.below.value = f'<div class="game-below explorer-answer">{board.below}</div>'
        for button, key in zip(self.dice + self.buttons, board.dice + board.buttons, strict=True):
            with button.hold_sync():
                for look in self._keys.get(button, key).looks.split():
                    button.remove_class(look)
                for look in key.looks.split():
                    button.add_class(look)
                button.description = " · ".join(filter(None, [key.words, key.note]))
                button.disabled = not key.action
            self._keys[button] = key
