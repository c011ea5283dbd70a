"""Chapter 3: the addition rule and the binomial distribution."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import ANY_SIDES, SIDES, dice_of, up_to


@topic("Blanks", skill="at-least-one", dice=(2, 3, 4, 5), sides=ANY_SIDES)
def blank(dice: int, sides: int) -> Question:
    return Question(
        f"A club plays with {dice_of(dice, sides)}. What is the chance that a throw is blank?",
        Fraction((sides - 1) ** dice - (sides - 1), sides**dice),
        [
            "Throws with no target, less the minis",
            f"({sides - 1}^{dice} − {sides - 1})/{sides}^{dice}",
        ],
        [
            (Fraction(sides - 1, sides) ** dice, "That counts the minis as blanks."),
            (1 - Fraction(dice, sides), "That adds the dice’s chances, which overlap."),
        ],
    )


@topic(
    "A binomial chance", skill="binomial", dice=(4, 5, 6), sides=(*SIDES, 5, 20), targets=(1, 2, 3)
)
def exactly(dice: int, sides: int, targets: int) -> Question:
    return Question(
        f"You throw {dice_of(dice, sides)}. What is the chance that the target shows on exactly "
        f"{targets} of them?",
        Fraction(math.comb(dice, targets) * (sides - 1) ** (dice - targets), sides**dice),
        [
            "Choose the dice that show it, then the faces of the rest",
            f"{math.comb(dice, targets)} × {sides - 1}^{dice - targets}/{sides}^{dice}",
        ],
        [
            (
                Fraction((sides - 1) ** (dice - targets), sides**dice),
                "That is just one choice of the dice that show it.",
            ),
            (
                Fraction(math.comb(dice, targets), sides**targets),
                "That forgets that the other dice must miss.",
            ),
        ],
    )


@topic("Either die or both", skill="addition-rule", red=SIDES, blue=(*SIDES, 20), most=range(1, 6))
def either_die(red: int, blue: int, most: int) -> Question | None:
    if most >= min(red, blue):
        return None
    return Question(
        f"You throw a red {red}-sided die and a blue {blue}-sided die, and score if either or both "
        f"show {up_to(most)}. What is the chance that you score?",
        1 - Fraction(red - most, red) * Fraction(blue - most, blue),
        [
            "Add the chances, and take off the overlap",
            f"{most}/{red} + {most}/{blue} − {most**2}/{red * blue}",
        ],
        [
            (Fraction(most, red) + Fraction(most, blue), "That counts the overlap twice."),
            (Fraction(most**2, red * blue), "That is the chance that both do."),
        ],
    )
