from scipy import stats

from bunco.course import explorers


def test_the_tail_matches_scipy():
    answer = explorers.find("many_tries").answer({"tries": 18, "rarity": 6, "needed": 3})
    assert f"<strong>{stats.binom(18, 1 / 6).sf(2):.1%}</strong>" in answer


def test_needing_more_than_the_tries_is_hopeless():
    answer = explorers.find("many_tries").answer({"tries": 3, "needed": 4})
    assert "<strong>0%</strong>" in answer and "more successes than trials" in answer
