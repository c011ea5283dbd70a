"""Throws saved as text: every layout gives the clean file's result, and every fault is named."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco import read_throws
from bunco.spreadsheet import parse_rows
from bunco.spreadsheet.throws import ClassFile, parse_throws
from tests.model.oracle import seeded

THROWS = [(1, 4, 4), (6, 2, 3), (5, 5, 5), (2, 1, 6), (3, 3, 1), (4, 6, 2), (1, 2, 3), (6, 6, 4)]
NAMES = ["Zoë", "Mary Ann", "O'Neil", "Max"]


def lines(pattern, throws=THROWS):
    return "".join(
        pattern.format(*throw, n=n, name=NAMES[n % 4], total=sum(throw), seat=n % 4 + 1) + "\n"
        for n, throw in enumerate(throws, 1)
    )


CLEAN = lines("{},{},{}")
LAYOUTS = {
    "clean": CLEAN,
    "semicolons": lines("{} ; {} ; {}"),
    "tabs": lines("{}\t{}\t{}"),
    "spaces": lines("  {}   {} {} "),
    "mixed separators": lines("{} {} {}", THROWS[:5]) + lines("{},{},{}", THROWS[5:]),
    "a face a line": lines("{}\n{}\n{}"),
    "a face a line, titled": "Period 3\nFace\n" + lines("{}\n{}\n{}\n"),
    "a face a line, named": "Name,Roll\n" + lines("{name},{}\n{name},{}\n{name},{}"),
    "a face a line, numbered": "Throw,Face\n" + lines("{n},{}\n{n},{}\n{n},{}"),
    "title, header": "Year 9, set 2\nRoom,4\n\nRed,White,Blue\n" + CLEAN,
    "title, spaces": "Year 3 dice\n" + lines("{} {} {}"),
    "header, spaces": "Name Die 1 Die 2 Die 3\n" + lines("{name} {} {} {}"),
    "uneven header, spaces": "First name a b c\n" + lines("{name} {} {} {}"),
    "numbered header": "Name,1,2,3\n" + lines("{name},{},{},{}"),
    "pandas": ",0,1,2\n" + lines("{n},{},{},{}"),
    "repeated header": "a,b,c\n" + lines("{},{},{}\n\ufeffa,b,c"),
    "comments": '# Year 9, "set 3\n' + lines("{},{},{} # lucky, 2\n  # next\n,,"),
    "comments, spaces": lines("{} {} {} # 2 fell off"),
    "quotes": lines('"Lee, {name}","{}","{}","{}"'),
    "a note on two lines": lines('{},{},{},"fell off,\nthrown again"'),
    "a note with numbers on its second line": lines('{},{},{},"hard,\n# 2, 3 fell"'),
    "points": lines("{}.0,{}.0,{}.0"),
    "numpy": lines("{:.18e},{:.18e},{:.18e}"),
    "brackets": lines("({}, {}, {}),"),
    "numbered students": "Student,1,2,3\n" + lines("Student {n},{},{},{}"),
    "decimal commas": lines("{},0;{},0;{},0"),
    "trailing separators": "sep=;\n" + lines(";{};{};{};;"),
    "old line ends": CLEAN.replace("\n", "\r"),
    "timestamps": lines("25 Dec 2026 10:0{n},{},{},{},{name}"),
    "timestamps, spaces": lines("2026-12-25 10:0{n} {name} {} {} {}"),
    "epoch times": lines("179818000{n},{},{},{}"),
    "throw numbers": lines("{n},{},{},{}"),
    "hash heading": "#,a,b,c\n" + lines("{n},{},{},{}"),
    "totals": lines("{},{},{},{total}"),
    "seats": "Seat,a,b,c,Dice total\n" + lines("{seat},{},{},{},{total}"),
    "desks": "Desk,die_1,die_2,die_3\n" + lines("{seat},{},{},{}"),
    "a form": "Timestamp,Your throw,Name\n" + lines('1/2/26 9:00,"{}, {}, {}",{name}'),
    "a form, spaces": lines("{name},{} {} {}"),
    "a list": lines("Throw {n}: {} {} {}"),
    "a list, commas": lines("Throw {n}: {}, {}, {}"),
    "a numbered list": lines("{n}. {}, {}, {}"),
    "names, colons": lines("{name}: {}, {}, {}"),
    "hyphens": "Pair,Throw\n" + lines("{seat},{}-{}-{}"),
    "a form's grid": "Time,This round [Die 1],This round [Die 2],This round [Die 3]\n"
    + lines("9:00,{},{},{}"),
    "one line typed loosely": "Ada 1 4 4\n" + lines("{name},{},{},{}", THROWS[1:]),
    "a block a group": "".join(
        f"Group {n}\na,b,c\n" + lines("{},{},{}", THROWS[n : n + 4]) for n in (0, 4)
    ),
    "run together": "Pair,Throw\n" + lines("{seat},{}{}{}"),
    "hash labels": lines("#{n},{},{},{}"),
    "hash labels, spaces": lines("#{n} {} {} {}"),
    "a header in two rows": ",First,Second,Third\nName,die,die,die\n" + lines("{name},{},{},{}"),
    "unused rows": "Throw,a,b,c\n"
    + lines("{n},{},{},{}")
    + "".join(f"{n},,,\n" for n in range(9, 40)),
    "an absent student": lines("{name},{},{},{}") + "Cy,,,\nCollected on 4 March",
    "totals below": lines("{name},{},{},{}") + "Total,28,29,28",
    "six numbered throws, and two more": "Number,Red,White,Blue\n" + lines("{n},{},{},{}"),
    "German": "Nr.;Würfel 1;Würfel 2;Würfel 3;Summe\n" + lines("{seat};{},00;{},00;{},00;{total}"),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_clean_result(layout):
    assert parse_throws(LAYOUTS[layout]) == THROWS
    assert ClassFile(parse_rows(LAYOUTS[layout]), 6).counts().counts == (4, 4, 4, 4, 3, 5)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (CLEAN[:-1] + ',"\n1,1,2,"', "Quotes take in later lines.*line 8"),
        (CLEAN + "#1,4,4\n# 6,6,6", "comments or summaries: lines 9, 10"),
        (lines("{name},{},{},{}") + "Mode,1,2,4", "summaries: line 9"),
        ("Pair,a,b,c\n#1,6,6,6\n" + lines("{n},{},{},{}"), "line 2"),
        ("Bank,a,b,c\n" + lines("{seat},{},{},{}"), "is too orderly for a die, so is left out"),
        ("Group,a,b,c\n" + lines("{2},{0},{1},{2}"), "'Group'. is headed like a label"),
        ("Bank,Red,White,Blue\n" + lines("{2},{0},{1},{2}"), "'Bank'. is unlike the others"),
    ],
    ids=lambda value: value[:24],
)
def test_what_could_be_rolls_is_not_left_out_in_silence(text, note):
    with pytest.warns(UserWarning, match=note):
        assert parse_throws(text) == THROWS


def test_a_first_throw_of_1_2_3_is_kept():
    assert parse_throws("Student A, 1, 2, 3\nStudent B, 4, 4, 1") == [(1, 2, 3), (4, 4, 1)]
    with pytest.warns(UserWarning, match="Line 1 is read as a throw"):
        assert parse_throws("Ada,1,2,3\nBen,4,4,1") == [(1, 2, 3), (4, 4, 1)]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_gives_the_clean_result(tmp_path, encoding):
    path = tmp_path / "class.csv"
    path.write_text(lines("{},{},{},{name}"), encoding, newline="\r\n")
    assert read_throws(path) == THROWS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,4,4\n\n6,7,3", "Line 3 has '7'"),
        ("0,1,2\n" + CLEAN, "Line 1 has '0'"),
        ("7,4,4", "Line 1 has '7'"),
        ("1,4,4\n6,2", "Line 2 is short"),
        ("1,4,4\n6", "Line 2 is short"),
        ("1,4\n" + CLEAN, "Line 1 is short"),
        ("4\n" + CLEAN, "Line 1 is short"),
        ("Ada,4\n" + lines("{name},{},{},{}"), "Line 1 is short"),
        ("Ada,,2,3\n" + lines("{name},{},{},{}"), "Line 1 is short"),
        (",1,2,3\n" + lines("{name},{},{},{}"), "Line 1 could be a header"),
        ("1,x,4\n" + CLEAN, "Line 1 has 'x'"),
        ("x,x,4\n" + CLEAN, "Line 1 has 'x'"),
        ("1/4/4\n" + CLEAN, "Line 1 has '1/4/4'"),
        ("Die,,\n1,2,3\n" + CLEAN, "Line 2 could be a header"),
        (
            "Name,First,Second\n" + lines("{name},{0} {1} {2},{2} {1} {0}"),
            "6 faces, not 3.*read_counts",
        ),
        (lines("{name},{},{},{}") + "Ada,1,4,4,6 1 2", "Line 9 has '6 1 2' outside"),
        (lines("{name},{},{},{}") + "1/4/4", "Line 9 has '1/4/4'"),
        (CLEAN + '4,5,"6', "Line 9 opens a quote"),
        (CLEAN + '4,5,"6\n', "Line 9 opens a quote"),
        ("d1,d2,d3\nsix,six,six\n" + CLEAN, "Line 2 has 'six'"),
        ('1,4,4,"oops\n6,2,3\n5,5,5,"again\n' + CLEAN, "Line 1 opens a quote"),
        (CLEAN + "1,4,4,5", "Line 9 has '5' outside"),
        (CLEAN + "1,4.5,4", "Line 9 has '4.5'"),
        (CLEAN + "1,-4,4", "Line 9 has '-4'"),
        (CLEAN + "#N/A,4,4", "Line 9 has '#N/A'"),
        (CLEAN + "absent", "Line 9 has 'absent'"),
        ('1,4,4,"oops\n' + CLEAN, "Line 1 opens a quote"),
        ('1,4,4,"two\nlines"\n0,1,1', "Line 3 has '0'"),
        ("1\n4\n4\n6\n2", "Line 4 starts a throw that has only 2"),
        ("1\n4\n4 6\n2\n3\n1", "Line 3 has '6' outside"),
        ("Ada,1 4 4\nBen,2 2 2\nCy,1 2", "Line 3 is short"),
        ("Ada,1 4 4\nBen,2 2 2\nCy,1 2 3 4", "Line 3 has '4' outside"),
        ("1 " * 9000, "Line 1 is too long"),
        ("", "no throws"),
        ("Die 1,Die 2,Die 3\n", "no throws"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_names_its_line(text, message):
    with pytest.raises(ValueError, match=message):
        parse_throws(text)


@pytest.mark.parametrize(
    "text",
    [
        lines("{seat},{},{},{}"),
        lines("{n},{},{}", THROWS[:5]),
        lines("{seat},{},{}", THROWS + THROWS[::-1]),
        lines("{},{}"),
        "Seat,a,b\n" + CLEAN,
        "Throw,a,b\n" + CLEAN,
        "Desk,Die 1,Die 2\n" + CLEAN,
        "Name,Total\n" + lines("{name},{}", THROWS[:6]),
        "Die 1,Die 2,Die 3,,Red,White,Blue\n" + lines("{0},{1},{2},,{2},{1},{0}"),
        "a,b,c,,a,b,c\n1,4,4,,2,2,5\n" + CLEAN,
        "Ada,Ben\n1,2\n5,2\n3,6\n" + lines("{},\n{},\n{},"),
    ],
    ids=lambda text: text[:24],
)
def test_doubt_lists_the_columns(text):
    with pytest.raises(ValueError, match=r"These could be: \d.* columns="):
        parse_throws(text)


@pytest.mark.parametrize("columns", [[2, 3, 4], range(2, 5), ("a", " B", "c"), "2 3 4", "a, b, 4"])
def test_columns_settles_the_doubt(columns):
    assert parse_throws("Desk,A,B,C\n" + lines("{seat},{},{},{}"), columns=columns) == THROWS


@pytest.mark.parametrize("columns", [[0, 1, 2], [1, 2], [1, 1, 2], "a,b,z", [True], 2.0, [], 9])
def test_senseless_columns_are_refused(columns):
    with pytest.raises(ValueError, match="columns must"):
        parse_throws("a,b,c\n" + CLEAN, columns=columns)


def test_other_dice():
    assert parse_throws("Throw,Red\n1,5\n2,6", dice=1) == [(5,), (6,)]
    assert parse_throws("20 1\n7 12", dice=2, sides=20) == [(20, 1), (7, 12)]
    assert parse_throws("1\n5\n3\n4", dice=1) == [(1,), (5,), (3,), (4,)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"1,4,4\n" * 3_400_000, "past the limit"),
        (b"1\n" * 1_000_001, "past the limit"),
        (b"\xd0\xcf\x11\xe0\0\0" + b"1,4,4\n" * 9, "Save it as CSV"),
    ],
    ids=["bytes", "lines", "xls"],
)
def test_an_unusable_file_is_refused_by_name(tmp_path, content, message):
    path = tmp_path / "class.csv"
    path.write_bytes(content)
    with pytest.raises(ValueError, match=rf"class\.csv: .*{message}"):
        read_throws(path)


@seeded(300)
@given(st.lists(st.sampled_from([*'0146 ,;\t\n\n"#x.', "1,2,3\n", "Die ", "Name"])).map("".join))
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_any_text_gives_throws_or_a_message(text):
    try:
        throws = parse_throws(text)
    except ValueError as error:
        assert str(error).endswith(".")
    else:
        assert throws
        assert all(len(throw) == 3 and set(throw) <= {1, 2, 3, 4, 5, 6} for throw in throws)
