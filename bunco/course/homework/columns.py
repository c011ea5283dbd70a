"""Find the students, the versions and the questions in a form's export or a teacher's own sheet."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile

from bunco.spreadsheet import Row, quoted

_WORDS = {
    # What Google's and Microsoft's forms add of their own accord.
    "extra": r"\[(?:score|feedback)\]$|^(?:points|feedback) - |^(?:total )?(?:score|points)$"
    r"|^quiz feedback$|^time ?stamp$|^(?:start|completion|last modified|grade posted) time$"
    r"|^(?:date|time|total|comments?|notes?|class|section|group|id)$",
    "version": r"\bversion|^(?:sheet|worksheet|code)$",
    "contact": r"\be-?mail|^user ?name$|\bstudent ?(?:id|no|number)\b",
    "first": r"\b(?:first|given|fore) ?name",
    "last": r"\b(?:last|family|sur) ?name",
    "name": r"\bname\d*\b|^(?:student|pupil)s?$",
}
_NUMBERED = re.compile(
    r"\b(?:q|qu|qn|question|answer|ans|problem|response|a(?=\d))[ .#]*(\d{1,3})\b"
)
_LEADING_NUMBER = re.compile(r"[#(]?(\d{1,3})(?:\.0)?(?![\d/]|\.\d)")
_ABOUT_AN_ANSWER = re.compile(r"\b(?:working|work|method|marks?|score|points|feedback|comments?)\b")


@dataclass(frozen=True)
class Columns:
    """Where each thing is, counting from 0."""

    heading: Row
    roles: dict[str, list[int]]
    questions: dict[int, int]
    note: str

    def first(self, role: str, row: Row) -> str:
        """The first thing in the columns with this role."""
        cells = (row.cell(column) for column in self.roles.get(role, []))
        return next((cell for cell in cells if cell and cell != "anonymous"), "")

    def name(self, row: Row) -> str:
        """A student's name, whether it has one column or two."""
        parts = self.first("first", row) or self.first("name", row), self.first("last", row)
        return " ".join(parts).strip()


def find_columns(
    rows: Sequence[Row], is_version: Callable[[str], bool], asked: Collection[int]
) -> Columns:
    """The layout of a sheet of answers to the `asked` questions."""
    heading = _heading(rows, is_version)
    below = rows[rows.index(heading) + 1 :]
    titles = dict(enumerate(map(_title, heading.cells)))
    roles = defaultdict(list)
    for column, title in titles.items():
        roles[_role(title)].append(column)
    # The values know best which column holds the versions.
    known = Counter(c for row in below for c, cell in enumerate(row.cells) if is_version(cell))
    if candidates := [c for c in roles["version"] if known[c]] or [
        c for c, _ in known.most_common()
    ]:
        roles["version"] = candidates[:1]
    free = [column for column in roles["other"] if column not in roles["version"]]
    # On a form whose every item is numbered, "3." may be the first question.
    all_numbered = any(_LEADING_NUMBER.match(titles[c]) for c in roles["name"] + roles["version"])
    questions = _numbered(heading, free, _NUMBERED.search)
    if not questions and not all_numbered:
        questions = _numbered(heading, free, _LEADING_NUMBER.match)
    if not questions:
        questions = _in_order(heading, [column for column in free if titles[column]], asked)
    questions = {number: questions[number] for number in sorted(asked) if number in questions}
    unused = [column for column in free if column not in questions.values() and titles[column]]
    if not any(roles[role] for role in ("name", "first", "last", "contact")):
        # A heading that we do not know, as in another language, or a bare "ID".
        named = unused[-1:] or [column for column, title in titles.items() if title == "id"]
        roles["name"], unused = named, unused[:-1]
    return Columns(heading, roles, questions, _note(heading, roles, questions, unused, asked))


def _title(cell: str) -> str:
    return " ".join(cell.lower().replace("_", " ").split())


def _role(title: str) -> str:
    """What a heading says that its column holds. Questions are among the "other"."""
    role = next((role for role, words in _WORDS.items() if re.search(words, title)), "other")
    return "other" if role != "extra" and _NUMBERED.search(title) else role


def _heading(rows: Sequence[Row], is_version: Callable[[str], bool]) -> Row:
    """Of the rows above the first student, the one that is most like headings."""

    def is_student(row: Row) -> bool:
        return any(map(is_version, row.cells)) and "version" not in map(_title, row.cells)

    def likeness(row: Row) -> tuple[int, int]:
        titles = list(map(_title, row.cells))
        return sum(_role(t) != "other" or bool(_NUMBERED.search(t)) for t in titles), len(titles)

    above = takewhile(lambda row: not is_student(row), rows[:50])
    heading = max(above, key=likeness, default=None)
    if heading is None:
        raise ValueError("There is no row of headings, such as Name, Version, Q1, Q2. Add one.")
    if heading is rows[-1]:
        raise ValueError("There are no answers below the headings.")
    return heading


def _numbered(
    heading: Row, columns: list[int], number_in: Callable[[str], re.Match[str] | None]
) -> dict[int, int]:
    """The column for each question that a heading numbers."""
    found = defaultdict(list)
    for column in columns:
        if number := number_in(_title(heading.cell(column))):
            found[int(number[1])].append(column)
    questions = {}
    for question, rivals in found.items():
        answers = [c for c in rivals if not _ABOUT_AN_ANSWER.search(_title(heading.cell(c)))]
        if len(answers or rivals) > 1:
            raise ValueError(
                f"Several columns could be question {question}: {_listed(heading, rivals)}. "
                "Rename or delete all but one."
            )
        questions[question] = (answers or rivals)[0]
    return questions


def _in_order(heading: Row, columns: list[int], asked: Collection[int]) -> dict[int, int]:
    """Columns without numbers are the questions only if there is one for each."""
    if len(columns) != len(asked):
        raise ValueError(
            f"The key has {len(asked)} questions, and the headings do not say which columns hold "
            f"them: {_listed(heading, range(len(heading.cells)))}. Give each student one row, and "
            "head the answers Q1, Q2 and so on."
        )
    return dict(zip(sorted(asked), columns, strict=True))


def _note(
    heading: Row,
    roles: dict[str, list[int]],
    questions: dict[int, int],
    unused: list[int],
    asked: Collection[int],
) -> str:
    """What was read and what was not, so that a wrong guess is seen."""
    if not questions:
        raise ValueError(f"No heading on line {heading.line} numbers a question of this key.")
    names = _listed(heading, roles["first"] + roles["name"] + roles["last"] or roles["contact"])
    note = f"Answers are from {_listed(heading, list(questions.values()))}"
    note += f", and names from {names}." if names else ", and there are no names."
    if missing := [f"Q{number}" for number in sorted(asked) if number not in questions]:
        note += f" No column holds {', '.join(missing)}, which the totals leave out."
    return note + (f" Not used: {_listed(heading, unused)}." if unused else "")


def _listed(heading: Row, columns: Sequence[int]) -> str:
    return ", ".join(quoted(heading.cell(column)) for column in columns)
