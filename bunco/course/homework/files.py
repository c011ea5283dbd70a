"""Tell keys, spreadsheets and saved work apart, and mark them."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bunco.course.homework.answer_sheets import AnswerKey
from bunco.course.homework.deal import chapters_in
from bunco.course.homework.gradebook import MOST_SUBMISSIONS, Gradebook, Submission, plain
from bunco.course.homework.key_file import is_key_heading, key_entries
from bunco.course.homework.saved_work import book_keys, mark_saved_work
from bunco.spreadsheet import rows_in

_TOO_MANY = f"That is past the limit of {MOST_SUBMISSIONS:,} submissions. Mark them in parts."
_MOST_UNPACKED = 100_000_000
_NOT_WORK = re.compile(r"/$|(?:^|/)\.[^./]")  # Folders, and the hidden files that a Mac adds.


class File(NamedTuple):
    """A file's name and what it holds."""

    name: str
    content: bytes

    @property
    def is_saved_work(self) -> bool:
        """Is it JSON, as no spreadsheet is?"""
        opens = re.match(rb'(?:\xef\xbb\xbf)?\s*\{\s*"', self.content)
        return bool(opens) or self.name.lower().endswith(".json")

    @property
    def is_key(self) -> bool:
        """Does it have a key's headings?"""
        try:
            return any(map(is_key_heading, rows_in(self.content, None, is_key_heading)[:50]))
        except ValueError:  # Reading it as answers will say what is wrong.
            return False


def unzipped(files: Sequence[File]) -> list[File]:
    """The files, with each .zip opened: Google Forms and course systems both hand one over."""
    found = []
    for file in files:
        if not file.name.lower().endswith(".zip"):
            found.append(file)
            continue
        with _naming(file):
            try:
                archive = zipfile.ZipFile(io.BytesIO(file.content))
                parts = [p for p in archive.infolist() if not _NOT_WORK.search(p.filename)]
                if sum(part.file_size for part in parts) > _MOST_UNPACKED:
                    raise ValueError(f"It unpacks to more than {_MOST_UNPACKED // 10**6} MB.")
                found += [File(part.filename, archive.read(part)) for part in parts]
            except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
                raise ValueError("It is damaged, or locked. Give the files inside it.") from None
    return found


def mark_files(
    answers: Sequence[File],
    keys: Sequence[File] = (),
    *,
    sheet: str | None = None,
    chapters: str = "",
    boxes: Mapping[str, str] | None = None,
) -> Gradebook:
    """Mark spreadsheets of `answers` against worksheet `keys`, or saved work against the book.

    `sheet` picks one of a workbook's sheets. For saved work, `chapters` is text such as "1-3", and
    `boxes` stands in for `book_keys()` where the chapters are not installed.
    """
    answers = unzipped(answers)
    if len(answers) > MOST_SUBMISSIONS:
        raise ValueError(_TOO_MANY)
    if not answers:
        raise ValueError("There are no answers to mark.")
    if any(file.is_saved_work for file in answers):
        if keys:
            raise ValueError(
                "Saved work is marked against the book, and worksheets against their key. "
                "Leave out the key, or the saved work."
            )
        chosen = chapters_in(chapters) if chapters.strip() else ()
        return mark_saved_work(answers, boxes or book_keys(), chosen)
    if not keys:
        raise ValueError(
            "A spreadsheet of answers needs its key. Add the answer-key.csv that was made with "
            "the worksheets."
        )
    return _mark_worksheets(answers, keys, sheet)


def _mark_worksheets(answers: Sequence[File], keys: Sequence[File], sheet: str | None) -> Gradebook:
    entries = []
    for file in keys:
        with _naming(file):
            entries += key_entries(rows_in(file.content, None, is_key_heading))
    key = AnswerKey(entries)
    submissions: list[Submission] = []
    notes = []
    for file in answers:
        with _naming(file):
            rows = rows_in(file.content, sheet, lambda row: any(map(key.has, row.cells)))
            # Titles and headings may stand above the last row allowed.
            if len(submissions) + len(rows) > MOST_SUBMISSIONS + 50:
                raise ValueError(_TOO_MANY)
            marked, note = key.mark(rows, plain(file.name) if len(answers) > 1 else "")
        submissions += marked
        notes.append(note)
    if len(submissions) > MOST_SUBMISSIONS:
        raise ValueError(_TOO_MANY)
    return Gradebook(submissions, [*dict.fromkeys(notes), *key.roll_call(submissions)])


@contextmanager
def _naming(file: File) -> Iterator[None]:
    """Say which file a refusal is about."""
    try:
        if file.name.lower().endswith((".html", ".htm")):
            raise ValueError("That page is for printing. Marking needs answer-key.csv.")
        yield
    except ValueError as error:
        raise ValueError(f"{plain(file.name)}: {error}") from None
