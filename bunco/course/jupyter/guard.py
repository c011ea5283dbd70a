"""Keeps a reader's variables from breaking the folded cells.

While a folded cell runs, Python's built-in names and the book's own variables have the values
that the book gave them. The reader's values come back afterward.
"""

import builtins
import re
from typing import Any

from bunco.course.chapters import Cell, is_folded, tags

# IPython keeps values of its own under names such as `open`, `exit` and `_`.
_BUILT_IN = {name for name in dir(builtins) if name[0] != "_"} - {"open", "exit", "quit"}


class Guard:
    """Listens to IPython, before and after each cell."""

    def __init__(self, variables: dict[str, Any], cells: list[Cell]) -> None:
        code = [cell for cell in cells if cell["cell_type"] == "code" and "lab" not in tags(cell)]
        self._variables = variables
        self._by_id = {cell.get("id"): cell for cell in code}
        self._by_source = {cell["source"].strip(): cell for cell in code}
        self._books: dict[str, Any] = {}  # What the book's cells have defined.
        self._cell: Cell | None = None
        self._before: dict[str, Any] = {}
        self._readers: dict[str, Any] = {}  # What is set aside while a folded cell runs.

    @classmethod
    def install(cls, shell: Any, cells: list[Cell]) -> None:
        """Start listening, unless a guard already is."""
        listeners = shell.events.callbacks["pre_run_cell"]
        if not any(isinstance(getattr(each, "__self__", None), cls) for each in listeners):
            guard = cls(shell.user_ns, cells)
            shell.events.register("pre_run_cell", guard.before)
            shell.events.register("post_run_cell", guard.after)

    def before(self, run: Any) -> None:
        """Set the reader's values aside, if this is a folded cell."""
        variables = self._variables
        self._cell = self._by_source.get(run.raw_cell.strip()) or self._by_id.get(run.cell_id or "")
        self._readers = {}
        if self._cell and is_folded(self._cell):
            for name in variables.keys() & (_BUILT_IN | self._books.keys()):
                if name not in self._books or variables[name] is not self._books[name]:
                    self._readers[name] = variables.pop(name)
            variables.update(self._books)
        self._before = dict(variables)

    def after(self, _: object) -> None:
        """Note what a cell of the book's defined, and give the reader's values back."""
        if not self._cell:
            return
        # If the reader has edited the cell, only the names that it had before are the book's.
        names = self._variables.keys() & set(re.findall(r"\w+", self._cell["source"]))
        missing = object()
        defined = {n for n in names if self._variables[n] is not self._before.get(n, missing)}
        self._books |= {name: self._variables[name] for name in defined}
        self._variables |= {name: v for name, v in self._readers.items() if name not in defined}
