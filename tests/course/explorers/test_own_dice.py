import pytest
from scipy.stats import chisquare

from bunco.course.explorers.own_dice import explorer


def test_pasted_faces_get_scipys_p_value():
    counts = [4, 7, 5, 14]
    text = "".join(f"{face}\n" * count for face, count in enumerate(counts, 1))
    answer = explorer.answer({"throws": text, "dice": 1, "sides": 4})
    statistic, p = chisquare(counts)
    assert f"χ² is {statistic:.2f} and the computed p-value is {p:.1%}" in answer
    assert "not fair" in answer and "made-up" not in answer


def test_the_sample_is_called_made_up_and_one_die_can_be_picked_from_it():
    assert "made-up throws hold 90 rolls" in explorer.default_answer
    assert "made-up throws hold 30 rolls" in explorer.answer({"dice": 1, "columns": "Red"})


def test_too_few_throws_get_no_verdict():
    answer = explorer.answer({"throws": "6 6 6\n" * 9})
    assert "too few for the test" in answer and "p-value" not in answer
    assert "p-value" in explorer.answer({"throws": "6 6 6\n" * 10})


def test_a_tally_that_is_too_even_is_questioned():
    assert "more even than fair" in explorer.answer({"throws": "1 2 3\n4 5 6\n" * 10})
    assert "more even than fair" not in explorer.default_answer


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"throws": "1 2 3\n4 7 6"}, "Line 2"),
        ({"throws": "Desk,Trial\n1,4\n6,2"}, "Tick them under “Columns to read”"),
        ({"columns": "Green"}, "“Columns to read” must be"),
    ],
)
def test_a_fault_is_explained_in_the_words_of_the_form(settings, advice):
    answer = explorer.answer(settings)
    assert 'class="problem"' in answer and advice in answer


def boxes(settings):
    return [tuple(box) for box in explorer.limits(settings)["columns"]["boxes"]]


def test_it_says_what_it_read_and_ticks_change_that():
    rows = "".join(f"{n // 3 + 1},{1 + n * n % 5},{6 - n * n * n % 11 % 6},x\n" for n in range(18))
    paste = {"throws": "Pair,Trial 1,Trial 2,Notes\n" + rows, "columns": "2,3"}
    assert "36 rolls" in explorer.answer(paste)
    assert "Read from 2 columns (Trial 1, Trial 2)" in explorer.answer(paste)
    assert boxes(paste) == [("1", "Pair", False), ("2", "Trial 1", True), ("3", "Trial 2", True)]
    assert "18 rolls" in explorer.answer(paste | {"columns": "3"})
    assert boxes({"columns": "Red"})[:2] == [("1", "Red", True), ("2", "White", False)]


def test_a_tally_gets_the_verdict_of_its_counts():
    paste = {"throws": "Face,Observed\n1,5\n2,10\n3,10\n4,10\n5,10\n6,15"}
    answer = explorer.answer(paste)
    assert "60 rolls" in answer and "χ² is 5.00" in answer and "Read as a tally" in answer
    assert boxes(paste) == [("2", "Observed", True)]
