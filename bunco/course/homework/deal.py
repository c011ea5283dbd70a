"""Deal each student a sheet of questions."""

import hashlib
import random
import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice, zip_longest

from bunco._util.checks import choice, shown, whole
from bunco.course.homework import course_systems
from bunco.course.homework.key_file import key_csv
from bunco.course.homework.pages import Sheet, key_html, lookalikes, sheets_html
from bunco.course.questions.bank import by_chapter
from bunco.course.questions.versions import Topic
from bunco.pictures.words import plural

TOPICS = by_chapter()
CHAPTERS = 18  # The last that `chapters` can name.
VERSIONS = 41  # Of each question: a prime. See _version.
MOST_QUESTIONS = VERSIONS
MOST_STUDENTS = 1000
FILES = ("worksheets.html", "answer-key.html", "answer-key.csv")
SYSTEMS = {"moodle": "moodle.xml", "qti": "canvas-qti.zip"}
_LONGEST_NAME = 60


class Worksheets:
    """A sheet for each student, from a seed. `students` is their number, or their names.

    No two of the first 41 get the same version of a question, and no two at all share two.
    `chapters` is a list of numbers, or text such as "1-5, 8".

    >>> Worksheets(["Ada", "Ben"], seed=7, chapters="3").summary
    '2 sheets of 3 questions on chapter 3'
    """

    def __init__(
        self,
        students: int | Sequence[str] = 30,
        *,
        seed: int = 1,
        chapters: str | Iterable[int] = "1-5",
        questions: int = 6,
    ) -> None:
        names = _names(students)
        self.seed = whole("seed", seed, 0, 10**9 - 1)
        self.topics = _topics(
            chapters_in(chapters), whole("questions", questions, 2, MOST_QUESTIONS), self.seed
        )
        self._decks = decks = [
            [question for _, question in islice(topic.versions(self.seed), VERSIONS)]
            for topic in self.topics
        ]
        # Students see this code and not the seed, with which they could make their own key.
        digest = hashlib.sha256(repr([deck[0].text for deck in decks]).encode()).hexdigest()
        self._code = digest[:4].upper()
        self.sheets = [
            Sheet(
                f"{self._code}-{student + 1}",
                name,
                [deck[_version(student, place)] for place, deck in enumerate(decks)],
            )
            for student, name in enumerate(names)
        ]

    @property
    def summary(self) -> str:
        """What was made, naming only the chapters that have a question."""
        chapters = sorted({topic.chapter for topic in self.topics if topic.chapter})
        return (
            f"{plural(len(self.sheets), 'sheet')} of {len(self.topics)} questions on "
            f"chapter{'s' if len(chapters) > 1 else ''} {', '.join(map(str, chapters))}"
        )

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
        return sheets_html(self.sheets)

    def key_html(self) -> str:
        """The answers to every sheet, with brief working."""
        notes = [f"{self.summary}, from seed {self.seed}.", *lookalikes(self.sheets[:VERSIONS])]
        return key_html(self.sheets, " ".join(notes))

    def key_csv(self) -> str:
        """The key as a spreadsheet, with a row for each question, for `bunco mark`."""
        return key_csv(self.sheets, [topic.title for topic in self.topics])

    def moodle_xml(self) -> str:
        """Every version of each question, as Moodle XML. Each question is a category."""
        return course_systems.moodle_xml(self._code, self._banks)

    def qti_zip(self) -> bytes:
        """A quiz that picks one version of each question, as a QTI 1.2 package for Canvas."""
        return course_systems.qti_zip(self._code, self._banks)

    @property
    def _banks(self) -> course_systems.Banks:
        titles = (f"{n:02} {topic.title}" for n, topic in enumerate(self.topics, 1))
        return dict(zip(titles, self._decks, strict=True))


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
    for name in students:
        if not isinstance(name, str) or len(name) > _LONGEST_NAME:
            raise ValueError(
                f"a name must be text of at most {_LONGEST_NAME} characters, not {shown(name)}"
            )
    return [" ".join(name.split()) for name in students]


def chapters_in(chapters: str | Iterable[int]) -> set[int]:
    """The chapters asked for."""
    refusal = ValueError(
        f"chapters must be numbers from 1 to {CHAPTERS}, such as 3 or 1-5, 8, not {shown(chapters)}"
    )
    if isinstance(chapters, str):
        parts = re.sub(r"\s*(?:[-–]|to)\s*", "-", chapters).replace(",", " ").split()
        chapters = []
        for part in parts:
            ends = re.fullmatch(r"(\d\d?)(?:-(\d\d?))?", part)
            if not ends or not (span := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
                raise refusal
            chapters += span
    if not isinstance(chapters, Iterable):
        raise refusal
    chosen = {whole("each chapter", chapter, 1, CHAPTERS) for chapter in chapters}
    if not chosen:
        raise refusal
    return chosen


def _topics(chapters: set[int], most: int, seed: int) -> list[Topic]:
    """Up to `most` topics, spread evenly over the chapters, in the order of the course."""
    draw = random.Random(seed).random
    piles: dict[int | None, list[Topic]] = {}
    for topic in sorted(TOPICS, key=lambda _: draw()):
        if topic.chapter in chapters:
            piles.setdefault(topic.chapter, []).append(topic)
    in_turn = filter(None, chain(*zip_longest(*piles.values())))
    return sorted(islice(in_turn, most), key=TOPICS.index)
