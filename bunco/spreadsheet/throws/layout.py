"""Find the table in a file: its header, and every row that might hold a throw."""

import re
from collections import Counter
from itertools import groupby, pairwise
from typing import NamedTuple

from bunco.spreadsheet import Row, tidy_row
from bunco.spreadsheet.throws.cells import face_named, faces, hints, number, several

SAMPLE = 2000  # Rows enough to tell what a column is; every row is checked later.
TO_SKIP = "Correct it, or start the line with # to leave it out."
MISTYPED = re.compile(r"\W*\d(?:\W+\d)*\W*|.*(?<![\w/.:-])\d(?:[ ,;/\t-]+\d){2,}")

_LONGEST_ROW = 10_000
_NO_THROWS = "There are no throws here. Give one throw a line, such as 1, 4, 4, or a tally."
# A spreadsheet's errors also begin with #, and may stand where a face should be.
_COMMENT = re.compile(r"#(?!N/A\b|NV\b|[A-Z/0]+[!?]|#+$)")
_NUMBER_THEN_COMMENT = re.compile(r"([\d ,;]*\d) *#.*", re.DOTALL)
# Three faces on a cell's later line. A cell that ends in a separator had a line break trimmed off.
_THROW_IN_A_CELL = re.compile(
    r"(?:\n|^(?=.*[,;]$))(?:[^\n,;\t]*[,;\t])? *\d\d?(?:[,;\t] *\d\d?\b){2}"
)
_LABELED = re.compile(r"([^(]*(?:[:)]|\d\.)) +(\d\d?)")
_WORD = re.compile(r'"([^"]*)"|([^\s,;]+)')
_SUMMARY = re.compile(r"(?:(?:grand |sub)?totals?|sum|all|mean|average|median|mode):?", re.I)


class Grid(NamedTuple):
    """A header, which may be empty; the rows below it; and what the reader should be told."""

    header: Row
    rows: list[Row]
    notes: list[str]


def find_table(rows: list[Row], sides: int) -> Grid:
    """The table among a file's rows. What it leaves out is either no throw or in the notes."""
    for row in rows:
        if sum(map(len, row.cells)) > _LONGEST_ROW:
            raise ValueError(f"Line {row.line} is too long. Put each throw on a line of its own.")
    spaced = 2 * sum(len(row.cells) == 1 for row in rows) > len(rows)
    rows = [_in_cells(_before_comment(row), spaced) for row in rows]
    labels = _hash_labels(rows)
    kept: list[Row] = []
    aside: list[Row] = []
    for row in rows:
        is_comment = _is_comment(row) and row.line not in labels
        is_summary = _SUMMARY.fullmatch(row.cell(0)) and numbers_in(row)
        (aside if is_comment or is_summary else kept).append(row)
    header, body, notes = _split(_spread(kept, sides), sides, spaced)
    if not any(map(numbers_in, body)):
        raise ValueError(_NO_THROWS)
    fewest = min(2, len(_face_columns(body, sides)) or 2)
    if lost := [row for row in aside if sum(bool(faces(c, sides)) for c in row.cells) >= fewest]:
        notes.append(f"Left out as comments or summaries: {lines(lost)}.")
    if swallowing := [row for row in body if any(map(_THROW_IN_A_CELL.search, row.cells))]:
        notes.append(f"Quotes take in later lines that look like throws: {lines(swallowing)}.")
    return Grid(header, body, notes)


def lines(rows: list[Row]) -> str:
    """Which lines these are, as in "lines 2, 3, 9"."""
    more = f" and {len(rows) - 20:,} more" if len(rows) > 20 else ""
    return (
        f"line{'s' if len(rows) > 1 else ''} {', '.join(str(row.line) for row in rows[:20])}{more}"
    )


def numbers_in(row: Row) -> list[int]:
    """The columns in which this row has a number."""
    return [column for column, cell in enumerate(row.cells) if number(cell) is not None]


def _before_comment(row: Row) -> Row:
    """A row without the comment that may follow its last number."""
    for column, cell in enumerate(row.cells):
        if "#" in cell and (found := _NUMBER_THEN_COMMENT.fullmatch(cell)):
            return Row(row.line, (*row.cells[:column], found[1]))
    return row


def _is_comment(row: Row) -> bool:
    """Does the row begin with #? Alone above a column of throw numbers, that is a heading."""
    first = row.cell(0)
    return bool(_COMMENT.match(first)) and (
        first != "#" or not row.cell(1) or bool(numbers_in(row))
    )


def _hash_labels(rows: list[Row]) -> set[int]:
    """The lines that begin with a label such as #1. Among plain numbers, that is a comment."""
    if any(number(row.cell(0)) is not None for row in rows):
        return set()
    return {row.line for row in rows if re.fullmatch(r"#\d+[:.)]?", row.cell(0))}


def _in_cells(row: Row, spaced: bool) -> Row:
    """Split what was typed loosely, as "Ada: 1, 4, 4" or "Mary Ann 1 4 4" is."""
    first = row.cell(0)
    if len(row.cells) > 1:
        found = " " in first and _LABELED.fullmatch(first)
        return Row(row.line, (*found.groups(), *row.cells[1:])) if found else row
    if first.isdigit() or not (MISTYPED.fullmatch(first) or (spaced and not _is_comment(row))):
        return row
    if number(first) is not None and not several(first):
        return row
    words = [a or b for a, b in _WORD.findall(re.sub(r"(?<=\d) *#.*", "", first))]
    if re.search(r"\b(die|dice|face|roll|throw|trial) +1( +\1 +2\b|\D*$)", first, re.I):
        words = re.findall(r"\S+(?: +\d+\b)?", first)  # "Die 1 Die 2" is two headings.
    elif any(number(word) is not None or several(word) for word in words):
        # Words between numbers stay together, as names and dates need.
        runs = groupby(words, key=lambda word: number(word) is not None or bool(several(word)))
        words = [w for numeric, run in runs for w in (run if numeric else [" ".join(run)])]
    return tidy_row(row.line, words)


def _spread(rows: list[Row], sides: int) -> list[Row]:
    """Give each die a column where several faces were typed into one cell, as on a form."""

    def lists_faces(cell: str) -> bool:
        return any(parts := several(cell)) and all(faces(part, sides) for part in parts)

    def spread(row: Row, column: int, width: int) -> Row:
        cell = row.cell(column)
        parts = several(cell) or [cell]
        if cell and not any(re.match(r"\W*\d", text) for text in row.cells):
            parts = [f"{cell} {die + 1}" for die in range(width)]  # A heading.
        parts += [""] * (width - len(parts))
        return tidy_row(row.line, [*map(row.cell, range(column)), *parts, *row.cells[column + 1 :]])

    sample = [row for row in rows[:200] if numbers_in(row) or any(map(several, row.cells))]
    listing = Counter(c for row in sample for c, cell in enumerate(row.cells) if lists_faces(cell))
    for column in sorted(listing, reverse=True):
        if 2 * listing[column] > len(sample):
            width = max(len(several(row.cell(column))) for row in rows)
            rows = [spread(row, column, width) for row in rows]
    return rows


def _face_columns(rows: list[Row], sides: int) -> list[int]:
    """The columns in which most rows of numbers have one. In a short file, faces speak first."""
    rows = rows[:200]
    voters = [row for row in rows if any(faces(cell, sides) for cell in row.cells)]
    found = [columns for row in voters or rows if (columns := numbers_in(row))]
    most = max(map(len, found), default=0)
    # Rows that were numbered and never used have no vote.
    found = [columns for columns in found if len(columns) > 1 or most < 3]
    votes = Counter(column for columns in found for column in columns)
    usual = sorted(column for column, count in votes.items() if 2 * count > len(found))
    return usual or (found[-1] if found else [])


def _split(rows: list[Row], sides: int, spaced: bool) -> Grid:
    """Part the header from the rows. Only rows that could not be throws are left above it."""
    numeric = _face_columns(rows, sides)
    if not numeric:
        raise ValueError(_NO_THROWS)
    start = next((i for i, row in enumerate(rows) if _may_be_throw(row, numeric)), 0)
    first, below = rows[start], rows[start + 1 :]
    if below and _numbers_the_columns(first, rows[:start], below[0]):
        return Grid(first, [row for row in below if row.cells != first.cells], [])
    # Words split at spaces are headings only if there is one for each column.
    headers = [
        row
        for row in rows[:start]
        if row.cell(numeric[-1])
        and not set(numbers_in(row)) & set(numeric)
        and (not spaced or len(row.cells) == len(first.cells))
    ]
    if headers:
        # A row of words such as "six" is a mistyped throw, if anything else could be the header.
        worded = [row for row in headers if not any(map(face_named, row.cells))]
        header = max(reversed(worded or headers), key=_likeness_to_a_header)
        # A header may take two rows, and files pasted end to end repeat it under new titles.
        titles = {row.cells for row in [header, *worded]}
        above = (
            a.cells for a, b in pairwise(rows) if b.cells == header.cells and not numbers_in(a)
        )
        titles |= {cells for cells in above if len(cells) == 1 and not MISTYPED.fullmatch(cells[0])}
        return Grid(header, [r for r in rows[rows.index(header) :] if r.cells not in titles], [])
    # With no header to mark the start, a lone face in a die's place is a short throw.
    places = numeric[:1] if spaced else numeric
    short = (i for i, row in enumerate(rows) if any(faces(row.cell(c), sides) for c in places))
    notes = []
    is_named = number(first.cell(0)) is None
    like_the_rest = any(row.cell(0).split()[:1] == first.cell(0).split()[:1] for row in below)
    if _counts_from_one(first) and is_named and not like_the_rest:
        notes.append(f"Line {first.line} is read as a throw. If it is a header, delete it.")
    return Grid(Row(0, ()), rows[min(start, next(short, start)) :], notes)


def _likeness_to_a_header(row: Row) -> tuple[int, int]:
    """The cells filled, then those that read as headings, which "Year 9" does not."""
    known = [hints(cell) - ({"label"} if cell[-1:].isdigit() else set()) for cell in row.cells]
    return sum(map(bool, row.cells)), sum(map(bool, known))


def _may_be_throw(row: Row, numeric: list[int]) -> bool:
    """Is this a throw, or enough like a mistyped one that it must not pass for a title?"""
    filled = [cell for cell in row.cells if cell]
    mistyped = sum(bool(MISTYPED.fullmatch(cell)) for cell in filled)
    return set(numeric) <= set(numbers_in(row)) or mistyped >= min(2, len(filled))


def _counts_from_one(row: Row) -> bool:
    values = [face_named(row.cells[column]) for column in numbers_in(row)]
    return len(values) > 1 and values == list(range(1, len(values) + 1))


def _is_heading_word(word: str) -> bool:
    return not re.search(r"\d", word) and (bool(hints(word)) or word.lower() == "number")


def _numbers_the_columns(row: Row, above: list[Row], below: Row) -> bool:
    """Is this a header such as "Name, 1, 2, 3", or the ",0,1,2" that pandas writes?"""
    numbered = numbers_in(row)
    if not _counts_from_one(row):
        return row.cells == ("", *map(str, range(len(numbered)))) and bool(below.cell(0))
    labels = [(c, cell) for c, cell in enumerate(row.cells) if c not in numbered]
    for column, top in labels:
        under = below.cell(column)
        is_heading = all(_is_heading_word(word) for word in top.split())
        if top and top != under and (is_heading or (number(under) is not None and column == 0)):
            return True
    if len(numbered) > 6:  # Past the faces of an ordinary die, and past luck.
        return True
    # Under one cell that says "Die", the row 1, 2, 3 may well be the rest of the header.
    over = [cell for c in numbered for title in above[-1:] if (cell := title.cell(c))]
    merged = len(over) == 1 and re.fullmatch(r"\w+(?: number| no\.?)?", over[0]) and hints(over[0])
    if merged or any(below.cell(column) and not top for column, top in labels):
        raise ValueError(
            f"Line {row.line} could be a header or a throw. If it is a header, delete it; "
            "if not, move it further down and fill in any empty cell."
        )
    return False
