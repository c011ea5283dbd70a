"""What the teacher's guide says about marking, and about the order of the chapters."""

import re
from fractions import Fraction
from pathlib import Path

from bunco.course.exercises.rule import Key, judge
from bunco.course.homework.deal import CHAPTERS, TOPICS

BOOK = Path(__file__).parents[3] / "book"
GUIDE = (BOOK / "teachers.md").read_text(encoding="utf-8")


def rows(heading):
    section = GUIDE.split(f"### {heading}\n")[1].split("\n#")[0]
    return [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("|")][2:]


def numbers(cell):
    return [int(number) for number in re.findall(r"\d+", cell)]


def test_the_examples_of_the_rule_hold():
    examples = [re.findall("`(.*?)`", row[0]) for row in rows("The marking rule")]

    def verdicts(**asked):
        key = Key(Fraction(2, 3), exact=True, **asked)
        return [{judge(key, text).kind == "right" for text in texts} for texts in examples]

    assert verdicts() == [{True}, {True}, {False}, {False}]
    assert verdicts(figures=3) == [{True}, {False}, {False}, {False}]
    assert {judge(Key(Fraction(2, 3)), text).kind for text in examples[2]} == {"unsure"}


def test_no_week_reads_a_chapter_before_those_that_it_needs():
    needs = {numbers(row[0])[0]: numbers(row[1]) for row in rows("Which chapters need which")}
    assert list(needs) == list(range(2, CHAPTERS + 1))
    order = [chapter for row in rows("For universities") for chapter in numbers(row[2])]
    assert sorted(order) == list(range(1, 17))
    for place, chapter in enumerate(order[1:], 1):
        assert set(needs[chapter]) <= set(order[:place]), chapter


def test_the_worksheet_page_lists_every_question():
    page = (BOOK / "worksheets.ipynb").read_text(encoding="utf-8").lower().replace("'", "’")
    assert not [topic.title for topic in TOPICS if topic.title.lower() not in page]
