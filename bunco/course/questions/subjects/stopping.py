"""Chapter 17: working backward."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import ANY_SIDES, SIDES, dice_of


@topic(
    "Rolling on at Pig", skill="backward-induction", sides=SIDES, held=range(4, 31, 2), rolls=(2, 3)
)
def rolling_on(sides: int, held: int, rolls: int) -> Question:
    survive, gain = Fraction(sides - 1, sides) ** rolls, rolls * Fraction(sides + 2, 2)
    return Question(
        f"In Pig with {dice_of(1, sides)}, a 1 ends the turn and loses its points. You have {held} "
        f"in hand, and will roll {rolls} more times if you can, and then hold. What do you expect "
        "to bank?",
        survive * (held + gain),
        [
            f"A roll that is not a 1 adds ${frac(plus(2, sides), 2)} = {num(gain / rolls)}$ on "
            f"average. With no 1, you expect to bank "
            f"${held} + {times(rolls, gain / rolls)} = {num(held + gain)}$.",
            f"Otherwise you bank 0. So multiply by the probability of no 1: "
            f"${times(power(frac(sides - 1, sides), rolls), held + gain)} "
            f"{equals(survive * (held + gain))}$.",
        ],
        [
            (held + survive * gain, "That forgets that a 1 also loses the points in hand."),
            (held + gain, "That ignores the chance of a 1."),
        ],
    )


def _one_roll_earlier(sides: int, left: int, going_on: Fraction) -> str:
    """One step of backward induction, with so many rolls left."""
    low = math.floor(going_on)
    kept = sum(range(low + 1, sides + 1))
    return (
        f"With {left} rolls left, rolling again is worth $V_{left - 1}$, so keep only a face above "
        f"that, and roll again on {low} or less. The faces that you keep add up to {kept}, so "
        f"$V_{left} = {frac(plus(times(low, going_on), kept), sides)} "
        f"{equals((low * going_on + kept) / sides, 5)}$."
    )


@topic("Working backward", skill="backward-induction", sides=ANY_SIDES, rolls=(2, 3, 4))
def best_stop(sides: int, rolls: int) -> Question:
    faces = range(1, sides + 1)
    worth = [Fraction(0)]
    for _ in range(rolls):
        worth.append(sum(max(Fraction(face), worth[-1]) for face in faces) / Fraction(sides))
    return Question(
        f"You may roll {dice_of(1, sides)} up to {rolls} times. You stop when you like, and score "
        "the last face rolled. What is your expected score with the best play?",
        worth[-1],
        [
            f"Work backward. The last roll must be kept, and is worth "
            f"$V_1 = {frac(plus(1, sides), 2)} = {num(worth[1])}$.",
            *(_one_roll_earlier(sides, left, worth[left - 1]) for left in range(2, rolls + 1)),
        ],
        [
            (worth[1], "That is one roll, with no choice."),
            (
                sum(1 - Fraction(face - 1, sides) ** rolls for face in faces),
                "That is the highest roll, but you cannot go back to one.",
            ),
        ],
    )


@topic(
    "The last roll of a game",
    skill="backward-induction",
    sides=(*SIDES, 20),
    percent=range(10, 95, 5),
)
def last_roll(sides: int, percent: int) -> Question:
    bust, fail = Fraction(1, sides), 1 - Fraction(percent, 100)
    answer = 1 - (1 - bust) / (1 - bust * fail)
    return Question(
        f"In Pig with {dice_of(1, sides)}, your turn is starting, and any roll but a 1 wins you "
        f"the game. Each time you roll a 1, your rival has a turn, and either wins, with chance "
        f"{percent}%, or banks nothing. What is the chance that you lose the game?",
        answer,
        [
            "Let $L$ be the probability that you lose. You must roll a 1. Then your rival wins, or "
            "banks nothing and the same position comes up again.",
            f"So $L = {frac(bust)}({num(1 - fail)} + {num(fail)}L)$.",
            f"Solve for $L$: "
            f"$L = {frac(times(frac(bust), 1 - fail), f'1 - {times(frac(bust), fail)}')} "
            f"{equals(answer)}$.",
        ],
        [
            (bust * (1 - fail), "That is only your rival’s first turn."),
            ((1 - bust) / (1 - bust * fail), "That is the chance that you win."),
        ],
    )
