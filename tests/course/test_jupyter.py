"""A chapter in a kernel: in any order, with a reader's own variables, and with answers kept."""

import json
from fractions import Fraction

import nbformat
import pytest
from nbclient import NotebookClient

from bunco import Throw
from bunco.course.exercises import Check
from bunco.course.explorers import Explorer, Slider
from bunco.course.homework import File, mark_files
from bunco.course.jupyter.server import save_stills
from bunco.pictures.unrun import WIDGET_VIEW
from tests.book import pages

CHAPTER = pages.CHAPTERS[2]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def errors_in(cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    NotebookClient(notebook, kernel_name="python3", allow_errors=True).execute()
    outputs = [output for cell in notebook.cells for output in cell.outputs]
    return [f"{each.ename}: {each.evalue}" for each in outputs if each.output_type == "error"]


@pytest.mark.parametrize("chapter", pages.CHAPTERS, ids=pages.stem)
def test_a_chapter_and_its_lab_each_start_with_a_cell_to_run(chapter):
    cells = pages.cells(chapter)
    lab = next(n for n, cell in enumerate(cells) if "## Lab: " in cell.source)
    for cell, call in (cells[1], "open_chapter"), (cells[lab + 1], "open_lab"):
        assert cell.source.endswith(f'{call}("{chapter.stem}")')
        assert cell.metadata.tags == ["remove-cell"] and "jupyter" not in cell.metadata
    assert f"({chapter.name})" in pages.markdown(pages.START)


def test_a_readers_variables_break_no_folded_cell_and_keep_their_values():
    code = [cell for cell in pages.cells(CHAPTER) if cell.cell_type == "code"]
    opening, *rest = code[: [cell.id for cell in code].index("cell-009") + 1]
    mine = "sum = range = len = plots = palette = 7"
    cells = [source for cell in rest for source in (cell.source, mine)]
    cells += [rest[-1].source, "assert sum == plots == 7"]
    assert errors_in([opening.source, *cells]) == []
    assert errors_in(cells[:3]), "without the guard, the first figure fails"


def test_a_lab_works_from_its_visible_cells_alone_with_the_folders_own_checks(folder):
    cells = pages.cells(CHAPTER)
    lab = cells[[cell.id for cell in cells].index("open-lab") :]
    visible = [c.source for c in lab if c.cell_type == "code" and "jupyter" not in c.metadata]
    (folder / CHAPTER.name).write_text(CHAPTER.read_text().replace('\\"3-1\\"', '\\"mine\\"'))
    assert errors_in([*visible, "assert step_1.label == 'mine'"]) == []


def box_of(check):
    entry, verdict = check._widget().children
    return entry.children[0], verdict


def test_an_answer_comes_back_and_can_be_graded(folder):
    check = Check("3.1", Fraction(5, 9))
    assert box_of(check)[0].value == "" and not list(folder.iterdir())
    box_of(check)[0].value = "5/9"
    box_of(Check("3.2", 1))[0].value = "<b>"
    box, verdict = box_of(check)
    assert box.value == "5/9" and "verdict right" in verdict.value
    work = File("work.json", (folder / "bunco-work.json").read_bytes())
    assert mark_files([work], boxes={"3.1": check.key}).submissions[0].total == 1


@pytest.mark.parametrize(
    "content",
    ["{", "[]", "{}", '{"format": "three-dice-and-a-bell-work", "version": 3}'],
)
def test_a_file_that_cannot_be_read_is_left_alone(folder, content):
    (folder / "bunco-work.json").write_text(content)
    box, verdict = box_of(Check("3.1", 2))
    box.value = "2"
    assert "Right" in verdict.value and "not being saved" in verdict.value
    assert (folder / "bunco-work.json").read_text() == content


def test_a_saved_notebook_keeps_stills_and_answers_and_other_peoples_widgets():
    check = Check("3.1", 2)
    box_of(check)[0].value = "1 < 2"
    ours, theirs = check._repr_mimebundle_(), {WIDGET_VIEW: {"model_id": "theirs"}}
    cells = [{"outputs": [{"data": ours}, {"data": theirs}, {"text": "hello"}]}, {}]
    for _ in range(2):
        save_stills({"type": "notebook", "content": {"cells": cells}}, "a.ipynb", None)
    assert WIDGET_VIEW not in ours and WIDGET_VIEW in theirs
    assert ours["text/html"].count("Your answer: 1 &lt; 2") == 1


@pytest.mark.parametrize(
    ("view", "shown"),
    [
        (lambda n: f"P(X < {n})", "P(X &lt; 3)"),
        (lambda n: Throw().chance("blank") / n, "5/27 ≈ 0.1852"),
        (lambda n: n * Throw().points, "<table"),
        (lambda n: Throw().points.plot(), "<svg"),
        (lambda n: f"<b>{n}</b>", "<b>3</b>"),
    ],
    ids=range(5),
)
def test_an_explorer_of_ones_own_shows_what_its_function_returns(view, shown):
    view.__module__ = "__main__"
    explorer = Explorer("My own", view, Slider("n", "N", 3, 1, 6))
    assert shown in explorer.default_answer and explorer.name == "notebook_my_own"
    assert "data-form=" in explorer._repr_mimebundle_()["text/html"]


def test_binder_opens_on_the_first_page():
    workspace = json.loads((pages.ROOT / "binder/workspace.json").read_text())
    assert f"notebook:{pages.START.relative_to(pages.ROOT).as_posix()}" in workspace["data"]
