"""Markov chains with labelled states, for Bunco and for games of your own."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from itertools import islice
from typing import Any, TypeAlias

import numpy as np

from bunco._util import formulas
from bunco._util.checks import as_float, chances_in, flag, generator, several, shown, whole
from bunco._util.display import table
from bunco._util.fractions import rational
from bunco.distribution import Distribution
from bunco.simulate.walks import walk
from bunco.solve import elimination
from bunco.solve.elimination import Numbers, reachable
from bunco.solve.race import Floats, Race, TooSlow

State: TypeAlias = Any  # Anything hashable.
Moves: TypeAlias = Mapping[State, Mapping[State, Any]]

_MOST_STATES = 1_000
_MOST_CELLS = 10_000_000  # In the table that `history` returns.
_MOST_IN_SYMPY = 300
_SHOWN = 12  # States in a notebook display.


class _Entrance:
    """A state of its own, from which one step leads to a starting distribution."""

    def __repr__(self) -> str:
        return "the start"


_ENTRANCE = _Entrance()


class Chain:
    """A Markov chain, given as each state's chances of moving to each other state.

    A state with no moves of its own is absorbing. Answers are floats, or sympy fractions with
    `exact=True`. Here is a drunkard, between a bar at 0 and home at 4:

    >>> walk = Chain({corner: {corner - 1: 0.5, corner + 1: 0.5} for corner in (1, 2, 3)})
    >>> walk.absorption(1, exact=True), walk.mean_steps(2)
    ({0: 3/4, 4: 1/4}, 4.0)
    >>> walk.after(2, start=1)
    {1: 0.25, 2: 0.0, 3: 0.25, 0: 0.5, 4: 0.0}
    >>> walk.after(1, start={1: 0.5, 3: 0.5})[2]  # From a distribution over the states.
    0.5

    If a chance holds a sympy symbol, the answers are formulas:

    >>> from sympy.abc import p
    >>> Chain({1: {0: 1 - p, 2: p}, 2: {1: 1 - p, 3: p}}).absorption(1)[3]
    p**2/(p**2 - p + 1)
    """

    def __init__(self, moves: Mapping[State, Mapping[State, Any]]) -> None:
        if not isinstance(moves, Mapping) or not all(
            isinstance(m, Mapping) for m in moves.values()
        ):
            raise TypeError(f"moves must look like {{state: {{next: chance}}}}, not {shown(moves)}")
        states = list(dict.fromkeys([*moves, *(to for row in moves.values() for to in row)]))
        _check_size(len(states))
        rows = {state: _possible(moves.get(state) or {state: 1}) for state in states}
        if any(formulas.is_formula(p) for row in rows.values() for p in row.values()):
            matrix = _filled(formulas.in_one_field(rows), object)
            self._start(states, matrix, matrix.copy)
        else:
            self._start(states, _from_numbers(rows), partial(_from_numbers, rows, exact=True))

    @classmethod
    def from_matrix(cls, matrix: Any, states: Sequence[Hashable] | None = None) -> Chain:
        """A chain from a square table with a row for each state: 0, 1, ... unless named."""
        rows = matrix.tolist() if hasattr(matrix, "tolist") else matrix
        if isinstance(matrix, np.ndarray) and matrix.ndim == 2:  # Keep float32 known as such.
            rows = list(np.asarray(matrix))
        if not isinstance(rows, Sequence):
            raise TypeError(f"matrix must be a list of rows, not {shown(matrix)}")
        size = _check_size(len(rows))
        names = (
            range(size) if states is None else several("states", states, size, "each row's name")
        )
        if not all(map(_can_label, names)):
            raise TypeError(f"states must be numbers, strings or tuples, not {shown(states)}")
        if len(set(names)) < size:
            raise ValueError(f"states must all differ, not {shown(states)}")
        rows = [several("each row", row, size, "a chance for each state") for row in rows]
        moves = (dict(zip(names, row, strict=True)) for row in rows)
        return cls(dict(zip(names, moves, strict=True)))

    @classmethod
    def _built(cls, states: Iterable[State], matrix: Floats, exact: Callable[[], Numbers]) -> Chain:
        """A chain from trusted parts, whose Fractions are worked out only if they are wanted."""
        chain = cls.__new__(cls)
        chain._start(states, matrix, exact)
        return chain

    def _start(self, states: Iterable[State], matrix: Floats, exact: Callable[[], Numbers]) -> None:
        self._index = {state: i for i, state in enumerate(states)}
        self._matrix, self._make_exact = matrix, exact

    @property
    def states(self) -> tuple[State, ...]:
        """The labels, in the order of the matrix's rows."""
        return tuple(self._index)

    @property
    def matrix(self) -> Floats:
        """The chance of moving from each row's state to each column's. It cannot be changed."""
        view = self._floats("matrix").view()
        view.flags.writeable = False
        return view

    def to_sympy(self) -> Any:
        """The matrix in exact fractions or formulas, in the order of `states`."""
        import sympy

        whole("the number of states", len(self._index), 1, _MOST_IN_SYMPY, "try matrix instead")
        return sympy.Matrix(
            [[self._answer(p, True) if p else 0 for p in row] for row in self._exact]
        )

    @property
    def absorbing(self) -> tuple[State, ...]:
        """The states that the chain never leaves."""
        return tuple(state for state, i in self._index.items() if self._stuck[i])

    def after(self, steps: int, start: State, *, exact: bool = False) -> dict[State, Any]:
        """The chance of being in each state after some steps."""
        steps = whole("steps", steps, 0, 10**18)
        if longer := self._entered_by(start):
            chances = longer.after(min(steps + 1, 10**18), _ENTRANCE, exact=exact)
            return {state: chances[state] for state in self.states}
        if self._numbers(exact).dtype == object:
            here = next(islice(self._walk(start, self._exact), min(steps, 2**31 - 1), None))
        elif steps <= 20 * len(self._index):
            here = next(islice(self._walk(start, self._matrix), steps, None))
        else:
            here, leap = next(self._walk(start, self._matrix)), self._matrix
            for digit in reversed(f"{steps:b}"):
                here = here @ leap if digit == "1" else here
                leap = leap @ leap
                leap /= leap.sum(axis=1, keepdims=True)  # Or rounding doubles with each squaring.
        return self._labelled(self.states, here)

    def history(self, steps: int, start: State) -> Floats:
        """The chance of each state (columns) after 0, 1, ... `steps` steps (rows)."""
        most = _MOST_CELLS // max(100, len(self._index))
        steps = whole("steps", steps, 0, most, "try after(), which leaps to any one step")
        if longer := self._entered_by(start):
            rows = longer._walk(_ENTRANCE, longer._floats("history()"))
            return np.array(list(islice(rows, 1, steps + 2)))[:, :-1]
        return np.array(list(islice(self._walk(start, self._floats("history()")), steps + 1)))

    def simulate(
        self, steps: int, start: State, seed: int | np.random.Generator | None = None
    ) -> list[State]:
        """One random walk: the state after 0, 1, ... `steps` steps.

        >>> Chain({"well": {"well": 0.5, "ill": 0.5}, "ill": {"well": 1}}).simulate(4, "well", 1)
        ['well', 'ill', 'well', 'well', 'ill']
        """
        steps = whole("steps", steps, 0, _MOST_CELLS, "try a second walk from where this one ends")
        if longer := self._entered_by(start):
            seed = generator(seed)
            start = longer.simulate(1, _ENTRANCE, seed)[1]
        visits = walk(self._floats("simulate()"), self._find(start), generator(seed))
        states = self.states
        path = [states[i] for i in islice(visits, steps + 1)]
        return path + path[-1:] * (steps + 1 - len(path))

    def absorption(self, start: State, *, exact: bool = False) -> dict[State, Any]:
        """The chance of ending in each absorbing state. What is missing from 1 never ends."""
        if longer := self._entered_by(start):
            return longer.absorption(_ENTRANCE, exact=exact)
        matrix, first = self._numbers(exact), self._find(start)
        ends = np.flatnonzero(self._stuck)
        if not len(ends):
            raise ValueError("this chain has no absorbing state; try stationary()")
        if self._stuck[first] or not self._can_end[first]:
            return self._labelled(self.absorbing, matrix[first, ends])
        live = [state for state in self._passed_through(first) if self._can_end[state]]
        trapped = matrix[live][:, ~self._can_end].sum(axis=1)
        exits = np.column_stack([matrix[live][:, ends], trapped])
        chances, _ = elimination.from_first(matrix[np.ix_(live, live)], exits)
        return self._labelled(self.absorbing, chances[:-1])

    def mean_steps(self, start: State, *, exact: bool = False) -> Any:
        """The mean number of steps to absorption."""
        if longer := self._entered_by(start):
            return longer.mean_steps(_ENTRANCE, exact=exact) - 1
        matrix, live = self._numbers(exact), self._before_absorption(start)
        if not live:
            return self._answer(0, exact)
        exits = matrix[live][:, self._stuck].sum(axis=1, keepdims=True)
        return self._answer(elimination.from_first(matrix[np.ix_(live, live)], exits)[1], exact)

    def steps(self, start: State) -> Distribution[float]:
        """The distribution of the number of steps to absorption."""
        if longer := self._entered_by(start):
            return longer.steps(_ENTRANCE) + -1
        matrix, live = self._floats("steps()"), self._before_absorption(start)
        if not live:
            return Distribution({0: 1.0}, "steps")
        finish = matrix[live][:, self._stuck].sum(axis=1)
        try:
            return Race(matrix[np.ix_(live, live)], [0], finish).length("steps")
        except TooSlow:
            raise ValueError("absorption takes too long to follow; try mean_steps()") from None

    def stationary(self, *, exact: bool = False) -> dict[State, Any]:
        """The long-run share of steps spent in each state."""
        matrix, links = self._numbers(exact), self._links
        state = 0
        while True:  # Move on until every state ahead leads back.
            ahead, behind = reachable(links, state), reachable(links.T, state)
            if not (ahead & ~behind).any():
                break
            state = int(np.flatnonzero(ahead & ~behind)[-1])
        if not behind.all():
            raise ValueError(
                "the long run of this chain depends on where it starts; try absorption() or after()"
            )
        shares = np.zeros(len(links), dtype=matrix.dtype)
        shares[ahead] = elimination.stationary(matrix[np.ix_(ahead, ahead)])
        return self._labelled(self.states, shares)

    def _entered_by(self, start: State) -> Chain | None:
        """If `start` is a distribution: this chain, with a last state whose moves are those."""
        if not hasattr(start, "items") or (_can_label(start) and start in self._index):
            return None
        first = _possible(dict(start.items()))
        places = [self._find(state) for state in first]
        if self._matrix.dtype == object or any(map(formulas.is_formula, first.values())):
            rows = (dict(zip(self.states, row, strict=True)) for row in self.to_sympy().tolist())
            return Chain({**dict(zip(self.states, rows, strict=True)), _ENTRANCE: first})

        def padded(matrix: Numbers, exact: bool) -> Numbers:
            longer = np.zeros((len(matrix) + 1,) * 2, matrix.dtype)
            longer[:-1, :-1] = matrix
            longer[-1, places] = chances_in(first.values(), " of start", exact=exact)
            return longer

        states = [*self.states, _ENTRANCE]
        return Chain._built(states, padded(self._matrix, False), lambda: padded(self._exact, True))

    @cached_property
    def _exact(self) -> Numbers:
        return self._make_exact()

    @cached_property
    def _links(self) -> Numbers:
        """Which states lead straight to which others."""
        links: Numbers = self._matrix.astype(bool) & ~np.eye(len(self._index), dtype=bool)
        return links

    @cached_property
    def _stuck(self) -> Numbers:
        return np.asarray(~self._links.any(axis=1))

    @cached_property
    def _can_end(self) -> Numbers:
        return reachable(self._links.T, self._stuck)

    def _numbers(self, exact: bool) -> Numbers:
        return self._exact if flag("exact", exact) else self._matrix

    def _floats(self, asked: str) -> Floats:
        if self._matrix.dtype == object:
            raise ValueError(
                f"{asked} needs numbers, and this chain has symbols; give them values,"
                " or try after(), absorption(), mean_steps() or stationary()"
            )
        return self._matrix

    def _answer(self, value: Any, exact: bool) -> Any:
        if self._matrix.dtype == object:
            return formulas.tidied(value)
        return rational(Fraction(value)) if exact else float(value)

    def _labelled(self, states: Sequence[State], values: Numbers) -> dict[State, Any]:
        answers = (self._answer(value, values.dtype == object) for value in values)
        return dict(zip(states, answers, strict=True))

    def _find(self, state: State) -> int:
        if not _can_label(state) or state not in self._index:
            raise ValueError(f"start must be one of {shown(self.states)}, not {shown(state)}")
        return self._index[state]

    def _passed_through(self, first: int) -> list[int]:
        """The states that a walk can visit before it is absorbed, starting with its first."""
        states = np.flatnonzero(reachable(self._links, first) & ~self._stuck).tolist()
        return sorted(states, key=lambda state: state != first)

    def _before_absorption(self, start: State) -> list[int]:
        live = self._passed_through(self._find(start))
        if not self._can_end[live].all():
            raise ValueError(
                f"from {shown(start)} this chain may never be absorbed;"
                " try absorption(), after() or stationary()"
            )
        return live

    def _walk(self, start: State, matrix: Numbers) -> Iterator[Numbers]:
        here = np.zeros(len(matrix), dtype=matrix.dtype)
        here[self._find(start)] = 1
        effort = formulas.Effort()
        while True:
            yield here
            if matrix.dtype == object:
                occupied = np.flatnonzero(here)
                effort.spend(10 + len(occupied) * len(matrix), here)
                here = here[occupied] @ matrix[occupied]
            else:
                here = here @ matrix

    def __repr__(self) -> str:
        return f"<Chain of {len(self._index)} states, {len(self.absorbing)} absorbing>"

    def _repr_html_(self) -> str:
        states = self.states[:_SHOWN]
        corner = self._matrix[:_SHOWN, :_SHOWN]
        rows = [
            (state, *(self._answer(p, exact=False) for p in row))
            for state, row in zip(states, corner, strict=True)
        ]
        cut = f" (the first {_SHOWN} are shown)" if len(self._index) > _SHOWN else ""
        return table(repr(self)[1:-1] + cut, ("From ↓ to →", *states), rows)


def _can_label(state: object) -> bool:
    try:
        hash(state)
    except TypeError:
        return False
    return True


def _check_size(states: int) -> int:
    return whole(
        "the number of states", states, 1, _MOST_STATES, "try merging states that act alike"
    )


def _possible(row: Mapping[State, Any]) -> dict[State, Any]:
    return {to: chance for to, chance in row.items() if chance is False or chance != 0}


def _from_numbers(rows: Moves, exact: bool = False) -> Numbers:
    checked = {}
    for state, row in rows.items():
        chances = chances_in(row.values(), f" from {shown(state)}", exact=exact)
        checked[state] = dict(zip(row, chances if exact else map(as_float, chances), strict=True))
    return _filled(checked, object if exact else np.float64)


def _filled(rows: Moves, dtype: type) -> Numbers:
    index = {state: i for i, state in enumerate(rows)}
    matrix: Numbers = np.zeros((len(rows), len(rows)), dtype)
    for state, row in rows.items():
        matrix[index[state], [index[to] for to in row]] = list(row.values())
    return matrix
