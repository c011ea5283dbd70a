"""The book's pages as a reader meets them."""

import ast
import html
import json
import re
from functools import cache
from pathlib import Path

import nbformat
from IPython.core.inputtransformer2 import TransformerManager

from tests.book.numbers import plain

ROOT = Path(__file__).parents[2]
START, *CHAPTERS = sorted(ROOT.glob("notebooks/*.ipynb"))
NOTEBOOKS = [START, *CHAPTERS, *sorted(ROOT.glob("book/*.ipynb"))]
PAGES = NOTEBOOKS + sorted(ROOT.glob("book/*.md")) + [ROOT / "README.md"]
DESCRIPTION = r'<figure class="picture"><img alt="([^"]*)"[^>]*><figcaption>'


def stem(page):
    return page.stem


@cache
def cells(page):
    return nbformat.read(page, as_version=4).cells


def markdown(page):
    if page.suffix == ".md":
        return page.read_text(encoding="utf-8")
    return "\n\n".join(cell.source for cell in cells(page) if cell.cell_type == "markdown")


def outputs(page):
    if page.suffix == ".md":
        return []
    return [output for cell in cells(page) for output in cell.get("outputs", [])]


def shown(page, pattern):
    """What `pattern` captures in the page's stored HTML outputs."""
    rich = "\n".join(output.get("data", {}).get("text/html", "") for output in outputs(page))
    return [html.unescape(found) for found in re.findall(pattern, rich, flags=re.S)]


def exercise_keys(page):
    labels = shown(page, r'data-exercise="([^"]*)"')
    assert len(set(labels)) == len(labels), "two exercises share a label"
    return dict(zip(labels, map(json.loads, shown(page, r'data-key="([^"]*)"')), strict=True))


def _sentences(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [sentence for item in value for sentence in _sentences(item)]
    return [value] if isinstance(value, str) and " " in value else []


@cache
def prose(page):
    """The passages that a reader sees: text, captions, descriptions and replies to answers."""
    if page.suffix == ".md":
        text = re.split(r"\n(?=##+ )", markdown(page))
    else:
        text = [cell.source for cell in cells(page) if cell.cell_type == "markdown"]
    captions = shown(page, r"<figcaption>(.*?)</figcaption>")
    descriptions = shown(page, DESCRIPTION)
    pictures = [" ".join(pair) for pair in zip(captions, descriptions, strict=True)]
    replies = [" ".join(_sentences(key)) for key in exercise_keys(page).values()]
    return [plain(passage) for passage in text + pictures + replies]


def passages(page):
    """The prose, and the sentences in code cells, some of which show only when a check fails."""
    code = [] if page.suffix == ".md" else [c.source for c in cells(page) if c.cell_type == "code"]
    return prose(page) + [plain(" ".join(_quoted(source))) for source in code]


def _quoted(source):
    tree = ast.parse(TransformerManager().transform_cell(source))
    strings = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    return _sentences(strings)
