"""Find the students, the versions and the questions in a form's export or a teacher's own sheet.

The headings give a first reading, and the key checks it: a column's answers should fit the question
that it is taken for better than they fit another.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, pairwise, takewhile

from bunco._util.checks import shown
from bunco.course.homework.marks import number_in
from bunco.course.homework.versions import AnswerKey, Version, far_better
from bunco.spreadsheet import Row, quoted
from bunco.spreadsheet.headings import (
    People,
    are_words,
    find_people,
    is_summary,
    meaning,
    numberings,
    plain,
)

ROLES = {
    "name": "Name",
    "first": "First name",
    "last": "Last name",
    "id": "Student ID",
    "email": "Email",
    "version": "Version",
    "time": "Time",
}
MOST_TITLES = 50
_SAMPLE = 60  # Rows enough to tell what a column holds.

_VERSION = re.compile(r"\bversion|^(?:sheet|worksheet|code)$")
_TIMES = (  # When the work was handed in, the best sign first.
    re.compile(r"^(?:completion time|completed|submitted.*|submission (?:time|date)|time ?stamp)$"),
    re.compile(r"^(?:start time|started(?: on)?|date|time)$"),
)
# What forms and course systems add of their own accord.
_EXTRA = re.compile(
    r"\[(?:score|feedback)\]$|^(?:points|feedback) - |^(?:total )?(?:score|points)$|^grade\b"
    r"|^quiz feedback$|^last modified time$|^(?:total|comments?|notes?|class|section|group|id)$"
)
_ABOUT_AN_ANSWER = re.compile(
    r"\b(?:working|work|method|marks?|score|points|feedback|comments?|(?:right|correct) answer)\b"
)


class ColumnsError(ValueError):
    """The teacher must say which columns hold the answers. `layouts` are as far as we got."""

    def __init__(self, message: str, layouts: Sequence["Layout"]) -> None:
        super().__init__(message)
        self.layouts = layouts


class Layout:
    """Which column of a sheet of answers holds what, counting from 0.

    `chosen` is the teacher's word on any of `ROLES` or a question, such as {"Q3": "Frage 4"}.
    `source` is the file's name, if it is one of several.
    """

    def __init__(
        self, rows: Sequence[Row], key: AnswerKey, chosen: Mapping[str, str | int], source: str
    ) -> None:
        self._key, self.source = key, source
        self.heading = _heading(rows, key)
        below = rows[rows.index(self.heading) + 1 :]
        self.rows = [row for row in below if row.cells != self.heading.cells]
        self._sample = self.rows[:: len(self.rows) // _SAMPLE + 1]
        self._titles = [plain(cell[:200].replace("_", " ")) for cell in self.heading.cells]
        roles, questions = self._read_choices(chosen)
        self.chosen = set(questions)  # The questions whose columns the teacher chose.
        self.roles = self._find_roles(roles, {*chain(*roles.values(), *questions.values())})
        self.problem = ""  # Why no answers can be read, until the teacher chooses their columns.
        self._graded = [(row, dealt) for row in self._sample if (dealt := self.version(row))]
        taken = {column for columns in self.roles.values() for column in columns}
        given = {number: columns[0] for number, columns in questions.items() if columns}
        found = {
            number: column
            for number, column in self._find_questions(taken).items()
            if number not in questions and column not in given.values()
        }
        self.questions = dict(sorted((found | given).items()))
        self.better = self._better(found, self._free(taken | {*given.values()}))
        if not self.roles.get("version") and len(key.versions) > 1 and not key.has_names:
            self.problem = (
                "No column holds the version printed on each sheet, such as "
                f"{key.versions[0].code}. Add one, headed Version."
            )
        elif not self.questions and not self.problem:
            self.problem = f"No heading on line {self.heading.line} numbers a question of this key."
        if not self.roles.keys() & {"name", "first", "last", "id", "email"} and "name" not in roles:
            # The heading is one that we do not know, as in another language.
            self.roles["name"] = [c for c in self._unused() if are_words(self._cells(c))][-1:]

    @property
    def students(self) -> list[Row]:
        """The rows, without a course system's own, such as "Overall average"."""
        return [
            row for row in self.rows if not is_summary(self.roles.name(row)) or self.version(row)
        ]

    @property
    def uses(self) -> dict[str, int | None]:
        """The column for each role and question. Of several for one role, it gives the fullest."""
        uses = {
            role: max(self.roles.get(role, []), key=lambda c: len(self._cells(c)), default=None)
            for role in ROLES
        }
        return uses | {f"Q{number}": self.questions.get(number) for number in self._key.asked}

    def where(self, row: Row) -> str:
        """A row's place, as the report gives it."""
        return f"{self.source} line {row.line}".strip()

    def version(self, row: Row) -> Version | None:
        """A row's version: the one it gives or, with no column for that, the one with its name."""
        if self.roles.get("version"):
            return self._key.version(self.roles.cell("version", row))
        only = self._key.versions
        dealt = only if len(only) == 1 else self._key.dealt_to(self.roles.name(row))
        return dealt[0] if len(dealt) == 1 else None

    @property
    def note(self) -> str:
        """What was read and what was not, so that a wrong guess is seen."""
        names = [c for role in ("first", "name", "last") for c in self.roles.get(role, [])]
        others = [(names, "names"), (self.roles.get("id"), "IDs")]
        others += [(self.roles.get(role), f"{role}s") for role in ("email", "version", "time")]
        read = [f"{what} from {self._listed(columns)}" for columns, what in others if columns]
        answers = ", ".join(
            self._listed([column])
            + ("" if self._titles[column] == f"q{number}" else f" (Q{number})")
            for number, column in self.questions.items()
        )
        note = f"Columns read: {'; '.join([*read, f'answers from {answers}'])}."
        if missing := [f"Q{number}" for number in self._key.asked if number not in self.questions]:
            note += f" No column holds {', '.join(missing)}, which the totals leave out."
        return note + (f" Not used: {self._listed(self._unused())}." if self._unused() else "")

    @property
    def doubt(self) -> str:
        """What to ask if the key disagrees with the headings."""
        moves = [f"{self._listed([column])} fits Q{n}" for n, column in self.better.items()]
        if not moves:
            return ""
        return (
            f"The columns may be out of order. By the key, {', '.join(moves)}. "
            "Say which column holds each of those questions."
        )

    def _read_choices(
        self, chosen: Mapping[str, str | int]
    ) -> tuple[dict[str, list[int]], dict[int, list[int]]]:
        """The teacher's columns for roles and for questions. An empty list means none."""
        roles, questions = {}, {}
        numbers = {f"q{number}": number for number in self._key.asked}
        for what, which in chosen.items():
            if (role := plain(what)) in numbers:
                questions[numbers[role]] = self._column(which)
            elif role in ROLES:
                roles[role] = self._column(which)
            else:
                raise ValueError(
                    f"A column can be chosen for {', '.join(ROLES)} or a question up to "
                    f"Q{self._key.asked[-1]}, not for {shown(what)}."
                )
        return roles, questions

    def _column(self, which: str | int) -> list[int]:
        """A column by its heading, or by its position from 1."""
        text, headings = plain(str(which)), [plain(cell) for cell in self.heading.cells]
        if isinstance(which, str) and text and headings.count(text) == 1:
            return [headings.index(text)]
        if text in ("", "0", "none"):
            return []
        if re.fullmatch("[0-9]{1,5}", text) and 1 <= int(text) <= len(headings):
            return [int(text) - 1]
        raise ValueError(
            f"A column must be a position from 1 to {len(headings)}, “none”, or a heading that "
            f"appears once ({self._listed(range(len(headings)))}), not {shown(which)}."
        )

    def _find_roles(self, chosen: dict[str, list[int]], given: set[int]) -> People:
        """The columns about the student or the sheet. The teacher has `given` some their use."""
        roles = find_people(self.heading, self._sample)
        if "completion time" in self._titles:  # Microsoft Forms numbers its responses as "ID".
            roles["id"] = [c for c in roles.get("id", []) if self._titles[c] != "id"]
        # The key knows best which columns hold its names and its versions.
        if (named := self._names_by_key(roles)) is not roles:
            roles = People({r: roles[r] for r in ("id", "email") if r in roles} | named)
        headed = self._headed(_VERSION)
        known = Counter(
            c for row in self._sample for c, cell in enumerate(row.cells) if self._key.version(cell)
        )
        likeliest = [c for c in headed if known[c]] or [c for c, _ in known.most_common()]
        roles["version"] = (likeliest or headed)[:1]
        roles["time"] = self._headed(_TIMES[0])[:1] or self._headed(_TIMES[1]) or self._stamps()
        if chosen.get("name"):
            roles["first"] = roles["last"] = []
        kept = {role: [c for c in columns if c not in given] for role, columns in roles.items()}
        return People({role: columns for role, columns in (kept | chosen).items() if columns})

    def _names_by_key(self, headed: People) -> People:
        """The `headed` columns, unless others hold far more of the key's names."""

        def known(people: People) -> int:
            return sum(bool(self._key.dealt_to(people.name(row))) for row in self._sample)

        wordy = [c for c in range(len(self._titles)) if are_words(self._cells(c))]
        others = [People(name=[column]) for column in wordy]
        others += [People(first=[first], last=[last]) for first, last in pairwise(wordy)]
        best = max(others, key=known, default=headed)
        return (
            best
            if known(best) > 2 * known(headed) and 2 * known(best) >= len(self._sample)
            else headed
        )

    def _stamps(self) -> list[int]:
        """The first column of dates with times of day, whatever its heading."""
        stamp = re.compile(r"\d[-/.]\d.{1,20}\d:\d\d(?<!00:00)")
        columns = range(len(self._titles))
        return [
            c
            for c in columns
            if self._sample and all(stamp.search(row.cell(c)[:40]) for row in self._sample)
        ][:1]

    def _find_questions(self, taken: set[int]) -> dict[int, int]:
        """The column for each question, by the headings' numbers if they have any."""
        asked, free = self._key.asked, self._free(taken, or_about=True)
        for numbers in numberings(self.heading):
            if found := self._numbered(numbers, taken):
                return {number: found[number] for number in asked if number in found}
        # With no numbers to go by, the key decides where it can, and otherwise the order does.
        in_order = dict(zip(asked, free, strict=True)) if len(free) == len(asked) else {}
        fitted = self._fitted(asked, free)
        unplaced = [c for c in free if c not in fitted.values() and self._holds_numbers(c)]
        if len(fitted) == len(asked) or (in_order and not unplaced):
            return max(in_order, fitted, key=self._score)
        if not in_order and not self.chosen:
            self.problem = (
                f"The key has {len(self._key.asked)} questions, and the headings do not say which "
                f"columns hold them: {self._listed(range(len(self._titles)))}. Choose the columns, "
                "or give each student one row and head the answers Q1, Q2 and so on."
            )
        return in_order

    def _numbered(self, numbers: dict[int, int], taken: set[int]) -> dict[int, int]:
        """The column for each question, given the number in each heading."""
        rivals = defaultdict(list)
        for column in numbers.keys() & self._free(taken, or_about=True):
            rivals[numbers[column]].append(column)
        # A form may number all its items, so that the name is 1 and the first question is 3.
        version = max(self.roles.get("version", [-1]))
        details = {c for columns in self.roles.values() for c in columns}
        skipped = {
            number
            for column, number in numbers.items()
            if number and (column in details or column < version)
            if not any(self._holds_numbers(c) or not self._cells(c) for c in rivals.get(number, []))
        }
        found = {}
        for number in sorted(rivals.keys() - skipped):
            columns = sorted(rivals[number])
            columns = [
                c for c in columns if not _ABOUT_AN_ANSWER.search(self._titles[c])
            ] or columns
            columns = [
                c for c in columns if self._holds_numbers(c) or not self._cells(c)
            ] or columns
            if len(columns) > 1 and number in self._key.asked and number not in self.chosen:
                self.problem = (
                    f"Several columns could be question {number}: {self._listed(columns)}. "
                    "Choose one, or delete the others."
                )
            found[number - sum(other < number for other in skipped)] = columns[0]
        # Exercises 11 to 14 are the four questions of a key that has four.
        if len(found) == len(self._key.asked):
            return max(
                dict(zip(self._key.asked, found.values(), strict=True)), found, key=self._score
            )
        return found

    def _fitted(self, asked: Iterable[int], columns: list[int]) -> dict[int, int]:
        """Each question with the column that fits it best, the surest pairs first."""
        scores = {(n, c): self._score({n: c}) for n in asked for c in columns if self._cells(c)}
        fitted: dict[int, int] = {}
        for number, column in sorted(scores, key=lambda pair: -scores[pair]):
            if scores[number, column] and number not in fitted and column not in fitted.values():
                fitted[number] = column
        return fitted

    def _better(self, questions: dict[int, int], free: list[int]) -> dict[int, int]:
        """The questions that other columns fit far better than their own do, with those columns."""
        half = len(self._graded) / 2
        sure = {n: c for n, c in questions.items() if self._score({n: c}) > half}
        moved = {
            number: column
            for number, column in sorted(
                self._fitted(
                    [n for n in self._key.asked if n not in sure and n not in self.chosen],
                    [c for c in free if c not in sure.values()],
                ).items()
            )
            if column != questions.get(number)
        }
        own = self._score({number: questions[number] for number in moved.keys() & questions.keys()})
        return moved if far_better(self._score(moved), own, len(moved) * len(self._graded)) else {}

    def _score(self, questions: dict[int, int]) -> int:
        """How many answers fit the key if the questions are in these columns."""
        return sum(
            self._key.fits(version, number, row.cell(column))
            for row, version in self._graded
            for number, column in questions.items()
        )

    def _free(self, taken: set[int], or_about: bool = False) -> list[int]:
        """The headed columns that could hold answers."""
        return [
            column
            for column, title in enumerate(self._titles)
            if title and column not in taken and not _EXTRA.search(title)
            if not any(times.search(title) for times in _TIMES)
            if self._holds_numbers(column) or not meaning(title).role
            if or_about or not _ABOUT_AN_ANSWER.search(title)
        ]

    def _unused(self) -> list[int]:
        used = {column for columns in self.roles.values() for column in columns}
        return self._free(used | {*self.questions.values()}, or_about=True)

    def _headed(self, pattern: re.Pattern[str]) -> list[int]:
        return [column for column, title in enumerate(self._titles) if pattern.search(title)]

    def _cells(self, column: int) -> list[str]:
        return [cell for row in self._sample if (cell := row.cell(column))]

    def _holds_numbers(self, column: int) -> bool:
        return any(number_in(cell) is not None for cell in self._cells(column))

    def _listed(self, columns: Iterable[int]) -> str:
        return ", ".join(quoted(self.heading.cell(column)) for column in columns)


def _heading(rows: Sequence[Row], key: AnswerKey) -> Row:
    """Of the rows above the first student, the one that is most like headings."""

    def is_student(row: Row) -> bool:
        return any(map(key.version, row.cells)) and "version" not in map(plain, row.cells)

    def likeness(row: Row) -> tuple[int, int]:
        known = {
            column
            for column, cell in enumerate(row.cells)
            if meaning(cell).role
            or any(p.search(plain(cell[:200])) for p in (_VERSION, _EXTRA, *_TIMES))
        }
        # A student's answers of 12 and 50 would pass for numbered headings.
        numbered = {c for way in numberings(row) for c in way if not row.cell(c)[0].isdigit()}
        return len(known | numbered), len(row.cells)

    above = takewhile(lambda row: not is_student(row), rows[:MOST_TITLES])
    heading = max(above, key=likeness, default=None)
    if heading is None:
        raise ValueError("There is no row of headings, such as Name, Version, Q1, Q2. Add one.")
    if heading is rows[-1]:
        raise ValueError("There are no answers below the headings.")
    return heading
