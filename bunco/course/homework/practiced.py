"""A class's practice, summarized by skill from their saved work."""

from collections import Counter
from collections.abc import Sequence

from bunco.course.homework.marks import Submission
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.tutor.progress import Level, SkillStanding
from bunco.pictures import Table


def skills_practiced(students: Sequence[Submission]) -> list[str]:
    """Each skill that somebody has tried, in the book's order."""
    return [skill for skill in SKILLS if any(skill in each.skills for each in students)]


def described(standing: SkillStanding | None) -> str:
    """One student's result for one skill, as a cell of the gradebook."""
    return f"{standing.level.label} ({standing.right} of {standing.tried})" if standing else ""


def by_skill(students: Sequence[Submission]) -> Table:
    """How many students have reached each level, and how often a first try was right."""
    levels = [Level.LEARNED, Level.PRACTICED, Level.STARTED]
    rows = []
    for skill in skills_practiced(students):
        standings = [each.skills[skill] for each in students if skill in each.skills]
        counts = Counter(each.level for each in standings)
        right, tried = sum(s.right for s in standings), sum(s.tried for s in standings)
        rows.append((SKILLS[skill].title, *(counts[n] for n in levels), f"{right} of {tried}"))
    headings = ["Skill", *(level.label for level in levels), "Right at the first try"]
    return Table(headings, rows, "Practice: students at each level")
