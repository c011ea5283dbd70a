"""What the teacher's guide says about grading, and about the order of the chapters."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from bunco.course.exercises.rule import Key, judge
from bunco.course.homework.choosing import CHAPTERS

BOOK = Path(__file__).parents[3] / "book"
GUIDE = (BOOK / "teachers.md").read_text(encoding="utf-8")


def rows(heading):
    section = GUIDE.split(f"### {heading}\n")[1].split("\n#")[0]
    return [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("|")][2:]


def numbers(cell):
    return [int(number) for number in re.findall(r"\d+", cell)]


def test_the_examples_of_the_rule_hold():
    examples = [re.findall("`(.*?)`", row[0]) for row in rows("The grading rule")]

    def verdicts(**asked):
        key = Key(Fraction(2, 3), exact=True, **asked)
        return [{judge(key, text).kind == "right" for text in texts} for texts in examples]

    assert verdicts() == [{True}, {True}, {False}, {False}]
    assert verdicts(figures=3) == [{True}, {False}, {False}, {False}]
    assert {judge(Key(Fraction(2, 3)), text).kind for text in examples[2]} == {"unsure"}


@pytest.mark.parametrize(
    "route", ["For schools", "For AP Statistics", "For a six-week unit", "For universities"]
)
def test_no_route_reads_a_chapter_before_those_that_it_needs(route):
    needs = {numbers(row[0])[0]: numbers(row[1]) for row in rows("Which chapters need which")}
    assert list(needs) == list(range(2, CHAPTERS + 1))
    cells = (row[0].split("]")[0] if route == "For schools" else row[2] for row in rows(route))
    order = [chapter for cell in cells for chapter in numbers(cell)]
    assert order[0] == 1 and len(set(order)) == len(order) >= 7
    for place, chapter in enumerate(order[1:], 1):
        assert set(needs[chapter]) <= set(order[:place]), chapter
