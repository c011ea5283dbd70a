"""A distribution as weights on a plank, with a pivot for the reader to place."""

import cmath
import math
from fractions import Fraction

from bunco.course.explorers.kit import Choice, Explorer, Slider, answer
from bunco.course.topics.tries import successes
from bunco.distribution import Distribution
from bunco.pictures import Table, palette
from bunco.pictures.svg import INK, WIDTH, Drawing
from bunco.pictures.words import percent
from bunco.throw import Throw

_LOADS = {"die": "The face of one die", "sixes": "Sixes in a throw", "points": "Points of a throw"}
_NEAR_ENOUGH = Fraction(1, 20)  # Half of the slider's step.
_STEEPEST = 0.14  # Radians: the longest arm must stay in the picture.
_LEVEL, _TALL = 165, 190


def _weights(load: str) -> Distribution[Fraction]:
    if load == "die":
        return Distribution(dict.fromkeys(range(1, 7), Fraction(1, 6)))
    return successes(3, Fraction(1, 6)) if load == "sixes" else Throw().points.plain


def _plank(weights: Distribution[Fraction], pivot: float, lean: float, alt: str) -> Drawing:
    end = max(6, weights.ppf(1))
    unit = (WIDTH - 50) / (end + 1)
    center = complex(25 + (pivot + 0.5) * unit, _LEVEL)
    tilt = cmath.rect(1, _STEEPEST * math.tanh(2 * lean))

    def at(value: float, height: float) -> tuple[float, float]:
        point = center + tilt * complex((value - pivot) * unit, -height)
        return point.real, point.imag

    drawing = Drawing(alt, 250)
    stand = [(center.real + dx, _LEVEL + dy) for dx, dy in ((0, 2), (-9, 56), (9, 56))]
    drawing.path(stand, palette.ORANGE, filled=True)
    drawing.text(center.real, _LEVEL + 70, f"{pivot:.1f}", bold=True)
    for value, chance in weights.items():
        left, right, top = value - 0.35, value + 0.35, 2 + _TALL * float(chance)
        block = [at(left, 2), at(left, top), at(right, top), at(right, 2)]
        drawing.path(block, palette.BLUE, filled=True)
        drawing.text(*at(value, top + 11), value)
    drawing.path([at(-0.5, 0), at(end + 0.5, 0)], INK, 3)
    return drawing


def view(load: str, pivot: int) -> str:
    weights, place = _weights(load), Fraction(pivot, 10)
    lean = weights.mean() - place
    if abs(lean) < _NEAR_ENOUGH:
        lean, state = Fraction(0), "balances"
        rest = f"The expected value is exactly {weights.mean()}."
    else:
        side = "right" if lean > 0 else "left"
        state, rest = f"tips to the {side}", f"Move the pivot {side}."
    alt = f"A plank that carries a block for each value, on a pivot. It {state}."
    return answer(
        f"With the pivot at {float(place):.1f}, the plank **{state}**. {rest}",
        _plank(weights, float(place), float(lean), alt),
        notes=["Each block stands at its value, and weighs as much as its probability."],
        numbers=Table(
            ["Value", "Probability", "Probability × distance from the pivot"],
            [
                (
                    value,
                    percent(chance),
                    f"{float(chance * (value - place)):+.3f}".replace("-", "−"),
                )
                for value, chance in weights.items()
            ],
        ),
    )


explorer = Explorer(
    "Find the balance point",
    view,
    Choice("load", "On the plank", "points", _LOADS),
    Slider("pivot", "Pivot, in tenths", 20, 0, 60),
)
