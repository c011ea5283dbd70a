"""The practice page while a set is open. Each button's value is the action that it asks for."""

import json

from bunco._util.markup import Markup, html, table
from bunco.course.exercises.reading import LONGEST
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.tutor import words
from bunco.course.questions.tutor.overview import suggestion
from bunco.course.questions.tutor.progress import Level
from bunco.course.questions.tutor.session import QuestionCard, Session

_SET = """<p class="trail"><a href="?">All skills</a></p><h2 tabindex="-1">{title}</h2>
<form class="card" autocomplete="off">{body}</form>{after}"""

_QUESTION = """<div class="card-head">{head}</div>
<div class="asked" id="asked" tabindex="-1">{asked}</div>
<div class="reply"><label for="answer">Your answer{unit}</label>
<div class="entry"><input type="text" id="answer" name="answer" value="{typed}" data-key="{key}"
maxlength="{longest}" autocapitalize="off" spellcheck="false" aria-describedby="asked">{check}</div>
<div class="feedback">{feedback}</div>{how}</div>
{solution}<div class="card-foot">{buttons}</div>"""

_OUTCOMES = {"right": "Right", "wrong": "Wrong", "unsure": "Not clear", "blank": "Blank"}


def draw(session: Session) -> Markup:
    """The question on show, or else the list of a test's questions."""
    if session.card:
        body = _question(session, session.card)
    else:
        body = _results(session) if session.finished else _before_finishing(session)
    return html(_SET, title=words.title(session.request), body=body, after=_after(session))


def _button(label: object, action: str, primary: bool = False) -> Markup:
    style = "primary" if primary else ""
    return html('<button name="action" value="{}" class="{}">{}</button>', action, style, label)


def _question(session: Session, card: QuestionCard) -> Markup:
    question = card.question
    is_done = card.is_right or card.is_solution_open
    check = "Save and go on" if session.is_sealed else "Check"
    return html(
        _QUESTION,
        head=_head(session, card),
        asked=words.asked(question),
        unit=f", in {question.unit}" if question.unit else "",
        typed=card.typed,
        # Enough to say what arithmetic comes to, without the answer.
        key=json.dumps({"answer": "1", "unit": question.key.unit, "finish": question.finish}),
        longest=LONGEST,
        check=_button(check, "check", primary=not is_done),
        feedback=words.feedback(session),
        how="" if is_done else words.how_to_answer(question, session.course),
        solution=words.solution(card, session.course),
        buttons=_buttons(session, card, is_done),
    )


def _head(session: Session, card: QuestionCard) -> Markup:
    """In a mixed set, choosing the method is part of the question, so no skill is named yet."""
    place = f"Question {session.place + 1} of {len(session.cards)}"
    if session.is_sealed:
        return html("<span>{}</span>", place)
    if card.mixed and not card.outcome:
        return html("<span>Choose the method yourself</span>")
    standing = session.progress.standing(card.skill)
    name = SKILLS[card.skill].title
    if session.request.kind == "skill":
        name = f"Chapter {SKILLS[card.skill].chapter}"
    return html(
        '<span>{}</span><span class="standing">{}{}</span>',
        f"{place}: {name}" if session.is_test else name,
        words.status(standing, session.now.date()),
        words.meter(standing),
    )


def _buttons(session: Session, card: QuestionCard, is_done: bool) -> list[Markup]:
    buttons = []
    if not (session.is_sealed or card.is_solution_open):
        buttons.append(_button(words.step_label(card), "step"))
    if session.is_test:
        listing = "Results" if session.finished else "All questions"
        buttons.append(_button(listing, f"go {len(session.cards)}"))
    if session.place:
        buttons.append(_button("Previous", "previous"))
    onward = "Next question" if is_done or card.outcome else "Skip"
    if not (session.is_test and card is session.cards[-1]):
        buttons.append(_button(onward, "next", primary=is_done))
    return buttons


def _places(session: Session) -> Markup:
    """A button for each of a test's questions."""
    buttons = []
    for place, card in enumerate(session.cards):
        state = _OUTCOMES.get(card.outcome) or ("Answered" if card.typed.strip() else "Blank")
        label = html('<b>{}</b> <span class="{}">{}</span>', place + 1, state.lower(), state)
        buttons.append(_button(label, f"go {place}"))
    return html('<div class="places">{}</div>', buttons)


def _before_finishing(session: Session) -> Markup:
    answered = sum(bool(card.typed.strip()) for card in session.cards)
    return html(
        '<div class="sheet"><p class="total" tabindex="-1">You have answered {} of {}.</p>{}'
        "<p>Choose a question to go back to it, or finish to see your results.</p>{}</div>"
        '<div class="card-foot">{}</div>',
        answered,
        len(session.cards),
        words.feedback(session),
        _places(session),
        _button("Finish the test", "finish", primary=True),
    )


def _results(session: Session) -> Markup:
    score = words.score(session)
    rows = [
        (
            html('<a href="?skill={}">{}</a>', skill, SKILLS[skill].title),
            f"{right} of {asked}",
            session.progress.standing(skill).level.label,
        )
        for skill, (right, asked) in score.items()
    ]
    weakest, (right, asked) = next(iter(score.items()))
    practice = html('<a class="button primary" href="?skill={}">Practice the weakest</a>', weakest)
    return html(
        '<div class="sheet"><p class="total" tabindex="-1">You got {} of {} right.</p>{}{}'
        '<p>Choose a question to see its solution.</p>{}</div><div class="card-foot">{}{}</div>',
        sum(right for right, _ in score.values()),
        len(session.cards),
        words.feedback(session),
        table(["Skill", "Right", "Level"], rows, "By skill, with the weakest first", "by-skill"),
        _places(session),
        _button("Take a new test", "again", primary=right == asked),
        practice if right < asked else "",
    )


def _after(session: Session) -> Markup:
    """Where to read about a skill, and what to do once this set has done its job."""
    card, progress, today = session.card, session.progress, session.now.date()
    if session.is_test or not card:
        return Markup()
    parts = []
    if not (card.mixed or card.shown):
        parts.append(html("<p>{}</p>", words.where_taught(card.skill, session.course)))
    if card.is_right:
        if session.request.kind == "review":
            has_reviews = progress.standing(card.skill).level >= Level.PRACTICED
            is_over = has_reviews and not progress.due(session.skills, today)
        else:
            is_over = progress.to_work_on(session.skills) is None
        if is_over and (next_up := suggestion(session.course, progress, today)).query != (
            session.request.query
        ):
            link = html('<a href="?{}">{}</a>', next_up.query, next_up.title)
            parts.append(html("<p>That is enough of this for today. Next: {}</p>", link))
    return html('<div class="after">{}</div>', parts)
