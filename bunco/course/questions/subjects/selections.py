"""Chapters 3 and 19: combinations, permutations and arrangements."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import choose, equals, frac, num, plus, times
from bunco.course.questions.versions import topic

_GROUPS = (
    ("A club with {n} members picks {k} of them to attend a conference.", "groups"),
    ("A reading list has {n} books, and a student must choose {k} of them.", "selections"),
    ("A pizzeria offers {n} toppings. A customer picks {k} different ones.", "selections"),
    ("An inspector picks {k} of the {n} laptops in a shipment to test.", "samples"),
)


@topic(
    "Choosing a group",
    skill="combinations",
    story=range(len(_GROUPS)),
    n=range(7, 25),
    k=range(2, 6),
)
def choosing_a_group(story: int, n: int, k: int) -> Question:
    setting, groups = _GROUPS[story]
    ordered, ways = math.perm(n, k), math.comb(n, k)
    return Question(
        f"{setting.format(n=n, k=k)} How many different {groups} are possible? Give a single whole "
        f"number.",
        ways,
        [
            f"The order of the choices does not matter, so count combinations: ${choose(n, k)}$.",
            f"In order, there would be ${times(*range(n, n - k, -1))} = {num(ordered)}$ ways.",
            f"That counts each choice ${k}! = {math.factorial(k)}$ times, so "
            f"${choose(n, k)} = {frac(ordered, math.factorial(k))} = {num(ways)}$.",
        ],
        [
            (ordered, "That counts the same choice again in every order."),
            (n**k, "That allows repeats, and counts different orders separately."),
        ],
        unit=groups,
        finish=True,
    )


_PANELS = (
    ("committee", "teachers", "parents"),
    ("team", "seniors", "juniors"),
    ("panel", "doctors", "nurses"),
)


@topic(
    "A committee from two groups",
    skill="combinations",
    story=range(len(_PANELS)),
    first=range(5, 13),
    second=range(6, 13),
    j=(2, 3),
    k=(2, 3, 4),
)
def two_group_committee(story: int, first: int, second: int, j: int, k: int) -> Question:
    body, these, those = _PANELS[story]
    a, b = math.comb(first, j), math.comb(second, k)
    return Question(
        f"A {body} of {j} {these} and {k} {those} is to be chosen from {first} {these} and "
        f"{second} {those}. How many different {body}s are possible? Give a single whole number.",
        a * b,
        [
            f"Order does not matter, so the {these} can be chosen in ${choose(first, j)} = {a}$ "
            f"ways.",
            f"The {those} can be chosen in ${choose(second, k)} = {b}$ ways.",
            f"By the counting principle, there are ${times(a, b)} = {num(a * b)}$ {body}s.",
        ],
        [
            (a + b, "That adds. Each choice from one group goes with each from the other."),
            (math.comb(first + second, j + k), "That ignores how many come from each group."),
        ],
        unit=f"{body}s",
        finish=True,
    )


@topic(
    "A committee with at least one",
    skill="combinations",
    story=range(len(_PANELS)),
    first=range(2, 7),
    second=range(6, 14),
    size=(3, 4, 5),
)
def committee_with_one(story: int, first: int, second: int, size: int) -> Question:
    body, these, those = _PANELS[story]
    every, without = math.comb(first + second, size), math.comb(second, size)
    return Question(
        f"A {body} of {size} is to be chosen from {first} {these} and {second} {those}. How many "
        f"of the possible {body}s include at least one of the {these}?",
        every - without,
        [
            f"With no restriction, there are ${choose(first + second, size)} = {num(every)}$ "
            f"{body}s.",
            f"The complement is a {body} of {those} only. There are "
            f"${choose(second, size)} = {num(without)}$ of those.",
            f"Subtract: ${num(every)} - {num(without)} = {num(every - without)}$ {body}s.",
        ],
        [
            (
                first * math.comb(first + second - 1, size - 1),
                f"That counts a {body} again for each of the {these} on it.",
            ),
            (first * math.comb(second, size - 1), f"That has exactly one of the {these}."),
        ],
        unit=f"{body}s",
    )


_RANKINGS = (
    "A club with {n} members fills {k} different offices. Nobody may hold more than one. In how "
    "many ways can the offices be filled?",
    "A race has {n} runners, and there are no ties. In how many ways can the first {k} places be "
    "filled?",
    "A band knows {n} songs. In how many ways can it choose {k} different songs and put them in "
    "order for a show?",
    "A science fair has {n} projects and {k} different prizes. No project can win more than one. "
    "In how many ways can the prizes be awarded?",
)


@topic(
    "Choosing in order",
    skill="permutations",
    story=range(len(_RANKINGS)),
    n=range(7, 26),
    k=(3, 4, 5),
)
def choosing_in_order(story: int, n: int, k: int) -> Question:
    ways = math.perm(n, k)
    return Question(
        f"{_RANKINGS[story].format(n=n, k=k)} Give a single whole number.",
        ways,
        [
            "Swapping two of the choices gives a different result, so count permutations.",
            f"The number of ways to pick {k} from {n} in order is "
            f"${frac(f'{n}!', f'({n} - {k})!')}$.",
            f"After canceling, that is ${times(*range(n, n - k, -1))} = {num(ways)}$.",
        ],
        [
            (math.comb(n, k), "That ignores the order, which matters here."),
            (n**k, "That lets the same one be chosen more than once."),
        ],
        unit="ways",
        finish=True,
    )


_ROWS = (
    "A gardener plants {} red, {} yellow and {} white tulips in a row. Tulips of the same color "
    "look alike. How many different arrangements are there?",
    "A team ends its season with {} wins, {} losses and {} ties. In how many different orders "
    "could those results have come?",
    "A signal is a row of {} red, {} blue and {} green flags. Flags of the same color are "
    "identical. How many different arrangements are there?",
)


@topic(
    "Arrangements with repeats",
    skill="permutations",
    story=range(len(_ROWS)),
    first=range(2, 9),
    second=range(2, 7),
    third=range(2, 5),
)
def arrangements_with_repeats(story: int, first: int, second: int, third: int) -> Question:
    counts = first, second, third
    n, repeats = sum(counts), math.prod(map(math.factorial, counts))
    ways, bottom = math.factorial(n) // repeats, rf"{first}!\,{second}!\,{third}!"
    return Question(
        f"{_ROWS[story].format(*counts)} Give a single whole number.",
        ways,
        [
            f"If all ${plus(*counts)} = {n}$ were different, there would be ${n}!$ orders.",
            f"Swapping two that are alike changes nothing, so that counts each arrangement "
            f"${bottom} = {num(repeats)}$ times.",
            f"Divide: ${frac(f'{n}!', bottom)} = {num(ways)}$.",
        ],
        [
            (math.factorial(n), "That treats the ones that are alike as different."),
            (
                Fraction(math.factorial(n), math.prod(counts)),
                "Divide by the number of orders of each group, not by its size.",
            ),
        ],
        unit="arrangements",
        finish=True,
    )


_LINEUPS = (
    "A class of {n} students lines up in a random order. Find the probability that a particular "
    "group of {k} friends all stand together, with nobody else between them.",
    "A playlist of {n} songs is played once through in a random order. Exactly {k} of the songs "
    "are by one band. Find the probability that those {k} are played one after another.",
    "A shelf’s {n} different books are arranged in a random order. Exactly {k} are cookbooks. Find "
    "the probability that the cookbooks all end up side by side.",
    "The {n} acts in a talent show perform in a random order. Exactly {k} are dance acts. Find the "
    "probability that the dance acts perform one after another.",
)


@topic(
    "Side by side", skill="permutations", story=range(len(_LINEUPS)), n=range(6, 29), k=(2, 3, 4)
)
def side_by_side(story: int, n: int, k: int) -> Question:
    items, inside = n - k + 1, math.factorial(k)
    answer = Fraction(math.factorial(items) * inside, math.factorial(n))
    return Question(
        _LINEUPS[story].format(n=n, k=k),
        answer,
        [
            f"There are ${n}!$ equally likely orders.",
            f"Treat the {k} as one block. The block and the other {n - k} make {items} things, "
            f"which have ${items}!$ orders.",
            f"Inside the block there are ${k}! = {inside}$ orders.",
            f"So the probability is ${frac(times(f'{items}!', f'{k}!'), f'{n}!')} "
            f"{equals(answer)}$.",
        ],
        [
            (answer / inside, "That leaves out the orders inside the block."),
            (answer / items, "That fixes the block in one position."),
        ],
    )
