"""Every possible throw, colored by what it scores."""

import math
from collections import Counter
from dataclasses import replace
from itertools import product

from bunco.course.explorers.kit import Explorer, Slider, Toggle, answer
from bunco.course.explorers.kit.rule_controls import DICE, SIDES
from bunco.pictures import Table, palette
from bunco.pictures.svg import WIDTH, Drawing
from bunco.pictures.words import percent
from bunco.rules import Rules
from bunco.throw import Score, Throw, score

_COLORS = {
    "Bunco": palette.BUNCO,
    "Mini": palette.MINI,
    "3 targets": palette.GREEN,
    "2 targets": palette.TWO,
    "1 target": palette.ONE,
    "Blank": palette.BLANK,
}


def _name(throw: Score) -> str:
    if throw.kind == "hit":
        return "1 target" if throw.points == 1 else f"{throw.points} targets"
    return throw.kind.capitalize()


def _map(names: dict[tuple[int, ...], str], rules: Rules, alt: str) -> Drawing:
    """A block for each start of a throw; the last two dice pick the row and the column."""
    sides = rules.sides
    starts = list(product(range(1, sides + 1), repeat=rules.dice - 2))
    across = {2: 1, 3: math.ceil(math.sqrt(sides)), 4: sides}[rules.dice]
    pitch = min(WIDTH / across, 240)
    heading = 22 if rules.dice == 3 else 0
    cell = pitch * 0.9 / sides
    drawing = Drawing(alt, math.ceil(len(starts) / across) * (pitch + heading))
    for block, start in enumerate(starts):
        down, along = divmod(block, across)
        left = (WIDTH - across * pitch) / 2 + (along + 0.05) * pitch
        top = down * (pitch + heading) + heading
        if heading:
            drawing.text(left + cell * sides / 2, top - 11, f"First die {start[0]}")
        for row, column in product(range(sides), repeat=2):
            if name := names.get((*start, row + 1, column + 1)):
                x, y, size = left + column * cell, top + row * cell, cell * 0.9
                drawing.rect(x, y, size, size, _COLORS[name], 0.4 if name == "Blank" else 1)
                if name in ("Bunco", "Mini") and cell > 12:
                    drawing.text(x + size / 2, y + size / 2, name[0], colour=palette.BLACK)
    return drawing


def view(dice: int, sides: int, target: int, sort: bool) -> str:
    rules = Rules(dice=dice, sides=sides)
    exact = Throw(rules, target).plain
    names = {
        faces: _name(score(faces, target, rules))
        for faces in product(range(1, sides + 1), repeat=dice)
        if not sort or faces == tuple(sorted(faces))
    }
    drawn = Counter(names.values())
    listing = ", ".join(f"{name}: {drawn[name]:,}" for name in _COLORS if drawn[name])
    drawing = _map(names, rules, f"A square for each of {len(names):,} throws. {listing}.")
    for name, color in _COLORS.items():
        if drawn[name]:
            drawing.legend(f"{name} ({drawn[name]:,})", f"{color}66" if name == "Blank" else color)

    lead = (
        f"There are {' × '.join([str(sides)] * dice)} = {exact.total:,} equally likely throws, "
        f"and one is a Bunco. Its probability is exactly **{exact.chance('bunco')}**."
    )
    if sort:
        lead = (
            f"Only {len(names):,} squares are left, but they are not equally likely. "
            f"The probability of a Bunco is still exactly **{exact.chance('bunco')}**."
        )
    blocks = {2: "", 3: "The first die picks the block. ", 4: "The first two dice pick the block. "}
    rows = [
        (_name(throw), drawn[_name(throw)], f"{n:,}/{exact.total:,}", percent(n / exact.total, 2))
        for throw, n in exact.ways.items()
    ]
    return answer(
        lead,
        drawing,
        notes=[
            f"{blocks[dice]}The last two dice pick the row and the column, counting from the "
            "top left. A new target moves the colors and leaves the probabilities as they were."
        ],
        numbers=Table(["Throw", "Squares", "Probability", "Percentage"], rows),
    )


explorer = Explorer(
    "Every throw there is",
    view,
    replace(DICE, high=4),
    replace(SIDES, high=8),
    Slider("target", "Target", 6, 1, 8, most=lambda values: values["sides"]),
    Toggle("sort", "Keep only throws in rising order"),
)
