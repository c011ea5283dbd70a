"""People's text stays text, because HTML is written in one way."""

import re
from pathlib import Path

import pytest

from bunco import Distribution
from bunco.course.explorers.kit import Choice, Counter, Download, Explorer, Slider, Text, answer
from bunco.pictures import Table
from bunco.pictures.svg import Drawing

TEXT = '"><i>{0}&amp;'
SHOWN = "&#34;&gt;&lt;i&gt;{0}&amp;amp;"


def drawing():
    drawn = Drawing(TEXT, 10)
    drawn.text(0, 0, TEXT)
    drawn.legend(TEXT, "red")
    return drawn


def view(**_):
    rows = Table([TEXT, TEXT], [(TEXT, TEXT)], TEXT, wordy=True)
    return answer(TEXT, drawing(), Download(TEXT, TEXT, TEXT, b"x"), notes=[TEXT], numbers=rows)


CONTROLS = Slider("a", TEXT, 1, 1, 2), Choice("b", TEXT, TEXT, {TEXT: TEXT}), Counter("c", TEXT)


@pytest.mark.parametrize(
    "write",
    [
        view,
        Explorer(TEXT, view, *CONTROLS, Text("d", TEXT, TEXT, TEXT)).form,
        Table([TEXT], [[TEXT]])._repr_html_,
        Distribution({1: 1}, TEXT)._repr_html_,
        drawing().__str__,
    ],
)
def test_text_is_escaped_once_and_the_result_is_a_plain_string(write):
    written = write()
    assert type(written) is str, "adding a tag to Markup would escape the tag"
    assert SHOWN in written and "<i>" not in written and "&amp;lt;" not in written


def test_the_package_has_no_second_way_to_escape_or_to_write_a_table():
    package = Path(__file__).parents[2] / "bunco"
    by_hand = re.compile(r"html import .*\bescape|html\.escape|<table")
    found = [p.name for p in package.rglob("*.py") if by_hand.search(p.read_text(encoding="utf-8"))]
    assert found == ["markup.py"]
