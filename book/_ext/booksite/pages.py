"""Small changes to the pages that Sphinx makes from the notebooks."""

import re
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from bunco.pictures import inline

TAGS = {
    ".js": '<script type="module" src="{}"></script>',
    ".css": '<link rel="stylesheet" href="{}">',
    ".webmanifest": '<link rel="manifest" href="{}">',
    ".png": '<link rel="apple-touch-icon" href="{}">',
}


def add_to_page(app: Sphinx, page: str, *files: str) -> None:
    """Give one page, as "book/plan", scripts, styles, a web manifest or an icon from _static/."""

    def add(app: Sphinx, name: str, template: str, context: dict[str, Any], _: object) -> None:
        for file in files if name == page else ():
            address = context["pathto"](f"_static/{file}", True)
            add_to_head(context, TAGS[Path(file).suffix].format(address))

    app.connect("html-page-context", add)


def add_to_head(context: dict[str, Any], html: str) -> None:
    """Put tags in the head of the page that is being written."""
    context["metatags"] = f"{context.get('metatags', '')}{html}\n"


def inline_pictures(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Swap each figure's image for inline SVG, which follows the page into dark mode."""
    for raw in doctree.findall(nodes.raw):
        if raw.get("format") == "html":
            raw[:] = [nodes.Text(inline(raw.astext()))]


def box_tables(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Put each table in a box that scrolls, so that a wide one cannot widen the page."""
    for table in list(doctree.findall(nodes.table)):
        box = nodes.container(classes=["table-box"])
        table.parent.replace(table, box)
        box.append(table)


def tie_punctuation(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Keep a comma or period on the same line as the formula before it."""
    for math in list(doctree.findall(nodes.math)):
        # By position, because docutils takes two pieces of text that read alike to be the same.
        line, place = math.parent, math.parent.index(math)
        after = line[place + 1] if place + 1 < len(line) else None
        if isinstance(after, nodes.Text) and (marks := re.match(r"[.,;:?!)]+", after)):
            tied = nodes.inline(classes=["tied"])
            line[place : place + 2] = [tied, nodes.Text(after[marks.end() :])]
            tied.extend([math, nodes.Text(marks[0])])
    _join_equations(doctree)


def _join_equations(doctree: nodes.document) -> None:
    """Group an equation's pieces, so that it breaks between them only if no line can hold it."""
    for line in list(doctree.findall(nodes.paragraph)):
        # A letter for each part: f for a formula, p for one with its punctuation, or a space.
        outline = "".join(map(_letter, line.children))
        for run in reversed(list(re.finditer("(f )+[fp]", outline))):
            pieces = line[run.start() : run.end()]
            line[run.start() : run.end()] = [equation := nodes.inline(classes=["equation"])]
            equation.extend(pieces)


def _letter(part: nodes.Node) -> str:
    if isinstance(part, nodes.Element):
        return "f" if isinstance(part, nodes.math) else "p" if "tied" in part["classes"] else "-"
    return " " if part.astext().isspace() else "-"


def unlabel_folds(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object
) -> None:
    """Let a folded cell be called by the words it shows, as voice control expects."""
    if "body" in context:
        context["body"] = context["body"].replace(' aria-label="Toggle hidden content"', "")


def write_front_door(app: Sphinx) -> None:
    """Send a visitor to the site's root on to the front page, which lives in a folder."""
    context = {"front": f"{app.config.root_doc}.html", "title": app.config.html_title}
    page = app.builder.templates.render("front-door.html", context)
    Path(app.outdir, "index.html").write_text(page, encoding="utf-8")


def written(app: Sphinx) -> list[Path]:
    """Every page in the built site."""
    return sorted(Path(app.outdir).rglob("*.html"))
