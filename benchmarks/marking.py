"""Grading a class: from the two files' bytes to the gradebook and the report."""

from benchmarks.rows import Scaling, Work


def _mark(students: int) -> Work:
    from bunco.course.homework import File, Worksheets, mark_files
    from bunco.spreadsheet import csv_text

    made = Worksheets([f"Student {n}" for n in range(students)])
    rows = [["Name", "Version", *(f"Q{n + 1}" for n in range(len(made.topics)))]]
    for n, sheet in enumerate(made.sheets):
        # Every third answer is wrong, which takes longer to judge.
        typed = [float(q.answer) * (1 + ((n + k) % 3 == 0)) for k, q in enumerate(sheet.questions)]
        rows.append([sheet.name, sheet.version, *(f"{value:.4g}" for value in typed)])
    answers = File("answers.csv", csv_text(rows).encode())
    key = File("answer-key.csv", made.key_csv().encode())

    def work() -> int:
        book = mark_files([answers], [key])
        return len(book.csv() + book.html())

    return work


SCALING = [Scaling("Grading students' sheets of six questions", 80, _mark)]
