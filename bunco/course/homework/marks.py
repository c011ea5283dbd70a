"""One student's answers: what each one scored, and what the teacher should be asked."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from bunco.course.exercises.rule import Key, judge, rounded, value_of
from bunco.course.homework.pages import in_decimals
from bunco.course.questions.tutor.progress import SkillStanding
from bunco.spreadsheet import quoted
from bunco.spreadsheet.dates import Date, read_date

# What an answer that is right but rounded too far becomes, for each choice that a teacher has.
ROUNDING = {"ask": "unsure", "accept": "right", "reject": "wrong"}


class Mark(NamedTuple):
    """How one answer did."""

    topic: str
    kind: str  # "right", "wrong", "blank", or "unsure" for one that the teacher must decide.
    mistake: str = ""
    query: str = ""
    is_rounded: bool = False  # It is the answer, to fewer digits than were asked for.


@dataclass
class Submission:
    """A row of a spreadsheet, or a file. It has no marks if it could not be graded."""

    where: str
    name: str
    contact: str = ""  # An email address, or else the ID.
    version: str = ""
    marks: dict[str, Mark] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    replaced: bool = False
    id: str = ""
    time: str = ""
    # Doubts about who this is, or about which answer is for what. They hold back the total.
    doubts: list[str] = field(default_factory=list)
    offered: list[str] = field(default_factory=list)  # The versions that could settle them.
    points: dict[str, Fraction] = field(default_factory=dict)  # Any other question is worth 1.
    skills: dict[str, SkillStanding] = field(default_factory=dict)  # From practice in saved work.

    def __post_init__(self) -> None:
        details = self.name, self.contact, self.version, self.id
        self.name, self.contact, self.version, self.id = map(plain, details)

    def mark(
        self, question: str, topic: str, key: Key, typed: str, blur: Fraction = Fraction(0)
    ) -> None:
        """Grade one answer, or raise a query. `blur` is how far off the key itself may be."""
        kind, message, mistake = judge(key, typed) if typed.strip() else ("blank", "", "")
        if kind in ("right", "blank"):
            self.marks[question] = Mark(topic, kind)
            return
        is_rough = kind == "unsure" and is_rounded(key, typed)
        if is_rough:
            why = "It is rounded too far."
        else:
            why = _made_a_date(key, typed) or _lost_in_the_key(key, typed, blur)
        if why or kind == "unsure":
            query = f"{question} is {quoted(typed)}, for {_shown(key)}. {why or f'“{message}”'}"
            self.marks[question] = Mark(topic, "unsure", query=query, is_rounded=is_rough)
        else:
            self.marks[question] = Mark(topic, kind, mistake)

    def settle_rounding(self, choice: str) -> None:
        """Decide every answer that is rounded too far, by one of `ROUNDING`."""
        for question, mark in self.marks.items():
            if mark.is_rounded and choice != "ask":
                self.marks[question] = mark._replace(kind=ROUNDING[choice], query="")

    @property
    def queries(self) -> list[str]:
        """All that the teacher should check, the weightiest first."""
        marks = sorted(self.marks.values(), key=lambda mark: mark.is_rounded)
        return [*self.doubts, *self.remarks, *(mark.query for mark in marks if mark.query)]

    def worth(self, *questions: str) -> float:
        """The points for these questions, as a whole number if they come to one."""
        points = sum(self.points.get(question, Fraction(1)) for question in questions)
        return int(points) if points == int(points) else float(points)

    @property
    def total(self) -> float:
        """The points for the right answers."""
        return self.worth(*(name for name, mark in self.marks.items() if mark.kind == "right"))

    @property
    def out_of(self) -> float:
        """The points for all the questions."""
        return self.worth(*self.marks)


def plain(text: str) -> str:
    """Text on one line, with nothing in it that a terminal would obey. Joiners spell words."""
    seen = (letter if letter.isprintable() or letter in "\u200c\u200d" else " " for letter in text)
    return " ".join("".join(seen).split())


@lru_cache(maxsize=8192)
def number_in(typed: str) -> Fraction | None:
    """The number that an answer most likely means, if it has one."""
    try:
        return value_of(typed)
    except ValueError:
        return None


def is_rounded(key: Key, typed: str, fewest: int = 1) -> bool:
    """Is this the answer, or the N of its "1 in N", rounded to `fewest` figures or a few more?"""
    value = number_in(typed)
    if not value or not key.answer:
        return False
    pairs = (
        [(value, key.answer), (1 / value, 1 / key.answer)]
        if " in " in typed
        else [(value, key.answer)]
    )
    return any(
        given == rounded(due, figures) for given, due in pairs for figures in range(fewest, 5)
    )


def _shown(key: Key) -> str:
    decimal = in_decimals(key.answer, 6)
    return (
        f"{key.answer} = {decimal}" if key.exact and 1 < key.answer.denominator < 1000 else decimal
    )


def _made_a_date(key: Key, typed: str) -> str:
    """What to say if a spreadsheet has turned a fraction, such as 10/11, into a date."""
    dates = (read_date(typed, day_first) for day_first in (False, True))
    date = next((date for date in dates if date and date.month), None)
    if date is None:
        return ""
    tops_and_bottoms = _fractions(date)
    fitting = [pair for pair in tops_and_bottoms if Fraction(*pair) == key.answer]
    # A bare number of days is a date only if it falls in our own time, and is far from the answer.
    is_recent = 2020 <= date.year <= 2050 and abs(key.answer) < 100
    if number_in(typed) is not None and not (fitting or is_recent):
        return ""
    listed = " or ".join(f"{top}/{bottom}" for top, bottom in fitting[:1] or tops_and_bottoms)
    return f"A spreadsheet seems to have made a date of the fraction {listed}."


def _fractions(date: Date) -> list[tuple[int, int]]:
    """What may have been typed: a month and a day in either order, or a month and a year."""
    pairs = [(date.month, date.day), (date.day, date.month)]
    if date.day == 1 and date.year % 100:
        pairs.append((date.month, date.year % 100))
    return list(dict.fromkeys(pairs))


def _lost_in_the_key(key: Key, typed: str, blur: Fraction) -> str:
    """What to say if the answer could be right, by digits that the key no longer has."""
    value = number_in(typed)
    if (
        blur > key.leeway / 100
        and value is not None
        and abs(value - key.answer) <= blur + key.leeway
    ):
        return "The key was saved again with too few digits to tell. Use the original."
    return ""
