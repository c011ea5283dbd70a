"""What a page can ask of the worker. Each job is a generator, so it can be dropped part-way."""

import json
from collections.abc import Iterator


def explore(name: str, settings: str) -> Iterator[str]:
    """An explorer's answers for the settings in a JSON object, each sharper than the last."""
    from bunco.course.explorers import find

    yield from find(name).answers(json.loads(settings), glimpse=True)


def check(key: str, answer: str) -> Iterator[str]:
    """The verdict on an answer to an exercise."""
    from bunco.course.exercises import mark

    yield mark(key, answer)
