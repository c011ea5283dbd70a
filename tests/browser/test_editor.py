"""Editing a chapter's cells: running, stopping, going back, and what an edit outdates."""

import re
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.driving import PATIENCE, LiveExplorer
from tests.browser.editing import Bench, visible_cells
from tools.site import ROOT, parsed

CHAPTER = "notebooks/03-blanks.html"
CELLS = visible_cells(CHAPTER)
OUTDATED = re.compile("outdated")


@pytest.fixture
def page(tab):
    tab.hold_python_back()
    return tab.open(CHAPTER)


def benches(page):
    return [Bench.of_cell(page, cell.id) for cell in CELLS if cell.outputs]


def test_the_editor_loads_on_first_use_and_the_keyboard_can_leave_it(tab, page):
    first = benches(page)[0]
    expect(page.get_by_role("button", name="Edit", exact=True)).to_have_count(len(CELLS))
    assert not [url for url in tab.requests if "bundles/editor" in url] and not page.workers
    first.button("Edit").press("Enter")
    expect(first.editor).to_be_focused()
    page.keyboard.press("Tab")
    expect(first.button("Run")).to_be_focused()
    assert first.run("from bunco.pictures import Table\nTable(['a', 'b'], [(1, 2)])")
    expect(first.results.locator("td")).to_have_text("2")
    assert tab.access_faults("article") == []


def test_an_edit_reaches_later_cells_and_outdates_their_outputs(page):
    first, second, *_ = (bench for bench in benches(page))
    first.edit().type("stake = 6")
    expect(first.root).to_have_class(OUTDATED)
    assert second.edit().run("stake * 7") == "42\n"
    expect(second.root).not_to_have_class(OUTDATED)
    first.type("stake = 2")
    expect(second.root).to_have_class(OUTDATED, timeout=PATIENCE)
    assert second.run() == "14\n"
    expect(second.root).not_to_have_class(OUTDATED)

    first.type("stake = 1 / 0")
    assert "An earlier cell, line 1" in second.run()

    # Nothing in the second cell names the seed or the alias, and both must still reach it.
    above = "from random import seed\nseed(3)\nrolls = []\nsame = rolls\nsame.append(6)"
    below = "import random\nrolls.append(random.randint(1, 10**6))\nprint(rolls)"
    first.type(above)
    python = subprocess.check_output([sys.executable, "-c", f"{above}\n{below}"], text=True)
    assert second.run(below) == second.run() == python


def test_stop_and_the_way_back_to_the_book_and_back_again(page):
    first = benches(page)[0]
    book = first.root.locator(".cell_output")
    first.edit().start("print('off')\nwhile True: pass")
    expect(first.results).to_have_text("off", timeout=PATIENCE)
    expect(book).to_be_hidden()
    first.button("Stop").click()
    expect(first.status).to_have_text("Stopped.")
    first.button("Back to the book’s version").click()
    expect(book).to_be_visible()
    expect(first.button("Edit")).to_be_focused()
    expect(page.locator(".outdated")).to_have_count(0)
    # Neither opening the book's code again nor a reload may cost the reader their own.
    first.edit().type("print('another try')")
    page.reload()
    first.button("Bring back my version").click()
    expect(first.editor).to_contain_text("while True")
    first.button("Bring back my version").click()
    expect(first.editor).to_contain_text("another try")
    first.button("Bring back my version").click()
    expect(first.editor).to_contain_text("while True")


def test_a_reader_s_code_cannot_disturb_an_explorer(page):
    first = benches(page)[0].edit()
    first.start(
        "from bunco.course import explorers\nexplorers.find = None\nprint(1)\nwhile True: pass"
    )
    expect(first.results).to_have_text("1", timeout=PATIENCE)
    live = LiveExplorer(page, "blanks")
    live.set({"dice": 4})
    live.wait()
    assert live.shows({"dice": 4})


def test_a_lab_invites_typing_and_its_pass_is_kept_and_counted(page):
    cells = nbformat.read((ROOT / CHAPTER).with_suffix(".ipynb"), as_version=4).cells
    place = next(n for n, cell in enumerate(cells) if "lab" in cell.metadata.get("tags", []))
    starter, solution = (
        cells[place],
        re.search(r"```python\n(.*?)```", cells[place + 1].source, re.S),
    )
    check = starter.source.splitlines()[-1]
    lab = Bench.of_cell(page, starter.id)
    expect(lab.button("Edit")).to_be_visible()  # Until then, no script hears a click.
    lab.root.locator(".cell_input").click()
    expect(lab.editor).to_be_focused()
    assert page.evaluate("String(getSelection())") == "..."

    lab.run(f"{starter.metadata.attempts[0]}\n{check}")
    expect(lab.root.locator(".lab-report.wrong")).to_be_visible()
    lab.run(solution[1])
    expect(lab.status).to_contain_text("not checked")
    expect(lab.root).not_to_contain_text("You have passed")
    lab.run(f"{starter.source.removesuffix(check)}\n{solution[1]}\n{check}\nprint('and more')")
    page.reload()
    status = lab.root.locator(".lab-report:visible")
    expect(status).to_have_count(1)
    expect(status).to_contain_text(re.compile("You have passed.*of nights"))
    expect(lab.root).not_to_have_class(OUTDATED)
    tasks = len(parsed(CHAPTER).select("form.exercise, .tag_lab"))
    expect(page.locator("#contents a.current .progress")).to_have_text(f"1/{tasks} done")


def test_a_chapters_own_explorer_is_live_and_follows_an_edit(tab):
    page = tab.open("notebooks/03-blanks.html")
    cell = Bench.of_cell(page, "own-explorer")
    cell.root.locator("[type=range]").fill("4")
    expect(cell.root.locator(".lead")).to_have_text("47.8% of throws are blank.")
    cell.edit().run(cell.code().replace("5**dice - 5", "5**dice"))
    # The page's address has kept the four dice.
    expect(cell.results.locator(".lead")).to_have_text("48.2% of throws are blank.")
    cell.results.locator("[type=range]").fill("2")
    expect(cell.results.locator(".lead")).to_have_text("69.4% of throws are blank.")
