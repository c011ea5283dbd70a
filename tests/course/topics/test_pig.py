import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco import Chain
from bunco.course.topics.pig import turn

NELLER = [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173]


def test_holding_at_20_gives_nellers_figures():
    assert [(k, round(float(p), 6)) for k, p in turn(20).items()] == list(
        zip([0, *range(20, 26)], NELLER, strict=True)
    )


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(1, 40), st.integers(2, 10))
def test_a_turn_is_an_absorbing_chain(hold, sides):
    faces = range(1, sides + 1)
    chain = Chain({k: {k + f if f > 1 else "out": 1 / sides for f in faces} for k in range(hold)})
    for end, chance in chain.absorption(0).items():
        assert turn(hold, sides).pmf(0 if end == "out" else end) == pytest.approx(chance)


@pytest.mark.parametrize("bad", [{"hold": 0}, {"hold": 501}, {"sides": 1}])
def test_a_bad_value_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        turn(**{"hold": 20} | bad)
