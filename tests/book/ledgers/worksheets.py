from bunco.course.homework import Worksheets
from bunco.course.homework.deal import MOST_STUDENTS, VERSIONS
from bunco.course.questions import topics
from bunco.course.questions.bank import by_chapter
from bunco.course.questions.skills import SKILLS

first_page = Worksheets(1, questions=15).sheets_html().split("</section>")[0]

FIGURES = [
    VERSIONS,
    MOST_STUDENTS,
    first_page.count("<li>"),
    len(by_chapter()) / by_chapter()[-1].chapter,
    len(topics()),
    len(SKILLS),
]
