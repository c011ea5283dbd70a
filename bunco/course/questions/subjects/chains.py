"""Chapter 6: Markov chains."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import SIDES


def _small_game(sides: int, twos: int, ones: int) -> str:
    """The rules of a game small enough to draw as a chain."""
    return (
        f"Each turn is one roll of a die with {sides} faces: 2 points on {twos} of them, 1 point "
        f"on {ones}, and nothing on the rest. You start on 0."
    )


@topic(
    "Two steps of a chain",
    skill="chain-steps",
    sides=(6, 8, 10, 12, 20),
    twos=range(1, 5),
    ones=range(1, 7),
)
def two_steps(sides: int, twos: int, ones: int) -> Question | None:
    if (blanks := sides - twos - ones) < 1:
        return None
    return Question(
        f"{_small_game(sides, twos, ones)} What is the chance of being on exactly 2 points after "
        "two turns?",
        Fraction(2 * twos * blanks + ones**2, sides**2),
        [
            "Add the paths through 0, 1 and 2 points",
            f"({blanks} × {twos} + {ones} × {ones} + {twos} × {blanks})/{sides}^2",
        ],
        [
            (
                Fraction(twos * blanks + ones**2, sides**2),
                "That counts 2 then 0, but not 0 then 2.",
            ),
            (Fraction(ones**2, sides**2), "That is only the path through 1 point."),
        ],
    )


@topic(
    "Turns to reach a goal",
    skill="absorption",
    sides=(6, 8, 10, 12),
    twos=range(1, 5),
    ones=range(1, 7),
)
def turns_to_goal(sides: int, twos: int, ones: int) -> Question | None:
    if (scoring := twos + ones) >= sides:
        return None
    return Question(
        f"{_small_game(sides, twos, ones)} What is the expected number of turns to reach a goal "
        "of 2 points or more?",
        Fraction(sides, scoring) * (1 + Fraction(ones, scoring)),
        [
            "Wait to score, and wait again if it was only 1 point",
            f"{sides}/{scoring} + {ones}/{scoring} × {sides}/{scoring}",
        ],
        [
            (
                Fraction(2 * sides, 2 * twos + ones),
                "That divides the goal by a turn’s mean, and ignores overshooting.",
            ),
            (Fraction(sides, scoring), "That is only the wait for the first score."),
        ],
    )


@topic(
    "Still short of the goal", skill="chain-steps", sides=SIDES, faces=(1, 2, 3), turns=range(3, 9)
)
def still_going(sides: int, faces: int, turns: int) -> Question:
    hit, miss = Fraction(faces, sides), f"({sides - faces}/{sides})"
    return Question(
        f"Each turn you score 1 point with chance {faces}/{sides}, and otherwise nothing. The goal "
        f"is 2 points. What is the chance that you are still short of it after {turns} turns?",
        (1 - hit) ** turns + turns * hit * (1 - hit) ** (turns - 1),
        [
            "You must be on 0 or on 1",
            f"{miss}^{turns} + {turns} × {faces}/{sides} × {miss}^{turns - 1}",
        ],
        [
            ((1 - hit) ** turns, "That is only the chance of being on 0."),
            ((1 - hit) ** (turns - 1), "That lets the one point come on only one of the turns."),
        ],
    )
