from bunco.course.homework.gradebook import MOST_SUBMISSIONS
from bunco.spreadsheet.rows import MOST_BYTES

FIGURES = [MOST_SUBMISSIONS, MOST_BYTES / 10**6]
