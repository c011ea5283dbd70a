"""Chapter 7: the multiplication rule, total probability and Bayes' rule in everyday settings."""

import math
from fractions import Fraction
from operator import mul

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, times, weighted
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import grid, percents

_PAIRS = (
    (
        "students at a college",
        "take statistics",
        "take economics",
        "A student who takes statistics",
        "also takes economics",
    ),
    (
        "customers at a cafe",
        "buy coffee",
        "buy a pastry",
        "A customer who buys coffee",
        "also buys a pastry",
    ),
    (
        "homes in a town",
        "have a garage",
        "have a basement",
        "A home that has a garage",
        "also has a basement",
    ),
)


@topic(
    "A conditional probability from percentages",
    skill="conditional",
    story=range(len(_PAIRS)),
    first=range(35, 71),
    second=range(25, 46, 5),
    both=range(8, 23),
)
def given_a_percentage(story: int, first: int, second: int, both: int) -> Question:
    whom, one, other, given, asked = _PAIRS[story]
    answer = Fraction(both, first)
    return Question(
        f"Of the {whom}, {first}% {one}, {second}% {other}, and {both}% are in both groups. "
        f"{given} is chosen at random. Find the probability that this {given.split()[1]} {asked}.",
        answer,
        [
            "Call the given event $A$ and the other $B$. Only the outcomes in $A$ are still "
            "possible.",
            rf"$P(B \mid A) = \frac{{P(A \cap B)}}{{P(A)}} = {frac(both / 100, first / 100)} "
            rf"{equals(answer)}$.",
        ],
        [
            (Fraction(both, second), "That reverses the condition."),
            (Fraction(both, 100), "That is the probability of both, with nothing given."),
        ],
    )


_STAGES = (
    (
        "A job applicant passes the written test",
        "An applicant who passes it then passes the interview",
        "passes the test but fails the interview",
    ),
    (
        "A seed sprouts",
        "A seed that sprouts then survives its first month",
        "sprouts but does not survive its first month",
    ),
    (
        "A visitor to an online store puts something in the cart",
        "A visitor who does so then pays",
        "puts something in the cart but does not pay",
    ),
)


@topic(
    "One event and then not another",
    skill="general-multiplication",
    story=range(len(_STAGES)),
    first=range(30, 86, 5),
    second=range(55, 91, 5),
)
def first_but_not_second(story: int, first: int, second: int) -> Question:
    start, then, asked = _STAGES[story]
    a, b = percents(first, second)
    return Question(
        f"{start} with probability {num(a)}. {then} with probability {num(b)}. Find the "
        f"probability that one chosen at random {asked}.",
        a * (1 - b),
        [
            rf"Call the two stages $A$ and $B$. Then "
            rf"$P(B^c \mid A) = 1 - {num(b)} = {num(1 - b)}$.",
            rf"Multiply along the branch: "
            rf"$P(A \cap B^c) = {times(a, 1 - b)} {equals(a * (1 - b))}$.",
        ],
        [
            (a * b, "That is the probability that both happen."),
            (1 - b, "That takes the first stage as given."),
        ],
    )


_BOXES = (
    ("A box holds {all} light bulbs, of which {some} are faulty", "faulty"),
    ("A class has {all} students, of whom {some} are seniors", "seniors"),
    ("A cooler holds {all} cans, of which {some} are lemonade", "lemonade"),
)


@topic(
    "Several draws in a row",
    skill="general-multiplication",
    story=range(len(_BOXES)),
    size=range(14, 31),
    some=range(5, 12),
    draws=(2, 3),
)
def all_in_a_row(story: int, size: int, some: int, draws: int) -> Question:
    setting, kind = _BOXES[story]
    answer = Fraction(math.perm(some, draws), math.perm(size, draws))
    factors = (frac(some - gone, size - gone) for gone in range(draws))
    return Question(
        f"{setting.format(all=size, some=some)}. You choose {draws} at random, without "
        f"replacement. Find the probability that those you choose are all {kind}.",
        answer,
        [
            "After each success, there is one fewer of that kind, and one fewer in all.",
            f"Multiply the conditional probabilities: ${times(*factors)} {equals(answer)}$.",
        ],
        [
            (Fraction(some, size) ** draws, "That is for drawing with replacement."),
            (
                Fraction(math.perm(some, draws), size**draws),
                "That forgets that the total goes down too.",
            ),
        ],
    )


_NAMES = ("North", "East", "West")
_PLANTS = {
    "first": range(40, 61, 5),
    "second": range(20, 36, 5),
    "a": (1, 2, 3),
    "b": (3, 4, 5),
    "c": range(6, 10),
}


def _three_plants(shares: tuple[int, int, int], rates: tuple[int, int, int]) -> str:
    rows = [
        (name, f"{share}%", f"{rate}%")
        for name, share, rate in zip(_NAMES, shares, rates, strict=True)
    ]
    table = grid(("Plant", "Share of all phones", "Defect rate"), rows)
    return f"A company makes its phones at three plants.{table}"


@topic("Total probability over three cases", skill="total-probability", **_PLANTS)
def defect_rate(first: int, second: int, a: int, b: int, c: int) -> Question:
    shares, rates = (first, second, 100 - first - second), (a, b, c)
    answer = Fraction(sum(map(mul, shares, rates)), 100**2)
    return Question(
        f"{_three_plants(shares, rates)}Find the probability that a phone chosen at random is "
        f"defective.",
        answer,
        [
            "Every phone comes from exactly one plant, so the law of total probability applies.",
            f"Multiply each plant’s share by its defect rate, and add: "
            f"${weighted(percents(*shares), percents(*rates))} {equals(answer)}$.",
        ],
        [
            (Fraction(sum(rates), 300), "That weights the plants equally."),
            (Fraction(sum(rates), 100), "That adds the rates without weighting them."),
        ],
    )


@topic("Bayes’ rule with three cases", skill="bayes", **_PLANTS, which=range(3))
def which_plant(first: int, second: int, a: int, b: int, c: int, which: int) -> Question:
    shares, rates = (first, second, 100 - first - second), (a, b, c)
    paths = list(map(mul, percents(*shares), percents(*rates)))
    answer = paths[which] / sum(paths)
    return Question(
        f"{_three_plants(shares, rates)}A phone chosen at random is defective. Find the "
        f"probability that it came from the {_NAMES[which]} plant.",
        answer,
        [
            f"The probability of a defect is ${weighted(percents(*shares), percents(*rates))} = "
            f"{num(sum(paths))}$.",
            f"By Bayes’ rule, divide the {_NAMES[which]} plant’s term by that total: "
            f"${frac(paths[which], sum(paths))} {equals(answer)}$.",
        ],
        [
            (paths[which], "That does not divide by the probability of a defect."),
            (Fraction(rates[which], sum(rates)), "That ignores how many phones each plant makes."),
        ],
    )


_SCREENS = (
    (
        "In one population, {0}% of people have a disease. A test is positive for {1}% of those "
        "who have it, and for {2}% of those who do not.",
        "a person who tests positive has the disease",
    ),
    (
        "At one bank, {0}% of payments are fraudulent. A program flags {1}% of fraudulent "
        "payments, and {2}% of honest ones.",
        "a flagged payment is fraudulent",
    ),
    (
        "At one shipyard, {0}% of welds are cracked. A scanner beeps for {1}% of cracked welds, "
        "and for {2}% of sound ones.",
        "a weld that makes it beep is cracked",
    ),
)


@topic(
    "What a positive test means",
    skill="bayes",
    story=range(len(_SCREENS)),
    rare=range(1, 9),
    hits=range(85, 100),
    alarms=range(2, 11),
)
def positive_test(story: int, rare: int, hits: int, alarms: int) -> Question:
    setting, asked = _SCREENS[story]
    prior, hit, alarm = percents(rare, hits, alarms)
    true, false = prior * hit, (1 - prior) * alarm
    return Question(
        f"{setting.format(rare, hits, alarms)} Find the probability that {asked}.",
        true / (true + false),
        [
            f"A true positive has probability ${times(prior, hit)} = {num(true)}$.",
            f"A false positive has probability ${times(1 - prior, alarm)} = {num(false)}$.",
            f"By Bayes’ rule, divide the true positives by all positives: "
            f"${frac(true, plus(true, false))} {equals(true / (true + false))}$.",
        ],
        [
            (hit, "That reverses the condition."),
            (hit / (hit + alarm), "That ignores how rare the true cases are."),
        ],
    )
