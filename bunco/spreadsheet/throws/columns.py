"""Decide which columns are the dice: by their values first, and then with help from the headings.

Each column is judged a die, no die, or doubtful. A doubtful one is never left out in silence.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from numbers import Integral
from typing import NamedTuple

from bunco._util.checks import shown
from bunco.spreadsheet import quoted
from bunco.spreadsheet.headings import plain, stem
from bunco.spreadsheet.throws import patterns
from bunco.spreadsheet.throws.cells import faces, hints, number
from bunco.spreadsheet.throws.layout import SAMPLE, Grid

Columns = str | int | Iterable[str | int] | None

_ODD = 0.002  # Luck that raises a doubt,
_PAST_BELIEF = 1e-6  # and luck that settles it.
_ORDERLY, _CONSTANT = "is too orderly for a die", "never changes"


@dataclass(eq=False)
class Column:
    """A column that holds numbers."""

    place: int  # From 0.
    heading: str
    cells: list[str]  # From the first rows.
    in_series: bool = False  # Headed as Trial 1 is beside Trial 2.
    size: int = 1  # Faces in each cell: 3 for 436.
    misfits: int = 0  # Filled cells that hold something else.
    rigid: bool = False  # Constant, or in a pattern past all luck.
    verdict: str = "die"  # Or "doubt", or "no".
    why: str = ""
    leaning: str = ""  # Of a doubt: "die", "label" or neither.

    def __str__(self) -> str:
        return f"{self.place + 1} ({quoted(self.heading)})" if self.heading else f"{self.place + 1}"

    @property
    def name(self) -> str:
        return self.heading[:40] or f"Column {self.place + 1}"

    @property
    def is_named(self) -> bool:
        """Is it headed as a die would be?"""
        return self.in_series or bool(hints(self.heading) & {"die", "color"})

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def could_be_die(self) -> bool:
        """Are its cells faces, apart from the odd slip of the finger?"""
        return self.misfits <= max(1, len(self.filled) // 10) and self.misfits < len(self.filled)


class DoubtError(ValueError):
    """The reader must choose columns. `question` is the message without Python's advice."""

    def __init__(self, question: str, advice: str) -> None:
        super().__init__(f"{question} {advice}")
        self.question = question


def all_columns(table: Grid) -> list[Column]:
    """The table's first rows, as columns."""
    rows = table.rows[:SAMPLE]
    width = max(len(row.cells) for row in rows)
    return [Column(c, table.header.cell(c), [row.cell(c) for row in rows]) for c in range(width)]


def survey(table: Grid, sides: int) -> list[Column]:
    """Every column that holds a number, with a verdict."""
    every = all_columns(table)
    columns = [c for c in every if any(number(cell) is not None for cell in c.cells)]
    for column in columns:
        sizes = Counter(len(cell) for cell in column.cells if faces(cell, sides, len(cell)))
        size, fits = max(sizes.items(), key=lambda item: item[1], default=(1, 0))
        could_be_a_count = size == 2 and "die" not in hints(column.heading)
        if sides < 10 and 4 * fits >= 3 * len(column.filled) and not could_be_a_count:
            column.size = size
        column.misfits = sum(not faces(cell, sides, column.size) for cell in column.filled)
    stems = Counter(stem(column.heading) for column in columns if column.heading)
    for column in columns:
        column.in_series = bool(column.heading) and stems[stem(column.heading)] > 1
    texts = [c for c in every if 2 * sum(number(cell) is None for cell in c.filled) > len(c.filled)]
    possible: list[Column] = []
    for column in columns:
        _judge(column, _signs(column, possible[-20:], texts[:3], sides), sides)
        if column.verdict != "no":
            possible.append(column)
    if len(columns) > 1 and _numbers_the_throws(columns[0]):
        columns[0].verdict = "no"
    _doubt_the_odd_ones(columns)
    return columns


def _numbers_the_throws(column: Column) -> bool:
    """Is it headed "Throw" and does it count from 1, for however few rows?"""
    counts = all(number(cell) == row for row, cell in enumerate(column.cells, 1))
    return counts and plain(column.heading) in ("throw", "roll")


class _Signs(NamedTuple):
    """What a column's values show, whatever its heading."""

    proved: bool  # It counts, cycles or is worked out, past all luck.
    derived: bool  # It fits a sum, a highest face or the like.
    orderly: bool
    constant: bool
    narrow: bool  # It never reaches the top faces.
    weighty: bool  # There are rows enough that a pattern is unlikely to be luck.


def _signs(column: Column, before: list[Column], texts: list[Column], sides: int) -> _Signs:
    """Look for patterns. `before` are the possible dice on its left, and `texts` the names."""
    rows = [row for row, cell in enumerate(column.cells) if number(cell) is not None][:200]
    values = [number(column.cells[row]) or 0 for row in rows]
    throws = [[number(other.cells[row]) or 0 for other in before] for row in rows]
    sums = partial(patterns.worked_out, throws, sides)
    groups = [patterns.following([text.cells[row] for row in rows], values) for text in texts]
    exact = patterns.luck(values, [*patterns.counting(values), *sums()], sides)
    loose = patterns.luck(values, [*patterns.grouped(values), *groups], sides)
    n, top = len(values), max(values)
    counts_rows = n > 2 + column.is_named and values == list(range(1, n + 1))
    derived = n > 4 and any(patterns.fits(values, pattern) for pattern in sums())
    return _Signs(
        proved=exact < _PAST_BELIEF,
        derived=derived,
        orderly=counts_rows or derived or min(exact, loose) < _ODD,
        constant=len(set(values)) == 1 and sides ** (1 - n) < _ODD,
        narrow=0 < top < sides and (top / sides) ** n < _ODD,
        weighty=n >= 12 or (counts_rows and n > 3),
    )


def _judge(column: Column, signs: _Signs, sides: int) -> None:
    """Give a column its verdict."""
    column.rigid = signs.proved or signs.constant
    said, unfit = hints(column.heading), not column.could_be_die
    label = not column.is_named and bool(said & {"label", "result"})
    counted = "count" in said and not column.is_named  # Perhaps how often each row was thrown.
    faceless = column.misfits == len(column.filled) > 3
    is_no_die = (
        signs.proved
        or (label and (unfit or signs.orderly or signs.constant or signs.narrow))
        or (unfit and (signs.derived or ((signs.orderly or faceless) and not counted)))
    )
    if is_no_die and not column.in_series and (unfit or "color" not in said):
        column.verdict, column.why = "no", _ORDERLY
        return
    slight, not_faces = "" if signs.weighty else "die", f"holds more than faces from 1 to {sides}"
    numbered_die = column.in_series and "die" in said
    doubts = (
        (unfit, not_faces, ""),
        (label, "is headed like a label", "label"),
        (signs.orderly, _ORDERLY, slight),
        (counted, "is headed like a count", ""),
        (signs.constant and not numbered_die, _CONSTANT, "die" if column.is_named else slight),
        (2 * column.misfits >= len(column.filled), not_faces, "die"),
        (signs.narrow and not column.in_series, "lacks the highest faces", "die"),
    )
    for holds, why, leaning in doubts:
        if holds:
            column.verdict, column.why, column.leaning = "doubt", why, leaning
            return


def _doubt_the_odd_ones(columns: list[Column]) -> None:
    """Dice are written down alike, so doubt a column that is unlike the others."""
    dice = [column for column in columns if column.verdict == "die"]
    likenesses: list[tuple[Callable[[Column], bool], str]] = [
        (lambda column: column.in_series or "die" in hints(column.heading), ""),
        (lambda column: column.in_series, ""),
        (lambda column: "color" in hints(column.heading), "die"),
        (lambda column: column.size > 1, ""),
    ]
    for alike, leaning in likenesses:
        if any(map(alike, dice)):
            for column in dice:
                if not alike(column):
                    column.verdict, column.why = "doubt", "is unlike the others"
                    column.leaning = leaning
            dice = [column for column in dice if alike(column)]


def choose(columns: list[Column], dice: int | None, sides: int) -> tuple[list[Column], list[str]]:
    """The dice, and notes on the doubts. Knowing the `dice` in a throw settles some of them."""
    possible = [column for column in columns if column.verdict != "no"]
    sure = [column for column in possible if column.verdict == "die"]
    doubted = [column for column in possible if column.verdict == "doubt"]
    rivals = [column for column in doubted if column.leaning != "label"]
    named = all(column.is_named for column in sure)

    def is_a_throw(some: list[Column]) -> bool:
        return sum(column.size for column in some) == dice

    # With `dice` known, one odd column too many can go, unless it is as likely a die as the rest.
    near = [column for column in rivals if column.could_be_die and not column.misfits]
    one_too_many = (
        is_a_throw(sure) and len(near) <= 1 and (named or not any(c.leaning for c in near))
    )
    if sure and (not doubted or one_too_many or (not rivals and (named or dice))):
        chosen = sure
    elif is_a_throw(sure + rivals) and all(c.leaning or not c.could_be_die for c in rivals):
        chosen = [column for column in possible if column.leaning != "label"]
    elif _is_made_to_order(columns):
        return columns, ["These rolls fall in a pattern that dice would hardly ever make."]
    elif offered := [column for column in possible if column.could_be_die]:
        raise ask(f"Column {doubted[0]} {doubted[0].why}. Which are the dice?", offered, sure)
    else:
        raise ValueError(
            f"No column could be a die with {sides} sides. Check the number of sides, and give "
            "one throw a line, or a tally with each face beside its count."
        )
    unexplained = [c for c in columns if c.verdict == "no" and not (c.misfits or hints(c.heading))]
    return chosen, [
        f"Column {column} {column.why}, {'but is read' if column in chosen else 'so is left out'}."
        for column in unexplained + doubted
        if column.could_be_die and (column not in chosen or column.why in (_ORDERLY, _CONSTANT))
    ]


def _is_made_to_order(columns: list[Column]) -> bool:
    """Are there only faces, all of them sorted or made up, so that there is no other reading?"""
    said = {hint for column in columns for hint in hints(column.heading)}
    rigid = all(column.rigid for column in columns)
    only_faces = all(column.could_be_die for column in columns) and said <= {"die", "color"}
    return only_faces and (rigid or len(columns) == 1)


def ask(question: str, offered: list[Column], likeliest: list[Column]) -> DoubtError:
    """A question that lists the columns which could be dice, and says how to choose."""
    listed = ", ".join(map(str, offered[:12])) + (" and more" if len(offered) > 12 else "")
    example = f", as in columns={[column.place + 1 for column in likeliest]}" if likeliest else ""
    return DoubtError(question, f"These could be: {listed}. Choose with columns={example}.")


def given_columns(columns: Columns, table: Grid) -> list[int]:
    """The places of the columns that the caller asked for; none if the choice is left to us."""
    headings = [plain(cell) for cell in table.header.cells]
    width = max(len(row.cells) for row in [table.header, *table.rows])
    if columns is None or (isinstance(columns, str) and not columns.strip()):
        return []
    if isinstance(columns, str) and plain(columns) not in headings:
        parts = re.split(r"[\s,;]+" if re.fullmatch(r"[\d\s,;]+", columns) else "[,;]", columns)
        columns = [int(p) if re.fullmatch(r"\s*\d{1,6}\s*", p) else p for p in parts if p.strip()]
    wanted = [columns] if isinstance(columns, str) or not isinstance(columns, Iterable) else columns
    chosen = []
    for name in wanted:
        if isinstance(name, str) and headings.count(plain(name)) == 1:
            chosen.append(headings.index(plain(name)))
        elif isinstance(name, Integral) and not isinstance(name, bool) and 1 <= int(name) <= width:
            chosen.append(int(name) - 1)
        else:
            named = ", ".join(quoted(cell) for cell in table.header.cells[:12] if cell)
            raise ValueError(
                f"columns must be positions from 1 to {width}"
                + (f" or headings that appear once ({named})" if named else "")
                + f", not {shown(name)}."
            )
    if not chosen or len(set(chosen)) != len(chosen):
        raise ValueError("columns must name at least one column, and none twice.")
    return chosen
