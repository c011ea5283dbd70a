"""Print the built site as one PDF. whole-book.js gathers the pages, and Chromium sets them."""

import io
import sys
from pathlib import Path

from playwright.sync_api import Browser
from pypdf import PdfReader

from tools.chromium import chromium
from tools.site import serve

HERE = Path(__file__).parent


def whole_book(browser: Browser, site: str) -> bytes:
    """The PDF of the site at an address."""
    page = browser.new_page(service_workers="block")
    page.set_default_timeout(600_000)
    page.route(
        "**/whole-book.*",
        lambda route: route.fulfill(path=HERE / route.request.url.rpartition("/")[2]),
    )
    page.emulate_media(media="print")
    page.goto(f"{site}whole-book.html")
    page.evaluate("import('./whole-book.js').then((book) => book.gather())")

    # CSS cannot say which page a link leads to, so print once to find out.
    draft = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True)))
    numbers = {
        name.lstrip("/"): (draft.get_destination_page_number(place) or 0) + 1
        for name, place in draft.named_destinations.items()
    }
    page.evaluate(
        "(pages) => import('./whole-book.js').then((book) => book.number(pages))", numbers
    )
    pdf = page.pdf(prefer_css_page_size=True, tagged=True, outline=True)
    page.close()
    return pdf


if __name__ == "__main__":
    with serve() as address, chromium() as headless:
        Path(sys.argv[1]).write_bytes(whole_book(headless, address))
    print(f"The book is in {sys.argv[1]}")
