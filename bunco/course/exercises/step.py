"""A step of a lab: call the student's function on several cases, and say how it did."""

import ast
import inspect
import textwrap
import traceback
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass
from html import escape
from typing import Any

from bunco.course.exercises.comparing import difference, same, written

Function = Callable[..., Any]

_COLOURS = {"right": "#009e73", "wrong": "#d55e00", "unsure": "#e69f00"}
_WIDE_MARGIN = 0.001
_MOST_FAILURES = 3
_UNFINISHED = "Still to do. Put your code in place of any three dots, and run the cell."
_NO_RESULT = "A function hands back its result with return. Printing it is not enough."
_ADVICE = {
    NameError: "Check the spelling, and that you have run the cell that defines it.",
    ZeroDivisionError: "What is the bottom of your fraction in this case?",
    IndexError: "Positions start at 0, so the last is one less than the length.",
    RecursionError: "The function calls itself for ever. It needs a case that stops.",
}


@dataclass(frozen=True, repr=False)
class Report:
    """How a function did, as text or HTML. Each line is a call and what came of it."""

    label: str
    verdict: str  # "right", "wrong", or "unsure" for a step not yet attempted.
    summary: str
    lines: tuple[tuple[str, str], ...] = ()
    finding: str = ""

    @property
    def passed(self) -> bool:
        """Was every case right?"""
        return self.verdict == "right"

    def __repr__(self) -> str:
        lines = [f"  {call} {outcome}" for call, outcome in self.lines]
        return "\n".join([self.summary, *lines, self.finding]).rstrip()

    def _repr_html_(self) -> str:
        items = "".join(
            f"<li><code>{escape(call)}</code> {escape(outcome)}</li>"
            for call, outcome in self.lines
        )
        # The classes keep JupyterLab from reading a pair of dollar signs as a formula.
        return (
            f'<div class="lab-report {self.verdict} tex2jax_ignore mathjax_ignore" '
            f'data-step="{escape(self.label)}" data-passed="{str(self.passed).lower()}" '
            f'style="border-left:4px solid {_COLOURS[self.verdict]};padding:.2em .75em;'
            f'overflow-wrap:anywhere"><p><strong>{escape(self.summary)}</strong></p>'
            + (items and f"<ul>{items}</ul>")
            + (self.finding and f"<p>{escape(self.finding)}</p>")
            + "</div>"
        )


class Step:
    """The check for one step of a lab. Call it with the student's function.

    `solution` is run on the `cases` at once, so nothing done later can change what is expected.
    A case is a tuple of arguments, or the argument itself if `solution` takes one. `wrong` pairs
    functions that make known mistakes with their explanations. Numbers may be off by `within`.
    The `finding` is shown once every case is right.

    >>> step = Step("3-1", lambda dice: 6**dice, [2, 3], wrong=[(lambda dice: 6 * dice, "Added.")])
    >>> step(lambda dice: dice * 6)
    Not yet: 0 of 2 cases are right.
      f(2) gave 12, but should give 36. Added.
      f(3) gave 18, but should give 216.
    """

    def __init__(
        self,
        label: str,
        solution: Function,
        cases: Iterable[Any],
        *,
        wrong: Iterable[tuple[Function, str]] = (),
        within: float = 0,
        finding: str = "",
    ) -> None:
        if not isinstance(label, str) or not label.strip():
            raise ValueError(f"label must be text such as '3-1', not {label!r}")
        if not within >= 0:
            raise ValueError(f"within must be 0 or more, not {within!r}")
        self.label, self.finding, self._within = label, finding, within
        self._inputs = list(inspect.signature(solution).parameters)
        alone = len(self._inputs) == 1
        self._cases = deepcopy([(case,) if alone else tuple(case) for case in cases])
        self._expected = self._results(solution)
        if not self._cases or any(result is None for result in self._expected):
            raise ValueError("a step needs cases, and a solution that returns a result for each")
        self._mistakes = [(self._results(mistake), why) for mistake, why in wrong]
        for results, why in self._mistakes:
            if same(results, self._expected, within):
                raise ValueError(f"no case tells this mistake from the solution: {why!r}")

    def __repr__(self) -> str:
        return f"<The check for step {self.label}: call it with your function>"

    def __call__(self, function: Function) -> Report:
        """Try a function on every case."""
        if problem := self._unfit(function):
            return Report(self.label, "unsure", problem)
        name = getattr(function, "__name__", "f").replace("<lambda>", "f")
        calls = [f"{name}({', '.join(map(written, case))})" for case in self._cases]
        results = [_attempt(function, case) for case in self._cases]
        failed = [n for n, got in enumerate(results) if not self._same(got, self._expected[n])]
        if not failed:
            lines = [
                (call, f"gave {written(got)}.") for call, got in zip(calls, results, strict=True)
            ]
            summary = "Right, in every case."
            return Report(self.label, "right", summary, tuple(lines), self.finding)
        if _is_unfinished(function, results):
            example = (calls[0], self._should(0))
            return Report(self.label, "unsure", _UNFINISHED, (example,))
        lines, said = [], set()
        for n in failed[:_MOST_FAILURES]:
            why = self._why(results, n)
            outcome = f"{_outcome(results[n])}, but {self._should(n)}"
            lines.append((calls[n], outcome if why in said else f"{outcome} {why}".rstrip()))
            said.add(why)
        right = len(calls) - len(failed)
        summary = f"Not yet: {right} of {len(calls)} cases {'is' if right == 1 else 'are'} right."
        return Report(self.label, "wrong", summary, tuple(lines))

    def _should(self, n: int) -> str:
        """What case `n` should give. Where a right function may miss it visibly, say so."""
        margin = f", give or take {self._within:g}" * (self._within >= _WIDE_MARGIN)
        return f"should give {written(self._expected[n])}{margin}."

    def _results(self, function: Function) -> list[Any]:
        return [function(*deepcopy(case)) for case in self._cases]

    def _same(self, got: Any, expected: Any) -> bool:
        return same(got, expected, self._within)

    def _unfit(self, function: Function) -> str:
        """Why this cannot be tried at all, if it cannot."""
        if not callable(function):
            return "Give the check the function itself: just its name, with no brackets after it."
        try:
            inspect.signature(function).bind(*self._cases[0])
        except TypeError:
            return f"The function should take these inputs: ({', '.join(self._inputs)})."
        except ValueError:  # Some built-in functions do not say what they take.
            pass
        return ""

    def _why(self, results: list[Any], n: int) -> str:
        """The likeliest reason that case `n` failed."""
        got = results[n]
        if isinstance(got, BaseException):
            if "NoneType" in str(got):
                return "Something that it uses has no value. Does each function end with return?"
            return next((say for sort, say in _ADVICE.items() if isinstance(got, sort)), "")
        if got is None:
            return _NO_RESULT
        # One case may match a known mistake by chance, so all must.
        known = (why for theirs, why in self._mistakes if self._same(results, theirs))
        return next(known, None) or difference(got, self._expected[n], self._within)


def _is_unfinished(function: Function, results: list[Any]) -> bool:
    """Is a starter's `...` still there, in this function or in one that it calls?"""
    if any(
        got is ... or (isinstance(got, Exception) and "ellipsis" in str(got).lower())
        for got in results
    ):
        return True
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):  # Its source is not to be had.
        return False
    return any(isinstance(node, ast.Constant) and node.value is ... for node in ast.walk(tree))


def _attempt(function: Function, case: tuple[Any, ...]) -> Any:
    """What the function returns, or the error that stops it. An interrupt still interrupts."""
    try:
        return function(*deepcopy(case))
    except (Exception, SystemExit) as error:
        return error


def _outcome(got: Any) -> str:
    """What happened in a case that failed."""
    if not isinstance(got, BaseException):
        return "gave nothing" if got is None else f"gave {written(got)}"
    frames = traceback.extract_tb(got.__traceback__)[1:]
    own = [frame.line for frame in frames if frame.filename == frames[0].filename and frame.line]
    where = f" at “{own[-1]}”" if own else ""
    return f"stopped{where} with {type(got).__name__} ({str(got)[:200]})"
