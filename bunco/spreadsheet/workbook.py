"""The cells of an .xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable
from typing import Any

from bunco.spreadsheet.rows import MOST_CELLS, TOO_BIG, Row, quoted, tidy_row

_MOST_UNPACKED = 400_000_000
_MOST_KEPT = 100_000_000  # Once the empty cells are gone.
_MOST_TAGS = 4_000_000  # A filled cell takes four XML tags.
_MOST_IN_ROW = 200_000  # Excel allows 16,384 cells.
_TOO_MUCH_UNPACKED = (
    f"The workbook unpacks to more than the limit of {_MOST_KEPT // 10**6} MB. "
    "Save the sheet as CSV."
)
_TOO_MANY_CELLS = (
    f"The workbook is past the limit of about {_MOST_TAGS // 4:,} cells, or 16,384 in a row. "
    "Save the sheet as CSV."
)
# Only those that give their own place (r="B7") can go without moving the ones after them.
_EMPTY_CELLS = re.compile(rb'<c r="[^<>]*+(?:(?<=/)>|></c>)(?:<c r="[^<>]*+(?<=/)>)*+')
_EMPTY_ROWS = re.compile(rb'<row r="[^<>]*+(?:(?<=/)>|>\s*+</row>)')
_LAST_ROW = 2**20  # Excel's own limit. Formatted but empty rows often run down to it.

Sheets = dict[str, list[tuple[int, list[Any]]]]


class _TooBigError(ValueError):
    """The workbook is sound, but past a limit."""


def is_workbook(content: bytes) -> bool:
    """Is this a zip archive, as a workbook is?"""
    return content.startswith(b"PK\x03\x04")


def workbook_rows(
    content: bytes, sheet: str | None, wanted: Callable[[Row], bool], most: int | None
) -> list[Row]:
    """The rows of the named sheet, or else of the only one with a wanted row."""
    tables = {
        name: [row for line, cells in rows if (row := tidy_row(line, map(_text, cells))).cells]
        for name, rows in _sheets(content, most).items()
    }
    if sheet is not None:
        if sheet not in tables:
            raise ValueError(
                f"sheet must be one of {', '.join(map(quoted, tables))}, not {sheet!r}"
            )
        return tables[sheet]
    names = [name for name, rows in tables.items() if any(map(wanted, rows))]
    if len(names) > 1:
        raise ValueError(
            f"Several sheets could be the one: {', '.join(map(quoted, names))}. "
            f"Choose, as in sheet={quoted(names[0])}."
        )
    return tables[names[0]] if names else max(tables.values(), key=len, default=[])


def _is_formula(cell: object) -> bool:
    """openpyxl gives a formula as its text, or as an object if it fills a range."""
    return cell.startswith("=") if isinstance(cell, str) else hasattr(cell, "ref")


def _text(cell: object) -> str:
    """A cell's value as it would be typed. A spreadsheet shows 15 digits, and stores 17."""
    if isinstance(cell, float):
        cell = float(f"{cell:.15g}")
    return "" if cell is None else str(cell)


def _fill_in_results(sheets: Sheets, results: Sheets) -> None:
    """Swap formulas for their saved results. One with none stays, lest its row pass for blank."""
    for name, rows in sheets.items():
        formulas = dict(rows)
        for line, row in results[name]:
            if line in formulas:
                pairs = zip(formulas[line], row, strict=True)
                formulas[line][:] = [old if value is None else value for old, value in pairs]


def _sheets(content: bytes, most: int | None) -> Sheets:
    """Each sheet's filled rows, with the saved results of any formulas."""
    try:
        import openpyxl
    except ImportError:
        raise ModuleNotFoundError(
            "Reading .xlsx needs the xlsx extra, bunco[xlsx]: run pip install openpyxl, "
            "or save the sheet as CSV.",
            name="openpyxl",
        ) from None

    def read(file: io.BytesIO, results: bool) -> Sheets:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles, which do not matter here.
            book = openpyxl.load_workbook(file, read_only=True, data_only=results)
            return _filled_rows(book, most)

    try:
        file = _without_empty_cells(content)
        sheets = read(file, results=False)
        if any(_is_formula(cell) for rows in sheets.values() for _, row in rows for cell in row):
            _fill_in_results(sheets, read(file, results=True))
    except _TooBigError:
        raise
    except Exception as error:  # A damaged workbook can fail in the zip, the XML or openpyxl.
        raise ValueError(
            "This is not an .xlsx workbook, or it is damaged. Save it again as CSV or .xlsx."
        ) from error
    return sheets


def _without_empty_cells(content: bytes) -> io.BytesIO:
    """The workbook without cells and rows that hold only formatting, if it is then small enough.

    openpyxl spends as long on an empty cell as on a full one, and cannot be stopped within a row.
    """
    file, size, tags = io.BytesIO(), 0, 0
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(file, "w") as new:
        if sum(part.file_size for part in old.infolist()) > _MOST_UNPACKED:
            raise _TooBigError(_TOO_MUCH_UNPACKED)
        for name in dict.fromkeys(old.namelist()):
            in_row = 0
            with old.open(name) as source, new.open(name, "w") as copy:
                # An empty cell that is cut in two by the end of a piece stays, and does no harm.
                while piece := source.read(2**20):
                    piece = _EMPTY_ROWS.sub(b"", _EMPTY_CELLS.sub(b"", piece))
                    size, tags = size + len(piece), tags + piece.count(b"<")
                    in_row = 0 if b"row>" in piece else in_row + piece.count(b"<")
                    if size > _MOST_KEPT:
                        raise _TooBigError(_TOO_MUCH_UNPACKED)
                    if tags > _MOST_TAGS or ("worksheets/" in name and in_row > _MOST_IN_ROW):
                        raise _TooBigError(_TOO_MANY_CELLS)
                    copy.write(piece)
    return file


def _filled_rows(book: Any, most: int | None) -> Sheets:
    """The rows that hold anything, with their numbers."""
    sheets: Sheets = {}
    cells = 0
    for page in book.worksheets:
        page.reset_dimensions()  # Some programs understate them, which would cut off rows.
        sheets[page.title] = []
        for line, row in enumerate(page.iter_rows(values_only=True), 1):
            cells += 1 + len(row)
            if line > _LAST_ROW or cells > MOST_CELLS:
                raise _TooBigError(TOO_BIG)
            if any(cell is not None for cell in row):
                sheets[page.title].append((line, list(row)))
            if len(sheets[page.title]) == most:
                break
    return sheets
