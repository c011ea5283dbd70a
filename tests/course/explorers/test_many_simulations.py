import re
from math import sqrt

import pytest

from bunco import Round
from bunco.course.explorers.many_simulations import explorer


def test_the_count_of_catches_follows_from_the_estimates():
    answer = explorer.answer({"question": "bunco", "rounds": 400, "errors": 1})
    shares = [float(share) for share in re.findall(r"</th><td>([\d.]+)</td>", answer)]
    truth = Round().bunco_chance()
    caught = sum(abs(share - truth) <= sqrt(share * (1 - share) / 400) for share in shares)
    assert f"<strong>{caught} of 50</strong>" in answer
    assert caught == pytest.approx(0.68 * 50, abs=10)


def test_runs_that_never_see_a_rare_event_are_pointed_out():
    assert "never happened" in explorer.answer({"question": "long"})
    assert "never happened" not in explorer.default_answer
