"""Dates as forms stamp them, and as spreadsheets make them out of 10/11 or 2019-1."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = re.compile(r"(?:t|\b)(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?\s*(?:([ap])\.?m)?.*")
_NUMBERS = re.compile(r"(\d{1,4})[-/.] ?(\d\d?)[-/.] ?(\d{1,4})")
_SERIAL = re.compile(r"\d{5,7}(?:[.,]\d+)?")
_DAY_ZERO = datetime(1899, 12, 30)  # A spreadsheet keeps a date as the days since then.


class Date(NamedTuple):
    """The year is as written: four digits, two, or 0 if there is none."""

    year: int
    month: int
    day: int
    seconds: int = 0


def read_date(cell: str, day_first: bool = False) -> Date | None:
    """The date or time in a cell, if any. `day_first` says how to take 3/4/2026.

    >>> read_date("3/4/2026 1:00 PM"), read_date("Jan-57")
    (Date(year=2026, month=3, day=4, seconds=46800), Date(year=57, month=1, day=1, seconds=0))
    >>> read_date("46306")
    Date(year=2026, month=10, day=11, seconds=0)
    """
    text, seconds = cell[:80].lower(), 0
    if _SERIAL.fullmatch(text) and (days := float(text.replace(",", "."))) < 2_958_000:
        then = _DAY_ZERO + timedelta(days)
        return Date(then.year, then.month, then.day, round(days % 1 * 86_400))
    if clock := _CLOCK.search(text):
        hour = int(clock[1]) % 12 + 12 * (clock[4] == "p") if clock[4] else int(clock[1])
        seconds = 3600 * hour + 60 * int(clock[2]) + int(clock[3] or 0)
        text = text[: clock.start()].strip(" ,")
        if not text:
            return Date(0, 0, 0, seconds)
    year, month, day = _in_numbers(text, day_first) or _in_words(text) or (0, 0, 0)
    return Date(year, month, day, seconds) if 1 <= month <= 12 and 1 <= day <= 31 else None


def _in_numbers(text: str, day_first: bool) -> tuple[int, int, int] | None:
    if not (found := _NUMBERS.fullmatch(text)):
        return None
    a, b, c = map(int, found.groups())
    if len(found[1]) == 4:
        return a, b, c
    return (c, b, a) if day_first else (c, a, b)


def _in_words(text: str) -> tuple[int, int, int] | None:
    """Read "11-Oct", "Jan-57", "March 4, 2026" or "Tuesday, 24 March 2026"."""
    parts = re.findall(r"[a-z]+|\d+", re.sub(r"^[a-z]+day\b|\bat$", "", text))
    names = [part[:3] for part in parts if part.isalpha()]
    numbers = [int(part) for part in parts if part.isdigit()]
    if len(names) != 1 or names[0] not in _MONTHS or len(numbers) not in (1, 2):
        return None
    month = _MONTHS.index(names[0]) + 1
    if len(numbers) == 2:
        return numbers[1], month, numbers[0]
    return (numbers[0], month, 1) if parts[0].isalpha() else (0, month, numbers[0])
