"""Puts a form in place of each still that a notebook stores, and gives explorers a page each."""

import inspect
import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from worker.cells import Cell, sources_for

from bunco._util.markup import html
from bunco.course import explorers
from bunco.course.explorers import kit

ANSWER_BOX = (
    '<form class="exercise" data-exercise="{exercise}" data-key="{key}"><fieldset disabled>'
    '<label><span class="label">Your answer</span>'
    '<input type="text" name="answer" maxlength="1000" autocomplete="off" autocapitalize="off" '
    'spellcheck="false"></label><button type="submit">Check</button></fieldset>'
    '<output aria-live="polite"></output></form>'
)
TO_PRACTICE = '<p><a class="button" href="{}?{}">Practice this</a></p>'


def replace_stills(app: Sphinx, doctree: nodes.document) -> None:
    """Swap the stills for forms, and note the page's explorers and answer boxes."""
    page = app.env.metadata[app.env.docname]
    page["explorers"], page["answers"] = {}, {}
    for raw in doctree.findall(nodes.raw):
        if 'class="unrun"' not in raw.astext():
            continue
        data = dict(re.findall(r' data-(\w+)="([^"]*)"', raw.astext().partition(">")[0]))
        if "form" in data:
            form = _with_sources(unescape(data["form"]), raw, page["cells"])
            title = re.findall(r'aria-label="([^"]*)"', form)[0]
            page["explorers"][data["explorer"]] = {"title": title, "form": form}
        elif "practice" in data:
            to = app.builder.get_relative_uri(app.env.docname, "book/practice")
            form = html(TO_PRACTICE, to, unescape(data["practice"]))
        elif "explorer" in data:
            explorer = explorers.find(data["explorer"])
            form = explorer.form()
            page["explorers"][explorer.name] = {"title": html("{}", explorer.title), "form": form}
            for source in [inspect.getfile(explorer.view), *Path(kit.__path__[0]).glob("*.py")]:
                app.env.note_dependency(str(source))
        else:
            form = ANSWER_BOX.format(**data)
            page["answers"][unescape(data["exercise"])] = unescape(data["key"])
        raw[:] = [nodes.Text(form)]


def _with_sources(form: str, output: nodes.Node, cells: list[Cell]) -> str:
    """A notebook's own explorer, with the code that the page must run to answer it."""
    box = output.parent
    while box.get("nb_element") != "cell_code":
        box = box.parent
    place = [f"code-{cell['id']}" for cell in cells].index(box["ids"][0])
    sources = html('<form data-sources="{}"', sources_for(cells[: place + 1]))
    return form.replace("<form", str(sources), 1)


def pages_alone(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    """explorers/NAME.html, for a projector or a frame in a course page."""
    for chapter, page in sorted(app.env.metadata.items()):
        for name, explorer in page.get("explorers", {}).items():
            yield f"explorers/{name}", {**explorer, "chapter": chapter}, "alone.html"


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("doctree-read", replace_stills, priority=550)  # After the cells get their ids.
    app.connect("html-collect-pages", pages_alone)
