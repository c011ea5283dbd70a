"""Chapter 3: binomial probabilities in everyday settings, for one value and for a range."""

import math
from fractions import Fraction
from typing import NamedTuple

from bunco.course.questions.question import Question
from bunco.course.questions.tex import choose, equals, frac, num, plus, power, times
from bunco.course.questions.versions import topic
from bunco.course.topics.tries import binomial


class _Trials(NamedTuple):
    """A setting, with the percentages that are believable in it."""

    text: str
    success: str
    failure: str
    believable: range

    def ask(self, n: int, percent: int, how_many: str, outcome: str) -> str:
        """The whole question, on `how_many` of the trials having this `outcome`."""
        setting = self.text.format(n=n, percent=percent)
        return f"{setting} Find the probability that {how_many} of the {n} {outcome}."


_SETTINGS = (
    _Trials(
        "A basketball player makes {percent}% of her free throws. She shoots {n}, and the shots "
        "are independent.",
        "are made",
        "are missed",
        range(55, 91),
    ),
    _Trials(
        "A seed company says that {percent}% of its seeds sprout. A gardener plants {n}, and they "
        "sprout independently.",
        "sprout",
        "fail to sprout",
        range(60, 91),
    ),
    _Trials(
        "In a large city, {percent}% of voters support a new stadium. A reporter picks {n} voters "
        "at random.",
        "support it",
        "do not support it",
        range(30, 66),
    ),
    _Trials(
        "On one route, {percent}% of flights are late. A traveler books {n} flights, which are "
        "late independently.",
        "are late",
        "are on time",
        range(10, 31),
    ),
    _Trials(
        "At a store, {percent}% of customers pay cash, independently of each other. There are {n} "
        "customers in line.",
        "pay cash",
        "do not pay cash",
        range(10, 41),
    ),
)
_STORIES = range(len(_SETTINGS))
_PERCENTS = range(10, 91)


def _named(n: int, p: Fraction, counted: str) -> str:
    """The first step of every solution here."""
    return (
        f"Let $X$ be the number that {counted}. There are {n} independent trials with the same "
        rf"probability, so $X \sim \text{{Binomial}}({n}, {num(p)})$."
    )


def _term(n: int, p: Fraction, k: int, figures: int = 5) -> str:
    """The binomial formula, worked out for one value."""
    formula = f"{choose(n, k)}({num(p)})^{{{k}}}({num(1 - p)})^{{{n - k}}}"
    return f"$P(X = {k}) = {formula} {equals(binomial(n, p, k), figures)}$"


def _terms(n: int, p: Fraction, values: range) -> str:
    """The step that works it out for several."""
    *first, last = (_term(n, p, k) for k in values)
    return f"By the binomial formula, {', '.join(first)} and {last}."


def _one_value(counted: str, n: int, p: Fraction, k: int) -> list[str]:
    return [
        _named(n, p, counted),
        f"The number of ways to choose which {k} of the {n} they are is "
        f"${choose(n, k)} = {num(math.comb(n, k))}$.",
        f"Multiply by the probability of one such pattern: {_term(n, p, k, 3)}.",
    ]


@topic(
    "Exactly k successes",
    skill="binomial",
    story=_STORIES,
    n=range(5, 15),
    percent=_PERCENTS,
    k=range(2, 11),
)
def binomial_exactly(story: int, n: int, percent: int, k: int) -> Question | None:
    setting, p = _SETTINGS[story], Fraction(percent, 100)
    if percent not in setting.believable or k >= n or abs(k - n * p) > 3:
        return None
    return Question(
        setting.ask(n, percent, f"exactly {k}", setting.success),
        binomial(n, p, k),
        _one_value(setting.success, n, p, k),
        [
            (p**k * (1 - p) ** (n - k), "That is one pattern. Count the patterns too."),
            (math.comb(n, k) * p**k, "That leaves out the trials that must fail."),
        ],
    )


@topic(
    "Exactly k failures",
    skill="binomial",
    story=_STORIES,
    n=range(6, 13),
    percent=_PERCENTS,
    k=range(2, 10),
)
def binomial_failures(story: int, n: int, percent: int, k: int) -> Question | None:
    setting, p = _SETTINGS[story], 1 - Fraction(percent, 100)
    if percent not in setting.believable or k >= n or abs(k - n * p) > 2:
        return None
    if 2 * k == n:  # Counting the wrong kind would give the right answer.
        return None
    turned = f"The event to count has probability $1 - {num(1 - p)} = {num(p)}$ in each trial."
    return Question(
        setting.ask(n, percent, f"exactly {k}", setting.failure),
        binomial(n, p, k),
        [turned, *_one_value(setting.failure, n, p, k)],
        [
            (binomial(n, 1 - p, k), f"That counts those that {setting.success}."),
            (p**k * (1 - p) ** (n - k), "That is one pattern. Count the patterns too."),
        ],
    )


@topic(
    "Guessing on a quiz",
    skill="binomial",
    n=range(8, 21),
    options=(3, 4, 5),
    known=range(2, 9),
    k=range(2, 5),
)
def quiz_guesses(n: int, options: int, known: int, k: int) -> Question | None:
    guesses, p = n - known, Fraction(1, options)
    if guesses <= k:
        return None
    pattern = times(power(frac(p), k), power(frac(1 - p), guesses - k))
    return Question(
        f"A quiz has {n} multiple-choice questions, each with {options} choices. A student knows "
        f"the answers to {known} of them, and guesses at random on each of the others. Find the "
        f"probability that he gets exactly {known + k} questions right.",
        binomial(guesses, p, k),
        [
            f"He guesses on ${n} - {known} = {guesses}$ questions, and needs exactly "
            f"${known + k} - {known} = {k}$ of those to be right.",
            rf"The guesses are independent, so the number right is "
            rf"$X \sim \text{{Binomial}}({guesses}, 1/{options})$.",
            f"By the binomial formula, $P(X = {k}) = {choose(guesses, k)}{pattern} "
            f"{equals(binomial(guesses, p, k))}$.",
        ],
        [
            (binomial(n, p, known + k), "That has him guess on every question."),
            (p**k * (1 - p) ** (guesses - k), "That is one pattern. Count the patterns too."),
        ],
    )


@topic(
    "At most k successes",
    skill="binomial-tails",
    story=_STORIES,
    n=range(5, 16),
    percent=_PERCENTS,
    most=(1, 2),
    strict=(False, True),
)
def binomial_at_most(story: int, n: int, percent: int, most: int, strict: bool) -> Question | None:
    setting, p = _SETTINGS[story], Fraction(percent, 100)
    if percent not in setting.believable or n * p > most + 3:
        return None
    limit = most + 1
    terms = [binomial(n, p, k) for k in range(limit)]
    event = f"fewer than {limit}" if strict else f"at most {most}"
    if event == "at most 1":
        event = "either 0 or 1"  # The verbs are plural.
    return Question(
        setting.ask(n, percent, event, setting.success),
        sum(terms),
        [
            rf"{_named(n, p, setting.success)} We want $P(X \le {most})$.",
            _terms(n, p, range(limit)),
            f"The values are mutually exclusive, so add: ${plus(*terms)} {equals(sum(terms))}$.",
        ],
        [
            (sum(terms[1:]), "That leaves out the case of none at all."),
            (sum(terms) + binomial(n, p, limit), f"“Fewer than {limit}” leaves out {limit}.")
            if strict
            else (sum(terms[:-1]), f"That leaves out exactly {most}."),
        ],
    )


@topic(
    "At least k successes",
    skill="binomial-tails",
    story=_STORIES,
    n=range(7, 21),
    percent=_PERCENTS,
    least=(2, 3),
)
def binomial_at_least(story: int, n: int, percent: int, least: int) -> Question | None:
    setting, p = _SETTINGS[story], Fraction(percent, 100)
    if percent not in setting.believable or n * p > least + 2:
        return None
    terms = [binomial(n, p, k) for k in range(least)]
    rest, exactly = sum(terms), binomial(n, p, least)
    return Question(
        setting.ask(n, percent, f"at least {least}", setting.success),
        1 - rest,
        [
            _named(n, p, setting.success),
            rf"The complement has fewer terms: $P(X \ge {least}) = 1 - P(X \le {least - 1})$.",
            _terms(n, p, range(least)),
            rf"These add up to about {num(rest)}, so $P(X \ge {least}) \approx 1 - {num(rest)} "
            rf"{equals(1 - rest)}$.",
        ],
        [
            (1 - rest - exactly, f"“At least {least}” includes exactly {least}."),
            (exactly, f"That is exactly {least}. Larger counts belong to the event too."),
        ],
    )


@topic(
    "A range of successes",
    skill="binomial-tails",
    story=_STORIES,
    n=range(6, 15),
    percent=_PERCENTS,
    low=range(2, 11),
)
def binomial_range(story: int, n: int, percent: int, low: int) -> Question | None:
    setting, p, high = _SETTINGS[story], Fraction(percent, 100), low + 2
    if percent not in setting.believable or high > n or abs(low + 1 - n * p) > 2:
        return None
    terms = [binomial(n, p, k) for k in range(low, high + 1)]
    event = f"more than {low - 1}" if high == n else f"at least {low} but no more than {high}"
    return Question(
        setting.ask(n, percent, event, setting.success),
        sum(terms),
        [
            rf"{_named(n, p, setting.success)} We want $P({low} \le X \le {high})$.",
            _terms(n, p, range(low, high + 1)),
            f"The values are mutually exclusive, so add: ${plus(*terms)} {equals(sum(terms))}$.",
        ],
        [
            (sum(terms[1:]), "That leaves out the lowest count in the event."),
            (sum(terms[:-1]), "That leaves out the highest count in the event."),
        ],
    )
