"""Grade students' saved-work files afresh. Only names, dates, answers and practice are read."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from bunco.course.chapters import cells_of, notebooks
from bunco.course.exercises.check import BOX_DATA
from bunco.course.exercises.notebook_work import FORMAT, VERSIONS
from bunco.course.exercises.rule import Key
from bunco.course.homework.marks import Submission, plain
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.tutor.progress import Progress
from bunco.spreadsheet import quoted


class _Work(NamedTuple):
    saved: str
    student: Submission
    typed: dict[str, str] | None  # None, if the file could not be read.


def book_keys() -> dict[str, str]:
    """The key of each answer box in the chapters, by its label and in the book's order."""
    keys = {}
    for chapter in notebooks():
        for cell in cells_of(chapter):
            for output in cell.get("outputs", []):
                if box := output.get("data", {}).get(BOX_DATA):
                    keys[box["label"]] = box["key"]
    return keys


def mark_saved_work(
    files: Sequence[tuple[str, bytes]], keys: Mapping[str, str], chapters: Collection[int] = ()
) -> tuple[list[Submission], list[str]]:
    """Grade the boxes of these `chapters`, or else of each that was answered. Notes come too."""
    works = sorted((_read(*file) for file in files), key=lambda work: work.saved)
    answered = {label for work in works for label in work.typed or () if label in keys}
    chapters = sorted(chapters or set(map(_chapter, answered)))
    asked = {
        label: Key.from_json(key) for label, key in keys.items() if _chapter(label) in chapters
    }
    for _, student, typed in works:
        if typed is None:
            continue
        for label, key in asked.items():
            student.mark(f"Ex {label}", "", key, typed.get(label, ""))
        if unknown := [quoted(label) for label in typed if label not in keys]:
            student.remarks.append(f"This edition has no box {', '.join(unknown[:5])}.")
    marked = f"Graded again: the answer boxes of chapter {', '.join(map(str, chapters))}."
    notes = [marked if asked else "No answer box has been answered."]
    notes.append("The solutions are public, so this is a record of practice.")
    return [work.student for work in works], notes


def _chapter(label: str) -> int:
    """A teacher's own label may have no chapter's number, and then counts as chapter 0."""
    return int(re.split(r"\D", label)[0] or 0)


def _read(name: str, content: bytes) -> _Work:
    """One file. A fault in it is that student's query, and does not stop the rest."""
    student = Submission(plain(name), "")
    try:
        work = json.loads(content)
    except (ValueError, RecursionError):
        work = None
    if not isinstance(work, dict) or work.get("format") != FORMAT:
        problem = "is not a saved-work file, or is damaged"
    elif work.get("version") not in VERSIONS:
        problem = "is from a later edition of the book"
    elif not isinstance(answers := work.get("answers", {}), dict) or not all(
        isinstance(each, dict) and isinstance(each.get("typed"), str) for each in answers.values()
    ):
        problem = "has damaged answers"
    else:
        if isinstance(given := work.get("name"), str) and plain(given):
            student.name = plain(given)[:200]
        else:
            student.remarks.append(f"No name in {student.where}.")
        typed = {label: each["typed"] for label, each in answers.items()}
        if isinstance(records := work.get("skills"), dict):
            progress = Progress(records)
            student.skills = {skill: progress.standing(skill) for skill in progress.started(SKILLS)}
        student.time = str(work.get("saved", ""))
        return _Work(student.time, student, typed)
    student.remarks.append(f"{student.where} {problem}, so it is not graded.")
    return _Work("", student, None)
