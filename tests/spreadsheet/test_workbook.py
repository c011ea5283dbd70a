"""Throws saved as .xlsx."""

import datetime
import sys
import zipfile

import openpyxl
import pytest

from bunco import read_throws
from bunco.spreadsheet import read_rows

THROWS = [(1, 4, 4), (6, 2, 3)]


@pytest.fixture
def save(tmp_path):
    def save(swap=(b"", b""), **sheets):
        book = openpyxl.Workbook()
        for name, rows in sheets.items():
            page = book.create_sheet(name)
            for row in rows:
                page.append(row)
        book.save(tmp_path / "plain.xlsx")
        path = tmp_path / "class.xlsx"
        with (
            zipfile.ZipFile(tmp_path / "plain.xlsx") as plain,
            zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as edited,
        ):
            for name in plain.namelist():
                edited.writestr(name, plain.read(name).replace(*swap))
        return path

    return save


def test_a_decorated_sheet_gives_the_clean_result(save):
    when = datetime.datetime(2026, 3, 4, 9, 30)
    rows = [
        ["Our dice"],
        [],
        [None, "When", "Red", "White", "Blue", "Total"],
        [None, when, 1, 4.0, "4", "=SUM(C4:E4)"],
        ["# second go", 1, 2, 3],
        [None, when, 6, 2, 3, "=SUM(C6:E6)"],
    ]
    with pytest.warns(UserWarning, match="comments or summaries: line 5"):
        assert read_throws(save(notes=[["Throw them fairly", 2026]], dice=rows)) == THROWS


def test_whole_throws_in_one_column(save):
    assert read_throws(save(dice=[["1,4,4"], ["6,2,3"]])) == THROWS


def test_several_sheets_need_a_choice(save):
    path = save(first=THROWS[::-1], second=THROWS)
    with pytest.raises(ValueError, match=r"'first', 'second'.*sheet="):
        read_throws(path)
    with pytest.raises(ValueError, match="sheet must be one of"):
        read_throws(path, sheet="third")
    assert read_throws(path, sheet="second") == THROWS


@pytest.mark.parametrize("row", [(1, 7, 1), (1, None, 1), (True, 1, 1), ("=A1", "=B1", "=C1")])
def test_a_fault_names_its_row(save, row):
    with pytest.raises(ValueError, match="Line 4 "):
        read_throws(save(dice=[*THROWS, (), row]))


def test_a_formula_gives_its_saved_result(save):
    path = save((b"</f><v />", b"</f><v>3</v>"), dice=[(1, 4, 4), (6, 2, "=1+2")])
    assert read_throws(path) == THROWS


def test_understated_dimensions_lose_no_rows(save):
    assert read_throws(save((b'ref="A1:C2"', b'ref="A1:C1"'), dice=THROWS)) == THROWS


@pytest.mark.parametrize(
    ("old", "new", "times", "message"),
    [
        (b'<row r="2">', b" ", 101_000_000, "unpacks to more than"),
        (b'<row r="2">', b'<row r="2000000000">', 1, "past the limit"),
        (b'<row r="2">', b"<c/>", 2_000_000, "16,384 in a row"),
        (b"</sheetData>", b"<", 1, "damaged"),
    ],
)
def test_an_unusable_workbook_is_refused(save, old, new, times, message):
    with pytest.raises(ValueError, match=message):
        read_throws(save((old, new * times), dice=THROWS))


def test_a_missing_extra_is_named(save, monkeypatch):
    path = save(dice=THROWS)
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(ImportError, match=r"bunco\[xlsx\]"):
        read_throws(path)


def test_formatting_alone_does_not_count_toward_the_limit(save, monkeypatch):
    monkeypatch.setattr("bunco.spreadsheet.workbook._MOST_TAGS", 2000)
    row = '<row r="{0}"><c r="A{0}" s="0"/><c r="B{0}" s="0"></c></row><row r="{1}" s="0"/>'
    rows = "".join(row.format(n, n + 1) for n in range(3, 3000, 2)).encode()
    assert read_throws(save((b"</sheetData>", rows + b"</sheetData>"), dice=THROWS)) == THROWS
    filled = rows.replace(b"></c>", b"><v>1</v></c>")
    with pytest.raises(ValueError, match="past the limit"):
        read_throws(save((b"</sheetData>", filled + b"</sheetData>"), dice=THROWS))


def test_a_number_is_read_as_a_spreadsheet_shows_it(save):
    path = save((b"0.5", b"0.28800000000000003"), answers=[[0.5]])
    assert read_rows(path)[0].cells == ("0.288",)
