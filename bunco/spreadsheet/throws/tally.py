"""Recognize a tally, with its faces down a column or along the header, and add it up."""

import math
import re
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from bunco.spreadsheet import Row, quoted
from bunco.spreadsheet.headings import plain
from bunco.spreadsheet.throws.cells import face_named, faces, hints, number
from bunco.spreadsheet.throws.columns import Column, all_columns, ask
from bunco.spreadsheet.throws.layout import SAMPLE, Grid, numbers_in

_KEY_COLUMNS = 10  # The faces are among the first few.
_THOUSANDS = re.compile(r"([1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3}){0,4})(?:(?!\2)[.,]0+)?")
_FACE_HEADINGS = ("face", "faces", "side", "score", "outcome", "result", "value", "pips", "spots")


@dataclass(frozen=True)
class FaceCounts:
    """Columns of counts. Each count is of the face at the same place in `faces`."""

    faces: list[int]
    columns: list[Column]
    lines: list[int]
    across: bool = False  # The faces head the file's columns, so these "columns" are its rows.
    certain: bool = True

    def likeliest(self) -> list[Column]:
        """The columns of observed counts, without totals, shares or expected counts."""
        kept = _observed(self.columns)
        named = [column for column in kept if _is_count_heading(column)]
        plainly = named or [column for column in kept if len(set(column.cells)) > 1]
        if not kept or (len(kept) > 1 and plainly != kept and not self.across):
            raise ask("This is a tally, but which columns hold its counts?", self.columns, plainly)
        return kept

    def add_up(self, columns: list[Column], sides: int) -> tuple[int, ...]:
        """How often each face came up, over these columns."""
        if missing := [str(face) for face in range(1, sides + 1) if face not in self.faces]:
            raise ValueError(
                f"This is a tally with no count for {', '.join(missing)}. Write 0 for a face that "
                "never came up, or check the number of sides."
            )
        if max(self.faces) > sides:
            raise ValueError(f"This tally goes up to {max(self.faces)}. Check the number of sides.")
        totals = [0] * sides
        for column in columns:
            for face, cell, line in zip(self.faces, column.cells, self.lines, strict=True):
                count = _count(cell)
                if count is None:
                    raise ValueError(
                        f"Line {column.place if self.across else line} has {quoted(cell)} where a "
                        f"count of {face}s should be. Give a whole number, or 0 for none."
                    )
                totals[face - 1] += count
        return tuple(totals)


def find_tally(table: Grid, sides: int) -> FaceCounts | None:
    """The tally that the table is or may be; None if it is plainly something else."""
    if len(table.rows) > SAMPLE:
        return None
    return _down(table, sides) or _across(table, sides) or _bare(table, sides)


def undecided(tally: FaceCounts) -> ValueError:
    """The question to ask when a table reads as well either way."""
    advice = (
        "Head the columns “Ones”, “Twos” and so on for a tally, or “Roll 1”, “Roll 2” for throws."
        if tally.across
        else "Head the column that counts from 1 “Face” for a tally, or “Throw” for throws."
    )
    return ValueError(f"This could be a tally or a few throws. {advice}")


def _with_thousands(columns: list[Column]) -> list[Column]:
    """The columns with 1,000 or 1.000 written as 1000, except where those must be decimals."""
    totals = [sum(number(cell) or 0 for cell in column.cells) for column in columns]
    read = []
    for place, column in enumerate(columns):
        # Percentages add up to 100, and expected counts to as many as were seen.
        is_worked_out = any(abs(totals[place] - total) < 0.01 for total in [100, *totals[:place]])
        is_padded = all(re.fullmatch(r"\d+[.,]000", cell) for cell in column.cells)
        if is_padded and len(columns) == len(set(column.cells)) == 1:
            raise ValueError(
                f"{quoted(column.cells[0])} could have three decimals, or be in thousands. "
                "Write the counts in digits alone."
            )
        cells = [
            re.sub(r"\D", "", found[1]) if (found := _THOUSANDS.fullmatch(cell)) else cell
            for cell in column.cells
        ]
        are_decimals = is_padded or (
            is_worked_out and totals[place] and not _is_count_heading(column)
        )
        read.append(column if are_decimals else replace(column, cells=cells))
    return read


def _count(cell: str) -> int | None:
    value = number(cell)
    return int(value) if value is not None and value.is_integer() and value >= 0 else None


def _counts(column: Column) -> list[int]:
    return [_count(cell) or 0 for cell in column.cells]


def _observed(columns: list[Column]) -> list[Column]:
    """The columns that are not worked out from others, by their values or their headings."""
    kept: list[Column] = []
    for column in columns:
        others = [_counts(other) for other in kept]
        sums = [list(accumulate(other)) for other in others]
        if len(others) > 1:
            sums.append([sum(row) for row in zip(*others, strict=True)])
        shares = sum("%" in cell or not (number(cell) or 0.0).is_integer() for cell in column.cells)
        if _counts(column) not in sums and shares < 2:
            kept.append(column)
    unworked = [column for column in kept if "result" not in hints(column.heading)]
    return unworked or [column for column in kept if "total" in plain(column.heading)]


def _are_counts(columns: list[Column], sides: int) -> bool:
    """Do the values show it? Counts are often no faces, and dice are thrown equally often."""
    cells = [cell for column in columns for cell in column.cells if _count(cell) is not None]
    if cells and all(len(cell) > 2 and faces(cell, sides, len(cell)) for cell in cells):
        # Counts are much alike, and throws written as 436 are not.
        counts = [_count(cell) or 0 for cell in cells]
        return max(counts) - min(counts) < 5 * math.sqrt(max(counts))
    beyond_slips = sum(not faces(cell, sides) for cell in cells) > max(1, len(cells) // 10)
    return beyond_slips or (len(columns) > 2 and len({sum(_counts(c)) for c in columns}) == 1)


def _down(table: Grid, sides: int) -> FaceCounts | None:
    """A tally with a row for each face, perhaps once for each student."""
    rows = [row for row in table.rows if any(map(face_named, row.cells)) or numbers_in(row)]
    if len(rows) == sides + 1 and rows[0].cell(0) and not rows[-1].cell(0):
        rows.pop()  # Totals, with no label.
    every = all_columns(table._replace(rows=rows))
    numeric = [column for column in every if _mostly_numbers(column)]
    once = list(range(1, sides + 1))
    for key in every[:_KEY_COLUMNS]:
        named = [face_named(cell) or 0 for cell in key.cells]
        beside = [c for c in numeric if c.place > key.place] or numeric[:-1]
        heading = plain(key.heading)
        is_other = hints(heading) - {"die"} or re.search(r"\d", heading)
        slips = [row for row, face, due in zip(rows, named, once, strict=False) if face != due]
        if len(rows) == sides > 4 and len(slips) == named.count(0) == 1 and not is_other:
            found = quoted(slips[0].cell(key.place))
            raise ValueError(f"Line {slips[0].line} has {found} where a face should be.")
        if not all(named) or not beside or is_other:
            continue
        beside = _with_thousands(beside)
        tally = FaceCounts(named, beside, [row.line for row in rows])
        students = len({row.cells[: key.place] for row in rows})
        distinct = len({row.cells[: key.place + 1] for row in rows}) == len(rows) >= 2 * students
        each_once = sorted(named) == once
        in_order = named in (once * (len(rows) // sides), once[::-1])
        in_words = not any(map(number, key.cells))
        if distinct and (in_words or _is_count_heading(beside[0])) and not _counts_rows(beside[0]):
            return tally
        if each_once and heading in _FACE_HEADINGS:
            return tally
        if heading == "throw" or (heading == "roll" and len(beside) > 1):
            continue
        if in_order and _are_counts(_observed(beside), sides):
            return tally
        if each_once and (in_order or (key is every[0] and _are_counts(_observed(beside), sides))):
            return replace(tally, certain=False)
    return None


def _mostly_numbers(column: Column) -> bool:
    numbers = [
        cell for cell in column.cells if number(cell) is not None or _THOUSANDS.fullmatch(cell)
    ]
    return 2 * len(numbers) > len(column.cells)


def _is_count_heading(column: Column) -> bool:
    """Does the heading say "Frequency", and not "Count of sixes"?"""
    of_one_face = any(face_named(word) for word in column.heading.split())
    return "count" in hints(column.heading) and not of_one_face


def _counts_rows(column: Column) -> bool:
    return len(column.cells) > 6 and all(b == a + 1 for a, b in pairwise(_counts(column)))


def _across(table: Grid, sides: int) -> FaceCounts | None:
    """A tally with a column for each face, and perhaps a row for each student."""
    top, *rows = [table.header, *table.rows] if table.header.cells else table.rows
    places = [place for place, cell in enumerate(top.cells) if face_named(cell)]
    named, once = [face_named(top.cell(place)) or 0 for place in places], list(range(1, sides + 1))
    # Words name faces in any order. A row of digits in another order is only a row of throws.
    is_heading = top is table.header and not any(number(top.cell(place)) for place in places)
    if not rows or (sorted(named) if is_heading else named) != once:
        return None

    def as_column(row: Row) -> Column:
        return Column(row.line, " ".join(row.cells[: places[0]]), [*map(row.cell, places)])

    columns = _with_thousands([column for column in map(as_column, rows) if any(column.cells)])
    heading = plain(top.cell(places[named.index(1)]))
    certain = (
        heading not in ("1", "face 1", "one")
        or plain(top.cell(0)) in _FACE_HEADINGS
        or any(map(_is_count_heading, columns))
        or _are_counts(_observed(columns), sides)
    )
    if not certain and sides < 5:  # With few sides, this is an everyday throw.
        return None
    return FaceCounts(named, columns, [top.line] * sides, True, certain)


def _bare(table: Grid, sides: int) -> FaceCounts | None:
    """Nothing but a count for each face, in one row or one column."""
    found = [
        (row, c) for row in table.rows for c, x in enumerate(row.cells) if number(x) is not None
    ]
    if len(found) != sides or (len(table.rows) > 1 and len({c for _, c in found}) > 1):
        return None
    row, place = found[0]
    cells = [row.cell(place) for row, place in found]
    across = len(table.rows) == 1
    column = Column(
        row.line if across else place, "" if across else table.header.cell(place), cells
    )
    [column] = _with_thousands([column])
    if _is_count_heading(column) or _are_counts([column], sides):
        return FaceCounts(
            list(range(1, sides + 1)), [column], [row.line for row, _ in found], across
        )
    return None
