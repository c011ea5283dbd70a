"""A teacher's small edition, made by the steps in book/edition.md."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.driving import PATIENCE
from tools.site import ROOT, SITE, SUB_PATH, Handler, serve

PAGES = ["notebooks/03-blanks", "notebooks/02-counting", "notebooks/my-notes"]
PAGES += [f"book/{name}" for name in ("practice", "formulas", "glossary", "lessons", "teachers")]
MY_NOTES = [
    new_markdown_cell(
        "# My notes\n\nSee [Bayes](07-shelf.ipynb) and [this](03-blanks.ipynb#gone)."
    ),
    new_code_cell("def outcomes(dice):\n    return 6**dice"),
    new_code_cell(
        "from bunco.course.explorers import Explorer, Slider\n\n"
        "Explorer('Outcomes', lambda n: outcomes(n), Slider('n', 'Dice', 2, 1, 6))"
    ),
    new_code_cell(
        "import matplotlib.pyplot as plt\nfrom ipywidgets import interact\n\n"
        "def draw(n=3):\n    print('Outcomes:', outcomes(n))\n    plt.plot(range(n))\n"
        "    plt.show()\n\ninteract(draw, n=(1, 6));"
    ),
    new_code_cell("from bunco.course.exercises import Check\n\nCheck('mine', 7)"),
    new_code_cell("from bunco.course.questions import practice\n\npractice('binomial')"),
]


def build(folder):
    """As `make book` does."""
    command = [Path(sys.executable).with_name("jupyter-book"), "build", ".", "--all", "-n"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edition")
    for part in "book", "notebooks":
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("_*"))
    (folder / "notebooks/07-shelf.ipynb").unlink()
    config = (ROOT / "_config.yml").read_text(encoding="utf-8")
    for relative in ("book/_", "bunco/course/explorers"):
        config = config.replace(relative, f"{ROOT}/{relative}")
    (folder / "_config.yml").write_text(re.sub("^title: .*", "title: Stat 101", config))
    files = "".join(f"  - file: {page}\n" for page in PAGES)
    (folder / "_toc.yml").write_text(f"format: jb-book\nroot: book/index\nchapters:\n{files}")
    # As an older Jupyter saves it, from an environment with another name.
    kernel = {"name": "my-env", "display_name": "Mine", "language": "python"}
    notes = json.loads(
        nbformat.writes(new_notebook(cells=MY_NOTES, metadata={"kernelspec": kernel}))
    )
    notes |= {
        "nbformat_minor": 4,
        "cells": [{k: c[k] for k in c if k != "id"} for c in notes["cells"]],
    }
    (folder / "notebooks/my-notes.ipynb").write_text(json.dumps(notes))
    done = build(folder)
    assert done.returncode == 0, done.stderr
    assert re.findall("WARNING: (.*)", done.stderr + done.stdout) == re.findall(
        "WARNING: (.*'gone'.*)", done.stderr + done.stdout
    )
    return folder / "_build" / "html"


def read(edition, page):
    return BeautifulSoup((edition / f"{page}.html").read_text(encoding="utf-8"), "html.parser")


def follows_its_contents(edition):
    assert read(edition, "book/index").h1.text.startswith("Stat 101")
    for page in ["book/index", *PAGES]:
        for link in read(edition, page).select("a[href]"):
            path = re.sub("[?#].*", "", link["href"])
            assert ":" in path or (edition / page).parent.joinpath(path).exists(), (page, path)
    assert "See Bayes and" in read(edition, "notebooks/my-notes").text
    for page, pattern in ("lessons", r"Lesson (\d+)"), ("formulas", r"(\d+)\. "):
        headings = " ".join(heading.text for heading in read(edition, f"book/{page}")("h2"))
        assert re.findall(pattern, headings) == ["3", "2"]
    terms = [term.text for term in read(edition, "book/glossary")("dt")]
    assert "Venn diagram" in terms and "Markov chain" not in terms
    assert [n.text for n in read(edition, "book/practice").select(".number")] == ["3", "2"]
    for listing in "service-worker.js", "_static/runtime/sections.json":
        text = (edition / listing).read_text(encoding="utf-8")
        assert "my-notes" in text and "07-shelf" not in text and "04-waiting" not in text
    assert len(list(edition.glob("slides/*"))) == 2


def has_live_widgets(tab):
    page = tab.open("notebooks/my-notes.html")
    still = page.locator(".widget-still")
    expect(still).to_contain_text("Outcomes: 216")
    assert still.locator("img").count() == 1 and "interactive(" not in page.content()
    for path in "notebooks/my-notes.html", "explorers/notebook_outcomes.html":
        tab.open(path).locator("[type=range]").fill("4")
        expect(page.locator(".lead")).to_have_text("1,296", timeout=PATIENCE)


def keeps_its_own_work(tab):
    page, chapter = tab.page, "notebooks/02-counting.html"
    box = page.locator("[data-exercise='2.1'] input")
    tab.open("search.html").evaluate(
        """localStorage["bunco-work/1/answers/2.1"] = '{"typed": "old", "at": "2026-01-01"}'"""
    )
    for address, typed in [(tab.root, "ours"), (f"{tab.root}theirs/", "theirs")]:
        page.goto(address + chapter)
        expect(box).to_have_value("old")
        box.fill(typed)
    tab.open(chapter)
    expect(box).to_have_value("ours")


def test_an_edition(new_tab, edition):
    """One test, so that only one worker builds it."""
    follows_its_contents(edition)

    class BothEditions(Handler):
        def translate_path(self, path):
            self.site = edition if path.startswith(f"{SUB_PATH}theirs/") else SITE
            return super().translate_path(path.replace("/theirs/", "/", 1))

    with serve(BothEditions) as address:
        has_live_widgets(new_tab(f"{address}theirs/"))
        tab = new_tab(address)
        tab.excused = True  # Leaving a page cuts its downloads short.
        keeps_its_own_work(tab)

    folder = edition.parents[1]
    broken = new_notebook(cells=[MY_NOTES[0], new_code_cell("1 / 0")])
    nbformat.write(broken, folder / "notebooks/my-notes.ipynb")
    (folder / "_toc.yml").write_text("format: jb-book\nroot: notebooks/my-notes\n")
    done = build(folder)
    assert done.returncode != 0 and "ZeroDivisionError" in done.stderr + done.stdout
