"""What a notebook holds for an explorer or an answer box: a live widget, and a still.

The still is what shows until the cell is run. The site reads only its `data` attributes, and puts
a form of its own in its place.
"""

import re
from html import unescape
from typing import Any

from bunco._util.markup import Markup, html
from bunco.pictures.embed import image

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_CHART = re.compile(r'<svg class="chart" role="img" aria-label="([^"]*)" (.*?</svg>)', re.DOTALL)


def stored(live: str, controls: str, **data: str) -> str:
    """A still of some `live` HTML, with a line on how to wake the `controls`."""
    attributes = (html(' data-{}="{}"', *pair) for pair in data.items())
    still = _CHART.sub(lambda chart: image(f"<svg {chart[2]}", unescape(chart[1])), live)
    wake = html("<p><em>For {}, run all the notebook's cells.</em></p>", controls)
    return str(html('<div class="unrun"{}>{}{}</div>', attributes, wake, Markup(still)))


def widget_view(widget: Any) -> dict[str, Any]:
    """The output that shows a widget. ipywidgets 7 has no method that returns it."""
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    return {WIDGET_VIEW: view}
