"""Every answer box in the book stands alone, has a hint, and asks for what it marks."""

import re

from bunco.course.exercises import Check
from tests.book.pages import cells
from tests.course.exercises.notebooks import every_chapter, is_code, run, text_around


def boxes(chapter):
    """Each box's label and cell, its question, and the text that follows it."""
    for cell in cells(chapter):
        if is_code(cell) and re.search(r"\bCheck\(", cell.source):
            before, after = text_around(chapter, cell)
            question = re.split(r"### Exercise|\*\*Quick check", before)[-1]
            yield re.search(r'Check\(\s*"(.*?)"', cell.source)[1], cell, question, after


@every_chapter
def test_a_box_needs_no_other_cell(chapter):
    needs = {}
    for label, cell, _, _ in boxes(chapter):
        try:
            assert isinstance(run(cell.source, {}), Check)
        except NameError as error:
            needs[label] = error.name
    assert not needs


@every_chapter
def test_a_hint_follows_every_box(chapter):
    hint = r"\s*<details>\s*<summary>Hint</summary>"
    assert not [label for label, _, _, after in boxes(chapter) if not re.match(hint, after)]


@every_chapter
def test_a_box_declares_the_precision_that_its_question_asks_for(chapter):
    for label, cell, question, _ in boxes(chapter):
        for words, option in ("decimal place", "places="), ("significant fig", "figures="):
            assert words not in question or option in cell.source, f"{label} needs {option}"


@every_chapter
def test_wrong_answers_are_pairs_which_the_formatter_leaves_whole(chapter):
    assert not [label for label, cell, _, _ in boxes(chapter) if "wrong={" in cell.source]
