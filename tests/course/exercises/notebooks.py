"""The chapters' answer boxes and labs, and a way to run a cell."""

import ast
import json
import linecache
import re
from dataclasses import dataclass
from functools import cache
from itertools import dropwhile, takewhile
from pathlib import Path

_, *CHAPTERS = sorted(Path(__file__).parents[3].glob("notebooks/*.ipynb"))
SOLUTION = r"<summary>Hint</summary>.*?<summary>Solution</summary>.*?```python\n(.*?)```"


@dataclass
class Cell:
    source: str
    is_code: bool
    metadata: dict

    @property
    def tags(self):
        return set(self.metadata.get("tags", []))

    @property
    def is_visible_code(self):
        return self.is_code and not self.tags & {"remove-input", "hide-input", "remove-cell"}

    @property
    def is_box(self):
        return self.is_code and re.search(r"\bCheck\(", self.source)


@cache
def cells(chapter):
    return [
        Cell("".join(cell["source"]), cell["cell_type"] == "code", cell["metadata"])
        for cell in json.loads(chapter.read_text(encoding="utf-8"))["cells"]
    ]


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

    def text(neighbours):
        for neighbour in neighbours:
            if neighbour.is_code:
                return
            yield neighbour.source

    every = cells(chapter)
    at = next(n for n, each in enumerate(every) if each is cell)
    return "\n\n".join([*text(every[:at][::-1])][::-1]), "\n\n".join(text(every[at + 1 :]))


def steps(chapter):
    """Each step's hidden check, its starter and its printed solution."""
    found = []
    for before, cell in zip(cells(chapter), cells(chapter)[1:], strict=False):
        if "lab" in cell.tags:
            assert {"lab-check", "remove-input"} <= before.tags, "the check comes just before"
            solution = re.search(SOLUTION, text_around(chapter, cell)[1], flags=re.S)
            assert solution, "a hint and then a solution in Python follow the starter"
            found.append((before, cell, solution[1]))
    return found


def set_up(chapter):
    """The code that a lab gives its reader before the first step."""
    lab = dropwhile(lambda cell: not re.search("^## Lab: ", cell.source, re.M), cells(chapter))
    opening = takewhile(lambda cell: "lab-check" not in cell.tags, lab)
    return "\n".join(cell.source for cell in opening if cell.is_visible_code)
