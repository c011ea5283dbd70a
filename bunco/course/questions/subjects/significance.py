"""Chapter 12: tests of claims about proportions."""

import math
from fractions import Fraction

from bunco.course.questions.normal_curve import tail
from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, power, root, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import grid, percents

_CLAIMS = (
    ("A company claims that {p}% of its customers renew", "customers", "renew"),
    ("A newspaper claims that {p}% of voters favor a tax", "voters", "favor it"),
    ("A seed packet claims that {p}% of the seeds sprout", "seeds", "sprout"),
)
_CLAIMED = {"story": range(len(_CLAIMS)), "percent": range(40, 81, 5), "n": range(100, 600, 100)}


@topic(
    "A one-proportion z test",
    skill="p-value",
    **_CLAIMED,
    gap=(-6, -5, -4, -3, 3, 4, 5, 6),
    tails=(1, 2),
)
def proportion_test(story: int, percent: int, n: int, gap: int, tails: int) -> Question | None:
    claim, things, do = _CLAIMS[story]
    p, found = percents(percent, percent + gap)
    error = math.sqrt(p * (1 - p) / n)
    if not 0.8 < abs(found - p) / error < 2.2:
        return None
    sign = r"\ne" if tails == 2 else ">" if gap > 0 else "<"
    working = tail(found, p, error, gap > 0, r"\text{p-value}", tails)
    return Question(
        rf"{claim.format(p=percent)}. In a random sample of {n} {things}, {found * n} {do}. Use a "
        rf"one-proportion $z$ test, with no continuity correction, to find the p-value for "
        rf"$H_0\colon p = {num(p)}$ against $H_a\colon p {sign} {num(p)}$.",
        working.answer,
        [
            rf"The sample has $\hat{{p}} = {frac(found * n, n)} = {num(found)}$. If $H_0$ is true, "
            rf"its standard deviation is ${root(frac(times(p, 1 - p), n))} {equals(error, 5)}$.",
            *working.steps,
        ],
        [
            (working.answer / 2, "That is one tail, but the alternative is two-sided.")
            if tails == 2
            else (2 * working.answer, "That is both tails, but the alternative is one-sided."),
            (1 - working.answer / tails, "That is the area on the wrong side."),
        ],
        also=working.also,
    )


@topic("The power of a z test", skill="power", **_CLAIMED, gap=range(5, 11))
def power_of_a_z_test(story: int, percent: int, n: int, gap: int) -> Question | None:
    claim, things, _ = _CLAIMS[story]
    p, true = percents(percent, percent - gap)
    cutoff = Fraction(round(100 * (p - 1.645 * math.sqrt(p * (1 - p) / n))), 100)
    error = math.sqrt(true * (1 - true) / n)
    if not 0.2 < abs(cutoff - true) / error < 1.6:
        return None
    working = tail(cutoff, true, error, False, r"\text{power}")
    return Question(
        rf"{claim.format(p=percent)}. A test will take a random sample of {n} {things}, and reject "
        rf"the claim if $\hat{{p}} < {num(cutoff)}$. The true proportion is {num(true)}. Use the "
        rf"normal approximation, with no continuity correction, to find the power of the test.",
        working.answer,
        [
            rf"The power is the probability of rejecting. In truth, $\hat{{p}}$ has mean "
            rf"{num(true)} and standard deviation "
            rf"${root(frac(times(true, 1 - true), n))} {equals(error, 5)}$.",
            *working.steps,
        ],
        [(1 - working.answer, "That is the probability of a Type II error.")],
        also=working.also,
    )


@topic(
    "Chi-square for unequal proportions",
    skill="chi-square",
    n=(100, 200, 300),
    first=(40, 45, 50),
    second=(25, 30, 35),
    a=range(-9, 10),
    b=range(-7, 8),
)
def goodness_of_fit(n: int, first: int, second: int, a: int, b: int) -> Question | None:
    if not a * b:
        return None
    shares, gaps = (first, second, 100 - first - second), (a, b, -a - b)
    expected = [n * share // 100 for share in shares]
    pairs = list(zip(gaps, expected, strict=True))
    rows = [("Claimed", *(f"{share}%" for share in shares)), ("Sold", *map(sum, pairs))]
    table = grid(("Flavor", "Vanilla", "Chocolate", "Strawberry"), rows)
    answer = sum(Fraction(gap**2, each) for gap, each in pairs)
    terms = (frac(power(f"{each + gap} - {each}", 2), each) for gap, each in pairs)
    return Question(
        f"An ice cream stand checks a supplier’s claim against a random sample of {n} "
        f"sales.{table}Find the chi-square statistic.",
        answer,
        [
            f"The expected counts are {n} times the claimed proportions: {expected[0]}, "
            f"{expected[1]} and {expected[2]}.",
            rf"Add $(O - E)^2/E$ over the flavors: $\chi^2 = {plus(*terms)} {equals(answer)}$.",
        ],
        [
            (
                sum(Fraction(gap**2, each + gap) for gap, each in pairs),
                "That divides by the observed counts.",
            ),
            (sum(gap**2 for gap in gaps), "That does not divide by the expected counts."),
        ],
    )
