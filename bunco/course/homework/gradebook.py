"""A class's marks, whatever they were read from, and what a teacher wants to know of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from typing import NamedTuple

from bunco.course.exercises.rule import Key, judge, rounded
from bunco.pictures import Table
from bunco.pictures.words import plural
from bunco.spreadsheet import csv_text, quoted

MOST_SUBMISSIONS = 5000

_CELLS = {"right": 1, "wrong": 0, "blank": 0, "unsure": "?"}


class Mark(NamedTuple):
    """How one answer did."""

    topic: str
    kind: str  # "right", "wrong", "blank", or "unsure" for one that the teacher must decide.
    mistake: str = ""


@dataclass
class Submission:
    """A row of a spreadsheet, or a file. It has no marks if it could not be marked."""

    where: str
    name: str
    contact: str = ""  # An email address or a student number.
    version: str = ""
    marks: dict[str, Mark] = field(default_factory=dict)
    queries: list[str] = field(default_factory=list)
    replaced: bool = False

    def __post_init__(self) -> None:
        self.name, self.contact, self.version = map(plain, (self.name, self.contact, self.version))

    def mark(self, question: str, topic: str, key: Key, typed: str) -> None:
        """Mark one answer, and raise a query if the rule cannot."""
        if not typed.strip():
            self.marks[question] = Mark(topic, "blank")
            return
        kind, message, mistake = judge(key, typed)
        self.marks[question] = Mark(topic, kind, mistake)
        if kind == "unsure":
            answer = f"{rounded(key.answer, 6).normalize():f}"
            self.queries.append(f"{question} is {quoted(typed)}, for {answer}. “{message}”")

    @property
    def total(self) -> int:
        """How many answers are right."""
        return sum(mark.kind == "right" for mark in self.marks.values())


class Gradebook:
    """Every submission, in the order in which they were made. `notes` say what was read."""

    def __init__(self, submissions: list[Submission], notes: list[str]) -> None:
        self.submissions, self.notes = submissions, [plain(note) for note in notes]
        self.questions = list(dict.fromkeys(q for each in submissions for q in each.marks))
        _query_repeats(submissions)
        self._counted = [each for each in submissions if each.marks and not each.replaced]

    @property
    def summary(self) -> str:
        """How many were marked, how they did, and how many need a look."""
        marked = sum(bool(each.marks) for each in self.submissions)
        queried = sum(bool(each.queries) for each in self.submissions)
        words = (
            f"Marked {marked:,} of {plural(len(self.submissions), 'submission')}, with "
            f"{f'{queried:,}' if queried else 'none'} for you to check."
        )
        if counted := self._counted:
            mean = sum(each.total for each in counted) / len(counted)
            words += f" The mean is {mean:.1f} out of {max(len(each.marks) for each in counted)}."
        return words

    def csv(self) -> str:
        """A row for each submission. What could not be marked is never given a 0."""
        return csv_text(self._rows())

    def text(self) -> str:
        """The report, for a terminal."""
        tables = (f"{table.caption}\n{table!r}" for table in self._tables())
        return "\n\n".join(["\n".join([self.summary, *self.notes]), *tables])

    def html(self) -> str:
        """The report and the marks, for a page."""
        headings, *rows = self._rows()
        marks = Table(list(map(str, headings[:-1])), (row[:-1] for row in rows), "The marks")
        return "".join(f"<p>{escape(note)}</p>" for note in self.notes) + "".join(
            table._repr_html_() for table in [*self._tables(), marks]
        )

    def _rows(self) -> Iterator[list[object]]:
        given = [a for a in ("contact", "version") if any(getattr(s, a) for s in self.submissions)]
        yield ["name", *given, *self.questions, "total", "out of", "to check"]
        for each in self.submissions:
            marks = [_CELLS[each.marks[q].kind] if q in each.marks else "" for q in self.questions]
            total = [each.total, len(each.marks)] if each.marks else ["", ""]
            details = [getattr(each, detail) for detail in given]
            yield [each.name, *details, *marks, *total, " ".join(each.queries)]

    def _tables(self) -> list[Table]:
        """The queries, the questions with the most missed first, and the commonest mistakes."""
        queries = [
            (each.name or "No name", each.where, query)
            for each in self.submissions
            for query in each.queries
        ]
        tallies: dict[str, Counter[str]] = defaultdict(Counter)
        mistakes: Counter[tuple[str, str]] = Counter()
        for each in self._counted:
            for question, mark in each.marks.items():
                title = plain(f"{question} {mark.topic}")
                tallies[title][mark.kind] += 1
                if mark.mistake:
                    mistakes[title, plain(mark.mistake)] += 1
        shares = {title: tally["right"] / tally.total() for title, tally in tallies.items()}
        questions = [
            (title, f"{shares[title]:.0%}", *(tallies[title][kind] for kind in _CELLS))
            for title in sorted(shares, key=shares.__getitem__)
        ]
        tables = [
            Table(["Student", "Where", "Query"], queries, "For you to check", wordy=True),
            Table(
                ["Question", "Share right", "Right", "Wrong", "Blank", "To check"],
                questions,
                "The questions, most missed first",
            ),
            Table(
                ["Question", "Students", "Mistake"],
                [(title, count, why) for (title, why), count in mistakes.most_common()],
                "Known mistakes",
                wordy=True,
            ),
        ]
        return [table for table in tables if table.rows]


def plain(text: str) -> str:
    """Text on one line, with nothing in it that a terminal would obey. Joiners spell words."""
    seen = (letter if letter.isprintable() or letter in "\u200c\u200d" else " " for letter in text)
    return " ".join("".join(seen).split())


def _query_repeats(submissions: list[Submission]) -> None:
    """Flag whoever appears twice. All are marked, but the class's figures count the last."""
    people = defaultdict(list)
    for each in submissions:
        if person := (each.contact or each.name).casefold():
            people[person].append(each)
    for theirs in people.values():
        if len(theirs) == 1:
            continue
        # One name on two versions may well be two students.
        last = {each.version: each for each in theirs if each.marks}
        for number, each in enumerate(theirs, 1):
            each.replaced = last.get(each.version, each) is not each
            each.queries.append(
                f"Repeated submission: {number} of {len(theirs)} from this "
                + ("student." if each.contact else "name.")
                + " The class’s figures use a later one." * each.replaced
            )
