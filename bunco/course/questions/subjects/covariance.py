"""Chapter 14: joint distributions and covariance."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import SIDES, dice_of, up_to


@topic(
    "A covariance", skill="covariance", sides=(*SIDES, 20), most=range(2, 12), least=range(2, 12)
)
def low_and_high(sides: int, most: int, least: int) -> Question | None:
    if not least <= most < sides:
        return None
    both, high = most - least + 1, sides - least + 1
    return Question(
        f"You roll {dice_of(1, sides)}. X is 1 if it shows {up_to(most)}, and otherwise 0. Y is 1 "
        f"if it shows {least} or more, and otherwise 0. What is the covariance of X and Y?",
        Fraction(both, sides) - Fraction(most * high, sides**2),
        [
            "The mean of the product, less the product of the means",
            f"{both}/{sides} − {most}/{sides} × {high}/{sides}",
        ],
        [
            (Fraction(both, sides), "That does not take off the product of the means."),
            (0, "That takes X and Y to be independent."),
        ],
    )


@topic(
    "The spread of a total",
    skill="variance-of-a-sum",
    first=range(2, 10),
    second=range(3, 13),
    tenths=range(-6, 8),
)
def spread_of_a_total(first: int, second: int, tenths: int) -> Question | None:
    if not tenths:
        return None
    apart, together = first**2 + second**2, first * second * tenths / 10
    sign, size = "+" if tenths > 0 else "−", abs(tenths) / 10
    return Question(
        f"Two players’ scores have standard deviations of {first} and {second} points, and a "
        f"correlation of {sign.strip('+')}{size}. What is the standard deviation of their total?",
        math.sqrt(apart + 2 * together),
        [
            "Add the variances and twice the covariance",
            f"√({first}^2 + {second}^2 {sign} 2 × {size} × {first} × {second})",
        ],
        [
            (math.sqrt(apart), "That leaves out the covariance."),
            (math.sqrt(apart + together), "That counts the covariance once, not twice."),
        ],
    )


@topic(
    "A correlation", skill="correlation", shared=range(1, 7), mine=range(1, 7), yours=range(1, 7)
)
def shared_dice(shared: int, mine: int, yours: int) -> Question:
    return Question(
        f"You throw a handful of six-sided dice: {shared} white, {mine} red and {yours} blue. X is "
        "the total of the white and the red, and Y is the total of the white and the blue. What "
        "is the correlation of X and Y?",
        shared / math.sqrt((shared + mine) * (shared + yours)),
        [
            "Only the white dice add to the covariance, and one die’s variance cancels",
            f"{shared}/√({shared + mine} × {shared + yours})",
        ],
        [
            (Fraction(35 * shared, 12), "That is the covariance."),
            (Fraction(shared, (shared + mine) * (shared + yours)), "That leaves out the root."),
        ],
    )
