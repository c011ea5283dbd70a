"""Chapter 1: probability as a long-run proportion."""

import random
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, times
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
        [
            f"Three {target}s are a Bunco, worth {bunco}. Three {c}s are a mini, worth {mini}.",
            f"Every other throw scores a point for each {target}. The last has none, so it is a "
            f"blank and ends the turn.",
            f"Add the throws in order: ${plus(*points)} = {sum(points)}$ points.",
        ],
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
    good = sides - least + 1
    return Question(
        f"You roll {dice_of(1, sides)}, and score on {least} or more. You have just missed {run} "
        "times in a row. What is the chance that you score on the next roll?",
        Fraction(good, sides),
        [
            f"Rolls are independent, so the {run} misses do not change the probability for the "
            f"next roll.",
            f"The faces from {least} to {sides} score. There are ${sides} - {least} + 1 = {good}$ "
            f"of them.",
            f"The faces are equally likely, so the probability is "
            f"${frac(good, sides)} {equals(Fraction(good, sides))}$.",
        ],
        [
            (Fraction(sides - least, sides), "That leaves out the lowest face that scores."),
            (
                Fraction(least - 1, sides) ** run * Fraction(good, sides),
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
        [
            f"The new rolls are independent of the first 40, so their expected count is "
            f"${times(more, frac(1, sides))} = {each}$.",
            f"Add the targets that have already come up: ${hits} + {each} = {hits + each}$.",
            f"Divide by all the rolls: ${frac(hits + each, 40 + more)} "
            f"{equals(Fraction(hits + each, 40 + more))}$.",
        ],
        [
            (Fraction(1, sides), "That expects the die to pay back its early luck."),
            (Fraction(hits, 40), "That expects the early luck to last."),
        ],
    )


@topic(
    "Points still needed",
    skill="scoring",
    goal=(50, 75, 100),
    start=range(2, 25),
    target=range(1, 7),
    order=range(6),
)
def points_to_go(goal: int, start: int, target: int, order: int) -> Question:
    draw = random.Random(f"{start} {target} {order}").random
    a, b, c, *_ = sorted(set(range(1, 7)) - {target}, key=lambda _: draw())
    scoring = [(c, c, c), (target, target, b), (a, a, target), (b, target, c), (target, a, target)]
    throws = [*sorted(scoring, key=lambda _: draw())[: 3 + order % 2], (a, c, c)]
    listed = ", ".join("–".join(map(str, faces)) for faces in throws)
    points = [score(faces, target, Rules()).points for faces in throws]
    turn = sum(points)
    return Question(
        f"In a long game of Bunco, the goal is {goal} points and a mini scores 5. Your team has "
        f"{start} points, and the target is {target}. Your turn goes {listed}. How many more "
        f"points does your team now need?",
        goal - start - turn,
        [
            f"A throw scores a point for each {target}, and three alike of another face is a mini. "
            f"In order, the throws score ${plus(*points)} = {turn}$.",
            f"The blank ends the turn, but your team keeps its points: "
            f"${start} + {turn} = {start + turn}$.",
            f"It still needs ${goal} - {start + turn} = {goal - start - turn}$ points.",
        ],
        [
            (goal - start, "A blank ends the turn, but it does not take the turn’s points away."),
            (goal - turn, "That leaves out the points that your team already had."),
        ],
        unit="points",
    )


_RECORDS = (
    ("A clinic’s records show", "appointments", "were missed", "be missed"),
    ("An online store finds", "orders", "were returned", "be returned"),
    ("An airline finds", "flights", "arrived late", "arrive late"),
    ("A library finds", "loans", "were renewed", "be renewed"),
)


@topic(
    "An expected count from records",
    skill="long-run",
    story=range(len(_RECORDS)),
    seen=(200, 250, 400, 500),
    hits=range(22, 70),
    coming=range(300, 1600, 100),
)
def count_from_records(story: int, seen: int, hits: int, coming: int) -> Question | None:
    if coming == seen:
        return None
    source, trials, happened, happen = _RECORDS[story]
    p = Fraction(hits, seen)
    return Question(
        f"{source} that {hits} of its last {seen} {trials} {happened}. Use the relative frequency "
        f"as the probability. Of the next {coming:,} {trials}, what is the expected number that "
        f"will {happen}? Do not round to a whole number.",
        coming * p,
        [
            f"The relative frequency is ${frac(hits, seen)} = {num(p)}$. This is the estimate of "
            f"the probability, $P(A)$.",
            r"The expected count in $n$ trials is $n \times P(A)$.",
            f"Here that is ${times(coming, p)} {equals(coming * p)}$ {trials}.",
        ],
        [
            (p, "That is the probability for one trial. The question asks for a count."),
            (coming * (1 - p), "That counts the trials in which the event does not happen."),
        ],
        unit=trials,
    )


@topic(
    "After a slump",
    skill="no-memory",
    percent=range(60, 91),
    taken=range(10, 21),
    made=range(3, 7),
    more=range(20, 70, 10),
)
def after_a_slump(percent: int, taken: int, made: int, more: int) -> Question | None:
    p = Fraction(percent, 100)
    if not 2 <= taken * p - made <= 7:  # A slump, but a believable one.
        return None
    return Question(
        f"A basketball player makes each free throw with probability {num(p)}, independently of "
        f"all the others. In practice today she has made only {made} of her first {taken}. She "
        f"will shoot {more} more. What is the expected number that she makes out of all "
        f"{taken + more}? Do not round to a whole number.",
        made + more * p,
        [
            f"The shots are independent, so the bad start does not change the probability for the "
            f"next {more}. She is not due.",
            f"The expected count for those shots is ${times(more, p)} = {num(more * p)}$.",
            f"Add the {made} that she has already made: ${plus(made, more * p)} "
            f"{equals(made + more * p)}$.",
        ],
        [
            ((taken + more) * p, "That expects the later shots to make up for the bad start."),
            (more * p, "That leaves out the shots that she has already made."),
        ],
        unit="shots",
    )
