"""The marking page's job."""

from bunco.course.homework import File, mark_files, unzipped


def mark(
    names: list[str], contents: list[bytes], chapters: str, boxes: dict[str, str]
) -> dict[str, object]:
    """The summary, the report and the gradebook for the files that were dropped on the page."""
    answers: list[File] = []
    keys: list[File] = []
    for file in unzipped(list(map(File, names, contents))):
        (keys if not file.is_saved_work and file.is_key else answers).append(file)
    saved_work = any(file.is_saved_work for file in answers)
    if keys and not answers:
        return {"summary": "That is the key. Now add the class’s answers."}
    if len(answers) == 1 and not keys and not saved_work:
        return {"summary": "Now add the key: the answer-key.csv that was made with the worksheets."}
    book = mark_files(answers, keys, chapters=chapters, boxes=boxes)
    return {"summary": book.summary, "html": book.html(), "csv": book.csv(), "saved": saved_work}
