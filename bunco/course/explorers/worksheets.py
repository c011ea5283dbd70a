"""A different worksheet for each student, and the answer key, as files to download."""

import re
from typing import Any

from bunco.course.explorers.kit import Choice, Download, Explorer, Slider, Text, answer
from bunco.course.homework.deal import FILES, MOST_QUESTIONS, SYSTEMS, Worksheets
from bunco.course.homework.pages import written
from bunco.pictures import Table
from bunco.spreadsheet.names import names_in

_HTML = "text/html;charset=utf-8"
_LINKS = {
    "worksheets.html": ("Download the sheets", _HTML),
    "answer-key.html": ("Download the answer key", _HTML),
    "answer-key.csv": ("Download the key for the grading page", "text/csv;charset=utf-8"),
    "moodle.xml": ("Download the questions for Moodle", "application/xml"),
    "canvas-qti.zip": ("Download the quiz for Canvas", "application/zip"),
}


def view(
    students: int, questions: int, chapters: str, seed: str, names: str, system: str = "none"
) -> str:
    return _offer(students, questions, chapters, seed, names, system, ready=True)


def glimpse(**settings: Any) -> str:
    """Writing the files takes longer than dealing, so the first sheet is shown meanwhile."""
    return _offer(**settings, ready=False)


def _offer(
    students: int, questions: int, chapters: str, seed: str, names: str, system: str, ready: bool
) -> str:
    if not re.fullmatch(r"[0-9]{1,9}", seed.strip()):
        raise ValueError("The seed must be a whole number of at most nine digits.")
    listed = names_in(names)
    made = Worksheets(listed or students, seed=int(seed), chapters=chapters, questions=questions)
    first = made.sheets[0]
    whose = f"The sheet for {first.name}" if first.name else "The first sheet"
    asked = [(n, question.asked) for n, question in enumerate(first.questions, 1)]
    rows = [(n, written(question.answer)) for n, question in enumerate(first.questions, 1)]
    short = len(made.topics) < questions
    systems = [system] if system in SYSTEMS else []
    files = made.files(*systems) if ready else {}
    links = []
    for name in [*FILES, *(SYSTEMS[each] for each in systems)]:
        words, kind = _LINKS[name]
        links.append(Download(words, name, kind, files.get(name)))
    return answer(
        f"{'Ready to print' if ready else 'Writing'}: **{made.summary}**.",
        *links,
        Table(["Question", "Asks"], asked, whose, wordy=True),
        notes=[
            "Each chapter has three questions, so add chapters for a longer sheet."
            if short
            else "",
            "There is a sheet for each name, whatever the number of students." if listed else "",
        ],
        numbers=Table(["Question", "Answer on the first sheet"], rows),
    )


explorer = Explorer(
    "Make a set of worksheets",
    view,
    Slider("students", "Students", 30, 1, 120),
    Slider("questions", "Questions on a sheet", 6, 2, MOST_QUESTIONS),
    Text("chapters", "Chapters, such as 3 or 1-5, 8", "1-5", "1-13", rows=1, longest=100),
    Text("seed", "Seed: any whole number", "1", "2718", rows=1, longest=100),
    Text("names", "Names, one on each line (optional)", "", "Student A\nStudent B", rows=3),
    Choice(
        "system", "Course system", "none", {"none": "None", "moodle": "Moodle", "qti": "Canvas"}
    ),
    glimpse=glimpse,
)
