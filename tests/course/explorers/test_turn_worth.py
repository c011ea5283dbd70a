from fractions import Fraction
from itertools import product

from bunco.course import explorers


def test_the_mean_is_all_the_points_over_the_throws_that_pass_the_dice():
    points = passes = 0
    for throw in product(range(1, 6), repeat=4):
        alike, hits = len(set(throw)) == 1, throw.count(5)
        points += (30 if hits else 7) if alike else hits
        passes += not hits
    settings = {"dice": 4, "sides": 5, "bunco": 30, "mini": 7, "mini_ends_turn": "true"}
    assert f"exactly {Fraction(points, passes)} " in explorers.find("turn_worth").answer(settings)
