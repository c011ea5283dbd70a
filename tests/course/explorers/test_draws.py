from scipy import stats

from bunco.course import explorers


def test_both_distributions_match_scipy():
    settings = {"slips": 20, "winners": 7, "draws": 9, "wanted": 2, "scale": 3}
    answer = explorers.find("draws").answer(settings)
    kept, replaced = stats.hypergeom(60, 21, 9), stats.binom(9, 7 / 20)
    assert f"<strong>{kept.pmf(2):.1%}</strong>" in answer
    assert f"With replacement it is {replaced.pmf(2):.1%}" in answer
    assert f"{kept.std():.2f} without replacement and {replaced.std():.2f} with it" in answer


def test_the_ten_percent_condition_includes_its_boundary():
    draws = explorers.find("draws")
    assert "condition holds" in draws.answer({"draws": 12, "scale": 10})
    assert "condition fails" in draws.answer({"slips": 13, "draws": 4, "scale": 3})


def test_the_other_controls_follow_a_shrinking_hat():
    settings = {"slips": 5, "winners": 40, "draws": 30, "wanted": 20}
    answer = explorers.find("draws").answer(settings)
    assert "Draw 5 of 5 slips" in answer and "5 winners is <strong>100%" in answer
