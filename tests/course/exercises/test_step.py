"""What a lab's check tells a student."""

import itertools
import random
import sys
from collections import deque
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy

from bunco.course.exercises import Step
from tests.course.exercises.notebooks import run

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
        (0.5, "unsure", "no parentheses"),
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


@pytest.mark.parametrize(
    ("expected", "got"),
    [
        (True, sympy.Rational(5, 9) > sympy.Rational(1, 2)),
        ([False, 0.5], sympy.Tuple(sympy.false, sympy.Rational(1, 2))),
        ({1: 0.25}, {np.int64(1): sympy.Float(0.25)}),
        ({1: 0.25}, sympy.Dict({1: sympy.Rational(1, 4)})),
        ({1, 2}, sympy.FiniteSet(1, 2)),
        (2**0.5, sympy.sqrt(2)),
        (0.1, Decimal("0.1")),
        (Fraction(5, 6), Fraction(5 / 6)),
        ([0, 1], (n for n in range(2))),
        ([0, 1], {"a": 0, "b": 1}.values()),
        ([0, 1], deque([0, 1])),
    ],
)
def test_a_right_result_passes_in_any_ordinary_form(expected, got):
    assert Step("x", lambda: expected, [()])(lambda: got).passed


def test_a_wrong_sympy_boolean_and_an_endless_generator_fail():
    assert "gave False, but" in repr(Step("x", lambda: True, [()])(lambda: sympy.false))
    assert not Step("x", lambda: [0, 1], [()])(lambda: itertools.count()).passed


def test_a_function_may_reuse_its_dictionary():
    column = {}

    def reusing(n):
        column["rolls"] = column.get("rolls", [0])
        column["rolls"][0] = n
        return column

    report = Step("x", lambda n: {"rolls": [n]}, [1, 2])(reusing)
    assert report.passed and "reusing(1) gave {'rolls': [1]}" in repr(report)
    assert Step("x", reusing, [1, 2])(lambda n: {"rolls": [n]}).passed


def test_rounding_error_is_shown_as_zero_but_a_tiny_answer_is_not():
    assert "gave [0, 0]." in repr(Step("x", lambda: [0, 0], [()])(lambda: [1 - 0.8 - 0.2, -0.0]))
    dusty = Step("x", lambda: 1 - 0.8 - 0.2, [()], within=1e-9)
    assert "should give 0." in repr(dusty(lambda: 1))
    assert "gave 1e-15." in repr(Step("x", lambda: 1e-15, [()])(lambda: 1e-15))
    assert "keep every digit" in repr(Step("x", lambda: [1 / 3], [()])(lambda: [0.3333333]))


def lab(*cells):
    """The last cell's report, in a lab whose second and third steps can use the first."""
    names = {
        "step_1": Step("9-1", lambda p: 1 - p, [0.25, 0.5]),
        "step_2": Step("9-2", lambda p, k: (1 - p) ** k, [(0.25, 2), (0.5, 3)]),
        "step_3": Step("9-3", lambda k: 0.5**k, [1, 2]),
    }
    return [run(cell, names) for cell in cells][-1]


def first(body):
    return f"def miss(p):\n    return {body}\nstep_1(miss)"


def second(body):
    return f"def misses(p, k):\n    return {body}\nstep_2(misses)"


THIRD = "def tails(k):\n    return misses(0.5, k)\nstep_3(tails)"
HELPER = "def other(p):\n    return {}\ndef miss(p):\n    return other(p)\nstep_1(miss)"


@pytest.mark.parametrize(
    ("cells", "verdict", "words"),
    [
        ([first("..."), second("miss(p) ** k")], "unsure", "Finish step 1 first"),
        ([first("p"), second("miss(p) ** k")], "unsure", "Finish step 1 first"),
        ([first("2 * p"), second("miss(p) ** k"), THIRD], "unsure", "Finish step 1 first"),
        ([first("1 - p"), second("miss(p) * k"), THIRD], "unsure", "Finish step 2 first"),
        ([first("p"), "del miss", second("miss(p) ** k")], "unsure", "Finish step 1 first"),
        ([HELPER.format("p"), second("other(p) ** k")], "unsure", "uses its function other"),
        ([HELPER.format("[...]")], "unsure", "Still to do"),
        ([first("p"), second("miss(p) ** ...")], "unsure", "Still to do"),
        ([first("1 - p"), second("miss(p) * k")], "wrong", "Not yet"),
        ([first("p"), "miss = lambda p: 1 - p", second("miss(p) * k")], "wrong", "Not yet"),
        ([first("..."), second("p**k")], "wrong", "Not yet"),
        ([first("..."), second("(1 - p) ** k")], "right", "Right"),
        (["import numpy", second("numpy.ones((2, 2))[..., 0]")], "wrong", "Not yet"),
        ([second("(1 - p)^k")], "wrong", "two stars"),
        ([second("1 - p * (k^2)")], "wrong", "two stars"),
        ([second("p**k(1 - p)")], "wrong", "needs a * for every multiplication"),
        (["q = 5 / 6", second("q**k")], "wrong", "uses q, which is not one of"),
    ],
)
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_the_report_names_the_real_trouble(cells, verdict, words):
    report = lab(*cells)
    assert report.verdict == verdict and repr(report).count(words) == 1
    assert words in report._repr_html_()


def test_a_constant_from_the_steps_own_cell_is_not_questioned():
    assert "uses q" not in repr(lab("q = 5 / 6\n" + second("q**k")))
