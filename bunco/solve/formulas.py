"""Chances that are formulas in sympy symbols, held as ratios of polynomials so that they cancel."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from bunco._util.checks import number, shown
from bunco._util.fractions import rational

_MOST_TO_FACTOR = 1000  # Possible terms.


def is_formula(chance: object) -> bool:
    """Whether a chance holds a sympy symbol. Asking does not load sympy."""
    return bool(getattr(chance, "free_symbols", None))


def in_one_field(rows: Mapping[Any, Mapping[Any, Any]]) -> dict[Any, dict[Any, Any]]:
    """Each state's chances, checked to add up to 1 whatever the symbols stand for."""
    import sympy

    def exactly(chance: Any, state: object) -> Any:
        name = f"each chance from {shown(state)}"
        if not (is_formula(chance) and isinstance(chance, sympy.Expr)):
            return rational(number(name, chance, 0, 1))
        return chance.xreplace({x: rational(number(name, x)) for x in chance.atoms(sympy.Float)})

    given = [exactly(p, state) for state, row in rows.items() for p in row.values()]
    field, chances = sympy.sfield(given)
    left = iter(chances)
    checked = {state: {to: next(left) for to in row} for state, row in rows.items()}
    for state, row in checked.items():
        if (total := sum(row.values(), field.zero)) != 1:
            raise ValueError(
                f"the chances from {shown(state)} must add up to 1, not {total.as_expr()};"
                " write the last as 1 less the others, as in p and 1 - p"
            )
    return checked


def possible_terms(ratio: Any) -> int:
    """How many terms its square could have. The time to cancel or factor grows with this."""
    powers = zip(ratio.numer.degrees(), ratio.denom.degrees(), strict=True)
    return min(10**18, math.prod(2 * max(top, bottom) + 1 for top, bottom in powers))


def tidied(value: Any) -> Any:
    """An answer as a sympy formula: in factors, unless that is longer or would take too long."""
    import sympy

    if not hasattr(value, "as_expr"):
        return sympy.Integer(value)
    formula = value.as_expr()
    if possible_terms(value) > _MOST_TO_FACTOR:
        return formula
    return min(sympy.factor(formula), formula, key=sympy.count_ops)
