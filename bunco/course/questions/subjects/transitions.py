"""Chapters 6, 8 and 11: Markov chains away from the dice table."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import grid, percents

_SWITCHES = (
    ("On an island, each day is", "sunny", "rainy", "day"),
    ("Each shift, a machine is", "working", "broken", "shift"),
    ("Each morning, a commuter is", "on time", "late", "morning"),
    ("Each week, a stock’s price is", "rising", "falling", "week"),
)
_CHAINS = {"story": range(len(_SWITCHES)), "stays": range(55, 96, 5), "returns": range(15, 76, 5)}


def _two_states(story: int, stay: Fraction, back: Fraction) -> str:
    opening, good, bad, step = _SWITCHES[story]
    rows = [(good, num(stay), num(1 - stay)), (bad, num(back), num(1 - back))]
    return (
        f"{opening} either {good} or {bad}. The table gives the transition probabilities from one "
        f"{step} to the next." + grid(("Now", f"Next: {good}", f"Next: {bad}"), rows)
    )


@topic("Two steps with a transition matrix", skill="chain-steps", **_CHAINS)
def two_step_transition(story: int, stays: int, returns: int) -> Question | None:
    if stays == returns:
        return None
    stay, back = percents(stays, returns)
    _, good, bad, step = _SWITCHES[story]
    answer = stay**2 + (1 - stay) * back
    return Question(
        f"{_two_states(story, stay, back)}This {step}’s state is “{good}.” Find the probability "
        f"that the state is “{good}” two {step}s later.",
        answer,
        [
            f"The {step} in between is either “{good}” or “{bad},” so there are two paths.",
            f"Multiply along each path, and add: ${times(stay, stay)} + {times(1 - stay, back)} "
            f"{equals(answer)}$.",
        ],
        [
            (stay**2, f"That leaves out the path through “{bad}.”"),
            (stay, "That is for one step, not two."),
        ],
    )


@topic("A stationary distribution", skill="stationary", **_CHAINS)
def long_run_state(story: int, stays: int, returns: int) -> Question | None:
    if stays == returns:
        return None
    stay, back = percents(stays, returns)
    _, _, bad, step = _SWITCHES[story]
    answer = (1 - stay) / (1 - stay + back)
    return Question(
        f"{_two_states(story, stay, back)}In the long run, on what proportion of {step}s is the "
        f"state “{bad}”?",
        answer,
        [
            rf"Call that proportion $\pi$. One more step must leave it unchanged: "
            rf"$\pi = {num(1 - stay)}(1 - \pi) + {num(1 - back)}\pi$.",
            rf"Collect the terms in $\pi$, and divide: "
            rf"$\pi = {frac(1 - stay, plus(1 - stay, back))} {equals(answer)}$.",
        ],
        [
            (1 - answer, "That is the proportion in the other state."),
            (1 - stay, "That is one transition probability, not the long run."),
        ],
    )


@topic(
    "Mean time to absorption",
    skill="absorption",
    first=range(40, 91, 5),
    second=range(30, 81, 5),
    back=range(5, 26, 5),
)
def weeks_to_approval(first: int, second: int, back: int) -> Question | None:
    if second + back > 95:
        return None
    a, b, c = percents(first, second, back)
    late = (1 + c / a) / b
    return Question(
        f"Each week, a building permit in first review moves to final review with probability "
        f"{num(a)}, and otherwise stays. One in final review is approved with probability "
        f"{num(b)}, is sent back to first review with probability {num(c)}, and otherwise stays. "
        f"Find the expected number of weeks from first review to approval.",
        1 / a + late,
        [
            f"Let $m_1$ and $m_2$ be the expected weeks left from first and from final review. "
            f"Then $m_1 = 1 + {num(1 - a)}m_1 + {num(a)}m_2$ and "
            f"$m_2 = 1 + {num(c)}m_1 + {num(1 - b - c)}m_2$.",
            f"The first equation gives $m_1 = {num(1 / a)} + m_2$.",
            f"Put that into the second, and gather the terms in $m_2$: "
            f"${num(b)}m_2 = {plus(1, times(c, 1 / a))}$. So "
            f"$m_2 = {frac(plus(1, times(c, 1 / a)), b)} {equals(late, 5)}$.",
            f"So $m_1 = {plus(1 / a, late)} {equals(1 / a + late)}$.",
        ],
        [
            (1 / a + 1 / b, "That ignores being sent back."),
            (late, "That starts from final review."),
        ],
    )


@topic(
    "A mean from tail probabilities",
    skill="absorption",
    one=range(70, 96),
    two=range(40, 66, 5),
    three=range(5, 31, 5),
)
def mean_from_tails(one: int, two: int, three: int) -> Question:
    tails = [Fraction(1), *percents(one, two, three)]
    table = grid(("$n$", 0, 1, 2, 3, 4), [("$P(X > n)$", *map(num, tails), 0)])
    return Question(
        f"A repair takes a whole number $X$ of days. The table gives the probability that it is "
        f"still unfinished after $n$ days.{table}Find $E[X]$.",
        sum(tails),
        [
            r"The tail sum formula says that $E[X] = \sum P(X > n)$, starting from $n = 0$.",
            f"Add along the row: ${plus(*tails)} {equals(sum(tails))}$.",
        ],
        [
            (sum(tails) - 1, "That leaves out the first day, when every repair is unfinished."),
            (
                sum(n * tail for n, tail in enumerate(tails)),
                "That treats the tail probabilities as the probabilities of single values.",
            ),
        ],
    )


@topic(
    "Which end a chain reaches",
    skill="first-step",
    offer=range(20, 51, 5),
    again=range(20, 46, 5),
    hire=range(30, 61, 5),
    back=(10, 20, 30),
)
def hired_in_the_end(offer: int, again: int, hire: int, back: int) -> Question:
    on, wait, hired, sent_back = percents(offer, again, hire, back)
    denominator = 1 - wait - on * sent_back
    answer = on * hired / denominator
    return Question(
        f"Each month, an applicant on a waiting list is called to an interview with probability "
        f"{num(on)}, stays on the list with probability {num(wait)}, and is otherwise dropped. An "
        f"interview leads to a job with probability {num(hired)}, back to the list with "
        f"probability {num(sent_back)}, and otherwise to being dropped. Find the probability that "
        f"an applicant on the list gets a job in the end.",
        answer,
        [
            f"Let $h$ be that probability. From an interview it is "
            f"${num(hired)} + {num(sent_back)}h$.",
            f"Take one step from the list: $h = {num(wait)}h + {num(on)}({num(hired)} + "
            f"{num(sent_back)}h)$.",
            f"Solve for $h$: "
            f"$h = {frac(times(on, hired), f'1 - {num(wait)} - {times(on, sent_back)}')} "
            f"{equals(answer)}$.",
        ],
        [
            (on * hired, "That is only the quickest way to a job."),
            (on * hired / (1 - wait), "That ignores coming back from an interview."),
        ],
    )
