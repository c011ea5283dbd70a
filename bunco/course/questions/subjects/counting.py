"""Chapter 2: counting, and the first rules of probability."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import SIDES, dice_of


@topic(
    "Every die high", skill="multiplication-rule", dice=(2, 3, 4), sides=SIDES, least=range(2, 11)
)
def all_high(dice: int, sides: int, least: int) -> Question | None:
    if least >= sides:
        return None
    return Question(
        f"A club plays with {dice_of(dice, sides)}, and pays a bonus when every die shows {least} "
        "or more. What is the chance of a bonus on one throw?",
        Fraction(sides - least + 1, sides) ** dice,
        ["The dice are independent, so multiply", f"({sides - least + 1}/{sides})^{dice}"],
        [
            (
                Fraction(sides - least, sides) ** dice,
                "That leaves out the lowest face that counts.",
            ),
            (Fraction(sides - least + 1, sides), "That is the chance for one die."),
        ],
    )


@topic(
    "Counting minis", skill="equally-likely", dice=(2, 3, 4), sides=(*SIDES, 20), least=range(2, 19)
)
def high_minis(dice: int, sides: int, least: int) -> Question | None:
    if least >= sides:
        return None
    return Question(
        f"You throw {dice_of(dice, sides)}, and the target is {sides}. By a house rule a mini "
        f"counts only if its face is {least} or more. What is the chance of a mini that counts?",
        Fraction(sides - least, sides**dice),
        ["One throw for each such face, leaving out the Bunco", f"{sides - least}/{sides}^{dice}"],
        [
            (Fraction(sides - least + 1, sides**dice), "That counts the Bunco as a mini."),
        ],
    )


@topic(
    "The total of two unlike dice",
    skill="equally-likely",
    red=SIDES,
    blue=(*SIDES, 20),
    total=range(4, 20),
)
def two_dice_total(red: int, blue: int, total: int) -> Question | None:
    low, high = max(1, total - blue), min(red, total - 1)
    if low >= high:
        return None
    return Question(
        f"You throw a red {red}-sided die and a blue {blue}-sided die. What is the chance that "
        f"they add up to {total}?",
        Fraction(high - low + 1, red * blue),
        [
            f"Red can be {low} to {high}, and each of those needs one blue face",
            f"{high - low + 1}/({red} × {blue})",
        ],
        [
            (Fraction(1, red + blue - 1), "That takes every total to be equally likely."),
            (
                Fraction(high - low + 1, red + blue),
                "That adds the numbers of sides, where they multiply.",
            ),
        ],
    )
