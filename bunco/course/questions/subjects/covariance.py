"""Chapter 14: joint distributions and covariance."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import COV, VAR, equals, frac, num, root, take_the_root, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import SIDES, dice_of, up_to
from bunco.pictures.words import plural


@topic(
    "A covariance", skill="covariance", sides=(*SIDES, 20), most=range(2, 12), least=range(2, 12)
)
def low_and_high(sides: int, most: int, least: int) -> Question | None:
    if not least <= most < sides:
        return None
    both, high = most - least + 1, sides - least + 1
    answer = Fraction(both, sides) - Fraction(most * high, sides**2)
    return Question(
        f"You roll {dice_of(1, sides)}. X is 1 if it shows {up_to(most)}, and otherwise 0. Y is 1 "
        f"if it shows {least} or more, and otherwise 0. What is the covariance of X and Y?",
        answer,
        [
            f"$E[X] = {frac(most, sides)}$ and $E[Y] = {frac(high, sides)}$, the probabilities "
            f"that each is 1.",
            f"$XY$ is 1 only when both are, which happens on {plural(both, 'face')}. So "
            f"$E[XY] = {frac(both, sides)}$.",
            f"${COV}(X, Y) = E[XY] - E[X]E[Y] = {frac(both, sides)} - "
            f"{times(frac(most, sides), frac(high, sides))} {equals(answer)}$.",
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
    variance = apart + 2 * together
    return Question(
        f"Two players’ scores have standard deviations of {first} and {second} points, and a "
        f"correlation of {sign.strip('+')}{size}. What is the standard deviation of their total?",
        math.sqrt(variance),
        [
            f"The covariance is the correlation times both SDs: "
            f"${times(tenths / 10, first, second)} = {num(together)}$.",
            f"Add the variances and twice the covariance: "
            f"${first}^2 + {second}^2 + 2({num(together)}) = {num(variance)}$.",
            take_the_root(variance),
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
    answer = shared / math.sqrt((shared + mine) * (shared + yours))
    return Question(
        f"You throw a handful of six-sided dice: {shared} white, {mine} red and {yours} blue. X is "
        "the total of the white and the red, and Y is the total of the white and the blue. What "
        "is the correlation of X and Y?",
        answer,
        [
            f"Let $v$ be one die’s variance. Then ${VAR}(X) = {shared + mine}v$ and "
            f"${VAR}(Y) = {shared + yours}v$.",
            f"Different dice are independent, so only the white ones add to the covariance: "
            f"${COV}(X, Y) = {shared}v$.",
            rf"Divide by both SDs, and $v$ cancels: "
            rf"$\rho = {frac(shared, root(times(shared + mine, shared + yours)))} "
            rf"{equals(answer)}$.",
        ],
        [
            (Fraction(35 * shared, 12), "That is the covariance."),
            (Fraction(shared, (shared + mine) * (shared + yours)), "That leaves out the root."),
        ],
    )
