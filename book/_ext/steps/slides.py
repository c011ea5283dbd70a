"""slides/NAME.html: a deck for each notebook whose cells have Jupyter's slide metadata.

The teacher's guide says what each slide type and tag does.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from sphinx.application import Sphinx
from sphinx.util.logging import getLogger

from bunco._util.markup import Markup, html
from bunco.course.chapters import Cell, cells_of, is_folded, tags
from steps import _slide_parts as parts

STARTS = ("slide", "subslide")

# The body of each notebook's page that this build has written, for its fresh outputs.
_bodies: dict[str, str] = {}


@dataclass
class Slide:
    """`kind` is its class in slides/deck.css."""

    kind: str
    title: Markup
    body: list[Markup]
    notes: list[Markup] = field(default_factory=list)


def _slideshow(cell: Cell) -> dict[str, str]:
    return dict(cell["metadata"].get("slideshow", {}))


def keep_body(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    """Note a page that has a deck, and let it link to that."""
    source = Path(app.env.doc2path(page))
    cells = cells_of(source) if page in app.env.found_docs and source.suffix == ".ipynb" else []
    if any(_slideshow(cell).get("slide_type") in STARTS for cell in cells):
        _bodies[page] = context["body"]
        context["deck"] = f"slides/{source.stem}"


def decks(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    """Each deck's page."""
    for page, body in _bodies.items():
        source = Path(app.env.doc2path(page))
        slides = _slides(cells_of(source), BeautifulSoup(body, "html.parser"), page)
        title = html("Slides: {}", app.env.titles[page].astext())
        context = {"title": title, "slides": slides, "chapter": page}
        yield f"slides/{source.stem}", context, "slides.html"


def _slides(cells: list[Cell], page: BeautifulSoup, name: str) -> list[Slide]:
    slides: list[Slide] = []
    section = ""
    current = None  # Where a fragment or a note goes. Questions from the bank follow it.
    for place, cell in enumerate(cells):
        show = _slideshow(cell)
        slide_type = show.get("slide_type")
        if slide_type in STARTS:
            kind, body = _content(cell, place, page)
            lead = html('<p class="lead-in">{}</p>', parts.tied(parts.words(show.get("lead", ""))))
            has_heading = cell["cell_type"] == "markdown" and cell["source"].startswith("#")
            title = parts.words("" if has_heading else show.get("title", section))
            content = [lead, body] if "lead" in show else [body]
            slides.append(current := Slide("opening" if place == 0 else kind, title, content))
        elif current and slide_type in ("-", "fragment", "notes"):
            body = _content(cell, place, page)[1]
            style = "fragment" if slide_type == "fragment" else ""
            where = current.notes if slide_type == "notes" else current.body
            where.append(html('<div class="{}">{}</div>', style, body))
        for tag in cell["metadata"].get("tags", []):
            slides += _from_the_bank(tag, name)
        if cell["cell_type"] == "markdown":
            section = [section, *re.findall(r"^#{2,3} (.+)", cell["source"], re.MULTILINE)][-1]
    return slides


def _content(cell: Cell, place: int, page: BeautifulSoup) -> tuple[str, Markup]:
    """What kind of slide a cell makes, and its HTML."""
    if cell["cell_type"] != "code":
        draw = parts.names_only if "formulas" in tags(cell) else parts.markdown
        return "words", parts.tied(draw(cell["source"]))
    box = page.find(id=f"code-{cell.get('id', place)}")
    if box and (form := box.find("form", class_="explorer")):
        return "explorer", parts.explorer(form)
    is_shown = not is_folded(cell) and not tags(cell) & {"remove-input", "hide-input"}
    code = html("<pre>{}</pre>", cell["source"]) if is_shown else Markup()
    output = box and box.find(class_="cell_output")
    return "output", code + Markup(output.decode_contents() if output else "")


def _from_the_bank(tag: str, page: str) -> list[Slide]:
    """The slide that a tag such as `vote:exactly` asks for, if it is such a tag."""
    kind, _, name = tag.partition(":")
    if kind not in parts.FROM_THE_BANK:
        return []
    title, draw = parts.FROM_THE_BANK[kind]
    try:
        return [Slide(kind, Markup(title), [parts.tied(draw(name.strip()))])]
    except ValueError as error:
        getLogger(__name__).warning(f"the tag {tag} makes no slide: {error}", location=page)
        return []


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("html-page-context", keep_body)
    app.connect("html-collect-pages", decks)
