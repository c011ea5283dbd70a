"""A student at work on one set of questions: what each action does, and what it records."""

import random
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, get_type_hints

from bunco._util.checks import choice
from bunco.course.exercises.reading import UnreadableError, read
from bunco.course.exercises.rule import Verdict, judge
from bunco.course.questions.question import Question
from bunco.course.questions.tutor import choosing
from bunco.course.questions.tutor.course import Course, Request, topics_by_skill
from bunco.course.questions.tutor.progress import Level, PracticeResult, Progress

ACTIONS = ("show", "check", "step", "next", "previous", "go", "finish", "again")
MOST_KEPT = 30  # How far back Previous goes in an endless set.


@dataclass
class QuestionCard:
    """One question, and what the student has done with it."""

    skill: str
    topic: str
    seed: int
    code: str
    mixed: bool = False
    typed: str = ""
    checked: str = ""  # The latest answer to be graded.
    shown: int = 0  # How many steps of the solution are open. The answer is one more step.
    outcome: str = ""  # As in its `PracticeResult`, once it has one.

    def find(self) -> Question | None:
        """Its question, if this edition still has it."""
        topic = topics_by_skill().get(self.skill, {}).get(self.topic)
        return choosing.version(topic, self.seed, self.code) if topic else None

    @property
    def question(self) -> Question:
        """Its question."""
        if question := self.find():
            return question
        raise LookupError(f"this edition has no version {self.code} of {self.topic}")

    @property
    def verdict(self) -> Verdict | None:
        """What the latest graded answer earned."""
        return judge(self.question.key, self.checked) if self.checked else None

    @property
    def is_right(self) -> bool:
        """Has it been answered, at the first try or a later one?"""
        return bool((verdict := self.verdict) and verdict.kind == "right")

    @property
    def is_solution_open(self) -> bool:
        """Is all of it open, down to the answer?"""
        return self.shown > len(self.question.steps)


_FIELDS = get_type_hints(QuestionCard)


class Session:
    """A set of questions, taken up where its `saved` record left off.

    In a test, the `place` after the last question is the list of them all.
    """

    def __init__(
        self,
        request: Request,
        course: Course,
        progress: Progress,
        now: datetime,
        saved: Any = None,
        seed: int | None = None,
    ) -> None:
        self.request, self.course, self.progress, self.now = request, course, progress, now
        self.skills = request.skills(course)
        self.is_test = request.kind == "test"
        self.notice = ""  # Something to say about the latest action only.
        self.risen: Level | None = None  # The level to which that action raised the skill.
        self._dice = random.Random(seed)
        self.cards, self.place, self.finished = _restored(saved, self.skills)
        if not self.cards:
            self._begin()
        self._go(self.place)

    @property
    def card(self) -> QuestionCard | None:
        """The question on show."""
        return self.cards[self.place] if self.place < len(self.cards) else None

    @property
    def is_sealed(self) -> bool:
        """A test gives no verdicts and no solutions until it is finished."""
        return self.is_test and not self.finished

    def saved(self) -> dict[str, Any]:
        """Its record, for the `sets` of saved work."""
        cards = [asdict(card) for card in self.cards]
        return {"questions": cards, "place": self.place, "finished": self.finished}

    def act(self, action: str, typed: str | None = None, place: int = 0) -> None:
        """Do one of `ACTIONS`, with what is `typed` in the box. "go" goes to a `place`."""
        choice("action", action, ACTIONS)
        card = self.card
        if card and typed is not None:
            card.typed = typed
        if action == "check" and card and self.is_sealed:
            self._hand_in(card)
        elif action == "check" and card:
            self._check(card)
        elif action == "step" and card and not self.is_sealed:
            self._record(card, "helped")
            card.shown = min(card.shown, len(card.question.steps)) + 1
        elif action in ("next", "previous", "go"):
            self._go({"next": self.place + 1, "previous": self.place - 1, "go": place}[action])
        elif action == "finish" and self.is_sealed:
            self._finish()
        elif action == "again" and self.finished:
            self._begin()

    def _begin(self) -> None:
        self.place, self.finished = 0, False
        if not self.is_test:
            self._add()
            return
        earlier = len(self.cards)  # Kept while choosing, so that the new test differs.
        for skill in choosing.for_a_test(self.skills, self.request.length, self._dice):
            self.cards.append(self._draw(skill, mixed=len(self.skills) > 1))
        del self.cards[:earlier]

    def _add(self) -> None:
        skills = self.skills
        if self.request.kind == "review":
            skills = choosing.to_review(skills, self.progress)
        asked = [card.skill for card in self.cards]
        skill = choosing.next_skill(skills, asked, self.progress, self.now.date(), self._dice)
        self.cards = [*self.cards, self._draw(skill, mixed=len(skills) > 1)][-MOST_KEPT:]
        self.place = len(self.cards) - 1

    def _draw(self, skill: str, mixed: bool) -> QuestionCard:
        past: list[PracticeResult | QuestionCard] = [*self.progress.results(skill), *self.cards]
        topic = choosing.next_topic(skill, [each.topic for each in past], self._dice)
        seed = self._dice.getrandbits(31)
        code = choosing.unseen_version(topic, seed, [each.code for each in past])
        return QuestionCard(skill, topic.name, seed, code, mixed)

    def _renew(self) -> None:
        """Replace what is about to be shown, if a later edition has changed it."""
        for place in [self.place] if self.card else range(len(self.cards)):
            if not (card := self.cards[place]).find():
                self.cards[place] = self._draw(card.skill, card.mixed)
                self.notice = "The book has changed a question, so a new one has taken its place."

    def _go(self, place: int) -> None:
        if place >= len(self.cards) and not self.is_test:
            self._add()
        else:
            self.place = max(0, min(place, len(self.cards)))
            self._renew()

    def _check(self, card: QuestionCard) -> None:
        card.checked = card.typed.strip()
        if (verdict := card.verdict) is None:
            self.notice = "Type an answer first."
        elif verdict.kind != "unsure":  # Text that cannot be graded costs nothing.
            self._record(card, verdict.kind)

    def _hand_in(self, card: QuestionCard) -> None:
        """Move on in a test, unless the answer could never be graded."""
        try:
            if card.typed.strip():
                typed = read(card.typed, card.question.key.unit)[0][0]
                if typed.worked_out and card.question.finish:
                    raise UnreadableError(judge(card.question.key, card.typed).message)
        except UnreadableError as error:
            self.notice = str(error)
        else:
            self._go(self.place + 1)

    def _finish(self) -> None:
        self._go(len(self.cards))
        self.finished = True
        for card in self.cards:
            if card.typed.strip():
                self._check(card)
            # A later try must not change the score.
            card.outcome = card.outcome or ("unsure" if card.checked else "blank")
        self.risen = None

    def _record(self, card: QuestionCard, outcome: str) -> None:
        if card.outcome:
            return
        card.outcome, before = outcome, self.progress.standing(card.skill).level
        time, setting = self.now.isoformat(timespec="seconds"), "mixed" if card.mixed else "alone"
        self.progress.add(card.skill, PracticeResult(time, outcome, setting, card.topic, card.code))
        if (after := self.progress.standing(card.skill).level) > before:
            self.risen = after


def _restored(saved: Any, skills: list[str]) -> tuple[list[QuestionCard], int, bool]:
    """A record's cards, place and whether it is finished. A damaged one starts afresh."""
    try:
        cards = [QuestionCard(**fields) for fields in saved["questions"]]
        place, finished = int(saved["place"]), saved["finished"] is True
    except (TypeError, KeyError, ValueError, OverflowError):
        return [], 0, False
    if any(type(getattr(card, name)) is not _FIELDS[name] for card in cards for name in _FIELDS):
        return [], 0, False
    place -= sum(card.skill not in skills for card in cards[:place])
    cards = [card for card in cards if card.skill in skills]
    return cards, place, finished
