"""Known rolls, wrapped in random ordinary layouts: the reader is right, or it says why not."""

import random
from collections import Counter
from functools import cache, partial

import pytest

from bunco.spreadsheet import parse_rows
from bunco.spreadsheet.throws import ClassFile

PEOPLE = ["Ada", "Ben", "Zoë", "Mary Ann", "Max", "Student A", "Student 2", "O'Neil"]
DICE = [
    *(
        f"{word} 1|{word} 2|{word} 3"
        for word in ("Die", "Trial", "Player", "Round", "Go", "Lancer")
    ),
    "Red|White|Blue",
    "Ada|Ben|Cy",
    "First roll|Second roll|Third roll",
    "A|B|C",
    "Rot|Weiß|Blau",
]
# Headings, of which the last is one the reader has never met, and the cell for row n.
BEFORE = [
    (["Throw", "No.", "#", "Trial", "Lfd"], lambda n, rng: n + 1),
    (["Pair", "Group", "Banc"], lambda n, rng: n // 3 + 1),
    (["Seat", "Attempt", "Round", "Platz"], lambda n, rng: n % 4 + 1),
    (["Which lesson are you in?", "Period", "Raum"], lambda n, rng: 2),
    (["Table", "Team"], lambda n, rng: rng.randint(1, 6)),
    (["Student ID", "Code"], lambda n, rng: 1000 + rng.randrange(99)),
    (["Name", "Who"], lambda n, rng: rng.choice(PEOPLE)),
    (["Pair"], lambda n, rng: f"#{n // 2 + 1}"),
    (["Timestamp"], lambda n, rng: f"2026/03/04 9:{n % 60:02}:00"),
]
AFTER = [
    (["Total", "Sum of dice", "Gesamt"], sum),
    (["Highest", "Best"], max),
    (["Count of sixes", "Sixes"], lambda throw: throw.count(6)),
    (["Notes"], lambda throw: "lucky" * (len(set(throw)) == 1)),
]


def some_throws(rng):
    weights = rng.choice([[1] * 6, [1] * 6, [1, 1, 1, 1, 1, 4], [3, 2, 1, 1, 1, 1]])
    rows = rng.choice([6, 12, 18, 30, 60])
    return [tuple(rng.choices(range(1, 7), weights, k=3)) for _ in range(rows)]


def counts_of(throws):
    seen = Counter(face for throw in throws for face in throw)
    return tuple(seen[face] for face in range(1, 7))


def saved(rng, rows):
    mark, quote = rng.choice([",", ", ", ";", "\t"]), rng.choice(["{}", "{}", '"{}"'])
    title = rng.choice(["", "", "Our dice\n", "Year 9, 4 March 2026\n\n", "# by 9B\n"])
    text = "\n".join(mark.join(quote.format(cell) for cell in row) for row in rows)
    return (title + text + rng.choice(["", "\n", "\n\n"])).replace("\n", rng.choice(["\n", "\r\n"]))


def as_throws(rng, throws):
    before, after = rng.sample(BEFORE, rng.randrange(3)), rng.sample(AFTER, rng.randrange(3))
    shape = rng.choice(["columns"] * 4 + ["one a row", "", " ", "-"])
    dice = rng.choice(DICE).split("|")
    if shape == "one a row":
        dice, after = [rng.choice(["Roll", "What did you roll this time?", "Score"])], []
        throws = [(face,) for throw in throws for face in throw]
    elif shape != "columns":
        dice, after = ["Your throw"], []
    rows = [
        [
            *(cell(n, rng) for _, cell in before),
            *(throw if shape == "columns" else [shape.join(map(str, throw))]),
            *(cell(throw) for _, cell in after),
        ]
        for n, throw in enumerate(throws)
    ]
    header = [*(rng.choice(h) for h, _ in before), *dice, *(rng.choice(h) for h, _ in after)]
    # Without a header, nothing can tell random table numbers from a die.
    needs_header = any(headings[0] == "Table" for headings, _ in before) or len(throws) == 6
    return [header] * (needs_header or rng.random() < 0.8) + rows


def as_tally(rng, throws):
    dice = rng.choice([[throws], [[(throw[die],) for throw in throws] for die in range(3)]])
    columns = [[rng.choice(["Face", "Number", "Score", "Augen"]), *range(1, 7)]]
    names = ["Red", "White", "Blue"] if dice[1:] else [rng.choice(["Observed", "Count", "Anzahl"])]
    columns += [[name, *counts_of(die)] for name, die in zip(names, dice, strict=True)]
    counts = counts_of(throws)
    extras = [
        ["Expected", *[len(throws) / 2] * 6],
        ["Share", *(f"{count / sum(counts):.0%}" for count in counts)],
        *[["Total", *counts]] * (len(dice) > 1),
    ]
    columns += rng.sample(extras, rng.randrange(3))
    if rng.random() < 0.3:
        return columns
    total = ["Total", *(sum(counts_of(die)) for die in dice)]
    return [*zip(*columns, strict=True), *[total] * rng.randrange(2)]


def outcome(read, right):
    try:
        return "right" if read() == right else "wrong"
    except ValueError as error:
        assert any(word in str(error) for word in ("columns=", "tally", "Line ")), error
        return "asked"


@pytest.mark.parametrize("layout", [as_throws, as_tally])
def test_the_answer_is_right_or_a_clear_refusal(layout):
    outcomes, seeds = Counter(), range(300)
    for seed in seeds:
        rng = random.Random(seed)
        throws = some_throws(rng)
        text = saved(rng, layout(rng, throws))
        opened = cache(partial(ClassFile, parse_rows(text), 6))  # It too may refuse.
        found = {
            outcome(lambda file=opened: file().counts().counts, counts_of(throws)),
            outcome(lambda file=opened: file().throws(3, None)[0], throws),
        }
        assert "wrong" not in found, text
        outcomes["right" in found] += 1
    assert outcomes[True] > 0.9 * len(seeds), "refusing everything would pass too"
