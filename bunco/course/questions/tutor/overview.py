"""The practice page before a set is chosen: what to do next, and every skill with its level."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bunco._util.markup import Markup, html
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.tutor import words
from bunco.course.questions.tutor.course import TEST_LENGTHS, USUAL_LENGTH, Course, Request
from bunco.course.questions.tutor.progress import TO_PRACTICE, Level, Progress

_MOST_NAMED = 3

_OVERVIEW = """{problem}<div class="next-up"><div><p class="eyebrow">Next for you</p>
<p class="what" tabindex="-1">{next_up.title}</p><p>{next_up.why}</p></div>
<a class="button primary" href="?{next_up.query}">{next_up.verb}</a></div>
<div class="ways">
<a href="?review"><b>Mixed review</b> The skills that you have started, in no set order.</a>
<a href="?test"><b>Practice test</b> No help until the end, then results by skill.</a></div>
<div class="skills-head"><h2>Skills by chapter</h2><p>{tally}</p></div>{chapters}"""

_CHAPTER = """<details class="chapter"{opened}><summary><span class="number">{number}</span>
<span class="name">{name}</span><span class="marks" role="img" aria-label="{tally}">{marks}</span>
</summary><ul>{skills}</ul>{whole}</details>"""

_TEST_FORM = """<p class="trail"><a href="?">All skills</a></p><h2 tabindex="-1">Practice test</h2>
<form class="card setup"><div class="sheet"><p>There is no time limit. You can go back to any
question, and you see the answers and solutions when you finish.</p>
<fieldset><legend>Chapters</legend><div class="ticks">{chapters}</div></fieldset>
<fieldset class="lengths"><legend>Questions</legend>{lengths}</fieldset></div>
<div class="card-foot"><button class="primary">Start the test</button></div></form>"""


class Suggestion(NamedTuple):
    """One thing to do next."""

    query: str
    title: str
    why: str
    verb: str


def suggestion(
    course: Course, progress: Progress, today: date, open_tests: Sequence[Request] = ()
) -> Suggestion:
    """An unfinished test, then any review that is due, then the skill to work on."""
    if open_tests:
        test = open_tests[0]
        return Suggestion(test.query, words.title(test), "You have not finished it.", "Continue")
    if due := progress.due(course.skills, today):
        named = "; ".join(SKILLS[skill].title for skill in due[:_MOST_NAMED])
        more = f"; and {len(due) - _MOST_NAMED} more" if len(due) > _MOST_NAMED else ""
        return Suggestion("review", "Mixed review", f"Due today: {named}{more}.", "Review")
    if (skill := progress.to_work_on(course.skills)) is None:
        why = "You have practiced every skill, and no review is due today."
        return Suggestion("test", "Practice test", why, "Set up a test")
    standing = progress.standing(skill)
    why = f"From chapter {SKILLS[skill].chapter}. "
    if standing.right:
        why += f"Get {TO_PRACTICE - standing.right} more right with no help."
    else:
        why += f"Get {TO_PRACTICE} right with no help. They need not be in a row."
    verb = "Continue" if standing.level else "Start"
    return Suggestion(f"skill={skill}", SKILLS[skill].title, why, verb)


def draw(
    course: Course,
    progress: Progress,
    today: date,
    open_tests: Sequence[Request] = (),
    problem: str = "",
) -> Markup:
    """The overview. A `problem` says why an address led here."""
    return html(
        _OVERVIEW,
        problem=html('<p class="notice" role="alert">{}</p>', problem) if problem else "",
        next_up=suggestion(course, progress, today, open_tests),
        tally=_tally(course.skills, progress),
        chapters=[
            _chapter(number, name, course, progress, today)
            for number, name in course.chapters
            if course.skills_of([number])
        ],
    )


def test_form(course: Course, progress: Progress) -> Markup:
    """The choice of chapters for a test. Those that the student has started are ticked."""
    started = progress.started(course.skills) or course.skills[:1]
    ticked = {SKILLS[skill].chapter for skill in started}
    box = '<label><input type="{}" name="{}" value="{}"{}> <span>{}</span></label>'
    return html(
        _TEST_FORM,
        chapters=[
            html(box, "checkbox", "test", n, " checked" if n in ticked else "", f"{n}. {name}")
            for n, name in course.chapters
            if course.skills_of([n])
        ],
        lengths=[
            html(box, "radio", "questions", n, " checked" if n == USUAL_LENGTH else "", n)
            for n in TEST_LENGTHS
        ],
    )


def _tally(skills: list[str], progress: Progress) -> str:
    levels = [progress.standing(skill).level for skill in skills]
    counts = [(levels.count(level), level.name.lower()) for level in reversed(Level)]
    return ", ".join(f"{count} {name}" for count, name in counts if count)


def _chapter(number: int, name: str, course: Course, progress: Progress, today: date) -> Markup:
    skills = course.skills_of([number])
    standings = {skill: progress.standing(skill) for skill in skills}
    row = '<li><a href="?skill={}">{}</a><span class="standing">{}{}</span></li>'
    whole = '<p><a class="button" href="?chapter={0}">Mix the skills of chapter {0}</a></p>'
    return html(
        _CHAPTER,
        opened=" open" if progress.to_work_on(course.skills) in skills else "",
        number=number,
        name=name,
        tally=_tally(skills, progress),
        marks=[html('<i class="{}"></i>', each.level.name.lower()) for each in standings.values()],
        skills=[
            html(row, skill, SKILLS[skill].title, words.status(each, today), words.meter(each))
            for skill, each in standings.items()
        ],
        whole=html(whole, number) if len(skills) > 1 else "",
    )
