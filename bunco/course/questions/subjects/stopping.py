"""Chapter 17: working backward."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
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
            "The chance of no 1, times the mean total when there is none",
            f"({sides - 1}/{sides})^{rolls} × ({held} + {rolls} × (2 + {sides})/2)",
        ],
        [
            (held + survive * gain, "That forgets that a 1 also loses the points in hand."),
            (held + gain, "That ignores the chance of a 1."),
        ],
    )


@topic("Working backward", skill="backward-induction", sides=ANY_SIDES, rolls=(2, 3, 4))
def best_stop(sides: int, rolls: int) -> Question:
    faces = range(1, sides + 1)
    worth = [Fraction(0)]
    for _ in range(rolls):
        worth.append(sum(max(Fraction(face), worth[-1]) for face in faces) / Fraction(sides))
    low = math.floor(worth[-2])
    return Question(
        f"You may roll {dice_of(1, sides)} up to {rolls} times. You stop when you like, and score "
        "the last face rolled. What is your expected score with the best play?",
        worth[-1],
        [
            f"Work back from the last roll: going on after the first is worth {worth[-2]}",
            f"({low} × {worth[-2]} + ({low + 1} + {sides}) × {sides - low}/2)/{sides}",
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
    return Question(
        f"In Pig with {dice_of(1, sides)}, your turn is starting, and any roll but a 1 wins you "
        f"the game. Each time you roll a 1, your rival has a turn, and either wins, with chance "
        f"{percent}%, or banks nothing. What is the chance that you lose the game?",
        1 - (1 - bust) / (1 - bust * fail),
        [
            "You lose on the next turn, or the same position comes round again",
            f"(1/{sides} × {percent / 100})/(1 − 1/{sides} × {1 - percent / 100:g})",
        ],
        [
            (bust * (1 - fail), "That is only your rival’s first turn."),
            ((1 - bust) / (1 - bust * fail), "That is the chance that you win."),
        ],
    )
