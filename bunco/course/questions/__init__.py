"""One bank of questions for practice, worksheets, course systems and grading."""

from bunco.course.questions.bank import topics
from bunco.course.questions.question import Question
from bunco.course.questions.tutor.notebook import practice
from bunco.course.questions.versions import topic

__all__ = ["Question", "practice", "topic", "topics"]
