from scipy import stats

from bunco.course import explorers


def test_the_ladder_after_two_rounds_and_in_the_long_run():
    answer = explorers.find("ladder").answer({"start": 3, "chance": 75})
    assert f"<strong>{0.75**2:.1%}</strong>. In the long run it is <strong>{9 / 13:.1%}" in answer


def test_a_table_that_is_not_there_means_the_last():
    ladder = explorers.find("ladder")
    assert ladder.answer({"start": 4}) == ladder.answer({"start": 3}) != ladder.answer({"start": 1})


def test_lucky_champions_keep_none_of_their_lead():
    best = sum(1 - stats.binom.cdf(k, 30, 0.5) ** 40 for k in range(30))
    answer = explorers.find("standings").answer({"players": 40, "nights": 5})
    assert f"<strong>{best:.1f}</strong> and then <strong>15.0</strong>" in answer
    assert "keep 0% of" in answer
