"""The answer key as a spreadsheet: written with the sheets, and read again to grade them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from bunco.course.exercises.rule import Key, rounded, value_of
from bunco.course.homework.pages import Sheet
from bunco.course.questions.question import FIGURES
from bunco.spreadsheet import Row, csv_text, quoted

_NEEDED = ("version", "question", "answer")
_MISTAKES = (("mistake 1", "reason 1"), ("mistake 2", "reason 2"))
_HEADINGS = (*_NEEDED, "fraction", "direction", *_MISTAKES[0], *_MISTAKES[1], "topic", "name")
_NUMBERS = {"question", "answer", "mistake 1", "mistake 2"}
_OURS = re.compile(r"-?\d{1,20}(?:\.\d{1,40}| over \d{1,20})?")
_LAST_PLACE = re.compile(r"(?:\.(\d{1,40}))?(?:[eE]([-+]?\d\d?))? ?(%)?$")
_COMMA_DECIMAL = re.compile(r"-?(?:0,\d+|\d+,(?:\d\d?|\d{4,}))")
_SHORT = Fraction(1, 100)


class Entry(NamedTuple):
    """One row of the key."""

    version: str
    question: int
    name: str
    topic: str
    key: Key
    blur: Fraction = Fraction(0)  # How far a spreadsheet's rounding may have moved the answer.


def key_csv(sheets: Sequence[Sheet], topics: Sequence[str]) -> str:
    """A row for each question on each sheet."""
    questions = {question.text: question for sheet in sheets for question in sheet.questions}
    cells = {text: _cells(question.key) for text, question in questions.items()}
    rows = (
        [sheet.version, number, *cells[question.text], topic, sheet.name]
        for sheet in sheets
        for number, (question, topic) in enumerate(zip(sheet.questions, topics, strict=True), 1)
    )
    return csv_text([_HEADINGS, *rows])


def _cells(key: Key) -> list[str]:
    """The columns from "answer" to the last mistake's reason."""
    top, bottom = key.answer.as_integer_ratio()
    # A spreadsheet would turn 3/8 into a date.
    fraction = f"{top} over {bottom}" if key.exact and 1 < bottom < 10**20 else ""
    mistakes = [cell for value, why in key.wrong.items() for cell in (_decimal(value), why)]
    padding = [""] * (2 * len(_MISTAKES) - len(mistakes))
    return [_decimal(key.answer), fraction, key.direction, *mistakes, *padding]


def is_key_heading(row: Row) -> bool:
    """Is this the heading row of a key?"""
    return set(_NEEDED) <= {cell.lower() for cell in row.cells}


def key_entries(rows: Sequence[Row]) -> list[Entry]:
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
            for column in cells.keys() & _NUMBERS if commas else ():
                cells[column] = re.sub(r"\.(?=.*,)", "", cells[column]).replace(",", ".")
    finest = min(map(_step, {cells.get("answer", "") for cells in table.values()}), default=0)
    entries = []
    for line, cells in table.items():
        try:
            entries.append(_entry(cells, Fraction(finest)))
        except ValueError as error:
            raise ValueError(f"Line {line} needs {error}.") from None
    return entries


def _entry(cells: dict[str, str], finest: Fraction) -> Entry:
    """One row. `finest` is the smallest decimal place that any answer in the key is given to."""

    def number(column: str) -> Fraction:
        try:
            return _number(cells.get(column, ""))
        except (ValueError, ZeroDivisionError):
            raise ValueError(
                f"a number for {column}, not {quoted(cells.get(column, ''))}"
            ) from None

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
        figures=FIGURES,
        direction="less" if cells.get("direction", "").lower() == "less" else "more",
        wrong={number(value): cells[why] for value, why in _MISTAKES if _has(cells, value, why)},
    )
    # Only our own key, which has a "direction", is known to have begun with twelve digits.
    is_blurred = "direction" in cells and not exact and step == finest < 1
    return Entry(
        cells["version"],
        int(question),
        cells.get("name", ""),
        cells.get("topic", ""),
        key,
        blur if is_blurred else Fraction(0),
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


def _has(cells: dict[str, str], *columns: str) -> bool:
    return all(map(cells.get, columns))


def _decimal(value: Fraction) -> str:
    return f"{rounded(value, 12).normalize():f}"
