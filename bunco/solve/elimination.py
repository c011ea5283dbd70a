"""Solving a chain by removing its states one at a time, for floats, Fractions and formulas alike.

With Q the moves among the states and R the ways out, the chances of each way out solve X = R + QX,
and the mean numbers of steps solve t = 1 + Qt. Removing a state sends each move into it on to
wherever it leads. That never subtracts, so floats stay accurate even when absorption is very rare.

The method is Grassmann, Taksar and Heyman's (Operations Research, 1985, 1107–1116), as described
with QuantEcon's `gth_solve`. `tests/model/test_chain.py` holds it to sympy's matrix inverse.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bunco._util.formulas import Effort

Numbers: TypeAlias = NDArray[Any]  # Floats, or else Fractions or formulas in an array of objects.


def reachable(links: NDArray[np.bool_], starts: Any) -> NDArray[np.bool_]:
    """Which states the links lead to from the starts, in any number of steps."""
    seen = np.zeros(len(links), dtype=bool)
    seen[starts] = True
    frontier = seen
    while frontier.any():
        frontier = links[frontier].any(axis=0) & ~seen
        seen = seen | frontier
    return seen


@contextmanager
def _within_floats() -> Iterator[None]:
    try:
        with np.errstate(all="raise", under="ignore"):
            yield
    except FloatingPointError:
        raise ValueError("some of these chances are too small for floats; try exact=True") from None


@_within_floats()
def from_first(moves: Numbers, exits: Numbers) -> tuple[Numbers, Any]:
    """From state 0: the chance of leaving by each exit, and the mean number of steps."""
    steps = np.ones((len(moves), 1), dtype=moves.dtype)
    work = _eliminate(np.hstack([steps, exits, moves]), exits.shape[1] + 1)
    leaving = work[0, 1 : exits.shape[1] + 1]
    return leaving / leaving.sum(), work[0, 0] / leaving.sum()


@_within_floats()
def from_each(moves: Numbers, exits: Numbers) -> tuple[Numbers, Numbers]:
    """The same as `from_first`, with a row for each state."""
    extra = exits.shape[1] + 1
    work = _eliminate(np.hstack([np.ones_like(exits[:, :1]), exits, moves]), extra)
    answers, earlier = work[:, :extra], np.tril(work[:, extra:], -1)
    leaving = (answers[:, 1:].sum(axis=1) + earlier.sum(axis=1))[:, None]
    effort = Effort()
    effort.spend(answers.size, leaving[:, 0])
    answers, earlier = answers / leaving, earlier / leaving
    for state in np.flatnonzero(np.count_nonzero(earlier, axis=1)):
        effort.spend(state * extra, earlier[state])
        answers[state] += earlier[state, :state] @ answers[:state]
    return answers[:, 1:], answers[:, 0]


@_within_floats()
def stationary(moves: Numbers) -> Numbers:
    """The long-run shares of a chain in which every state leads to every other."""
    work = _eliminate(moves.copy(), 0)
    shares = np.zeros(len(moves), dtype=moves.dtype)
    shares[0] = moves[0].sum()
    effort = Effort()
    for state in range(1, len(moves)):
        sources = np.flatnonzero(work[:state, state])
        effort.spend(len(sources), shares[sources])
        shares[state] = shares[sources] @ work[sources, state] / work[state, :state].sum()
        if moves.dtype != object:  # Shares can grow past the largest float.
            shares /= shares.sum()
    effort.spend(2 * len(shares), shares)
    result: Numbers = shares / shares.sum()
    return result


def _eliminate(work: Numbers, extra: int) -> Numbers:
    """Reroute every move into the last state to where it leads next, and so on back to state 1.

    The first `extra` columns, if any, hold a count of steps and then the exits.
    """
    effort = Effort()
    for state in range(len(work) - 1, 0, -1):
        column = extra + state
        onward = work[state, :column]
        sources = work[:state, column].nonzero()[0]
        shares = work[sources, column, None] / onward[min(extra, 1) :].sum()
        if work.dtype == object:  # Here even a product with 0 is slow.
            targets = np.flatnonzero(onward)
            changed = np.ix_(sources, targets)
            operands = np.concatenate([onward[targets], shares[:, 0], work[changed].ravel()])
            effort.spend((len(sources) + 1) * len(targets), operands)
            work[changed] += shares * onward[targets]
        else:
            work[sources, :column] += shares * onward
    return work
