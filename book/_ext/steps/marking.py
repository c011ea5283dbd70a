"""Gives the grading page its styles, and the key of every answer box."""

import json
from pathlib import Path

from booksite import add_to_page
from sphinx.application import Sphinx


def write_keys(app: Sphinx, error: Exception | None) -> None:
    """A student's file is graded against these, never against the keys inside it."""
    path = Path(app.outdir, "_static", "marking", "keys.json")
    path.parent.mkdir(parents=True, exist_ok=True)
    pages = (
        found for name, found in sorted(app.env.metadata.items()) if name in app.env.found_docs
    )
    keys = {label: key for page in pages for label, key in page.get("answers", {}).items()}
    path.write_text(json.dumps(keys), encoding="utf-8")


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    add_to_page(app, "book/marking", "marking/marking.css")
    app.connect("build-finished", write_keys)
