"""Every chapter's lab: the solutions pass, and the starters and likely wrong attempts fail."""

import re
from types import ModuleType

import pytest

from bunco.course.exercises import Step
from tests.course.exercises.notebooks import CHAPTERS, cells, run, text_around

every_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.stem)
SOLUTION = r"<summary>Hint</summary>.*?<summary>Solution</summary>.*?```python\n(.*?)```"


def steps(chapter):
    """Each step's hidden check, its starter and its printed solution."""
    found = []
    for before, cell in zip(cells(chapter), cells(chapter)[1:], strict=False):
        if "lab" in cell.tags:
            assert {"lab-check", "remove-input"} <= before.tags, "the check comes just before"
            solution = re.search(SOLUTION, text_around(chapter, cell)[1], flags=re.S)
            assert solution, "a hint and then a solution in Python follow the starter"
            found.append((before, cell, solution[1]))
    return found


def checking(code, starter):
    """Code followed by the starter's last line, which calls the check."""
    return f"{code}\n{starter.source.splitlines()[-1]}"


def worked_to_the_lab(chapter):
    """The names of a reader who has run the visible cells above the lab."""
    names = {}
    for cell in cells(chapter):
        if "lab" in cell.tags:
            break
        if cell.is_visible_code:
            run(cell.source, names)
    return names


@every_chapter
def test_a_chapter_has_a_lab_of_three_to_five_steps(chapter):
    text = "\n".join(cell.source for cell in cells(chapter) if not cell.is_code)
    assert len(re.findall(r"^## Lab: ", text, flags=re.M)) == 1
    numbers = [int(n) for n in re.findall(r"^### Step (\d): ", text, flags=re.M)]
    assert 3 <= len(numbers) <= 5
    assert numbers == [n + 1 for n in range(len(steps(chapter)))]


@every_chapter
def test_a_check_stands_alone_and_takes_none_of_the_readers_names(chapter):
    for number, (check, starter, _) in enumerate(steps(chapter), 1):
        assert check.metadata["jupyter"]["source_hidden"] and check.source.startswith("# ")
        assert starter.is_visible_code
        names = {}
        assert run(check.source, names) is None
        assert names.pop(f"step_{number}").label == f"{int(chapter.stem[:2])}-{number}"
        imported = " ".join(re.findall(r"^from .* import (\([^)]*\)|.*)", check.source, flags=re.M))
        own = [name for name, value in names.items() if not isinstance(value, ModuleType)]
        assert not [name for name in own if name[0] != "_" and name not in imported]


@every_chapter
def test_starters_and_wrong_attempts_fail_and_solutions_pass(chapter):
    untouched = worked_to_the_lab(chapter) if steps(chapter) else {}
    solved = dict(untouched)
    for check, starter, solution in steps(chapter):
        run(check.source, untouched)
        assert not run(starter.source, untouched).passed

        run(check.source, solved)
        assert not run(starter.source, solved).passed
        assert starter.metadata["attempts"], "give the starter a plausible wrong attempt"
        for attempt in starter.metadata["attempts"]:
            report = run(checking(attempt, starter), solved)
            assert report.verdict == "wrong" and " stopped" not in repr(report), report

        # The reader may reuse any name that the check's cell did.
        solved.update({name: None for name in solved if re.match("_[a-z]", name)})
        run(starter.source, solved)
        report = run(checking(solution, starter), solved)
        assert report.passed, report
        assert isinstance(solved[starter.source.splitlines()[-1].split("(")[0]], Step)
