"""Chapter 1: probability as a long-run proportion."""

import random
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import ANY_SIDES, SIDES, dice_of
from bunco.rules import Rules
from bunco.throw import score


@topic(
    "Scoring a turn", skill="scoring", target=range(1, 7), bunco=range(10, 55), mini=range(3, 10)
)
def score_a_turn(target: int, bunco: int, mini: int) -> Question:
    draw = random.Random(f"{target} {bunco} {mini}").random
    a, b, c, *_ = sorted(set(range(1, 7)) - {target}, key=lambda _: draw())
    scoring = [(target,) * 3, (c, c, c), (target, b, target), (a, target, a), (b, c, target)]
    throws = [*sorted(scoring, key=lambda _: draw()), (b, a, b)]
    listed = ", ".join("–".join(map(str, faces)) for faces in throws)
    points = [score(faces, target, Rules(bunco=bunco, mini=mini)).points for faces in throws]
    return Question(
        f"In a club’s long game to 100 points, a Bunco scores {bunco} and a mini {mini}. The "
        f"target is {target}, and your first turn goes {listed}. What does the turn score?",
        sum(points),
        ["Score each throw and add", " + ".join(map(str, points))],
        [
            (sum(points) - mini, "That leaves out the mini."),
            (sum(points) - bunco + 3, "That scores the Bunco as three single points."),
        ],
    )


@topic(
    "The chance after a run of misses",
    skill="no-memory",
    sides=ANY_SIDES,
    least=range(2, 20),
    run=range(4, 8),
)
def no_memory(sides: int, least: int, run: int) -> Question | None:
    if least >= sides:
        return None
    return Question(
        f"You roll {dice_of(1, sides)}, and score on {least} or more. You have just missed {run} "
        "times in a row. What is the chance that you score on the next roll?",
        Fraction(sides - least + 1, sides),
        ["The die has no memory, so count the scoring faces", f"{sides - least + 1}/{sides}"],
        [
            (Fraction(sides - least, sides), "That leaves out the lowest face that scores."),
            (
                Fraction(least - 1, sides) ** run * Fraction(sides - least + 1, sides),
                "That includes the misses, which have already happened.",
            ),
        ],
    )


@topic(
    "Early luck diluted", skill="long-run", sides=SIDES, hits=range(12, 25), each=(20, 30, 50, 100)
)
def swamping(sides: int, hits: int, each: int) -> Question:
    more = each * sides
    return Question(
        f"In 40 rolls of {dice_of(1, sides)} the target came up {hits} times. You roll {more} "
        f"more times. What share of all {40 + more} rolls do you expect to show the target?",
        Fraction(hits + each, 40 + more),
        ["Early luck is diluted, never repaid", f"({hits} + {more}/{sides})/{40 + more}"],
        [
            (Fraction(1, sides), "That expects the die to pay back its early luck."),
            (Fraction(hits, 40), "That expects the early luck to last."),
        ],
    )
