"""Lists of people's names: typed, pasted from a spreadsheet, or saved as a class roster."""

import re
from pathlib import Path

from bunco.spreadsheet import Row, parse_rows, quoted, rows_in, visible
from bunco.spreadsheet.rows import read_bytes
from bunco.spreadsheet.text import decode
from bunco.spreadsheet.workbook import is_workbook

_MOST_NAMES = 10_000
_SURNAME = r"(?:last|family) ?name|surname|last|nachname|apellidos?"
_GIVEN = r"(?:first|given|preferred) ?name|forename|first|vorname|prénom"
_WHOLE = r"(?:full |display |your )?names?|nom|nombre"
_PEOPLE = r"(?:student|pupil|player|guest|member|learner)(?:'?s)?"
_HEADINGS = {
    "surname": re.compile(f"(?:{_PEOPLE} )?(?:{_SURNAME})"),
    "given": re.compile(f"(?:{_PEOPLE} )?(?:{_GIVEN})"),
    "whole": re.compile(f"(?:{_PEOPLE} )?(?:{_WHOLE})|{_PEOPLE}|what is your name"),
}
_BULLET = re.compile(r"^(?:\d{1,3}[.):]|[-*•–·]) +(?=\S)")
_ADDRESS = re.compile(r"\s*[<(]?[^\s<(,;]+@[^\s>),;]+\.[^\s>),;]+[>)]?")


def names_in(text: str) -> list[str]:
    r"""The names in some text: one on each line, all on one line, or in a roster's columns.

    >>> names_in("Ana, Zoë, Mary Jo")
    ['Ana', 'Zoë', 'Mary Jo']
    >>> names_in("Last name,First name,ID\nQuayle,Zoë,1001")
    ['Zoë Quayle']
    """
    lines = [line for line in map(visible, text.splitlines()) if line.strip(",;`")]
    rows = parse_rows(text) if re.search("[,;\t|]", text) else []
    # In "Quayle, Zoë" a comma and a space part the halves of one name.
    header = _header(rows)
    has_columns = header and len(header[0].cells) > 1
    if not rows or (len(lines) > 1 and all(map(_is_one_name, lines)) and not has_columns):
        rows = [Row(n, (line.strip(',;"'),)) for n, line in enumerate(lines, 1)]
    return _names(rows)


def read_names(path: Path) -> list[str]:
    """The names in a text file or a workbook, read as `names_in` reads text."""
    try:
        content = read_bytes(path)
        names = _names(rows_in(content)) if is_workbook(content) else names_in(decode(content))
        if len(names) > _MOST_NAMES:
            raise ValueError("This is too large to be a list of names.")
    except OSError as error:
        raise OSError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    if not names:
        raise ValueError(f"{path} holds no names")
    return names


def _is_one_name(line: str) -> bool:
    return bool(re.fullmatch(r"[^,;\t|]*(?:, [^,;\t|\d@]+)?(?:, [JS]r\.?)?", line.rstrip(",;")))


def _header(rows: list[Row]) -> tuple[Row, dict[str, int]] | None:
    """The row of headings, perhaps under a title, and which column holds which part of a name."""
    for place, row in enumerate(rows[:6]):
        parts: dict[str, int] = {}
        for column, cell in enumerate(row.cells):
            heading = re.sub(r"[\s_]+", " ", cell.casefold()).strip(" :?*")
            # "Student" may head numbers, and further down a plain list "Guest" is somebody.
            heads_names = any(_is_wordy(below.cell(column)) for below in rows[place + 1 :])
            if "name" in heading or (heads_names and (place == 0 or len(row.cells) > 1)):
                fitting = (part for part, known in _HEADINGS.items() if known.fullmatch(heading))
                parts = dict.fromkeys(fitting, column) | parts
        if parts:
            return row, parts
    return None


def _is_wordy(cell: str) -> bool:
    """Could this be a name, and not a number, a code, a date or an address?"""
    return bool(re.search(r"[^\W\d_]", cell := _tidy(cell))) and not re.search(r"\d\d\d", cell)


def _tidy(name: str) -> str:
    return " ".join(_ADDRESS.sub("", _BULLET.sub("", name)).split())


def _names(rows: list[Row]) -> list[str]:
    """The names in rows of cells."""
    if found := _header(rows):
        header, parts = found
        if len(header.cells) == 1 and header == rows[0]:
            return _names([row for row in rows if row.cells != header.cells])
        halves = [parts[part] for part in ("given", "surname") if part in parts]
        if len(halves) < 2 and "whole" in parts:  # Beside "Surname", "Name" is the other half.
            halves = [parts["whole"], *halves] if "surname" in parts else [parts["whole"]]
        rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
        names = [" ".join(map(row.cell, halves)) for row in rows]
    elif len(rows) == 1:
        names = list(rows[0].cells)
        if len(names) > 1:  # As in "Ana, Ben and Cy".
            names[-1:] = re.split(r"(?:^| )(?:and|&) ", names[-1])
            names = [name for name in names if _is_wordy(name)] or names
    else:
        names = [_only_name(row) for row in rows]
    return [name for name in map(_tidy, names) if name]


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
