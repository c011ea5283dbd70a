"""The kinds of control. Each draws itself for a form and checks what comes back from one."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bunco._util.markup import Markup, html

Values = Mapping[str, Any]


@dataclass(frozen=True)
class Control:
    """One parameter of a view. `name` is the parameter's, and `label` is what readers see."""

    name: str
    label: str
    default: Any

    def read(self, text: str) -> Any:
        """The value that a form's or a link's `text` stands for."""
        raise NotImplementedError

    def extremes(self) -> list[Any]:
        """The values most likely to break a view."""
        raise NotImplementedError

    def html(self) -> Markup:
        """The native control, at its default."""
        raise NotImplementedError

    def limits(self, values: Values) -> dict[str, Any]:
        """What all the controls' `values` allow this one, for the page to show."""
        return {}

    def within(self, value: Any, limits: Values) -> Any:
        """The value that the view gets, given those limits."""
        return value

    def _fill(self, template: str, **values: object) -> Markup:
        """Fill in a template, which may also name the {caption} and this control's fields."""
        caption = html('<span class="label">{}</span>', self.label)
        return html(template, caption=caption, **vars(self), **values)

    def _refusal(self, allowed: str, text: str) -> ValueError:
        shown = text if len(text) <= 40 else text[:40] + "…"
        return ValueError(f"“{self.label}” must be {allowed}, not “{shown}”.")


def read_all(controls: Iterable[Control], raw: Mapping[str, object]) -> dict[str, Any]:
    """Each control's checked value: the one in `raw`, or else its default."""
    return {c.name: c.read(str(raw.get(c.name, c.default))) for c in controls}


@dataclass(frozen=True, kw_only=True)
class Number(Control):
    """A whole number. With `plays` it is the explorer's time axis, and gets a Play button.

    `most` works out a ceiling from the other controls' values, as a target follows a die's sides.
    """

    plays: bool = False
    most: Callable[[Values], int] | None = None

    @property
    def allowed(self) -> range:
        """Every value that the control can ever hold."""
        raise NotImplementedError

    def read(self, text: str) -> int:
        allowed = self.allowed
        if re.fullmatch(r"-?[0-9]{1,12}", text) and int(text) in allowed:
            return int(text)
        steps = f" in steps of {allowed.step:,}" if allowed.step > 1 else ""
        raise self._refusal(f"a whole number from {allowed[0]:,} to {allowed[-1]:,}{steps}", text)

    def limits(self, values: Values) -> dict[str, Any]:
        if self.most is None:
            return {}
        most = self.most(values)
        return {"most": max((n for n in self.allowed if n <= most), default=self.allowed[0])}

    def within(self, value: int, limits: Values) -> int:
        return min(value, int(limits.get("most", value)))

    def _play_button(self) -> Markup:
        return self._fill(
            '<button type="button" data-plays="{name}">Play</button>' if self.plays else ""
        )


@dataclass(frozen=True)
class Slider(Number):
    """A whole number from `low` to `high`, to be dragged or typed."""

    low: int
    high: int
    step: int = 1

    @property
    def allowed(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def extremes(self) -> list[int]:
        return [self.low, self.high]

    def html(self) -> Markup:
        slider = self._fill(
            '<span class="control slider">{caption}'
            '<input type="number" class="value" inputmode="numeric" {span} '
            'aria-label="{label}, typed"><input type="range" name="{name}" {span} '
            'data-high="{high}" aria-label="{label}"></span>',
            span=self._fill('min="{low}" max="{high}" step="{step}" value="{default}"'),
        )
        return slider + self._play_button()


@dataclass(frozen=True)
class Choice(Control):
    """One of `options`, which maps each value to its words."""

    options: Mapping[Any, str]

    def read(self, text: str) -> Any:
        for value in self.options:
            if str(value) == text:
                return value
        raise self._refusal("one of " + ", ".join(map(str, self.options)), text)

    def extremes(self) -> list[Any]:
        return list(self.options)

    def html(self) -> Markup:
        option = '<option value="{}"{}>{}</option>'
        return self._fill(
            '<label class="control choice">{caption}<select name="{name}">{each}</select></label>',
            each=[
                html(option, value, " selected" if value == self.default else "", words)
                for value, words in self.options.items()
            ],
        )


@dataclass(frozen=True)
class Toggle(Control):
    """On or off."""

    default: bool = False

    def read(self, text: str) -> bool:
        if text.lower() not in ("true", "false"):
            raise self._refusal("true or false", text)
        return text.lower() == "true"

    def extremes(self) -> list[bool]:
        return [False, True]

    def html(self) -> Markup:
        return self._fill(
            '<label class="control toggle"><input type="checkbox" name="{name}" '
            'value="true"{checked}>{caption}</label>',
            checked=" checked" if self.default else "",
        )


@dataclass(frozen=True)
class Text(Control):
    """Free text. `example` is something other than the default that the view understands.

    Words might be people's names, so they stay out of the page's address unless `public`.
    """

    example: str
    rows: int = 5
    longest: int = 200_000
    public: bool = False

    def read(self, text: str) -> str:
        if len(text) > self.longest:
            raise ValueError(f"“{self.label}” takes at most {self.longest:,} characters.")
        return text

    def extremes(self) -> list[str]:
        return ["", self.example]

    def html(self) -> Markup:
        # No maxlength: a browser would cut a long paste short without a word.
        return self._fill(
            '<label class="control text">{caption}<textarea name="{name}" rows="{rows}" '
            'spellcheck="false"{sharing}>{default}</textarea></label>',
            sharing=" data-public" if self.public else "",
        )


@dataclass(frozen=True)
class Counter(Number):
    """A count that buttons raise, such as a seed. Past `high` it starts again.

    The button called `label` adds one, and `leaps` names any others with what they add.
    A click puts the controls named in `resets` back to their defaults.
    """

    default: int = 1
    high: int = 9999
    leaps: Mapping[str, int] = field(default_factory=dict)
    resets: tuple[str, ...] = ()

    @property
    def buttons(self) -> dict[str, int]:
        """Each button's words, and what it adds."""
        return {self.label: 1, **self.leaps}

    @property
    def allowed(self) -> range:
        return range(self.default, self.high + 1)

    def extremes(self) -> list[int]:
        return [self.default, self.default + 1, self.high]

    def html(self) -> Markup:
        button = (
            '<button type="button" data-counts="{name}" data-step="{step}" data-max="{high}" '
            'data-resets="{others}">{words}</button>'
        )
        others = " ".join(self.resets)
        return self._fill(
            '<span class="control counter"><input type="hidden" name="{name}" value="{default}" '
            'data-high="{high}">{buttons}{play}</span>',
            buttons=[
                self._fill(button, words=w, step=n, others=others) for w, n in self.buttons.items()
            ],
            play=self._play_button(),
        )


class Box(NamedTuple):
    """One thing that a reader can tick."""

    value: str
    words: str
    ticked: bool


@dataclass(frozen=True)
class Ticks(Control):
    """Tick boxes that depend on the other controls, such as the columns of a paste.

    The value is empty until the reader ticks, and then the ticked values joined by commas.
    A change to the control named in `about` empties it again. With `optional`, none need be ticked.
    The values stay out of the page's address unless `public`.
    """

    NONE = "-"

    boxes: Callable[[Values], Sequence[Box]]
    example: str
    about: str = ""
    optional: bool = False
    public: bool = False

    def read(self, text: str) -> str:
        if len(text) > 5000:
            raise self._refusal("a short list", text)
        return text

    def extremes(self) -> list[str]:
        return ["", self.example]

    def limits(self, values: Values) -> dict[str, Any]:
        none = values[self.name] == self.NONE
        try:
            boxes = self.boxes({**values, self.name: ""} if none else values)
        except ValueError:  # The view will say what is wrong.
            boxes = []
        return {"boxes": [Box(str(value), words, on and not none) for value, words, on in boxes]}

    def within(self, value: str, limits: Values) -> str:
        if value == self.NONE and not self.optional:
            raise ValueError(f"Check at least one of “{self.label}”.")
        return "" if value == self.NONE else value

    def html(self) -> Markup:
        return self._fill(
            '<span class="control ticks" role="group" aria-label="{label}" hidden>{caption}'
            '<input type="hidden" name="{name}" value="{default}" data-about="{about}"{sharing}>'
            '<span class="boxes"></span></span>',
            sharing=" data-public" if self.public else "",
        )
