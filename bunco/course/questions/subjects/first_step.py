"""Chapter 8: first-step analysis."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import ANY_SIDES, dice_of, up_to


@topic("Sudden death", skill="first-step", sides=ANY_SIDES, most=range(1, 10))
def sudden_death(sides: int, most: int) -> Question | None:
    if 2 * most > sides:
        return None
    hit, both_miss = frac(most, sides), power(frac(sides - most, sides), 2)
    return Question(
        f"Two players take turns to roll {dice_of(1, sides)}. The first to roll "
        f"{up_to(most)} wins. What is the chance that the starter wins?",
        1 / (2 - Fraction(most, sides)),
        [
            "Let $w$ be the probability that the starter wins. The starter either wins at once, or "
            "both miss and the game starts afresh.",
            rf"So $w = {hit} + {both_miss} w$.",
            f"Solve for $w$: "
            f"$w = {frac(hit, f'1 - {both_miss}')} {equals(1 / (2 - Fraction(most, sides)))}$.",
        ],
        [
            (Fraction(most, sides), "That is only the first roll."),
            (Fraction(1, 2), "That gives the starter no advantage."),
        ],
    )


@topic(
    "A handicap", skill="first-step", sides=(6, 8, 10, 12), first=range(1, 5), second=range(2, 7)
)
def handicap(sides: int, first: int, second: int) -> Question | None:
    if not first < second < sides:
        return None
    both_miss = times(frac(sides - first, sides), frac(sides - second, sides))
    answer = Fraction(first * sides, sides**2 - (sides - first) * (sides - second))
    return Question(
        f"Two players take turns to roll {dice_of(1, sides)}, until one wins. The starter wins by "
        f"rolling {up_to(first)}, and the other player by rolling {up_to(second)}. What is "
        "the chance that the starter wins?",
        answer,
        [
            "Let $w$ be the probability that the starter wins. The starter either wins at once, or "
            "both miss and the game starts afresh.",
            rf"So $w = {frac(first, sides)} + {both_miss} \times w$.",
            f"Solve for $w$: $w = {frac(frac(first, sides), f'1 - {both_miss}')} "
            f"{equals(answer)}$.",
        ],
        [
            (Fraction(first, first + second), "That ignores who rolls first."),
            (Fraction(first, sides), "That is only the first roll."),
        ],
    )


@topic("Winning by two", skill="first-step", percent=range(25, 76))
def two_clear(percent: int) -> Question | None:
    if percent == 50:
        return None
    win, lose = percent / 100, (100 - percent) / 100
    split = 2 * win * lose
    return Question(
        f"By a house rule, two teams play on until one is two rounds ahead. Your team wins each "
        f"round with chance {percent}%, and you start level. What is the chance that you win?",
        Fraction(percent**2, percent**2 + (100 - percent) ** 2),
        [
            f"Take the rounds in pairs. You win both with probability ${win}^2 = {num(win**2)}$, "
            f"and split them with probability ${times(2, win, lose)} = {num(split)}$.",
            f"A split leaves you tied again. So your probability of winning satisfies "
            f"$w = {num(win**2)} + {num(split)}w$.",
            f"Solve for $w$: "
            f"$w = {frac(win**2, f'1 - {num(split)}')} {equals(win**2 / (1 - split))}$.",
        ],
        [
            (Fraction(percent, 100) ** 2, "That is only winning the first two rounds."),
            (Fraction(percent, 100), "That is the chance of winning one round."),
        ],
    )
