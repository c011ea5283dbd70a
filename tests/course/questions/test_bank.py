"""What every topic must have, and the grading rule swept over them all.

A topic in subjects/NAME.py needs a function of the same name in routes/NAME.py, which takes its
values, and `text` if it asks for that, and finds the answer in some other way. The topics that
chapters deal have theirs in by_chapter.py.
"""

import inspect
import re
import runpy
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import islice, pairwise
from pathlib import Path

import pytest

from bunco.course.exercises.arithmetic import NotArithmeticError, work_out
from bunco.course.exercises.rule import judge, rounded
from bunco.course.questions import topics
from bunco.course.questions.bank import by_chapter
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.typeset import MATH, typeset
from tests.book import pages
from tests.course.questions.by_chapter import SECOND_ROUTES

NEW = [topic for topic in topics() if topic not in by_chapter()]


def subject(topic):
    return topic.make.__module__.rpartition(".")[2]


def each_of(some):
    return pytest.mark.parametrize("topic", some, ids=lambda t: f"{subject(t)}.{t.name}")


@cache
def sample(topic):
    """As many versions as a class is dealt, each with the values that it was made from."""
    return list(islice(topic.versions(seed=1), 41))


def words(question):
    return [question.asked, *question.steps, *(why for _, why in question.mistakes)]


@cache
def routes(name):
    path = Path(__file__).with_name("routes") / f"{name}.py"
    return runpy.run_path(str(path)) if path.exists() else {}


def test_the_bank_covers_the_book():
    assert len(topics()) >= 150 and len(SKILLS) >= 50
    assert len({topic.title for topic in topics()}) == len(topics())
    assert {skill.chapter for skill in SKILLS.values()} == {int(c.stem[:2]) for c in pages.CHAPTERS}
    counts = Counter(topic.skill for topic in topics())
    assert [name for name in SKILLS if counts[name] < 2] == []
    about_dice = [t for t in topics() if re.search(r"\b(die|dice|Bunco)", sample(t)[0][1].text)]
    assert len(about_dice) < len(topics()) / 2


@each_of(topics())
def test_a_second_route_gives_each_answer(topic):
    route = SECOND_ROUTES.get(topic.name) or routes(subject(topic)).get(topic.name)
    assert route, f"write {topic.name} in tests/course/questions/routes/{subject(topic)}.py"
    wanted = inspect.signature(route).parameters
    for rules, question in sample(topic):
        given = {name: (rules | {"text": question.text})[name] for name in wanted}
        assert float(question.answer) == pytest.approx(float(route(**given)), rel=1e-8), rules


@each_of(NEW)
def test_there_are_two_hundred_versions(topic):
    # Not by `versions`, which would first try every mixture in search of a new answer.
    questions = filter(None, map(topic._made, topic._mixtures(seed=2)))
    texts = set()
    for question in questions:
        if not topic._says_little(question):
            texts.add(question.text)
        if len(texts) == 200:
            break
    assert len(texts) == 200


@each_of(topics())
def test_a_class_gets_different_answers(topic):
    assert len({f"{float(question.answer):.3g}" for _, question in sample(topic)}) == 41


@each_of(topics())
def test_the_words_are_clean_and_the_formulas_can_be_typeset(topic):
    for _, question in sample(topic)[:8]:
        assert len(question.steps) >= 2 and MATH.search(question.steps[-1])
        for text in words(question):
            assert not re.search(r"\.\d{9}|\de-\d|Fraction|None", text), text
            assert not re.search(r"[\\^_{}]", MATH.sub("", text).replace(r"\$", "")), text
            assert typeset(text)


def as_arithmetic(tex):
    """TeX in the form that a student would type."""
    tex = re.sub(r"\\left|\\right|\\[,;!]|\{,\}|\\\$", "", tex).replace(r"\%", "%")
    tex = re.sub(r"\\times|\\cdot(?!s)", "*", tex)
    inside = r"\{([^{}]*)\}"
    forms = {
        rf"\\[dt]?frac{inside}{inside}": r"((\1)/(\2))",
        rf"\\[dt]?binom{inside}{inside}": r"(c(\1;\2))",
        rf"\\sqrt{inside}": r"(sqrt(\1))",
        rf"\^{inside}": r"^(\1)",
    }
    for _ in range(4):
        for pattern, typed in forms.items():
            tex = re.sub(pattern, typed, tex)
    return tex.replace(r"\ln", "ln").strip()


@cache
def value_of(side):
    """What one side of an equation comes to, if it is all numbers."""
    try:
        return float(work_out(as_arithmetic(side))[0])
    except NotArithmeticError:
        return None


def values_in(tex):
    return [value for value in map(value_of, re.split(r"=|\\approx", tex)) if value is not None]


@each_of(topics())
def test_the_solution_s_arithmetic_is_true_and_ends_in_the_answer(topic):
    for _, question in sample(topic):
        formulas = [tex for step in question.steps for tex in MATH.findall(step)]
        chains = [values_in(tex) for tex in formulas]
        for tex, chain in zip(formulas, chains, strict=True):
            assert all(a == pytest.approx(b, rel=0.006, abs=1e-9) for a, b in pairwise(chain)), tex
        assert any(len(chain) > 1 for chain in chains), "no step shows any arithmetic"
        last = [value for tex in MATH.findall(question.steps[-1]) for value in values_in(tex)]
        assert "right" in (judge(question.key, f"{v:.12g}").kind for v in reversed(last)), question


@each_of(topics())
def test_right_answers_pass_and_near_misses_and_known_mistakes_do_not(topic):
    questions = [question for _, question in sample(topic)]
    assert sum(bool(question.key.wrong) for question in questions) > len(questions) / 2
    for question in questions:
        key = question.key
        assert len(question.mistakes) <= 2  # The key file has columns for two.
        right = [f"{float(value):.12g}" for value in (question.answer, *question.also)]
        if not key.is_count:
            right += [f"{rounded(Fraction(v), 3):f}" for v in (question.answer, *question.also)]
        if key.exact and key.answer.denominator < 10**50:
            right.append(str(key.answer))
        assert {judge(key, text).kind for text in set(right)} == {"right"}, question
        gap = 2 * key.leeway or 1
        for miss in key.answer - gap, key.answer + gap:
            assert judge(key, f"{float(miss):.12g}").kind != "right", question
        assert key.within <= abs(key.answer) / 25, "a table's rounding makes this too vague"
        for value, why in key.wrong.items():
            assert judge(key, f"{float(value):.12g}").mistake == why, question
