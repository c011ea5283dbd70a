"""What search/rank.js searches: the words of each section, as a reader sees them."""

import json
import posixpath
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

from . import plain_math
from .downloads import cached

# Names, not CSS selectors: on Debian 12's Python 3.11.2, a fault in `re` breaks soupsieve.
NOT_PROSE = ["form", "script", "style", "pre", "mjx-math"]
NOT_PROSE_CLASSES = ["headerlink", "cell_input", "hide", "z-table", "to-sheet"]
SPOILERS = {"Hint", "Solution", "Answer"}
BLOCKS = ["p", "li", "dt", "dd", "tr", "figcaption", "summary", "div"]
NOT_TERMS = ("Guess first", "Quick check")


def replace_sphinx_search(app: Sphinx) -> None:
    """Sphinx's own drops numbers, indexes code and knows only whole pages."""
    app.builder.search = False  # type: ignore[attr-defined]


def search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    """The page that shows the results."""
    yield "search", {}, "search.html"


def write_index(app: Sphinx) -> None:
    """Gather every page's sections, in the book's order."""
    sections: dict[str, dict[str, Any]] = {}
    by_link: dict[str, dict[str, Any]] = {}
    for name in app.env.collect_relations():
        page = Path(app.outdir, f"{name}.html").read_text(encoding="utf-8")
        article = page[page.index("<article") : page.rindex("</article>")]
        makers = Path(__file__), Path(plain_math.__file__)
        folder = cached("search", partial(_write_sections, article), article, *makers)
        for place, section in enumerate(json.loads((folder / "sections.json").read_bytes())):
            anchors = section.pop("anchors")
            sections[f"{name}.html" + (f"#{anchors[0]}" if place else "")] = section
            by_link |= {f"{name}.html#{anchor}": section for anchor in anchors}

    # A term in the glossary or a figure on the front page counts for the section that it links to.
    for address, section in sections.items():
        for term, link in section.pop("points"):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(address), link))
            if taught := by_link.get(target) or sections.get(target.partition("#")[0]):
                taught["teaches"].append(term)

    index = json.dumps([{"id": key} | value for key, value in sections.items()], ensure_ascii=False)
    Path(app.outdir, "_static", "runtime", "sections.json").write_text(index, encoding="utf-8")


def _write_sections(article: str, folder: Path) -> None:
    page = BeautifulSoup(re.sub(r"(?s)<svg.*?</svg>", "", article), "html.parser")
    spoilers = [fold.parent for fold in page.find_all("summary") if _text(fold) in SPOILERS]
    code = [*page.find_all(NOT_PROSE), *page.find_all(class_=NOT_PROSE_CLASSES)]
    for unwanted in [*code, *filter(None, spoilers)]:
        unwanted.extract()
    for formula in page.find_all("math"):
        formula.replace_with(plain_math.typed(formula))
    title = " · ".join(map(_text, [*page("h1"), *page(class_="topic")]))
    for section in page("section"):
        section["data-anchors"] = section["id"]
    # An old anchor stands just above its renamed heading, so it belongs with the words after it.
    for anchor in page("span", id=True):
        words = anchor.find_next(string=re.compile(r"\S"))
        if owner := words and words.find_parent("section"):
            owner["data-anchors"] = f"{owner['data-anchors']} {anchor['id']}"
    # Innermost first, so that each section is left with only its own words.
    sections = [_section(section.extract(), title) for section in reversed(page("section"))]
    (folder / "sections.json").write_text(json.dumps(sections[::-1]), encoding="utf-8")


def _section(section: Tag, title: str) -> dict[str, Any]:
    heading = _text(section.find_all(re.compile(r"^h\d$"))[0].extract())
    points = [
        (_text(term), link["href"])
        for term in section.find_all("dt")
        if (link := _link_after(term))
    ]
    stressed = [_text(term) for term in section.find_all(["strong", "dt"])]
    # A box that starts with a name in bold is that term's definition.
    boxed = [_text(box.strong) for box in section("blockquote") if box.strong]
    for cell in section.find_all(["td", "th"]):
        cell.append(" · " if cell.find_next_sibling() else "")
    for block in section.find_all(BLOCKS):
        block.append("¶")
    paragraphs = filter(None, map(str.strip, _text(section).split("¶")))
    return {
        "anchors": str(section["data-anchors"]).split(),
        "page": title,
        "heading": heading,
        "teaches": [name for name in boxed if not name.startswith(NOT_TERMS)],
        "stressed": stressed,
        "text": "\n".join(paragraphs),
        "points": points,
    }


def _link_after(term: Tag) -> Tag | None:
    definition = term.find_next_sibling("dd")
    return definition.find("a", href=re.compile("notebooks/|formulas")) if definition else None


def _text(element: Tag) -> str:
    return " ".join(element.get_text().split())
