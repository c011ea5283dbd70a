"""A plain ipywidgets widget needs a kernel. The site shows what it first drew, with a note."""

import json
import re
from collections.abc import Iterator
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from bunco._util.markup import Markup, html
from bunco.pictures.unrun import WIDGET_VIEW

_VIEW = re.compile(rf'<script type="{re.escape(WIDGET_VIEW)}">(.*)</script>', re.DOTALL)
_NOTE = "This is the result for the starting values. The controls are live in Jupyter."


def draw_stills(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Replace each widget's placeholder with its outputs."""
    scripts = vars(app.env)["nb_metadata"].get(page, {}).get("js_files", {})
    for raw in doctree.findall(nodes.raw):
        if view := _VIEW.fullmatch(raw.astext()):
            saved = scripts.get("ipywidgets_state", (None, {"body": '{"state": {}}'}))[1]["body"]
            drawn = _drawn(json.loads(saved)["state"], json.loads(view[1])["model_id"])
            still = html('<div class="widget-still">{}<p class="note">{}</p></div>', drawn, _NOTE)
            raw[:] = [nodes.Text(str(still))]


def _drawn(models: dict[str, Any], name: str) -> Iterator[Markup]:
    """What a widget and those inside it show."""
    state = models.get(name, {}).get("state", {})
    if state.get("description") and "value" in state:
        yield html("<p><code>{description} = {value}</code></p>", **state)
    for child in state.get("children", []):
        yield from _drawn(models, child.removeprefix("IPY_MODEL_"))
    yield from map(_output, state.get("outputs", []))


def _output(output: dict[str, Any]) -> Markup:
    data = {kind: "".join(value) for kind, value in output.get("data", {}).items()}
    if markup := data.get("text/html") or data.get("image/svg+xml"):
        return Markup(markup)
    if picture := data.get("image/png"):
        return html(
            '<img alt="The figure that this cell draws" src="data:image/png;base64,{}">', picture
        )
    words = data.get("text/plain") or output.get("text") or output.get("evalue", "")
    return html("<pre>{}</pre>", "".join(words))


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("doctree-resolved", draw_stills, priority=400)
