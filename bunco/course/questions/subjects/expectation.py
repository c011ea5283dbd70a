"""Chapter 5: expected value and variance."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import SIDES, dice_of
from bunco.rules import Rules
from bunco.throw import Throw
from bunco.turn import Turn


@topic(
    "What a throw is worth",
    skill="expected-value",
    sides=(4, 6, 8),
    bunco=range(10, 55, 5),
    mini=range(3, 11),
)
def throw_worth(sides: int, bunco: int, mini: int) -> Question:
    others = sides - 1
    return Question(
        f"A club plays with {dice_of(3, sides)}. A Bunco scores {bunco} and a mini {mini}. What "
        "is the expected score of one throw?",
        Throw(Rules(sides=sides, bunco=bunco, mini=mini)).points.plain.mean(),
        [
            "Ways times points, for a Bunco, minis, two targets and one",
            f"({bunco} + {others} × {mini} + {3 * others} × 2 + {3 * others**2})/{sides**3}",
        ],
        [
            (
                Fraction(bunco + mini + 6 * others + 3 * others**2, sides**3),
                "That counts only one of the minis.",
            ),
            (
                Fraction(bunco + others * mini + 2 * others + others**2, sides**3),
                "That forgets that any of the three dice can be the odd one out.",
            ),
        ],
    )


@topic(
    "What a turn is worth",
    skill="total-expectation",
    sides=SIDES,
    bunco=range(6, 22),
    mini=range(2, 6),
)
def turn_worth(sides: int, bunco: int, mini: int) -> Question:
    others = sides - 1
    return Question(
        f"A club plays with {dice_of(2, sides)}. A Bunco scores {bunco} and a mini {mini}. With "
        "no goal to stop it, what is the expected score of a whole turn?",
        Turn(Rules(dice=2, sides=sides, bunco=bunco, mini=mini)).points.plain.mean(),
        [
            "By first steps, a throw’s expected score over the chance of a blank",
            f"({bunco} + {others} × {mini} + {2 * others})/{others * (sides - 2)}",
        ],
        [
            (
                Fraction(bunco + others * mini + 2 * others, sides**2),
                "That is one throw, not the whole turn.",
            ),
        ],
    )


@topic("A standard deviation", skill="variance", sides=SIDES, top=range(5, 21), bottom=(1, 2, 3))
def side_bet(sides: int, top: int, bottom: int) -> Question:
    mean, square = Fraction(top + bottom, sides), Fraction(top**2 + bottom**2, sides)
    return Question(
        f"In a side game you roll {dice_of(1, sides)}. The highest face scores {top}, the lowest "
        f"scores {bottom}, and the rest nothing. What is the standard deviation of the score?",
        math.sqrt(square - mean**2),
        [
            "The variance is the mean square less the squared mean",
            f"√(({top}^2 + {bottom}^2)/{sides} − ({top + bottom}/{sides})^2)",
        ],
        [
            (square - mean**2, "That is the variance."),
            (math.sqrt(square), "That does not take off the squared mean."),
        ],
    )
