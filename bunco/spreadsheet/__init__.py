"""Rows of cells, from text or a workbook as people really save them, and back to CSV."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterable

from bunco.spreadsheet.rows import Row, quoted, read_bytes, tidy_row, visible
from bunco.spreadsheet.text import decode, parse_rows
from bunco.spreadsheet.workbook import is_workbook, workbook_rows

__all__ = [
    "Row",
    "csv_text",
    "parse_rows",
    "quoted",
    "read_bytes",
    "read_rows",
    "rows_in",
    "tidy_row",
    "visible",
]


def read_rows(
    path: str | os.PathLike[str], sheet: str | None = None, wanted: Callable[[Row], bool] = bool
) -> list[Row]:
    """The rows of a text or `.xlsx` file that are not blank. The content decides which it is.

    Of a workbook, it reads the named `sheet`, or else the only one with a `wanted` row.
    """
    return rows_in(read_bytes(path), sheet, wanted)


def rows_in(
    content: bytes, sheet: str | None = None, wanted: Callable[[Row], bool] = bool
) -> list[Row]:
    """The rows of a file with this content, as `read_rows` gives them."""
    if is_workbook(content):
        return workbook_rows(content, sheet, wanted)
    if sheet is not None:
        raise ValueError("This is not an .xlsx workbook, so leave out sheet=.")
    return parse_rows(decode(content))


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    r"""Rows as CSV. Text that a spreadsheet would run as a formula gets an apostrophe in front.

    >>> csv_text([["=Ada", -2, "-2.5"]])
    "'=Ada,-2,-2.5\r\n"
    """

    def inert(cell: object) -> object:
        runs = isinstance(cell, str) and re.match(r"\s*(?:[=@]|[-+](?![\d.]+$))", cell)
        return f"'{cell}" if runs else cell

    text = io.StringIO()
    csv.writer(text).writerows(map(inert, row) for row in rows)
    return text.getvalue()
