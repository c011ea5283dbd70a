"""The chapters' answer boxes and labs, and a way to run a cell."""

import ast
import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

CHAPTERS = sorted(Path(__file__).parents[3].glob("notebooks/*.ipynb"))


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
    body = ast.parse(source).body
    last = body.pop().value if body and isinstance(body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(ast.Module(body, []), "<cell>", "exec"), names)
    return eval(compile(ast.fix_missing_locations(ast.Expression(last)), "<cell>", "eval"), names)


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
