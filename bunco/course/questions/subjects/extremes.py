"""Chapter 11: the best of many, and what happens to it next."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, power
from bunco.course.questions.versions import topic


@topic(
    "The maximum of several",
    skill="maximum",
    n=range(3, 13),
    top=(20, 25, 30, 40, 50),
    below=range(2, 9),
)
def highest_ticket(n: int, top: int, below: int) -> Question:
    value = top - below
    at_most, less = Fraction(value, top), Fraction(value - 1, top)
    answer = at_most**n - less**n
    return Question(
        f"A computer picks {n} whole numbers from 1 to {top}, independently, with each number "
        f"equally likely. Find the probability that the largest is exactly {value}.",
        answer,
        [
            rf"The maximum $M$ is at most $x$ when every pick is, so "
            rf"$P(M \le x) = {power(frac('x', top), n)}$.",
            f"Subtract the value just below: $P(M = {value}) = {power(frac(value, top), n)} - "
            f"{power(frac(value - 1, top), n)} {equals(answer)}$.",
        ],
        [
            (at_most**n, f"That is the probability that it is at most {value}."),
            (Fraction(1, top), "That is for one pick."),
        ],
    )


_REPEATS = (
    (
        "Scores on two midterms",
        "A student scored {x} on the first. Predict her score on the second.",
    ),
    (
        "Golfers’ scores on two days",
        "A golfer scored {x} on the first day. Predict his score on the second.",
    ),
    (
        "Patients’ pulse rates at two visits",
        "One patient’s was {x} beats a minute at the first visit. Predict her rate at the second.",
    ),
)


@topic(
    "Predicting a second score",
    skill="regression-to-the-mean",
    story=range(len(_REPEATS)),
    mean=range(70, 81),
    gap=(*range(-14, -5), *range(6, 15)),
    tenths=(3, 4, 6, 7),
)
def second_score(story: int, mean: int, gap: int, tenths: int) -> Question:
    setting, asked = _REPEATS[story]
    r = Fraction(tenths, 10)
    return Question(
        f"{setting} are roughly normal, with the same mean, {mean}, and the same standard "
        f"deviation. Their correlation is {num(r)}. {asked.format(x=mean + gap)}",
        mean + r * gap,
        [
            f"The first value differs from the mean by ${mean + gap} - {mean} = {gap}$.",
            f"Only the fraction $r$ of that is expected to last: "
            f"${mean} + {num(r)}({gap}) {equals(mean + r * gap)}$.",
        ],
        [
            (mean + gap, "That expects the luck to last too."),
            (mean, "That would be right for a correlation of 0."),
        ],
    )
