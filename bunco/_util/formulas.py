"""Chances that are formulas in sympy symbols, held as ratios of polynomials so that they cancel."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from typing import Any

from bunco._util.checks import number, shown
from bunco._util.fractions import rational

_MOST_TO_FACTOR = 1000  # Possible terms.
_MOST_TERMS = 30_000  # In all the chances given, once multiplied out.
_HIGHEST_DEGREE = 1000
_MOST_WORK = 4e9  # In the units of `_cost`: a few seconds.
_TOO_BIG = (
    "the exact answer is too big to work out;"
    " ask for floats instead, with numbers in place of any symbols"
)


def is_formula(chance: object) -> bool:
    """Whether a chance holds a sympy symbol. Asking does not load sympy."""
    return bool(getattr(chance, "free_symbols", None))


def in_one_field(rows: Mapping[Any, Mapping[Any, Any]]) -> dict[Any, dict[Any, Any]]:
    """Each state's chances, checked to add up to 1 whatever the symbols stand for."""
    import sympy

    whose = {state: f" from {shown(state)}" if len(rows) > 1 else "" for state in rows}
    given = [
        _exactly(f"each chance{whose[state]}", p)
        for state, row in rows.items()
        for p in row.values()
    ]
    if sum(_expanded(each)[0] for each in given) > _MOST_TERMS:
        raise ValueError(_TOO_BIG)
    field, chances = sympy.sfield(given)
    left = iter(chances)
    checked = {state: {to: next(left) for to in row} for state, row in rows.items()}
    for state, row in checked.items():
        if (total := sum(row.values(), field.zero)) != 1:
            raise ValueError(
                f"the chances{whose[state]} must add up to 1, not {total.as_expr()};"
                " write the last as 1 minus the others, as in p and 1 - p"
            )
    return checked


def together(mine: Mapping[Any, Any], theirs: Mapping[Any, Any]) -> list[dict[Any, Any]]:
    """Two sets of chances in one field, so that they can be multiplied. `theirs` may be numbers."""
    import sympy

    fields = [p.field for p in (*mine.values(), *theirs.values()) if hasattr(p, "field")]
    field, *_ = sympy.field(list(dict.fromkeys(s for f in fields for s in f.symbols)), sympy.ZZ)

    def moved(p: Any) -> Any:
        return p.set_field(field) if hasattr(p, "field") else field(_exactly("each chance", p))

    return [{k: moved(p) for k, p in chances.items()} for chances in (mine, theirs)]


def _exactly(name: str, chance: Any) -> Any:
    import sympy

    if not (is_formula(chance) and isinstance(chance, sympy.Expr)):
        return rational(number(name, chance, 0, 1))
    return chance.xreplace({x: rational(number(name, x)) for x in chance.atoms(sympy.Float)})


def _expanded(formula: Any) -> tuple[int, int]:
    """The most terms and the highest degree that multiplying out could give, without doing so."""
    if not (formula.is_Add or formula.is_Mul or (formula.is_Pow and formula.exp.is_Integer)):
        return 1, int(not formula.is_Rational)
    terms, degrees = zip(*map(_expanded, formula.args), strict=True)
    power = abs(int(formula.exp)) if formula.is_Pow else 1
    degree = max(degrees) if formula.is_Add else sum(degrees) * power
    if degree > _HIGHEST_DEGREE:
        raise ValueError(_TOO_BIG)
    if formula.is_Pow:
        most = math.comb(min(terms[0], _MOST_TERMS) + power - 1, power)
    else:
        most = sum(terms) if formula.is_Add else math.prod(terms)
    return min(most, math.comb(degree + len(formula.free_symbols), degree)), degree


class Effort:
    """A running count of exact work, which refuses before it gets out of hand."""

    def __init__(self) -> None:
        self._spent = 0.0

    def spend(self, operations: int, sample: Iterable[Any]) -> None:
        """Count some operations on numbers as long as those in the sample. Floats are free."""
        if str(getattr(sample, "dtype", "object")) != "object":
            return
        self._spent += operations * max(map(_cost, sample), default=0)
        if self._spent > _MOST_WORK:
            raise ValueError(_TOO_BIG)


def _cost(number: Any) -> float:
    """Roughly the nanoseconds in one operation on a Fraction, or on a ratio of polynomials."""
    if hasattr(number, "denom"):
        terms = len(number.numer) + len(number.denom)
        # Canceling is the slow part, and a denominator of one term needs next to none.
        canceling = 150 * _possible_terms(number) ** 1.5 if len(number.denom) > 1 else 0
        return 1e5 + 300 * terms**2 + canceling
    bits: int = number.denominator.bit_length()
    return 4000 + 15 * bits + bits**2 / 150


def _possible_terms(ratio: Any) -> int:
    """How many terms its square could have. The time to cancel or factor grows with this."""
    powers = zip(ratio.numer.degrees(), ratio.denom.degrees(), strict=True)
    return min(10**18, math.prod(2 * max(top, bottom, 0) + 1 for top, bottom in powers))


def tidied(value: Any) -> Any:
    """An answer as a sympy formula: in factors, unless that is longer or would take too long."""
    import sympy

    if not hasattr(value, "as_expr"):
        return sympy.Integer(value)
    formula = value.as_expr()
    if _possible_terms(value) > _MOST_TO_FACTOR:
        return formula
    return min(sympy.factor(formula), formula, key=sympy.count_ops)
