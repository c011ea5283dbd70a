from math import comb

from bunco import Round, Throw
from tests.book.shared import standard_night

night, first = standard_night(), Round().plain.wins()[0]

FIGURES = [
    1 / Throw().chance("bunco"),
    comb(6 + 3 - 1, 3),
    Throw().chance("blank"),
    Round().turns.median(),
    first,
    len(str(first.denominator)),
    night.tied_given_bunco,
    night.tied["buncos"],
]
GIVEN = "21"
