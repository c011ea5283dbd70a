"""The tally sheet for a game at home: a column for each player and a row for each round."""

from collections.abc import Sequence

from bunco import HomeGame
from bunco.host.printables.pen import SOFT, Pen
from bunco.host.printables.words import reminder

_NAMES, _TOTAL, _TALLEST_ROUND, _LABELS, _FOOT = 48, 34, 84, 64, 24
_TOTALS = ["Rounds won", "Total points", "Buncos"]


def draw(pen: Pen, game: HomeGame, names: Sequence[str]) -> None:
    rules = game.rules
    page = next(pen.slots("Tally sheet"))
    box = pen.heading(page, "Bunco at home", "Tally the points, then circle the winner", 24)
    fixed = _NAMES + _TOTAL * len(_TOTALS)
    line = min(_TALLEST_ROUND, (box.height - _FOOT - fixed) / rules.sides)
    table, foot = box.cut(fixed + line * rules.sides)
    heading, *rows = pen.grid(
        table,
        [_LABELS] + [(box.width - _LABELS) / len(names)] * len(names),
        [_NAMES] + [line] * rules.sides + [_TOTAL] * len(_TOTALS),
    )
    pen.text(heading[0], "Round", 10, bold=True, align="centre")
    for cell, name in zip(heading[1:], names, strict=True):
        if name:
            pen.text(cell.inset(3, 2), name, 14, bold=True, align="centre")
        else:
            pen.text(cell.inset(4, 2).cut(10)[0], "Name", 7, grey=SOFT)
    for target, (cell, *_) in enumerate(rows[: rules.sides], 1):
        pen.die(cell, target, min(28, line - 7))
    pen.underline(table.cut(_NAMES + line * rules.sides)[0], SOFT)
    for title, (cell, *_) in zip(_TOTALS, rows[rules.sides :], strict=True):
        pen.text(cell.inset(3), title, 10, bold=True, align="centre")
    pen.text(foot.cut(_FOOT)[0], reminder(rules), 9, grey=SOFT, align="centre")
