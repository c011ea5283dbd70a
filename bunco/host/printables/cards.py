"""Player cards: a line for every round, and the totals that settle the prizes."""

from collections.abc import Sequence
from math import ceil

from bunco import Night
from bunco._util.progress import counted
from bunco.host.printables.pen import GUTTER, SOFT, Pen
from bunco.host.printables.rect import Rect
from bunco.host.printables.words import GHOST_BUNCOS
from bunco.pictures.words import plural

# Cards across and down a page, then sets across a card; the thriftiest come first.
_SHAPES = [(2, 2, 1), (1, 2, 2), (1, 2, 3), (1, 1, 2), (1, 1, 3)]
_NAME, _TOTALS, _HEADINGS, _GAP = 42, 48, 14, 8
_LOWEST_LINE, _TALLEST_LINE = 18, 48  # 18 points is a line of narrow-ruled paper


def draw(pen: Pen, night: Night, names: Sequence[str]) -> None:
    across, down, abreast, deep = _shape(pen, night)
    slots = pen.slots("Player cards", across, down)
    sets = range(1, night.sets + 1)
    parts = [sets[start : start + abreast * deep] for start in range(0, len(sets), abreast * deep)]
    for name in counted(names, "cards"):
        for part in parts:
            box = _name(pen, next(slots), name)
            body, totals = box.cut(box.height - _TOTALS)
            for number, block in zip(part, body.tiles(abreast, deep, _GAP), strict=False):
                _set(pen, block, number, night.rules.sides)
            if part is parts[-1]:
                _totals(pen, totals)
            else:
                pen.text(totals, "Continued on the next page", 9, grey=SOFT, align="right")
    for _ in range(night.ghosts):
        _ghost(pen, next(slots), night)


def _shape(pen: Pen, night: Night) -> tuple[int, int, int, int]:
    """Cards across and down a page, and sets across and down a card, with room to write."""
    block = _HEADINGS + night.rules.sides * _LOWEST_LINE + _GAP
    for across, down, abreast in _SHAPES:
        card = pen.area.tiles(across, down, GUTTER)[0]
        fits = int((card.height - _NAME - _TOTALS + _GAP) // block)
        needs = ceil(night.sets / abreast)
        if needs <= fits:
            break
    return across, down, min(abreast, night.sets), min(needs, fits)


def _name(pen: Pen, card: Rect, name: str) -> Rect:
    top, rest = card.cut(_NAME)
    line = top.cut(_NAME - 8)[0]
    label, space = line.columns([56, line.width - 56])
    pen.text(label, "Bunco", 16, bold=True, grey=SOFT)
    pen.underline(space, SOFT)
    if name:
        pen.text(space, name, 18, bold=True)
    else:
        pen.text(space.cut(20)[1], "Name", 7, grey=SOFT, align="right")
    return rest


def _set(pen: Pen, block: Rect, number: int, sides: int) -> None:
    block = block.cut(min(block.height, _HEADINGS + sides * _TALLEST_LINE))[0]
    line = (block.height - _HEADINGS) / sides
    headings, *rounds = pen.grid(block, [4, 6, 5, 5, 5], [_HEADINGS] + [line] * sides)
    titles = [f"Set {number}", "Won, lost", "Buncos", "Minis", "Points"]
    for cell, title in zip(headings, titles, strict=True):
        pen.text(cell.inset(1), title, 8, bold=True, align="centre")
    for target, (die, result, *_) in enumerate(rounds, 1):
        pen.die(die, target, min(20, line - 6))
        for half, letter in zip(result.columns([1, 1]), "WL", strict=True):
            pen.text(half, letter, 11, grey=SOFT, align="centre")


def _totals(pen: Pen, box: Rect) -> None:
    titles = ["wins", "losses", "Buncos", "minis", "points"]
    [cells] = pen.grid(box.cut(_GAP)[1], [1] * len(titles), [1])
    for cell, title in zip(cells, titles, strict=True):
        pen.text(cell.inset(1).cut(_HEADINGS)[0], f"Total {title}", 8, align="centre")


def _ghost(pen: Pen, card: Rect, night: Night) -> None:
    box = _name(pen, card, "Ghost")
    for sentence in (
        f"With {plural(night.players, 'player')}, this card holds an empty seat.",
        "The ghost's partner rolls for it, and its points count for the team. Carry this card "
        "to the ghost's next seat after each round.",
        f"{GHOST_BUNCOS[night.ghost_buncos]} A ghost takes no prize.",
    ):
        box = pen.paragraph(box, sentence, 11).cut(_GAP)[1]
