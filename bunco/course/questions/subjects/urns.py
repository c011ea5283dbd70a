"""Chapter 19: drawing without replacement, and the hypergeometric distribution."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import choose, equals, frac, num, take_the_root, times
from bunco.course.questions.versions import topic
from bunco.course.topics.tries import binomial

_GROUPS = (
    (
        "A club has {all} members, of whom {some} are seniors. A committee of {n} is chosen at "
        "random.",
        "seniors on the committee",
    ),
    (
        "A carton holds {all} batteries, of which {some} are dead. An inspector tests {n} "
        "different ones, chosen at random.",
        "dead batteries tested",
    ),
    (
        "A pond holds {all} turtles, of which {some} are tagged. A biologist catches {n} different "
        "ones at random.",
        "tagged turtles caught",
    ),
)
_DRAWS = {
    "story": range(len(_GROUPS)),
    "size": range(15, 31),
    "some": range(4, 10),
    "n": range(3, 8),
}


def _group(story: int, size: int, some: int, n: int) -> str:
    setting, counted = _GROUPS[story]
    return f"{setting.format(all=size, some=some, n=n)} Let $X$ be the number of {counted}."


@topic("A hypergeometric probability", skill="hypergeometric", **_DRAWS, k=(1, 2, 3))
def exactly_k_drawn(story: int, size: int, some: int, n: int, k: int) -> Question | None:
    if k == n:
        return None
    ways, total = math.comb(some, k) * math.comb(size - some, n - k), math.comb(size, n)
    p = Fraction(some, size)
    return Question(
        f"{_group(story, size, some, n)} Find $P(X = {k})$.",
        Fraction(ways, total),
        [
            f"There are ${choose(size, n)} = {num(total)}$ equally likely samples.",
            f"Choose {k} of the {some}, and {n - k} of the other {size - some}: "
            f"${times(choose(some, k), choose(size - some, n - k))} = {num(ways)}$ ways.",
            f"So $P(X = {k}) = {frac(ways, total)} {equals(Fraction(ways, total))}$.",
        ],
        [
            (binomial(n, p, k), "That is binomial, which draws with replacement."),
            (Fraction(math.comb(some, k), total), "That does not choose the rest of the sample."),
        ],
    )


@topic("A hypergeometric standard deviation", skill="hypergeometric", **_DRAWS)
def hypergeometric_sd(story: int, size: int, some: int, n: int) -> Question:
    replaced = Fraction(n * some * (size - some), size**2)
    variance = replaced * (size - n) / (size - 1)
    return Question(
        f"{_group(story, size, some, n)} Find the standard deviation of $X$.",
        math.sqrt(variance),
        [
            f"With replacement, the variance would be "
            f"$np(1 - p) = {times(n, frac(some, size), frac(size - some, size))} "
            f"{equals(replaced, 5)}$.",
            rf"Without it, multiply by $\frac{{N - n}}{{N - 1}}$, for a population of $N = {size}$ "
            rf"and a sample of $n = {n}$: "
            rf"${times(replaced, frac(size - n, size - 1))} {equals(variance, 5)}$.",
            take_the_root(variance),
        ],
        [
            (math.sqrt(replaced), "That is for drawing with replacement."),
            (variance, "That is the variance."),
        ],
    )


@topic("At least one in a sample", skill="without-replacement", **_DRAWS)
def at_least_one_drawn(story: int, size: int, some: int, n: int) -> Question | None:
    if n > size - some:
        return None
    none = Fraction(math.perm(size - some, n), math.perm(size, n))
    factors = (frac(size - some - gone, size - gone) for gone in range(n))
    return Question(
        rf"{_group(story, size, some, n)} Find $P(X \ge 1)$.",
        1 - none,
        [
            f"For $X = 0$, every draw must come from the other {size - some}: "
            f"${times(*factors)} {equals(none, 5)}$.",
            f"Take the complement: $1 - {num(none)} {equals(1 - none)}$.",
        ],
        [
            (1 - Fraction(size - some, size) ** n, "That is for drawing with replacement."),
            (none, "That is the probability of none."),
        ],
    )


_PLACES = ("third", "fourth", "fifth", "sixth", "seventh")


@topic(
    "Symmetry among the draws",
    skill="without-replacement",
    size=range(12, 41),
    some=range(3, 10),
    place=range(len(_PLACES)),
)
def later_draw(size: int, some: int, place: int) -> Question:
    answer = Fraction(some * (some - 1), size * (size - 1))
    return Question(
        f"A hat holds {size} raffle tickets, of which {some} win a prize. People each take one in "
        f"turn, without replacement. Find the probability that the {_PLACES[place]} person and the "
        f"last person both win.",
        answer,
        [
            "By symmetry, any two places in the order behave like the first two, as long as "
            "nothing is known about the other draws.",
            f"So the probability is ${times(frac(some, size), frac(some - 1, size - 1))} "
            f"{equals(answer)}$.",
        ],
        [
            (Fraction(some, size) ** 2, "That treats the two draws as independent."),
            (Fraction(some, size), "That is for one of them."),
        ],
    )
