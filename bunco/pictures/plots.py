"""The chapters' matplotlib figures: the shapes that the book draws often, and their `canvas`.

A `style` is passed on to matplotlib. Use its short names: `lw`, `ls`, `fc`, `ec`, `ha` and `va`.
"""

from collections.abc import Callable, Sequence
from typing import Any

try:
    from matplotlib.axes import Axes
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'Figures need matplotlib. In the checkout, run: pip install ".[lab]"', name=error.name
    ) from error
import numpy as np
from matplotlib.axis import Axis
from matplotlib.patches import Circle, FancyArrowPatch, FancyBboxPatch
from matplotlib.path import Path
from matplotlib.ticker import FuncFormatter

from bunco.pictures.canvas import board, figure, show  # noqa: F401
from bunco.pictures.charts import shares
from bunco.pictures.palette import BLACK, INK, PAPER, PIPS, WHITE

Point = tuple[float, float]

_DASHED: dict[str, Any] = {"color": INK, "lw": 1, "ls": "--"}


def percent_axis(axis: Axis) -> None:
    """Label `ax.xaxis` or `ax.yaxis` in percentages."""
    axis.set_major_formatter(FuncFormatter(lambda share, _: shares(share)))


def hide_y_axis(ax: Axes) -> None:
    """Remove the left axis and its ticks, where only the shape matters."""
    ax.set_yticks([])
    ax.spines["left"].set_visible(False)


def level(ax: Axes, y: float, **style: Any) -> None:
    """A dashed line across the axes at height `y`."""
    ax.axhline(y, **_DASHED | style)


def mark(ax: Axes, x: float, text: str = "", height: float = 1.0, side: str = "right") -> None:
    """A dashed upright at `x`, labelled on one `side` at a share of the axes' `height`."""
    ax.axvline(x, ymax=height, **_DASHED)
    nudge, align = (4, "left") if side == "right" else (-4, "right")
    ax.annotate(
        text,
        (x, height),
        xycoords=("data", "axes fraction"),
        xytext=(nudge, 0),
        textcoords="offset points",
        ha=align,
        va="top",
    )


def curve(ax: Axes, f: Callable[[float], float], low: float, high: float, **style: Any) -> None:
    """The graph of a smooth function `f`, such as a density, from `low` to `high`."""
    grid = np.linspace(low, high, 101)
    ax.plot(grid, [f(x) for x in grid], **style)


def area(ax: Axes, f: Callable[[float], float], low: float, high: float, **style: Any) -> None:
    """Shade the area under the graph of `f` from `low` to `high`."""
    grid = np.linspace(low, high, 61)
    ax.fill_between(grid, [f(x) for x in grid], **{"lw": 0, **style})


def chart_arrow(ax: Axes, start: Point, end: Point, heads: str, **style: Any) -> None:
    """A straight arrow on axes of any scale, with `heads` such as "->" or "<->"."""
    ax.annotate("", end, start, arrowprops={"arrowstyle": heads, "color": INK, **style})


def callout(ax: Axes, text: str, target: Point, spot: Point, **style: Any) -> None:
    """Text at `spot`, with a line to the `target` that it describes."""
    ax.annotate(text, target, spot, arrowprops={"arrowstyle": "-", "color": INK}, **style)


def label(ax: Axes, x: float, y: float, text: str, **style: Any) -> None:
    """Text centred on a point, unless `ha` or `va` says otherwise."""
    ax.text(x, y, text, **{"ha": "center", "va": "center", **style})


def tag(ax: Axes, x: float, y: float, text: str, **style: Any) -> None:
    """A `label` on a patch of paper, which hides the lines behind it."""
    label(ax, x, y, text, bbox={"fc": PAPER, "ec": "none", "pad": 1.5}, **style)


def headings(ax: Axes, y: float, texts: dict[float, str], **style: Any) -> None:
    """A row of bold labels at height `y`, given as {x: text}."""
    for x, text in texts.items():
        label(ax, x, y, text, **{"weight": "bold", **style})


def rectangle(
    ax: Axes, xs: Point, ys: Point, colour: str | None = None, text: str = "", **style: Any
) -> None:
    """A block of `colour` between two `xs` and two `ys`, or an outline, with `text` centred."""
    (left, right), (top, bottom) = xs, ys
    look: dict[str, Any] = {"fc": colour, "lw": 0} if colour else {"fill": False}
    ax.fill([left, right, right, left], [top, top, bottom, bottom], **look | style)
    if text:
        label(ax, (left + right) / 2, (top + bottom) / 2, text, color=BLACK if colour else INK)


def square(
    ax: Axes, x: float, y: float, size: float, colour: str | None, text: str = "", **style: Any
) -> None:
    """A `rectangle` with sides of `size`, centred on (x, y)."""
    half = size / 2
    rectangle(ax, (x - half, x + half), (y - half, y + half), colour, text, **style)


def die(ax: Axes, x: float, y: float, face: int, size: float = 1, colour: str = WHITE) -> None:
    """One die on a `board`, centred on (x, y). A face above six is written as a number."""
    corner, shape = (x - size / 2, y - size / 2), f"round,pad=0,rounding_size={size / 6}"
    ax.add_patch(FancyBboxPatch(corner, size, size, boxstyle=shape, fc=colour, ec=INK, lw=0.8))
    if face not in PIPS:
        label(ax, x, y, str(face), color=BLACK)
    for across, down in PIPS.get(face, ()):
        centre = (x + across * size / 4, y + down * size / 4)
        ax.add_patch(Circle(centre, size / 11, fc=BLACK, lw=0))


def dice(
    ax: Axes,
    x: float,
    y: float,
    faces: Sequence[int],
    size: float = 1,
    colours: Sequence[str] | None = None,
) -> None:
    """A throw on a `board`: a row of dice centred on (x, y)."""
    for place, face in enumerate(faces):
        across = (place - (len(faces) - 1) / 2) * size * 1.15
        die(ax, x + across, y, face, size, colours[place] if colours else WHITE)


def state(
    ax: Axes, x: float, y: float, text: str, radius: float = 0.5, colour: str | None = None
) -> None:
    """A labelled circle on a `board`: a state of a chain, or a fork in a tree."""
    ax.add_patch(Circle((x, y), radius, fc=colour or PAPER, ec=INK, lw=1.2, zorder=3))
    label(ax, x, y, text, color=BLACK if colour else INK, zorder=4)


def arrow(
    ax: Axes,
    start: Point,
    end: Point,
    text: str = "",
    bend: float = 0,
    gap: float = 0.5,
    colour: str = INK,
) -> None:
    """A labelled arrow on a `board`, stopping `gap` short of each end.

    A positive `bend` bows it to its left: upwards, for an arrow that points right.
    """
    tail, head = complex(*start), complex(*end)
    pull = (tail + head) / 2 - 1j * bend * (head - tail)
    tail, head = (tip + gap * (pull - tip) / abs(pull - tip) for tip in (tail, head))
    _bent_arrow(ax, [tail, pull, head], colour)
    if text:
        middle = (tail + 2 * pull + head) / 4
        tag(ax, middle.real, middle.imag, text)


def loop(ax: Axes, x: float, y: float, text: str, radius: float = 0.5, below: bool = False) -> None:
    """An arrow from the state at (x, y) back to itself."""
    centre, out = complex(x, y), radius * (1j if below else -1j)
    turns = (0.87 - 0.5j, 2.6 - 1.5j, 2.6 + 1.5j, 0.87 + 0.5j)
    _bent_arrow(ax, [centre + out * turn for turn in turns], INK)
    top = centre + 2.3 * out
    label(ax, top.real, top.imag, text, va="top" if below else "bottom")


def _bent_arrow(ax: Axes, points: Sequence[complex], colour: str) -> None:
    codes = [Path.MOVETO] + [Path.CURVE3 if len(points) == 3 else Path.CURVE4] * (len(points) - 1)
    path = Path([(point.real, point.imag) for point in points], codes)
    ax.add_patch(FancyArrowPatch(path=path, arrowstyle="-|>", mutation_scale=13, color=colour))
