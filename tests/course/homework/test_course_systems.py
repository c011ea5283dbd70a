"""The Moodle and Canvas files, read back and scored as each system scores them."""

import html
import io
import zipfile
from decimal import Decimal
from itertools import islice
from xml.etree import ElementTree

import pytest

from bunco.course.homework import Worksheets
from bunco.course.homework.deal import VERSIONS


@pytest.fixture(scope="module", params=["1-9", "10-18"])
def made(request):
    return Worksheets(VERSIONS, seed=3, chapters=request.param, questions=27)


def banks(made):
    return zip(*(sheet.questions for sheet in made.sheets), strict=True)


def attempts(question):
    """A student's decimals: those that should score, and those that should not."""
    answer = float(question.answer)
    if question.key.is_count:
        return [Decimal(answer)], [Decimal(answer + 1), Decimal(answer - 1)]
    figures = Decimal(f"{answer:.2e}")
    step = max(Decimal(1).scaleb(figures.adjusted() - 2), Decimal("0.0001"))
    return [figures, Decimal(f"{answer:.5e}")], [figures + 2 * step, figures - 2 * step]


def moodle_answer(element, typed):
    """Moodle takes the first answer within whose tolerance the number lies."""
    for answer in element.findall("answer"):
        if abs(Decimal(answer.findtext("text")) - typed) <= Decimal(answer.findtext("tolerance")):
            return answer.get("fraction"), html.unescape(answer.findtext("feedback/text"))
    return "0", ""


def test_moodle_has_a_category_of_versions_for_each_question(made):
    xml = made.moodle_xml()
    assert xml.startswith("<?xml")
    elements = iter(ElementTree.fromstring(xml))
    for topic, bank in zip(made.topics, banks(made), strict=True):
        path = next(elements).findtext("category/text").split("/")
        assert path[0] == "$course$" and path[-1].endswith(topic.title)
        for question, element in zip(bank, islice(elements, VERSIONS), strict=True):
            assert element.get("type") == "numerical" and element.findtext("name/text")
            assert question.text in html.unescape(element.findtext("questiontext/text"))
            right, wrong = attempts(question)
            assert {moodle_answer(element, typed)[0] for typed in right} == {"100"}
            assert {moodle_answer(element, typed)[0] for typed in wrong} == {"0"}
            for value, why in question.key.wrong.items():
                assert moodle_answer(element, Decimal(f"{float(value):.8g}")) == ("0", why)
    assert next(elements, None) is None


def test_canvas_draws_one_version_of_each_question(made):
    package = zipfile.ZipFile(io.BytesIO(made.qti_zip()))
    resource = ElementTree.fromstring(package.read("imsmanifest.xml")).find(".//{*}resource")
    assert resource.get("type") == "imsqti_xmlv1p2"
    quiz = ElementTree.fromstring(package.read(resource.find("{*}file").get("href")))
    idents = [item.get("ident") for item in quiz.iterfind(".//{*}item")]
    assert len(set(idents)) == len(idents)
    groups = quiz.findall("{*}assessment/{*}section/{*}section")
    for group, bank in zip(groups, banks(made), strict=True):
        assert group.findtext(".//{*}selection_number") == "1"
        for question, item in zip(bank, group.findall("{*}item"), strict=True):
            assert question.text in html.unescape(item.findtext("{*}presentation//{*}mattext"))
            low, high = (Decimal(item.findtext(f".//{{*}}{end}")) for end in ("vargte", "varlte"))
            right, wrong = attempts(question)
            # Canvas rounds in binary, so a half may go either way.
            right += [Decimal(f"{float(typed):.4f}") for typed in right]
            assert all(low <= typed <= high for typed in right), question
            assert not any(low <= typed <= high for typed in wrong), question
