"""Chapter 6: Markov chains."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, plus, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import SIDES
from bunco.course.topics.tries import binomial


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
    paths = plus(times(blanks, twos), times(ones, ones), times(twos, blanks))
    answer = Fraction(2 * twos * blanks + ones**2, sides**2)
    return Question(
        f"{_small_game(sides, twos, ones)} What is the chance of being on exactly 2 points after "
        "two turns?",
        answer,
        [
            f"After one turn you are on 0, 1 or 2 points, with probabilities "
            f"${frac(blanks, sides)}$, ${frac(ones, sides)}$ and ${frac(twos, sides)}$.",
            "Three paths end on 2: score 0 and then 2, score 1 twice, or score 2 and then 0.",
            f"Multiply along each path, and add: "
            f"${frac(paths, power(sides, 2))} {equals(answer)}$.",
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
    answer = Fraction(sides, scoring) * (1 + Fraction(ones, scoring))
    return Question(
        f"{_small_game(sides, twos, ones)} What is the expected number of turns to reach a goal "
        "of 2 points or more?",
        answer,
        [
            f"Let $m_i$ be the expected number of turns left from $i$ points. From 1 point any "
            f"score finishes, so $m_1 = {frac(sides, scoring)}$.",
            rf"From 0, take one turn and see where it leads: "
            rf"$m_0 = 1 + {frac(sides - scoring, sides)} m_0 + {frac(ones, sides)} m_1$.",
            f"Gather the terms in $m_0$: "
            f"${frac(scoring, sides)} m_0 = 1 + {frac(ones, sides)} m_1$.",
            f"Multiply by ${frac(sides, scoring)}$: "
            f"$m_0 = {frac(sides, scoring)} + {times(frac(ones, scoring), frac(sides, scoring))} "
            f"{equals(answer)}$.",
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
    hit, miss = Fraction(faces, sides), frac(1 - Fraction(faces, sides))
    on_0, on_1 = binomial(turns, hit, 0), binomial(turns, hit, 1)
    return Question(
        f"Each turn you score 1 point with chance {faces}/{sides}, and otherwise nothing. The goal "
        f"is 2 points. What is the chance that you are still short of it after {turns} turns?",
        on_0 + on_1,
        [
            f"You must be on 0 or on 1. You are on 0 if every turn missed: "
            f"${power(miss, turns)} {equals(on_0, 5)}$.",
            f"You are on 1 if exactly one of the {turns} turns scored: "
            f"${times(turns, frac(hit), power(miss, turns - 1))} {equals(on_1, 5)}$.",
            f"Add the two: ${plus(on_0, on_1)} {equals(on_0 + on_1)}$.",
        ],
        [
            (on_0, "That is only the chance of being on 0."),
            ((1 - hit) ** (turns - 1), "That lets the one point come on only one of the turns."),
        ],
    )
