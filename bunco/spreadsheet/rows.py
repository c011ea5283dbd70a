"""A row of cells, whatever kind of file it came from, and the limits on a file."""

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

MOST_BYTES = 20_000_000
MOST_LINES = 1_000_000
MOST_CELLS = 10_000_000
TOO_BIG = (
    f"That is past the limit of {MOST_BYTES // 10**6} MB, {MOST_LINES:,} lines or "
    f"{MOST_CELLS:,} cells. Split it into smaller files."
)

# Direction marks, soft hyphens and the like come along with a paste. Joiners spell words, and stay.
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


class Row(NamedTuple):
    """A line's cells, and its number in the file."""

    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        """What is in a column: nothing, if the row stops short of it."""
        return self.cells[column] if column < len(self.cells) else ""


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """What a file holds, unless that is too much."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"path must be a file's name, not {path!r}")
    with Path(path).expanduser().open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise ValueError(TOO_BIG)
    return content


def visible(text: str) -> str:
    """Text without padding or invisible marks, and with each accent joined to its letter."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return text.strip()


def tidy_row(line: int, cells: Iterable[str]) -> Row:
    """A row of what can be seen in these cells, up to the last that holds anything."""
    kept = [visible(cell) for cell in cells]
    while kept and not kept[-1]:
        kept.pop()
    return Row(line, tuple(kept))


def quoted(cell: str) -> str:
    """A cell as a message shows it: short, on one line."""
    return repr(cell if len(cell) <= 30 else cell[:29] + "…")
