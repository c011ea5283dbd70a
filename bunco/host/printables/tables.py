"""What lies on each table: its score sheet and its folded marker."""

from math import ceil

from bunco import Night
from bunco._util.progress import counted
from bunco.host.printables.moves import directions
from bunco.host.printables.pen import SOFT, Pen
from bunco.host.printables.rect import Rect
from bunco.host.printables.words import new_partners, reminder, reseats, rolls_on, table_name

_ROUNDS_ACROSS = 8
_STRIPS_DOWN = 4
_FOOT = 18


def draw_sheets(pen: Pen, night: Night) -> None:
    targets = range(1, night.rules.sides + 1)
    across = _even_share(len(targets), _ROUNDS_ACROSS)
    strips = [
        (number, targets[start : start + across])
        for number in range(1, night.sets + 1)
        for start in range(0, len(targets), across)
    ]
    deep = _even_share(len(strips), _STRIPS_DOWN)
    slots = pen.slots("Table sheets", down={1: 3, 2: 2}.get(deep, 1))
    for table in counted(range(1, night.tables + 1), "table sheets"):
        for start in range(0, len(strips), deep):
            title = table_name(table, night.tables)
            box = pen.heading(next(slots), title, "Tally the points, then circle the winners")
            body, foot = box.cut(box.height - _FOOT)
            for strip, place in zip(strips[start:], body.rows([1] * deep, 10), strict=False):
                _strip(pen, place, *strip, across)
            scoring = reminder(night.rules, until_bell=table > 1 and rolls_on(night))
            pen.text(foot.cut(5)[1], scoring, 9, grey=SOFT, align="centre")


def draw_markers(pen: Pen, night: Night) -> None:
    slots = pen.slots("Table markers", down=2)
    for table in range(1, night.tables + 1):
        back, front = next(slots).rows([1, 1])
        left, label, right = front._replace(y=front.y - 5, height=10).columns([8, 1, 8])
        for side in left, right:
            pen.dashes(side.x, front.y, side.right, front.y, dash=1)
        pen.text(label, "fold", 7, grey=SOFT, align="centre")
        _face(pen, front, night, table)
        with pen.upside_down(back):
            _face(pen, back, night, table)


def _even_share(items: int, most: int) -> int:
    """How many of `items` go in a group, for the fewest and evenest groups of at most `most`."""
    return ceil(items / ceil(items / most))


def _strip(pen: Pen, box: Rect, number: int, targets: range, across: int) -> None:
    label, column, row = 44, (box.width - 44) / across, (box.height - 26) / 2
    box = box._replace(width=label + column * len(targets))
    headings, us, them = pen.grid(box, [label] + [column] * len(targets), [26, row, row])
    pen.text(headings[0], f"Set {number}", 9, grey=SOFT, align="centre")
    pen.text(us[0], "Us", 12, bold=True, align="centre")
    pen.text(them[0], "Them", 12, bold=True, align="centre")
    for cell, target in zip(headings[1:], targets, strict=True):
        pen.die(cell, target, 17)


def _face(pen: Pen, face: Rect, night: Night, table: int) -> None:
    card = face.cut(12)[1]
    pen.frame(card, 10)
    title, winners, losers, foot = card.inset(22, 8).rows([5.4, 2.8, 2.8, 2.4])
    name, rank = title.columns([3, 1])
    pen.text(name, table_name(table, night.tables), 40, bold=True)
    pen.text(rank, f"{table} of {night.tables}", 18, grey=SOFT, align="right")
    pen.underline(title.inset(0, 2))
    moves = directions(night, table)
    for row, who, where in zip((winners, losers), ("Winners", "Losers"), moves, strict=True):
        left, right = row.columns([1, 4.5])
        pen.text(left, who, 20, bold=True)
        pen.text(right, where, 20)
    bell = " This table rings the bell." if table == 1 and night.tables > 1 else ""
    seats = " Draw for seats before each set." if reseats(night) else ""
    pen.text(foot, new_partners(night) + seats + bell, 11, grey=SOFT)
