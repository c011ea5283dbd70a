"""An answer box: widgets in JupyterLab, a form on the site."""

import json
import math
import numbers
import re
from collections.abc import Iterable, Mapping
from decimal import Context
from fractions import Fraction
from typing import Any, SupportsFloat

from bunco._util.checks import choice, flag, whole
from bunco._util.markup import Markup, html
from bunco.course.exercises.notebook_work import NotebookWork
from bunco.course.exercises.reading import LONGEST
from bunco.course.exercises.rule import Key, judge, mark
from bunco.pictures.unrun import stored, widget_view

# The type of the output in which a notebook stores a box's label and key, for the grader to read.
BOX_DATA = "application/vnd.bunco.answer-box+json"

_LAB_STYLE = Markup("""<style>
.verdict { border-left: 4px solid #e69f00; padding-left: .6em; margin: 0; line-height: 1.5 }
.verdict.right { border-color: #009e73 }
.verdict.wrong { border-color: #d55e00 }
</style>""")


class Check:
    """A box that checks a reader's answer.

    `wrong` gives known wrong answers with their explanations in plain text, as pairs or a
    dictionary. Give `places` or `figures` if the question asks for so many decimal places or
    significant figures. `within` also accepts anything that near the answer, for questions where
    sound methods differ a little. `unit` is a plural, such as "turns", that may follow the number.
    With "dollars", "pounds" or "minutes", an answer in cents, pence, seconds or hours is converted.
    "4 fewer" is read as -4, unless the question itself asks how many fewer: then give
    `direction="less"`. Arithmetic, such as 1 - (5/6)^4, is graded by what it comes to, unless you
    give `finish=True`.

    >>> check = Check("3.1", Fraction(5, 9), wrong=[(Fraction(125, 216), "Five are minis.")])
    >>> mark(check.key, "57.9%")
    '<p class="verdict wrong">Not quite. Five are minis.</p>'
    """

    def __init__(
        self,
        label: str,
        answer: SupportsFloat,
        *,
        wrong: Mapping[Any, str] | Iterable[tuple[Any, str]] | None = None,
        within: SupportsFloat = 0,
        unit: str | None = None,
        places: int | None = None,
        figures: int | None = None,
        direction: str | None = None,
        finish: bool = False,
    ) -> None:
        if not isinstance(label, str) or not label.strip():
            raise ValueError(f"label must be text such as '2.1', not {label!r}")
        right, margin = _fraction("answer", answer), _fraction("within", within)
        if margin < 0:
            raise ValueError(f"within must be 0 or more, not {within!r}")
        fields: dict[str, object] = {"answer": str(right)}
        if isinstance(answer, numbers.Rational) and right.numerator == answer.numerator:
            fields["exact"] = True
        if margin:
            fields["within"] = str(margin)
        if unit is not None:
            if not isinstance(unit, str) or not re.fullmatch("[A-Za-z]+( [A-Za-z]+)?", unit):
                raise ValueError(f"unit must be one or two words, such as 'turns', not {unit!r}")
            fields["unit"] = unit.lower()
        if places is not None and figures is not None:
            raise ValueError("give places or figures, not both")
        if places is not None:
            fields["places"] = whole("places", places, 0, 9)
        if figures is not None:
            fields["figures"] = whole("figures", figures, 1, 9)
        if direction is not None:
            fields["direction"] = choice("direction", direction, ("more", "less"))
        if flag("finish", finish):
            fields["finish"] = True
        if wrong:
            pairs = wrong.items() if isinstance(wrong, Mapping) else wrong
            fields["wrong"] = _explanations(pairs, right, margin)
        self.label = label
        self.key = json.dumps(fields, ensure_ascii=False)

    def __repr__(self) -> str:
        return f"<Answer box for {self.label}>"

    def _widget(self) -> Any:
        """A box, button and verdict, with whatever the reader last typed."""
        import ipywidgets

        work = NotebookWork()
        typed = str(work.read()["answers"].get(self.label, {}).get("typed", ""))
        # Without continuous updates the value changes on Enter, or on leaving the box.
        box = ipywidgets.Text(
            typed,
            description="Your answer",
            continuous_update=False,
            style={"description_width": "initial"},
        )
        button, verdict = ipywidgets.Button(description="Check"), ipywidgets.HTML()

        def show() -> None:
            said = Markup(mark(self.key, box.value))
            verdict.value = html('{}<div role="status">{}{}</div>', _LAB_STYLE, said, work.problem)

        def check(_: object) -> None:
            kind = judge(Key.from_json(self.key), box.value).kind
            work.put("answers", self.label, {"typed": box.value, "verdict": kind})
            show()

        if typed:
            show()
        box.observe(check, "value")
        button.on_click(check)
        return ipywidgets.VBox([ipywidgets.HBox([box, button]), verdict])

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        try:
            live = widget_view(self._widget())
        except ImportError:  # The base install has no widgets.
            live = {}
        still = stored("", "the answer box", exercise=self.label, key=self.key)
        data = {"label": self.label, "key": self.key}
        return {**live, "text/plain": repr(self), "text/html": still, BOX_DATA: data}


def _fraction(name: str, value: object) -> Fraction:
    """A number as a fraction: exact if it is one, else to ten digits, the same on any machine."""
    if isinstance(value, bool) or not isinstance(value, SupportsFloat):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if isinstance(value, numbers.Rational):
        top, bottom = int(value.numerator), int(value.denominator)
        if bottom < 10**LONGEST:
            return Fraction(top, bottom)
        return Fraction(Context(prec=10).divide(top, bottom))
    if not math.isfinite(value):
        raise ValueError(f"{name} must be finite, not {value!r}")
    return Fraction(f"{float(value):.10g}")


def _explanations(
    wrong: Iterable[tuple[Any, str]], right: Fraction, margin: Fraction
) -> dict[str, str]:
    """The known wrong answers for the key, once it is clear that each really is wrong."""
    explanations = {}
    for given, why in wrong:
        value = _fraction("each wrong answer", given)
        if abs(value - right) <= max(margin, abs(right) / 10**9):
            raise ValueError(f"the wrong answer {given} would be graded right: remove it")
        if not isinstance(why, str) or not why.strip():
            raise ValueError(f"the wrong answer {given} needs an explanation, not {why!r}")
        explanations[str(value)] = why
    return explanations
