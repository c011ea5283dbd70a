from bunco import chain, night, rules
from bunco._util import formulas
from bunco.distribution import symbolic
from bunco.games import farkle

FIGURES = [
    rules.LIMITS["sides"][1],
    rules.LIMITS["goal"][1],
    rules.LIMITS["bunco"][1],
    rules.LIMITS["teams"][1],
    night.LIMITS["players"][1],
    night.LIMITS["sets"][1],
    rules._WEIGHT_DIGITS,
    [chain._MOST_STATES, chain._MOST_IN_SYMPY, symbolic.MOST_VALUES, formulas._HIGHEST_DEGREE],
    [farkle.Farkle().goal, farkle.Farkle().one, farkle.UNIT, farkle.HIGHEST_SOLVED],
]
GIVEN = "3.11 8 12 21 95%"
