"""Exercises that check a reader's answer, in JupyterLab and on the site, from one definition."""

from bunco.course.exercises.check import Check
from bunco.course.exercises.rule import mark
from bunco.course.exercises.step import Step

__all__ = ["Check", "Step", "mark"]
