from itertools import product

from bunco import Round
from tests.book.shared import official_nights

rolls = list(product(range(1, 7), repeat=3))
blank = sum(6 not in roll and len(set(roll)) > 1 for roll in rolls) / len(rolls)
official = official_nights()

# What the page says without a number.
assert round(1 / blank**3) == 6

FIGURES = [
    len(rolls) / rolls.count((6, 6, 6)),
    5 / blank,
    [Round().turns.median(), Round().turns.median() / 4, Round().wins()[0]],
    round(20 * official.tied["buncos"].value) / 20,
]
GIVEN = "21 1980"
