"""Chapter 12: hypothesis tests."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import SIDES, dice_of
from bunco.course.topics.tries import binomial


@topic(
    "Chi-square for a die",
    skill="chi-square",
    each=(20, 25, 50),
    a=range(-7, 8),
    b=range(-5, 6),
    c=(-4, -1, 2, 3),
)
def chi_squared(each: int, a: int, b: int, c: int) -> Question:
    gaps = (a, b, c, -a - b - c)
    squares = [gap**2 for gap in gaps]
    return Question(
        f"In {4 * each} rolls of a 4-sided die, the faces came up {each + a}, {each + b}, "
        f"{each + c} and {each + gaps[3]} times. What is the chi-squared statistic for testing "
        "whether it is fair?",
        Fraction(sum(squares), each),
        [
            f"If the die is fair, each expected count is ${frac(4 * each, 4)} = {each}$.",
            f"The observed counts differ from that by {', '.join(f'${gap}$' for gap in gaps)}.",
            rf"Square each, divide by the expected count, and add: "
            rf"$\chi^2 = {frac(plus(*squares), each)} {equals(Fraction(sum(squares), each))}$.",
        ],
        [
            (sum(squares), "That does not divide by the expected count."),
            (
                sum(Fraction(gap**2, each + gap) for gap in gaps),
                "That divides by the observed counts.",
            ),
        ],
    )


@topic("A p-value", skill="p-value", sides=(*SIDES, 20), rolls=range(4, 16))
def p_value(sides: int, rolls: int) -> Question:
    hit, written = Fraction(1, sides), rf"\left({frac(sides - 1, sides)}\right)"
    none, one = binomial(rolls, hit, 0), binomial(rolls, hit, 1)
    return Question(
        f"You suspect that {dice_of(1, sides)} favours the target. You roll it {rolls} times and "
        "see the target twice. What is the p-value, the chance that a fair die does that or "
        "better?",
        1 - none - one,
        [
            f"With a fair die, the probability of no target is "
            f"${written}^{{{rolls}}} {equals(none, 5)}$.",
            f"The probability of exactly one is "
            f"${times(rolls, frac(1, sides), written)}^{{{rolls - 1}}} {equals(one, 5)}$.",
            f"The p-value is the probability of two or more: "
            f"$1 - {num(none)} - {num(one)} {equals(1 - none - one)}$.",
        ],
        [
            (binomial(rolls, hit, 2), "That is exactly twice, and leaves out anything better."),
            (1 - none, "That is at least once."),
        ],
    )


@topic("The power of a test", skill="power", rolls=(3, 4, 5, 6), percent=range(25, 85, 5))
def power(rolls: int, percent: int) -> Question:
    six, written = Fraction(percent, 100), percent / 100
    all_but_one = binomial(rolls, six, rolls - 1)
    answer = six**rolls + all_but_one
    return Question(
        f"A test rolls a die {rolls} times, and calls it loaded if at least {rolls - 1} rolls are "
        f"sixes. What is the test’s power against a die that shows a six {percent}% of the time?",
        answer,
        [
            "The power is the probability that the test calls this die loaded. That takes all "
            "sixes, or all but one.",
            f"Add the two binomial probabilities: "
            f"${written}^{rolls} + {times(rolls, f'{written}^{rolls - 1}', 1 - six)} "
            f"{equals(answer)}$.",
        ],
        [
            (all_but_one, "That leaves out the case of all sixes."),
            (six ** (rolls - 1), "That lets the miss come on only one of the rolls."),
        ],
    )
