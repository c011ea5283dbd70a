"""Chapter 5: expected value and variance."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import (
    VAR,
    equals,
    frac,
    plus,
    power,
    take_the_root,
    times,
    weighted,
)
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
    ways = 1, others, 3 * others, 3 * others**2
    points = bunco + mini * ways[1] + 2 * ways[2] + ways[3]
    return Question(
        f"A club plays with {dice_of(3, sides)}. A Bunco scores {bunco} and a mini {mini}. What "
        "is the expected score of one throw?",
        Throw(Rules(sides=sides, bunco=bunco, mini=mini)).points.plain.mean(),
        [
            f"There are ${power(sides, 3)} = {sides**3}$ equally likely throws. One is a Bunco, "
            f"and {others} are minis.",
            f"Any of the three dice can be the odd one out. So ${times(3, others)} = {ways[2]}$ "
            f"throws have exactly two targets, and ${times(3, power(others, 2))} = {ways[3]}$ have "
            f"exactly one.",
            f"Multiply points by ways, and add: ${weighted((bunco, mini, 2, 1), ways)} = "
            f"{points}$.",
            f"Divide by the number of throws: $E[X] = {frac(points, sides**3)} "
            f"{equals(Fraction(points, sides**3))}$.",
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
    total, blanks, points = sides**2, others * (sides - 2), bunco + others * (mini + 2)
    first = frac(points, total)
    return Question(
        f"A club plays with {dice_of(2, sides)}. A Bunco scores {bunco} and a mini {mini}. With "
        "no goal to stop it, what is the expected score of a whole turn?",
        Turn(Rules(dice=2, sides=sides, bunco=bunco, mini=mini)).points.plain.mean(),
        [
            f"Count the {total} throws: 1 Bunco, {others} minis, and ${times(2, others)} = "
            f"{2 * others}$ with one target. So {total - blanks} score, and {blanks} are blanks.",
            f"The first throw’s expected score is "
            f"${frac(plus(bunco, times(others, mini), 2 * others), total)} = {first}$.",
            rf"If it scores, a fresh turn follows. So the mean of a turn satisfies "
            rf"$\mu = {first} + {frac(total - blanks, total)}\mu$.",
            rf"Subtracting leaves ${frac(blanks, total)}\mu = {first}$, so "
            rf"$\mu = {frac(points, blanks)} {equals(Fraction(points, blanks))}$.",
        ],
        [
            (Fraction(points, total), "That is one throw, not the whole turn."),
        ],
    )


@topic("A standard deviation", skill="variance", sides=SIDES, top=range(5, 21), bottom=(1, 2, 3))
def side_bet(sides: int, top: int, bottom: int) -> Question:
    mean, square = Fraction(top + bottom, sides), Fraction(top**2 + bottom**2, sides)
    variance = square - mean**2
    return Question(
        f"In a side game you roll {dice_of(1, sides)}. The highest face scores {top}, the lowest "
        f"scores {bottom}, and the rest nothing. What is the standard deviation of the score?",
        math.sqrt(variance),
        [
            rf"The mean score is $\mu = {frac(plus(top, bottom), sides)} = {frac(mean)}$.",
            f"The mean of the square is $E[X^2] = "
            f"{frac(plus(power(top, 2), power(bottom, 2)), sides)} = {frac(square)}$.",
            f"By the shortcut formula, ${VAR}(X) = {frac(square)} - {power(frac(mean), 2)} "
            f"{equals(variance, 5)}$.",
            take_the_root(variance, r"\sigma"),
        ],
        [
            (variance, "That is the variance."),
            (math.sqrt(square), "That does not take off the squared mean."),
        ],
    )
