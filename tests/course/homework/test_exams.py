"""Choosing questions by skill or by name, a teacher's own topics, and points."""

import re
import zipfile
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest

from bunco.cli import main
from bunco.course import explorers
from bunco.course.homework import File, Worksheets, mark_files
from bunco.course.questions import topics
from bunco.course.questions.skills import SKILLS
from tests.book import pages
from tests.course.homework.spreadsheets import as_csv, table

[EXAMPLE] = re.findall(
    r"```python\n(.*?)```", pages.markdown(pages.ROOT / "book/teachers.md"), re.S
)
FORMAT_2 = Path(__file__).with_name("answer-key-format-2.csv")
OPENING = "from bunco.course.questions import Question, topic\n"


def worksheets(*flags, own=EXAMPLE):
    Path("mine.py").write_text(own, encoding="utf-8")
    return main(["worksheets", "--from", "mine.py", "--force", *flags])


def grades(key, *rows):
    headings = ["Name", "Version", *(f"Q{n}" for n in range(1, len(rows[0]) - 1))]
    book = mark_files([as_csv([headings, *rows])], [File("key.csv", key)])
    return book, table(book.csv())


@pytest.mark.parametrize("seed", range(5))
def test_each_skill_is_covered_however_many_there_are(seed):
    skills = list(SKILLS)[seed::9]
    assert [each.skill for each in Worksheets(1, seed=seed, skills=skills).topics] == skills
    chosen = Worksheets(1, seed=seed, skills="bayes,binomial", questions=5).topics
    assert {each.skill for each in chosen} == {"bayes", "binomial"} and len(set(chosen)) == 5


def test_named_topics_keep_their_order_and_may_repeat():
    made = Worksheets(41, topics="ruin, exactly, ruin", skills="ruin,poisson")
    assert [each.name for each in made.topics[:3]] == ["ruin", "exactly", "ruin"]
    assert [each.skill for each in made.topics[3:]] == ["poisson"]
    assert len({sheet.questions[n].text for sheet in made.sheets for n in (0, 2)}) == 82


def test_the_later_chapters_have_sheets():
    assert {each.chapter for each in Worksheets(1, chapters="18-21").topics} == {18, 19, 20, 21}


def test_the_listing_names_everything(capsys):
    assert worksheets("--list") == 0 and not Path("worksheets.html").exists()
    words = set(re.findall(r"[\w-]+", capsys.readouterr().out))
    assert {*SKILLS, *(each.name for each in topics()), "free_throws"} <= words


@pytest.mark.parametrize("start", range(0, len(topics()), 40))
def test_every_topic_goes_through_the_key_file_unchanged(start):
    made = Worksheets(2, topics=topics()[start : start + 40], points=2.5)
    rows = [
        [
            f"S{n}",
            sheet.version,
            *(f"{float([q.answer, *q.also][-n]):.10g}" for q in sheet.questions),
        ]
        for n, sheet in enumerate(made.sheets)
    ]
    book, _ = grades(made.key_csv().encode(), *rows)
    assert [each.total for each in book.submissions] == [2.5 * len(made.topics)] * 2


def test_the_guides_example_prints_exports_and_grades():
    flags = ["--topics", "free_throws,positive_test", "--title", "Mid<term>", "--points", "2,3"]
    assert worksheets(*flags, "--export", "moodle", "--export", "qti", "--students", "3") == 0
    sheets = Path("worksheets.html").read_text(encoding="utf-8")
    assert "Mid&lt;term&gt;" in sheets and "(3 points)" in sheets and "<math" in sheets
    assert "$" not in sheets and "Bunco" not in sheets

    moodle = fromstring(Path("moodle.xml").read_bytes()).findall("question[@type='numerical']")
    assert [moodle[n].findtext("defaultgrade") for n in (0, -1)] == ["2", "3"]
    assert r"\(P(X = " in moodle[0].findtext("questiontext/text")
    with zipfile.ZipFile("canvas-qti.zip") as package:
        quiz = package.read(package.namelist()[1]).decode()
    assert "&lt;math" in quiz and "<points_per_item>3<" in quiz

    key = Path("answer-key.csv").read_bytes()
    first, second = table(key.decode("utf-8-sig"))[:2]
    book, [row] = grades(key, ["Ada", first["version"], first["mistake 1"], second["answer"]])
    assert (row["Q1"], row["Q2"], row["total"], row["out of"]) == ("0", "3", "3", "5")
    assert first["reason 1"] in book.text()


def test_a_topic_with_one_version_and_three_mistakes(capsys):
    question = 'Question("It costs $5 or $10. Add.", 15, mistakes=[(1, "A"), (2, "B"), (3, "C.")])'
    assert worksheets(own=f"{OPENING}@topic('Sum')\ndef only():\n    return {question}") == 0
    assert "Question 1 has only 1 version" in capsys.readouterr().out
    assert Path("worksheets.html").read_text().count("It costs $5 or $10.") == 30
    key = Path("answer-key.csv").read_bytes()
    book, _ = grades(key, ["Ada", key.decode().splitlines()[1].split(",")[0], "3"])
    assert book.submissions[0].marks["Q1"].mistake == "C."


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 1 / 0", r"topic broken\(n=\d\) failed with ZeroDivisionError"),
        ("return None", "topic broken has no versions"),
        ("return 'text'", "topic broken.*must return a Question"),
        ("return Question('Why?', '3')", "topic broken.*finite number"),
        (r"return Question(r'Find $\nosuch$.', 3)", "topic broken.*unknown command"),
        ("return (", "mine.py, line 4"),
        ("pass\nimport nosuch", "mine.py, line 5: ModuleNotFoundError"),
    ],
)
def test_a_broken_topic_is_named_and_nothing_is_written(capsys, body, words):
    assert worksheets(own=f"{OPENING}@topic('B', n=[1, 2])\ndef broken(n):\n    {body}") == 1
    assert re.search(words, capsys.readouterr().err) and not Path("answer-key.csv").exists()


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"skills": "binomal"}, "did you mean binomial"),
        ({"topics": "qqq"}, "--list"),
        ({"skills": "bayes", "chapters": "3"}, "not both"),
        ({"skills": "bayes,ruin,normal", "questions": 2}, "takes 3 questions"),
        ({"points": "1,2"}, "one for each question"),
        ({"points": "-1"}, "above 0"),
        ({"title": "x" * 101}, "the title must be"),
    ],
)
def test_refusals(choices, words):
    with pytest.raises(ValueError, match=words):
        Worksheets(1, **choices)


def test_a_key_in_format_2_still_opens_and_a_later_one_is_refused():
    key = FORMAT_2.read_bytes()
    first, second = table(key.decode())
    by_table = float(first["answer"]) + 0.9 * float(first["within"])
    row = ["Ada", first["version"], f"{by_table:.6f}", f"${second['answer']}"]
    assert grades(key, row)[0].submissions[0].total == 4.5
    with pytest.raises(ValueError, match="later edition"):
        grades(re.sub(rb",2(\r?\n)", rb",3\1", key), row)


def test_the_maker_offers_a_chapters_skills_and_then_their_topics():
    maker = explorers.find("worksheets")
    limits = maker.limits({"chapters": "7", "skills": "bayes"})
    assert {box.value for box in limits["skills"]["boxes"] if box.ticked} == {"bayes"}
    assert "positive_test" in {box.value for box in limits["topics"]["boxes"]}
    answer = maker.answer({"skills": "bayes", "topics": "which_plant", "points": "4"})
    assert "of 1 question on chapter 7" in answer and "(4 points)" in answer
    assert maker.answer({"skills": "-", "topics": "-"}) == maker.default_answer
