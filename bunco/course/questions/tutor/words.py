"""The pieces of HTML that the page and the notebook both show."""

import re
from datetime import date

from bunco._util.markup import Markup, html
from bunco.course.questions.question import FIGURES, RULES, Question
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.tex import equals, frac
from bunco.course.questions.tutor.course import Course, Request
from bunco.course.questions.tutor.progress import TO_PRACTICE, Level, SkillStanding
from bunco.course.questions.tutor.session import QuestionCard, Session
from bunco.course.questions.tutor.wrapping import flowing

_USES_THE_TABLE = re.compile(r"\bnormal(ly)?\b|\\Phi\b", re.IGNORECASE)
_RISEN = {
    Level.PRACTICED: "You have now practiced this skill. To make it learned, get it right in a "
    "mixed review tomorrow or later.",
    Level.LEARNED: "You have now learned this skill: you got it right with no help, among other "
    "skills, on a later day.",
}


def title(request: Request) -> str:
    """A set's name."""
    if request.kind == "skill":
        return SKILLS[request.skill].title
    if request.kind == "review":
        return "Mixed review"
    *others, last = map(str, request.chapters)
    chapters = f"chapters {', '.join(others)} and {last}" if others else f"chapter {last}"
    if request.kind == "chapter":
        return chapters.capitalize()
    return f"Practice test on {chapters if len(others) < 4 else f'{len(others) + 1} chapters'}"


def asked(question: Question) -> Markup:
    """The question, with the game's rules if it needs them."""
    rules = html(
        "<details><summary>The rules for dice and Bunco</summary><p>{}</p></details>", RULES
    )
    return flowing(question.asked) + (rules if question.needs_rules else "")


def how_to_answer(question: Question, course: Course) -> Markup:
    """The forms that an answer may take, and a link to the normal table if it is of use."""
    words = html("If you round, keep {} significant figures. ", FIGURES)
    if question.finish:
        words += "Finish the work, and give one number."
    else:
        words += html("You can type arithmetic, such as <kbd>1-(5/6)^4</kbd>.")
    if course.table and _USES_THE_TABLE.search(" ".join([question.asked, *question.steps])):
        words += html(' <a href="{}" target="_blank">Open the normal table</a>.', course.table)
    return html('<p class="how">{}</p>', words)


def feedback(session: Session) -> Markup:
    """The verdict on the answer in the box, and any news."""
    card, said = session.card, []
    if card and card.typed.strip() == card.checked and (verdict := card.verdict):
        said.append(
            html('<div class="verdict {}">{}</div>', verdict.kind, flowing(verdict.message))
        )
    if session.notice:
        said.append(html('<div class="verdict unsure"><p>{}</p></div>', session.notice))
    if session.risen in _RISEN:
        said.append(html('<p class="risen">{}</p>', _RISEN[session.risen]))
    return html("{}", said)


def solution(card: QuestionCard, course: Course) -> Markup:
    """The steps that are open, and where to read more."""
    if not card.shown:
        return Markup()
    steps = [html("<li>{}</li>", flowing(step)) for step in card.question.steps[: card.shown]]
    answer = html('<div class="answer">{}</div>', flowing(_answer(card.question)))
    return html(
        '<div class="solution"><ol>{}</ol>{}<p class="taught">{}</p></div>',
        steps,
        answer if card.is_solution_open else "",
        where_taught(card.skill, course),
    )


def step_label(card: QuestionCard) -> str:
    """What the button that opens more of the solution says."""
    if card.shown >= len(card.question.steps):
        return "Show the answer"
    return "Show the next step" if card.shown else "Show the first step"


def where_taught(skill: str, course: Course) -> Markup:
    """A link to the section, where there is a site to link to."""
    chapter = SKILLS[skill].chapter
    if skill not in course.sections:
        return html("Chapter {} teaches this.", chapter)
    return html(
        'Read about it in chapter {}: <a href="{}">{}</a>', chapter, *course.sections[skill]
    )


def meter(standing: SkillStanding) -> Markup:
    """A dot for each unaided answer toward Practiced, and a last one for Learned."""
    filled = min(standing.right, TO_PRACTICE) + (standing.level == Level.LEARNED)
    dots = [html('<i class="{}"></i>', "on" if n < filled else "") for n in range(TO_PRACTICE + 1)]
    level = standing.level.name.lower()
    return html('<span class="meter {}" aria-hidden="true">{}</span>', level, dots)


def status(standing: SkillStanding, today: date) -> str:
    """A skill's level, with what it needs next."""
    days = standing.days_to_review(today)
    if days is not None:
        when = "now" if days <= 0 else "tomorrow" if days == 1 else f"in {days} days"
        return f"{standing.level.label}, review {when}"
    return f"{standing.right} of {TO_PRACTICE} right" if standing.level else "New"


def score(session: Session) -> dict[str, tuple[int, int]]:
    """A test's right answers and questions for each skill, with the weakest first."""
    tallies = {
        skill: (outcomes.count("right"), len(outcomes))
        for skill in session.skills
        if (outcomes := [card.outcome for card in session.cards if card.skill == skill])
    }
    return dict(sorted(tallies.items(), key=lambda item: item[1][0] / item[1][1]))


def _answer(question: Question) -> str:
    answer, decimal = question.answer, equals(question.answer)
    if isinstance(answer, float) or not 1 < answer.denominator < 10_000 or "=" in decimal:
        sign, _, number = decimal.partition(" ")
        words = f"${number}$" if sign == "=" else f"about ${number}$"
    else:
        words = f"${frac(answer)} {decimal}$"
    return f"The answer is {words} {question.unit}".rstrip() + "."
