"""The practice page's jobs."""

import json
from contextlib import suppress
from datetime import datetime
from typing import Any

from bunco.course.questions.tutor import cards, overview
from bunco.course.questions.tutor.course import Course, Request
from bunco.course.questions.tutor.progress import Progress
from bunco.course.questions.tutor.session import Session
from bunco.course.questions.typeset import mathml


def act(course_json: str, work_json: str, query: str, action: str, time: str) -> dict[str, Any]:
    """The page after an action, such as "check" or "go 3", and what to add to the saved work."""
    course, work = Course(**json.loads(course_json)), json.loads(work_json)
    progress, now = Progress(work["skills"]), datetime.fromisoformat(time)
    try:
        request = Request.from_query(query)
        if request and request.kind == "test" and not request.chapters:
            return {"view": "setup", "html": str(overview.test_form(course, progress))}
        if request:
            request.skills(course)
        problem = ""
    except ValueError as error:
        request, problem = None, str(error)
    if request is None:
        page = overview.draw(course, progress, now.date(), _open_tests(work, course), problem)
        return {"view": "overview", "html": str(page)}
    session = Session(request, course, progress, now, work["sets"].get(request.query))
    name, _, place = action.partition(" ")
    session.act(name, place=int(place or 0))
    return {
        "view": "set",
        "html": str(cards.draw(session)),
        "id": request.query,
        "set": json.dumps(session.saved()),
        "results": list(map(list, progress.added.items())),
    }


def warm_up() -> None:
    """Load the typesetter while the student reads, in case the first page had no formula."""
    mathml(r"\binom{n}{k} \approx \mu")


def _open_tests(work: dict[str, Any], course: Course) -> list[Request]:
    """The tests that have an answer and are not finished, with the latest first."""
    found = []
    for query, saved in sorted(work["sets"].items(), key=lambda item: str(item[1].get("at"))):
        with suppress(ValueError, TypeError, KeyError):  # It is damaged, or from another course.
            request = Request.from_query(query)
            is_open = not saved["finished"] and any(each["typed"] for each in saved["questions"])
            if request and request.kind == "test" and is_open and request.skills(course):
                found.append(request)
    return found[::-1]
