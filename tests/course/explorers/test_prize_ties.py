import re
from itertools import islice

import pytest

from bunco.course import explorers
from tests.reference import NIGHTS_SIMULATED, NIGHTS_SOLVED

ties = explorers.find("prize_ties")


def test_a_solvable_night_is_estimated_first_and_then_computed():
    (stay,) = (row for row in NIGHTS_SOLVED if row["night"] == {"rotation": "stay"})
    first, last = ties.answers(stay["night"])
    assert "Simulated" in first and "Computed" in last
    assert f"<strong>{stay['tied']:.1%}</strong> of all nights" in last


@pytest.mark.parametrize("settings", [{"players": 4}, {}, {"players": 40, "sets": 6}])
def test_each_estimate_rests_on_more_nights_than_the_last(settings):
    answers = islice(ties.answers(settings, glimpse=True), 2)
    first, second = (
        int(re.search(r"Simulated: ([\d,]+)", answer)[1].replace(",", "")) for answer in answers
    )
    assert 50 < first < second


def test_any_other_night_is_simulated_with_its_margin():
    (longer,) = (row for row in NIGHTS_SIMULATED if row["night"] == {"sets": 2})
    share, margin = re.search(r"([\d.]+)% \(SE ([\d.]+)", ties.answer(longer["night"])).groups()
    assert abs(float(share) - 100 * longer["tied"]["buncos"]) < 2 * float(margin) < 2
