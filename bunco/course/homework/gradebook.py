"""A class's grades, whatever they were read from, and what a teacher wants to know of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from bunco._util.markup import html
from bunco.course.homework import practiced
from bunco.course.homework.columns import Layout
from bunco.course.homework.marks import Submission, plain
from bunco.pictures import Table
from bunco.pictures.words import plural
from bunco.spreadsheet import csv_text
from bunco.spreadsheet.dates import read_date
from bunco.spreadsheet.headings import name_key

MOST_SUBMISSIONS = 5000

_KINDS = ("right", "wrong", "blank", "unsure")


class Gradebook:
    """Every submission, in the order of the files. `notes` say what was read.

    A submission with a doubt loses its marks here, so that no doubtful total reaches a student.
    """

    def __init__(
        self,
        submissions: list[Submission],
        notes: list[str],
        *,
        layouts: Sequence[Layout] = (),
        rounding: str = "ask",
    ) -> None:
        self.layouts = layouts
        self.submissions, self.notes = submissions, [plain(note) for note in notes]
        self.questions = list(dict.fromkeys(q for each in submissions for q in each.marks))
        for each in submissions:
            each.settle_rounding(rounding)
            if each.doubts and each.marks:
                scored = f"As {each.version}, it would score {each.total} of {each.out_of}."
                each.doubts, each.marks = [*each.doubts, scored], {}
        rounded = sum(mark.is_rounded for each in submissions for mark in each.marks.values())
        self.has_rounded = rounded > 0
        if rounded and rounding != "ask":
            self.notes.append(
                f"You chose to {rounding} {plural(rounded, 'answer')} rounded too far."
            )
        # One date such as 3/24/2026 shows how to read the whole class's.
        times = {each.time for each in submissions if each.time}
        read = {way: sum(bool(read_date(time, way)) for time in times) for way in (False, True)}
        for theirs in people_in(submissions):
            _query_repeats(theirs, [way for way in read if read[way] == max(read.values())])
        self._counted = [each for each in submissions if each.marks and not each.replaced]

    @property
    def summary(self) -> str:
        """How many were graded, how they did, and how many need a look."""
        graded = sum(bool(each.marks or each.skills) for each in self.submissions)
        queried = sum(bool(each.queries) for each in self.submissions)
        words = (
            f"Graded {graded:,} of {plural(len(self.submissions), 'submission')}, with "
            f"{f'{queried:,}' if queried else 'none'} for you to check."
        )
        if held := sum(bool(each.doubts) for each in self.submissions):
            words += f" {plural(held, 'total')} {'is' if held == 1 else 'are'} held back."
        if counted := self._counted:
            mean = sum(each.total for each in counted) / len(counted)
            words += f" The mean is {mean:.1f} out of {max(each.out_of for each in counted)}."
        return words

    def csv(self) -> str:
        """A row for each submission. What could not be graded is never given a 0."""
        return csv_text(self._rows())

    def text(self) -> str:
        """The report, for a terminal."""
        held, rest = (
            [f"{table.caption}\n{table!r}" for table in tables if table.rows]
            for tables in ([self._held()], self._tables())
        )
        return "\n\n".join([self.summary, *held, "\n".join(self.notes), *rest])

    def html(self) -> str:
        """The report and the grades, for a page."""
        headings, *rows = self._rows()
        grades = Table(list(map(str, headings[:-1])), (row[:-1] for row in rows), "The grades")
        held, rest = (
            [table for table in tables if table.rows]
            for tables in ([self._held()], [*self._tables(), grades])
        )
        return str(html("{}{}{}", held, [html("<p>{}</p>", note) for note in self.notes], rest))

    def _rows(self) -> Iterator[list[object]]:
        everyone = self.submissions
        # Where there is no email address, the contact already is the ID.
        wanted = {
            "contact": any(each.contact for each in everyone),
            "id": any(each.id not in ("", each.contact) for each in everyone),
            "version": any(each.version for each in everyone),
        }
        given = [detail for detail in wanted if wanted[detail]]
        skills = practiced.skills_practiced(everyone)
        yield ["name", *given, *self.questions, "total", "out of", *skills, "to check"]
        for each in everyone:
            marks = [_cell(each, q) if q in each.marks else "" for q in self.questions]
            total = [each.total, each.out_of] if each.marks else ["", ""]
            details = [getattr(each, detail) for detail in given]
            levels = [practiced.described(each.skills.get(skill)) for skill in skills]
            yield [each.name, *details, *marks, *total, *levels, plain(" ".join(each.queries))]

    def _held(self) -> Table:
        """The doubts. One about a sheet's columns is everybody's, and is listed once."""
        shared = {layout.doubt: layout for layout in self.layouts if layout.doubt}
        doubts = [
            (Submission(layout.where(layout.heading), "Everyone"), doubt)
            for doubt, layout in shared.items()
        ]
        for each in self.submissions:
            if each.doubts and each.doubts[0] not in shared:
                doubts.append((each, " ".join(each.doubts)))
        return _queries("Totals held back until you decide", doubts)

    def _tables(self) -> list[Table]:
        """The queries, the questions with the most missed first, and the commonest mistakes."""
        queries: list[tuple[Submission, str]] = []
        rounded: list[tuple[Submission, str]] = []
        for each in self.submissions:
            queries += [(each, remark) for remark in each.remarks]
            for mark in each.marks.values():
                if mark.query:
                    (rounded if mark.is_rounded else queries).append((each, mark.query))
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
            (title, f"{shares[title]:.0%}", *(tallies[title][kind] for kind in _KINDS))
            for title in sorted(shares, key=shares.__getitem__)
        ]
        return [
            _queries("For you to check", queries),
            _queries("Rounded too far: you can accept or reject them all at once", rounded),
            Table(
                ["Question", "Percent right", "Right", "Wrong", "Blank", "To check"],
                questions,
                "The questions, most missed first",
            ),
            Table(
                ["Question", "Students", "Mistake"],
                [(title, count, why) for (title, why), count in mistakes.most_common()],
                "Known mistakes",
                wordy=True,
            ),
            practiced.by_skill([each for each in self.submissions if not each.replaced]),
        ]


def _cell(student: Submission, question: str) -> float | str:
    kind = student.marks[question].kind
    return "?" if kind == "unsure" else student.worth(question) if kind == "right" else 0


def _queries(caption: str, queries: list[tuple[Submission, str]]) -> Table:
    rows = [(each.name or "No name", each.where, plain(query)) for each, query in queries]
    return Table(["Student", "Where", "Query"], rows, caption, wordy=True)


def people_in(submissions: Iterable[Submission]) -> list[list[Submission]]:
    """Each person's submissions. One that names nobody is a person of its own."""
    people = defaultdict(list)
    for each in submissions:
        person = each.contact.casefold() or name_key(each.name)
        people[person or id(each)].append(each)
    return list(people.values())


def _query_repeats(theirs: list[Submission], day_firsts: list[bool]) -> None:
    """Flag a person who appears twice. All are graded, but the class's figures count the latest."""
    if len(theirs) == 1:
        return
    # If dates such as 3/4/2026 can be read both ways, both must give the same order.
    orders = []
    for day_first in day_firsts:
        times = [time for each in theirs if (time := read_date(each.time, day_first))]
        if len(times) == len(theirs):
            orders.append(sorted(range(len(theirs)), key=times.__getitem__))
    is_timed = bool(orders) and orders[0] == orders[-1]
    if is_timed:
        theirs = [theirs[place] for place in orders[0]]
    # One name on two versions may well be two students.
    last = {each.version: each for each in theirs if each.marks or each.skills}
    for number, each in enumerate(theirs, 1):
        whose = "student" if each.contact else "name"
        remark = f"Repeated submission: {number} of {len(theirs)} from this {whose}."
        each.replaced = bool(each.marks or each.skills) and last[each.version] is not each
        if each.replaced:
            remark += " The class’s figures use a later one"
            remark += "." if is_timed else ", by the order of the rows."
        each.remarks.append(remark)
