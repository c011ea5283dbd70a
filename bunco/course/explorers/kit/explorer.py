"""An explorer: one view and its controls, for JupyterLab and the site alike."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from bunco._util.markup import Markup, html
from bunco.course.explorers.kit.answers import as_answer, problem
from bunco.course.explorers.kit.controls import Control, read_all
from bunco.pictures.unrun import stored, widget_view

View = Callable[..., Any]
Limits = dict[str, dict[str, Any]]

_STILL = (
    "This is the answer for the standard settings. The controls move it once JavaScript is "
    "running on the published page."
)


class Explorer:
    """A `view` takes a value from each control and returns an answer, or yields sharper ones.

    It raises ValueError, with a sentence for the reader, when the settings have no answer.
    A slow view may have a `glimpse`, which takes the same arguments and gives a rough answer at
    once, or an empty one. The page shows that first, so as to keep up with a slider.

    An answer is HTML, a number, a distribution or a chart. In a notebook it may be a plain sentence
    too. An explorer on the last line of a cell is live in Jupyter and on the site:

    >>> from bunco.course.explorers import Slider
    >>> Explorer("Outcomes", lambda dice: 6**dice, Slider("dice", "Dice", 3, 1, 6)).answer({})
    '<p class="lead">216</p>'
    """

    def __init__(
        self, title: str, view: View, *controls: Control, glimpse: Callable[..., str] | None = None
    ) -> None:
        self.title, self.view, self.controls, self.glimpse = title, view, controls, glimpse
        package, _, self.name = (view.__module__ or "__main__").rpartition(".")
        self.is_own = package != "bunco.course.explorers"
        self._is_in_a_notebook = self.name == "__main__"
        if self._is_in_a_notebook:
            self.name = "_".join(["notebook", *re.findall(r"[a-z0-9]+", title.lower())])
        self.defaults = {control.name: control.default for control in controls}

    def extremes(self) -> dict[str, list[Any]]:
        """For each control, the values most worth trying."""
        return {control.name: control.extremes() for control in self.controls}

    def answers(self, raw: Mapping[str, object], *, glimpse: bool = False) -> Iterator[str]:
        """Each answer for the settings in `raw`, which are checked first; the last is the best."""
        limits: Limits = {}
        try:
            values = self._values(raw, limits)
            if glimpse and self.glimpse and (rough := self.glimpse(**values)):
                yield rough + _for_the_page(limits)
            found = self.view(**values)
            for answer in found if isinstance(found, Iterator) else [found]:
                is_html = isinstance(answer, str) and not self._is_in_a_notebook
                yield (answer if is_html else as_answer(answer)) + _for_the_page(limits)
        except ValueError as error:
            yield problem(str(error)) + _for_the_page(limits)

    def limits(self, raw: Mapping[str, object]) -> Limits:
        """What the settings in `raw` allow each control that follows others."""
        limits: Limits = {}
        with suppress(ValueError):
            self._values(raw, limits)
        return limits

    def _values(self, raw: Mapping[str, object], limits: Limits) -> dict[str, Any]:
        """The view's arguments. `limits` is filled in on the way, since a refusal needs it too."""
        values = read_all(self.controls, raw)
        for control in self.controls:
            if found := control.limits(values):
                limits[control.name] = found
                values[control.name] = control.within(values[control.name], found)
        return values

    def answer(self, raw: Mapping[str, object]) -> str:
        """The best answer for the settings in `raw`."""
        *_, best = self.answers(raw)
        return best

    @cached_property
    def default_answer(self) -> str:
        """The answer before any control has moved."""
        return self.answer({})

    def form(self) -> str:
        """The explorer for a web page: disabled until the page's script can honor a change."""
        form = html(
            '<form class="explorer" data-explorer="{0.name}" novalidate id="explorer-{0.name}" '
            'aria-label="{0.title}"><p class="explorer-title">{0.title}</p>'
            '<fieldset class="controls" disabled>{1}<button type="reset">Reset</button></fieldset>'
            '<p class="explorer-status" role="status">{2}</p><output>{3}</output></form>',
            self,
            [Markup(control.html()) for control in self.controls],
            _STILL,
            Markup(self.default_answer),
        )
        return str(form)

    def __repr__(self) -> str:
        return f"Explorer: {self.title}"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        still = html("<p><b>{}</b></p>{}", self.title, Markup(self.default_answer))
        # The site finds one of the book's by its name, but a notebook's own must bring its form.
        form = {"form": self.form()} if self.is_own else {}
        bundle = {
            "text/plain": repr(self),
            "text/html": stored(still, "the controls", explorer=self.name, **form),
        }
        try:
            from bunco.course.explorers.kit.widgets import Panel
        except ModuleNotFoundError:
            return bundle | {"text/html": _NO_WIDGETS + bundle["text/html"]}
        return widget_view(Panel(self).box) | bundle


def _for_the_page(limits: Limits) -> str:
    return (
        str(html('<data class="limits" value="{}"></data>', json.dumps(limits))) if limits else ""
    )


_NO_WIDGETS = problem('For live controls, run this in the checkout: pip install ".[lab]"')
