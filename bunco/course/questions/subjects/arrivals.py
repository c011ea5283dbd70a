"""Chapter 10: Poisson counts and exponential waits."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, poisson, times
from bunco.course.questions.versions import topic
from bunco.pictures.words import plural

_STREAMS = (
    ("Calls reach a help desk", "calls"),
    ("Customers enter a bookstore", "customers"),
    ("Meteors appear over a campsite", "meteors"),
    ("Trucks pass a weigh station", "trucks"),
)
_RATES = {"story": range(len(_STREAMS)), "rate": range(4, 19)}


def _stream(story: int, rate: int) -> str:
    return (
        f"{_STREAMS[story][0]} at random, as a Poisson process, at an average rate of {rate} an "
        f"hour."
    )


def _mean_step(rate: int, minutes: int) -> str:
    return (
        rf"In {minutes} minutes the mean count is "
        rf"$\lambda = {times(rate, frac(minutes, 60))} {equals(Fraction(rate * minutes, 60), 5)}$."
    )


def _pmf(mean: float, k: int) -> float:
    return math.exp(-mean) * mean**k / math.factorial(k)


@topic(
    "A Poisson count over an interval",
    skill="poisson",
    **_RATES,
    minutes=(10, 15, 20, 30),
    k=range(2, 6),
)
def count_in_an_interval(story: int, rate: int, minutes: int, k: int) -> Question:
    mean = rate * minutes / 60
    return Question(
        f"{_stream(story, rate)} Find the probability of exactly {k} {_STREAMS[story][1]} in the "
        f"next {minutes} minutes.",
        _pmf(mean, k),
        [
            _mean_step(rate, minutes),
            f"So $P(X = {k}) = {poisson(mean, k)} {equals(_pmf(mean, k))}$.",
        ],
        [
            (_pmf(rate, k), "That uses the mean for a whole hour."),
            (math.exp(-mean) * mean**k, "That leaves out the factorial."),
        ],
    )


@topic("A Poisson tail", skill="poisson", **_RATES, minutes=(6, 10, 12, 15, 20), least=(2, 3))
def poisson_at_least(story: int, rate: int, minutes: int, least: int) -> Question:
    mean = rate * minutes / 60
    fewer = [_pmf(mean, k) for k in range(least)]
    return Question(
        f"{_stream(story, rate)} Find the probability of at least {least} {_STREAMS[story][1]} in "
        f"the next {minutes} minutes.",
        1 - sum(fewer),
        [
            _mean_step(rate, minutes),
            f"The complement is fewer than {least}: "
            f"${plus(*(poisson(mean, k) for k in range(least)))} {equals(sum(fewer), 5)}$.",
            f"Subtract from 1: $1 - {num(sum(fewer))} {equals(1 - sum(fewer))}$.",
        ],
        [
            (1 - sum(fewer) - _pmf(mean, least), f"That is more than {least}."),
            (_pmf(mean, least), f"That is exactly {least}."),
        ],
    )


@topic(
    "Adding and splitting Poisson counts",
    skill="poisson",
    phone=range(3, 10),
    email=range(4, 13),
    percent=range(10, 45, 5),
    k=(1, 2, 3),
)
def urgent_requests(phone: int, email: int, percent: int, k: int) -> Question:
    mean = (phone + email) * percent / 100
    return Question(
        f"A plumber’s daily requests by phone and by email are independent Poisson counts, with "
        f"means {phone} and {email}. Each request is urgent with probability {percent / 100}, "
        f"independently. Find the probability of exactly {plural(k, 'urgent request')} in a day.",
        _pmf(mean, k),
        [
            f"Independent Poisson counts add, so all the requests are Poisson with mean "
            f"${phone} + {email} = {phone + email}$.",
            rf"The urgent ones are Poisson too, with "
            rf"$\lambda = {times(percent / 100, phone + email)} = {num(mean)}$.",
            f"So $P(X = {k}) = {poisson(mean, k)} {equals(_pmf(mean, k))}$.",
        ],
        [
            (
                _pmf(phone + email, k) * percent / 100,
                "Multiply the mean by that probability first, and then use the Poisson formula.",
            )
        ],
    )


_RARE = (
    ("An insurer covers {n} homes. Each has a fire this year", "fires"),
    ("A printer ships {n} books. Each is bound upside down", "such books"),
    ("An airline carries {n} bags in a day. Each is lost", "lost bags"),
)


@topic(
    "Many trials of a rare event",
    skill="poisson-approximation",
    story=range(len(_RARE)),
    n=range(600, 3100, 100),
    one_in=(500, 800, 1000, 2000),
)
def rare_events(story: int, n: int, one_in: int) -> Question:
    setting, counted = _RARE[story]
    mean = n / one_in
    terms = [_pmf(mean, k) for k in range(3)]
    return Question(
        f"{setting.format(n=f'{n:,}')} with probability {num(1 / one_in)}, independently. Use the "
        f"Poisson approximation to find the probability of at most 2 {counted}.",
        sum(terms),
        [
            rf"The mean count is $\lambda = np = {times(n, 1 / one_in)} = {num(mean)}$.",
            f"Add the probabilities of 0, 1 and 2: ${plus(*(poisson(mean, k) for k in range(3)))} "
            f"{equals(sum(terms))}$.",
        ],
        [(terms[2], "That is exactly 2."), (terms[0] + terms[1], "“At most 2” includes 2.")],
    )


@topic("An exponential wait", skill="exponential", **_RATES, minutes=range(2, 16))
def exponential_wait(story: int, rate: int, minutes: int) -> Question:
    mean = rate * minutes / 60
    return Question(
        f"{_stream(story, rate)} Find the probability that the next one comes within {minutes} "
        f"minutes.",
        1 - math.exp(-mean),
        [
            _mean_step(rate, minutes),
            rf"The wait is longer than that only if the count is 0. So "
            rf"$P(T \le {minutes}) = 1 - e^{{-{num(mean)}}} {equals(1 - math.exp(-mean))}$.",
        ],
        [
            (math.exp(-mean), "That is the probability of waiting longer."),
            (_pmf(mean, 1), "That is exactly one in that time, and leaves out two or more."),
        ],
    )


@topic(
    "An exponential lifetime",
    skill="exponential",
    mean=range(4, 16),
    age=range(2, 7),
    more=range(2, 9),
)
def memoryless_lifetime(mean: int, age: int, more: int) -> Question:
    answer = math.exp(-more / mean)
    return Question(
        f"The life of a sensor is exponentially distributed, with mean {mean} years. One has "
        f"worked for {age} years. Find the probability that it is still working at the age of "
        f"{age + more}.",
        answer,
        [
            f"An exponential wait is memoryless, so only the next ${age + more} - {age} = {more}$ "
            f"years matter. The rate is $r = {frac(1, mean)}$ a year.",
            f"So the probability is $e^{{-rt}} = e^{{-{more}/{mean}}} {equals(answer)}$.",
        ],
        [
            (math.exp(-(age + more) / mean), "That is for a new sensor."),
            (1 - answer, "That is the probability that it fails."),
        ],
    )
