import pytest
from scipy import stats

from bunco.course.topics.bayes import BayesTable
from bunco.course.topics.beliefs import Belief


@pytest.mark.parametrize("counts", [(1, 1), (4, 2), (1, 201), (100, 500), (10_000, 10_000)])
def test_a_belief_is_the_beta_distribution(counts):
    belief, beta = Belief(*counts), stats.beta(*counts)
    assert belief.mean() == pytest.approx(beta.mean())
    assert belief.density(beta.median()) == pytest.approx(beta.pdf(beta.median()))
    assert belief.interval() == pytest.approx(beta.interval(0.95), abs=2e-4)


def test_adding_counts_is_bayes_rule():
    before = Belief(10, 50)
    grid = {p: before.density(p) for p in (strip / 1000 for strip in range(1, 1000))}
    posterior = BayesTable(grid, lambda p: p**7 * (1 - p) ** 13).posterior
    assert before.update(7, 13).density(0.2) == pytest.approx(1000 * posterior[0.2])


def test_a_belief_needs_some_of_each():
    with pytest.raises(ValueError, match="hits"):
        Belief(0, 5)
