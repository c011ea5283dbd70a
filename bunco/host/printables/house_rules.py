"""One page of the rules in force, to settle arguments before they start."""

from bunco import HomeGame, Night, Rules
from bunco.host.printables.pen import LEADING, Pen
from bunco.host.printables.rect import Rect
from bunco.host.printables.words import Clause, clauses, scoring
from bunco.host.scorebook import Prizes

_SIZES = (12, 11.5, 11, 10.5, 10, 9.5, 9)  # The largest that fits the page is used.
_LABELS, _PAD, _DIE, _GAP, _SUBHEADING = 82, 6, 18, 10, 15


def draw(pen: Pen, game: Night | HomeGame, prizes: Prizes | None = None) -> None:
    box = pen.heading(next(pen.slots("House rules")), "Our house rules", "Bunco", 24)
    examples = _examples(game.rules)
    general, throws = clauses(game, prizes), scoring(game)

    def height(clause: Clause, size: float) -> float:
        width = _columns(box, examples.get(clause[0], []))[1] - _PAD
        return len(pen.wrap(clause[1], width, size)) * size * LEADING + 2 * _PAD

    room = box.height - _GAP - 1.6 * _SUBHEADING
    fitting = (size for size in _SIZES if sum(height(c, size) for c in general + throws) <= room)
    size = next(fitting, _SIZES[-1])
    for clause in general + throws:
        if clause is throws[0]:
            box = pen.heading(
                box.cut(_GAP)[1], "Scoring a throw", _caption(game.rules), _SUBHEADING
            )
        row, box = box.cut(height(clause, size))
        _clause(pen, row, clause, examples.get(clause[0], []), size)


def _caption(rules: Rules) -> str:
    return f"Pictured when the target is {rules.sides}" if _examples(rules) else ""


def _examples(rules: Rules) -> dict[str, list[int]]:
    """A throw of each kind when the target is the highest face; two sides are too few."""
    if rules.sides == 2:
        return {}
    target, others = rules.sides, [1 + die % 2 for die in range(rules.dice)]
    return {
        "Bunco": [target] * rules.dice,
        "Mini Bunco": [target - 1] * rules.dice,
        "Targets": [target, *others[1:]],
        "Blank": others,
        "Wipeout": [1] * rules.dice if rules.wipeout else [],
    }


def _columns(box: Rect, throw: list[int]) -> list[float]:
    """The widths of a clause's heading, its words and its dice."""
    dice = len(throw) * (_DIE + 4)
    return [_LABELS, box.width - _LABELS - dice, dice]


def _clause(pen: Pen, row: Rect, clause: Clause, throw: list[int], size: float) -> None:
    """One ruled row."""
    pen.underline(row.cut(0)[0])
    label, text, picture = row.inset(0, _PAD).columns(_columns(row, throw))
    pen.text(label.cut(size * LEADING)[0], clause[0], size, bold=True)
    pen.paragraph(text._replace(width=_columns(row, throw)[1] - _PAD), clause[1], size)
    if throw:
        for place, face in zip(picture.columns([1] * len(throw)), throw, strict=True):
            pen.die(place, face, _DIE)
