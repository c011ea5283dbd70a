"""Chapter 9: standard errors and confidence intervals."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, power, root, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import SIDES, dice_of


@topic(
    "A standard error",
    skill="standard-error",
    goal=(10, 15, 30),
    rounds=range(200, 5100, 100),
    percent=range(51, 56),
)
def standard_error(goal: int, rounds: int, percent: int) -> Question:
    share = percent / 100
    error = math.sqrt(share * (1 - share) / rounds)
    return Question(
        f"In {rounds:,} simulated rounds to a goal of {goal}, the starters won {percent}%. What "
        "is the standard error of that share?",
        error,
        [
            rf"The sample proportion is $\hat{{p}} = {share}$, from $n = {num(rounds)}$ "
            rf"independent rounds.",
            rf"Its standard error is "
            rf"$\sqrt{{\hat{{p}}(1 - \hat{{p}})/n}} = "
            rf"{root(frac(times(share, 1 - share), rounds))} {equals(error)}$.",
        ],
        [
            (2 * error, "That is two standard errors."),
            (share * (1 - share) / rounds, "That leaves out the square root."),
        ],
    )


@topic(
    "How many rounds to simulate",
    skill="sample-size",
    percent=range(10, 65, 5),
    tenths=(1, 2, 4, 5, 10, 20, 25),
)
def rounds_needed(percent: int, tenths: int) -> Question:
    share = percent / 100
    least = Fraction(400 * percent * (100 - percent), tenths**2)
    return Question(
        f"Under some house rules, about {percent}% of rounds hold a Bunco. How many rounds must "
        f"you simulate for a margin (two standard errors) of {tenths / 10:g} percentage "
        f"point{'' if tenths == 10 else 's'}?",
        math.ceil(least),
        [
            rf"Write the margin as a proportion, and set it equal to two standard errors: "
            rf"$2\sqrt{{p(1 - p)/n}} = {num(tenths / 1000)}$.",
            f"Square both sides and solve: "
            f"$n = {frac(times(4, share, 1 - share), power(tenths / 1000, 2))} "
            f"{equals(least, 8)}$.",
            f"A number of rounds is rounded up, if it is not whole: $n = {num(math.ceil(least))}$.",
        ],
        [
            (math.ceil(least / 4), "That makes the margin one standard error."),
            (math.ceil(least / 2), "That forgets to square the 2."),
        ],
    )


@topic(
    "How far from fair",
    skill="standard-error",
    sides=SIDES,
    each=(50, 100, 200),
    extra=range(5, 31),
)
def errors_away(sides: int, each: int, extra: int) -> Question:
    rolls = sides * each
    sd = math.sqrt(each * (1 - 1 / sides))
    return Question(
        f"A program rolls {dice_of(1, sides)} {rolls:,} times and gets the target {each + extra} "
        "times. By how many standard errors is that above what a fair die should give? Work out "
        "the standard error for a fair die.",
        extra / sd,
        [
            f"A fair die gives a binomial count, with mean ${frac(rolls, sides)} = {each}$.",
            f"The count’s standard deviation is "
            f"${root(times(rolls, frac(1, sides), frac(sides - 1, sides)))} {equals(sd, 5)}$.",
            f"Divide the excess by it: "
            f"$z = {frac(f'{each + extra} - {each}', sd)} {equals(extra / sd)}$.",
        ],
        [
            (extra / (each * (1 - 1 / sides)), "That divides by the variance."),
            (extra / math.sqrt(each), "That leaves the chance of a miss out of the variance."),
        ],
    )
