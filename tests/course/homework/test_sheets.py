"""Dealing the sheets, and getting them from the command and from the explorer."""

import base64
import re
from itertools import combinations
from pathlib import Path

import pytest

from bunco.cli import main
from bunco.course import explorers
from bunco.course.homework import Worksheets
from bunco.course.homework.deal import MOST_QUESTIONS, MOST_STUDENTS, VERSIONS
from bunco.course.homework.pages import written
from bunco.course.questions.bank import by_chapter


def run(flags=""):
    assert main(["worksheets", *flags.split()]) == 0


def shared_answers(sheets):
    answers = [{(n, float(q.answer)) for n, q in enumerate(sheet.questions)} for sheet in sheets]
    return max(len(first & second) for first, second in combinations(answers, 2))


@pytest.mark.parametrize("questions", [2, MOST_QUESTIONS])
def test_a_class_shares_no_answer_and_a_year_at_most_one(questions):
    sheets = Worksheets(MOST_STUDENTS, seed=5, chapters="1-18", questions=questions).sheets
    assert len(sheets[0].questions) == questions
    assert shared_answers(sheets[:VERSIONS]) == 0
    assert shared_answers(sheets) == 1


def test_the_seed_decides_the_sheets_and_a_latecomer_changes_none():
    assert Worksheets(4, seed=2).sheets[:3] == Worksheets(3, seed=2).sheets
    assert Worksheets(3, seed=2).sheets != Worksheets(3, seed=3).sheets


@pytest.mark.parametrize("chapters", ["2-4,9", "2 to 4, 9", "9 2–4", [2, 3, 4, 9]])
def test_questions_are_spread_over_the_chapters(chapters):
    topics = Worksheets(1, chapters=chapters, questions=8).topics
    assert [topic.chapter for topic in topics] == [2, 2, 3, 3, 4, 4, 9, 9]


def test_every_chapter_has_three_questions():
    assert [topic.chapter for topic in by_chapter()] == sorted([*range(1, 19)] * 3)


def test_the_key_has_the_answers_and_the_sheets_do_not():
    made = Worksheets(2, seed=987654, chapters="3")
    sheets, key = made.sheets_html(), made.key_html()
    for sheet in made.sheets:
        assert sheet.version in sheets and sheet.version in key
        for question in sheet.questions:
            assert question.text in sheets
            assert written(question.answer) in key and written(question.answer) not in sheets
    assert "987654" in key and "987654" not in sheets


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"students": 0}, "students must"),
        ({"students": "Ada"}, "students must"),
        ({"students": []}, "from 1 to 1000 names"),
        ({"students": ["x" * 61]}, "a name must"),
        ({"seed": -1}, "seed must"),
        ({"questions": 1}, "questions must"),
        *[({"chapters": bad}, "chapters? must") for bad in ("", "22", "5-3", "one", [0], 3)],
    ],
)
def test_bad_settings_are_named(settings, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        Worksheets(**settings)


def test_the_command_and_the_explorer_give_the_same_files():
    names = '"Núñez, Zoë"\r\n\r\n<b>Ada</b>\r\n'
    Path("class.txt").write_bytes(names.encode("utf-16"))
    run("--names-file class.txt --seed 9 --chapters 6-9 --export qti --output quiz")
    answer = explorers.find("worksheets").answer(
        {"names": names, "seed": "9", "chapters": "6-9", "system": "qti"}
    )
    files = re.findall(r'download="(.*?)" href="data:.*?base64,(.*?)"', answer)
    assert len(files) == 4
    for name, content in files:
        assert Path("quiz", name).read_bytes() == base64.b64decode(content)
    for name, _ in files[:2]:
        page = Path("quiz", name).read_bytes()
        assert re.findall("<bdi>(.*?)</bdi>", page.decode()) == [
            "Núñez, Zoë",
            "&lt;b&gt;Ada&lt;/b&gt;",
        ]


def test_nothing_is_overwritten_unasked(capsys):
    key = Path("answer-key.html")
    key.write_text("last week's")
    assert main(["worksheets"]) == 1 and "--force" in capsys.readouterr().err
    assert (list(Path().iterdir()), key.read_text()) == ([key], "last week's")
    run("--force")
    assert "30 sheets of 6 questions" in key.read_text("utf-8")


def test_the_key_gives_the_figures_that_the_sheet_asks_for():
    assert written(5.5146) == "5.51" and "three significant" in Worksheets(1).sheets_html()


def test_the_key_names_sheets_whose_answers_round_the_same():
    # Released seeds deal both 0.2125 and 0.2132 at times.
    sets = [Worksheets(VERSIONS, seed=seed, chapters="10") for seed in range(1, 13)]
    shared = [
        any(len({written(q.answer).split()[-1] for q in each}) < VERSIONS for each in questions)
        for questions in (zip(*(s.questions for s in made.sheets), strict=True) for made in sets)
    ]
    assert any(shared) and not all(shared)
    assert ["rounds the same" in made.key_html() for made in sets] == shared


def test_forcing_keeps_a_private_file_private():
    run()
    Path("answer-key.csv").chmod(0o600)
    run("--seed 2 --force")
    assert Path("answer-key.csv").stat().st_mode & 0o777 == 0o600


def test_forcing_leaves_no_export_of_the_old_sheets():
    run("--export moodle")
    Path("canvas-qti.zip").write_text("Some other quiz")
    run("--seed 2 --force")
    assert Path("moodle.xml").read_text("utf-8") == Worksheets(seed=2).moodle_xml()
    assert Path("canvas-qti.zip").read_text() == "Some other quiz"


def test_a_note_is_printed_after_its_question():
    made = Worksheets(1, chapters="18")
    assert made.sheets_html().count("any total is possible") == 2
    assert made.moodle_xml().count("any total is possible") == 2 * VERSIONS
