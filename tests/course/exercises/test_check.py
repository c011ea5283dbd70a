"""The answer box: its key, its form and its widgets."""

import html
import json
import re
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
import sympy

from bunco.course.exercises import Check, mark


@pytest.mark.parametrize(
    ("answer", "stored"),
    [
        (29, "29"),
        (np.int32(29), "29"),
        (sympy.Integer(29), "29"),
        (sympy.Rational(5, 9), "5/9"),
        (0.1 + 0.2, "0.3"),
        (np.float64(2) / 3, "0.6666666667"),
        (sympy.sqrt(2), "1.414213562"),
        (Fraction(10**5000 + 1, 3 * 10**5000), "0.3333333333"),
    ],
    ids=range(8),
)
def test_any_kind_of_number_makes_a_stable_key(answer, stored):
    assert Fraction(json.loads(Check("1", answer).key)["answer"]) == Fraction(stored)


@pytest.mark.parametrize(
    ("answer", "options", "cause"),
    [
        (Fraction(5, 9), {"wrong": {5 / 9: "Same."}}, "would be graded right"),
        (10, {"wrong": {11: "Near."}, "within": 2}, "would be graded right"),
        (10, {"wrong": {11: ""}}, "needs an explanation"),
        (10, {"within": -1}, "within must be"),
        (float("nan"), {}, "answer must be finite"),
        ("5/9", {}, "answer must be a number"),
        (True, {}, "answer must be a number"),
    ],
)
def test_a_faulty_exercise_is_refused(answer, options, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        Check("1", answer, **options)


def test_the_form_carries_the_key_as_text():
    check = Check('"1"', 3, wrong={4: 'Is "4" <b>less</b>?'})
    first, second = check._repr_mimebundle_(), check._repr_mimebundle_()
    assert all(first[kind] == second[kind] for kind in ("text/plain", "text/html"))
    assert "application/vnd.jupyter.widget-view+json" in first
    key = html.unescape(re.search('data-key="([^"]*)"', first["text/html"])[1])
    assert "&lt;b&gt;less" in mark(key, "4")


def test_the_widget_checks_on_enter_and_on_the_button(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    row, verdict = Check("1", 3)._widget().children
    box, button = row.children
    button.click()
    assert "Type your answer" in verdict.value
    box.value = "3"
    assert "verdict right" in verdict.value


def test_marking_loads_no_heavy_library():
    code = (
        "import sys; from bunco.course.exercises import Check, mark;"
        "mark(Check('1', .5).key, '1/2');"
        "print({'numpy', 'sympy', 'ipywidgets'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
