"""Gives the score-keeper its form and its Home Screen icon, and the hosts' pages their club."""

import json
from pathlib import Path
from typing import Any

from booksite import add_to_page
from PIL import Image, ImageDraw
from sphinx.application import Sphinx

from bunco.course.explorers.kit import Choice, Slider, club
from bunco.course.explorers.kit.controls import Control
from bunco.pictures.palette import PIPS

_ICON = 512


def _field(control: Control) -> dict[str, Any]:
    field = {"name": control.name, "label": control.label, "usual": str(control.default).lower()}
    if isinstance(control, Choice):
        return field | {"options": list(control.options.items())}
    if isinstance(control, Slider):
        return field | {"options": [[str(n)] * 2 for n in range(control.low, control.high + 1)]}
    return field


def _icon() -> Image.Image:
    """The book's die, filling the square, since a phone rounds the corners itself."""
    size = 4 * _ICON  # Shrinking it smooths the edges.
    image = Image.new("RGB", (size, size), "#0b6aa8")
    for place, color in (-1, "white"), (0, "white"), (1, "#ffc04d"):
        center = (size / 2 + place * size / 5, size / 2 - place * size / 5)
        ImageDraw.Draw(image).circle(center, size * 0.088, color)
    return image.resize((_ICON, _ICON))


def write_files(app: Sphinx) -> None:
    """The club's controls are data for the page, which must show them before Python starts."""
    folder = Path(app.outdir, "_static", "score")
    folder.mkdir(parents=True, exist_ok=True)
    groups = {"SETS": [club.SETS], "RULES": club.FORMAT + club.SCORING, "PRIZES": club.PRIZES}
    values = {name: list(map(_field, group)) for name, group in groups.items()} | {"PIPS": PIPS}
    lines = [f"export const {name} = {json.dumps(value)};\n" for name, value in values.items()]
    (folder / "from-python.js").write_text("".join(lines), encoding="utf-8")
    _icon().save(folder / "icon.png")


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("builder-inited", write_files)
    add_to_page(app, "book/score", "score/score.css", "score/app.webmanifest", "score/icon.png")
    for page in "book/plan", "book/printables":
        add_to_page(app, page, "score/club-forms.js")
