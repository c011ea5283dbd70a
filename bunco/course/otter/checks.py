"""What a student's notebook and the autograder's tests call."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from inspect import Parameter, Signature
from pathlib import Path
from typing import Any

from bunco.course.exercises import Step

# The autograder puts this file beside a submission. It holds a number of seconds.
TIME_LIMIT = Path("time-limit.txt")


class OutOfTime(BaseException):
    """Not an Exception, so that the code being stopped is unlikely to catch it."""


def examples(label: str, inputs: str, known: list[tuple[Any, Any]], within: float = 0) -> Step:
    """A step that knows some arguments with their results, and not how to work them out."""

    def look_up(*case: Any) -> Any:
        return next(result for arguments, result in known if arguments == case)

    names = inputs.replace(",", " ").split()
    parameters = [Parameter(name, Parameter.POSITIONAL_ONLY) for name in names]
    vars(look_up)["__signature__"] = Signature(parameters)
    cases = [case[0] if len(names) == 1 else case for case, _ in known]
    return Step(label, look_up, cases, within=within)


def checked_later(function: Callable[..., Any]) -> None:
    """Stands in for a step whose cases cannot be written out."""
    print("This step is checked when you hand it in.")


def limit_cells_when_graded() -> None:
    """In the autograder, stop any cell that runs too long. Anywhere else, do nothing."""
    if TIME_LIMIT.exists():
        events = sys.modules["IPython"].get_ipython().events
        events.register("pre_run_cell", lambda _: _set_alarm(float(TIME_LIMIT.read_text())))
        events.register("post_run_cell", lambda _: _set_alarm(0))


def grade(function: Any, code: Sequence[str], name: str, more: list[Any], seconds: float) -> None:
    """Try the student's function on all of a step's cases, and `more`. `code` defines the step."""
    _set_alarm(0)
    names: dict[str, Any] = {}
    for cell in code:
        exec(cell, names)
    step = names[name]
    step = step._for_cases([*step._cases, *step._unseen, *more])
    assert callable(function), "The notebook does not define this step's function."
    try:
        with time_limit(seconds):
            is_right = step._accepts(function)
    except OutOfTime:
        raise AssertionError(f"The function was stopped after {seconds:g} seconds.") from None
    assert is_right, (
        "The function is not right for every case, including some that you did not see."
    )


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise OutOfTime in code that runs too long."""
    _set_alarm(seconds)
    try:
        yield
    finally:
        _set_alarm(0)


def _set_alarm(seconds: float) -> None:
    def ring(*_: object) -> None:
        raise OutOfTime(f"stopped after {seconds:g} seconds")

    if hasattr(signal, "setitimer"):  # Windows has none, and Otter grades on Linux.
        signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, seconds, 1)
