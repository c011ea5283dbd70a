import numpy as np
import pytest
from scipy import stats

from bunco.course import explorers


@pytest.mark.parametrize(("tries", "mean"), [(6, 5), (20, 1), (20, 5), (100, 4)])
def test_the_widest_gap_between_the_binomial_and_the_poisson(tries, mean):
    counts = np.arange(tries + 20)
    gaps = stats.binom.pmf(counts, tries, mean / tries) - stats.poisson.pmf(counts, mean)
    answer = explorers.find("rare_events").answer({"tries": tries, "mean": mean})
    assert f"<strong>{100 * abs(gaps).max():.1f} percentage points</strong>" in answer
