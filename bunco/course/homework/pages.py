"""Sheets and their key as self-contained HTML that prints on Letter or A4."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bunco._util.markup import Markup, html, table
from bunco.course.exercises.rule import rounded
from bunco.course.questions.question import FIGURES, RULES, Question
from bunco.course.questions.typeset import Formula, inline, mathml, typeset

_TO_A_PAGE = 6
_LONG = 400  # Characters, which is about five lines.

_REMINDER = (
    "Show your work. Give a whole number exactly, and anything else as an exact fraction or to "
    "three significant figures."
)

# No paper size is set, so the printer's is used. Heights suit Letter, the shorter of the two.
_STYLE = """
@page { margin: 14mm 16mm }
body { font: 10.5pt/1.35 system-ui, sans-serif; color: #000; background: #fff; margin: 0 }
@media screen { body { max-width: 184mm; margin: auto; padding: 0 1em } section { margin: 3em 0 } }
h1 { font-size: 15pt; margin: 0 }
h2 { font-size: 11pt; margin: 5mm 0 1mm; break-after: avoid }
p { margin: 0 }
math { font-size: 1.1em }
bdi { overflow-wrap: anywhere }
.page + .page { break-before: page }
header { display: grid; grid-template-columns: 1fr auto; gap: 2mm 6mm; align-items: baseline }
.name { display: flex; gap: 2mm; grid-column: 1 / -1 }
.name bdi { flex: 0 1 110mm; border-bottom: .5pt solid; text-align: left }
.reminder { font-size: 8.5pt; margin-top: 2mm; padding-bottom: 2mm; border-bottom: 1.5pt solid }
ol { margin: 0; padding-left: 8mm }
li { break-inside: avoid; margin-top: 2.5mm }
li::marker { font-weight: bold }
li > div { min-height: 32mm; display: flex; flex-direction: column; justify-content: space-between }
.tall > div { min-height: 66mm }
.answer { align-self: end; width: 55mm; border-bottom: .5pt solid; font-size: 8.5pt }
.key + .key { break-inside: avoid }
table { border-collapse: collapse; width: 100%; font-size: 9pt }
th, td { border-top: .5pt solid #999; padding: .8mm 2mm .8mm 0; text-align: left }
thead { display: none }
tr { vertical-align: baseline; break-inside: avoid }
th:first-child { width: 6mm }
td:nth-child(2) { width: 40mm; font-weight: bold }
.data { width: auto; margin: 1.5mm 0; font-size: inherit }
.data thead { display: table-header-group }
.data :is(th, td):nth-child(n) { width: auto; border: .5pt solid #999; padding: .4mm 2.5mm }
.data td:nth-child(n) { font-weight: normal; text-align: right }
.points { float: right; margin-left: 4mm; font-size: 9pt }
"""


class Sheet(NamedTuple):
    """One student's questions."""

    version: str
    name: str
    questions: list[Question]


def written(answer: Fraction | float) -> str:
    """An answer as the key gives it: to the figures that the sheet asks for.

    >>> written(Fraction(25, 32)), written(Fraction(3, 8)), written(1200), written(0.5 ** 0.5)
    ('25/32 ≈ 0.781', '3/8 = 0.375', '1,200', '0.707')
    """
    if answer == int(answer):
        return f"{int(answer):,}"
    decimal = f"{rounded(Fraction(answer), FIGURES):f}"
    if isinstance(answer, Fraction) and answer.denominator < 10_000:
        return f"{answer} {'=' if Fraction(decimal) == answer else '≈'} {decimal}"
    return decimal


def in_decimals(value: Fraction, figures: int = 12) -> str:
    """A number to so many significant figures at most, and never with an exponent.

    >>> in_decimals(Fraction(3, 8)), in_decimals(Fraction(2, 3), 6), in_decimals(Fraction(1200))
    ('0.375', '0.666667', '1200')
    """
    return f"{rounded(value, figures).normalize():f}"


def lookalikes(sheets: list[Sheet]) -> list[str]:
    """A sentence for each pair of sheets whose answers to a question round to the same figures."""
    first: dict[tuple[int, str], Sheet] = {}
    notes = []
    for sheet in sheets:
        for place, question in enumerate(sheet.questions):
            other = first.setdefault((place, written(question.answer).split()[-1]), sheet)
            if other.questions[place] is not question:
                both = f"{other.version} and {sheet.version}"
                notes.append(f"On {both}, answer {place + 1} rounds the same.")
    return notes


def explained(question: Question, formula: Formula = mathml) -> Markup:
    """The solution, as HTML."""
    return Markup(" ").join(inline(step, formula) for step in question.steps)


def worth(points: Fraction) -> str:
    """A number of points, in words.

    >>> worth(Fraction(1)), worth(Fraction(5, 2))
    ('1 point', '2.5 points')
    """
    return f"{float(points):g} point{'' if points == 1 else 's'}"


def sheets_html(sheets: list[Sheet], title: str, points: Sequence[Fraction]) -> str:
    """Every sheet, each starting on a new page."""
    pages = (
        _page(sheet, number, title, points)
        for sheet in sheets
        for number in range(len(_paged(sheet.questions)))
    )
    return _document(f"{title}: worksheets", list(pages))


def key_html(sheets: list[Sheet], title: str, points: Sequence[Fraction], settings: str) -> str:
    """The answers and solutions for every sheet."""
    heading = html("<h1>Answer key: {}</h1><p>{}</p>", title, settings)
    return _document(f"{title}: answer key", [heading, *(_key(each, points) for each in sheets)])


def _document(title: str, body: list[Markup]) -> str:
    document = (
        '<!DOCTYPE html>\n<html lang="en-US"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        "<title>{}</title><style>{}</style></head>\n<body><main>\n{}</main></body></html>\n"
    )
    return str(html(document, title, Markup(_STYLE), body))


def _slots(question: Question) -> int:
    """A question with a table or a long text needs twice the room."""
    return 2 if "\n|" in question.text or len(question.asked) > _LONG else 1


def _paged(questions: list[Question]) -> list[list[int]]:
    """The places of the questions on each page."""
    pages: list[list[int]] = [[]]
    for place, question in enumerate(questions):
        if sum(_slots(questions[each]) for each in pages[-1]) + _slots(question) > _TO_A_PAGE:
            pages.append([])
        pages[-1].append(place)
    return pages


def _page(sheet: Sheet, number: int, title: str, points: Sequence[Fraction]) -> Markup:
    """One page. Each has the name and version, in case the pages part company."""
    pages, labels = _paged(sheet.questions), _labels(points)
    here = [(sheet.questions[place], labels[place]) for place in pages[number]]
    tall = {1: "", 2: Markup(' class="tall"')}
    item = '<li{}><div><div>{}{}</div><p class="answer">Answer</p></div></li>'
    return html(
        '<section class="page"><header><h1>{title}</h1>'
        '<p>Version {0.version}{page}</p><p class="name">Name <bdi>{0.name}</bdi></p></header>'
        '<p class="reminder">{rules}{reminder}</p><ol start="{start}">{items}</ol></section>\n',
        sheet,
        title=title,
        page=f", page {number + 1} of {len(pages)}" if len(pages) > 1 else "",
        rules=f"{RULES} " if any(question.needs_rules for question, _ in here) else "",
        reminder=_REMINDER,
        start=pages[number][0] + 1,
        items=[html(item, tall[_slots(each)], label, typeset(each.asked)) for each, label in here],
    )


def _labels(points: Sequence[Fraction]) -> list[Markup]:
    """What each question is worth, unless all are worth 1."""
    if set(points) == {1}:
        return [Markup()] * len(points)
    return [html('<span class="points">({})</span>', worth(each)) for each in points]


def _key(sheet: Sheet, points: Sequence[Fraction]) -> Markup:
    rows = (
        (number, written(each.answer), label + explained(each))
        for number, (each, label) in enumerate(
            zip(sheet.questions, _labels(points), strict=True), 1
        )
    )
    name = html(": <bdi>{}</bdi>", sheet.name) if sheet.name else ""
    answers = table(["No.", "Answer", "Work"], rows)
    return html('<div class="key"><h2>Version {}{}</h2>{}</div>\n', sheet.version, name, answers)
