"""The front page's dice. Python scores every throw here; the page only picks one and counts."""

import json
import re
from collections import Counter
from itertools import product

from booksite import add_to_page
from docutils import nodes
from sphinx.application import Sphinx

from bunco import Rules
from bunco._util.markup import html
from bunco.pictures import palette
from bunco.pictures.svg import Drawing
from bunco.pictures.words import percent, plural
from bunco.throw import score

PLACE = '<div class="three-dice"></div>'
TARGET = 6
# By their points: a throw's name, what to say of it, and its color.
KINDS = {
    0: ("Blank", "A blank", palette.BLANK),
    1: ("One six", "One six", palette.ONE),
    2: ("Two sixes", "Two sixes", palette.TWO),
    5: ("Mini", "A mini Bunco", palette.MINI),
    21: ("Bunco", "A Bunco", palette.BUNCO),
}


def picture(faces: tuple[int, ...], points: int) -> Drawing:
    """A throw, with the dice that score tinted."""
    drawing = Drawing(f"Three dice showing {', '.join(map(str, faces))}.", 150)
    for place, face in enumerate(faces):
        scores = points and (face == TARGET or TARGET not in faces)
        drawing.die(75 + 155 * place, 75, face, 132, KINDS[points][2] if scores else palette.WHITE)
    return drawing


def tray_and_tally() -> str:
    """The dice, and a row of the tally for each kind of throw."""
    throws = {f: score(f, TARGET, Rules()).points for f in product(range(1, 7), repeat=3)}
    ways = Counter(throws.values())
    rows = []
    for points, (name, words, color) in KINDS.items():
        chance = ways[points] / len(throws)
        said = f"{words}: {plural(points, 'point')}."
        rows.append(
            f'<tr data-points="{points}" data-said="{said}" style="--exact:{chance:.4f};'
            f'--color:{color}"><th scope="row">{name}</th><td class="bar"><i></i></td>'
            f'<td class="share-so-far"></td><td>{percent(chance)}</td></tr>'
        )
    # Each die is drawn once for each place, face and tint, and a throw names its three.
    dice: dict[str, int] = {}
    table = [
        [faces, points, [dice.setdefault(die, len(dice)) for die in _dice(picture(faces, points))]]
        for faces, points in throws.items()
    ]
    data = json.dumps({"dice": list(dice), "throws": table}, separators=(",", ":"))
    opening = html('<div class="three-dice" data-script="three-dice.js" data-throws="{}">', data)
    return (
        f'{opening}<div class="tray">{picture((6, 2, 6), throws[6, 2, 6])}</div>'
        '<fieldset class="buttons" disabled>'
        '<button type="button" class="primary" value="1">Throw the dice</button>'
        '<button type="button" value="10000">Throw 10,000</button></fieldset>'
        '<p role="status">Sixes score. How often will you throw nothing at all?</p>'
        '<table hidden><thead><tr><th scope="col">Throw</th><th scope="col" class="so-far"></th>'
        '<th scope="col">Yours</th><th scope="col">Exact</th></tr></thead>'
        f"<tbody>{''.join(rows)}</tbody></table></div>"
    )


def _dice(drawing: Drawing) -> list[str]:
    return re.findall(r'<g class="die">.*?</g>', str(drawing))


def put_in_place(app: Sphinx, doctree: nodes.document) -> None:
    """Fill the place that the front page leaves for the dice."""
    for raw in doctree.findall(nodes.raw):
        if raw.astext().strip() == PLACE:
            raw[:] = [nodes.Text(tray_and_tally())]


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("doctree-read", put_in_place)
    add_to_page(app, "book/index", "styles/three-dice.css")
