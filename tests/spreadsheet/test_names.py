"""Lists of names, as hosts type them and as schools export them."""

import openpyxl
import pytest

from bunco.spreadsheet.names import names_in, read_names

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
    [["Diaz, Ana", "Quayle, Zoë"], ["Ana", "Ana", "Guest"], ["Player A", "Player 2"]],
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
