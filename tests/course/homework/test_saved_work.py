"""Marking students' saved-work files."""

import json

import pytest

from bunco.cli import main
from bunco.course.homework import File, book_keys, mark_files
from tests.book import pages
from tests.course.homework.spreadsheets import table
from tests.released.recorded import VERSION_1_FILES


def work(name, answers, **more):
    fields = {"format": "three-dice-and-a-bell-work", "version": 1, "name": name}
    claim = {"verdict": "right", "key": '{"answer": "7"}'}
    fields["answers"] = {label: {"typed": typed, **claim} for label, typed in answers.items()}
    return File("bunco-work.json", json.dumps(fields | more).encode())


def marked(*files, **options):
    return table(mark_files(files, **options).csv())


def test_answers_are_marked_afresh_and_code_is_not_run(tmp_path):
    cells = {"cell": {"source": f"open('{tmp_path}/made', 'w')"}}
    (row,) = marked(work("Ada", {"2.1": "1/512", "2.2": "7", "2.3": "eh?"}, cells=cells))
    assert [row[f"Ex 2.{n}"] for n in (1, 2, 3, 4)] == ["1", "0", "?", "0"] and row["total"] == "1"
    assert int(row["out of"]) == sum(label[:2] in ("2.", "2a", "2b", "2c") for label in book_keys())
    assert not list(tmp_path.iterdir())


def test_a_file_as_the_page_saves_it_is_marked():
    content = (VERSION_1_FILES / "saved-work.json").read_bytes()
    (row,) = marked(File("bunco-work.json", content))
    assert [row[column] for column in ("name", "Ex 2.1", "Ex 2.2")] == ["Zoë Quayle", "1", "?"]


def test_chapters_can_be_chosen():
    (row,) = marked(work("Ada", {"2.1": "1/512", "1.1": "8"}), chapters="1")
    assert row["total"] == "1" and "Ex 2.1" not in row


def test_the_later_of_two_files_counts():
    late, early = work("Ada", {"2.1": "1/512"}, saved="2026-03"), work("Ada", {}, saved="2026-02")
    first, second = marked(late, early)
    assert "use a later one" in first["to check"] and second["total"] == "1"


@pytest.mark.parametrize(
    ("file", "query"),
    [
        (File("ben.json", work("Ben", {}).content[:-5]), "damaged"),
        (File("ben.json", b"[" * 10**5), "damaged"),
        (File("ben.pdf", b"%PDF\xff"), "not a saved-work file"),
        (work("Ben", {}, version=3), "later edition"),
        (work("Ben", {"2.1": 5}), "damaged"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_listed_and_stops_no_other(file, query):
    bad, good = marked(file, work("Ada", {"2.1": "1/512"}))
    assert query in bad["to check"] and (bad["total"], good["total"]) == ("", "1")


def test_nameless_files_are_not_taken_for_one_student():
    rows = marked(work("", {"2.1": "1/512"}), work("", {"2.1": "1", "99.1": "2"}))
    assert not any("Repeated" in row["to check"] for row in rows)
    assert "No name" in rows[0]["to check"] and "no box '99.1'" in rows[1]["to check"]


def test_the_command_takes_a_folder(tmp_path, capsys):
    for name in "Ada", "Ben":
        (tmp_path / name).mkdir()
        (tmp_path / name / "bunco-work.json").write_bytes(work(name, {"2.2": "12"}).content)
    assert main(["mark", str(tmp_path), "-o", str(tmp_path / "marks.csv")]) == 0
    assert "Ex 2.2 | 2 | That counts the dishes" in capsys.readouterr().out


def test_the_grader_has_every_box_that_the_chapters_show():
    chapters = sorted((pages.ROOT / "notebooks").glob("*.ipynb"))
    shown = {label: key for path in chapters for label, key in pages.exercise_keys(path).items()}
    assert {label: json.loads(key) for label, key in book_keys().items()} == shown
