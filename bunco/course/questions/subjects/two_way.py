"""Chapter 7: two-way tables, and checking for independence."""

from fractions import Fraction
from typing import NamedTuple

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import grid, percents


class _Survey(NamedTuple):
    """Each pair of headings comes with the words that finish "the person ..." for its first."""

    whom: str
    one: str
    rows: tuple[str, str]
    in_row: str
    columns: tuple[str, str]
    in_column: str


_SURVEYS = (
    _Survey(
        "A school asks students about jobs",
        "student",
        ("Senior", "Junior"),
        "is a senior",
        ("Has a job", "No job"),
        "has a job",
    ),
    _Survey(
        "A clinic follows its patients for a winter",
        "patient",
        ("Smoker", "Nonsmoker"),
        "is a smoker",
        ("Had a cough", "No cough"),
        "had a cough",
    ),
    _Survey(
        "A store reviews its orders",
        "order",
        ("Online", "In person"),
        "was placed online",
        ("Used a coupon", "No coupon"),
        "used a coupon",
    ),
    _Survey(
        "A town polls its voters about a new park",
        "voter",
        ("Renter", "Owner"),
        "is a renter",
        ("In favor", "Opposed"),
        "is in favor",
    ),
)
_COUNTS = {
    "survey": _SURVEYS,
    "a": range(18, 60),
    "b": range(30, 90),
    "c": range(12, 50),
    "d": range(60, 140),
}


def _shown(survey: _Survey, a: int, b: int, c: int, d: int) -> str:
    table = grid(("", *survey.columns), [(survey.rows[0], a, b), (survey.rows[1], c, d)])
    return f"{survey.whom}, with these results.{table}One {survey.one} is chosen at random."


@topic("Given a row of a table", skill="two-way-tables", **_COUNTS)
def given_the_row(survey: _Survey, a: int, b: int, c: int, d: int) -> Question:
    return Question(
        f"{_shown(survey, a, b, c, d)} Given that the {survey.one} {survey.in_row}, find the "
        f"probability that the {survey.one} {survey.in_column}.",
        Fraction(a, a + b),
        [
            f"Only the row “{survey.rows[0]}” is still possible. Its total is "
            f"${a} + {b} = {a + b}$.",
            f"Of those, {a} are in the column “{survey.columns[0]}”: "
            f"${frac(a, a + b)} {equals(Fraction(a, a + b))}$.",
        ],
        [
            (
                Fraction(a, a + c),
                "That divides by the column’s total, which reverses the condition.",
            ),
            (Fraction(a, a + b + c + d), "That is the probability of both, with nothing given."),
        ],
    )


@topic("Given a column of a table", skill="two-way-tables", **_COUNTS)
def given_the_column(survey: _Survey, a: int, b: int, c: int, d: int) -> Question:
    return Question(
        f"{_shown(survey, a, b, c, d)} Let $A$ be the event that the {survey.one} {survey.in_row}, "
        f"and $B$ the event that the {survey.one} {survey.in_column}. Find $P(A \\mid B^c)$.",
        Fraction(b, b + d),
        [
            f"The given event $B^c$ is the column “{survey.columns[1]}.” Its total is "
            f"${b} + {d} = {b + d}$.",
            rf"Of those, {b} are in $A$. So "
            rf"$P(A \mid B^c) = {frac(b, b + d)} {equals(Fraction(b, b + d))}$.",
        ],
        [
            (Fraction(b, a + b), "That divides by the row’s total, which reverses the condition."),
            (Fraction(a, a + c), "That is given $B$, not its complement."),
        ],
    )


@topic("The count that independence predicts", skill="independence", **_COUNTS)
def count_if_independent(survey: _Survey, a: int, b: int, c: int, d: int) -> Question:
    total = a + b + c + d
    answer = Fraction((a + b) * (a + c), total**2)
    return Question(
        f"{_shown(survey, a, b, c, d)} Let $A$ be the event that the {survey.one} {survey.in_row}, "
        f"and $B$ the event that the {survey.one} {survey.in_column}. If $A$ and $B$ were "
        f"independent, with $P(A)$ and $P(B)$ as in the table, what would $P(A \\cap B)$ be?",
        answer,
        [
            f"The totals give $P(A) = {frac(a + b, total)}$ and $P(B) = {frac(a + c, total)}$.",
            r"For independent events, $P(A \cap B) = P(A)\,P(B)$.",
            f"The product is ${times(frac(a + b, total), frac(a + c, total))} {equals(answer)}$.",
        ],
        [
            (Fraction(a, total), "That is what the table has, not what independence needs."),
            (0, "That would make them mutually exclusive, not independent."),
        ],
    )


@topic(
    "Independent, not mutually exclusive",
    skill="independence",
    first=range(15, 61),
    second=range(20, 76),
)
def union_of_independents(first: int, second: int) -> Question:
    a, b = percents(first, second)
    either = a + b - a * b
    return Question(
        rf"Events $A$ and $B$ are independent, with $P(A) = {num(a)}$ and "
        rf"$P(A \cup B) = {num(either)}$. Find $P(B)$.",
        b,
        [
            rf"Independent events overlap, with $P(A \cap B) = {num(a)}\,P(B)$.",
            rf"The addition rule becomes ${num(either)} = {num(a)} + P(B) - {num(a)}\,P(B)$.",
            f"Solve: $P(B) = {frac(f'{num(either)} - {num(a)}', f'1 - {num(a)}')} {equals(b)}$.",
        ],
        [(either - a, "That would be right for mutually exclusive events, which do not overlap.")],
    )
