"""The Sphinx extension that turns the notebooks into a site with live explorers."""

from pathlib import Path

from sphinx.application import Sphinx

from . import edition, maths, notebooks, npm, pages, previews, repository, running, runtime, search
from .downloads import cached
from .pages import add_to_page

__all__ = ["add_to_page", "cached", "setup"]


def setup(app: Sphinx) -> None:
    """Hook each part into the build."""
    app.connect("config-inited", repository.configure)
    app.connect("config-inited", running.reuse_tested)
    app.connect("builder-inited", running.narrow)
    app.connect("builder-inited", runtime.install)
    app.connect("builder-inited", npm.install)
    app.connect("html-page-context", runtime.announce, priority=800)
    app.connect("doctree-resolved", pages.inline_pictures)
    app.connect("doctree-resolved", pages.box_tables)
    app.connect("doctree-resolved", pages.tie_punctuation)
    app.connect("html-page-context", previews.describe, priority=700)
    app.connect("html-page-context", pages.unlabel_folds)
    app.connect("builder-inited", search.replace_sphinx_search)
    app.connect("html-collect-pages", search.search_page)
    app.connect("build-finished", finish, priority=900)
    for step in sorted(Path(__file__).parents[1].glob("steps/[!_]*.py")):
        app.setup_extension(f"steps.{step.stem}")


def finish(app: Sphinx, error: Exception | None) -> None:
    """The steps that need every page to have been written. Each builds on those before it."""
    if error is None and app.builder.format == "html":
        pages.write_front_door(app)
        previews.finish(app)
        notebooks.publish(app)
        maths.typeset(app)
        search.write_index(app)
        edition.publish(app)
