"""Chapter 2: complements, mutually exclusive events and independent events."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import grid, percents

_CATEGORIES = (
    (
        "student at a school gets there in one of four ways",
        "student",
        "Travel",
        ("Bus", "Car", "Bike", "Walk"),
        "travels by car or walks",
    ),
    (
        "customer at a store pays in one of four ways",
        "customer",
        "Payment",
        ("Credit", "Debit", "Cash", "Phone"),
        "pays by debit or by phone",
    ),
    (
        "order at a coffee cart is for one of four drinks",
        "order",
        "Drink",
        ("Coffee", "Latte", "Tea", "Cocoa"),
        "is for a latte or a cocoa",
    ),
)


@topic(
    "A missing probability",
    skill="complement",
    story=range(len(_CATEGORIES)),
    first=range(25, 62),
    second=range(15, 36),
    third=range(4, 19),
)
def missing_category(story: int, first: int, second: int, third: int) -> Question | None:
    if not 3 <= 100 - first - second - third <= 30:
        return None
    setting, one, heading, names, event = _CATEGORIES[story]
    a, b, c = percents(first, second, third)
    missing = 1 - a - b - c
    return Question(
        f"Each {setting}. The table gives the probabilities for a randomly chosen {one}, but one "
        f"is missing."
        + grid([heading, *names], [["Probability", num(a), num(b), num(c), "?"]])
        + f"Find the probability that the {one} {event}.",
        b + missing,
        [
            f"The three given probabilities add up to ${plus(a, b, c)} = {num(a + b + c)}$.",
            f"By the complement rule, the missing one is $1 - {num(a + b + c)} = {num(missing)}$.",
            f"“{names[1]}” and “{names[3]}” are mutually exclusive, so add: "
            f"${plus(b, missing)} {equals(b + missing)}$.",
        ],
        [
            (missing, "That is only the missing entry. The event includes another category."),
            (b * missing, "That multiplies. For “or” with mutually exclusive events, add."),
        ],
    )


_MIXES = (
    ("A playlist has {} rock songs, {} pop songs and {} jazz songs", "songs", "kind"),
    ("A bag holds {} red marbles, {} blue marbles and {} green marbles", "marbles", "color"),
    ("A study deck has {} noun cards, {} verb cards and {} adjective cards", "cards", "kind"),
)


@topic(
    "Two of different kinds",
    skill="complement",
    story=range(len(_MIXES)),
    first=range(5, 16),
    second=range(3, 10),
    third=range(2, 8),
)
def different_kinds(story: int, first: int, second: int, third: int) -> Question:
    setting, things, kind = _MIXES[story]
    counts = first, second, third
    total, alike = sum(counts), sum(count**2 for count in counts)
    squares = plus(*(power(frac(count, total), 2) for count in counts))
    same = Fraction(alike, total**2)
    return Question(
        f"{setting.format(*counts)}. Two {things} are picked at random, with replacement. Find the "
        f"probability that they are of different {kind}s.",
        1 - same,
        [
            f"The complement is that both are of the same {kind}. With replacement, the picks are "
            f"independent, so square each {kind}’s probability.",
            f"The three cases are mutually exclusive, so add: "
            f"${squares} = {frac(alike, total**2)}$.",
            f"By the complement rule, the probability is $1 - {frac(alike, total**2)} "
            f"{equals(1 - same)}$.",
        ],
        [
            (same, f"That is the probability that they are of the same {kind}."),
            ((1 - same) * total / (total - 1), "That draws without replacement."),
        ],
    )


_STAGES = (
    "A package arrives on time only if none of three stages is delayed. Packing is delayed with "
    "probability {}, shipping with probability {} and delivery with probability {}, all "
    "independently. Find the probability that the package arrives on time.",
    "A machine runs only if all three of its parts work. During a year the parts fail "
    "independently, with probabilities {}, {} and {}. Find the probability that the machine runs "
    "all year.",
    "A commuter takes a bus, a train and a ferry. They are late independently, with probabilities "
    "{}, {} and {}. Find the probability that all three are on time.",
)


@topic(
    "Everything must work",
    skill="multiplication-rule",
    story=range(len(_STAGES)),
    first=range(2, 13),
    second=range(5, 26, 5),
    third=range(3, 16),
)
def all_must_work(story: int, first: int, second: int, third: int) -> Question:
    bad = percents(first, second, third)
    good = [1 - p for p in bad]
    a, b, c = (f"$1 - {num(p)} = {num(1 - p)}$" for p in bad)
    return Question(
        _STAGES[story].format(*map(num, bad)),
        math.prod(good),
        [
            f"By the complement rule, the three go well with probabilities {a}, {b} and {c}.",
            "All three must go well. They are independent, so the multiplication rule applies.",
            f"The probability is ${times(*good)} {equals(math.prod(good))}$.",
        ],
        [
            (1 - sum(bad), "That adds the three risks, but more than one can happen at once."),
            (1 - math.prod(bad), "That only rules out all three going wrong together."),
        ],
    )


_PAIRS = (
    "A student applies to two colleges. The first admits her with probability {} and the second "
    "with probability {}, independently. Find the probability that exactly one admits her.",
    "A contractor bids on two jobs. He wins the first with probability {} and the second with "
    "probability {}, independently. Find the probability that he wins exactly one.",
    "A driver passes two traffic lights. The first is green with probability {} and the second "
    "with probability {}, independently. Find the probability that exactly one is green.",
)


@topic(
    "Exactly one of two",
    skill="multiplication-rule",
    story=range(len(_PAIRS)),
    first=range(15, 90, 5),
    second=range(12, 90, 4),
)
def exactly_one_of_two(story: int, first: int, second: int) -> Question:
    a, b = percents(first, second)
    only_a, only_b = a * (1 - b), (1 - a) * b
    return Question(
        _PAIRS[story].format(num(a), num(b)),
        only_a + only_b,
        [
            rf"Call the events $A$ and $B$. They are independent, so the first alone has "
            rf"probability $P(A \cap B^c) = {times(a, 1 - b)} = {num(only_a)}$.",
            rf"The second alone has probability $P(A^c \cap B) = {times(1 - a, b)} = "
            rf"{num(only_b)}$.",
            f"These cases are mutually exclusive, so add: ${plus(only_a, only_b)} "
            f"{equals(only_a + only_b)}$.",
        ],
        [
            (a + b - a * b, "That is “at least one,” which includes both."),
            (only_a, "That is only the first without the second. There is another case."),
        ],
    )
