import numpy as np


def never_tied(half, pairs):
    lead = np.ones(1)
    for _ in range(2 * half):
        lead = np.convolve(lead, [0.5, 0, 0.5])
        lead[len(lead) // 2] = 0
    return pairs * lead.sum()


def visits(goal, p):
    """The mean number of visits to each fortune between 0 and the goal, from each."""
    return np.linalg.inv(
        np.eye(goal - 1) - p * np.eye(goal - 1, k=1) - (1 - p) * np.eye(goal - 1, k=-1)
    )


def unfair_ruin(percent, start, more):
    return visits(start + more, percent / 100)[start - 1, -1] * percent / 100


def length_of_a_fair_game(mine, theirs):
    return visits(mine + theirs, 0.5)[mine - 1].sum()
