"""Marking a spreadsheet of answers against the worksheets' key."""

import io
import random
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from bunco.cli import main
from bunco.course.homework import File, Worksheets, mark_files
from tests.course.homework.spreadsheets import as_csv, table

NAMES = ["Ada Quill", "Zoë Núñez", "Ben Okafor"]
MADE = Worksheets(NAMES, seed=7, chapters="3")
KEY = File("answer-key.csv", MADE.files()["answer-key.csv"])
HEADING = ["Name", "Version", "Q1", "Q2", "Q3"]


def right(student, made=MADE):
    sheet = made.sheets[student]
    return [sheet.name, sheet.version, *(str(question.answer) for question in sheet.questions)]


def as_workbook(rows):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes for myself"])
    sheet = book.create_sheet("Responses")
    for row in rows:
        sheet.append(row)
    book.save(content)
    return File("answers.xlsx", content.getvalue())


def marked(*rows, heading=HEADING, keys=(KEY,)):
    book = mark_files([as_csv([heading, *rows])], keys)
    return book, table(book.csv())


def google(name, version, answers):
    cells = {"Timestamp": "3/2/2026 10:15:00", "Username": f"{len(name)}{name[-2:]}@example.org"}
    cells |= {"Total score": "0.00 / 0", "Your name": name, "Which version do you have?": version}
    for n, answer in enumerate(answers, 1):
        cells |= {f"Question {n}": answer, f"Question {n} [Score]": "-- / 0"}
        cells |= {f"Question {n} [Feedback]": ""}
    return cells


def microsoft(name, version, answers):
    cells = {"ID": 1, "Start time": datetime(2026, 3, 2), "Completion time": datetime(2026, 3, 2)}
    cells |= {
        "Email": "anonymous",
        "Name": "",
        "Total points": 0,
        "Name2": name,
        "Version": version,
    }
    for n, answer in enumerate(answers, 1):
        cells |= {f"Answer to Q{n}": answer, f"Points - Answer to Q{n}": 0}
    return cells


def backwards(name, version, answers):
    first, last = name.split()
    cells = {n: answer for n, answer in reversed(list(enumerate(answers, 1)))}
    return cells | {"Sheet no.": f" {version.lower()}", "Surname": last, "First name": first}


def all_numbered(name, version, answers):
    cells = {"1. Name": name, "2. Version": f"Version {version.replace('-', ' – ')}"}
    return cells | {f"{n}. Your answer": answer for n, answer in enumerate(answers, 3)}


def french(name, version, answers):
    cells = {"Horodateur": "02/03/2026", "Nom": name, "Feuille": version}
    return cells | {f"{n}) Réponse": answer for n, answer in enumerate(answers, 1)}


def by_name(name, version, answers):
    return {"Student": name} | dict(zip(["First", "Second", "Third"], answers, strict=True))


@pytest.mark.parametrize("layout", [google, microsoft, backwards, all_numbered, french, by_name])
@pytest.mark.parametrize("save", [as_csv, as_workbook, lambda rows: as_csv(rows, delimiter=";")])
def test_a_class_gets_the_marks_that_it_earned(layout, save):
    rng = random.Random(layout.__name__)
    made = Worksheets([f"Pat No{n}" for n in range(20)], seed=rng.randrange(999), chapters="7")
    rows, earned = [], []
    for sheet in made.sheets:
        earned.append([rng.randrange(2) for _ in sheet.questions])
        typed = [
            rng.choice([f"{q.answer}", f"{float(q.answer):.3g}", f"{float(q.answer) * 100:.3g}%"])
            if mark
            else rng.choice(["", f"{float(q.answer) * 1.1:.3e}", f"{q.answer + 1}"])
            for q, mark in zip(sheet.questions, earned[-1], strict=True)
        ]
        rows.append(layout(sheet.name, sheet.version, typed))
    file = save([["Homework 4"], [], list(rows[0]), *(list(row.values()) for row in rows)])
    marks = table(mark_files([file], [File("key.csv", made.key_csv().encode())]).csv())
    assert [(row["name"], row["version"]) for row in marks] == [s[1::-1] for s in made.sheets]
    assert [[int(row[f"Q{n}"]) for n in (1, 2, 3)] for row in marks] == earned
    assert [int(row["total"]) for row in marks] == list(map(sum, earned))


def test_every_kind_of_question_survives_the_key_file():
    for chapters in "1-9", "10-18":
        made = Worksheets(5, chapters=chapters, questions=27)
        rows = [["Version", *range(1, 28)], *(right(n, made)[1:] for n in range(5))]
        marks = table(mark_files([as_csv(rows)], [File("k", made.key_csv().encode())]).csv())
        assert [row["total"] for row in marks] == ["27"] * 5


def test_an_unknown_version_is_listed_and_not_scored():
    book, (ada, ben) = marked([NAMES[0], "FFFF-1", *right(0)[2:]], right(2))
    assert ada["Q1"] == ada["total"] == "" and ben["total"] == "3"
    assert "Unknown version 'FFFF-1'" in book.text() and right(0)[1] in ada["to check"]
    assert f"Nothing was graded for {right(0)[1]} (Ada Quill), {right(1)[1]}" in book.text()


def test_the_wrong_key_is_suspected():
    assert "Is this the right key?" in marked([NAMES[0], "FFFF-1", 1, 2, 3])[0].text()


@pytest.mark.parametrize(
    "typed", ["no idea", "2026-03-08 00:00:00", "3-Aug", "5/8 or so, less 1", "=A1"]
)
def test_an_unreadable_answer_is_listed_and_not_scored(typed):
    book, (ada,) = marked([*right(0)[:4], typed])
    assert (ada["Q3"], ada["total"]) == ("?", "2")
    assert repr(typed) in ada["to check"] and repr(typed) in book.text()


def test_a_repeat_is_listed_and_counted_once():
    book, rows = marked([*right(0)[:2], 9, 9, 9], right(1), ["ada  quill", *right(0)[1:]])
    assert [row["total"] for row in rows] == ["0", "3", "3"]
    assert ["Repeated" in row["to check"] for row in rows] == [True, False, True]
    assert "with 2 for you to check. The mean is 3.0 out of 3." in book.summary


def test_a_borrowed_version_is_pointed_out():
    book, (_, ben) = marked(right(0), [NAMES[2], *right(0)[1:]])
    assert right(2)[1] in ben["to check"] and "More than one student gave" in book.text()


def test_a_row_that_has_slipped_is_not_marked():
    _, (ada,) = marked([*right(0)[:2], 0, 375, *right(0)[3:]])
    assert ada["total"] == "" and "stray comma" in ada["to check"]


def test_the_report_ranks_the_questions_and_counts_known_mistakes():
    slips = [sheet.questions[2].mistakes[0] for sheet in MADE.sheets]
    rows = [[*right(n)[:4], f"{float(slips[n][0]):.3g}"] for n in (0, 1)]
    text = marked(*rows, right(2))[0].text()
    assert "To check\nQ3 Either die or both | 33% | 1 | 2 | 0 | 0\n" in text
    assert f"Q3 Either die or both | 2 | {slips[0][1]}" in text


def test_students_text_stays_text():
    book, (row,) = marked(["=1+1 <b>\x1b[2J", right(0)[1], "<i>", "@x", "\x1b[2J"])
    assert row["name"] == "'=1+1 <b> [2J"
    assert "<b>" not in book.html() and "<i>" not in book.html() and "\x1b" not in book.text()


def test_a_missing_column_is_said_to_be_missing():
    book, (ada,) = marked(right(0)[:4], heading=HEADING[:4])
    assert "No column holds Q3" in book.text() and (ada["total"], ada["out of"]) == ("2", "2")


def test_the_zip_that_google_forms_gives_is_opened():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("Homework.csv", as_csv([HEADING, right(0)]).content)
        archive.writestr("__MACOSX/._Homework.csv", b"\0")
    assert mark_files([File("a.zip", content.getvalue())], [KEY]).submissions[0].total == 3
    with pytest.raises(ValueError, match=r"a\.zip: It is damaged"):
        mark_files([File("a.zip", content.getvalue()[:-9])], [KEY])


def test_two_sets_are_marked_together():
    other = Worksheets(["Cy"], seed=8, chapters="3")
    _, rows = marked(right(0), right(0, other), keys=[KEY, File("b", other.key_csv().encode())])
    assert [row["total"] for row in rows] == ["3", "3"]


def test_a_key_may_be_typed_corrected_or_rounded_by_a_spreadsheet():
    rows = [["Version", "Question", "Answer", "Fraction"], ["I", 1, "3/8"], ["L", 1, "0.2"]]
    rows += [["I", 2, "0.00462963", "1 over 216"], ["L", 2, "0.25", "1 over 216"]]
    students = ["Ada", "i", "37.5%", "1/216"], ["Ben", "L", "1/5", "1/4"]
    _, marks = marked(*students, heading=HEADING[:4], keys=[as_csv(rows)])
    assert [row["total"] for row in marks] == ["2", "2"]


def test_a_key_may_have_decimal_commas():
    key = File("k", b"version;question;answer\nA;1;1,296\nA;2;0,5")
    _, (ada,) = marked(["Ada", "A", "1.30", "1/2"], heading=HEADING[:4], keys=[key])
    assert ada["total"] == "2"


@pytest.mark.parametrize(
    ("rows", "key", "cause"),
    [
        ([right(0)], KEY, "no row of headings"),
        ([HEADING], KEY, "no answers below"),
        ([], KEY, "answers.csv: "),
        ([[*HEADING, "Question 1"], right(0)], KEY, "Several columns could be question 1"),
        ([["Name", "Version", "This", "That"], right(0)[:4]], KEY, "head the answers Q1"),
        ([HEADING, *[right(0)] * 5100], KEY, "limit of 5,000"),
        ([HEADING, right(0)], as_csv([HEADING, right(0)]), "not an answer key"),
        ([HEADING, right(0)], File("answer-key.html", b"<p>"), "needs answer-key.csv"),
        (
            [HEADING, right(0)],
            File("k", b"version,question,answer\nA,1,x"),
            "Line 2 needs a number",
        ),
        ([HEADING], File("k", b"version,question,answer\nA,1,1\nA,1,2"), "two different rows"),
        (
            [["Name", "Q1"], ["A", 1]],
            File("k", Worksheets(2).key_csv().encode()),
            "No column holds",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(rows, key, cause):
    with pytest.raises(ValueError, match=cause):
        mark_files([as_csv(rows)], [key])


def test_the_command_marks_what_the_other_dealt_and_overwrites_nothing(capsys):
    assert main(["worksheets", "--students", "3", "--seed", "7", "--chapters", "3"]) == 0
    answers = as_csv([HEADING, right(1)]).content
    Path("answers.csv").write_bytes(answers)
    command = ["mark", "answers.csv", "--key", "answer-key.csv", "-o"]
    assert main([*command, "marks.csv"]) == 0
    (row,) = table(Path("marks.csv").read_text("utf-8-sig"))
    assert (row["name"], row["total"]) == ("Zoë Núñez", "3")
    assert main([*command, "marks.csv"]) == main([*command, "answers.csv", "--force"]) == 1
    assert "one of the files being read" in capsys.readouterr().err
    assert Path("answers.csv").read_bytes() == answers
