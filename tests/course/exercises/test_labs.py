"""Every chapter's lab: the solutions pass, and the starters and likely wrong attempts fail."""

import re
import time
from contextlib import suppress
from types import ModuleType

import pytest
from nbformat.v4 import new_code_cell

from bunco.course.exercises import Step
from tests.book import pages
from tests.course.exercises.mutants import OutOfTime, cpu_limit, mutants
from tests.course.exercises.notebooks import (
    every_chapter,
    is_visible_code,
    run,
    set_up,
    steps,
    text_around,
)

WHAT_TO_DO = """
Add a case that tells each of these from the solution. If no input that the step allows could,
say why in the starter's metadata: "equivalent": {"the reason": ["the line", ...]}."""


def checking(code, starter):
    """Code followed by the starter's last line, which calls the check."""
    return f"{code}\n{starter.source.splitlines()[-1]}"


def unchecked(starter):
    """The starter without its last line, so that running it only defines things."""
    return starter.source.rpartition("\n")[0]


@every_chapter
def test_a_chapter_has_a_lab_of_three_to_five_steps(chapter):
    text = pages.markdown(chapter)
    assert len(re.findall(r"^## Lab: ", text, flags=re.M)) == 1
    numbers = [int(n) for n in re.findall(r"^### Step (\d): ", text, flags=re.M)]
    assert 3 <= len(numbers) <= 5
    assert numbers == [n + 1 for n in range(len(steps(chapter)))]


@every_chapter
def test_a_check_stands_alone_and_takes_none_of_the_readers_names(chapter):
    for number, (check, starter, _) in enumerate(steps(chapter), 1):
        assert check.metadata["jupyter"]["source_hidden"] and check.source.startswith("# ")
        assert is_visible_code(starter)
        names = {}
        assert run(check.source, names) is None
        assert names.pop(f"step_{number}").label == f"{int(chapter.stem[:2])}-{number}"
        imported = " ".join(re.findall(r"^from .* import (\([^)]*\)|.*)", check.source, flags=re.M))
        own = [name for name, value in names.items() if not isinstance(value, ModuleType)]
        assert not [name for name in own if name[0] != "_" and name not in imported]


@every_chapter
def test_a_finding_is_in_the_text_too_where_the_ledger_checks_its_numbers(chapter):
    for number, (check, starter, solution) in enumerate(steps(chapter), 1):
        names = {}
        run(check.source, names)
        if finding := names[f"step_{number}"].finding:
            before, after = text_around(chapter, check)[0], text_around(chapter, starter)[1]
            said = re.split(r"^#+ ", after.partition(solution)[2], flags=re.M)[0]
            assert len(said.split()) > 10, f"say what step {number} finds, after its solution"
            missing = numbers(finding) - numbers(before + said) - set("0123456")
            assert not missing, f"only the finding of step {number} has {missing}"


def numbers(text):
    return set(re.findall(r"\d+(?:[.,]\d+)*", text.replace("{,}", ",")))


@every_chapter
def test_an_untouched_lab_has_nothing_marked_wrong(chapter):
    names = {}
    run(set_up(chapter), names)
    for check, starter, _ in steps(chapter):
        run(check.source, names)
        report = run(starter.source, names)
        assert report.verdict == "unsure", f"leave a ... in the starter: {report}"


@every_chapter
def test_solutions_pass_and_wrong_attempts_and_mutants_fail(chapter):
    """The lab runs without the chapter above it, as for a reader who goes straight there."""
    names, faults = {}, []
    run(set_up(chapter), names)
    for number, (check, starter, solution) in enumerate(steps(chapter), 1):
        run(check.source, names)
        assert isinstance(names[f"step_{number}"], Step)
        # The reader may reuse any name that the check's cell did.
        names.update({name: None for name in names if re.match("_[a-z]", name)})
        run(unchecked(starter), names)
        assert starter.metadata["attempts"], "give the starter a plausible wrong attempt"
        for attempt in starter.metadata["attempts"]:
            report = run(checking(attempt, starter), names)
            assert report.verdict == "wrong" and " stopped" not in repr(report), report

        began = time.process_time()
        run(unchecked(starter), names)
        report = run(checking(solution, starter), names)
        seconds = time.process_time() - began
        assert report.passed, report
        assert not re.search(r"\de-1[5-9]|0{9}\d|9{9}", repr(report)), f"rounding error: {report}"

        if "open-ended" not in starter.metadata:
            passing = surviving(names[f"step_{number}"], starter, solution, names, seconds)
            excused = {
                line for lines in starter.metadata.get("equivalent", {}).values() for line in lines
            }
            faults += [f"step {number} passes with: {line}" for line in sorted(passing - excused)]
            faults += [f"step {number} needs no excuse for: {line}" for line in excused - passing]
        run(f"{unchecked(starter)}\n{solution}", names)
    if faults:
        pytest.fail("\n".join([*faults, WHAT_TO_DO]), pytrace=False)


def surviving(step, starter, solution, names, seconds):
    """The changed line of each mutant of the solution that the step passes."""
    function = re.fullmatch(r"step_\d\((.*)\)", starter.source.splitlines()[-1])[1]
    passing = set()
    for line, mutant in mutants(solution):
        run(unchecked(starter), names)
        # A mutant that never ends, or cannot be defined, has not passed.
        with suppress(OutOfTime, Exception), cpu_limit(5 * seconds + 0.1):
            run(mutant, names)
            if step._accepts(run(function, names)):
                passing.add(line)
    return passing


def test_a_weak_step_is_found_out_and_an_endless_mutant_is_stopped():
    starter = new_code_cell("def halvings(n):\n    ...\nstep_1(halvings)")
    solution = "def halvings(n):\n    k = 0\n    while 2**k < n:\n        k += 1\n    return k"
    weak, strong = (Step("x-1", lambda n: (n - 1).bit_length(), ns) for ns in ([5], [1, 5, 8, 99]))
    assert "while 2 ** k <= n:" in surviving(weak, starter, solution, {}, 0)
    assert surviving(strong, starter, solution, {}, 0) == {"k = -1"}  # It only starts earlier.
