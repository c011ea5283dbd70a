import re
from dataclasses import fields

import pytest

from bunco import Rules
from bunco.course import explorers

house_rules = explorers.find("house_rules")


def test_every_rule_has_a_control():
    assert {field.name for field in fields(Rules)} <= set(house_rules.defaults)


@pytest.mark.parametrize(("target", "hit"), [("highest", 3 / 8), ("ones", 1 / 8)])
def test_a_race_to_one_point_with_loaded_dice(target, hit):
    answer = house_rules.answer(
        {"goal": 1, "mini": 0, "weights": "0.5, 0.5 0.5 0.5 0.5 1.5", "target": target}
    )
    blank = (1 - hit) ** 3
    assert f"<strong>{1 / (1 - blank):.1f} turns" in answer
    assert f"<strong>{1 / (1 + blank):.2%}" in answer


@pytest.mark.parametrize(
    "weights", [".1 .1 .1 .1 .1 .2", "1/7, 1/7, 1/7, 1 / 7, 1/7, 2/7", "(1, 1., 1.0, 1, 1, 2)"]
)
def test_weights_may_be_written_as_people_write_them(weights):
    whole = house_rules.answer({"weights": "1 1 1 1 1 2"})
    assert house_rules.answer({"weights": weights}) == whole != house_rules.default_answer


# Blanks out of 216, by hand: of the usual 120, 18 are straights, 60 pairs and 12 two ones.
@pytest.mark.parametrize(
    ("name", "blanks", "scoring"),
    [
        ("straights", 102, 114),
        ("free_throw", 60, 96),
        ("snake_eyes", 108, 96),
        ("cursed_triples", 120, 91),
    ],
)
def test_each_ready_made_rule_in_a_race_to_one_point(name, blanks, scoring):
    answer = house_rules.answer({"goal": 1, "house_rule": name})
    passes = 1 - scoring / (216 - 60 * (name == "free_throw"))
    assert f"<strong>{1 / (1 + passes):.2%}" in answer
    assert f"{blanks / 216:.1%}" in answer


def test_a_bigger_bunco_changes_nothing_and_a_note_says_why():
    assert house_rules.answer({"bunco": 100}) == house_rules.default_answer
    assert "already reaches the goal" in house_rules.default_answer
    assert "already reaches the goal" not in house_rules.answer({"goal": 22})


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"weights": "1 2 3"}, "need 6 weights"),
        ({"weights": "1 1 1 1 1 -1"}, "plain number"),
        ({"weights": "1 1 1 1 1 1/0"}, "plain number"),
        ({"weights": "0 0 0 0 0 0"}, "above 0"),
        ({"weights": "1 1 1 1 1 0", "mini": 0}, "never ends"),
        ({"weights": "9999 1 1 1 1 1", "wipeout": True}, "over 100,000 turns"),
        ({"dice": 2, "sides": 2, "roll_out": True}, "endless"),
    ],
)
def test_awkward_rules_are_explained(settings, words):
    assert words in house_rules.answer(settings)


def test_two_at_home_with_a_rotating_start_are_even():
    answer = explorers.find("home_game").answer({"teams": 2})
    share, margin = map(float, re.search(r"<strong>([\d.]+)% \(SE ([\d.]+)", answer).groups())
    assert abs(share - 50) < 2 * margin
    assert "exactly fair" in answer


def test_pig_with_a_single_roll():
    answer = explorers.find("pig").answer({"hold": 2, "sides": 5})
    assert f"<strong>{(2 + 3 + 4 + 5) / 5:.2f} points" in answer and "<strong>20.0%" in answer
