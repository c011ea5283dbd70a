"""Runs the reader's code: a chapter's cell after the cells above it, or a playground program.

A cell shows what it would in a new notebook, run from the top with the code now on the page.
"""

import builtins
import importlib
import io
import json
import re
import sys
import textwrap
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from fractions import Fraction
from functools import cache
from types import ModuleType
from typing import Any, Literal, NamedTuple, TypedDict

from . import source
from .interpreter import Interpreter
from .showing import Screen, Send, explained

# Where the reference's examples find the names that they do not import.
REFERENCE = ["", ".estimate", ".course.exercises", ".games", ".games.farkle"]
REFERENCE += [".host.printables", ".host.scorebook", ".course.questions", ".course.homework"]


class Cell(TypedDict):
    """A code cell. `held` code came from a file, and the reader has not yet asked to run it."""

    id: str
    kind: Literal["visible", "lab", "hidden", "lab-check"]
    source: str
    held: bool


class Piece(NamedTuple):
    """Code to run before the reader's cell."""

    id: str
    kind: str
    source: str


_interpreter = Interpreter()


def run(cells: list[Cell], send: Send | None = None) -> dict[str, Any]:
    """Run the last of the cells. The outcome has a `state`, and a lab's has its `report`.

    If the outcome says `restart`, the next run needs a new Python.
    """
    send = send or _to_the_page()
    *earlier, cell = cells
    if held := [each["id"] for each in earlier if each["held"]]:
        return {"state": "held", "cells": held}
    pieces = plan(cells)
    own_check = pieces.pop() if cell["kind"] == "lab" else None
    _catch_up(pieces, send)
    send("running", cell["id"])
    reports: list[Any] = []
    if own_check:
        for name, step in _steps(own_check.source).items():
            _interpreter.variables[name] = _watched(step, reports)

    def show(value: Any) -> None:
        if getattr(value, "is_own", False) is True:
            send("explorer", {"form": value.form(), "sources": sources_for(cells)})
        elif not (reports and value is reports[-1]):  # The page draws the report itself.
            _show(value)

    _interpreter.variables[source.SHOW] = show
    outcome = _run_on_screen(cell["source"], "This cell", send)
    if reports and outcome["state"] == "finished":
        outcome["report"] = vars(reports[-1]) | {"text": repr(reports[-1])}
    sources = [each["source"] for each in cells if each["kind"] in ("visible", "lab")]
    return outcome | {"restart": any(map(_alters_a_library, sources))}


def play(program: str, send: Send | None = None) -> dict[str, Any]:
    """Run a program, which may be an example with >>> prompts, as in the reference."""
    _interpreter.start([], _GIVEN)
    prompted = program.lstrip().startswith(">>>")
    if prompted:
        program = _unprompted(program)
        _interpreter.variables.update(_from_the_reference(program))
    outcome = _run_on_screen(program, "Your program", send or _to_the_page(), show_all=prompted)
    return outcome | {"restart": _alters_a_library(program)}


def plan(cells: list[Cell]) -> list[Piece]:
    """Every visible cell and lab check before the last cell, with the hidden code that they need.

    Hidden cells mostly draw figures, with a library that the page does not have. So one runs only
    if later code uses a name that it defines, and if that name is imported, only the import runs.
    """
    pieces = []
    wanted = source.names(cells[-1]["source"])[1]
    for cell in reversed(cells[:-1]):
        id, kind, code = cell["id"], cell["kind"], cell["source"]
        defined, used = source.names(code)
        if kind == "lab-check":
            pieces.append(Piece(id, kind, code))
        imports = source.imports(code) if kind in ("hidden", "lab-check") else {}
        if kind in ("visible", "lab") or (kind == "hidden" and (wanted & defined) - imports.keys()):
            pieces.append(Piece(id, kind, code))
            wanted = (wanted - defined) | used
        else:
            pieces += [Piece(id, "hidden", imports[name]) for name in sorted(wanted & set(imports))]
            wanted = wanted.difference(imports)
    return pieces[::-1]


def sources_for(cells: list[Cell]) -> str:
    """The code that an explorer in the last cell needs, as JSON. Often that is just its cell."""
    own = cells[-1]["source"]
    is_alone = source.names(own)[1] <= {*dir(builtins), "display"}
    earlier = [] if is_alone else [each.source for each in plan(cells) if each.kind != "lab-check"]
    return json.dumps([*earlier, own])


def _catch_up(pieces: list[Piece], send: Send) -> None:
    """Run the code above the reader's cell, unseen. As in a notebook, an error ends one cell."""
    done = _interpreter.start(pieces, _GIVEN)
    # A step may change what an earlier step made, so the start of the lab is worth keeping too.
    lab = next((n for n, piece in enumerate(pieces) if piece.kind == "lab-check"), 0)
    sound = True
    for number, piece in enumerate(pieces[done:], done + 1):
        if piece.kind != "hidden":
            send("running", piece.id)
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            try:
                _run_unseen(piece)
            except BaseException as error:
                sound = False
                send("earlierError", {"id": piece.id, "text": explained(error)})
        if sound and number in (lab, len(pieces)):
            _interpreter.keep(pieces[:number])


def _run_unseen(piece: Piece) -> None:
    if piece.kind == "lab-check":
        _interpreter.variables.update(_steps(piece.source))
        return
    code = source.as_python(piece.source)[0]
    if piece.kind == "hidden":
        # Its drawing fails here, and the rest of it is still wanted.
        _interpreter.run_what_runs(code)
    else:
        with suppress(SystemExit):
            _interpreter.run(source.compiled(code, "An earlier cell", piece.id))


def _run_on_screen(code: str, title: str, send: Send, show_all: bool = False) -> dict[str, Any]:
    screen: Any = Screen(send)
    with redirect_stdout(screen), redirect_stderr(screen):
        try:
            code, notes = source.as_python(code)
            for note in notes:
                send("note", note)
            with suppress(SystemExit):
                _interpreter.run(source.compiled(code, title, show_all=show_all))
        except BaseException as error:
            send("mistake", explained(error))
            return {"state": "error"}
    return {"state": "finished"}


@cache
def _steps(check: str) -> dict[str, Any]:
    """Run a lab's check among names of its own, where nothing that the reader defines can reach."""
    names: dict[str, Any] = {}
    exec(check, names)
    return {name: value for name, value in names.items() if name.startswith("step_")}


def _watched(step: Callable[[Any], Any], reports: list[Any]) -> Callable[[Any], Any]:
    def check(function: Any) -> Any:
        reports.append(step(function))
        return reports[-1]

    return check


def _alters_a_library(code: str) -> bool:
    """Does it assign to part of a module, as `random.randint = ...` does? That would last."""
    for name in source.assigned_into(code):
        owner = _interpreter.variables.get(name)
        if isinstance(owner, ModuleType | type) and getattr(owner, "__module__", "") != "__main__":
            return True
    return False


def _to_the_page() -> Send:
    from .dispatch import send

    return send


def _display(*values: object) -> None:
    if isinstance(sys.stdout, Screen):
        sys.stdout.display(*values)


def _show(value: object) -> None:
    if value is not None:
        _display(value)


def _no_input(prompt: object = "") -> str:
    raise OSError("This page cannot ask for input. Put the value in the code instead.")


_GIVEN = {"input": _no_input, "display": _display, source.SHOW: _show}


def _unprompted(example: str) -> str:
    """The code of an example. Its printed results become blank lines, so the numbering holds."""
    lines = textwrap.dedent(example).splitlines()
    prompts = (re.match(r"\s*(?:>>>|\.\.\.)(?: |$)(.*)", line) for line in lines)
    return "\n".join(prompt[1] if prompt else "" for prompt in prompts)


def _from_the_reference(program: str) -> dict[str, Any]:
    names: dict[str, Any] = {"Fraction": Fraction}
    missing = source.names(program)[1] - set(dir(builtins)) - names.keys()
    for module in (importlib.import_module(f"bunco{part}") for part in REFERENCE if missing):
        names |= {name: getattr(module, name) for name in missing if hasattr(module, name)}
        missing -= names.keys()
    return names
