"""Chapter 20: Markov's and Chebyshev's inequalities."""

from fractions import Fraction

from bunco.course.questions.normal_curve import POPULATIONS, Population, area
from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num
from bunco.course.questions.versions import topic

_AMOUNTS = (
    ("The wait at an urgent care clinic", "minutes"),
    ("The amount that a shopper spends at a hardware store", "dollars"),
    ("The length of a trip in a rental car", "miles"),
)


@topic(
    "Markov's inequality",
    skill="inequalities",
    amount=_AMOUNTS,
    mean=range(18, 56),
    cutoff=range(60, 201, 10),
)
def markov_bound(amount: tuple[str, str], mean: int, cutoff: int) -> Question:
    (what, unit), bound = amount, Fraction(mean, cutoff)
    return Question(
        f"{what} has a mean of {mean} {unit}. Nothing else is known about its distribution. What "
        f"upper bound does Markov's inequality give for the probability that it is {cutoff} {unit} "
        "or more?",
        bound,
        [
            "Call the amount $X$. It is never negative, so Markov's inequality applies.",
            r"The inequality says that $P(X \ge a) \le \mu/a$.",
            rf"So $P(X \ge {cutoff})$ is at most ${frac(mean, cutoff)} {equals(bound)}$.",
        ],
        [
            (1 - bound, "That is a lower bound for the opposite event."),
            (bound**2, "The square belongs to Chebyshev's inequality."),
        ],
    )


@topic(
    "Chebyshev's inequality",
    skill="inequalities",
    group=POPULATIONS,
    tenths=range(13, 41),
    inside=(0, 1),
)
def chebyshev_bound(group: Population, tenths: int, inside: bool) -> Question:
    gap = group.at(tenths) - group.mean
    low, high, k = group.mean - gap, group.mean + gap, Fraction(gap, group.sd)
    outside, normal = 1 / k**2, 2 * area(-float(k))
    bound = frac(1, f"{num(k)}^2")
    if inside:
        asked = f"at least what proportion of the {group.many} have"
        answer, last = 1 - outside, f"The proportion inside is at least $1 - {bound}"
    else:
        asked = f"at most what proportion of the {group.many} do not have"
        answer, last = outside, f"The proportion outside is at most ${bound}"
    return Question(
        f"{group.subject} has mean {group.mean} {group.unit} and standard deviation {group.sd} "
        f"{group.unit}. The shape of the distribution is unknown. By Chebyshev's inequality, "
        f"{asked} a {group.quantity} between {low} and {high} {group.unit}?",
        answer,
        [
            f"Both ends are {gap} {group.unit} from the mean. In standard deviations, that is "
            f"$k = {frac(gap, group.sd)} {equals(k, 5)}$.",
            "At most $1/k^2$ of any distribution lies $k$ or more standard deviations from its "
            "mean.",
            f"{last} {equals(answer)}$.",
        ],
        [
            (1 - answer, "That is the bound for the opposite event."),
            (1 - normal if inside else normal, "That takes the distribution to be normal."),
        ],
    )
