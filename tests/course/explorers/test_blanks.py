from itertools import product

from bunco.course import explorers


def test_blanks_match_a_count_of_every_throw():
    throws = product(range(1, 6), repeat=4)
    blanks = sum(5 not in throw and len(set(throw)) > 1 for throw in throws)
    answer = explorers.find("blanks").answer({"dice": 4, "sides": 5})
    assert f"exactly {blanks} score nothing" in answer
    assert f"<strong>{blanks / 5**4:.1%}</strong>" in answer


def test_without_minis_every_throw_with_no_target_is_blank():
    assert f"exactly {5**3} score" in explorers.find("blanks").answer({"minis": "false"})


def test_a_negative_short_cut_is_called_impossible():
    answer = explorers.find("blanks").answer({"dice": 6, "sides": 4})
    assert "−50.0%" in answer and "impossible" in answer
