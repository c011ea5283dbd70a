"""Chapter 15: odds, posterior distributions and predictions in everyday settings."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import grid, percents


@topic(
    "Two pieces of evidence",
    skill="likelihood-ratio",
    prior=range(10, 45, 5),
    a=range(30, 70, 10),
    b=(5, 10, 20),
    c=range(40, 90, 10),
    d=(10, 20, 25),
)
def two_clues(prior: int, a: int, b: int, c: int, d: int) -> Question:
    ratios = Fraction(a, b), Fraction(c, d)
    odds = Fraction(prior, 100 - prior) * ratios[0] * ratios[1]
    table = grid(
        ("Message", "Has the word “free”", "Has a link"),
        [("Spam", f"{a}%", f"{c}%"), ("Not spam", f"{b}%", f"{d}%")],
    )
    return Question(
        f"In one inbox, {prior}% of messages are spam. The table shows how often two signs appear. "
        f"They are independent within each kind of message.{table}A message has both signs. Find "
        f"the probability that it is spam.",
        odds / (1 + odds),
        [
            f"The prior odds are ${frac(prior, 100 - prior)}$. The likelihood ratios are "
            f"${frac(a, b)}$ and ${frac(c, d)}$.",
            f"Multiply for the posterior odds: "
            f"${times(frac(prior, 100 - prior), frac(a, b), frac(c, d))} {equals(odds, 5)}$.",
            f"Turn the odds into a probability: "
            f"${frac(odds, plus(1, odds))} {equals(odds / (1 + odds))}$.",
        ],
        [
            (odds, "Those are the odds, not the probability."),
            (Fraction(a * c, a * c + b * d), "That ignores the prior."),
        ],
    )


@topic(
    "A posterior for two suppliers",
    skill="posterior",
    prior=range(50, 95, 5),
    good=(2, 4, 5, 8),
    poor=(15, 20, 25),
    n=range(6, 13),
    k=(1, 2),
)
def poor_batch(prior: int, good: int, poor: int, n: int, k: int) -> Question:
    w, p, q = percents(prior, good, poor)
    if_good, if_poor = p**k * (1 - p) ** (n - k), q**k * (1 - q) ** (n - k)
    by_good, by_poor = w * if_good, (1 - w) * if_poor
    return Question(
        f"A large batch of bolts is good with probability {num(w)}, and otherwise poor. In a good "
        f"batch {good}% of bolts are faulty, and in a poor batch {poor}% are. You test {n} bolts "
        f"from one batch, and find exactly {k} faulty. Find the posterior probability that the "
        f"batch is poor.",
        by_poor / (by_good + by_poor),
        [
            f"For a good batch, prior times likelihood is "
            f"${times(w, power(p, k), power(1 - p, n - k))} {equals(by_good, 5)}$. The number of "
            f"orders is the same for both kinds, so it can be left out.",
            f"For a poor batch, it is ${times(1 - w, power(q, k), power(1 - q, n - k))} "
            f"{equals(by_poor, 5)}$.",
            f"Divide by the total: "
            f"${frac(by_poor, plus(by_good, by_poor))} {equals(by_poor / (by_good + by_poor))}$.",
        ],
        [
            (if_poor / (if_good + if_poor), "That ignores the prior."),
            (by_good / (by_good + by_poor), "That is the probability that it is good."),
        ],
    )


_TRIALS = (
    ("a new player makes a free throw", "She makes {k} of her first {n}", "she makes her next one"),
    ("a treatment helps a patient", "It helps {k} of the first {n} patients", "it helps the next"),
    (
        "a visitor signs up for a newsletter",
        "Of the first {n} visitors, {k} sign up",
        "the next visitor signs up",
    ),
)


@topic(
    "Predicting from a beta prior",
    skill="prediction",
    story=range(len(_TRIALS)),
    a=range(1, 6),
    b=range(1, 6),
    k=range(2, 10),
    misses=range(2, 10),
)
def beta_prediction(story: int, a: int, b: int, k: int, misses: int) -> Question:
    success, seen, next_one = _TRIALS[story]
    answer = Fraction(a + k, a + b + k + misses)
    return Question(
        rf"The probability $p$ that {success} is unknown, and has a $\text{{Beta}}({a}, {b})$ "
        rf"prior. {seen.format(k=k, n=k + misses)}. Find the probability that {next_one}.",
        answer,
        [
            rf"Add the {k} successes and the {misses} failures to the prior’s two numbers. The "
            rf"posterior is $\text{{Beta}}({a + k}, {b + misses})$.",
            f"The next trial succeeds with probability equal to its mean: "
            f"${frac(a + k, plus(a + k, b + misses))} {equals(answer)}$.",
        ],
        [
            (Fraction(k, k + misses), "That ignores the prior."),
            (Fraction(a, a + b), "That ignores the data."),
        ],
    )
