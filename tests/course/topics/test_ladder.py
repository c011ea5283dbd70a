from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco import Night
from bunco.course.topics.ladder import ROTATIONS, travels


@pytest.mark.parametrize("rotation", ROTATIONS)
def test_the_chain_moves_a_player_as_simulated_nights_do(rotation):
    seats = Night(players=16, rotation=rotation).cards(4000, seed=1).tables[:, 0]
    for start in range(1, 5):
        later = seats[seats[:, 0] == start, 3]
        seen = np.bincount(later, minlength=5)[1:] / len(later)
        chances = list(travels(4, rotation=rotation).after(3, start).values())
        assert seen == pytest.approx(chances, abs=2 / len(later) ** 0.5)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(1, 12), st.integers(1, 99))
def test_each_rung_multiplies_the_share_by_the_odds(tables, wins):
    shares = np.array([((100 - wins) / wins) ** rung for rung in range(tables)])
    settled = travels(tables, Fraction(wins, 100)).stationary()
    assert list(settled.values()) == pytest.approx(shares / shares.sum())


@pytest.mark.parametrize("bad", [{"tables": 0}, {"chance": 1.5}, {"rotation": "stay"}])
def test_a_bad_value_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        travels(**{"tables": 3} | bad)
