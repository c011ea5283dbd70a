import pytest

from bunco.course import explorers


def test_pigs_advice_has_a_gap_at_41_to_49():
    answer = explorers.find("pig_strategy").answer({"mine": 41, "theirs": 49})
    assert "hold with 22 to 26 and with 28 to" in answer
    racing = explorers.find("pig_strategy").answer({"mine": 41, "theirs": 90})
    assert "roll until you reach the goal" in racing


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (
            {"typed": "1 1 2 3 5 6"},
            "Keep the 1 and throw on.</strong> The turn then averages 378.8",
        ),
        ({"typed": "1,3,5", "in_hand": 150}, "Keep the 1, 5 and bank"),
        ({"typed": "223344"}, "Farkle!"),
        ({"typed": "223344", "bonuses": True, "hot_dice": False}, "averages 750.0"),
        ({"typed": "1 7"}, "Type one to six faces"),
    ],
)
def test_the_advice_on_a_throw_of_farkle(settings, words):
    assert words in explorers.find("farkle_keep").answer(settings)
