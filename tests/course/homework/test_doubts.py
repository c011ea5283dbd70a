"""Grading checks its reading of a spreadsheet against the key, and asks when they disagree."""

import csv
import io
import random
from pathlib import Path

import pytest

from bunco.cli import main
from bunco.course.homework import File, Worksheets, mark_files
from bunco.spreadsheet import csv_text
from tests.course.homework.spreadsheets import table

FILES = Path(__file__).with_name("files")
HEADING = "Name,Version,Q1,Q2,Q3,Q4"
ADA, BEN, CY = (FILES / "all-right.csv").read_text().splitlines()[1:]
ANSWERS = "50,10/11,0.240,1/12"  # Ada's.


def stored(name):
    return File(name, (FILES / name).read_bytes())


def typed(*lines):
    return File("answers.csv", "\n".join(lines).encode())


def graded(answers, key=None, **options):
    book = mark_files([answers], [key or stored("key.csv")], **options)
    return book, table(book.csv())


def totals(answers, key=None, **options):
    return [row["total"] for row in graded(answers, key, **options)[1]]


def resaved_key(write, key=None):
    """The key with each answer as a spreadsheet might show it."""
    top, *rows = csv.reader(io.StringIO((key or stored("key.csv")).content.decode("utf-8-sig")))
    rows = [[*row[:2], write(float(row[2])), *row[3:]] for row in rows]
    return File("key.csv", csv_text([top, *rows]).encode())


def nameless_key():
    lines = stored("key.csv").content.splitlines()
    return File("key.csv", b"\n".join(line.rpartition(b",")[0] for line in lines))


@pytest.mark.parametrize(
    ("answers", "key", "expected"),
    [
        ("all-right.csv", "key-4dp.csv", {"Ada Quill": "4", "Ben Moss": "4", "Cy Tarn": "4"}),
        ("exercise-order.csv", "key.csv", {"Ada Quill": "4"}),
        ("version-is-item-1.csv", "key.csv", {"Ada Quill": "4"}),
        ("two-line-cell.csv", "key.csv", {"Ada Quill": "4", "Ben Moss": "4"}),
        ("teacher-name.csv", "key.csv", {"Ada Quill": "4"}),
        ("last-first-id.csv", "key.csv", {"Ada Quill": "4"}),
        ("skipped-question.csv", "key.csv", {"Ada Quill": "3"}),
        ("version-as-date.xlsx", "key-seed9.csv", {"Ada Quill": "2", "Ben Moss": "2"}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_right_answers_get_full_credit_and_no_query(answers, key, expected):
    book, rows = graded(stored(answers), stored(key))
    assert {row["name"]: row["total"] for row in rows} == expected
    assert all(row["total"] == row["out of"] for row in rows)
    assert "none for you to check" in book.summary


def test_a_question_with_no_column_is_named():
    book, (ada,) = graded(stored("skipped-question.csv"))
    assert "No column holds Q3" in book.text() and "Q3" not in ada and ada["Q4"] == "1"


@pytest.mark.parametrize(
    "sheet",
    [
        f"Item 1,Item 2,Item 3,Item 4,Item 5,Item 6\nAda Quill,F7E4-1,{ANSWERS}",
        f"Q1 Name,Q2 Class,Q3 Version,Q4,Q5,Q6,Q7\nAda Quill,Oak,F7E4-1,{ANSWERS}",
        f"Name,Version,Ex. 11,Ex. 12,Ex. 13,Ex. 14\nAda Quill,F7E4-1,{ANSWERS}",
        "Name,Version,High,Sum,Turn,Misses,Liked it\nAda Quill,F7E4-1,0.240,1/12,50,10/11,5",
        f"Lehrer,Schüler,Raum,Blatt,1,2,3,4\nMr Oak,Ada Quill,Nord,F7E4-1,{ANSWERS}",
        f"Name of teacher,Your name,Version,Q1,Q2,Q3,Q4\nMr Oak,Ada Quill,F7E4-1,{ANSWERS}",
        f"Nom,Prénom,Feuille,Q1,Q2,Q3,Q4\nQuill,Ada,F7E4-1,{ANSWERS}\nOverall average,,,1,1,1,1",
        "Name,Version,Question 1,Response 1,Right answer 1,Q2,Q3,Q4\n"
        "Ada Quill,F7E4-1,How many points?,50,50,10/11,0.240,1/12",
    ],
    ids=lambda sheet: sheet[:30],
)
def test_other_headings_are_read_alike(sheet):
    _, (ada,) = graded(typed(sheet))
    assert (ada["name"], ada["total"], ada["to check"]) == ("Ada Quill", "4", "")


@pytest.mark.parametrize(
    ("heading", "cells", "expected"),
    [
        ("Student ID", "007", {"contact": "007"}),
        ("ID", "701", {"contact": "701"}),
        ("Email,ID,SIS User ID", "a@x.org,701,S9", {"contact": "a@x.org", "id": "S9"}),
        ("ID,Completion time", "1,9:00", {}),
    ],
)
def test_a_students_id_reaches_the_gradebook(heading, cells, expected):
    _, (ada,) = graded(typed(f"{heading},{HEADING}", f"{cells},{ADA}"))
    assert {column: ada[column] for column in ada.keys() & {"contact", "id"}} == expected


def test_a_name_in_halves_keeps_its_id():
    assert graded(stored("last-first-id.csv"))[1][0]["contact"] == "S9001"


@pytest.mark.parametrize("name", ["Zoe O'Neil", "O’Neil, Zoë", "oneil zoe"])
def test_a_name_finds_its_sheet_however_it_is_typed(name):
    key = stored("key.csv").content.replace(b"Ada Quill", "Zoë O’Neil".encode())
    assert totals(typed("Name,Q1,Q2,Q3,Q4", f'"{name}",{ANSWERS}'), File("k", key)) == ["4"]


@pytest.mark.parametrize("key", [stored("key.csv"), nameless_key()], ids=["named", "nameless"])
@pytest.mark.parametrize(
    ("answers", "expected", "query"),
    [
        (stored("mistyped-version.csv"), [""], "These answers fit F7E4-2"),
        (stored("shared-version.csv"), ["4", ""], "it would score 4 of 4"),
        (stored("stray-comma.csv"), [""], "stray comma"),
        (typed(HEADING, ADA, f"Di,F7E4-1,{ANSWERS}"), ["4", ""], "Ada Quill also gave F7E4-1"),
        (typed(HEADING, BEN, f"Ada,,{ANSWERS}"), ["4", ""], "No version. These answers fit F7E4-1"),
        (typed(HEADING, BEN, CY, "Ada,F7E4-1,10/11,0.240,1/12"), ["4", "4", ""], "out of order"),
        (typed(f"{HEADING},Notes", "Ada,F7E4-1,50,10/11,0.240,0,0833"), [""], "split Q4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_doubt_holds_back_the_total_and_comes_first(answers, expected, query, key):
    book, rows = graded(answers, key)
    assert [row["total"] for row in rows] == expected
    assert query in rows[-1]["to check"] and not any(row["to check"] for row in rows[:-1])
    assert query in book.text().split("\n\n")[1]
    assert query in book.html().partition("</table>")[0]


def test_a_borrowed_sheet_belongs_to_its_owner_even_if_she_comes_second():
    assert totals(typed(HEADING, f"Di,F7E4-1,{ANSWERS}", ADA)) == ["", "4"]


def test_a_class_that_shares_a_few_sheets_is_not_doubted():
    rows = [f"{name},F7E4-1,{ANSWERS}" for name in ("Di", "Ed", "Flo", "Gus", "Hal")]
    assert totals(typed(HEADING, *rows), nameless_key()) == ["4"] * 5


def test_the_teacher_settles_a_version():
    mistyped = stored("mistyped-version.csv")
    assert totals(mistyped, versions={"line 2": "f7e4-2"}) == ["4"]
    assert totals(mistyped, versions={"line 2": "F7E4-3"}) == ["0"]
    assert totals(stored("shared-version.csv"), versions={"line 3": "F7E4-1"}) == ["4", "4"]


def test_columns_that_fit_other_questions_hold_back_everyone_until_they_are_chosen():
    swapped = typed("Name,Version,Q2,Q1,Q3,Q4", ADA, BEN)
    book, rows = graded(swapped)
    assert [row["total"] for row in rows] == ["", ""]
    assert book.text().count("'Q2' fits Q1, 'Q1' fits Q2") == 1
    assert totals(swapped, columns={"Q1": 3, "q2": "Q1"}) == ["4", "4"]
    assert totals(swapped, columns={"Q1": "Q1", "Q2": "Q2"}) == ["2", "2"]


def test_the_teacher_may_choose_any_column_or_none():
    columns = {"name": "Teacher name", "id": 2, "Q4": "none"}
    _, (row,) = graded(stored("teacher-name.csv"), columns=columns, versions={"line 2": "F7E4-1"})
    assert (row["name"], row["contact"], row["out of"]) == ("Mr Oak", "Ada Quill", "3")


def test_a_column_may_be_chosen_for_one_file_of_several():
    files = [File("a b.csv", typed(HEADING, ADA).content), typed(HEADING, BEN)]
    book = mark_files(files, [stored("key.csv")], columns={"a b.csv Q4": "none"})
    assert [each.total for each in book.submissions] == [3, 4]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"columns": {"Q9": 1}}, "up to Q4"),
        ({"columns": {"full name": 1}}, "'full name' is none of"),
        ({"columns": {"Q1": "Frage"}}, "position from 1 to 6"),
        ({"versions": {"line 9": "F7E4-1"}}, "no submission on 'line 9'"),
        ({"versions": {"line 2": "F7E4-9"}}, "no version 'F7E4-9'"),
        ({"rounding": "yes"}, "rounding must be"),
        ({"encoding": "klingon"}, "no encoding called"),
    ],
)
def test_a_senseless_decision_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        graded(typed(HEADING, ADA), **options)


def test_rounded_answers_are_settled_together_and_nothing_else_with_them():
    answers = typed(HEADING, "Ada,F7E4-1,50,0.91,eh,8.3%", "Ben,F7E4-2,24,0.33,6.25,0.057")
    marks = {
        choice: [
            "".join(row[f"Q{n}"] for n in "1234") for row in graded(answers, rounding=choice)[1]
        ]
        for choice in ("ask", "accept", "reject")
    }
    assert marks == {
        "ask": ["1???", "1??0"],
        "accept": ["11?1", "11?0"],
        "reject": ["10?0", "10?0"],
    }


def test_dates_that_were_fractions_are_queried():
    _, (ada,) = graded(stored("date-serial.csv"))
    assert [ada[f"Q{n}"] for n in "1234"] == ["1", "?", "1", "?"]
    assert all(f"date of the fraction {f}." in ada["to check"] for f in ("10/11", "1/12"))


@pytest.mark.parametrize("cell", ["11-Oct", "Oct-11", "10/11/2026", "2026-11-10 00:00:00", "46336"])
def test_every_way_to_save_such_a_date_is_queried(cell):
    _, (ada,) = graded(typed(HEADING, ADA.replace("10/11", cell)))
    assert ada["Q2"] == "?" and "date of the fraction 10/11." in ada["to check"]


@pytest.mark.parametrize("date", ["Feb-57", "2/1/4757", "01.02.4757", "4757-02-01 00:00:00"])
def test_a_version_that_became_a_date_is_read_back_in_the_answers_or_the_key(date):
    key, row = stored("key-seed9.csv"), "Name,Version,Q1,Q2\nBen,{},0.00175,1/30"
    assert graded(typed(row.format(date)), key)[1][0]["version"] == "4757-2"
    dated = File("k", key.content.replace(b"4757-2", date.encode()))
    assert totals(typed(row.format("4757-2")), dated) == ["2"]


@pytest.mark.parametrize("form", ["{:.2f}", "{:.3f}", "{:.2E}", "{:.2%}", "{:.9g}", "{:,.4f}"])
def test_a_key_saved_with_fewer_digits_keeps_its_fractions(form):
    assert totals(stored("all-right.csv"), resaved_key(form.format)) == ["4"] * 3


def test_digits_that_a_key_has_lost_never_make_a_right_answer_wrong():
    made = Worksheets(6, chapters="8-18", questions=20)
    rows = [[s.version, *(f"{float(q.answer):.4g}" for q in s.questions)] for s in made.sheets]
    answers = typed(csv_text([["Version", *range(1, 21)], *rows]))
    key = resaved_key("{:.2f}".format, File("k", made.key_csv().encode()))
    book, _ = graded(answers, key)
    assert {m.kind for each in book.submissions for m in each.marks.values()} == {"right", "unsure"}
    assert "too few digits" in book.text()


def test_the_latest_attempt_counts_wherever_it_stands():
    book, (late, early) = graded(stored("newest-first.csv"))
    assert "mean is 4.0" in book.summary
    assert "later one" in early["to check"] and "later one" not in late["to check"]


@pytest.mark.parametrize(
    ("late", "early", "mean"),
    [
        ("2026/03/24 1:05:00 PM GMT-4", "2026/03/24 11:30:00 AM GMT-4", 4),
        ("02.04.2026 08:00", "24.03.2026 09:00", 4),
        ("2 April 2026 8:00 AM", "24 March 2026 9:00 AM", 4),
        ("46105.5", "46105.25", 4),
        ("4/3/2026 9:00", "3/4/2026 9:00", 0),  # Either may be the later, so the rows decide.
    ],
)
def test_times_are_read_as_forms_write_them(late, early, mean):
    book, _ = graded(typed(f"Timestamp,{HEADING}", f"{late},{ADA}", f"{early},Ada Quill,F7E4-1,9"))
    assert f"mean is {mean}.0" in book.summary
    assert ("by the order of the rows" in book.text()) == (mean == 0)


def test_every_missing_sheet_is_listed():
    made = Worksheets(15, chapters="3")
    answers = typed("Version,Q1", f"{made.sheets[0].version},1")
    notes = graded(answers, File("k", made.key_csv().encode()))[0].notes
    assert notes[-1].endswith(f"{', '.join(sheet.version for sheet in made.sheets[1:])}.")


@pytest.mark.parametrize("seed", range(3))
def test_in_a_weak_class_the_slips_are_doubted_and_nobody_else(seed):
    rng = random.Random(seed)
    made = Worksheets(45, seed=seed, chapters="1-7")
    rows = []
    for sheet in made.sheets[:40]:
        wrong = [[*(value for value, _ in q.mistakes), 2 * q.answer + 1] for q in sheet.questions]
        values = [rng.choice([q.answer, *w]) for q, w in zip(sheet.questions, wrong, strict=True)]
        rows.append([sheet.version, *(f"{float(value):.4g}" for value in values)])
    mistyped, shifted = rng.sample(range(40), 2)
    right = [[f"{float(q.answer):.4g}" for q in sheet.questions] for sheet in made.sheets]
    rows[mistyped] = [made.sheets[mistyped - 1].version, *right[mistyped]]
    rows[shifted][1:] = right[shifted][1:]
    answers = typed(csv_text([["Version", *range(1, 7)], *rows]))
    found = totals(answers, File("k", made.key_csv().encode()))
    assert {place for place, total in enumerate(found) if not total} == {mistyped, shifted}


def test_an_assumed_encoding_is_named_and_another_can_be_given():
    answers = File("a.csv", f"{HEADING}\nАнна Лесная,F7E4-1,{ANSWERS}".encode("cp1251"))
    assert "Windows-1252" in graded(answers)[0].text()
    book, (anna,) = graded(answers, encoding="cp1251")
    assert anna["name"] == "Анна Лесная" and "Windows-1252" not in book.text()


def test_one_submission_too_many_is_refused_before_any_is_graded(monkeypatch):
    monkeypatch.delattr("bunco.course.homework.marks.Submission.mark")
    with pytest.raises(ValueError, match="limit of 5,000"):
        graded(typed(HEADING, *[ADA] * 5001))


def test_the_command_says_how_to_settle_queries_and_takes_the_answers(tmp_path, capsys):
    answers, grades = tmp_path / "answers.csv", tmp_path / "grades.csv"
    rows = ADA.replace("10/11", "0.91"), BEN.replace("Ben Moss,F7E4-2", "Бен,F7E4-3")
    answers.write_text("\n".join(["Name,Version,Q1,Q2,Q4,Q3", *rows]), "cp1251")
    command = ["grade", str(answers), "--key", str(FILES / "key.csv"), "-o", str(grades), "--force"]
    for advice, flags in [
        ("--column Q3=5 --column Q4=6", "--column Q3=5 --column Q4=6 --encoding cp1251"),
        ("--line 3=VERSION", "--line 3=F7E4-2"),
        ("--rounding accept", "--rounding accept"),
    ]:
        assert main(command) == 0 and advice in capsys.readouterr().out
        command += flags.split()
    assert main(command) == 0 and "none for you to check" in capsys.readouterr().out
    assert "Бен,F7E4-2,1,1,1,1,4,4," in grades.read_text("utf-8-sig")
