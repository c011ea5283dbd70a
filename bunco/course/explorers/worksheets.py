"""A different worksheet for each student, and the answer key, as files to download."""

import re
from typing import Any

from bunco._util.markup import table
from bunco.course.explorers.kit import Box, Choice, Download, Explorer, Slider, Text, Ticks, answer
from bunco.course.explorers.kit.controls import Values
from bunco.course.homework.choosing import chapters_in, skills_in, topics_in
from bunco.course.homework.deal import FILES, MOST_QUESTIONS, SYSTEMS, TITLE, Worksheets
from bunco.course.homework.pages import worth, written
from bunco.course.questions.bank import topics as book_topics
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.tutor.wrapping import flowing
from bunco.pictures import Table
from bunco.pictures.words import plural
from bunco.spreadsheet.names import names_in

_HTML = "text/html;charset=utf-8"
_LINKS = {
    "worksheets.html": ("Download the sheets", _HTML),
    "answer-key.html": ("Download the answer key", _HTML),
    "answer-key.csv": ("Download the key for the grading page", "text/csv;charset=utf-8"),
    "moodle.xml": ("Download the questions for Moodle", "application/xml"),
    "canvas-qti.zip": ("Download the quiz for Canvas", "application/zip"),
}


def _skill_boxes(values: Values) -> list[Box]:
    """The chapters' skills, and any other that is checked."""
    chapters, checked = chapters_in(values["chapters"]), values["skills"].split(",")
    return [
        Box(name, skill.title, name in checked)
        for name, skill in SKILLS.items()
        if skill.chapter in chapters or name in checked
    ]


def _topic_boxes(values: Values) -> list[Box]:
    """The checked skills' topics."""
    skills, checked = values["skills"].split(","), values["topics"].split(",")
    return [
        Box(topic.name, topic.title, topic.name in checked)
        for topic in book_topics()
        if topic.skill in skills
    ]


def view(
    students: int,
    questions: int,
    chapters: str,
    seed: str,
    names: str,
    system: str = "none",
    skills: str = "",
    topics: str = "",
    title: str = TITLE,
    points: str = "1",
    ready: bool = True,
) -> str:
    if not re.fullmatch(r"[0-9]{1,9}", seed.strip()):
        raise ValueError("The seed must be a whole number of at most nine digits.")
    listed = names_in(names)
    covered = skills_in(skills)
    # A topic's box goes away with its skill's, and then the topic no longer counts.
    named = [topic for topic in topics_in(topics) if topic.skill in covered]
    checked = len(covered) + len(named)  # The sheet grows to hold everything that is checked.
    made = Worksheets(
        (listed or students) if ready else (listed[:1] or 1),
        seed=int(seed),
        chapters=None if checked else chapters,
        questions=min(max(questions, checked), MOST_QUESTIONS),
        skills=skills,
        topics=named,
        title=title,
        points=points.strip() or 1,
    )
    first = made.sheets[0]
    whose = f"the sheet for {first.name}" if first.name else "the first sheet"
    asked = [
        (number if value == 1 else f"{number} ({worth(value)})", flowing(each.asked))
        for number, (each, value) in enumerate(zip(first.questions, made.points, strict=True), 1)
    ]
    rows = [(n, written(question.answer)) for n, question in enumerate(first.questions, 1)]
    short = len(made.topics) < questions and not named
    systems = [system] if system in SYSTEMS else []
    files = made.files(*systems) if ready else {}
    links = []
    for name in [*FILES, *(SYSTEMS[each] for each in systems)]:
        words, kind = _LINKS[name]
        links.append(Download(words, name, kind, files.get(name)))
    sheets = plural(len(listed) or students, "sheet")
    writing = f"Writing **{sheets} of {plural(len(made.topics), 'question')}**."
    return answer(
        f"Ready to print: **{made.summary}**." if ready else writing,
        *links,
        table(["Question", "Asks"], asked, f"{made.title}: {whose}", "table wordy"),
        notes=[
            "For a longer sheet, add chapters or check more skills." if short else "",
            "There is a sheet for each name, whatever the number of students." if listed else "",
        ],
        numbers=Table(["Question", "Answer on the first sheet"], rows),
    )


def glimpse(**settings: Any) -> str:
    """Dealing to a whole class takes a while, so the first sheet is shown meanwhile."""
    return view(**settings, ready=False)


explorer = Explorer(
    "Make a set of worksheets",
    view,
    Slider("students", "Students", 30, 1, 120),
    Slider("questions", "Questions on a sheet", 6, 2, MOST_QUESTIONS),
    Text("chapters", "Chapters, such as 3 or 1-5, 8", "1-5", "1-13", rows=1, longest=100),
    Ticks(
        "skills",
        "Skills to cover (optional)",
        "",
        _skill_boxes,
        "binomial,variance",
        optional=True,
        public=True,
    ),
    Ticks(
        "topics",
        "Set exactly these questions (optional)",
        "",
        _topic_boxes,
        "exactly,sd_from_table",
        optional=True,
        public=True,
    ),
    Text("title", "Title", TITLE, "Midterm", rows=1, longest=100, public=True),
    Text(
        "points", "Points for every question, or for each: 2, 2, 5", "1", "2.5", rows=1, longest=300
    ),
    Text("seed", "Seed: any whole number", "1", "2718", rows=1, longest=100),
    Text("names", "Names, one on each line (optional)", "", "Student A\nStudent B", rows=3),
    Choice(
        "system", "Course system", "none", {"none": "None", "moodle": "Moodle", "qti": "Canvas"}
    ),
    glimpse=glimpse,
)
