import re

import pytest
from scipy import stats

from bunco.course import explorers


def standing(throws, seed):
    answer = explorers.find("hall").answer({"throws": throws, "seed": seed})
    count = int(re.search(r"<strong>(\d+) of the 400", answer)[1])
    assert answer.count('r="7"') == count
    return count


def test_halls_leave_the_right_number_standing():
    ten_halls = stats.binom(10 * 400, (215 / 216) ** 216)
    total = sum(standing(216, seed) for seed in range(1, 11))
    assert total == pytest.approx(ten_halls.mean(), abs=4 * ten_halls.std())


def test_nobody_stands_up_again():
    counts = [standing(throws, seed=3) for throws in range(0, 240, 12)]
    assert counts[0] == 400 and counts == sorted(counts, reverse=True)


def test_the_first_hall_is_as_ordinary_as_the_chapter_says():
    assert standing(216, seed=1) > 400 / 3
    assert standing(1008, seed=1) > 0
