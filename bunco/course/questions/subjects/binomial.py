"""Chapter 3: the addition rule and the binomial distribution."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import choose, equals, frac, num, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import ANY_SIDES, SIDES, dice_of, up_to


@topic("Blanks", skill="at-least-one", dice=(2, 3, 4, 5), sides=ANY_SIDES)
def blank(dice: int, sides: int) -> Question:
    misses = (sides - 1) ** dice
    blanks = misses - (sides - 1)
    return Question(
        f"A club plays with {dice_of(dice, sides)}. What is the chance that a throw is blank?",
        Fraction(blanks, sides**dice),
        [
            f"There are ${power(sides, dice)} = {num(sides**dice)}$ equally likely throws.",
            f"Each die has {sides - 1} ways to miss the target, so "
            f"${power(sides - 1, dice)} = {num(misses)}$ throws have no target.",
            f"Of those, {sides - 1} are minis, which score. That leaves "
            f"${num(misses)} - {sides - 1} = {num(blanks)}$ blanks.",
            f"Divide: ${frac(blanks, sides**dice)} {equals(Fraction(blanks, sides**dice))}$.",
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
    ways, one = math.comb(dice, targets), Fraction((sides - 1) ** (dice - targets), sides**dice)
    hits, misses = power(frac(1, sides), targets), power(frac(sides - 1, sides), dice - targets)
    return Question(
        f"You throw {dice_of(dice, sides)}. What is the chance that the target shows on exactly "
        f"{targets} of them?",
        ways * one,
        [
            rf"Let $X$ count the dice that show the target. The dice are independent, so "
            rf"$X \sim \text{{Binomial}}({dice}, 1/{sides})$.",
            f"The number of patterns of hits and misses is ${choose(dice, targets)} = {ways}$.",
            f"Each pattern has probability ${times(hits, misses)} {equals(one, 5)}$.",
            f"Multiply: $P(X = {targets}) = {times(ways, frac(one))} {equals(ways * one)}$.",
        ],
        [
            (one, "That is just one choice of the dice that show it."),
            (Fraction(ways, sides**targets), "That forgets that the other dice must miss."),
        ],
    )


@topic("Either die or both", skill="addition-rule", red=SIDES, blue=(*SIDES, 20), most=range(1, 6))
def either_die(red: int, blue: int, most: int) -> Question | None:
    if most >= min(red, blue):
        return None
    a, b, both = frac(most, red), frac(most, blue), frac(most**2, red * blue)
    either = Fraction(most * (red + blue - most), red * blue)
    return Question(
        f"You throw a red {red}-sided die and a blue {blue}-sided die, and score if either or both "
        f"show {up_to(most)}. What is the chance that you score?",
        either,
        [
            f"Let $A$ and $B$ be the events that the red die and the blue die show {up_to(most)}. "
            f"Then $P(A) = {a}$ and $P(B) = {b}$.",
            rf"The dice are independent, so $P(A \cap B) = {times(a, b)} = {both}$.",
            rf"By the general addition rule, $P(A \cup B) = {a} + {b} - {both} {equals(either)}$.",
        ],
        [
            (Fraction(most, red) + Fraction(most, blue), "That counts the overlap twice."),
            (Fraction(most**2, red * blue), "That is the chance that both do."),
        ],
    )
