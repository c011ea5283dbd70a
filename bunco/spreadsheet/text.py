"""Split text into cells, whatever its encoding and separator."""

import codecs
import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from bunco.spreadsheet.rows import MOST_BYTES, MOST_CELLS, MOST_LINES, TOO_BIG, Row, tidy_row

_LONGEST_LINE = 100_000
_SEPARATORS = "\t;,|"
_MARKS = {  # UTF-32 comes first because its mark begins with UTF-16's.
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}


def decode(content: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16, UTF-32 or Windows-1252."""
    encoding = next((name for name, marks in _MARKS.items() if content.startswith(marks)), "utf-8")
    if encoding == "utf-8" and 3 * content.count(0) > len(content):
        little = content[1::2].count(0) > content[::2].count(0)
        encoding = "utf-16-le" if little else "utf-16-be"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        # A wrong guess here can only garble names: the digits are the same in any code page.
        text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise ValueError("This is not plain text or an .xlsx workbook. Save it as CSV or .xlsx.")
    return text


def parse_rows(text: str) -> list[Row]:
    r"""The rows of some text that are not blank, split at tabs, semicolons, commas or bars.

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
        if re.fullmatch(r'"?sep=."?|```\w*', line):  # A hint for Excel, or a chat's wrapping.
            lines[number - 1] = ""
    rows, cells = [], 0
    for row in _split(lines, _separator(lines)):
        cells += len(row.cells)
        if cells > MOST_CELLS:
            raise ValueError(TOO_BIG)
        if row.cells:
            rows.append(row)
    return rows


def _separator(lines: list[str]) -> str:
    """The mark that cuts the most lines into the same number of cells."""
    filled = islice((line for line in lines if line.strip() and not line.startswith("# ")), 200)
    sample = [re.sub(r'"[^"]*"', '""', line) for line in filled]
    if 2 * sum("\t" in line.strip() for line in sample) > len(sample):
        return "\t"  # Nobody types a tab inside a cell.

    def lines_alike(mark: str) -> int:
        cuts = Counter(line.count(mark) for line in sample if mark in line)
        return max(cuts.values(), default=0)

    return max(_SEPARATORS, key=lines_alike)


def _split(lines: list[str], separator: str) -> Iterator[Row]:
    """Rows by the rules of CSV, where a quoted cell may run over several lines."""
    # A stray quote in a remark opens nothing. One that is never closed takes in the extra line.
    plain = (line.replace('"', "") if line.startswith("# ") else line for line in [*lines, ""])
    reader = csv.reader((line + "\n" for line in plain), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line:
                later = [rest for cell in cells for rest in cell.split("\n")[1:]]
                has_rows = any(re.search(rf"[{separator}] *\d|^\d+$", rest) for rest in later)
                if has_rows or reader.line_num > len(lines):
                    raise csv.Error
            yield tidy_row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise ValueError(f'Line {line} opens a quote (") and does not close it.') from None
