"""Lists of names, as hosts type them and as schools export them."""

import re
from pathlib import Path

import openpyxl
import pytest

from bunco.cli import main
from bunco.spreadsheet.names import names_in, read_names

FILES = Path(__file__).with_name("files")
NAMES = ["Ana Diaz", "Zoë Quayle", "Mary Jo O'Neil"]
HALVES = [name.rsplit(" ", 1) for name in NAMES]


def listed(header, row):
    rows = (row.format(given, last, n=n) for n, (given, last) in enumerate(HALVES, 1))
    return "\n".join([header, *rows])


@pytest.mark.parametrize(
    "text",
    [
        listed("", "  {} {} ,\n"),
        listed("Name", "{} {}"),
        listed("Players:", "{} {}"),
        listed("Thursday club\n\nFull name", "{} {}"),
        listed("", "{n}. {} {}"),
        listed("", "• \u202a{} {}\u202c\u200e"),
        listed("", "{n}\t{} {}\tx{n}@example.org"),
        listed("", "{} {} <x{n}@example.org>"),
        listed("Last name,First name,Student ID,Email", "{1},{0},100{n},x{n}@example.org"),
        listed("Year 9\nSurname;Name;Form", "{1};{0};Oak"),
        listed("Student,Name,Notes", "100{n},{} {},late"),
        listed("Timestamp,What is your name?", "2026/03/04 9:00,{} {}"),
        listed("Family name,Given names", "{1},{0}"),
        listed("Legal First Name,Middle name,Legal Last Name", "{0},Lee,{1}"),
        listed("Nom;Prénom", "{1};{0}"),
        listed("student_lastname,StudentFirstName", "{1},{0}"),
        listed("Name,First name", "{0} {1},{0}"),
        listed("Preferred name,Surname", "{0} {1},{1}"),
        listed("Teacher name,Parent first name,Student", "Mr Oak,Jo,{} {}"),
        listed("Names\nFirst name,Surname,ID number", "{},{},{n}") + "\nOverall average,,",
        listed("Statistics, period 3\nClass list:", "{} {}"),
        "Tonight:\n" + ", ".join(NAMES),
        ", ".join(NAMES),
        "; ".join(f"{name} <x@example.org>" for name in NAMES),
        "Ana Diaz, Zoe\u0308 Quayle and Mary Jo O'Neil",
    ],
    ids=lambda text: text[:24],
)
def test_only_the_names_are_taken(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Diaz, Ana", "Quayle, Zoë"],
        ["Ana", "Ana", "Guest"],
        ["Player A", "Player 2"],
        ["Class 1", "Class 2"],
        ["Max", "Test"],
    ],
)
def test_a_line_is_a_name(names):
    assert names_in("\n".join(names)) == names
    assert names_in("\n".join(f'"{name}"' for name in names)) == names
    assert names_in("\n".join(["Name", *names])) == names


@pytest.mark.parametrize(
    "text", ["Ana,Diaz\nZoë,Quayle", "Ana, Ben, Cy\nDi, Ed", "Ana\tBen\nCy\tDi"]
)
def test_two_readings_are_put_to_the_reader(text):
    with pytest.raises(ValueError, match=r"Line 1 .* one person or two"):
        names_in(text)


def test_a_roster_may_be_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [("First name", "Last name", "ID"), *((*half, 1001) for half in HALVES)]:
        book.active.append(row)
    book.save(tmp_path / "roster.xlsx")
    assert read_names(tmp_path / "roster.xlsx") == NAMES


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("roster-forenames.csv", ["Ada Quill", "Ben Quill"]),
        ("roster-preferred.csv", ["Ines Okafor", "Milo Brandt", "Tova Reyes"]),
        ("roster-canvas.csv", ["Okafor, Ines", "Brandt, Milo", "Reyes, Tova"]),
    ],
)
def test_a_schools_roster_gives_its_students(file, names):
    assert read_names(FILES / file) == names


def test_an_assumed_encoding_is_named_and_another_can_be_given(tmp_path, capsys):
    path = FILES / "names-cp1251.txt"
    assert read_names(path, encoding="cp1251") == ["Анна Лесная", "Борис Мох"]
    command = ["worksheets", "--names-file", str(path), "-o", str(tmp_path), "--chapters", "3"]
    assert main(command) == 0
    assert re.fullmatch("bunco: note: .*Windows-1252.*--encoding.*\n", capsys.readouterr().err)
    assert main([*command, "--encoding", "cp1251", "--force"]) == 0
    assert not capsys.readouterr().err
    assert "Анна Лесная" in (tmp_path / "worksheets.html").read_text("utf-8")
    with pytest.raises(ValueError, match="not utf-8 text"):
        read_names(path, encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.filterwarnings("error")
def test_unicode_is_read_as_unicode_whatever_is_named(tmp_path, encoding):
    path = tmp_path / "names.txt"
    path.write_text("\n".join(NAMES), encoding)
    assert read_names(path) == read_names(path, encoding="cp1251") == NAMES


@pytest.mark.parametrize(
    ("top", "note", "kept"),
    [("Period 3\n", "left out as a title", []), ("Owls\n\n", "If it is a title", ["Owls"])],
)
def test_a_possible_title_is_mentioned(tmp_path, top, note, kept):
    (tmp_path / "names.txt").write_text(top + "\n".join(NAMES), "utf-8")
    with pytest.warns(UserWarning, match=note):
        assert read_names(tmp_path / "names.txt") == kept + NAMES


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a" * 60_000, "too long for a name"), ("Ana\n" * 10_001, "limit is 10,000")],
    ids=["long", "many"],
)
def test_too_much_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        names_in(text)


def test_a_roster_with_only_its_headings_holds_nobody():
    assert names_in("Student,ID,SIS User ID,Section") == []
    assert names_in("Ana,Guest,Ben") == ["Ana", "Guest", "Ben"]
