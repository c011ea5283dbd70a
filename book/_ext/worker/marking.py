"""The grading page's job."""

from collections.abc import Sequence
from typing import Any

from bunco.course.homework import File, mark_files, unzipped
from bunco.course.homework.columns import ROLES, ColumnsError, Layout


def mark(files: list[dict[str, Any]], options: dict[str, Any]) -> dict[str, object]:
    """The report on the files that were dropped on the page. `options` are `mark_files`'s."""
    answers: list[File] = []
    keys: list[File] = []
    for file in unzipped([File(**file) for file in files]):
        (keys if not file.is_saved_work and file.is_key else answers).append(file)
    saved_work = any(file.is_saved_work for file in answers)
    if keys and not answers:
        return {"summary": "That is the key. Now add the class’s answers."}
    if len(answers) == 1 and not keys and not saved_work:
        return {"summary": "Now add the key: the answer-key.csv that was made with the worksheets."}
    try:
        book = mark_files(answers, keys, **options)
    except ColumnsError as error:
        return {"summary": str(error), "layouts": _columns(error.layouts)}
    return {
        "summary": book.summary,
        "html": book.html(),
        "csv": book.csv(),
        "saved": saved_work,
        "rounded": book.has_rounded,
        "layouts": _columns(book.layouts),
        "held": [
            {"where": each.where, "given": each.version, "offered": each.offered}
            for each in book.submissions
            if each.doubts
        ],
    }


def _columns(layouts: Sequence[Layout]) -> list[dict[str, object]]:
    """What each file's columns were taken for. Positions count from 1, and 0 is no column."""
    described: list[dict[str, object]] = []
    for layout in layouts:
        better = {f"Q{number}": column for number, column in layout.better.items()}
        uses = [
            {
                "what": f"{layout.source} {what}".strip(),
                "label": ROLES.get(what, what),
                "column": 0 if column is None else column + 1,
                "better": better.get(what, -1) + 1,
            }
            for what, column in layout.uses.items()
        ]
        described.append(
            {
                "source": layout.source,
                "where": layout.where(layout.heading),
                "headings": list(layout.heading.cells),
                "uses": uses,
            }
        )
    return described
