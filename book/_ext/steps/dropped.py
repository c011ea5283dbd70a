"""Lets the rest of the book follow _toc.yml, when a teacher's edition drops or reorders pages."""

import json
import re

from booksite.links import unlinked
from sphinx.application import Sphinx

from steps.contents import chapters

OUR_TITLE = "# Three Dice and a Bell"
_TO_A_CHAPTER = re.compile(r"\]\(\.\./notebooks/(\d+)-")
_GLOSSARY_ENTRY = re.compile(r"^.+\n: (?:.+\n)+\n?", re.MULTILINE)


def follow(app: Sphinx, page: str, source: list[str]) -> None:
    """Change a page's text before it is read. The file stays as it is."""
    app.env.note_dependency(str(app.srcdir / "_toc.yml"))

    def revised(text: str) -> str:
        if page == app.config.root_doc:
            text = text.replace(OUR_TITLE, f"# {app.config.html_title}", 1)
        elif page == "book/lessons":
            text = _lessons(text, list(chapters(app)))
        elif page == "book/glossary":
            text = _glossary(text, set(chapters(app)))
        return unlinked(text, page, app.config.external_site_map)

    if str(app.env.doc2path(page)).endswith(".ipynb"):
        notebook = json.loads(source[0])
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown":
                cell["source"] = revised("".join(cell["source"]))
        source[0] = json.dumps(notebook)
    else:
        source[0] = revised(source[0])


def _lessons(text: str, numbers: list[int]) -> str:
    """The plans for these chapters, in their order. Any other section comes after them."""
    opening, *sections = re.split(r"^(?=(?:<span .*\n\n)*## )", text, flags=re.MULTILINE)
    plans: dict[int | None, str] = {}
    waiting = ""  # An old anchor belongs with the heading below it.
    for section in sections:
        waiting += section
        if heading := re.search(r"^## (?:Lesson (\d+))?", section, re.MULTILINE):
            number = int(heading[1]) if heading[1] else None
            plans[number], waiting = plans.get(number, "") + waiting.rstrip() + "\n\n", ""
    return opening + "".join(plans.get(number, "") for number in [*numbers, None])


def _glossary(text: str, numbers: set[int]) -> str:
    """Without the terms that only a dropped chapter teaches."""

    def kept(entry: re.Match[str]) -> str:
        taught_in = set(map(int, _TO_A_CHAPTER.findall(entry[0])))
        return entry[0] if not taught_in or taught_in & numbers else ""

    return _GLOSSARY_ENTRY.sub(kept, text)


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("source-read", follow, priority=600)  # After the formula sheet is filled.
