"""Chapter 10: the Poisson distribution."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, poisson, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import dice_of


@topic("Matching rolls", skill="ties", sides=range(6, 21), players=range(3, 7))
def roll_off(sides: int, players: int) -> Question:
    differ = Fraction(math.perm(sides, players), sides**players)
    return Question(
        f"To settle a prize, {players} players each roll {dice_of(1, sides)}. What is the chance "
        "that at least two of them roll the same number?",
        1 - differ,
        [
            "The complement is that all the rolls differ. Each player in turn must avoid the "
            "numbers rolled so far.",
            f"That has probability "
            f"${frac(times(*range(sides, sides - players, -1)), power(sides, players))} "
            f"{equals(differ, 5)}$.",
            f"Subtract from 1: $1 - {num(differ)} {equals(1 - differ)}$.",
        ],
        [
            (differ, "That is the chance that they all differ."),
            (
                Fraction(math.comb(players, 2), sides),
                "That adds the pairs’ chances, which overlap.",
            ),
        ],
    )


@topic(
    "The Poisson approximation",
    skill="poisson-approximation",
    sides=(6, 8, 10),
    throws=range(400, 1300, 100),
    buncos=(1, 2, 3),
)
def poisson_buncos(sides: int, throws: int, buncos: int) -> Question:
    mean = throws / sides**3
    answer = math.exp(-mean) * mean**buncos / math.factorial(buncos)
    return Question(
        f"In one night a room throws {dice_of(3, sides)} {throws:,} times. By the Poisson "
        f"approximation, what is the chance that the number of Buncos is exactly {buncos}?",
        answer,
        [
            rf"The mean number of Buncos is "
            rf"$\lambda = np = {frac(throws, sides**3)} {equals(mean, 5)}$.",
            f"So $P(X = {buncos}) = {poisson(mean, buncos)} {equals(answer)}$.",
        ],
        [
            (math.exp(-mean) * mean**buncos, "That leaves out the factorial."),
            (math.exp(-mean), "That is the chance of none."),
        ],
    )


@topic("Two players tied", skill="ties", none=range(40, 90, 5), two=range(1, 11))
def level_prize(none: int, two: int) -> Question | None:
    if (one := 100 - none - two) <= two:
        return None
    return Question(
        f"In a model of a night, each player independently rolls no Bunco with chance {none}%, one "
        f"with chance {one}% and two with chance {two}%. What is the chance that two given "
        "players finish with the same number of Buncos, and that it is not 0?",
        Fraction(one**2 + two**2, 100**2),
        [
            "Either both players roll one Bunco, or both roll two. These cases are disjoint.",
            f"The players are independent, so square each probability and add: "
            f"${one / 100}^2 + {two / 100}^2 {equals(Fraction(one**2 + two**2, 100**2))}$.",
        ],
        [
            (Fraction(none**2 + one**2 + two**2, 100**2), "That includes a tie at 0."),
            (Fraction(one + two, 100) ** 2, "That lets one roll one and the other two."),
        ],
    )
