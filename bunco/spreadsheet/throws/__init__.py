"""Read a class's throws or tally as people really save them. What is doubtful is asked."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from bunco._util.checks import whole
from bunco.spreadsheet import Row, parse_rows, read_rows
from bunco.spreadsheet.throws.cells import faces, several
from bunco.spreadsheet.throws.columns import Columns, DoubtError
from bunco.spreadsheet.throws.reading import ClassFile, Reading

__all__ = ["ClassFile", "DoubtError", "Reading", "parse_throws", "read_counts", "read_throws"]


def read_counts(
    path: str | os.PathLike[str],
    sides: int = 6,
    columns: Columns = None,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
) -> tuple[int, ...]:
    """How often each face came up, from throws in any layout or a tally, in text or `.xlsx`.

    `columns` picks the dice, or a tally's counts, by heading or by position, counting from 1.
    A warning names anything left out that could have been rolls. `encoding`, such as "cp1251",
    is for text that is not Unicode.
    """
    with _naming(path):
        reading = _open(path, sides, sheet, encoding).counts(columns)
    _warn(reading.notes)
    return reading.counts


def read_throws(
    path: str | os.PathLike[str],
    dice: int = 3,
    sides: int = 6,
    columns: Columns = None,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
) -> list[tuple[int, ...]]:
    """The throws in a text or `.xlsx` file of up to 20 MB and a million lines.

    The file has one throw a row, or one face a line. `columns` picks the dice by heading or by
    position, counting from 1; `sheet` picks one of a workbook's sheets by name. `encoding`, such
    as "cp1251", is for text that is not Unicode.
    """
    whole("dice", dice, 1, 20)  # Looser than the game: Wolf threw one at a time, Weldon twelve.
    with _naming(path):
        throws, notes = _open(path, sides, sheet, encoding).throws(dice, columns)
    _warn(notes)
    return throws


def parse_throws(
    text: str, dice: int = 3, sides: int = 6, columns: Columns = None
) -> list[tuple[int, ...]]:
    r"""The throws in pasted text, read as `read_throws` reads a file.

    >>> parse_throws("Name;Die 1;Die 2;Die 3\nAda;1;4;4\nBen;6;2;3")
    [(1, 4, 4), (6, 2, 3)]
    """
    whole("dice", dice, 1, 20)
    throws, notes = ClassFile(parse_rows(text), whole("sides", sides, 2, 99)).throws(dice, columns)
    _warn(notes)
    return throws


def _open(
    path: str | os.PathLike[str], sides: int, sheet: str | None, encoding: str | None
) -> ClassFile:
    whole("sides", sides, 2, 99)

    def has_faces(row: Row) -> bool:
        parts = (part for cell in row.cells for part in several(cell) or [cell])
        return any(faces(part, sides) or faces(part, sides, 3) for part in parts)

    return ClassFile(read_rows(path, sheet, has_faces, encoding=encoding), sides)


@contextmanager
def _naming(path: str | os.PathLike[str]) -> Iterator[None]:
    """Begin any complaint with the file's name."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{os.fspath(path)}: {error}".strip()) from None


def _warn(notes: list[str]) -> None:
    for note in notes:
        warnings.warn(note, stacklevel=3)
