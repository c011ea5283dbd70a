"""Cases that a student has not seen, so that code which only recites the answers fails."""

from contextlib import suppress
from itertools import combinations
from typing import Any

from bunco.course.otter.checks import OutOfTime, time_limit
from bunco.course.otter.lab import Task

Case = tuple[Any, ...]

_ENOUGH = 3
_SECONDS = 3


def split(task: Task) -> tuple[list[int], list[Case]]:
    """Which of a step's cases the student is shown, and some new ones for the autograder.

    A step's own `unseen` cases come first. Without them, a new case lies halfway between two old
    ones. It is used only if the printed solution agrees with the check about it. Failing that, the
    step's first case is held back.
    """
    cases = task.step._cases
    new = [] if task.step._unseen else _between(task)
    is_short = not (task.step._unseen or new) and len(cases) > 1
    return list(range(is_short, len(cases))), new


def _between(task: Task) -> list[Case]:
    cases, new = task.step._cases, list[Case]()
    for a, b in combinations(cases, 2) if task.printed else ():
        case = tuple(map(_halfway, a, b))
        if len(new) < _ENOUGH and case not in cases + new:
            # The check may have no answer there, or be too slow to find it.
            with suppress(Exception, OutOfTime), time_limit(_SECONDS):
                if task.step._for_cases([case])._accepts(task.printed):
                    new.append(case)
    return new


def _halfway(a: Any, b: Any) -> Any:
    if type(a) is type(b) is int:
        return (a + b) // 2
    return round((a + b) / 2, 4) if {type(a), type(b)} <= {int, float} else a
