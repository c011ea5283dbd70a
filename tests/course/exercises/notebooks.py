"""The chapters' answer boxes and labs, and a way to run a cell."""

import ast
import linecache
import re
from itertools import dropwhile, pairwise, takewhile

import pytest

from bunco.course.chapters import tags
from tests.book.pages import CHAPTERS, cells, stem

every_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=stem)
SOLUTION = r"<summary>Hint</summary>.*?<summary>Solution</summary>.*?```python\n(.*?)```"


def is_code(cell):
    return cell.cell_type == "code"


def is_visible_code(cell):
    return is_code(cell) and not tags(cell) & {"remove-input", "hide-input", "remove-cell"}


def run(source, names):
    """Run a cell of the book among `names`, and return the value of its last line."""
    # As in JupyterLab, each cell is a file of its own, whose source a check can read.
    file = f"cell {hash(source)}"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    body = ast.parse(source).body
    last = body.pop().value if body and isinstance(body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(ast.Module(body, []), file, "exec"), names)
    return eval(compile(ast.fix_missing_locations(ast.Expression(last)), file, "eval"), names)


def text_around(chapter, cell):
    """The Markdown before a cell, back to the last code, and after it, up to the next."""
    every = cells(chapter)
    at = next(n for n, each in enumerate(every) if each is cell)
    before, after = (
        [each.source for each in takewhile(lambda each: not is_code(each), side)]
        for side in (reversed(every[:at]), every[at + 1 :])
    )
    return "\n\n".join(reversed(before)), "\n\n".join(after)


def steps(chapter):
    """Each step's hidden check, its starter and its printed solution."""
    found = []
    for before, cell in pairwise(cells(chapter)):
        if "lab" in tags(cell):
            assert {"lab-check", "remove-input"} <= tags(before), "the check comes just before"
            solution = re.search(SOLUTION, text_around(chapter, cell)[1], flags=re.S)
            assert solution, "a hint and then a solution in Python follow the starter"
            found.append((before, cell, solution[1]))
    return found


def set_up(chapter):
    """The code that a lab gives its reader before the first step."""
    lab = dropwhile(lambda cell: not re.search("^## Lab: ", cell.source, re.M), cells(chapter))
    opening = takewhile(lambda cell: "lab-check" not in tags(cell), lab)
    return "\n".join(cell.source for cell in opening if is_visible_code(cell))
