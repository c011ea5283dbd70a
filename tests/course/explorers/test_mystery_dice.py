import re

import pytest
from scipy.stats import chisquare

from bunco.course.explorers.mystery_dice import explorer


def counts(answer):
    return [int(n) for n in re.search(r"They came up ([\d, ]+) times", answer)[1].split(",")]


def test_the_truth_and_the_test_stay_hidden_until_asked_for():
    assert not re.search("These dice are|p-value", explorer.answer({"throws": 500}))
    answer = explorer.answer({"throws": 50, "test": True})
    assert f"p-value is {chisquare(counts(answer)).pvalue:.1%}" in answer
    assert "These dice are" not in answer


def test_another_throw_adds_three_rolls_to_the_same_tally():
    before, after = (counts(explorer.answer({"throws": n})) for n in (40, 41))
    gains = [new - old for old, new in zip(before, after, strict=True)]
    assert min(gains) >= 0 and sum(gains) == 3


@pytest.mark.parametrize("case", range(1, 9))
def test_the_reveal_describes_the_dice_that_were_thrown(case):
    answer = explorer.answer({"case": case, "throws": 5000, "load": 3, "verdict": "loaded"})
    shares = [count / 15_000 for count in counts(answer)]
    if face := re.search(r"Right\. These dice are loaded: they show a (\d)", answer):
        assert shares[int(face[1]) - 1] == pytest.approx(1 / 3, abs=0.015)
    else:
        assert "Wrong. These dice are fair" in answer
        assert shares == pytest.approx([1 / 6] * 6, abs=0.015)
