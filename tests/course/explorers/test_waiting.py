from scipy import stats

from bunco.course import explorers


def test_the_percentile_matches_scipy():
    answer = explorers.find("waiting").answer({"prize": "mini", "dice": 4, "sure": 90})
    assert f"<strong>{stats.geom(5 / 6**4).ppf(0.9):.0f} throws</strong>" in answer


def test_misses_move_the_curve_and_leave_the_wait():
    median = int(stats.geom(1 / 36).median())
    answer = explorers.find("waiting").answer({"prize": "either", "missed": 300})
    assert f"<strong>{median} more throws</strong>" in answer
    assert f"Throw {300 + median}<" in answer
