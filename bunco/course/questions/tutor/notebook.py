"""`practice()`: the practice page's questions, in a notebook."""

from typing import Any
from urllib.parse import urlencode

from bunco._util.checks import shown
from bunco.course.exercises.notebook_work import NotebookWork
from bunco.course.questions.tutor import words
from bunco.course.questions.tutor.course import Course, Request
from bunco.pictures.unrun import stored, widget_view


class Practice:
    """What `practice` returns. As the last line of a cell, it shows the questions."""

    def __init__(self, request: Request) -> None:
        self._request = request

    def __repr__(self) -> str:
        return f"<Practice: {words.title(self._request)}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        still = stored("", "the practice questions", practice=self._request.query)
        bundle = {"text/plain": repr(self), "text/html": still}
        try:
            from bunco.course.questions.tutor.widgets import PracticePanel
        except ModuleNotFoundError:  # The base install has no widgets.
            return bundle
        return widget_view(PracticePanel(self._request, NotebookWork()).box) | bundle


def practice(what: str | int | None = None) -> Practice:
    """Fresh questions on a skill, by its name, or on a chapter, by its number.

    With neither, it gives a mixed review of the skills that you have started.

    >>> practice("binomial")
    <Practice: Binomial probabilities>
    """
    if isinstance(what, bool) or not isinstance(what, str | int | None):
        raise TypeError(f"give a skill's name or a chapter's number, not {shown(what)}")
    kind = "review" if what is None else "skill" if isinstance(what, str) else "chapter"
    request = Request.from_query(urlencode({kind: what}))
    assert request
    request.skills(Course())
    return Practice(request)
