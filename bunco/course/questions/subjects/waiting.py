"""Chapter 4: the geometric distribution."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import ANY_SIDES, SIDES, dice_of
from bunco.pictures.words import plural
from bunco.rules import Rules
from bunco.turn import Turn


@topic(
    "At least one Bunco", skill="geometric-cdf", dice=(2, 3), sides=SIDES, throws=range(20, 210, 10)
)
def bunco_within(dice: int, sides: int, throws: int) -> Question:
    n = sides**dice
    q, none = frac(n - 1, n), (1 - 1 / n) ** throws
    return Question(
        f"You throw {dice_of(dice, sides)} {throws} times. What is the chance of at least one "
        "Bunco?",
        1 - none,
        [
            f"A throw is a Bunco with probability $p = {frac(1, n)}$, so it fails with probability "
            f"$q = {q}$.",
            f"The throws are independent, so all {throws} fail with probability "
            f"${power(q, throws)} {equals(none, 5)}$.",
            f"“At least one” is the complement: $1 - {power(q, throws)} {equals(1 - none)}$.",
        ],
        [
            (Fraction(throws, n), "That adds the throws’ chances, which overlap."),
            (none, "That is the chance of no Bunco."),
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
    q, left = frac(sides**dice - 1, sides**dice), 1 - Fraction(percent, 100)
    logs = frac(rf"\ln({num(left)})", rf"\ln({num(sides**dice - 1)}/{num(sides**dice)})")
    level = math.log(left, 1 - sides**-dice)
    return Question(
        f"With {dice_of(dice, sides)}, what is the smallest number of throws for which the "
        f"chance of at least one Bunco reaches {percent}%?",
        math.ceil(level),
        [
            f"A throw fails to be a Bunco with probability $q = {q}$, so $n$ throws all fail with "
            f"probability $q^n$.",
            rf"We need $1 - q^n \ge {num(1 - left)}$, which means $q^n \le {num(left)}$.",
            rf"Try values of $n$, or use logarithms. The two sides are equal at "
            rf"$n = {logs} {equals(level, 6)}$.",
            f"Round up to a whole number of throws: $n = {num(math.ceil(level))}$.",
        ],
        [
            (math.floor(level), "That rounds down, and falls just short."),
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
    p, q = frac(blanks, total), frac(total - blanks, total)
    return Question(
        f"With {dice_of(2, sides)}, {blanks} of the {total} throws are blank, and a blank ends "
        f"your turn. What is the chance that a turn lasts exactly {throws} throws, counting the "
        "blank?",
        turn.throws.plain.pmf(throws),
        [
            f"The number of throws $X$ is a wait for the first blank, so it is geometric with "
            f"$p = {p}$ and $q = {q}$.",
            f"For $X = {throws}$, there must be {plural(throws - 1, 'scoring throw')} and then a "
            f"blank.",
            f"So $P(X = {throws}) = {times(power(q, throws - 1), p)} "
            f"{equals(turn.throws.plain.pmf(throws))}$.",
        ],
        [
            (
                Fraction(total - blanks, total) ** (throws - 1),
                "That leaves out the blank that ends the turn.",
            ),
            (turn.throws.plain.pmf(throws + 1), "That has one scoring throw too many."),
        ],
    )
