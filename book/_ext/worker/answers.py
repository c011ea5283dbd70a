"""The job behind any box in which an answer is being typed."""

from bunco.course.exercises import rule


def comes_to(key: str, text: str) -> str:
    """What the text comes to, if it is arithmetic."""
    return rule.comes_to(rule.Key.from_json(key), text)
