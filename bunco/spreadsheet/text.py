"""Split text into cells by the rules of CSV, whatever its separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from bunco.spreadsheet.rows import MOST_BYTES, MOST_CELLS, MOST_LINES, TOO_BIG, Row, tidy_row

_LONGEST_LINE = 100_000
_SEPARATORS = "\t;,|"
_WRAPPING = re.compile(r'"?sep=."?|```\w*')  # A hint for Excel, or what a chat puts around text.
_QUOTED = re.compile(r'(?<![^\n\t;,| ])"[^"]*(?:""[^"]*)*"')


def parse_rows(text: str, *, most: int | None = None) -> list[Row]:
    r"""The rows of some text that are not blank, split at tabs, semicolons, commas or bars.

    With `most`, it stops after that many rows.

    >>> parse_rows('Name;Mark\n\n"Lee; Ada";2,5')
    [Row(line=1, cells=('Name', 'Mark')), Row(line=3, cells=('Lee; Ada', '2,5'))]
    """
    if not isinstance(text, str):
        raise TypeError(f"text must be a string, not {type(text).__name__}")
    text = text.replace("\ufeff", "").rstrip("\x1a")  # Old programs end a file with Ctrl-Z.
    lines = re.split(r"\r\n|[\r\n\u2028]", text, maxsplit=MOST_LINES)
    if len(text) > MOST_BYTES or (len(lines) > MOST_LINES and lines.pop().strip()):
        raise ValueError(TOO_BIG)
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise ValueError(f"Line {number} is too long: the limit is {_LONGEST_LINE:,} letters.")
    separator = _separator(lines)
    if text.count(separator) > MOST_CELLS:
        raise ValueError(TOO_BIG)
    return list(islice((row for row in _split(lines, separator) if row.cells), most))


def _separator(lines: list[str]) -> str:
    """The character that cuts the most lines into the same number of cells."""
    filled = (line for line in lines if line.strip() and not line.startswith("# "))
    first = "\n".join(line for line in islice(filled, 200) if not _WRAPPING.fullmatch(line))
    sample = _QUOTED.sub('""', first).split("\n")
    if 2 * sum("\t" in line.strip() for line in sample) > len(sample):
        return "\t"  # Nobody types a tab inside a cell.

    def lines_alike(mark: str) -> int:
        cuts = Counter(line.count(mark) for line in sample if mark in line)
        return max(cuts.values(), default=0)

    return max(_SEPARATORS, key=lines_alike)


def _split(lines: list[str], separator: str) -> Iterator[Row]:
    """The rows, in which a quoted cell may run over several lines."""
    start = 1  # The line on which the next row begins.

    def fed() -> Iterator[str]:
        for number, line in enumerate(lines, 1):
            if number == start and line.startswith("# "):
                line = line.replace('"', "")  # A quote in a comment opens nothing.
            yield "\n" if number == start and _WRAPPING.fullmatch(line) else line + "\n"
        yield "\n"  # So that a quote left open on the last line also runs over.

    reader = csv.reader(fed(), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if reader.line_num > start:
                # Such a row must keep the rules strictly, or a stray quote could swallow rows.
                row = [line.rstrip(" ") for line in lines[start - 1 : reader.line_num]]
                next(csv.reader(row, delimiter=separator, skipinitialspace=True, strict=True))
            yield tidy_row(start, cells)
            start = reader.line_num + 1
    except csv.Error:
        raise ValueError(f'Line {start} opens a quote (") and does not close it.') from None
