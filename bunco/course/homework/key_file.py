"""The answer key as a spreadsheet: written with the sheets, and read again to grade them.

Format 1 has the columns in `_HEADINGS`. Format 2 adds more after them, and is written only if a
question needs one: points, a margin, a unit, work that must be finished, or a third mistake.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from bunco.course.exercises.rule import Key, value_of
from bunco.course.homework.pages import Sheet, in_decimals
from bunco.course.questions.question import FIGURES
from bunco.course.questions.typeset import plain_words
from bunco.spreadsheet import Row, csv_text, quoted

_NEEDED = ("version", "question", "answer")
_MISTAKES = ("mistake 1", "reason 1", "mistake 2", "reason 2")
_HEADINGS = (*_NEEDED, "fraction", "direction", *_MISTAKES, "topic", "name")
_FORMAT = 2
_NUMBERS = re.compile(r"question|answer|points|within|mistake \d+")
_OURS = re.compile(r"-?\d{1,20}(?:\.\d{1,40}| over \d{1,20})?")
_LAST_PLACE = re.compile(r"(?:\.(\d{1,40}))?(?:[eE]([-+]?\d\d?))? ?(%)?$")
_COMMA_DECIMAL = re.compile(r"-?(?:0,\d+|\d+,(?:\d\d?|\d{4,}))")
_SHORT = Fraction(1, 100)


class KeyEntry(NamedTuple):
    """One row of the key."""

    version: str
    question: int
    name: str
    topic: str
    key: Key
    blur: Fraction = Fraction(0)  # How far a spreadsheet's rounding may have moved the answer.
    points: Fraction = Fraction(1)


def key_csv(sheets: Sequence[Sheet], topics: Sequence[str], points: Sequence[Fraction]) -> str:
    """A row for each question on each sheet."""
    questions = {id(question): question for sheet in sheets for question in sheet.questions}
    cells = {which: _cells(question.key) for which, question in questions.items()}
    is_weighted = set(points) != {1}
    rows = []
    for sheet in sheets:
        for place, question in enumerate(sheet.questions):
            row = {"version": sheet.version, "question": str(place + 1), **cells[id(question)]}
            row |= {"topic": topics[place], "name": sheet.name}
            rows.append(row | {"points": in_decimals(points[place])} if is_weighted else row)
    headings = list(dict.fromkeys([*_HEADINGS, *(name for row in rows for name in row)]))
    if len(headings) > len(_HEADINGS):
        headings.append("format")
        rows = [row | {"format": str(_FORMAT)} for row in rows]
    return csv_text([headings, *([row.get(name, "") for name in headings] for row in rows)])


def _cells(key: Key) -> dict[str, str]:
    """What a row says about its answer. Cells that would be empty are left out."""
    top, bottom = key.answer.as_integer_ratio()
    cells = {
        "answer": in_decimals(key.answer),
        # A spreadsheet would turn 3/8 into a date.
        "fraction": f"{top} over {bottom}" if key.exact and 1 < bottom < 10**20 else "",
        "direction": key.direction,
        "within": in_decimals(key.within) if key.within else "",
        "unit": key.unit,
        "finish": "yes" if key.finish else "",
    }
    for number, (value, why) in enumerate(key.wrong.items(), 1):
        cells |= {f"mistake {number}": in_decimals(value), f"reason {number}": plain_words(why)}
    return {name: cell for name, cell in cells.items() if cell}


def is_key_heading(row: Row) -> bool:
    """Is this the heading row of a key?"""
    return set(_NEEDED) <= {cell.lower() for cell in row.cells}


def key_entries(rows: Sequence[Row]) -> list[KeyEntry]:
    """Read a key. Only the first three columns are needed, so a teacher can type one."""
    heading = next(filter(is_key_heading, rows), None)
    if heading is None or heading is rows[-1]:
        raise ValueError(
            "This is not an answer key, which has rows under the headings version, question and "
            "answer. Use the answer-key.csv that was made with the sheets."
        )
    names = [cell.lower() for cell in heading.cells]
    # 1,296 is a decimal if the key was saved by a spreadsheet that writes 0,375.
    commas = any(_COMMA_DECIMAL.fullmatch(cell) for row in rows for cell in row.cells)
    table = {}
    for row in rows[rows.index(heading) + 1 :]:
        if len(row.cells) > len(names):
            raise ValueError(f"Line {row.line} has more cells than there are headings.")
        if not is_key_heading(row):
            table[row.line] = cells = dict(zip(names, row.cells, strict=False))
            for column in filter(_NUMBERS.fullmatch, cells) if commas else ():
                cells[column] = re.sub(r"\.(?=.*,)", "", cells[column]).replace(",", ".")
    written_as = next(iter(table.values()), {}).get("format", "")
    if written_as.isdecimal() and int(written_as[:9]) > _FORMAT:
        raise ValueError("This key is from a later edition of the book. Grade it there.")
    finest = min(map(_step, {cells.get("answer", "") for cells in table.values()}), default=0)
    entries = []
    for line, cells in table.items():
        try:
            entries.append(_entry(cells, Fraction(finest)))
        except ValueError as error:
            raise ValueError(f"Line {line} needs {error}.") from None
    return entries


def _entry(cells: dict[str, str], finest: Fraction) -> KeyEntry:
    """One row. `finest` is the smallest decimal place that any answer in the key is given to."""

    def number(column: str) -> Fraction:
        try:
            return _number(cells.get(column, ""))
        except (ValueError, ZeroDivisionError):
            raise ValueError(
                f"a number for {column}, not {quoted(cells.get(column, ''))}"
            ) from None

    points = number("points") if cells.get("points") else Fraction(1)
    if points < 0:
        raise ValueError("0 or more for points")
    reasons = {
        name: cells.get(name.replace("mistake", "reason"))
        for name in cells
        if re.fullmatch(r"mistake \d+", name) and cells[name]
    }
    question, answer = number("question"), number("answer")
    if not cells.get("version") or question.denominator != 1 or question < 1:
        raise ValueError("a version, and a question numbered from 1")
    # A spreadsheet saves the digits that it shows. A short decimal among long ones was not rounded.
    step = _step(cells["answer"])
    blur = (step if step < _SHORT else finest) / 2
    # A teacher who corrects the answer need not correct the fraction too.
    exact = bool(cells.get("fraction")) and abs(number("fraction") - answer) <= max(
        blur, abs(answer) / 10**5
    )
    key = Key(
        number("fraction") if exact else answer,
        exact,
        within=abs(number("within")) if cells.get("within") else Fraction(0),
        unit=cells.get("unit", "").lower(),
        figures=FIGURES,
        direction="less" if cells.get("direction", "").lower() == "less" else "more",
        wrong={number(mistake): why for mistake, why in reasons.items() if why},
        finish=cells.get("finish", "").lower() == "yes",
    )
    # Only our own key, which has a "direction", is known to have begun with twelve digits.
    is_blurred = "direction" in cells and not exact and step == finest < 1
    return KeyEntry(
        cells["version"],
        int(question),
        cells.get("name", ""),
        cells.get("topic", ""),
        key,
        blur if is_blurred else Fraction(0),
        points,
    )


@lru_cache(maxsize=8192)  # A large class has each version of a question many times.
def _number(text: str) -> Fraction:
    ours = _OURS.fullmatch(text)
    return Fraction(text.replace(" over ", "/")) if ours else value_of(text)


@lru_cache(maxsize=8192)
def _step(text: str) -> Fraction:
    """The worth of a decimal's last digit: 1/100 for 0.25, 25% or 2.5E-01."""
    if not (found := _LAST_PLACE.search(text)):
        return Fraction(1)
    places, power, percent = found.groups("")
    return Fraction(10) ** (int(power or 0) - len(places) - 2 * len(percent))
