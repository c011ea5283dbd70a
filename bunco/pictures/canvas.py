"""Start a matplotlib figure in the book's style, and finish it as SVG. `plots` draws on it."""

import io
import re
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from bunco.pictures.embed import Picture
from bunco.pictures.palette import INK, SERIES

# Narrow enough that the labels can still be read when a phone shrinks the figure.
_WIDTH = 5.8

_STYLE: dict[Any, Any] = {
    "font.size": 11,
    "font.family": "sans-serif",
    "text.color": INK,
    "axes.edgecolor": INK,
    "axes.labelcolor": INK,
    "axes.titlesize": 11,
    "axes.titlelocation": "left",
    "axes.facecolor": "none",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.prop_cycle": f"cycler(color={list(SERIES)})",
    "xtick.color": INK,
    "ytick.color": INK,
    "grid.color": INK,
    "grid.alpha": 0.15,
    "patch.edgecolor": INK,
    "hatch.color": INK,
    "lines.linewidth": 2,
    "legend.frameon": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "bunco",
}


def figure(height: float = 3.2, rows: int = 1, columns: int = 1, **options: Any) -> Any:
    """Axes in the book's style, `height` inches tall; an array of them for rows or columns."""
    mpl.rcParams.update(_STYLE)
    page = Figure(figsize=(_WIDTH, height), layout="constrained", facecolor="none")
    return page.subplots(rows, columns, **options)


def board(width: float, height: float) -> Axes:
    """Bare axes for a diagram, `width` by `height` square units, with y running down."""
    ax: Axes = figure(_WIDTH * height / width)
    ax.set(xlim=(0, width), ylim=(height, 0), aspect="equal")
    ax.set_axis_off()
    return ax


def show(ax: Any, caption: str, alt: str) -> Picture:
    """Finish the figure that holds `ax`, which may be an array of axes."""
    page = (ax.flat[0] if hasattr(ax, "flat") else ax).figure
    out = io.StringIO()
    page.savefig(out, format="svg")
    return Picture(_tidy(out.getvalue()), caption, alt)


def _tidy(svg: str) -> str:
    """Make the SVG small, the same on every run, and safe to set inside a page."""
    svg = svg[svg.index("<svg ") :]
    svg = re.sub(r"<metadata>.*?</metadata>|<style.*?</style>|<!--.*?-->", "", svg, flags=re.S)
    svg = re.sub(r'<g id="[^"]*"', "<g", svg)
    svg = re.sub(r' (?:d|x|y)="[^"]*"', lambda at: re.sub(r"(\.\d\d)\d+", r"\1", at[0]), svg)
    svg = re.sub(r"'DejaVu Sans',[^;\"]*", "'DejaVu Sans', Verdana, sans-serif", svg)
    svg = svg.replace("<svg ", '<svg stroke-linejoin="round" ', 1)
    return re.sub(r"\s+", " ", svg).replace("> <g", "><g").replace("> </g", "></g")
