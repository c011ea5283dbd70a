"""Rows of cells, from text or a workbook as people really save them, and back to CSV."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterable

from bunco.spreadsheet.decoding import decode
from bunco.spreadsheet.rows import Row, quoted, read_bytes, tidy_row, visible
from bunco.spreadsheet.text import parse_rows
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
    path: str | os.PathLike[str],
    sheet: str | None = None,
    wanted: Callable[[Row], bool] = bool,
    *,
    encoding: str | None = None,
) -> list[Row]:
    """The rows of a text or `.xlsx` file that are not blank. The content decides which it is.

    Of a workbook, it reads the named `sheet`, or else the only one with a `wanted` row. Text that
    is not Unicode is read in `encoding`, such as "cp1251", or else in Windows-1252.
    """
    return rows_in(read_bytes(path), sheet, wanted, encoding=encoding)


def rows_in(
    content: bytes,
    sheet: str | None = None,
    wanted: Callable[[Row], bool] = bool,
    *,
    encoding: str | None = None,
    most: int | None = None,
) -> list[Row]:
    """The rows of a file with this content, as `read_rows` gives them, or the first `most`."""
    if is_workbook(content):
        return workbook_rows(content, sheet, wanted, most)
    if sheet is not None:
        raise ValueError("This is not an .xlsx workbook, so leave out sheet=.")
    return parse_rows(decode(content, encoding), most=most)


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
