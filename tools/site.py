"""The built site: its pages, and a server that puts it under a sub-path as GitHub Pages does."""

import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

ROOT = Path(__file__).resolve().parents[1]
SITE = Path(os.environ.get("BOOK_SITE", ROOT / "_build" / "html")).resolve()
SUB_PATH = "/someone/bunco/"
FRONT_PAGE = "book/index.html"
# A notebook's own explorer starts with its data-sources instead.
_EXPLORER = re.compile(r'<form class="explorer" data-explorer="(\w+)"')


def pages() -> list[str]:
    """The path of every page made from a notebook or a Markdown file."""
    if not (SITE / FRONT_PAGE).exists():
        sys.exit("There is no site yet. Build it with: make book")
    found = [*SITE.glob("notebooks/*.html"), *SITE.glob("book/*.html")]
    return sorted(page.relative_to(SITE).as_posix() for page in found)


@cache
def parsed(page: str) -> BeautifulSoup:
    """A page as it was built, before any script has run."""
    return BeautifulSoup((SITE / page).read_text(encoding="utf-8"), "html.parser")


@cache
def anchors(page: str) -> set[str]:
    """The ids in a page."""
    return {str(tag["id"]) for tag in parsed(page).find_all(id=True)}


@cache
def explorer_pages() -> dict[str, str]:
    """For each of the package's explorers, a page that shows it."""
    texts = {page: (SITE / page).read_text(encoding="utf-8") for page in pages()}
    return {name: page for page, text in texts.items() for name in _EXPLORER.findall(text)}


class Handler(SimpleHTTPRequestHandler):
    """Serves the site's files quietly, with the caching that GitHub Pages allows."""

    site = SITE

    def translate_path(self, path: str) -> str:
        """Where a path's file is. Outside the sub-path there are none."""
        if not path.startswith(SUB_PATH):
            return ""
        self.directory = str(self.site)
        return super().translate_path(path.replace(SUB_PATH, "/", 1))

    def end_headers(self) -> None:
        """Let the browser keep each file for ten minutes."""
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def handle(self) -> None:
        """Answer, unless the page has been closed."""
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: Any) -> None:
        """Print nothing."""


@contextmanager
def serve(handler: type[Handler] = Handler) -> Iterator[str]:
    """Serve the site on a free port, giving the address of its root."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
