"""A step of a lab: call the student's function on several cases, and say how it did."""

import inspect
import traceback
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass
from types import FunctionType
from typing import Any

from bunco._util.markup import html
from bunco.course.exercises import inspecting
from bunco.course.exercises.comparing import difference, dust, same, taken, written
from bunco.pictures import palette

Function = Callable[..., Any]

_COLORS = {"right": palette.GREEN, "wrong": palette.RED, "unsure": palette.ORANGE}
_WIDE_MARGIN = 0.001
_MOST_FAILURES = 3
_UNFINISHED = "Still to do. Put your code in place of any three dots, and run the cell."
_NO_RESULT = "A function hands back its result with return. Printing it is not enough."


@dataclass(frozen=True, repr=False)
class Report:
    """How a function did, as text or HTML. Each line is a call and what came of it."""

    label: str
    verdict: str  # "right", "wrong", or "unsure" for a step not yet attempted.
    summary: str
    lines: tuple[tuple[str, str], ...] = ()
    finding: str = ""
    hint: str = ""

    @property
    def passed(self) -> bool:
        """Was every case right?"""
        return self.verdict == "right"

    def __repr__(self) -> str:
        lines = [f"  {call} {outcome}" for call, outcome in self.lines]
        return "\n".join([self.summary, *lines, self.finding or self.hint]).rstrip()

    def _repr_html_(self) -> str:
        items = [html("<li><code>{}</code> {}</li>", *line) for line in self.lines]
        closing = self.finding or self.hint
        # The classes keep JupyterLab from reading a pair of dollar signs as a formula.
        report = html(
            '<div class="lab-report {0.verdict} tex2jax_ignore mathjax_ignore" '
            'data-step="{0.label}" data-passed="{passed}" '
            'style="border-left:4px solid {color};padding:.2em .75em;overflow-wrap:anywhere">'
            "<p><strong>{0.summary}</strong></p>{items}{closing}</div>",
            self,
            passed=str(self.passed).lower(),
            color=_COLORS[self.verdict],
            items=html("<ul>{}</ul>", items) if items else "",
            closing=html("<p>{}</p>", closing) if closing else "",
        )
        return str(report)


class Step:
    """The check for one step of a lab. Call it with the student's function.

    `solution` is run on the `cases` at once, so nothing done later can change what is expected.
    A case is a tuple of arguments, or the argument itself if `solution` takes one. `wrong` pairs
    functions that make known mistakes with their explanations. Numbers may be off by `within`.
    The `finding` is shown once every case is right. `unseen` cases are tried only by the autograder
    that `bunco otter` makes.

    Steps labeled "3-1", "3-2" and so on make one lab. If a function fails, and it uses one from
    an earlier step that fails too, the report names that step.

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
        unseen: Iterable[Any] = (),
    ) -> None:
        if not isinstance(label, str) or not label.strip():
            raise ValueError(f"label must be text such as '3-1', not {label!r}")
        if not within >= 0:
            raise ValueError(f"within must be 0 or more, not {within!r}")
        self.label, self.finding, self._within = label, finding, within
        self._inputs = list(inspect.signature(solution).parameters)
        alone = len(self._inputs) == 1
        self._cases = deepcopy([(case,) if alone else tuple(case) for case in cases])
        self._unseen = deepcopy([(case,) if alone else tuple(case) for case in unseen])
        self._solution, self._expected = solution, self._results(solution)
        if not self._cases or any(result is None for result in self._expected):
            raise ValueError("a step needs cases, and a solution that returns a result for each")
        self._dust = dust(self._expected, within)
        # What the student calls this step's function, and the last one that passed.
        self._name = getattr(solution, "__name__", "").lstrip("_")
        self._passed: Function | None = None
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
        self._name = getattr(function, "__name__", "f")
        name = self._name.replace("<lambda>", "f")
        calls = [f"{name}({', '.join(map(written, case))})" for case in self._cases]
        results = [_attempt(function, case) for case in self._cases]
        failed = [n for n, got in enumerate(results) if not self._same(got, self._expected[n])]
        self._passed = None if failed else function
        if not failed:
            lines = [(call, f"{self._outcome(results[n])}.") for n, call in enumerate(calls)]
            summary = "Right, in every case."
            return Report(self.label, "right", summary, tuple(lines), self.finding)

        own, trouble = self._own_and_earlier(function)
        example = ((calls[0], self._should(0)),)
        if any(map(inspecting.has_gap, own)) or (not trouble and any(map(_is_gap, results))):
            return Report(self.label, "unsure", _UNFINISHED, example)
        if trouble:
            return Report(self.label, "unsure", trouble, example)
        lines, said = [], set()
        for n in failed[:_MOST_FAILURES]:
            why = self._why(results, n)
            outcome = f"{self._outcome(results[n])}, but {self._should(n)}"
            lines.append((calls[n], outcome if why in said else f"{outcome} {why}".rstrip()))
            said.add(why)
        hint = " ".join(each for each in dict.fromkeys(inspecting.hints(own)) if each not in said)
        right = len(calls) - len(failed)
        summary = f"Not yet: {right} of {len(calls)} cases {'is' if right == 1 else 'are'} right."
        return Report(self.label, "wrong", summary, tuple(lines), hint=hint)

    def _accepts(self, function: Function) -> bool:
        """Is every case right? This stops at the first that is not."""
        pairs = zip(self._cases, self._expected, strict=True)
        return all(self._same(_attempt(function, case), expected) for case, expected in pairs)

    def _for_cases(self, cases: list[tuple[Any, ...]]) -> "Step":
        """The same step with other cases, each a tuple of arguments."""
        given = [case[0] if len(self._inputs) == 1 else case for case in cases]
        return Step(self.label, self._solution, given, within=self._within)

    def _own_and_earlier(self, function: Function) -> tuple[list[FunctionType], str]:
        """The functions written for this step, and which earlier step to finish first, if any."""
        variables = inspecting.variables(function)
        own = inspecting.with_helpers(function)
        used = inspecting.names_used(own)
        trouble, seen = "", set(own[:1])
        for number, step in self._earlier(variables):
            theirs: Any = variables.get(step._name)
            # A step's work is its function, and any helpers that are new in the same cell.
            parts = inspecting.with_helpers(theirs)
            cells = [part.__code__.co_filename for part in parts[:1]]
            work = [p for p in parts if p not in seen and p.__code__.co_filename in cells]
            seen.update(work)
            own = [part for part in own if part not in work]
            needed = [name for name in (step._name, *(p.__name__ for p in work)) if name in used]
            if trouble or not needed or theirs is function:
                continue
            if theirs is None or not (theirs is step._passed or step._accepts(theirs)):
                trouble = f"Finish step {number} first. This step uses its function {needed[0]}."
        return own, trouble

    def _earlier(self, variables: dict[str, Any]) -> list[tuple[int, "Step"]]:
        """The steps of this lab that come before this one, with their numbers."""
        lab, _, number = self.label.rpartition("-")
        steps = {step.label: step for step in variables.values() if isinstance(step, Step)}
        numbers = range(1, int(number)) if number.isdecimal() else ()
        return [(n, steps[f"{lab}-{n}"]) for n in numbers if f"{lab}-{n}" in steps]

    def _should(self, n: int) -> str:
        """What case `n` should give. Where a right function may miss it visibly, say so."""
        margin = f", give or take {self._within:g}" if self._within >= _WIDE_MARGIN else ""
        return f"should give {written(self._expected[n], self._dust)}{margin}."

    def _outcome(self, got: Any) -> str:
        """What happened in a case."""
        if not isinstance(got, BaseException):
            return "gave nothing" if got is None else f"gave {written(got, self._dust)}"
        frames = traceback.extract_tb(got.__traceback__)[1:]
        own = [each.line for each in frames if each.filename == frames[0].filename and each.line]
        where = f" at “{own[-1]}”" if own else ""
        return f"stopped{where} with {type(got).__name__} ({str(got)[:200]})"

    def _results(self, function: Function) -> list[Any]:
        return [taken(function(*deepcopy(case))) for case in self._cases]

    def _same(self, got: Any, expected: Any) -> bool:
        return same(got, expected, self._within)

    def _unfit(self, function: Function) -> str:
        """Why this cannot be tried at all, if it cannot."""
        if not callable(function):
            return (
                "Give the check the function itself: just its name, with no parentheses after it."
            )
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
            return inspecting.advice(got)
        if got is None:
            return _NO_RESULT
        # One case may match a known mistake by chance, so all must.
        known = (why for theirs, why in self._mistakes if self._same(results, theirs))
        return next(known, None) or difference(got, self._expected[n], self._within)


def _is_gap(got: Any) -> bool:
    """Did a starter's `...` reach the result, or stop the arithmetic?"""
    return got is ... or (isinstance(got, Exception) and "ellipsis" in str(got).lower())


def _attempt(function: Function, case: tuple[Any, ...]) -> Any:
    """What the function returns, or the error that stops it. An interrupt still interrupts."""
    try:
        return taken(function(*deepcopy(case)))
    except (Exception, SystemExit) as error:
        return error
