"""`bunco otter`, with the real Otter grading what it makes."""

import json
import re
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from bunco.cli import main
from bunco.course.otter.assignment import Assignment
from tests.course.exercises.notebooks import CHAPTERS, run, steps

OWN = [
    new_markdown_cell("# Dice\n\nHow many outcomes do some dice have?"),
    new_code_cell("import math\n\ndef answer(dice):\n    return math.prod([6] * dice)  # SECRET"),
    new_code_cell(
        "from bunco.course.exercises import Step\n"
        "count = Step('1', answer, cases=[1, 2], unseen=[5])"
    ),
    new_code_cell("def outcomes(dice):\n    return ...\n\ncount(outcomes)"),
]


def graded(folder, edit):
    """Each step's score, for the student's notebook after an edit."""
    [path] = (folder / "student").iterdir()
    notebook = nbformat.read(path, 4)
    edit(notebook.cells)
    nbformat.write(notebook, folder / "handed-in.ipynb")
    command = [sys.executable, "-m", "otter", "run", "-a", "autograder.zip", "handed-in.ipynb"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=300)
    results = json.loads((folder / "results.json").read_text())["tests"]
    return [test["score"] for test in results if "score" in test]


@pytest.fixture(scope="module")
def chapter_3(tmp_path_factory):
    folder = tmp_path_factory.mktemp("otter")
    assert main(["otter", "3", "-o", str(folder), "--seconds", "2"]) == 0
    return folder


@pytest.mark.parametrize(
    ("last_step", "score"),
    [
        (None, 1),
        ("def full_house(reserves, p):\n    return p", 0),
        ("def full_house(*case):\n    return step_4._expected[step_4._cases.index(case)]", 0),
        ("def full_house(reserves, p):\n    while True:\n        pass", 0),
    ],
    ids=["right", "wrong", "hard-coded", "endless"],
)
def test_a_chapters_lab(chapter_3, last_step, score):
    def edit(cells):
        starters = [cell for cell in cells if re.search(r"^step_\d\(", cell.source, re.M)]
        answers = [solution for _, _, solution in steps(CHAPTERS[2])]
        answers[-1] = last_step or answers[-1]
        for cell, answer in zip(starters, answers, strict=True):
            starter, _, call = cell.source.rpartition("\n")
            cell.source = f"{starter}\n{answer}\n{call}"

    assert graded(chapter_3, edit) == [1, 1, 1, score]


def test_a_teachers_own_notebook(tmp_path):
    nbformat.write(new_notebook(cells=OWN), tmp_path / "mine.ipynb")
    command = ["otter", str(tmp_path / "mine.ipynb"), "-o", str(tmp_path), "--seconds", "2"]
    assert main(command) == 0 and main(command) == 1
    assert "SECRET" not in (tmp_path / "student/mine.ipynb").read_text()

    def answer(code):
        def edit(cells):
            cells[-1].source = cells[-1].source.replace("...", code)
            cells.append(new_code_cell("while True: pass"))

        return graded(tmp_path, edit)

    assert answer("6**dice") == [1] and answer("{1: 6, 2: 36}[dice]") == [0]


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (OWN[:2], "no cell that calls a Step"),
        ([*OWN[:3], new_code_cell("def f(dice):\n    return 6**dice\ncount(f)")], "already passes"),
        ([new_code_cell("1 / 0")], "cell 1: ZeroDivisionError"),
    ],
)
def test_a_notebook_that_will_not_do(tmp_path, capsys, cells, words):
    nbformat.write(new_notebook(cells=cells), tmp_path / "mine.ipynb")
    assert main(["otter", str(tmp_path / "mine.ipynb"), "-o", str(tmp_path / "out")]) == 1
    assert words in capsys.readouterr().err and not (tmp_path / "out").exists()


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda path: path.stem)
def test_every_lab_becomes_a_notebook_that_runs_and_holds_no_solution(chapter):
    made = Assignment(chapter, seconds=30)
    notebook = nbformat.reads(made.student_notebook().decode(), 4)
    nbformat.validate(notebook)
    text = "\n".join(cell.source for cell in notebook.cells)
    assert "Solution<" not in text and "Step(" not in text
    names = {}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            run(cell.source, names)
    for (_, starter, solution), line in zip(steps(chapter), made.summary, strict=True):
        assert solution not in text
        assert not line.endswith(" 0 unseen") or "open-ended" in starter.metadata
