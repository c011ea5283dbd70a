from itertools import product
from math import sqrt

from bunco.course.explorers.bell_curve import explorer


def test_three_dice_match_a_count_of_every_throw():
    error = sqrt(35 / 12 / 3)
    near = sum(abs(sum(faces) / 3 - 3.5) < 2 * error for faces in product(range(1, 7), repeat=3))
    answer = explorer.answer({"thing": "die", "tries": 3})
    assert f"<strong>{error:.2f}</strong>" in answer
    assert f"<strong>{near / 216:.1%}</strong>" in answer


def test_a_win_counts_as_one():
    assert "mean of 0.52" in explorer.answer({"thing": "win", "tries": 100})
