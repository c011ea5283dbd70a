import re

import pytest

from bunco import Night
from bunco.course.explorers.tonight import explorer


def test_a_players_buncos_average_a_twelfth_of_the_solved_rooms():
    answer = explorer.answer({"sets": 1, "bell": "turn", "lower_tables": "stop"})
    some = int(re.search(r"tonight is <strong>(\d+)%", answer)[1]) / 100
    one, two = (int(re.search(rf"; {n} Buncos?: (\d+)%", answer)[1]) / 100 for n in (1, 2))
    mean = Night().solve().buncos.mean() / 12
    assert one + 2 * two + 3 * (some - one - two) == pytest.approx(mean, abs=0.02)
