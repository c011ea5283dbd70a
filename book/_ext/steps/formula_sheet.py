"""Fills book/formulas.md with the formulas in each chapter's Summary, and with the normal table."""

import re
from pathlib import Path
from statistics import NormalDist

from booksite import add_to_page
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from bunco._util.markup import html, table
from bunco.course.chapters import cells_of, tags
from steps.contents import LABEL, parts
from steps.workbench import LINES_IN_A_CELL

PAGE = "book/formulas"
TAG = "formulas"
LAST_ROW = 34  # In tenths: the table runs from -3.49 to 3.49.
CLASSES = {
    "summary": "chapter-summary",
    "formula-sheet": "formula-sheet",
    "standard-normal-table": "standard-normal-table",
}


def fill(app: Sphinx, page: str, source: list[str]) -> None:
    """Put Markdown in place of the page's three comments."""
    if page != PAGE:
        return
    pages = [name for names in parts(app).values() for name in names]
    chapters = [Path(app.env.doc2path(name)) for name in pages if name.startswith("notebooks/")]
    chapters = [path for path in chapters if path.suffix == ".ipynb"]
    for path in [*chapters, Path(app.srcdir, "_toc.yml"), Path(__file__)]:
        app.env.note_dependency(str(path))
    source[0] = (
        source[0]
        .replace("<!-- each chapter's formulas -->", "\n\n".join(map(_section, chapters)))
        .replace("<!-- table for negative z -->", _normal_table(negative=True))
        .replace("<!-- table for positive z -->", _normal_table(negative=False))
    )


def _section(chapter: Path) -> str:
    """A chapter's formulas, under a heading that gives its topic and links to its Summary."""
    cells = cells_of(chapter)
    formulas = "\n".join(cell["source"] for cell in cells if TAG in tags(cell))
    if not formulas:
        return ""
    opening = re.match(rf"# (\d+\.) .*\s+\*{LABEL}(.+)\*", cells[0]["source"])
    title = f"{opening[1]} {opening[2]}" if opening else chapter.stem
    link = f"[{title}](../notebooks/{chapter.name}{'#summary' if opening else ''})"
    return f"(formulas-{chapter.stem})=\n## {link}\n\n{formulas}"


def _normal_table(negative: bool) -> str:
    """The area to the left of z, with a row for each tenth and a column for each hundredth."""
    sign, minus, words = (-1, "−", "Negative") if negative else (1, "", "Positive")
    rows = []
    for tenths in range(LAST_ROW, -1, -1) if negative else range(LAST_ROW + 1):
        areas = (NormalDist().cdf(sign * (tenths / 10 + digit / 100)) for digit in range(10))
        rows.append([f"{minus}{tenths / 10:.1f}", *(f"{area:.4f}"[1:] for area in areas)])
    headings = [html("<i>z</i>"), *(f".0{digit}" for digit in range(10))]
    return str(table(headings, rows, html("{} <i>z</i>: the area to the left", words), "z-table"))


def name_sections(app: Sphinx, doctree: nodes.document) -> None:
    """Give styles/review.css classes to go by, since the PDF of the whole book changes every id."""
    for section in doctree.findall(nodes.section):
        section["classes"] += [CLASSES[id] for id in section["ids"] if id in CLASSES]


def link_from_summary(app: Sphinx, doctree: nodes.document) -> None:
    """Head a Summary's list of formulas with a label, and with a link to the sheet."""
    path = Path(app.env.doc2path(app.env.docname))
    if path.suffix != ".ipynb" or PAGE not in app.config.external_site_map:
        return
    cells = cells_of(path)
    for items in doctree.findall(nodes.bullet_list):
        if items.line and TAG in tags(cells[items.line // LINES_IN_A_CELL - 1]):
            link = addnodes.pending_xref(
                "", refdomain="std", reftype="ref", refexplicit=True, refdoc=app.env.docname
            )
            link["reftarget"] = f"formulas-{path.stem}"
            link += nodes.inline(text="formula sheet")
            label = nodes.paragraph(classes=["to-sheet"])
            label += [nodes.strong(text="Formulas."), nodes.Text(" They are also on the "), link]
            label += nodes.Text(".")
            items["classes"].append("formulas")
            items.parent.insert(items.parent.index(items), label)
            return


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("source-read", fill)
    app.connect("doctree-read", name_sections)
    app.connect("doctree-read", link_from_summary)
    add_to_page(app, PAGE, "formula-sheet.js")
