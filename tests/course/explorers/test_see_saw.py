import pytest

from bunco.course import explorers


@pytest.mark.parametrize(
    ("load", "mean"),
    [("die", sum(range(1, 7)) / 6), ("sixes", 3 / 6), ("points", (75 + 2 * 15 + 5 * 5 + 21) / 216)],
)
def test_the_plank_balances_at_the_mean_and_tips_towards_it(load, mean):
    for nudge, state in ((-1, "tips to the right"), (0, "balances"), (1, "tips to the left")):
        answer = explorers.find("see_saw").answer({"load": load, "pivot": round(10 * mean) + nudge})
        assert f"<strong>{state}</strong>" in answer
