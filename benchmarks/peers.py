"""The one-table questions put to general tools, each in the fastest way that we found for it.

Every function imports what it needs and returns the work to be timed.
"""

import random
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from benchmarks.nights import POINTS

SCORING = Counter(filter(None, POINTS))
ALL, BLANK = len(POINTS), POINTS.count(0)


def icepool_wins(goal):
    """Memoized recursion. Two blanks in a row change nothing, so they are left out of the die."""
    from icepool import Die

    sys.setrecursionlimit(100_000)
    times = [ways * ALL for ways in SCORING.values()] + [ways * BLANK for ways in SCORING.values()]

    @cache
    def wins(mine, theirs):
        if mine >= goal:
            return True
        i_score = [wins(mine + points, theirs) for points in SCORING]
        they_score = [loses(theirs + points, mine) for points in SCORING]
        return Die(i_score + they_score, times=times).simplify()

    @cache
    def loses(mine, theirs):
        if mine >= goal:
            return False
        die = wins(mine, theirs)
        return Die({True: die.quantity(False), False: die.quantity(True)})

    return lambda: wins(0, 0).probability(True)


def fraction_wins(goal):
    """The same recurrence in Fractions, with each pair of positions solved together."""
    sys.setrecursionlimit(100_000)
    blank = Fraction(BLANK, ALL)
    chances = [(points, Fraction(ways, ALL)) for points, ways in SCORING.items()]
    repeats = 1 / (1 - blank**2)

    @cache
    def by_scoring(mine, theirs):
        return sum(p * wins(mine + n, theirs) if mine + n < goal else p for n, p in chances)

    @cache
    def wins(mine, theirs):
        return (by_scoring(mine, theirs) + blank * (1 - blank - by_scoring(theirs, mine))) * repeats

    return lambda: wins(0, 0)


def sympy_wipeout_wins(goal, dense):
    """An equation for each pair of scores. A dense matrix goes straight to FLINT's solver."""
    from sympy import QQ
    from sympy.external.gmpy import GROUND_TYPES
    from sympy.polys.matrices import DomainMatrix

    if GROUND_TYPES != "flint":
        raise SystemExit("sympy is not using python-flint; install benchmarks/requirements.txt")
    scoring, size = SCORING - Counter({5: 1}), goal * goal

    def solve():
        rows = {}
        for row, (mine, theirs) in enumerate(product(range(goal), repeat=2)):
            terms = Counter({row: ALL, size: BLANK + 1})
            terms[theirs * goal + mine] += BLANK
            terms[theirs * goal] += 1
            for points, ways in scoring.items():
                if mine + points < goal:
                    terms[row + points * goal] -= ways
                else:
                    terms[size] += ways
            rows[row] = {column: QQ(ways) for column, ways in terms.items()}
        system = DomainMatrix(rows, (size, size + 1), QQ)
        if dense:
            answer = system[:, :size].to_dense().lu_solve(system[:, size:].to_dense())[0, 0]
        else:
            answer = system.rref(method="GJ")[0][0, size]
        return Fraction(int(answer.element.numerator), int(answer.element.denominator))

    return solve


def scipy_wins(goal):
    """Ordered by total score, the matrix is triangular but for pairs, so nothing fills in."""
    import numpy as np
    from scipy import sparse
    from scipy.sparse.linalg import spsolve

    def solve():
        chances = [ways / ALL for ways in SCORING.values()]
        up = sparse.diags_array(chances, offsets=list(SCORING), shape=(goal, goal))
        state = np.arange(goal * goal)
        mine, theirs = np.divmod(state, goal)
        swap = sparse.csr_array((np.full(len(state), BLANK / ALL), (state, theirs * goal + mine)))
        scoring = sparse.kron(up, sparse.eye_array(goal), format="csr")
        matrix = sparse.eye_array(len(state), format="csr") - scoring + swap
        constants = np.repeat(1 - up.sum(axis=1), goal)
        order = np.lexsort((abs(mine - theirs), mine + theirs))
        matrix = matrix[order][:, order].tocsc()
        return float(spsolve(matrix, constants[order], permc_spec="NATURAL")[0])

    return solve


def loop_wins(rounds):
    """One random number and one look-up for each throw, counting only who wins."""

    def play():
        uniform, points, first = random.Random(1).random, POINTS, 0
        for _ in range(rounds):
            rolling = waiting = 0
            first_is_rolling = True
            while True:
                if throw := points[int(uniform() * 216.0)]:
                    rolling += throw
                    if rolling >= 21:
                        break
                else:
                    rolling, waiting = waiting, rolling
                    first_is_rolling = not first_is_rolling
            first += first_is_rolling
        return first / rounds

    return play
