"""Tells each page's scripts of its cells and guesses, and of the tasks in the whole book."""

import json
from typing import Any

import nbformat
from docutils import nodes
from sphinx.application import Sphinx

HIDDEN = {"hide-input", "remove-input", "hide-cell", "remove-cell"}
# MyST-NB numbers a first cell's lines from 10,000, a second's from 20,000, and so on.
LINES_IN_A_CELL = 10_000


def mark_up(app: Sphinx, doctree: nodes.document) -> None:
    """Give a notebook's cells and guesses the ids that saved work knows them by."""
    path = str(app.env.doc2path(app.env.docname))
    if not path.endswith(".ipynb"):
        return
    cells = nbformat.read(path, as_version=4).cells
    for place, cell in enumerate(cells):
        cell.setdefault("id", str(place))  # An older notebook's cells have none.
    app.env.metadata[app.env.docname]["cells"] = [
        {"id": cell.id, "kind": _kind(cell), "source": cell.source}
        for cell in cells
        if cell.cell_type == "code"
    ]
    for box in doctree.findall(nodes.container):
        if box.get("nb_element") == "cell_code":
            box["ids"].insert(0, f"code-{cells[box['cell_index']].id}")
    _pair_guesses(doctree, cells)


def _kind(cell: Any) -> str:
    tags = set(cell.metadata.get("tags", []))
    if "lab-check" in tags:
        return "lab-check"
    return "hidden" if tags & HIDDEN else "lab" if "lab" in tags else "visible"


def _pair_guesses(doctree: nodes.document, cells: list[Any]) -> None:
    """Mark each "Guess first", and leave room to show the guess at the next `guess-answer` cell."""
    waiting: list[str] = []
    for part in list(doctree.findall(nodes.Element)):
        if not (isinstance(part, nodes.Body) and isinstance(part.parent, nodes.section)):
            continue
        if not part.line:
            continue
        cell = cells[part.line // LINES_IN_A_CELL - 1]
        if isinstance(part, nodes.block_quote) and part.astext().startswith("Guess first"):
            part["classes"].append("guess")
            part["ids"].insert(0, f"guess-{cell.id}")
            waiting.append(cell.id)
        elif waiting and "guess-answer" in cell.metadata.get("tags", []):
            room = "".join(f'<p class="guessed" data-guess="{id}" hidden></p>' for id in waiting)
            part.parent.insert(part.parent.index(part), nodes.raw("", room, format="html"))
            waiting = []


def describe(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object
) -> None:
    """The JSON that work/book.js reads."""
    tasks = {
        name: {
            "answers": list(found.get("answers", [])),
            "labs": [cell["id"] for cell in found.get("cells", []) if cell["kind"] == "lab"],
        }
        for name, found in sorted(app.env.metadata.items())
        if name.startswith("notebooks/")
    }
    cells = app.env.metadata.get(page, {}).get("cells", [])
    if not any(cell["kind"] in ("visible", "lab") for cell in cells):
        cells = []
    book = json.dumps({"page": page, "cells": cells, "chapters": tasks}, separators=(",", ":"))
    context["book_json"] = book.replace("<", "\\u003c")


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("doctree-read", mark_up)
    app.connect("html-page-context", describe)
