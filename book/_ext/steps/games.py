"""Puts each playable game in its page, with its style sheet and standard Farkle's table."""

import re
import shutil
from pathlib import Path

from booksite import add_to_page
from booksite.farkle_table import farkle_table
from docutils import nodes
from sphinx.application import Sphinx

from bunco.course.explorers import playable

SOURCE = Path(playable.__path__[0])
PAGES = ("notebooks/17-pig", "notebooks/18-farkle")


def replace_stills(app: Sphinx, doctree: nodes.document) -> None:
    """Swap the still that a notebook stores for the game's form."""
    for raw in doctree.findall(nodes.raw):
        if game := re.search(r'class="unrun" data-game="(\w+)"', raw.astext()):
            raw[:] = [nodes.Text(playable.find(game[1]).form())]
            for source in SOURCE.glob("*.py"):
                app.env.note_dependency(str(source))


def copy_files(app: Sphinx) -> None:
    """Put the table and the style sheet beside the game's script."""
    if app.builder.format == "html":
        folder = Path(app.outdir, "_static", "games")
        folder.mkdir(parents=True, exist_ok=True)
        for file in (farkle_table(), SOURCE / "game.css"):
            shutil.copy(file, folder)


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("builder-inited", copy_files)
    app.connect("doctree-read", replace_stills, priority=400)  # Before the other stills' turn.
    for page in PAGES:
        add_to_page(app, page, "games/game.css")
