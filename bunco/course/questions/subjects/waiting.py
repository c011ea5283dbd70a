"""Chapter 4: the geometric distribution."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import ANY_SIDES, SIDES, dice_of
from bunco.rules import Rules
from bunco.turn import Turn


@topic(
    "At least one Bunco", skill="geometric-cdf", dice=(2, 3), sides=SIDES, throws=range(20, 210, 10)
)
def bunco_within(dice: int, sides: int, throws: int) -> Question:
    return Question(
        f"You throw {dice_of(dice, sides)} {throws} times. What is the chance of at least one "
        "Bunco?",
        1 - (1 - sides**-dice) ** throws,
        ["The complement of no Bunco", f"1 − ({sides**dice - 1}/{sides**dice})^{throws}"],
        [
            (Fraction(throws, sides**dice), "That adds the throws’ chances, which overlap."),
            ((1 - sides**-dice) ** throws, "That is the chance of no Bunco."),
        ],
    )


@topic(
    "How many throws it takes",
    skill="geometric-cdf",
    dice=(2, 3),
    sides=SIDES,
    percent=(50, 60, 75, 80, 90, 95),
)
def throws_needed(dice: int, sides: int, percent: int) -> Question:
    return Question(
        f"With {dice_of(dice, sides)}, what is the smallest number of throws for which the "
        f"chance of at least one Bunco reaches {percent}%?",
        math.ceil(math.log(1 - percent / 100, 1 - sides**-dice)),
        [
            f"Bring the chance of none down to {100 - percent}%, by trial or logarithms, rounding up",
            f"⌈log({1 - percent / 100:g})/log({sides**dice - 1}/{sides**dice})⌉",
        ],
        [
            (
                math.floor(math.log(1 - percent / 100, 1 - sides**-dice)),
                "That rounds down, and falls just short.",
            ),
            (
                math.ceil(Fraction(percent * sides**dice, 100)),
                "That adds the throws’ chances, which overlap.",
            ),
        ],
    )


@topic("The length of a turn", skill="geometric", sides=ANY_SIDES, throws=range(2, 6))
def turn_length(sides: int, throws: int) -> Question:
    turn = Turn(Rules(dice=2, sides=sides))
    total, blanks = sides**2, (sides - 1) * (sides - 2)
    return Question(
        f"With {dice_of(2, sides)}, {blanks} of the {total} throws are blank, and a blank ends "
        f"your turn. What is the chance that a turn lasts exactly {throws} throws, counting the "
        "blank?",
        turn.throws.plain.pmf(throws),
        [
            "Every throw scores but the last",
            f"({total - blanks}/{total})^{throws - 1} × {blanks}/{total}",
        ],
        [
            (
                Fraction(total - blanks, total) ** (throws - 1),
                "That leaves out the blank that ends the turn.",
            ),
            (turn.throws.plain.pmf(throws + 1), "That has one scoring throw too many."),
        ],
    )
