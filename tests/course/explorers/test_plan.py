import re

import pytest

from bunco import Night, Round, Rules
from bunco.course import explorers

STANDARD = {"sets": 1, "bell": "turn", "lower_tables": "stop"}


def said(answer, question):
    """An answer in the table of numbers, as a value that allows twice its stated margin."""
    found = re.search(rf">{question}</th><td>([\d.]+)%?</td><td>([\d.]+)", answer)
    return pytest.approx(float(found[1]), abs=2 * float(found[2]) + 0.05)


def test_the_forecast_agrees_with_the_solver():
    answer = explorers.find("plan").answer(STANDARD | {"players": 8})
    solved = Night(players=8).solve()
    assert 100 * solved.tied["buncos"] == said(answer, "Most Buncos is tied")
    assert solved.buncos.mean() == said(answer, "Buncos, on average")
    assert "announce <strong>the latest Bunco</strong>" in answer
    assert "Most wins</th><td>most points" in answer
    assert "Of the nights with one" in answer


def test_one_table_takes_six_rounds_and_five_pauses():
    settings = STANDARD | {"players": 4, "goal": 30, "pace": 7, "pause": 120}
    seconds = 6 * 7 * Round(Rules(goal=30)).throws.mean() + 5 * 120
    assert seconds / 60 == said(explorers.find("plan").answer(settings), "Minutes, on average")
