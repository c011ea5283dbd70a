"""Mark a spreadsheet of answers against the worksheets' key."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from bunco.course.homework.columns import Columns, find_columns
from bunco.course.homework.gradebook import Submission
from bunco.course.homework.key_file import Entry
from bunco.spreadsheet import Row, quoted

Sheet = dict[int, Entry]

# A version is copied by eye, and ours hold none of these letters.
_LOOKALIKES = str.maketrans("oil", "011")
_MOST_LISTED = 10


class AnswerKey:
    """The sheets of one or more sets of worksheets."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._sheets: dict[str, Sheet] = defaultdict(dict)
        for entry in entries:
            if self._sheets[_code(entry.version)].setdefault(entry.question, entry) != entry:
                raise ValueError(
                    f"The key has two different rows for question {entry.question} of version "
                    f"{quoted(entry.version)}. Keep the one that the class was given."
                )
        self._firsts = [next(iter(sheet.values())) for sheet in self._sheets.values()]
        self._owners: dict[str, list[str]] = defaultdict(list)
        for entry in filter(lambda entry: entry.name, self._firsts):
            self._owners[entry.name.casefold()].append(entry.version)
        self._asked = {question for sheet in self._sheets.values() for question in sheet}

    def has(self, version: str) -> bool:
        """Is this one of the versions, however it was typed?"""
        return bool(self._sheet(version))

    def mark(self, rows: Sequence[Row], source: str = "") -> tuple[list[Submission], str]:
        """Each row below the headings, and a note on how the columns were read."""
        columns = find_columns(rows, self.has, self._asked)
        if not columns.roles["version"] and not self._owners and len(self._sheets) > 1:
            raise ValueError(
                "No column holds the version printed on each sheet, such as "
                f"{self._firsts[0].version}. Add one, headed Version."
            )
        below = rows[rows.index(columns.heading) + 1 :]
        students = (row for row in below if row.cells != columns.heading.cells)
        return [self._submission(row, columns, source) for row in students], columns.note

    def roll_call(self, submissions: Sequence[Submission]) -> list[str]:
        """Notes on the sheets that did not come back, and those that came from two people."""
        people = defaultdict(set)
        for each in submissions:
            people[_code(each.version)].add((each.contact or each.name).casefold())
        sheets = [(len(people[_code(entry.version)]), entry) for entry in self._firsts]
        if not any(count for count, _ in sheets):
            return [f"Is this the right key? Its versions are like {self._firsts[0].version}."]
        lists = {
            "Nothing was marked for": [entry for count, entry in sheets if not count],
            "More than one student gave": [entry for count, entry in sheets if count > 1],
        }
        return [f"{words} {_some(entries)}." for words, entries in lists.items() if entries]

    def _sheet(self, version: str) -> Sheet:
        code = _code(version)
        return self._sheets.get(code) or self._sheets.get(code.translate(_LOOKALIKES), {})

    def _submission(self, row: Row, columns: Columns, source: str) -> Submission:
        name, contact = columns.name(row), columns.first("contact", row)
        dealt = self._owners.get(name.casefold(), [])
        if columns.roles["version"]:
            version = columns.first("version", row)
        else:
            only = [self._firsts[0].version] if len(self._sheets) == 1 else dealt
            version = only[0] if len(only) == 1 else ""
        sheet = self._sheet(version)
        first = next(iter(sheet.values()), None)
        each = Submission(
            f"{source} line {row.line}".strip(),
            name or contact or (first.name if first else ""),
            contact,
            first.version if first else version,
        )
        theirs = f" The sheet with this name is {' or '.join(dealt)}." if dealt else ""
        if first is None:
            problem = f"Unknown version {quoted(version)}" if version else "No version"
            each.queries.append(f"{problem}, so not marked.{theirs}")
        elif len(row.cells) > len(columns.heading.cells):
            each.queries.append("More cells than headings, so not marked. Is there a stray comma?")
        else:
            if dealt and first.version not in dealt:
                each.queries.append(f"Marked as {first.version}.{theirs}")
            if not each.name:
                each.queries.append("No name.")
            for number, column in columns.questions.items():
                if entry := sheet.get(number):
                    each.mark(f"Q{number}", entry.topic, entry.key, row.cell(column))
        return each


def _code(version: str) -> str:
    """A version without the differences that come of typing it.

    >>> _code("Version 3f01 – 07") == _code("3F01-7")
    True
    """
    text = unicodedata.normalize("NFKC", version).lower()
    text = re.sub(r"^\W*version|,? page \d.*", "", text)
    return "".join(re.findall(r"[^\W_]", re.sub(r"(?<=\w)\W+0+(?=\d+$)", "", text)))


def _some(entries: list[Entry]) -> str:
    """The first few versions, with their names."""
    listed = [entry.version + f" ({entry.name})" * bool(entry.name) for entry in entries]
    more = len(listed) - _MOST_LISTED
    return ", ".join(listed[:_MOST_LISTED]) + f" and {more:,} more" * (more > 0)
