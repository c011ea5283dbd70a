"""Runs the reader's code: a chapter's cell after what it needs, or a program in the playground.

Every run starts with no variables, so what it shows depends only on the code on the page.
"""

import ast
import builtins
import importlib
import io
import linecache
import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from fractions import Fraction
from typing import Any, Literal, TypedDict

from . import needs
from .showing import MARK, Screen, Send, explained

# Where the reference's examples find the names that they do not import.
REFERENCE = ["", ".estimate", ".course.exercises", ".games", ".games.farkle"]
REFERENCE += [".host.printables", ".host.scorebook"]


class Cell(TypedDict):
    """A code cell. `held` code came from a file, and the reader has not yet asked to run it."""

    id: str
    kind: Literal["visible", "lab", "hidden", "lab-check"]
    source: str
    held: bool


def run(cells: list[Cell], send: Send | None = None) -> dict[str, Any]:
    """Run the last of the cells. The outcome has a `state`, and for a lab whether it `passed`."""
    send = send or _to_the_page()
    *earlier, cell = cells
    check: dict[str, Any] = {}
    if cell["kind"] == "lab":
        # In a namespace of its own, where nothing that the reader defines can spoil it.
        exec(earlier.pop()["source"], check)
        check = {name: value for name, value in check.items() if name.startswith("step_")}
    plan = needs.needed([_as_earlier(each) for each in earlier], cell["source"], set(check))
    if held := sorted({earlier[place]["id"] for place, _ in plan if earlier[place]["held"]}):
        return {"state": "held", "cells": held}

    screen = Screen(send)
    names = _namespace(lambda *values: None)
    for place, statement in plan:
        _run_unseen(earlier[place], statement.node, names, send)
    send("running", cell["id"])
    names |= check | {"display": screen.display}
    verdicts = []
    with _shown_on(screen, send) as outcome:
        for value, last in _values(cell["source"], "This cell", names):
            is_report = bool(check) and type(value).__name__ == "Report"
            if is_report:
                verdicts.append(value.passed)
            if last or is_report:
                screen.display(value)
    return outcome | ({"passed": all(verdicts)} if verdicts else {})


def play(program: str, send: Send | None = None) -> dict[str, Any]:
    """Run a program, which may be an example with >>> prompts, as in the reference."""
    send = send or _to_the_page()
    screen = Screen(send)
    names = _namespace(screen.display)
    prompted = program.lstrip().startswith(">>>")
    with _shown_on(screen, send) as outcome:
        if prompted:
            program = _unprompted(program)
            names |= _from_the_reference(program)
        for value, last in _values(program, "Your program", names):
            if last or prompted:
                screen.display(value)
    return outcome


def outdated(now: list[str], bases: list[list[str]]) -> list[list[bool]]:
    """For each earlier state of the page's sources, which of its outputs are now outdated."""
    return [needs.outdated(then, now) for then in bases]


def _to_the_page() -> Send:
    from .dispatch import send

    return send


def _namespace(display: object) -> dict[str, Any]:
    def no_input(prompt: object = "") -> str:
        raise OSError("This page cannot ask for input. Put the value in the code instead.")

    return {"__name__": "__main__", "input": no_input, "display": display}


def _as_earlier(cell: Cell) -> tuple[list[needs.Statement], bool]:
    found = needs.statements(cell["source"])
    if cell["kind"] == "lab":
        # An earlier step's functions may be needed, but not its check.
        found = [s for s in found if not any(name.startswith("step_") for name in s.reads)]
    return found, cell["kind"] in ("visible", "lab")


def _run_unseen(cell: Cell, node: ast.stmt, names: dict[str, Any], send: Send) -> None:
    """Run a statement of an earlier cell. If it fails, this cell may yet do without it."""
    visible = cell["kind"] in ("visible", "lab")
    if visible:
        send("running", cell["id"])
    title = _remembered(cell["source"], "An earlier cell", cell["id"])
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        try:
            exec(compile(ast.Module([node], []), title, "exec"), names)
        except (Exception, SystemExit) as error:
            if visible:
                send("earlierError", {"id": cell["id"], "text": explained(error)})


def _remembered(source: str, title: str, cell: str = "") -> str:
    """A file name under which tracebacks will find the source."""
    name = f"{title}{MARK}{cell}"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    return name


def _values(source: str, title: str, names: dict[str, Any]) -> Iterator[tuple[Any, bool]]:
    """Run code, yielding each top-level expression's value, and whether it is the last line."""
    title = _remembered(source, title)
    body = ast.parse(source, title).body
    for node in body:
        if not isinstance(node, ast.Expr):
            exec(compile(ast.Module([node], []), title, "exec"), names)
        elif (value := eval(compile(ast.Expression(node.value), title, "eval"), names)) is not None:
            yield value, node is body[-1]


@contextmanager
def _shown_on(screen: Screen, send: Send) -> Iterator[dict[str, Any]]:
    outcome = {"state": "finished"}
    stream: Any = screen
    with redirect_stdout(stream), redirect_stderr(stream):
        try:
            with suppress(SystemExit):
                yield outcome
        except BaseException as error:
            outcome["state"] = "error"
            send("mistake", explained(error))


def _unprompted(example: str) -> str:
    """The code of an example. Its printed results become blank lines, so the numbering holds."""
    lines = textwrap.dedent(example).splitlines()
    prompts = (re.match(r"\s*(?:>>>|\.\.\.)(?: |$)(.*)", line) for line in lines)
    return "\n".join(prompt[1] if prompt else "" for prompt in prompts)


def _from_the_reference(program: str) -> dict[str, Any]:
    found = needs.statements(program)
    missing = {name for each in found for name in each.reads | each.reads_later}
    missing -= {name for each in found for name in each.binds} | set(dir(builtins))
    names: dict[str, Any] = {"Fraction": Fraction}
    missing -= names.keys()
    for module in (importlib.import_module(f"bunco{part}") for part in REFERENCE if missing):
        names |= {name: getattr(module, name) for name in missing if hasattr(module, name)}
        missing -= names.keys()
    return names
