"""The reader's `__main__`, with checkpoints that spare running the same earlier cells again.

A checkpoint is used only if nothing in it has changed since it was made. Otherwise the cells run
again from an earlier checkpoint, or from the top. A checkpoint saves time and changes no result.
"""

import ast
import contextvars
import pickle
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from types import CodeType, ModuleType
from typing import Any

from .fingerprint import fingerprint

# The modules that have a random generator of their own, and how to ask for its state.
GENERATORS = {"random": "getstate", "numpy.random": "get_state"}


@dataclass
class Checkpoint:
    """How things stood after some cells."""

    cells: Sequence[object]
    variables: dict[str, Any]
    settings: contextvars.Context
    # The generators that these cells seeded or drew from.
    generators: list[str]

    def __post_init__(self) -> None:
        self._made = self._fingerprint()

    def suits(self, cells: Sequence[object]) -> bool:
        """Do these cells start with its own, and is everything as it was?"""
        if self._made is None or cells[: len(self.cells)] != self.cells:
            return False
        return self._fingerprint() == self._made

    def _fingerprint(self) -> bytes | None:
        own = {name: value for name, value in self.variables.items() if name[:2] != "__"}
        return fingerprint([own, repr([*self.settings.values()]), [*map(_state, self.generators)]])


class Interpreter:
    """Runs code in a module that passes for `__main__`, as doctest and pickle require."""

    def __init__(self) -> None:
        self._main = ModuleType("__main__")
        self.variables = vars(self._main)
        # numpy's print options and decimal's precision live in a context.
        self._settings = contextvars.Context()
        self._checkpoints: list[Checkpoint] = []
        self._fresh: dict[str, bytes] = {}

    def start(self, cells: Sequence[object], variables: dict[str, Any]) -> int:
        """Get ready to run these cells, and say how many of them need not be run."""
        while self._checkpoints and not self._checkpoints[-1].suits(cells):
            self._checkpoints.pop()
        nothing = vars(ModuleType("__main__")) | variables
        last = (self._checkpoints or [Checkpoint([], nothing, contextvars.Context(), [])])[-1]
        self.variables.clear()
        self.variables.update(last.variables)
        self._settings = last.settings.copy()
        # Dice that no cell has seeded must fall differently each time.
        for name in _loaded():
            if name not in last.generators:
                sys.modules[name].seed()
                self._fresh[name] = _state(name)
        return len(last.cells)

    def keep(self, cells: Sequence[object]) -> None:
        """Make a checkpoint, having run these cells."""
        used = [name for name in _loaded() if _state(name) != self._fresh.get(name)]
        self._checkpoints.append(Checkpoint(cells, {**self.variables}, self._settings.copy(), used))

    def run(self, code: CodeType) -> None:
        """Run code among the variables."""
        before = sys.modules["__main__"]
        sys.modules["__main__"] = self._main
        try:
            self._settings.run(exec, code, self.variables)
        finally:
            sys.modules["__main__"] = before

    def run_what_runs(self, code: str) -> None:
        """Run each statement that can be, and pass over any that fails."""
        for statement in ast.parse(code).body:
            with suppress(Exception):
                self.run(compile(ast.Module([statement], []), "hidden cell", "exec"))


def _loaded() -> list[str]:
    return [name for name in GENERATORS if name in sys.modules]


def _state(name: str) -> bytes:
    return pickle.dumps(getattr(sys.modules[name], GENERATORS[name])())
