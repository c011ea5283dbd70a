"""Rows as a file to hand in, and the marks that come back as rows."""

import csv
import io

from bunco.course.homework import File


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return File("answers.csv", text.getvalue().encode())


def table(text):
    return list(csv.DictReader(io.StringIO(text)))
