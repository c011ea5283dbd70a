"""Chapter 18: decision trees."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import dice_of, up_to


@topic("Counting farkles", skill="decision-trees", dice=(3, 4), sides=range(5, 21), most=(2, 3))
def farkles(dice: int, sides: int, most: int) -> Question:
    idle = sides - most
    alike, which = idle, f"{idle} have all the dice the same"
    if dice == 4:
        threes = 4 * idle * (idle - 1)
        alike += threes
        which += f", and ${times(4, idle, idle - 1)} = {num(threes)}$ have one odd die out"
    return Question(
        f"In a kind of Farkle, any die showing {up_to(most)} scores, and so do any three alike. "
        f"What is the chance that a throw of {dice_of(dice, sides)} scores nothing?",
        Fraction(idle**dice - alike, sides**dice),
        [
            f"There are {idle} faces that do not score alone, so "
            f"${power(idle, dice)} = {num(idle**dice)}$ throws show only those.",
            f"Some of them hold three alike: {which}.",
            f"The rest score nothing: "
            f"${frac(f'{num(idle**dice)} - {num(alike)}', power(sides, dice))} "
            f"{equals(Fraction(idle**dice - alike, sides**dice))}$.",
        ],
        [
            (Fraction(idle, sides) ** dice, "That counts three alike as scoring nothing."),
            (Fraction(idle**dice - idle, sides**dice), "That takes off only four alike."),
        ],
    )


# Without this rule, few of the positions below could come about.
_ANY_POINTS = "(In this game a turn can start with points in hand, so any total is possible.)"


def _last_throw(dice: int, one: int, five: int) -> str:
    """A choice at Farkle with too few dice for three alike."""
    return (
        f"In a kind of Farkle, each 1 scores {one} and each 5 scores {five}. A throw with neither "
        f"loses the turn’s points. You have {dice_of(dice, 6)} left, and will bank after one more "
        "throw at most."
    )


@topic(
    "One more throw",
    skill="decision-trees",
    dice=(1, 2),
    one=(100, 150, 200),
    held=range(100, 1550, 50),
)
def one_more_throw(dice: int, one: int, held: int) -> Question:
    scores, gain = 1 - Fraction(4, 6) ** dice, Fraction(dice * (one + 50), 6)
    return Question(
        f"{_last_throw(dice, one, 50)} With {held:,} points in hand, what do you expect to bank "
        "if you throw?",
        scores * held + gain,
        [
            f"You keep the points in hand if the throw scores, which has probability "
            f"$1 - {power(frac(4, 6), dice)} = {frac(scores)}$.",
            f"The throw itself adds ${times(dice, frac(plus(one, 50), 6))} {equals(gain, 5)}$ on "
            f"average, counting a failure as 0.",
            f"Together: "
            f"${times(frac(scores), held)} + {num(gain)} {equals(scores * held + gain)}$.",
        ],
        [
            (held + gain, "That forgets that the points in hand can be lost."),
            (scores * (held + gain), "That applies the chance of scoring to the gain twice."),
        ],
        note=_ANY_POINTS,
    )


@topic(
    "When to bank", skill="decision-trees", dice=(1, 2), one=range(100, 310, 10), five=(25, 50, 75)
)
def when_to_bank(dice: int, one: int, five: int) -> Question:
    farkle, gain = Fraction(4, 6) ** dice, Fraction(dice * (one + five), 6)
    return Question(
        f"{_last_throw(dice, one, five)} With how many points in hand would throwing and banking "
        "now be equally good on average?",
        gain / farkle,
        [
            f"A throw adds ${times(dice, frac(plus(one, five), 6))} {equals(gain, 5)}$ on average, "
            f"counting a failure as 0.",
            f"It fails with probability ${power(frac(4, 6), dice)} = {frac(farkle)}$, so with $k$ "
            f"points in hand it loses ${frac(farkle)}k$ on average.",
            f"The two are equal when "
            f"$k = {times(gain, frac(1 / farkle))} {equals(gain / farkle)}$.",
        ],
        [
            (gain, "That is what a throw gains on average. Set it against the loss."),
            (gain / (1 - farkle), "That divides by the chance of scoring."),
        ],
        note=_ANY_POINTS,
    )
