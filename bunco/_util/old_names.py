"""Import paths of earlier releases. Each gives the very same module as today's path."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType

# A module inside one of these packages moved with it, unless it has a row of its own.
MOVED = {
    "bunco.exercises": "bunco.course.exercises",
    "bunco.explorers": "bunco.course.explorers",
    "bunco.marking": "bunco.course.homework",
    "bunco.scorebook": "bunco.host.scorebook",
    "bunco.sheets": "bunco.host.printables",
    "bunco.solve.formulas": "bunco._util.formulas",
    "bunco.throws_file": "bunco.spreadsheet.throws",
    "bunco.topics": "bunco.course.topics",
    "bunco.worksheets": "bunco.course.homework",
    "bunco.course.homework.command": "bunco.cli.worksheets",  # bunco.worksheets.command
    "bunco.host.printables.command": "bunco.cli.sheets",  # bunco.sheets.command
    "bunco.host.printables._moves": "bunco.host.printables.moves",  # bunco.sheets._moves
}


def new_name(name: str) -> str:
    """Where a module is today.

    >>> new_name("bunco.topics.tries"), new_name("bunco.round")
    ('bunco.course.topics.tries', 'bunco.round')
    """
    package, _, module = name.rpartition(".")
    if package:
        name = f"{new_name(package)}.{module}"
    return MOVED.get(name, name)


class OldNames:
    """Python asks this about each import, before it looks for a file."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """Take on the import of a module that has moved, if there is such a module."""
        if not name.startswith("bunco.") or new_name(name) == name:
            return None
        if find_spec(new_name(name)) is None:
            return None
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Let Python make its usual empty module."""

    def exec_module(self, module: ModuleType) -> None:
        """Put today's module in the empty one's place."""
        sys.modules[module.__name__] = import_module(new_name(module.__name__))
