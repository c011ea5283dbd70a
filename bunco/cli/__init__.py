"""The `bunco` command. Each sub-command is a module with `add_arguments` and `run`."""

from __future__ import annotations

import io
import os
import sys
import warnings
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

# Only the module that is asked for is imported, so one command never needs another's extra.
_COMMANDS = {
    "lab": ("bunco.cli.lab", "Copy the chapters to a folder and open them in JupyterLab."),
    "grade": ("bunco.cli.mark", "Grade a class's worksheets or saved work, and write a gradebook."),
    "mark": ("bunco.cli.mark", "The same as bunco grade."),
    "otter": ("bunco.cli.otter", "Make a lab into an assignment that Otter grades."),
    "sheets": ("bunco.cli.sheets", "Make score cards and sheets to print."),
    "worksheets": ("bunco.cli.worksheets", "Make a worksheet for each student, and a key."),
}
_FIGURES = ("bunco.cli.figures", "Print the book's five headline figures, under any rules.")

_FAILED, _MISUSED, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


class _UsageError(ValueError):
    """The words on the command line cannot be read."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _UsageError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status. An error is one line on standard error."""
    try:
        try:
            _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return _complain("stopped", _INTERRUPTED)
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except _UsageError as error:
        return _complain(error, _MISUSED)
    except MemoryError:
        return _complain("out of memory; ask for something smaller", _FAILED)
    except (ValueError, TypeError, OSError, ImportError) as error:
        return _complain(error, _FAILED)
    return 0


def _run(words: list[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # Not every terminal can show every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    if words and words[0] in _COMMANDS:
        name = words.pop(0)
        module, purpose = _COMMANDS[name]
        parser = _Parser(f"bunco {name}", description=purpose)
    else:
        module, purpose = _FIGURES
        others = "".join(f"\n  bunco {name:<12}{does}" for name, (_, does) in _COMMANDS.items())
        parser = _Parser(
            "bunco",
            usage="bunco [options] | bunco COMMAND [options]",
            description=f"{purpose}\n\nother commands:{others}",
            formatter_class=RawDescriptionHelpFormatter,
        )
    command = import_module(module)
    command.add_arguments(parser)
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_: print("bunco: note:", message, file=sys.stderr)
        command.run(parser.parse_args(words))


def _complain(problem: object, status: int) -> int:
    print("bunco:", " ".join(str(problem).splitlines()), file=sys.stderr)
    try:
        print(end="", flush=True)
    except OSError:  # The output itself is the problem: a full disk, say.
        _drop_output()
    return status


def _drop_output() -> None:
    """Send unwritten output nowhere, or Python fails over it again on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
