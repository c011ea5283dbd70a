from bunco.course.questions.tutor.progress import DAYS_TO_REVIEW

FIGURES = [DAYS_TO_REVIEW[1:]]
