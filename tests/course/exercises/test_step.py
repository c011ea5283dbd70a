"""What a lab's check tells a student."""

import random
import sys
from fractions import Fraction

import numpy as np
import pytest
import sympy

from bunco.course.exercises import Step

ADDED = (lambda dice: 1 - dice / 6, "That adds the sixths.")
NO_SIX = Step("3-1", lambda dice: Fraction(5, 6) ** dice, [1, 2, 3], wrong=[ADDED], finding="Ha!")
GAP = ...


def with_a_gap(dice):
    chance = 1
    for _ in range(dice):
        ...
    return chance


@pytest.mark.parametrize("miss", [5 / 6, Fraction(5, 6), np.float64(5) / 6, sympy.Rational(5, 6)])
def test_any_kind_of_number_passes(miss):
    report = NO_SIX(lambda dice: miss**dice)
    assert report.passed and repr(report).endswith("Ha!")
    assert 'data-step="3-1" data-passed="true"' in report._repr_html_()


@pytest.mark.parametrize(
    ("function", "verdict", "words"),
    [
        (lambda dice: ..., "unsure", "f(1) should give 5/6"),
        (0.5, "unsure", "no brackets"),
        (lambda: 1, "unsure", "these inputs: (dice)"),
        (lambda n: (6 - n) / 6, "wrong", "f(2) gave 0.666667, but should give 25/36. That adds"),
        (lambda dice: 5 / 6, "wrong", "1 of 3 cases is right"),
        (print, "wrong", "Printing it is not enough"),
        (lambda dice: "5/6", "wrong", "That is text, and this step asks for a number"),
        (lambda dice: round((5 / 6) ** dice, 4), "wrong", "keep every digit"),
        (lambda dice: float("nan"), "wrong", "gave nan"),
        (lambda dice: 10**5000, "wrong", "a huge number"),
        (lambda dice: np.ones((2, 40)), "wrong", "40 in all"),
        (lambda dice: sympy.Symbol("p"), "wrong", "gave p"),
        (lambda dice: 1 / (dice - dice), "wrong", "with ZeroDivisionError"),
        (lambda dice: dice * GAP, "unsure", "Still to do"),
        (with_a_gap, "unsure", "Still to do"),
        (lambda dice: dice * print(end=""), "wrong", "end with return"),
        (lambda dice: sys.exit(), "wrong", "stopped"),
        (lambda dice: "<b>", "wrong", "'<b>'"),
    ],
)
def test_a_failure_is_explained(function, verdict, words):
    report = NO_SIX(function)
    assert report.verdict == verdict and words in repr(report) and "Ha!" not in repr(report)
    assert 'data-passed="false"' in report._repr_html_() and "<b>" not in report._repr_html_()


def test_a_mistake_is_not_named_for_one_chance_agreement():
    assert "adds" not in repr(NO_SIX(lambda dice: 2 / 3))


@pytest.mark.parametrize(
    ("expected", "got", "words"),
    [
        ([1, 0.5], np.array([1, 0.5]), "Right"),
        (True, np.True_, "Right"),
        (0, 1 - 0.8 - 0.2, "Right"),
        ({2, 1}, {1, 2}, "gave {1, 2}"),
        (10**12, 10**12 + 1, "Not yet"),
        (1e-13, 2e-13, "Not yet"),
        ([1, 2], [1], "length is 1"),
        ([1, 2], [1, 3], "At [1] it has 3 for 2"),
        ({"a": 1}, {"b": 1}, "no entry for 'a'"),
        ({"a": 1}, {"a": 1, "b": 0}, "should have no entry for 'b'"),
    ],
)
def test_results_of_other_shapes(expected, got, words):
    assert words in repr(Step("x", lambda: expected, [()])(lambda: got))


def test_a_margin_allows_for_simulation():
    step = Step("x", lambda: [0.5], [()], within=0.01)
    assert step(lambda: [0.509]).passed and not step(lambda: [0.511]).passed


def test_a_function_cannot_spoil_the_cases():
    step = Step("x", lambda rolls, rng: rolls[-1] + rng.random(), [([1, 2], random.Random(1))])
    for _ in range(2):
        report = step(lambda rolls, rng: rolls.pop() + rng.random())
        assert report.passed and "f([1, 2], Random)" in repr(report)


def test_a_faulty_step_is_refused():
    with pytest.raises(ValueError, match="no case tells"):
        Step("x", lambda dice: (5 / 6) ** dice, [1], wrong=[ADDED])
    with pytest.raises(ValueError, match="needs cases"):
        Step("x", abs, [])


def test_a_case_of_one_die_is_written_as_python_writes_it():
    step = Step("18-2", lambda throw: len(throw), [(1,), (1, 5)])
    assert "len((1,))" in repr(step(len))


def test_a_wide_margin_is_named_beside_the_result_expected():
    wide, narrow = (Step("7-3", lambda n: n / 4, [1], within=within) for within in (0.12, 1e-6))
    assert "should give 0.25, give or take 0.12." in str(wide(lambda n: 1))
    assert "should give 0.25." in str(narrow(lambda n: 1))
