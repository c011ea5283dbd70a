"""Chapter 13: decisions by expected value."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import ANY_SIDES, SIDES, dice_of, up_to
from bunco.rules import Rules
from bunco.throw import Throw


@topic("Dearer minis", skill="decisions", sides=SIDES, mini=range(5, 16))
def dearer_minis(sides: int, mini: int) -> Question:
    def worth(points: int) -> Fraction:
        return Throw(Rules(sides=sides, mini=points)).points.plain.mean()

    return Question(
        f"A club plays with {dice_of(3, sides)}. It raises the mini "
        f"from 3 points to {mini}. By how much does the expected score of a throw rise?",
        worth(mini) - worth(3),
        [
            f"Only the minis change. They are {sides - 1} of the "
            f"${power(sides, 3)} = {num(sides**3)}$ throws, and each gains "
            f"${mini} - 3 = {mini - 3}$ points.",
            f"The expected score rises by ${times(mini - 3, frac(sides - 1, sides**3))} "
            f"{equals(worth(mini) - worth(3))}$.",
        ],
        [
            (worth(mini), "That is the new expected score, not the rise."),
            (Fraction(mini - 3, sides**3), "That counts only one of the minis."),
        ],
    )


@topic(
    "The price of wipeouts", skill="decisions", sides=(4, 6, 8), mini=range(2, 9), held=range(5, 21)
)
def price_of_wipeouts(sides: int, mini: int, held: int) -> Question:
    return Question(
        f"A club plays with {dice_of(3, sides)}, and the target is {sides}. Three ones used to "
        f"score {mini} as a mini, but now they wipe out the team’s score. Your team is on {held}. "
        "By how much does the new rule lower your expected score after the next throw?",
        (held + mini) * Throw(Rules(sides=sides, wipeout=True)).plain.chance("wipeout"),
        [
            f"The rule affects only the throw 1, 1, 1. It used to leave you with "
            f"${held} + {mini} = {held + mini}$, and now leaves you with 0.",
            f"Multiply that loss by its probability: "
            f"${times(held + mini, frac(1, sides**3))} {equals(Fraction(held + mini, sides**3))}$.",
        ],
        [
            (Fraction(held, sides**3), "That forgets the mini that is lost too."),
        ],
        direction="less",
    )


@topic("When to stop in Pig", skill="break-even", sides=ANY_SIDES, bust=(1, 2, 3))
def pig(sides: int, bust: int) -> Question:
    gains = sum(range(bust + 1, sides + 1))
    return Question(
        f"In a game of Pig with {dice_of(1, sides)}, rolling {up_to(bust)} loses the "
        "turn’s points, and any other roll adds its face to them. With how many points in hand "
        "would one more roll gain, on average, exactly as much as it loses?",
        Fraction(gains, bust),
        [
            f"The faces from {bust + 1} to {sides} add up to {gains}, so a roll gains "
            f"${frac(gains, sides)}$ on average.",
            f"With $k$ points in hand, it loses ${frac(bust, sides)} k$ on average.",
            f"The two are equal when $k = {frac(gains, bust)} {equals(Fraction(gains, bust))}$.",
        ],
        [
            (
                Fraction(gains, sides),
                "That is what a roll gains on average. Set it against the loss.",
            ),
        ],
    )
