"""Read the rolls from a class's file, accounting for every row."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from bunco.spreadsheet import Row, quoted
from bunco.spreadsheet.throws.cells import faces, number, several
from bunco.spreadsheet.throws.columns import Column, Columns, ask, choose, given_columns, survey
from bunco.spreadsheet.throws.layout import MISTYPED, TO_SKIP, find_table, lines, numbers_in
from bunco.spreadsheet.throws.tally import find_tally, undecided


class Reading(NamedTuple):
    """How often each face came up, the columns that say so, and what the reader should be told."""

    counts: tuple[int, ...]
    columns: list[Column]
    notes: list[str]
    is_tally: bool = False


class ClassFile:
    """The table in some rows, seen as throws or a tally of dice with so many sides."""

    def __init__(self, rows: list[Row], sides: int) -> None:
        self.sides = sides
        self.table = find_table(rows, sides)
        self.tally = find_tally(self.table, sides)
        self.columns = survey(self.table, sides)

    def offered(self, chosen: Container[int] = ()) -> list[Column]:
        """The columns among which a reader may choose, and those in the places already chosen."""
        if self.tally and self.tally.certain:
            return [] if self.tally.across else self.tally.columns
        return [column for column in self.columns if column.could_be_die or column.place in chosen]

    def counts(self, columns: Columns = None, dice: int | None = None) -> Reading:
        """Count the faces, in throws of any shape or a tally."""
        given = self._given(columns)
        if self.tally and not self.tally.certain:
            raise undecided(self.tally)
        if self.tally:
            chosen = [
                column for column in self.offered() if column.place in {c.place for c in given}
            ]
            if len(chosen) < len(given):
                raise ValueError("This is a tally, so columns must name only columns of counts.")
            chosen = chosen or self.tally.likeliest()
            counts = self.tally.add_up(chosen, self.sides)
            return Reading(counts, [] if self.tally.across else chosen, [], is_tally=True)
        chosen, notes = (given, []) if given else choose(self._usual(), dice, self.sides)
        rolls = self._rolls(chosen, whole=False, given=bool(given))
        lengths = Counter(map(len, rolls.values()))
        usual, often = lengths.most_common(1)[0]
        if 4 * often >= 3 * len(rolls) and (short := [r for r in rolls if len(rolls[r]) < usual]):
            notes.append(f"Fewer rolls than the other lines have: {lines(short)}.")
        seen = Counter(face for row in rolls.values() for face in row)
        counts = tuple(seen[face] for face in range(1, self.sides + 1))
        return Reading(counts, chosen, self.table.notes + notes)

    def throws(self, dice: int, columns: Columns) -> tuple[list[tuple[int, ...]], list[str]]:
        """The throws, and what the reader should be told."""
        given = self._given(columns)
        if self.tally and self.tally.certain:
            raise ValueError("This is a tally, which has no throws in it. Use read_counts.")
        if self.tally and not (given or (self.tally.across and dice == self.sides)):
            raise undecided(self.tally)
        chosen, notes = (given, []) if given else choose(self._usual(), dice, self.sides)
        across = sum(column.size for column in chosen)
        if given and across != 1 and across % dice:
            raise ValueError(f"columns must name {dice} columns, or one for a face a line.")
        if not given and across not in (1, dice):
            raise ask(
                f"A row seems to hold {across} faces, not {dice}. To count them all, use "
                f"read_counts; if they are one throw, give dice={across}. Which are the dice?",
                chosen,
                [],
            )
        rolls = self._rolls(chosen, whole=True, given=bool(given))
        every = [face for row in rolls.values() for face in row]
        if left := len(every) % dice:
            raise ValueError(
                f"Line {list(rolls)[-left].line} starts a throw that has only {left} of its {dice} "
                "faces. Add the rest, or use read_counts, or give dice=1."
            )
        return list(zip(*[iter(every)] * dice, strict=True)), self.table.notes + notes

    def _given(self, columns: Columns) -> list[Column]:
        known = {column.place: column for column in self.columns}
        places = given_columns(columns, self.table)
        return [known.get(c) or Column(c, self.table.header.cell(c), []) for c in places]

    def _usual(self) -> list[Column]:
        """The columns but for those, with no heading, that only a few slipped rows reach."""
        fullest = max((len(column.filled) for column in self.columns), default=0)
        lengths = Counter(len(numbers_in(row)) for row in self.table.rows[:200])
        ragged = 3 * max(lengths.values()) < 2 * lengths.total() and not self.table.header.cells
        return [c for c in self.columns if c.heading or ragged or 2 * len(c.filled) > fullest]

    def _rolls(self, chosen: list[Column], whole: bool, given: bool) -> dict[Row, list[int]]:
        """The faces in each row that has any. With `whole`, a row must have all or none."""
        places = {column.place for column in chosen}
        usual = {column.place for column in self._usual()}
        rolls = {}
        for row in self.table.rows:
            found = [face for column in chosen for face in self._faces(row, column)]
            if not given:
                self._refuse_strays(row, places, usual, bool(found))
            if whole and found and (empty := [c for c in chosen if not row.cell(c.place)]):
                raise ValueError(
                    f"Line {row.line} is short: it has no face in column {empty[0]}. {TO_SKIP}"
                )
            if found:
                rolls[row] = found
        if not rolls:
            raise ValueError("There are no throws in those columns.")
        return rolls

    def _faces(self, row: Row, column: Column) -> tuple[int, ...]:
        cell = row.cell(column.place)
        found = faces(cell, self.sides, column.size)
        if cell and not found:
            wanted = "a face" if column.size == 1 else f"{column.size} faces"
            raise ValueError(
                f"Line {row.line} has {quoted(cell)} where {wanted} from 1 to {self.sides} "
                f"should be. {TO_SKIP}"
            )
        return found

    def _refuse_strays(self, row: Row, chosen: set[int], usual: set[int], used: bool) -> None:
        """What may be rolls outside the dice's columns means that a row has slipped."""
        for place, cell in enumerate(row.cells):
            if place in chosen:
                continue
            if number(cell) is None:
                listed = len(parts := several(cell)) > 2 and all(
                    faces(p, self.sides) for p in parts
                )
                stray = listed or (not used and bool(MISTYPED.fullmatch(cell)))
            else:
                stray = place not in usual and (place > min(chosen) or not used)
            if stray:
                raise ValueError(
                    f"Line {row.line} has {quoted(cell)} outside the dice's columns. {TO_SKIP}"
                )
