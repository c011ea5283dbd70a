"""Arithmetic as an answer: what it comes to, what is refused, and how it is graded."""

import math
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco.course.exercises.rule import Key, comes_to, judge, value_of

seeded = settings(derandomize=True, deadline=None, max_examples=200)


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (F(671, 1296), "1-(5/6)^4|1 − (5/6)⁴|1-(5/6)**4|1 - 625/1,296|p = 1-[5/6]^4|=1-5^4/6^4"),
        (F(5, 16), "C(6,3)/2^6|c(6, 3)(1/2)^6|6C3/64|(6 choose 3)/2^6|nCr(6,3) × 0.5^6|20÷64 x 1"),
        (
            120,
            "5!|5 x 4 x 3 x 2|P(5,5)|5P5|6!/(3!1!)|2(60)|5! ways|C(120,119)|2^0*12*10^1",
        ),
        (2.5**0.5, "sqrt(2.5)|√2.5|√(5/2)|2.5^0.5|2.5^(1/2)|SQRT(10)/2"),
        (math.exp(-3), "e^-3|e^(-3)|exp(-3)|1/e^3|e⁻³|e^{-3}"),
        (4.5 * math.exp(-3), "3^2 e^-3/2!|9e^-3/2|e^-3*3^2/2"),
        (1 - math.perm(365, 23) / 365**23, "1-365!/(342!*365^23)|1-P(365,23)/365^23"),
        (0.999**10_000, "0.999^10000|(999/1000)^10,000"),
        (-4, "-2^2|-(2^2)|2*-2|1-5"),
        (512, "2^3^2"),
        (0.06, "20%*30%|(1/5)·(3/10)|0.2 · 0.3"),
        (math.log(0.5) / math.log(5 / 6), "ln(0.5)/ln(5/6)"),
    ],
)
def test_what_it_comes_to(value, spellings):
    key = Key(F(value), exact=not isinstance(value, float))
    for text in spellings.split("|"):
        assert float(value_of(text)) == pytest.approx(float(value), rel=1e-12), text
        assert judge(key, text).kind == "right", text
        assert judge(Key(F(value) * F(103, 100)), text).kind == "wrong", text


@pytest.mark.parametrize(
    ("advice", "texts"),
    [
        ("too big", "9^9^9|9^9^9^9^9|100000!|(9!)!|C(999999,499999)|exp(9^9)|10^101|99!^99!"),
        ("zero", "1/(3-3)|0^-1"),
        ("no real value", "sqrt(-1)|(-8)^0.5|ln(0)|ln(-1)"),
        ("whole numbers", "2.5!|C(3,6)|(-1)!"),
        ("parentheses", "1/2(3)|6!/3!3!|((1)|" + "(" * 100 + "1" + ")" * 100),
        ("could not read", "3/8/2026|2026-03-08|2 3 + 1|1++|abs(1)|2*0,5|1+1 or 3|5!!|1+x"),
    ],
)
def test_what_is_refused(advice, texts):
    for text in texts.split("|"):
        kind, message, _ = judge(Key(F(1)), text)
        assert kind == "unsure" and advice in message, (text, message)


def test_the_student_sees_the_value_and_a_known_mistake_is_explained():
    key = Key(F(671, 1296), exact=True, figures=3, wrong={F(625, 1296): "That is none."})
    assert judge(key, "1-(5/6)^4").message == "That comes to 0.517747. Right."
    assert judge(key, "(5/6)^4").message == "That comes to 0.482253. Not quite. That is none."
    assert [judge(key, t).kind for t in ("1-0.4823", "1-0.48", "1-624/1296")] == [
        "right",
        "wrong",
        "wrong",
    ]
    assert comes_to(key, "10!") == "That comes to 3,628,800."
    assert comes_to(key, "1-(5/") == comes_to(Key(F(1), finish=True), "10!") == ""


def test_a_whole_number_may_come_from_roots_or_decimals():
    assert {judge(Key(F(2)), t).kind for t in ("sqrt(2)^2", "0.1*20", "ln(e^2)")} == {"right"}


def joined(parts):
    (left, a), sign, (right, b) = parts
    return f"({left}){sign}({right})", {"+": a + b, "-": a - b, "*": a * b}[sign]


numbers = st.tuples(st.integers(0, 30), st.integers(1, 9)).map(lambda n: (f"{n[0]}/{n[1]}", F(*n)))
trees = st.recursive(
    numbers, lambda tree: st.tuples(tree, st.sampled_from("+-*"), tree).map(joined), max_leaves=8
)


@seeded
@given(trees)
def test_any_tree_of_fractions_comes_to_what_python_makes_of_it(tree):
    assert value_of(tree[0]) == tree[1]


PIECES = [*"0129.,+-*/^!()%e ", "C(", "P(", "sqrt(", "ln(", "exp(", "999", "pi", "²", "٣"]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_jumble_gets_a_verdict(text):
    assert judge(Key(F(5, 9), wrong={F(1, 2): "No."}), text).kind in {"right", "wrong", "unsure"}
