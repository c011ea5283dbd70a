"""One player's travels among the tables, as a Markov chain."""

from fractions import Fraction

from bunco._util.checks import choice, number, whole
from bunco.chain import Chain

ROTATIONS = ("ladder", "circuit")

_MOST_TABLES = 100


def travels(tables: int, chance: Fraction | float = 0.5, rotation: str = "ladder") -> Chain:
    """The chain for a player who wins each round with this chance. The head table is 1.

    >>> travels(3, chance=0.6).stationary(exact=True)
    {1: 9/19, 2: 6/19, 3: 4/19}
    """
    last, p = whole("tables", tables, 1, _MOST_TABLES), number("chance", chance, 0, 1)
    on_ladder = choice("rotation", rotation, ROTATIONS) == "ladder"

    def moves(table: int) -> dict[int, Fraction]:
        won, lost = max(table - 1, 1), min(table + 1, last)
        if not on_ladder:
            lost = last if table == 1 else table
        return {won: p, lost: 1 - p} if won != lost else {won: Fraction(1)}

    return Chain({table: moves(table) for table in range(1, last + 1)})
