"""Which notebooks a build runs: all of them, except in `make preview` and `make test`."""

import os
import sys
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment


def reuse_tested(app: Sphinx, config: Config) -> None:
    """With BOOK_TESTED, take the outputs that tools/keep_outputs.py has just kept."""
    if os.environ.get("BOOK_TESTED"):
        config.nb_execution_mode = "cache"


def narrow(app: Sphinx) -> None:
    """With BOOK_PAGE, run and rebuild that page, and leave the others as they are.

    Any page that has never been built is made from its stored outputs, so that links work.
    """
    if not (source := os.environ.get("BOOK_PAGE")):
        return
    page = Path(source).with_suffix("").as_posix()
    if page not in app.config.external_site_map or not Path(app.srcdir, source).is_file():
        sys.exit(f"{source} is not a page of the book. PAGE must be a file that _toc.yml lists.")

    def unwritten() -> list[str]:
        return [name for name in app.env.found_docs if not (app.outdir / f"{name}.html").exists()]

    def choose(app: Sphinx, env: BuildEnvironment, names: list[str]) -> None:
        # The front page holds the contents.
        wanted = (name for name in names if name not in env.all_docs or name == app.config.root_doc)
        names[:] = sorted({page, *wanted})

    def run_or_not(app: Sphinx, name: str, text: list[str]) -> None:
        mode = app.config.nb_execution_mode if name == page else "off"
        vars(app.env)["mystnb_config"].execution_mode = mode

    vars(app.builder)["get_outdated_docs"] = unwritten
    app.connect("env-before-read-docs", choose)
    app.connect("source-read", run_or_not)
