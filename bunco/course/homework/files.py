"""Tell keys, spreadsheets and saved work apart, and grade them."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bunco._util.checks import choice, shown
from bunco.course.homework.answer_sheets import mark_answer_sheets, roll_call
from bunco.course.homework.choosing import chapters_in
from bunco.course.homework.columns import MOST_TITLES, ROLES, ColumnsError, Layout
from bunco.course.homework.gradebook import MOST_SUBMISSIONS, Gradebook
from bunco.course.homework.key_file import is_key_heading, key_entries
from bunco.course.homework.marks import ROUNDING, plain
from bunco.course.homework.saved_work import book_keys, mark_saved_work
from bunco.course.homework.versions import AnswerKey
from bunco.spreadsheet import Row, rows_in
from bunco.spreadsheet.decoding import encoding_notice

_TOO_MANY = f"That is past the limit of {MOST_SUBMISSIONS:,} submissions. Grade them in parts."
_MOST_KEY_ROWS = 100_000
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
            return any(
                map(is_key_heading, rows_in(self.content, None, is_key_heading, most=MOST_TITLES))
            )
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
                if len(parts) > 2 * MOST_SUBMISSIONS:
                    raise ValueError(_TOO_MANY)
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
    encoding: str | None = None,
    columns: Mapping[str, str | int] | None = None,
    versions: Mapping[str, str] | None = None,
    rounding: str = "ask",
) -> Gradebook:
    """Grade spreadsheets of `answers` against worksheet `keys`, or saved work against the book.

    `sheet` picks one of a workbook's sheets, and `encoding` is for text that is not Unicode. For
    saved work, `chapters` is text such as "1-3", and `boxes` stands in for `book_keys()` where the
    chapters are not installed.

    The rest answer the report's queries. `columns={"Q3": "Frage 4", "name": 2}` says which column
    holds what; with several files, "b.csv Q3" is for one of them. `versions={"line 3": "F7E4-2"}`
    grades a row as that version. `rounding` is "ask", "accept" or "reject", for every answer that
    is right but rounded too far.
    """
    choice("rounding", rounding, ROUNDING)
    answers = unzipped(answers)
    if len(answers) > MOST_SUBMISSIONS:
        raise ValueError(_TOO_MANY)
    if not answers:
        raise ValueError("There are no answers to grade.")
    if any(file.is_saved_work for file in answers):
        if keys:
            raise ValueError(
                "Saved work is graded against the book, and worksheets against their key. "
                "Leave out the key, or the saved work."
            )
        chosen = chapters_in(chapters) if chapters.strip() else ()
        return Gradebook(*mark_saved_work(answers, boxes or book_keys(), chosen), rounding=rounding)
    if not keys:
        raise ValueError(
            "A spreadsheet of answers needs its key. Add the answer-key.csv that was made with "
            "the worksheets."
        )
    key, key_notes = _read_key(keys, encoding)
    layouts, notes = _read_answers(answers, key, sheet, encoding, columns or {})
    submissions = mark_answer_sheets(key, layouts, versions or {})
    notes += [*key_notes, *roll_call(key, submissions)]
    return Gradebook(submissions, list(dict.fromkeys(notes)), layouts=layouts, rounding=rounding)


def _read_key(files: Sequence[File], encoding: str | None) -> tuple[AnswerKey, list[str]]:
    entries, notes = [], []
    for file in files:
        with _naming(file):
            most = _MOST_KEY_ROWS + 1
            rows = rows_in(file.content, None, is_key_heading, encoding=encoding, most=most)
            if len(rows) == most:
                raise ValueError(f"That is past the limit of {_MOST_KEY_ROWS:,} rows in a key.")
            found = key_entries(rows)
        entries += found
        notes += _assumed(file, encoding, (entry.name for entry in found))
    return AnswerKey(entries), notes


def _read_answers(
    files: Sequence[File],
    key: AnswerKey,
    sheet: str | None,
    encoding: str | None,
    columns: Mapping[str, str | int],
) -> tuple[list[Layout], list[str]]:
    """Each file's layout, and notes on how it was read. Nothing is graded yet."""

    def has_a_version(row: Row) -> bool:
        return any(map(key.version, row.cells))

    sources = [plain(file.name) if len(files) > 1 else "" for file in files]
    if unknown := [what for what in columns if what.rpartition(" ")[0] not in ["", *sources]]:
        raise ValueError(f"{shown(unknown[0])} is none of {', '.join(ROLES)}, Q1, Q2 and so on.")
    layouts, notes, room = [], [], MOST_SUBMISSIONS
    for file, source in zip(files, sources, strict=True):
        chosen = {
            what.rpartition(" ")[2]: which
            for what, which in columns.items()
            if what.rpartition(" ")[0] in ("", source)
        }
        with _naming(file):
            most = room + MOST_TITLES + 1
            rows = rows_in(file.content, sheet, has_a_version, encoding=encoding, most=most)
            if len(rows) == most:
                raise ValueError(_TOO_MANY)
            layout = Layout(rows, key, chosen, source)
            if (room := room - len(layout.students)) < 0:
                raise ValueError(_TOO_MANY)
        layouts.append(layout)
        if layout.problem:
            raise ColumnsError(f"{plain(file.name)}: {layout.problem}", layouts)
        notes += [layout.note, *_assumed(file, encoding, map(layout.roles.name, layout.rows))]
    return layouts, notes


def _assumed(file: File, encoding: str | None, names: Iterable[str]) -> list[str]:
    return [f"{file.name}: {notice}" for notice in encoding_notice(file.content, encoding, names)]


@contextmanager
def _naming(file: File) -> Iterator[None]:
    """Say which file a refusal is about."""
    try:
        if file.name.lower().endswith((".html", ".htm")):
            raise ValueError("That page is for printing. Grading needs answer-key.csv.")
        yield
    except ValueError as error:
        raise ValueError(f"{plain(file.name)}: {error}") from None
