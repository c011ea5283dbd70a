"""The answer key as a spreadsheet: written with the sheets, and read again to mark them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bunco.course.exercises.rule import Key, rounded, value_of
from bunco.course.homework.pages import Sheet
from bunco.course.questions.question import FIGURES
from bunco.spreadsheet import Row, csv_text, quoted

_NEEDED = ("version", "question", "answer")
_MISTAKES = (("mistake 1", "reason 1"), ("mistake 2", "reason 2"))
_HEADINGS = (*_NEEDED, "fraction", "direction", *_MISTAKES[0], *_MISTAKES[1], "topic", "name")
_PLAIN = re.compile(r"-?\d{1,20}(?:\.\d{1,20})?")
_COMMA_DECIMAL = re.compile(r"-?(?:0,\d+|\d+,(?:\d\d?|\d{4,}))")
_RESAVED = Fraction(1, 10**5)  # What a spreadsheet's own rounding may do to a decimal.


class Entry(NamedTuple):
    """One row of the key."""

    version: str
    question: int
    name: str
    topic: str
    key: Key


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
    entries = []
    for row in rows[rows.index(heading) + 1 :]:
        if len(row.cells) > len(names):
            raise ValueError(f"Line {row.line} has more cells than there are headings.")
        if not is_key_heading(row):
            cells = {name: row.cell(column) for column, name in enumerate(names)}
            entries.append(_entry(row.line, cells, commas))
    return entries


def _entry(line: int, cells: dict[str, str], commas: bool) -> Entry:
    def number(column: str) -> Fraction:
        text = cells[column].replace(",", ".") if commas else cells[column]
        try:
            return Fraction(text) if _PLAIN.fullmatch(text) else value_of(text)
        except ValueError:
            cell = quoted(cells[column])
            raise ValueError(f"Line {line} needs a number for {column}, not {cell}.") from None

    question, answer = number("question"), number("answer")
    if not cells["version"] or question.denominator != 1 or question < 1:
        raise ValueError(f"Line {line} needs a version, and a question numbered from 1.")
    # A teacher who corrects the answer need not correct the fraction too.
    exact = bool(cells.get("fraction")) and abs(number("fraction") - answer) <= _RESAVED * abs(
        answer
    )
    key = Key(
        number("fraction") if exact else answer,
        exact,
        figures=FIGURES,
        direction="less" if cells.get("direction", "").lower() == "less" else "more",
        wrong={number(value): cells[why] for value, why in _MISTAKES if _has(cells, value, why)},
    )
    return Entry(
        cells["version"], int(question), cells.get("name", ""), cells.get("topic", ""), key
    )


def _has(cells: dict[str, str], *columns: str) -> bool:
    return all(map(cells.get, columns))


def _decimal(value: Fraction) -> str:
    return f"{rounded(value, 12).normalize():f}"
