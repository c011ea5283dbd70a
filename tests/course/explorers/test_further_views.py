import re
from itertools import product
from math import comb, prod

import numpy as np
import pytest

from bunco import Round, Rules
from bunco.course import explorers


@pytest.mark.parametrize("sides", [3, 6])
def test_score_cards_agree_with_every_run_of_four_rounds(sides):
    bunco = Round(Rules(sides=sides)).bunco_chance() / 4
    results = {(0, 0): 0.5, (0, 1): 0.5 - bunco, (1, 1): bunco}
    runs = list(product(results, repeat=4))
    cards = np.sum(runs, axis=1)
    chances = np.array([prod(results[result] for result in run) for run in runs])
    grid = np.cov(cards.T, aweights=chances, ddof=0)
    one = cards[:, 0] == 1

    answer = explorers.find("score_cards").answer({"rounds": 4, "sides": sides})
    assert f"wins is {grid[0, 1]:.3f}" in answer
    assert f"<strong>{grid[0, 1] / np.sqrt(grid[0, 0] * grid[1, 1]):.2f}<" in answer
    assert f"<td>{np.average(cards[one, 1], weights=chances[one]):.2f}</td>" in answer


def test_unbroken_leads_are_as_common_as_the_mirror_says():
    answers = [explorers.find("lead").answer({"played": 12, "seed": n}) for n in range(1, 101)]
    unbroken = sum(int(re.search(r"In (\d+) of these 20", answer)[1]) for answer in answers)
    assert unbroken / 2000 == pytest.approx(2 * comb(12, 6) / 2**12, abs=0.04)
