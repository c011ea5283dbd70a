"""The questions as files that Moodle and Canvas import.

The QTI has the shape that Canvas itself exports, which is the shape that it reads back best.
"""

import io
import zipfile
from collections.abc import Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from fractions import Fraction
from typing import NamedTuple
from xml.etree.ElementTree import Element, indent, tostring

from bunco._util.markup import Markup, html
from bunco.course.exercises.rule import Key
from bunco.course.homework.pages import explained, in_decimals
from bunco.course.questions.question import RULES, Question
from bunco.course.questions.typeset import Formula, inline, mathml, typeset

_FORM = (
    "Type a number, not a fraction or a percentage: a whole number exactly, and anything else to "
    "at least three significant figures."
)
_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_CANVAS_PLACE = Decimal("0.0001")  # Canvas's quizzes may round what is typed to this.


class Bank(NamedTuple):
    """One question of a quiz, in all its versions."""

    title: str
    versions: Sequence[Question]
    points: Fraction


def moodle_xml(code: str, title: str, banks: Sequence[Bank]) -> str:
    """A category of numerical questions for each bank."""
    quiz = _tag("quiz")
    for bank in banks:
        # In a category's name, a slash is written twice.
        names = (name.replace("/", "//") for name in (f"Bunco {code} {title}".strip(), bank.title))
        path = _moodle_text("category", "/".join(["$course$/top", *names]))
        quiz.append(_tag("question", path, type="category"))
        for number, question in enumerate(bank.versions, 1):
            quiz.append(_moodle_question(f"{bank.title} {number}", question, bank.points))
    return _document(quiz)


def qti_zip(code: str, title: str, banks: Sequence[Bank]) -> bytes:
    """One quiz, with a group for each bank from which a student gets one question."""
    quiz = f"bunco_{code}"
    groups = [_qti_group(f"{quiz}_{n}", bank) for n, bank in enumerate(banks, 1)]
    section = _tag("section", *groups, ident="root_section")
    assessment = _tag("assessment", section, ident=quiz, title=f"{title} {code}")
    path = f"{quiz}/{quiz}.xml"
    resource = _tag("resource", _tag("file", href=path), identifier=quiz, type="imsqti_xmlv1p2")
    manifest = _tag(
        "manifest",
        _tag("metadata", _tag("schema", "IMS Content"), _tag("schemaversion", "1.1.3")),
        _tag("organizations"),
        _tag("resources", resource),
        identifier=f"{quiz}_manifest",
        xmlns=_PACKAGE,
    )
    files = {"imsmanifest.xml": manifest, path: _tag("questestinterop", assessment, xmlns=_QTI)}
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for name, root in files.items():
            # A ZipInfo has a fixed date, so the same seed gives the same file.
            archive.writestr(zipfile.ZipInfo(name), _document(root), zipfile.ZIP_DEFLATED)
    return package.getvalue()


def _moodle_question(name: str, question: Question, points: Fraction) -> Element:
    def answer(key: Key, grade: str, reply: str) -> Element:
        return _tag(
            "answer",
            _tag("text", in_decimals(key.answer)),
            _moodle_text("feedback", inline(reply, _for_mathjax), format="html"),
            _tag("tolerance", in_decimals(key.leeway)),
            fraction=grade,
        )

    key = question.key
    return _tag(
        "question",
        _moodle_text("name", name),
        _moodle_text("questiontext", _asked(question, _for_mathjax), format="html"),
        _moodle_text(
            "generalfeedback", html("<p>{}</p>", explained(question, _for_mathjax)), format="html"
        ),
        _tag("defaultgrade", in_decimals(points)),
        answer(key, "100", "Right."),
        *(answer(Key(value), "0", why) for value, why in key.wrong.items()),
        type="numerical",
    )


def _for_mathjax(tex: str) -> Markup:
    """A formula as Moodle's MathJax filter wants it."""
    return html(r"\({}\)", tex)


def _moodle_text(name: str, text: str, **attributes: str) -> Element:
    return _tag(name, _tag("text", text), **attributes)


def _qti_group(ident: str, bank: Bank) -> Element:
    points = in_decimals(bank.points)
    each = _tag("selection_extension", _tag("points_per_item", points))
    one = _tag("selection_ordering", _tag("selection", _tag("selection_number", "1"), each))
    items = (
        _qti_item(f"{ident}_{number}", f"{bank.title} {number}", question, points)
        for number, question in enumerate(bank.versions, 1)
    )
    return _tag("section", one, *items, ident=ident, title=bank.title)


def _qti_item(ident: str, title: str, question: Question, points: str) -> Element:
    about = {"question_type": "numerical_question", "points_possible": points}
    fields = (
        _tag("qtimetadatafield", _tag("fieldlabel", label), _tag("fieldentry", entry))
        for label, entry in about.items()
    )
    box = _tag("render_fib", _tag("response_label", ident="answer1"), fibtype="Decimal")
    response = _tag("response_str", box, ident="response1", rcardinality="Single")
    score = _tag("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    always = _tag(
        "respcondition",
        _tag("conditionvar", _tag("other")),
        _tag("displayfeedback", feedbacktype="Response", linkrefid="general_fb"),
        **{"continue": "Yes"},
    )
    low, high = _canvas_range(question.key)
    ends = (_tag("vargte", low, respident="response1"), _tag("varlte", high, respident="response1"))
    right = _tag(
        "respcondition",
        _tag("conditionvar", *ends),
        _tag("setvar", "100", action="Set", varname="SCORE"),
        **{"continue": "No"},
    )
    working = _tag("flow_mat", _material(html("<p>{}</p>", explained(question))))
    return _tag(
        "item",
        _tag("itemmetadata", _tag("qtimetadata", *fields)),
        _tag("presentation", _material(_asked(question)), response),
        _tag("resprocessing", _tag("outcomes", score), always, right),
        _tag("itemfeedback", working, ident="general_fb"),
        ident=ident,
        title=title,
    )


def _canvas_range(key: Key) -> tuple[str, str]:
    """The answers that the rule accepts, rounded outward, whichever way Canvas rounds a half."""
    low = Decimal(in_decimals(key.answer - key.leeway)).quantize(_CANVAS_PLACE, ROUND_FLOOR)
    high = Decimal(in_decimals(key.answer + key.leeway)).quantize(_CANVAS_PLACE, ROUND_CEILING)
    return f"{low.normalize():f}", f"{high.normalize():f}"


def _material(text: str) -> Element:
    return _tag("material", _tag("mattext", text, texttype="text/html"))


def _asked(question: Question, formula: Formula = mathml) -> str:
    """A question that stands alone, since a student may meet it without the others."""
    small_print = f"{RULES} {_FORM}" if question.needs_rules else _FORM
    return html("{}<p><small>{}</small></p>", typeset(question.asked, formula), small_print)


def _tag(name: str, /, *content: Element | str, **attributes: str) -> Element:
    """An element that holds either text or other elements."""
    element = Element(name, attributes)
    for part in content:
        if isinstance(part, str):
            element.text = str(part)  # As plain text, for XML to escape once more.
        else:
            element.append(part)
    return element


def _document(root: Element) -> str:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
