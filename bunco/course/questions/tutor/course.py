"""The skills on offer, and what a student asks to practice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, cached_property
from urllib.parse import parse_qs

from bunco.course.questions.bank import topics
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.versions import Topic

TEST_LENGTHS = (5, 10, 20)
USUAL_LENGTH = 10


@cache
def topics_by_skill() -> dict[str, dict[str, Topic]]:
    """Each skill's topics, by name."""
    found: dict[str, dict[str, Topic]] = {}
    for topic in topics():
        found.setdefault(topic.skill, {})[topic.name] = topic
    return found


def _every_chapter() -> list[tuple[int, str]]:
    return [(number, "") for number in dict.fromkeys(each.chapter for each in SKILLS.values())]


@dataclass(frozen=True)
class Course:
    """One edition of the book, from which a teacher may have dropped chapters.

    `chapters` are numbers and topics, in order. On the site, `sections` has the address and heading
    of the section that teaches each skill, and `table` is the address of the normal table.
    """

    chapters: Sequence[tuple[int, str]] = field(default_factory=_every_chapter)
    sections: Mapping[str, Sequence[str]] = field(default_factory=dict)
    table: str = ""

    @cached_property
    def skills(self) -> list[str]:
        """In the order of the chapters."""
        return self.skills_of([number for number, _ in self.chapters])

    def skills_of(self, chapters: Sequence[int]) -> list[str]:
        """The skills that these chapters teach."""
        return [name for n in chapters for name in topics_by_skill() if SKILLS[name].chapter == n]


@dataclass(frozen=True)
class Request:
    """A set of questions. Its `kind` is "skill", "chapter", "review" or "test"."""

    kind: str
    skill: str = ""
    chapters: tuple[int, ...] = ()
    length: int = USUAL_LENGTH

    @classmethod
    def from_query(cls, query: str) -> "Request | None":
        """What an address asks for, if anything.

        >>> Request.from_query("?test=3&test=1,2&questions=5").query
        'test=1,2,3&questions=5'
        """
        given = parse_qs(query.removeprefix("?"), keep_blank_values=True)
        kind = next((each for each in ("skill", "chapter", "test", "review") if each in given), "")
        if kind == "skill":
            return cls(kind, given[kind][0].strip().lower())
        if kind in ("chapter", "test"):
            numbers = ",".join(given[kind]).replace(",", " ").split()
            length = given.get("questions", [str(USUAL_LENGTH)])[0]
            if not all(each.isdecimal() and len(each) < 4 for each in numbers):
                raise ValueError(f"Give chapters by number, as in {kind}=3 or {kind}=1,2,3.")
            if length not in map(str, TEST_LENGTHS):
                raise ValueError("A test has {}, {} or {} questions.".format(*TEST_LENGTHS))
            return cls(kind, "", tuple(sorted(set(map(int, numbers)))), int(length))
        return cls(kind) if kind else None

    @property
    def query(self) -> str:
        """Its address, which is also the name under which it is saved."""
        chapters = ",".join(map(str, self.chapters))
        return {
            "skill": f"skill={self.skill}",
            "chapter": f"chapter={chapters}",
            "test": f"test={chapters}&questions={self.length}",
            "review": "review",
        }[self.kind]

    def skills(self, course: Course) -> list[str]:
        """The skills that it may ask about. A ValueError says what the course lacks."""
        if self.kind == "review" and course.skills:
            return course.skills
        if self.kind == "skill":
            if self.skill in course.skills:
                return [self.skill]
            near = get_close_matches(self.skill[:50], course.skills, 1)
            advice = f" Did you mean “{near[0]}”?" if near else ""
            raise ValueError(f"This book has no skill called “{self.skill[:50]}”.{advice}")
        for number in self.chapters:
            if number not in dict(course.chapters) or not course.skills_of([number]):
                raise ValueError(f"This book has no practice for chapter {number}.")
        if not self.chapters:
            raise ValueError("Choose at least one chapter.")
        return [skill for skill in course.skills if SKILLS[skill].chapter in self.chapters]
