"""The cells of an .xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Callable
from typing import Any

from bunco.spreadsheet.rows import MOST_CELLS, TOO_BIG, Row, quoted, tidy_row

_MOST_UNPACKED = 100_000_000
_LAST_ROW = 2**20  # Excel's own limit. Formatted but empty rows often run down to it.

Sheets = dict[str, list[tuple[int, list[Any]]]]


class _TooBigError(ValueError):
    """The workbook is sound, but past a limit."""


def is_workbook(content: bytes) -> bool:
    """Is this a zip archive, as a workbook is?"""
    return content.startswith(b"PK\x03\x04")


def workbook_rows(content: bytes, sheet: str | None, wanted: Callable[[Row], bool]) -> list[Row]:
    """The rows of the named sheet, or else of the only one with a wanted row."""
    sheets = _sheets(content, results=False)
    if any(_is_formula(cell) for rows in sheets.values() for _, row in rows for cell in row):
        _fill_in_results(sheets, _sheets(content, results=True))
    tables = {
        name: [row for line, cells in rows if (row := tidy_row(line, map(_text, cells))).cells]
        for name, rows in sheets.items()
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
    """A cell's value as it would be typed."""
    return "" if cell is None else str(cell)


def _fill_in_results(sheets: Sheets, results: Sheets) -> None:
    """Swap formulas for their saved results. One with none stays, lest its row pass for blank."""
    for name, rows in sheets.items():
        formulas = dict(rows)
        for line, row in results[name]:
            pairs = zip(formulas[line], row, strict=True)
            formulas[line][:] = [formula if value is None else value for formula, value in pairs]


def _sheets(content: bytes, results: bool) -> Sheets:
    """Each sheet's filled rows, with either its formulas or their results."""
    try:
        import openpyxl
    except ImportError:
        raise ModuleNotFoundError(
            "Reading .xlsx needs the xlsx extra, bunco[xlsx]: run pip install openpyxl, "
            "or save the sheet as CSV.",
            name="openpyxl",
        ) from None
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
                raise _TooBigError(
                    f"The workbook unpacks to more than the limit of {_MOST_UNPACKED // 10**6} MB. "
                    "Save the sheet as CSV."
                )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles, which do not matter here.
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=results)
            return _filled_rows(book)
    except _TooBigError:
        raise
    except Exception as error:  # A damaged workbook can fail in the zip, the XML or openpyxl.
        raise ValueError(
            "This is not an .xlsx workbook, or it is damaged. Save it again as CSV or .xlsx."
        ) from error


def _filled_rows(book: Any) -> Sheets:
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
    return sheets
