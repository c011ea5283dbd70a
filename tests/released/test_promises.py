"""What was written against a release, or stored by one, still works."""

import csv
import html
import inspect
import pkgutil
import re
import runpy
from contextlib import suppress
from urllib.parse import parse_qsl

import nbformat
import pytest
from nbclient import NotebookClient

from bunco import cli
from bunco.course import explorers
from bunco.course.homework import Worksheets
from tests.book import pages
from tests.released.recorded import RELEASES, VERSION_1_FILES, figures, recorded, within

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@every_release
def test_a_program_prints_what_it_did(release, capsys):
    runpy.run_path(str(release / "program.py"))
    assert capsys.readouterr().out == (release / "program.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", recorded("names.json"), ids=lambda name: name["name"])
def test_a_name_takes_the_arguments_it_did(name):
    found = pkgutil.resolve_name(name["name"])
    assert set(name.get("members", [])) <= set(dir(found))
    if "positional" in name:
        signature = inspect.signature(found)
        assert list(signature.parameters)[: len(name["positional"])] == name["positional"]
        signature.bind(*name["positional"], **dict.fromkeys(name["keywords"]))


@every_release
def test_a_copied_chapter_prints_what_it_did(release):
    notebook = nbformat.read(release / "chapter.ipynb", as_version=4)
    stored = [cell.get("outputs", []) for cell in notebook.cells]
    NotebookClient(notebook, coalesce_streams=True).execute()
    for before, cell in zip(stored, notebook.cells, strict=True):
        assert before == [out for out in cell.get("outputs", []) if out.output_type == "stream"]


@pytest.mark.parametrize("link", recorded("links.json"), ids=lambda link: link["explorer"])
def test_a_link_gives_the_figures_it_did(link):
    settings = {key.split(".")[1]: value for key, value in parse_qsl(link["query"])}
    explorer = explorers.find(link["explorer"])
    assert settings.keys() <= explorer.defaults.keys()
    lead = re.search(r'class="lead">(.*?)</p>', next(explorer.answers(settings)))[1]
    assert within(figures(link["lead"]), figures(html.unescape(lead)))


@pytest.mark.parametrize("deal", recorded("worksheets.json"), ids=lambda deal: str(deal["seed"]))
def test_a_seed_deals_the_questions_it_did(deal):
    made = Worksheets(deal["students"], **{k: deal[k] for k in ("seed", "chapters", "questions")})
    for number, (version, questions) in deal["sheets"].items():
        sheet = made.sheets[int(number)]
        assert sheet[0] == version
        assert [q.text for q in sheet.questions] == [text for text, _ in questions]
        assert [float(q.answer) for q in sheet.questions] == pytest.approx(
            [answer for _, answer in questions], rel=1e-9
        )


@pytest.mark.parametrize("deal", recorded("codes.json"), ids=lambda deal: deal["chapters"])
def test_a_seed_has_the_version_code_it_did(deal):
    made = Worksheets(1, **{k: deal[k] for k in ("seed", "chapters", "questions")})
    assert made.sheets[0][0] == deal["version"]


@pytest.mark.parametrize("old", recorded("flags.json"), ids=lambda old: "".join(old["command"]))
def test_a_command_has_the_flags_it_did(old, capsys):
    with suppress(SystemExit):
        cli.main([*old["command"], "--help"])
    assert set(old["flags"]) <= set(re.findall(r"-[\w-]+", capsys.readouterr().out))


@pytest.mark.parametrize("old", recorded("cells.json"), ids=lambda old: old["notebook"])
def test_saved_work_still_has_its_boxes_and_lab_steps(old):
    chapter = pages.ROOT / old["notebook"]
    assert set(old["boxes"]) <= pages.exercise_keys(chapter).keys()
    assert set(old["cells"]) <= {cell.id for cell in pages.cells(chapter)}


def test_an_answer_key_still_grades_its_sheets(tmp_path):
    answers, key = (str(VERSION_1_FILES / name) for name in ("answers.csv", "answer-key.csv"))
    assert cli.main(["mark", answers, "--key", key, "-o", str(tmp_path / "grades.csv")]) == 0
    rows = csv.DictReader((tmp_path / "grades.csv").read_text(encoding="utf-8-sig").splitlines())
    totals = {row["name"]: row["total"] for row in rows}
    assert totals == {"Ada Quill": "8", "Ben Moss": "8", "Zoë Tarn": "8"}
