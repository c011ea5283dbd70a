"""The student's notebook, and the autograder that Otter packs."""

import ast
import json
import shutil
import subprocess
import sys
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path
from pprint import pformat
from tempfile import TemporaryDirectory

import bunco
from bunco.course.otter import unseen
from bunco.course.otter.checks import TIME_LIMIT
from bunco.course.otter.lab import Task, read_lab

_OPENING = """\
# Run this cell first. It tries each step on some examples. Grading uses other cases too.
from bunco.course.otter.checks import checked_later, examples, limit_cells_when_graded

limit_cells_when_graded()
"""

_TEST = """\
from otter.test_files import test_case

OK_FORMAT = False
name = {task.name!r}

CODE = {code}


@test_case(points=1, hidden=True)
def test_every_case(env):
    from bunco.course.otter.checks import grade

    grade(env.get({task.function!r}), CODE, {task.name!r}, {new!r}, {seconds!r})
"""


class Assignment:
    """A notebook's lab, with one point for each step."""

    def __init__(self, notebook: Path, seconds: float) -> None:
        if not find_spec("otter"):
            raise ModuleNotFoundError("this needs Otter; run: pip install otter-grader")
        self._lab, self._seconds = read_lab(notebook), seconds
        self._cases = [(task, *unseen.split(task)) for task in self._lab.tasks]

    @property
    def summary(self) -> list[str]:
        """How many cases of each step the student sees, and how many not."""
        lines = []
        for task, shown, new in self._cases:
            hidden = len(task.step._cases) - len(shown) + len(task.step._unseen) + len(new)
            lines.append(f"{task.name}({task.function}): {len(shown)} shown, {hidden} unseen")
        return lines

    def student_notebook(self) -> bytes:
        """The lab's text and starters, after a cell of examples."""
        source = "\n".join([_OPENING, *(_examples(task, shown) for task, shown, _ in self._cases)])
        opening = {"cell_type": "code", "source": source, "outputs": list[str]()}
        cells = [opening | {"metadata": {}, "execution_count": None}, *self._lab.cells]
        kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
        notebook = {
            "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells)],
            "metadata": {"kernelspec": kernel},
            "nbformat": 4,
            "nbformat_minor": 5,
        }
        return json.dumps(notebook, indent=1, ensure_ascii=False).encode()

    def autograder(self) -> bytes:
        """The zip file. It carries this package, which is on no package index."""
        with TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "tests").mkdir()
            for task, _, new in self._cases:
                test = _TEST.format(
                    task=task, code=pformat(task.code), new=new, seconds=self._seconds
                )
                (folder / "tests" / f"{task.name}.py").write_text(test, encoding="utf-8")
            left_out = shutil.ignore_patterns("__pycache__", "notebooks")
            shutil.copytree(bunco.__path__[0], folder / "bunco", ignore=left_out)
            needed = [each for each in requires("bunco") or () if "extra ==" not in each]
            (folder / "requirements.txt").write_text("\n".join([*needed, "matplotlib"]))
            (folder / TIME_LIMIT).write_text(str(self._seconds))
            command = [sys.executable, "-m", "otter", "generate", "bunco", str(TIME_LIMIT)]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
            if done.returncode:
                raise ValueError(f"otter generate failed: {done.stderr.strip().splitlines()[-1]}")
            return (folder / "autograder.zip").read_bytes()


def _examples(task: Task, shown: list[int]) -> str:
    """The line that stands for a step in the student's notebook."""
    step = task.step
    known = [(step._cases[n], step._expected[n]) for n in shown]
    try:
        ast.literal_eval(repr(known).replace("Fraction(", "("))
    except (ValueError, SyntaxError):
        return f"{task.name} = checked_later"
    rows = "".join(f"    {pair!r},\n" for pair in known)
    within = f", within={step._within!r}" if step._within else ""
    line = (
        f"{task.name} = examples({step.label!r}, {', '.join(step._inputs)!r}, [\n{rows}]{within})"
    )
    return f"from fractions import Fraction\n{line}" if "Fraction(" in rows else line
