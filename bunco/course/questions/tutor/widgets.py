"""Practice as ipywidgets, for a notebook."""

from datetime import datetime
from typing import Any

import ipywidgets as widgets

from bunco._util.markup import html
from bunco.course.exercises.notebook_work import NotebookWork
from bunco.course.exercises.rule import comes_to
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.tutor import words
from bunco.course.questions.tutor.course import Course, Request
from bunco.course.questions.tutor.progress import Progress
from bunco.course.questions.tutor.session import Session

_STYLE = """<style>
.practice-panel { max-width: 46em }
.practice-panel .widget-html-content { line-height: 1.5 }
.practice-panel math { math-style: normal; font-size: 1.1em }
.practice-panel :is(td, th) { padding: 0 .6em; text-align: right }
.practice-panel .how { opacity: .75 }
.practice-panel .verdict { border-left: 4px solid #e69f00; padding-left: .6em }
.practice-panel .verdict.right { border-color: #009e73 }
.practice-panel .verdict.wrong { border-color: #d55e00 }
</style>"""


class PracticePanel:
    """One set of questions."""

    def __init__(self, request: Request, saved: NotebookWork) -> None:
        self._request, self._saved, self._course = request, saved, Course()
        self.question, self.total, self.feedback = (widgets.HTML() for _ in range(3))
        self.answer = widgets.Text(description="Your answer", style={"description_width": "7em"})
        self.answer.observe(lambda _: self._typed(), "value")
        self.answer.on_msg(self._heard)
        self._set: dict[str, Any] = {}
        labels = {"check": "Check", "step": "", "previous": "Previous", "next": ""}
        self.buttons = {action: self._button(action, label) for action, label in labels.items()}
        check, *others = self.buttons.values()
        entry = widgets.HBox([self.answer, check])
        parts = [self.question, entry, self.total, self.feedback, widgets.HBox(others)]
        self.box = widgets.VBox([widgets.HTML(_STYLE), *parts]).add_class("practice-panel")
        self.act("show")

    def act(self, action: str) -> None:
        """Do one of a session's actions, save the result, and draw it."""
        work, query, now = self._saved.read(), self._request.query, datetime.now()
        progress, is_opening = Progress(work["skills"]), action == "show"
        # Nothing is saved until the reader acts, so until then the date picks the question.
        seed = now.toordinal() if is_opening else None
        record = work["sets"].get(query) if is_opening else self._set
        session = Session(self._request, self._course, progress, now, record, seed)
        session.act(action, None if is_opening else self.answer.value)
        self._set = session.saved()
        for skill, lines in progress.added.items():
            earlier = work["skills"].get(skill, {}).get("results", [])
            self._saved.put("skills", skill, {"results": [*earlier, *lines]})
        if not is_opening:
            self._saved.put("sets", query, self._set)
        session.notice = self._saved.problem or session.notice
        self._draw(session)

    def _button(self, action: str, label: str) -> Any:
        button = widgets.Button(description=label, layout={"width": "auto"})
        button.on_click(lambda _: self.act(action))
        return button

    def _heard(self, _: object, message: dict[str, str], __: object) -> None:
        """A box that reports every key reports Enter only as a message."""
        if message.get("event") == "submit":
            self.act("check")

    def _typed(self) -> None:
        self.total.value = html("{}", comes_to(self._key, self.answer.value))

    def _draw(self, session: Session) -> None:
        card = session.card
        assert card  # Only a test has a place with no question.
        status = words.status(session.progress.standing(card.skill), session.now.date())
        is_named = card.outcome or not card.mixed
        self._key = card.question.key
        self.question.value = html(
            "<p><b>{}</b></p>{}{}",
            f"{SKILLS[card.skill].title}: {status}" if is_named else words.title(self._request),
            words.asked(card.question),
            words.how_to_answer(card.question, self._course),
        )
        self.answer.value = card.typed
        self.feedback.value = words.feedback(session) + words.solution(card, self._course)
        self.buttons["step"].description = words.step_label(card)
        self.buttons["step"].disabled = card.is_solution_open
        self.buttons["previous"].disabled = not session.place
        self.buttons["next"].description = "Next question" if card.outcome else "Skip"
