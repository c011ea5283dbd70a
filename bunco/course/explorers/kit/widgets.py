"""An explorer as ipywidgets, for JupyterLab."""

import threading
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets

from bunco._util.markup import Markup, html
from bunco.course.explorers.kit.controls import (
    Box,
    Choice,
    Control,
    Counter,
    Slider,
    Text,
    Ticks,
    Toggle,
)

if TYPE_CHECKING:
    from bunco.course.explorers.kit.explorer import Explorer

# ipywidgets cuts a long label short, and does not mark a link as one.
_STYLE = """
.explorer-panel .widget-inline-hbox .widget-label {
  white-space: normal; line-height: 1.2; height: auto; align-self: center
}
.explorer-panel a { color: var(--jp-content-link-color); text-decoration: underline }
"""

_FRAME = 400  # Milliseconds between the steps of Play.


class Panel:
    """One showing of an explorer. It keeps its own settings, so two never share an answer."""

    def __init__(self, explorer: "Explorer") -> None:
        self._explorer = explorer
        self._lock = threading.Lock()
        self._latest: Iterator[str] | None = None
        self._setting = True
        self.inputs = {control.name: input_for(control) for control in explorer.controls}
        self.output = widgets.HTML(explorer.default_answer).add_class("explorer-answer")
        self.reset = widgets.Button(description="Reset")
        self.reset.on_click(lambda _: self._set(explorer.defaults))
        for name, widget in self.inputs.items():
            widget.observe(lambda _, name=name: self._moved(name), "value")
        title = title_for(explorer.title, _STYLE)
        self.rows = {control.name: self._row(control) for control in explorer.controls}
        self.box = widgets.VBox([title, *self.rows.values(), self.reset, self.output])
        self.box.add_class("explorer-panel")
        self._follow()
        self._setting = False

    def _row(self, control: Control) -> Any:
        match control:
            case Counter():
                return widgets.HBox([self._button(control, *b) for b in control.buttons.items()])
            case Ticks():
                return widgets.VBox()
            case Slider(plays=True):
                slider = self.inputs[control.name]
                play = widgets.Play(
                    value=slider.value, min=slider.min, max=slider.max, step=slider.step
                )
                play.interval = _FRAME
                widgets.link((slider, "value"), (play, "value"))
                return widgets.HBox([slider, play])
            case _:
                return self.inputs[control.name]

    def _tick_boxes(self, ticks: Ticks, boxes: Sequence[Box]) -> list[Any]:
        # ipywidgets 7 takes a description as HTML.
        safe = Markup.escape if widgets.__version__.startswith("7.") else str
        shown = {b.value: widgets.Checkbox(b.ticked, description=safe(b.words)) for b in boxes}

        def tick(_: object) -> None:
            ticked = ",".join(value for value, box in shown.items() if box.value)
            self._set({ticks.name: ticked or ticks.NONE})

        for box in shown.values():
            box.observe(tick, "value")
        return [widgets.Label(ticks.label), *shown.values()] if shown else []

    def _button(self, counter: Counter, words: str, step: int) -> Any:
        def click(_: object) -> None:
            count = self.inputs[counter.name].value + step
            values = {name: self._explorer.defaults[name] for name in counter.resets}
            self._set(values | {counter.name: count if count <= counter.high else counter.default})

        button = widgets.Button(description=words, layout={"width": "auto"})
        button.on_click(click)
        return button

    def _moved(self, name: str) -> None:
        if not self._setting:
            ticks = (c for c in self._explorer.controls if isinstance(c, Ticks))
            self._set({c.name: c.default for c in ticks if c.about == name})

    def _set(self, values: dict[str, Any]) -> None:
        """Move several controls, and draw once."""
        self._setting = True
        for control in self._explorer.controls:
            if isinstance(control, Slider) and control.name in values:
                self.inputs[control.name].max = control.high
        for name, value in values.items():
            self.inputs[name].value = value
        self._follow()
        self._setting = False
        self._redraw()

    def _settings(self) -> dict[str, Any]:
        return {name: widget.value for name, widget in self.inputs.items()}

    def _follow(self) -> None:
        """Bring each control that follows others within its limits."""
        found = self._explorer.limits(self._settings())
        for control in (c for c in self._explorer.controls if c.name in found):
            limits = found[control.name]
            widget, row = self.inputs[control.name], self.rows[control.name]
            if isinstance(control, Ticks):
                row.children = self._tick_boxes(control, limits["boxes"])
            elif isinstance(control, Counter):
                widget.value = control.within(widget.value, limits)
                for button in row.children:
                    button.disabled = widget.value == limits["most"]
            else:
                widget.max = limits["most"]

    def _redraw(self) -> None:
        answers = self._explorer.answers(self._settings())
        with self._lock:
            self._latest = answers
            self.output.value = next(answers)
        # A simulation sharpens on a thread, so that the kernel hears the next change.
        threading.Thread(target=self._sharpen, args=(answers,), daemon=True).start()

    def _sharpen(self, answers: Iterator[str]) -> None:
        for answer in answers:
            with self._lock:
                if answers is not self._latest:
                    return
                self.output.value = answer


def title_for(title: str, own_style: str) -> Any:
    """A panel's title, which also carries the explorers' style sheet and the panel's own."""
    shared = files("bunco.course.explorers").joinpath("explorer.css").read_text(encoding="utf-8")
    return widgets.HTML(html("<style>{}</style><b>{}</b>", Markup(shared + own_style), title))


def input_for(control: Control) -> Any:
    """The widget that stands for a control."""
    common = {
        "value": control.default,
        "description": control.label,
        "style": {"description_width": "17em"},
        "layout": {"width": "100%", "max_width": "40em"},
    }
    match control:
        case Slider():
            return widgets.IntSlider(
                min=control.low,
                max=control.high,
                step=control.step,
                continuous_update=False,
                **common,
            )
        case Choice():
            options = [(words, value) for value, words in control.options.items()]
            return widgets.Dropdown(options=options, **common)
        case Toggle():
            return widgets.Checkbox(**common)
        case Text():
            return widgets.Textarea(rows=control.rows, **common)
        case Ticks():
            return widgets.Text(value=control.default)
        case _:
            return widgets.IntText(value=control.default)
