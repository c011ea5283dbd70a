"""The reader's own throws or tally, pasted in and tested for fairness."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from bunco.course.explorers.kit import Box, Explorer, Text, Ticks, answer
from bunco.course.explorers.kit.rule_controls import DICE, SIDES
from bunco.course.explorers.kit.tally import BAND, how_often, tally_chart, tally_table, tested
from bunco.course.topics.fairness import LEAST_EXPECTED, LEVEL, favouring, power
from bunco.pictures.words import plural
from bunco.spreadsheet import parse_rows
from bunco.spreadsheet.throws import ClassFile, DoubtError, Reading

_COLUMNS = "Columns to read"
_THROWS = (
    "536 366 651 426 121 342 451 521 624 324 212 554 221 122 223 "
    "325 662 262 431 342 231 335 515 663 133 346 324 462 131 634"
)
_MADE_UP = "# Made-up throws. Replace them with yours.\nRed, White, Blue\n" + "\n".join(
    ", ".join(throw) for throw in _THROWS.split()
)


@lru_cache(maxsize=1)  # The boxes and the view ask in turn.
def _pasted(text: str, sides: int) -> ClassFile:
    return ClassFile(parse_rows(text), sides)


def _read(throws: str, dice: int, sides: int, columns: str) -> Reading:
    """What the text holds. Errors name this page's controls, where a file's name arguments."""
    ticked = re.fullmatch(r"\d{1,6}", columns)  # A lone number is a position, even under "1, 2, 3".
    try:
        return _pasted(throws, sides).counts(int(columns) if ticked else columns, dice)
    except DoubtError as doubt:
        raise ValueError(f"{doubt.question} Tick them under “{_COLUMNS}”.") from None
    except ValueError as error:
        raise ValueError(re.sub(r"\bcolumns must", f"“{_COLUMNS}” must", str(error))) from None


def _boxes(values: Mapping[str, Any]) -> list[Box]:
    """A box for each column that could be read, ticked if it is."""
    ticked = {int(place) - 1 for place in re.findall(r"\d{1,6}", values["columns"])}
    with suppress(ValueError):
        ticked = {column.place for column in _read(**values).columns}
    return [
        Box(str(column.place + 1), column.name, column.place in ticked)
        for column in _pasted(values["throws"], values["sides"]).offered(ticked)
    ]


def _source(reading: Reading, dice: int) -> str:
    """Where the rolls came from, in words."""
    names = [column.name for column in reading.columns]
    listed = ", ".join(names) if len(names) <= 6 else f"{names[0]} to {names[-1]}"
    columns = f"{plural(len(names), 'column')} ({listed})"
    if reading.is_tally:
        return f"Read as a tally, from {columns}." if names else "Read as a tally."
    throws, left = divmod(sum(reading.counts), dice)
    is_whole = dice > 1 and len(names) in (1, dice) and not left
    return f"Read from {columns}" + f": {plural(throws, 'throw')} of {dice} dice" * is_whole + "."


def view(throws: str, dice: int, sides: int, columns: str) -> str:
    reading = _read(throws, dice, sides, columns)
    counts, rolls = reading.counts, sum(reading.counts)
    if not rolls:
        raise ValueError("Every count in this tally is 0.")
    whose = "These made-up throws" if throws.split() == _MADE_UP.split() else "Your throws"
    read = f"{whose} hold {plural(rolls, 'roll')}"
    least = LEAST_EXPECTED * sides
    if rolls < least:
        lead = (
            f"{read}, which is **too few for the test**. It needs at least {least}, "
            f"so that each face is expected {LEAST_EXPECTED} times."
        )
        notes = []
    else:
        p, result = tested(counts)
        verdict = "evidence that the dice are not fair" if p < LEVEL else "no case against the dice"
        lead = f"{read}. Their {result}. At the 5% level, that is **{verdict}**."
        caught = how_often(power(favouring(1, 1.2 / sides, sides), rolls))
        notes = [
            "Fair dice do this 1 time in 20. Check the typing and the number of sides, "
            "then see whether fresh throws say the same."
            if p < LEVEL
            else "That does not prove them fair. If one face came up a fifth more often than it "
            f"should, this many rolls would catch it {caught}.",
            "The tally is more even than fair dice usually manage. Was every throw written down "
            "just as it fell?"
            if p > 0.99
            else "",
        ]
    # What was read stands in the lead, since a verdict on the wrong column is worse than none.
    lead = " ".join([lead, _source(reading, dice), *reading.notes])
    return answer(lead, tally_chart(counts), notes=[*notes, BAND], numbers=tally_table(counts))


explorer = Explorer(
    "Test your own dice",
    view,
    Text("throws", "Your throws, or a tally", _MADE_UP, "6 6 1\n2 6 6\n6 4 6\n5 6 3\n" * 4, 7),
    Ticks("columns", _COLUMNS, "", boxes=_boxes, example="1", about="throws"),
    replace(DICE, label="Dice in a throw", low=1),
    replace(SIDES, high=20),
)
