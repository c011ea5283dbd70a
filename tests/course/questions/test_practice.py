"""Practice: what counts, what is kept, and what comes next."""

import json
import random
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from bunco.course.exercises.notebook_work import NotebookWork
from bunco.course.homework import File, mark_files
from bunco.course.questions import practice
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.tutor import cards, overview
from bunco.course.questions.tutor.course import Course, Request
from bunco.course.questions.tutor.progress import Level, Progress
from bunco.course.questions.tutor.session import ACTIONS, Session
from bunco.course.questions.tutor.widgets import PracticePanel

MONDAY = datetime(2026, 3, 2, 10)
VERSION_2 = Path(__file__).with_name("work-version-2.json")


def start(query, progress=None, saved=None, seed=1, now=MONDAY):
    return Session(Request.from_query(query), Course(), progress or Progress({}), now, saved, seed)


def answer(session, right=True):
    session.now += timedelta(seconds=1)
    session.act("check", f"{float(session.card.question.answer) + (not right) * 1000:.10g}")


def level(history):
    """R is right alone and M right in a mixed set. W is wrong, H helped, and a space a night."""
    kinds = {"R": "right alone", "M": "right mixed", "W": "wrong mixed", "H": "helped alone"}
    lines = [
        f"2026-03-{day:02}T10:{minute:02}:00 {kinds[letter]} exactly code"
        for day, letters in enumerate(history.split(" "), 1)
        for minute, letter in enumerate(letters)
    ]
    return Progress({"binomial": {"results": lines}}).standing("binomial").level


@pytest.mark.parametrize(
    ("history", "reached"),
    [
        ("", Level.NEW),
        ("RRHW", Level.STARTED),
        ("RWRHR", Level.PRACTICED),
        ("RRRMMM", Level.PRACTICED),
        ("RRR RRR", Level.PRACTICED),
        ("RRR M", Level.LEARNED),
        ("RRR WM", Level.PRACTICED),
        ("RRR M W", Level.LEARNED),
        ("RRR M WWWWW", Level.PRACTICED),
        ("RRR M WW M", Level.LEARNED),
    ],
)
def test_a_skill_is_learned_only_unaided_in_a_mixed_set_on_a_later_day(history, reached):
    assert level(history) == reached


def test_only_the_first_try_counts_and_text_that_cannot_be_read_costs_nothing():
    session = start("skill=binomial")
    session.act("check", "no idea")
    session.act("next")
    assert session.progress.results("binomial") == []
    answer(session, right=False)
    answer(session)
    session.act("next")
    session.act("step")
    answer(session)
    assert [each.outcome for each in session.progress.results("binomial")] == ["wrong", "helped"]


def test_a_question_stays_the_same_and_the_next_ones_differ():
    session = start("skill=bayes")
    texts = []
    for _ in range(25):
        texts.append(session.card.question.text)
        session.act("next", "0.")
    again = start("skill=bayes", saved=json.loads(json.dumps(session.saved())), seed=2)
    again.act("previous")
    assert (again.card.question.text, again.card.typed) == (texts[-1], "0.")
    assert len(set(texts)) == 25


def test_a_known_mistake_is_explained_and_the_solution_opens_a_step_at_a_time():
    session = start("skill=two-way-tables")
    question = session.card.question
    session.act("check", str(next(iter(question.key.wrong))))
    assert "reverses the condition" in cards.draw(session)
    for shown in range(1, len(question.steps) + 1):
        session.act("step")
        page = cards.draw(session)
        assert page.count("<li>") == shown and "The answer is" not in page
    session.act("step")
    assert "The answer is" in cards.draw(session)


def test_a_test_says_nothing_until_it_is_finished():
    session = start("test=3,7&questions=5")
    assert {SKILLS[card.skill].chapter for card in session.cards} == {3, 7}
    for right in True, True, False:
        session.act("step")
        answer(session, right)
        assert "verdict" not in cards.draw(session) and not session.progress.added
    session.act("finish")
    assert "You got 2 of 5 right" in cards.draw(session)
    assert sum(map(len, session.progress.added.values())) == 3


def test_a_practiced_skill_is_suggested_the_next_day_and_then_learned():
    session = start("skill=ruin")
    for _ in range(3):
        answer(session)
        session.act("next")
    progress, tuesday = session.progress, MONDAY + timedelta(days=1)
    assert overview.suggestion(Course(), progress, MONDAY.date()).query != "review"
    assert overview.suggestion(Course(), progress, tuesday.date()).query == "review"
    review = start("review", progress, now=tuesday)
    assert review.card.skill == "ruin" and "Gambler's ruin" not in cards.draw(review)
    answer(review)
    assert progress.standing("ruin").level == Level.LEARNED


@pytest.mark.parametrize("query", ["skill=normal", "chapter=7", "review", "test=1,20&questions=5"])
def test_any_run_of_actions_can_be_saved_and_drawn(query):
    dice, progress, saved = random.Random(query), Progress({}), None
    for turn in range(60):
        session = start(query, progress, saved, turn, MONDAY + timedelta(hours=turn))
        typed = dice.choice(["", "0.5", "<script>", "9^9^9", None])
        session.act(dice.choice(ACTIONS), typed, dice.randrange(-1, 8))
        assert "<script>" not in cards.draw(session)
        saved = json.loads(json.dumps(session.saved()))


@pytest.mark.parametrize("saved", [5, {}, {"questions": [{"skill": 1}], "place": 0, "finished": 0}])
def test_a_damaged_set_starts_afresh(saved):
    assert start("skill=bayes", saved=saved).card.skill == "bayes"


def test_an_edition_offers_only_its_own_chapters():
    course = Course([(7, "Bayes"), (30, "A teacher's own")])
    page = overview.draw(course, Progress({}), date.min)
    assert "skill=bayes" in page and "skill=binomial" not in page
    with pytest.raises(ValueError, match="no skill called"):
        Request.from_query("skill=binomial").skills(course)


def test_in_a_notebook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    panel = PracticePanel(Request.from_query("skill=binomial"), NotebookWork())
    assert not list(tmp_path.iterdir())
    panel.answer.value = "1-(5/6)^4"
    assert "0.517747" in panel.total.value
    panel.buttons["check"].click()
    panel.buttons["step"].click()
    again = PracticePanel(Request.from_query("skill=binomial"), NotebookWork())
    assert (again.question.value, again.answer.value) == (panel.question.value, "1-(5/6)^4")
    assert "verdict wrong" in again.feedback.value and "<li>" in again.feedback.value
    with pytest.raises(ValueError, match="Did you mean “binomial”"):
        practice("binomal")


def test_saved_work_of_version_2_is_summarized_by_skill():
    book = mark_files([File("ada.json", VERSION_2.read_bytes())])
    assert "Binomial probabilities | 1 | 0 | 0 | 4 of 5" in book.text()
    assert "Learned (4 of 5)" in book.csv()
    work = json.loads(VERSION_2.read_bytes())
    session = start("skill=binomial", saved=work["sets"]["skill=binomial"])
    assert session.card.typed == "0.25" and not session.notice
