"""Lists of people's names: typed, pasted from a spreadsheet, or saved as a class roster."""

import re
import warnings
from pathlib import Path

from bunco.spreadsheet import Row, parse_rows, quoted, read_bytes, rows_in, visible
from bunco.spreadsheet.decoding import decode, encoding_notice
from bunco.spreadsheet.headings import People, find_people, is_summary, meaning, words
from bunco.spreadsheet.workbook import is_workbook

_MOST_NAMES = 10_000
_MOST_TITLES = 20
_MOST_ROWS = _MOST_NAMES + _MOST_TITLES
_LONGEST_NAME = 300  # With an address after it.
_TOO_MANY = f"This is too large to be a list of names: the limit is {_MOST_NAMES:,}."
_BULLET = re.compile(r"^(?:\d{1,3}[.):]|[-*•–·]) +(?=\S)")
_ADDRESS = re.compile(r"\s*[<(]?[^\s<(,;]+@[^\s>),;]+\.[^\s>),;]+[>)]?")
_TITLE = re.compile(
    r"\b(?:class|roster|list|period|section|course|grade|year|term|semester|club|bunco|names"
    r"|students|players|guests|stat(?:s|istics)|maths?|probability|exported|20\d\d)\b"
)


def names_in(text: str) -> list[str]:
    r"""The names in some text: one on each line, all on one line, or in a roster's columns.

    >>> names_in("Ana, Zoë, Mary Jo")
    ['Ana', 'Zoë', 'Mary Jo']
    >>> names_in("Last name,First name,ID\nQuayle,Zoë,1001")
    ['Zoë Quayle']
    """
    return _names(_rows(text))[0]


def read_names(path: Path, *, encoding: str | None = None) -> list[str]:
    """The names in a text file or a workbook, read as `names_in` reads text.

    `encoding` is for text that is not Unicode. A warning says if one was assumed for a name, or
    if the first line may be a title.
    """
    try:
        content = read_bytes(path)
        if is_workbook(content):
            names, notes = _names(rows_in(content, most=_MOST_ROWS + 1))
        else:
            names, notes = _names(_rows(decode(content, encoding)))
            notes += encoding_notice(content, encoding, names)
    except OSError as error:
        raise OSError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    if not names:
        raise ValueError(f"{path} holds no names")
    for note in notes:
        warnings.warn(f"{path}: {note}", stacklevel=2)
    return names


def _rows(text: str) -> list[Row]:
    """The text in cells, unless its commas only part the halves of names, as in "Quayle, Zoë"."""
    filled = []
    for number, line in enumerate(text.splitlines(), 1):
        if line and (line := visible(line)).strip(",;`"):
            filled.append(Row(number, (line,)))
        if len(filled) > _MOST_ROWS:
            raise ValueError(_TOO_MANY)
    if re.search("[,;\t|]", text):
        rows = parse_rows(text)
        header = _header(rows)
        if header and len(header[0].cells) > 1:
            return rows
        body = filled[_titles(filled) :]
        if len(body) == 1 or not all(_is_one_name(row.cell(0)) for row in body):
            return rows
    return [Row(row.line, (row.cell(0).strip(',;"'),)) for row in filled]


def _is_one_name(line: str) -> bool:
    return bool(re.fullmatch(r"[^,;\t|]*(?:, [^,;\t|\d@]+)?(?:, [JS]r\.?)?", line.rstrip(",;")))


def _names(rows: list[Row]) -> tuple[list[str], list[str]]:
    """The names in rows of cells, and what the reader should be told."""
    if len(rows) > _MOST_ROWS:
        raise ValueError(_TOO_MANY)
    notes = []
    header = _header(rows)
    if header and header[0] is rows[0] and len(rows[0].cells) == 1:
        return _names([row for row in rows if row.cells != rows[0].cells])
    if header:
        top, people = header
        names = [people.name(row) for row in rows if row.line > top.line and row.cells != top.cells]
    else:
        titles, rows = rows[: _titles(rows)], rows[_titles(rows) :]
        notes = [f"{quoted(row.cell(0))} is left out as a title." for row in titles]
        names = _on_one_line(rows[0]) if len(rows) == 1 else list(map(_only_name, rows))
        if _stands_apart(rows):
            notes.append(f"{quoted(names[0])} is read as a name. If it is a title, delete it.")
    if len(names) > _MOST_NAMES:
        raise ValueError(_TOO_MANY)
    if long := next((name for name in names if len(name) > _LONGEST_NAME), None):
        raise ValueError(f"{quoted(long)} is too long for a name. Put each on a line of its own.")
    return [name for name in map(_tidy, names) if name and not is_summary(name)], notes


def _header(rows: list[Row]) -> tuple[Row, People] | None:
    """Of the first rows, the one that heads the most of a person's details, a name among them."""
    found = []
    for place, row in enumerate(rows[:_MOST_TITLES]):
        if len(row.cells) == 1:
            # Further down a plain list "Guest" is somebody, and so is "Name 2" anywhere.
            _, unknown, bare = meaning(row.cell(0))
            if unknown or (bare and place) or re.search(r"\d", row.cell(0)):
                continue
        people = find_people(row, rows[place + 1 : place + 50])
        named = [column for role in people.keys() - {"id", "email"} for column in people[role]]
        if any(len(people) > 1 or not meaning(row.cell(column)).unknown for column in named):
            found.append((row, people))
    return max(found, key=lambda each: (len(each[1]), len(each[0].cells) > 1), default=None)


def _titles(rows: list[Row]) -> int:
    """How many rows at the top of a list with no headings are titles, unlike the rows below."""

    def is_title(row: Row) -> bool:
        text = " ".join(row.cells)
        is_worded = _TITLE.search(" ".join(words(row.cell(0)))) and "@" not in text
        return bool(is_worded) or text.endswith(":") or text.startswith("# ")

    count = next((place for place, row in enumerate(rows[:_MOST_TITLES]) if not is_title(row)), 0)
    return 0 if 2 * sum(map(is_title, rows[count : count + 4])) > len(rows[count:][:4]) else count


def _stands_apart(rows: list[Row]) -> bool:
    """Is the only blank line under the first row?"""
    return (
        len(rows) > 2
        and rows[1].line > rows[0].line + 1
        and (rows[-1].line - rows[1].line == len(rows) - 2)
    )


def _on_one_line(row: Row) -> list[str]:
    """The names in a line such as "Ana, Ben and Cy"."""
    names = list(row.cells)
    if len(names) == 1:
        return names
    if sum(bool(meaning(name).role) for name in names) > 1:  # A roster's headings, and nobody.
        return []
    names[-1:] = re.split(r"(?:^| )(?:and|&) ", names[-1])
    return [name for name in names if _is_wordy(name)] or names


def _only_name(row: Row) -> str:
    """The name in a row with no headings to help."""
    wordy = [cell for cell in row.cells if _is_wordy(cell)]
    if len(wordy) > 1:
        raise ValueError(
            f"Line {row.line} has {quoted(wordy[0])} and {quoted(wordy[1])}, which could be one "
            "person or two. Put each name on a line of its own, or head the columns “Name”, or "
            "“First name” and “Last name”."
        )
    return wordy[0] if wordy else row.cell(0)


def _is_wordy(cell: str) -> bool:
    """Could this be a name, and not a number, a code, a date or an address?"""
    cell = _tidy(cell[:_LONGEST_NAME])
    return bool(re.search(r"[^\W\d_]", cell)) and not re.search(r"\d\d\d", cell)


def _tidy(name: str) -> str:
    name = _BULLET.sub("", name)
    return " ".join((_ADDRESS.sub("", name) if "@" in name else name).split())
