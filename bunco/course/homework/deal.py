"""Deal each student a sheet of questions."""

import hashlib
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import islice

from bunco._util.checks import choice, shown, whole
from bunco.course.exercises.rule import value_of
from bunco.course.homework import choosing, course_systems
from bunco.course.homework.key_file import key_csv
from bunco.course.homework.pages import Sheet, key_html, lookalikes, sheets_html
from bunco.course.questions.question import Question
from bunco.course.questions.versions import Topic
from bunco.pictures.words import plural

TITLE = "Probability with Bunco"
USUAL_QUESTIONS = 6
VERSIONS = 41  # Of each question: a prime. See _version.
MOST_QUESTIONS = VERSIONS
MOST_STUDENTS = 1000
FILES = ("worksheets.html", "answer-key.html", "answer-key.csv")
SYSTEMS = {"moodle": "moodle.xml", "qti": "canvas-qti.zip"}
MOST_POINTS = 100
_LONGEST_NAME = 60
_LONGEST_TITLE = 100


class Worksheets:
    """A sheet for each student, from a seed. `students` is their number, or their names.

    No two of the first 41 get the same version of a question, and no two at all share two, unless
    a teacher's own topic has too few versions.

    Choose the questions by `chapters`, a list of numbers or text such as "1-5, 8" (the default is
    "1-5"). Or choose from the whole bank by `skills`, or give the very `topics` in order, as names
    or as your own. With both, each skill that the topics miss gets one question after them.
    `questions` is the most to choose by chapter or by skill. `points` is one number for every
    question, or a number for each.

    >>> Worksheets(["Ada", "Ben"], seed=7, chapters="3").summary
    '2 sheets of 3 questions on chapter 3'
    >>> [topic.skill for topic in Worksheets(skills="binomial, bayes", questions=2).topics]
    ['binomial', 'bayes']
    """

    def __init__(
        self,
        students: int | Sequence[str] = 30,
        *,
        seed: int = 1,
        chapters: str | Iterable[int] | None = None,
        questions: int | None = None,
        skills: str | Iterable[str] = (),
        topics: str | Iterable[str | Topic] = (),
        title: str = TITLE,
        points: str | float | Sequence[float] = 1,
    ) -> None:
        names = _names(students)
        self.seed = whole("seed", seed, 0, 10**9 - 1)
        self.title = _line("the title", title, _LONGEST_TITLE) or TITLE
        self.topics = _topics(
            chapters, choosing.skills_in(skills), choosing.topics_in(topics), questions, self.seed
        )
        self.points = _points(points, len(self.topics))
        self._decks = decks = self._dealt(min(len(names), VERSIONS))
        # Students see this code and not the seed, with which they could make their own key.
        digest = hashlib.sha256(repr([deck[0].text for deck in decks]).encode()).hexdigest()
        self._code = digest[:4].upper()
        self.sheets = [
            Sheet(
                f"{self._code}-{student + 1}",
                name,
                [deck[_version(student, place) % len(deck)] for place, deck in enumerate(decks)],
            )
            for student, name in enumerate(names)
        ]

    def _dealt(self, most: int) -> list[list[Question]]:
        """The first versions of each question. A topic that is set twice shares them out."""
        decks = []
        for place, topic in enumerate(self.topics):
            earlier, uses = self.topics[:place].count(topic), self.topics.count(topic)
            versions = [each for _, each in islice(topic.versions(self.seed), most * uses)]
            decks.append(versions[earlier::uses] or versions)
        return decks

    @property
    def summary(self) -> str:
        """What was made, naming only the chapters that have a question."""
        made = f"{plural(len(self.sheets), 'sheet')} of {plural(len(self.topics), 'question')}"
        chapters = sorted({topic.chapter or 0 for topic in self.topics})
        if 0 in chapters:  # A teacher's own topic may have none.
            return made
        return (
            f"{made} on chapter{'s' if len(chapters) > 1 else ''} {', '.join(map(str, chapters))}"
        )

    @property
    def shortages(self) -> list[str]:
        """A sentence for each question that has too few versions to go around."""
        return [
            f"Question {number} has only {plural(len(deck), 'version')}, so students share."
            for number, deck in enumerate(self._decks, 1)
            if len(deck) < min(len(self.sheets), VERSIONS)
        ]

    def files(self, *systems: str) -> dict[str, bytes]:
        """The sheets, the keys and a file for each of these course `systems`, by file name."""
        # Excel needs the mark at the start of "utf-8-sig" to show accents.
        contents = (
            self.sheets_html().encode(),
            self.key_html().encode(),
            self.key_csv().encode("utf-8-sig"),
        )
        files = dict(zip(FILES, contents, strict=True))
        for system in systems:
            name = SYSTEMS[choice("system", system, SYSTEMS)]
            files[name] = self.moodle_xml().encode() if system == "moodle" else self.qti_zip()
        return files

    def sheets_html(self) -> str:
        """The students' sheets as one page for a browser to print. It holds no answers."""
        return sheets_html(self.sheets, self.title, self.points)

    def key_html(self) -> str:
        """The answers to every sheet, with their solutions."""
        notes = [f"{self.summary}, from seed {self.seed}.", *self.shortages]
        notes += lookalikes(self.sheets[:VERSIONS])
        return key_html(self.sheets, self.title, self.points, " ".join(notes))

    def key_csv(self) -> str:
        """The key as a spreadsheet, with a row for each question, for `bunco grade`."""
        return key_csv(self.sheets, [topic.title for topic in self.topics], self.points)

    def moodle_xml(self) -> str:
        """Every version of each question, as Moodle XML. Each question is a category."""
        return course_systems.moodle_xml(
            self._code, "" if self.title == TITLE else self.title, self._banks
        )

    def qti_zip(self) -> bytes:
        """A quiz that picks one version of each question, as a QTI 1.2 package for Canvas."""
        return course_systems.qti_zip(self._code, self.title, self._banks)

    @property
    def _banks(self) -> list[course_systems.Bank]:
        each = zip(self.topics, self._dealt(VERSIONS), self.points, strict=True)
        return [
            course_systems.Bank(f"{number:02} {topic.title}", deck, points)
            for number, (topic, deck, points) in enumerate(each, 1)
        ]


def _version(student: int, place: int) -> int:
    """Each student follows a different line modulo a prime, and two lines cross only once."""
    slope, start = divmod(student, VERSIONS)
    return (start + slope * place) % VERSIONS


def _names(students: int | Sequence[str]) -> list[str]:
    """A name for each student: empty, where there is only a number of them."""
    if isinstance(students, str) or not isinstance(students, Sequence):
        return [""] * whole("students", students, 1, MOST_STUDENTS)
    if not 1 <= len(students) <= MOST_STUDENTS:
        raise ValueError(f"give from 1 to {MOST_STUDENTS} names, not {len(students):,}")
    return [_line("a name", name, _LONGEST_NAME) for name in students]


def _line(what: str, text: object, longest: int) -> str:
    if not isinstance(text, str) or len(text) > longest:
        raise ValueError(f"{what} must be text of at most {longest} characters, not {shown(text)}")
    return " ".join(text.split())


def _topics(
    chapters: str | Iterable[int] | None,
    skills: list[str],
    named: list[Topic],
    questions: int | None,
    seed: int,
) -> list[Topic]:
    most = (
        USUAL_QUESTIONS if questions is None else whole("questions", questions, 2, MOST_QUESTIONS)
    )
    if not (skills or named):
        chosen = choosing.chapters_in("1-5" if chapters is None else chapters)
        return choosing.from_chapters(chosen, most, seed)
    if chapters is not None:
        raise ValueError("choose by chapters, or by skills and topics, but not both ways at once")
    missing = [skill for skill in skills if skill not in {topic.skill for topic in named}]
    needed, room = len(named) + len(missing), questions or MOST_QUESTIONS
    if needed > room:
        raise ValueError(f"that choice takes {needed} questions, but the sheet has room for {room}")
    return named + choosing.from_skills(missing, len(missing) if named else max(most, needed), seed)


def _points(points: str | float | Sequence[float], questions: int) -> list[Fraction]:
    """What each question is worth."""
    given = points.replace(",", " ").split() if isinstance(points, str) else points
    listed = list(given) if isinstance(given, Iterable) else [given]
    if len(listed) not in (1, questions):
        raise ValueError(
            f"give one number of points, or {questions}: one for each question, not {len(listed)}"
        )
    worth = []
    for each in listed:
        try:
            value = value_of(str(each))
        except ValueError:
            value = Fraction(0)
        if not 0 < value <= MOST_POINTS or (value * 100).denominator > 1:
            raise ValueError(
                f"points must be above 0 and at most {MOST_POINTS}, such as 3 or 2.5, not "
                f"{shown(each)}"
            )
        worth.append(value)
    return worth if len(worth) == questions else worth * questions
