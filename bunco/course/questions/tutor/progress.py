"""What a student's results say about each skill. docs/practice.md gives the rule with an example.

A skill's record is a list of results that only grows, so two devices' records merge with no loss.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from typing import Any, NamedTuple

TO_PRACTICE = 3  # Unaided answers, which need not be in a row.
SLIPS_TO_UNLEARN = 2  # In a row.
DAYS_TO_REVIEW = (1, 3, 7, 21, 60)  # After a skill is practiced, learned, and each review since.

_LINE = re.compile(r"(\d{4}-\d\d-\d\dT[\d:]+) (right|wrong|helped) (mixed|alone) (\w+) (\w+)")


class Level(IntEnum):
    """How far a skill has come."""

    NEW = 0
    STARTED = 1
    PRACTICED = 2
    LEARNED = 3

    @property
    def label(self) -> str:
        """The word that a student sees."""
        return self.name.capitalize()


class PracticeResult(NamedTuple):
    """The first thing that a student did with one question. Later tries do not change it."""

    time: str  # By the student's own clock, since their midnight is what starts a later day.
    outcome: str  # "right", "wrong", or "helped" if they opened the solution first.
    setting: str  # "mixed" among other skills, or "alone".
    topic: str
    code: str  # Which version of the topic.

    def __str__(self) -> str:
        return " ".join(self)


@dataclass
class SkillStanding:
    """One skill's level, and what led to it."""

    level: Level = Level.NEW
    tried: int = 0
    right: int = 0
    latest: str = ""  # The time of the latest result.
    reached: date = date.min  # The day it was practiced, or last shown in a mixed set, or slipped.
    reviews: int = 0  # The days on which it has been shown, since it was practiced.
    slips: int = 0

    def add(self, result: PracticeResult) -> None:
        """Take in the next result."""
        day, is_right = date.fromisoformat(result.time[:10]), result.outcome == "right"
        self.tried, self.right, self.latest = self.tried + 1, self.right + is_right, result.time
        self.slips = 0 if is_right else self.slips + 1
        if self.level < Level.PRACTICED:
            self.level = Level.PRACTICED if self.right >= TO_PRACTICE else Level.STARTED
            self.reached = day
        elif not is_right:
            # A slip brings the next review forward to tomorrow.
            self.reached, self.reviews = day, 0
            if self.slips >= SLIPS_TO_UNLEARN:
                self.level = Level.PRACTICED
        elif result.setting == "mixed" and day > self.reached:
            self.level, self.reached, self.reviews = Level.LEARNED, day, self.reviews + 1

    def days_to_review(self, today: date) -> int | None:
        """0 or less if a review is due. A skill has no reviews until it is practiced."""
        if self.level < Level.PRACTICED:
            return None
        wait = DAYS_TO_REVIEW[min(self.reviews, len(DAYS_TO_REVIEW) - 1)]
        return wait - (today - self.reached).days


class Progress:
    """A student's results by skill, from the `skills` of their saved work.

    >>> lines = [f"2026-03-02T10:0{n}:00 right alone exactly a{n}" for n in range(3)]
    >>> Progress({"binomial": {"results": lines}}).standing("binomial").level.label
    'Practiced'
    """

    def __init__(self, records: Mapping[str, Any]) -> None:
        self._lines = {
            skill: record["results"]
            for skill, record in records.items()
            if isinstance(record, dict) and isinstance(record.get("results"), list)
        }
        self._results: dict[str, list[PracticeResult]] = {}
        self._standings: dict[str, SkillStanding] = {}
        self.added: dict[str, list[str]] = {}  # What the saved work does not have yet.

    def results(self, skill: str) -> list[PracticeResult]:
        """Oldest first. A line that cannot be read is passed over."""
        if skill not in self._results:
            self._results[skill] = sorted(set(filter(None, map(_read, self._lines.get(skill, ())))))
        return self._results[skill]

    def standing(self, skill: str) -> SkillStanding:
        """Where the results leave a skill."""
        if skill not in self._standings:
            self._standings[skill] = SkillStanding()
            for result in self.results(skill):
                self._standings[skill].add(result)
        return self._standings[skill]

    def add(self, skill: str, result: PracticeResult) -> None:
        """Record a result."""
        self._results[skill] = sorted({*self.results(skill), result})
        self._standings.pop(skill, None)
        self.added.setdefault(skill, []).append(str(result))

    def started(self, skills: Iterable[str]) -> list[str]:
        """Those of these skills that have a result."""
        return [skill for skill in skills if self.results(skill)]

    def due(self, skills: Iterable[str], today: date) -> list[str]:
        """Those of these skills that are due for review, with the longest overdue first."""
        days = {skill: self.standing(skill).days_to_review(today) for skill in skills}
        overdue = {skill: left for skill, left in days.items() if left is not None and left <= 0}
        return sorted(overdue, key=overdue.__getitem__)

    def to_work_on(self, skills: list[str]) -> str | None:
        """The latest skill if it is not yet practiced, or else the next in the book that is not."""
        latest = max(skills, key=lambda skill: self.standing(skill).latest, default=None)
        place = skills.index(latest) if latest else 0
        onward = [*skills[place:], *skills[:place]]
        return next((each for each in onward if self.standing(each).level < Level.PRACTICED), None)


def _read(line: object) -> PracticeResult | None:
    if isinstance(line, str) and (fields := _LINE.fullmatch(line)):
        with suppress(ValueError):
            date.fromisoformat(line[:10])
            return PracticeResult(*fields.groups())
    return None
