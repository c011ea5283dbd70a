"""One round, played a throw at a time."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bunco.course.explorers.kit import Counter, Explorer, Slider, answer
from bunco.course.explorers.kit.rule_controls import GOAL
from bunco.pictures import Table, palette
from bunco.pictures.charts import bar_list
from bunco.pictures.svg import WIDTH, Drawing
from bunco.pictures.words import plural
from bunco.rules import Rules
from bunco.simulate.replay import Step, replay

_SEATS = ("You", "Left", "Partner", "Right")
_THROWERS = (
    "You throw",
    "Your left-hand opponent throws",
    "Your partner throws",
    "Your right-hand opponent throws",
)
_TEAMS = (("Us", palette.BLUE), ("Them", palette.ORANGE))
_TINTS = {"bunco": palette.BUNCO, "mini": palette.MINI}


def _throws(seed: int) -> Iterator[list[int]]:
    # Not numpy's generator: the book's first explorer should not wait for numpy to load.
    rng = random.Random(seed)
    while True:
        yield rng.choices(range(1, 7), k=3)


def _seat(step: Step) -> int:
    return (step.turn - 1) % len(_SEATS)


def _faces(step: Step) -> str:
    return ", ".join(map(str, step.faces))


def _table_top(step: Step, target: int) -> Drawing:
    seat, middle = _seat(step), WIDTH / 2
    drawing = Drawing(f"{_THROWERS[seat]} {_faces(step)}.", 180)
    drawing.rect(middle - 125, 36, 250, 108, palette.GREEN, 0.25)
    places = ((middle, 164), (middle - 172, 90), (middle, 16), (middle + 172, 90))
    for sitter, (x, y) in enumerate(places):
        throwing = sitter == seat
        drawing.rect(x - 42, y - 14, 84, 28, _TEAMS[sitter % 2][1], 0.6 if throwing else 0.15)
        drawing.text(x, y, f"▸ {_SEATS[sitter]}" if throwing else _SEATS[sitter], bold=throwing)
    for place, face in enumerate(step.faces):
        tint = _TINTS.get(step.kind, palette.SKY if face == target else palette.WHITE)
        drawing.die(middle + 68 * (place - 1), 90, face, 56, tint)
    return drawing


def _commentary(step: Step) -> str:
    points = plural(step.points, "point")
    result = {"bunco": f"a Bunco, {points}", "mini": f"a mini, {points}", "blank": "a blank"}
    sequel = "The dice stay for another throw." if step.points else "The dice pass to the left."
    if step.won:
        winners = "They win" if step.team else "Your team wins"
        sequel = f"**{winners} the round** in {plural(step.turn, 'turn')}. Try a new one."
    return f"{_THROWERS[_seat(step)]} {_faces(step)}: **{result.get(step.kind, points)}**. {sequel}"


def _round(target: int, goal: int, seed: int) -> Sequence[Step]:
    return replay(Rules(goal=goal), target, _throws(seed))


def view(target: int, goal: int, throws: int, seed: int) -> str:
    steps = _round(target, goal, seed)[:throws]
    now = steps[-1]
    scores = [
        (name, points, f"{points} of {goal}", color)
        for (name, color), points in zip(_TEAMS, now.scores, strict=True)
    ]
    rows = [(n, _SEATS[_seat(s)], _faces(s), s.points, *s.scores) for n, s in enumerate(steps, 1)]
    return answer(
        _commentary(now),
        _table_top(now, target),
        bar_list(f"Us {now.scores[0]}, them {now.scores[1]}.", scores, most=goal),
        notes=[f"Throw {len(steps)}, in turn {now.turn}. The target is {target}."],
        numbers=Table(["Throw", "Player", "Dice", "Points", "Us", "Them"], rows),
    )


explorer = Explorer(
    "Play a round",
    view,
    Slider("target", "Target", 6, 1, 6),
    replace(GOAL, high=30),
    Counter(
        "throws",
        "Throw",
        leaps={"Ten throws": 10},
        most=lambda values: len(_round(values["target"], values["goal"], values["seed"])),
        plays=True,
    ),
    Counter("seed", "New round", resets=("throws",)),
)
