from bunco.course.homework import Worksheets
from bunco.course.homework.deal import CHAPTERS, MOST_STUDENTS, TOPICS, VERSIONS

first_page = Worksheets(1, questions=15).sheets_html().split("</section>")[0]

FIGURES = [
    VERSIONS,
    MOST_STUDENTS,
    first_page.count("<li>"),
    len(TOPICS) / CHAPTERS,
]
GIVEN = "7 8 9 10 11 12 13 14 15 16 17 18"
ANSWERS = {}
