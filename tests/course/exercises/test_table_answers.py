"""A box that needs a normal area accepts it from a printed table as well as from a calculator."""

import pytest

from bunco.course.exercises.rule import mark
from tests.book import pages

# With z rounded to two places, and either neighbor where a student might fairly choose it.
FROM_A_TABLE = {
    "20b": ["2.5%", "0.0228"],
    "20c": ["21.64", "21.6"],
    "20e": ["0.1056"],
    "20.6": ["0.7333"],
    "20.7": ["37.5", "37.44"],
    "20.8": ["4.88", "4.85"],
    "20.9": ["0.0668"],
    "20.10": ["0.0516", "0.0526"],
    "20.11": ["0.0968", "0.0985"],
    "20.12": ["0.0548"],
    "20.13": ["0.0594"],
}


@pytest.mark.parametrize("label", FROM_A_TABLE)
def test_an_answer_from_the_table_is_right(label):
    page = pages.ROOT / "notebooks/20-normal.ipynb"
    labels, keys = (pages.shown(page, rf'data-{name}="([^"]*)"') for name in ("exercise", "key"))
    for typed in FROM_A_TABLE[label]:
        assert "verdict right" in mark(keys[labels.index(label)], typed), typed
