"""Every Farkle position that chapter 18 puts before the reader can occur in a turn."""

import re
from random import Random

import pytest

from bunco.course import explorers
from bunco.course.topics.farkle import positions
from bunco.games import Farkle
from tests.book import pages

CHAPTER = pages.ROOT / "notebooks/18-farkle.ipynb"
POSSIBLE = positions(Farkle(), 11_000)
DICE = {word: n for n, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)}
WORD = "|".join(DICE)


def stated(text):
    """The positions in some prose. Points in hand with no dice beside them are given 0 dice."""
    found = [(int(k), int(d)) for k, d in re.findall(r"V\((\d+), (\d)\)", text)]
    pattern = rf"([Hh]ot dice with )?(\d[\d,]*) in hand(?: and (?:({WORD}) to )?({WORD}) di)?"
    for hot, k, fewest, most in re.findall(pattern, text):
        dice = [6] if hot else range(DICE.get(fewest or most, 0), DICE.get(most, 0) + 1)
        found += [(int(k.replace(",", "")), d) for d in dice]
    for k, one, two in re.findall(r"\| (\d+) \| ([^|]+) \| (\d+) \|", text):
        found += [(int(k), d) for d, cell in enumerate([one, two], 1) if cell.isdigit()]
    return found


def test_random_play_reaches_the_same_small_positions():
    luck, farkle, seen = Random(18), Farkle(), set()
    for _ in range(4000):
        in_hand, dice = 0, 6
        while in_hand <= 400:
            seen.add((in_hand, dice))
            keeps = farkle.keeps(luck.choices([1, 2, 3, 4, 5, 5], k=dice))
            if not keeps:
                break
            kept = luck.choice(list(keeps))
            in_hand, dice = in_hand + keeps[kept], dice - len(kept) or 6
    assert seen == positions(farkle, 400)


def test_without_hot_dice_six_are_thrown_only_once():
    assert [k for k, dice in positions(Farkle(hot_dice=False), 3000) if dice in (0, 6)] == [0]


def test_every_position_in_the_text_captions_and_prompts_can_be_reached():
    found = [position for passage in pages.prose(CHAPTER) for position in stated(passage)]
    assert len(found) > 20
    assert set(found) <= POSSIBLE


@pytest.mark.parametrize(
    "text",
    [
        "You have 200 in hand and one die left.",
        "Hot dice with 250 in hand are worth 654.",
        "We know $V(250, 6)$.",
        "| 200 | 225 | 205 |",
        "Throwing with 100 in hand and one to six dice.",
        "You have 300 in hand, and the dice are not counted.",
    ],
)
def test_an_impossible_position_would_be_noticed(text):
    assert set(stated(text)) - POSSIBLE


def test_each_prompt_types_as_many_dice_as_its_position_has():
    prompts = re.findall(r"\*\*Type ([\d ]+)\*\*(.*)", pages.markdown(CHAPTER))
    assert prompts
    for faces, words in prompts:
        assert {dice for _, dice in stated(words)} == {len(faces.split())}


def test_the_explorer_starts_in_a_real_position_and_flags_the_others():
    explorer = explorers.find("farkle_keep")
    assert "real turn" not in explorer.answer({})
    assert "real turn" not in explorer.answer({"dice": 1, "in_hand": 250})
    assert "the nearest that can has 250 in hand" in explorer.answer({"typed": "5"})
    assert "has 0 in hand" in explorer.answer({"in_hand": 500, "hot_dice": False})


def test_one_die_is_never_thrown_for_points_but_may_be_to_win():
    farkle, quick = Farkle(), Farkle(goal=2000)
    assert all(farkle.mean_turn(k, 1) == k for k, dice in POSSIBLE if dice == 1)
    assert quick.wins(0, 1900, 250, 1) > 2 * (1 - quick.wins(1900, 250))
