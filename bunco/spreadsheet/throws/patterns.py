"""Patterns that give a column away as a counter, a label or a sum, and how seldom dice make them.

A pattern allows certain values in each row. If the column keeps to it, its luck is the chance that
a die would do the same. That die is loaded like the column, so a loaded die shows no pattern.
"""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import accumulate
from operator import methodcaller

Values = Sequence[float]
Pattern = Iterable[Collection[float]]  # For each row, the values allowed.

_LONGEST_CYCLE = 60
_WORKED_OUT: tuple[Callable[[Values], float], ...] = (
    sum,
    max,
    min,
    lambda throw: max(throw) - min(throw),
    lambda throw: sorted(throw)[len(throw) // 2],
    lambda throw: max(map(throw.count, throw)),
    lambda throw: len(set(throw)),
)


def luck(values: Values, patterns: Iterable[Pattern], sides: int) -> float:
    """The smallest chance that a die keeps to one of these patterns as the values do; else 1."""
    seen = Counter(values)

    def chance(pattern: Pattern) -> float:
        product = 1.0
        for value, allowed in zip(values, pattern, strict=True):
            if value not in allowed:
                return 1.0
            # One roll more of each face keeps a few rows from saying too much.
            share = sum(seen[each] + 1 for each in allowed if each in seen)
            if len(allowed) < len(seen):
                product *= share / (len(values) + max(sides, len(seen)))
        return product

    return min(map(chance, patterns), default=1.0) if len(seen) > 1 else 1.0


def fits(values: Values, pattern: Pattern) -> bool:
    """Do the values keep to the pattern?"""
    return all(value in allowed for value, allowed in zip(values, pattern, strict=True))


def counting(values: Values) -> Iterator[Pattern]:
    """Counting on, perhaps from 1 again, or in even blocks, or round and round."""
    anything = set(values)
    yield [{0, 1} if values[0] < 2 else anything, *({value + 1} for value in values[:-1])]
    yield [anything, *({value + 1, 1} for value in values[:-1])]
    for period in range(1, min(len(values) // 2, _LONGEST_CYCLE) + 1):
        for step in (0, 1):
            yield _repeating(values, period, step, anything)


def _repeating(values: Values, period: int, step: int, anything: set[float]) -> Pattern:
    for row in range(len(values)):
        yield anything if row < period else {values[row - period] + step}


def worked_out(throws: Sequence[Values], sides: int) -> Iterator[Pattern]:
    """A sum, a highest face, a count of sixes or the like, of the last few numbers of each row."""
    width = len(throws[0])
    for dice in {*range(2, min(width, 6) + 1), width} - {0, 1}:
        for work in _WORKED_OUT:
            yield _each(work, throws, dice)
        for face in range(1, sides + 1):
            yield _each(methodcaller("count", face), throws, dice)


def _each(work: Callable[[Values], float], throws: Sequence[Values], dice: int) -> Pattern:
    return ({work(throw[-dice:])} for throw in throws)


def grouped(values: Values) -> Iterator[Pattern]:
    """Each value in a block of its own, as group numbers are, and a sheet sorted by one die."""
    anything = set(values)
    yield [anything, *({v for v in anything if v >= value} for value in values[:-1])]
    yield [anything, *({value, value + 1, 1} for value in values[:-1])]
    if 2 * len(anything) > len(values):  # Too few repeats to speak of blocks.
        return
    unused = accumulate(values[:-1], lambda left, value: left - {value}, initial=anything)
    yield [left | {value} for left, value in zip(unused, [math.nan, *values[:-1]], strict=True)]


def following(labels: Sequence[str], values: Values) -> Pattern:
    """The same value whenever a label comes again, as a student's table would be."""
    first: dict[str, float] = {}
    anything = set(values)
    for label, value in zip(labels, values, strict=True):
        yield {first[label]} if label in first else anything
        first.setdefault(label, value)
