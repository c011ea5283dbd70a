"""Chapter 19: the multinomial distribution, and inclusion–exclusion."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import choose, equals, frac, num, plus, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import grid, percents

_THREE_WAYS = (
    ("A chess player’s games end in a win, a draw or a loss", "games", ("wins", "draws", "losses")),
    ("A cafe’s customers order coffee, tea or juice", "orders", ("coffees", "teas", "juices")),
    (
        "Cars at a junction go left, straight or right",
        "cars",
        ("go left", "go straight", "go right"),
    ),
)


@topic(
    "A multinomial probability",
    skill="multinomial",
    story=range(len(_THREE_WAYS)),
    first=range(30, 56, 5),
    second=range(15, 36, 5),
    a=(2, 3, 4),
    b=(2, 3),
    c=(2, 3),
)
def three_outcomes(story: int, first: int, second: int, a: int, b: int, c: int) -> Question:
    setting, trials, names = _THREE_WAYS[story]
    p, q, r = percents(first, second, 100 - first - second)
    n = a + b + c
    orders, one = math.comb(n, a) * math.comb(b + c, b), p**a * q**b * r**c
    return Question(
        f"{setting}, with probabilities {num(p)}, {num(q)} and {num(r)}, independently. Find the "
        f"probability that the next {n} {trials} split as follows: {a} {names[0]}, {b} {names[1]} "
        f"and {c} {names[2]}.",
        orders * one,
        [
            f"The outcomes can come in ${frac(f'{n}!', times(f'{a}!', f'{b}!', f'{c}!'))} = "
            f"{num(orders)}$ orders.",
            f"Every order has the same probability, so multiply: "
            f"${times(orders, power(p, a), power(q, b), power(r, c))} {equals(orders * one)}$.",
        ],
        [
            (one, "That is the probability of one order."),
            (math.comb(n, a) * one, "That places only the first kind of outcome."),
        ],
    )


@topic(
    "One of each kind",
    skill="multinomial",
    first=range(30, 51),
    second=range(20, 33),
    third=range(8, 14),
)
def one_of_each(first: int, second: int, third: int) -> Question:
    shares = percents(first, second, third, 100 - first - second - third)
    one = math.prod(shares)
    table = grid(
        ("Blood type", "O", "A", "B", "AB"),
        [("Proportion", *map(num, sorted(shares, reverse=True)))],
    )
    return Question(
        f"The table gives the blood types in a large population.{table}Four people are chosen at "
        f"random. Find the probability that all four types are among them.",
        24 * one,
        [
            "There must be one person of each type, and the types can come in $4! = 24$ orders.",
            f"Multiply by the probability of one order: ${times(24, *shares)} {equals(24 * one)}$.",
        ],
        [
            (one, "That is the probability of one order."),
            (4 * one, "Four things have 24 orders, not 4."),
        ],
    )


@topic(
    "Inclusion–exclusion for three events",
    skill="inclusion-exclusion",
    a=range(25, 51),
    b=range(25, 36),
    c=range(20, 31),
    ab=range(8, 13),
    ac=range(6, 10),
    bc=range(5, 9),
    abc=(2, 3, 4),
)
def any_of_three(a: int, b: int, c: int, ab: int, ac: int, bc: int, abc: int) -> Question:
    singles, pairs, triple = percents(a, b, c), percents(ab, ac, bc), Fraction(abc, 100)
    answer = sum(singles) - sum(pairs) + triple
    return Question(
        f"At a school, {a}% of the students play a sport, {b}% play an instrument and {c}% act. "
        f"Also, {ab}% play a sport and an instrument, {ac}% play a sport and act, and {bc}% play "
        f"an instrument and act. These figures include the {abc}% who do all three. Find the "
        f"probability that a student chosen at random does at least one.",
        answer,
        [
            f"Add the three events: ${plus(*singles)} = {num(sum(singles))}$.",
            f"Add the three overlaps, which that counts twice: "
            f"${plus(*pairs)} = {num(sum(pairs))}$.",
            f"Subtract the overlaps, and add back those who do all three: "
            f"${num(sum(singles))} - {num(sum(pairs))} + {num(triple)} {equals(answer)}$.",
        ],
        [
            (answer - triple, "That leaves out those who do all three."),
            (answer - 2 * triple, "Those who do all three are added back, not subtracted."),
        ],
    )


_MIX_UPS = (
    (
        "A teacher hands back {n} quizzes at random, one to each of the {n} students who wrote "
        "them.",
        "students get their own quiz",
    ),
    (
        "At a party, {n} guests each bring a gift, and the gifts are dealt out at random, one "
        "each.",
        "guests get their own gift",
    ),
    (
        "A clerk puts {n} letters into their {n} addressed envelopes at random.",
        "letters are in the right envelope",
    ),
    (
        "In a matching quiz, a student pairs {n} words with their {n} meanings at random.",
        "words are matched correctly",
    ),
)


@topic(
    "The matching problem",
    skill="inclusion-exclusion",
    story=range(len(_MIX_UPS)),
    k=(2, 3, 4),
    others=range(2, 7),
    repeats=range(20, 260, 20),
)
def matches(story: int, k: int, others: int, repeats: int) -> Question:
    setting, counted = _MIX_UPS[story]
    n = k + others
    none = sum(Fraction((-1) ** j, math.factorial(j)) for j in range(others + 1))
    series = " ".join(f"{'+-'[j % 2]} {frac(1, f'{j}!')}" for j in range(2, others + 1))
    exactly = none / math.factorial(k)
    return Question(
        f"{setting.format(n=n)} Suppose that this is done {repeats} times. Find the expected "
        f"number of times that exactly {k} {counted}.",
        repeats * exactly,
        [
            f"Any given {k} all match with probability ${frac(f'{others}!', f'{n}!')}$, and there "
            f"are ${choose(n, k)}$ ways to choose them. The product is ${frac(1, f'{k}!')}$, but "
            f"that still lets the others match.",
            f"The other {others} must all miss, which by inclusion–exclusion has probability "
            f"$1 - 1 {series} = {frac(none)}$.",
            f"Multiply these, and then by the number of times: "
            f"${times(frac(1, f'{k}!'), frac(none), repeats)} {equals(repeats * exactly)}$.",
        ],
        [
            (Fraction(repeats, math.factorial(k)), "That lets the others match too."),
            (exactly, "That is the probability, not the expected count."),
        ],
    )
