"""Deal each student a worksheet, and grade a class's answers or saved work."""

from bunco.course.homework.deal import Worksheets
from bunco.course.homework.files import File, mark_files, unzipped
from bunco.course.homework.gradebook import Gradebook
from bunco.course.homework.saved_work import book_keys

__all__ = ["File", "Gradebook", "Worksheets", "book_keys", "mark_files", "unzipped"]
