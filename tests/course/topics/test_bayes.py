from fractions import Fraction
from itertools import product
from random import Random

import numpy as np
import pytest
import sympy

from bunco.course.topics.bayes import BayesTable


@pytest.mark.parametrize("seed", range(20))
def test_the_posterior_is_a_count_of_the_outcomes_that_fit_the_news(seed):
    rng = Random(seed)
    kinds = [(6, *rng.choices(range(1, 7), k=5)) for _ in range(3)]
    bag = rng.choices(kinds, k=7)
    fits = [die for die in bag for rolls in product(die, repeat=2) if rolls == (6, 6)]

    def six(die):
        return Fraction(die.count(6), 6)

    first = BayesTable({die: bag.count(die) for die in bag}, six)
    second = first.update(six)
    assert second.posterior == {die: Fraction(fits.count(die), len(fits)) for die in bag}
    assert first.total * second.total == Fraction(len(fits), 7 * 36)


def test_other_libraries_numbers_are_taken_and_stay_exact_if_they_were():
    table = BayesTable({"a": np.int32(3), "b": 1}, {"b": 1, "a": sympy.Rational(1, 6)})
    assert table.posterior == {"a": Fraction(1, 3), "b": Fraction(2, 3)}
    rough = BayesTable({"a": 3, "b": 1}, {"a": np.float64(1 / 6), "b": 1})
    assert "a | 3/4 | 0.167 | 0.125 | 0.333" in repr(rough)


def test_a_hypothesis_stays_text():
    assert "&lt;b&gt;" in BayesTable({"<b>": 1}, {"<b>": 1})._repr_html_()


@pytest.mark.parametrize(
    ("prior", "likelihood", "words"),
    [
        ({}, {}, "weight above 0"),
        ({"a": -1}, {"a": 1}, "prior of 'a'"),
        ({"a": 1}, {"a": float("nan")}, "likelihood of 'a'"),
        ({"a": 1}, lambda name: None, "not None"),
        ({"a": 1, "b": 1}, {"a": 1}, "both name 'b'"),
        ({"a": 1, "b": 0}, {"a": 0, "b": 1}, "no hypothesis can explain"),
        ([1, 2], {}, "must map"),
    ],
)
def test_a_table_that_cannot_be_filled_in_says_why(prior, likelihood, words):
    with pytest.raises((TypeError, ValueError), match=words):
        BayesTable(prior, likelihood)
