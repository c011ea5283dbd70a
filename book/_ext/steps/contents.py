"""The book's contents, with each chapter's topic beside its title."""

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

LABEL = "Topic: "


def parts(app: Sphinx) -> dict[str, list[str]]:
    """The caption of each part in _toc.yml, with its pages in order."""
    return {
        part.caption or "": [page for page in part.files() if page in app.env.found_docs]
        for part in app.config.external_site_map.root.subtrees
    }


def chapters(app: Sphinx) -> dict[int, str]:
    """The page of each chapter that _toc.yml lists, by its number and in that order."""
    pages = (page for names in parts(app).values() for page in names)
    return {int(n[1]): page for page in pages if (n := re.match(r"notebooks/(\d+)-", page))}


def note_topic(app: Sphinx, doctree: nodes.document) -> None:
    """Turn the line `*Topic: ...*` that follows a chapter's title into its subtitle."""
    title = doctree.next_node(nodes.title)
    line = title and title.next_node(nodes.paragraph, descend=False, siblings=True)
    if line and line.astext().startswith(LABEL):
        topic = line.astext().removeprefix(LABEL)
        app.env.metadata[app.env.docname]["topic"] = topic
        line.replace_self(nodes.paragraph(text=topic, classes=["topic"]))


def list_pages(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object
) -> None:
    """Give templates/contents.html each part's pages, as (name, title, topic)."""
    titles, metadata = app.env.titles, app.env.metadata
    context["parts"] = {
        caption: [
            (name, titles[name].astext(), metadata[name].get("topic"))
            for name in names
            if name in titles
        ]
        for caption, names in parts(app).items()
    }


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("doctree-read", note_topic)
    app.connect("html-page-context", list_pages)
