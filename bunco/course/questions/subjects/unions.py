"""Chapter 3: the general addition rule, Venn diagrams and "at least one"."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, num, plus, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import percents

# Who is counted, one of them, and two things that they may do.
_OVERLAPS = (
    ("students at a high school", "student", "play a sport", "have a job"),
    ("households in a town", "household", "own a dog", "own a cat"),
    ("customers at a diner", "customer", "order coffee", "order dessert"),
    ("members of a gym", "member", "use the pool", "take a class"),
)
_STORIES = range(len(_OVERLAPS))


@topic(
    "One or the other",
    skill="addition-rule",
    story=_STORIES,
    first=range(30, 61),
    second=range(22, 46),
    both=range(6, 21),
)
def one_or_the_other(story: int, first: int, second: int, both: int) -> Question:
    group, one, this, that = _OVERLAPS[story]
    a, b, ab = percents(first, second, both)
    return Question(
        f"Of the {group}, {first}% {this}, {second}% {that} and {both}% do both. Find the "
        f"probability that a randomly chosen {one} does at least one of these things.",
        a + b - ab,
        [
            rf"Call the events $A$ and $B$. We know $P(A) = {num(a)}$, $P(B) = {num(b)}$ and "
            rf"$P(A \cap B) = {num(ab)}$.",
            r"They can both happen, so use the general addition rule: "
            r"$P(A \cup B) = P(A) + P(B) - P(A \cap B)$.",
            rf"So $P(A \cup B) = {plus(a, b)} - {num(ab)} {equals(a + b - ab)}$.",
        ],
        [
            (a + b, "That counts those who do both twice."),
            (a + b - a * b, "That assumes independence. Use the overlap that is given."),
        ],
    )


@topic(
    "The overlap from the union",
    skill="addition-rule",
    story=_STORIES,
    first=range(35, 76),
    second=range(25, 66),
    either=range(55, 96),
)
def overlap_from_union(story: int, first: int, second: int, either: int) -> Question | None:
    if not max(first, second) + 4 < either < first + second - 2:
        return None
    if abs(first + second - either - first * second / 100) < 2:  # Multiplying would nearly work.
        return None
    group, one, this, that = _OVERLAPS[story]
    a, b, union = percents(first, second, either)
    return Question(
        f"Of the {group}, {first}% {this}, {second}% {that} and {either}% do at least one of these "
        f"things. Find the probability that a randomly chosen {one} does both.",
        a + b - union,
        [
            rf"Call the events $A$ and $B$. We know $P(A) = {num(a)}$, $P(B) = {num(b)}$ and "
            rf"$P(A \cup B) = {num(union)}$.",
            r"Solve the general addition rule for the intersection: "
            r"$P(A \cap B) = P(A) + P(B) - P(A \cup B)$.",
            rf"So $P(A \cap B) = {plus(a, b)} - {num(union)} {equals(a + b - union)}$.",
        ],
        [
            (a * b, "That assumes independence, which the question does not give."),
            (1 - union, "That is the probability of neither."),
        ],
    )


@topic(
    "The addition rule solved for one event",
    skill="addition-rule",
    first=range(20, 70, 5),
    both=range(4, 30, 2),
    neither=range(5, 50, 3),
)
def event_from_union(first: int, both: int, neither: int) -> Question | None:
    if both >= first or first + neither > 92:
        return None
    a, ab, outside = percents(first, both, neither)
    union = 1 - outside
    return Question(
        rf"For events $A$ and $B$, $P(A) = {num(a)}$ and $P(A \cap B) = {num(ab)}$. The "
        rf"probability that neither event occurs is {num(outside)}. Find $P(B)$.",
        union - a + ab,
        [
            rf"“Neither” is the complement of the union, so $P(A \cup B) = 1 - {num(outside)} = "
            rf"{num(union)}$.",
            f"Put what is known into the general addition rule: "
            f"${num(union)} = {num(a)} + P(B) - {num(ab)}$.",
            f"Solve: $P(B) = {num(union)} - {plus(a, ab)} {equals(union - a + ab)}$.",
        ],
        [
            (union - a, "That leaves out the overlap of the two events."),
            (ab / a, "That assumes independence, which the question does not give."),
        ],
    )


@topic(
    "Neither, from a Venn diagram",
    skill="venn",
    story=_STORIES,
    total=range(150, 310, 10),
    first=range(55, 111),
    second=range(45, 91),
    both=range(12, 41),
)
def venn_neither(story: int, total: int, first: int, second: int, both: int) -> Question | None:
    group, _, this, that = _OVERLAPS[story]
    inside = first + second - both
    if inside > total - 10:
        return None
    return Question(
        f"In a survey of {total} {group}, {first} {this}, {second} {that} and {both} do both. How "
        f"many do neither?",
        total - inside,
        [
            f"Draw a Venn diagram with two circles, and put {both} in the overlap.",
            f"The rest of the first circle holds ${first} - {both} = {first - both}$, and the rest "
            f"of the second holds ${second} - {both} = {second - both}$.",
            f"Together the circles hold ${plus(first - both, both, second - both)} = {inside}$.",
            f"That leaves ${total} - {inside} = {total - inside}$ outside both circles.",
        ],
        [
            (inside, "That is the number who do at least one."),
            (total - first - second, "That subtracts those who do both twice."),
        ],
        unit=group.split()[0],
    )


@topic(
    "De Morgan’s law",
    skill="venn",
    first=range(35, 80, 5),
    second=range(24, 72, 3),
    either=range(50, 96, 2),
)
def de_morgan(first: int, second: int, either: int) -> Question | None:
    if not max(first, second) < either < first + second - 2:
        return None
    a, b, union = percents(first, second, either)
    both = a + b - union
    return Question(
        rf"For events $A$ and $B$, $P(A) = {num(a)}$, $P(B) = {num(b)}$ and "
        rf"$P(A \cup B) = {num(union)}$. Find $P(A^c \cup B^c)$, where $A^c$ is the complement of "
        rf"$A$.",
        1 - both,
        [
            r"By De Morgan’s law, $A^c \cup B^c = (A \cap B)^c$. This is the event “not both.”",
            rf"By the general addition rule, $P(A \cap B) = {plus(a, b)} - {num(union)} = "
            rf"{num(both)}$.",
            rf"Take the complement: $P(A^c \cup B^c) = 1 - {num(both)} {equals(1 - both)}$.",
        ],
        [
            (1 - union, "That is “neither.” The event in the question is “not both.”"),
            (2 - a - b, "That adds the two complements, which overlap."),
        ],
    )


_RISKS = (
    "Each of {n} packages is damaged in shipping with probability {p}, independently. Find the "
    "probability that at least one is damaged.",
    "A river floods a park in any year with probability {p}, independently of other years. Find "
    "the probability of at least one flood in the next {n} years.",
    "Each bottle cap in a promotion wins a prize with probability {p}, independently. You buy {n} "
    "bottles. Find the probability that you win at least one prize.",
)


@topic(
    "At least one in many trials",
    skill="at-least-one",
    story=range(len(_RISKS)),
    n=range(5, 26),
    percent=range(2, 13),
)
def at_least_one_of_many(story: int, n: int, percent: int) -> Question:
    p = Fraction(percent, 100)
    none = (1 - p) ** n
    return Question(
        _RISKS[story].format(n=n, p=num(p)),
        1 - none,
        [
            f"The complement of “at least one” is “none.” In one trial, the event fails to happen "
            f"with probability $q = 1 - {num(p)} = {num(1 - p)}$.",
            f"The trials are independent, so “none” has probability "
            f"$q^n = {power(1 - p, n)} {equals(none, 5)}$.",
            f"Subtract from 1: $1 - {power(1 - p, n)} {equals(1 - none)}$.",
        ],
        [
            (n * p, "That adds the trials’ probabilities, but the event can happen in several."),
            (none, "That is the probability of none."),
        ],
    )


_TRIES = (
    "Three proofreaders read a page independently. They catch a certain typo with probabilities "
    "{}, {} and {}. Find the probability that at least one of them catches it.",
    "A graduate interviews at three companies. They make offers independently, with probabilities "
    "{}, {} and {}. Find the probability that she gets at least one offer.",
)


@topic(
    "At least one, with unequal probabilities",
    skill="at-least-one",
    story=range(len(_TRIES)),
    first=range(15, 70, 5),
    second=range(20, 65, 5),
    third=range(10, 55, 5),
)
def at_least_one_unequal(story: int, first: int, second: int, third: int) -> Question:
    hits = percents(first, second, third)
    misses = [1 - p for p in hits]
    none = math.prod(misses)
    return Question(
        _TRIES[story].format(*map(num, hits)),
        1 - none,
        [
            "The complement of “at least one succeeds” is “all three fail.”",
            f"Subtract each probability from 1, and multiply because they are independent: "
            f"${times(*misses)} {equals(none, 5)}$.",
            f"At least one succeeds with probability $1 - {num(none)} {equals(1 - none)}$.",
        ],
        [
            (sum(hits), "That adds the probabilities, but more than one can succeed."),
            (1 - math.prod(hits), "That is the probability that at least one fails."),
        ],
    )
