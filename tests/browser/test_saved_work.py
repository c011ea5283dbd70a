"""The reader's work outlasts the page, travels in a file, and is never lost without a word."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PATIENCE, WORK
from tests.browser.editing import Bench, visible_cells
from tests.released.recorded import VERSION_1_FILES
from tools.site import FRONT_PAGE

CHAPTER = "notebooks/02-counting.html"
FIRST, SECOND, *_ = visible_cells(CHAPTER)
VERSION_1 = json.loads((VERSION_1_FILES / "saved-work.json").read_text(encoding="utf-8"))
REFUSING = {
    "full": "Storage.prototype.setItem = () => { throw new DOMException('Full') }",
    "blocked": "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })",
}


@pytest.fixture
def tab(tab):
    tab.hold_python_back()
    return tab


def box(page, label):
    return page.locator(f"[data-exercise='{label}'] input")


def verdict(page, label):
    return page.locator(f"[data-exercise='{label}'] .verdict")


def press(page, name):
    """Press a button of "Your work", and give what it says."""
    dialog = page.locator("dialog.your-work")
    if not dialog.is_visible():
        page.get_by_role("button", name="Your work").click()
    dialog.get_by_role("button", name=name).click()
    return dialog.get_by_role("status")


def open_file(page, content):
    text = content if isinstance(content, str) else json.dumps(content)
    with page.expect_file_chooser() as chooser:
        status = press(page, "Open a file")
    chooser.value.set_files({"name": "w.json", "mimeType": "text/plain", "buffer": text.encode()})
    expect(status).not_to_be_empty()
    return status


def saved(page):
    with page.expect_download() as download:
        press(page, "Save to a file")
    return json.loads(Path(download.value.path()).read_text(encoding="utf-8"))


def test_work_outlasts_a_visit_elsewhere_and_the_front_page_offers_to_carry_on(tab):
    page = tab.open(CHAPTER)
    page.get_by_label("Your guess").first.fill("<i>1 in 56</i>")
    Bench.of_cell(page, FIRST.id).edit().type("mine = 1")
    box(page, "2.2").fill("not sure")
    box(page, "2.1").fill("1/512")
    box(page, "2.1").press("Enter")
    expect(verdict(page, "2.1")).to_have_class("verdict right", timeout=PATIENCE)
    page.locator("section[id^=exercise-2-2]").evaluate("(section) => section.scrollIntoView()")
    page.wait_for_function("Object.values(localStorage).some((r) => r.includes('exercise-2-'))")

    tab.open(FRONT_PAGE).get_by_role("link", name="Continue").click()
    expect(page).to_have_url(re.compile(f"{CHAPTER}#exercise-2-"))
    expect(verdict(page, "2.1")).to_have_class("verdict right")
    expect(box(page, "2.2")).to_have_value("not sure")
    expect(page.locator(".guessed").first).to_have_text("You guessed: <i>1 in 56</i>")
    expect(Bench.of_cell(page, FIRST.id).editor).to_have_text("mine = 1")
    expect(page.locator("#contents a.current .progress")).to_contain_text("1/")


def test_a_version_1_file_opens_and_saves_again_with_nothing_lost(tab):
    page = tab.open(CHAPTER)
    expect(open_file(page, VERSION_1)).to_contain_text("3 answers, 1 guess, 1 edited cell")
    assert tab.access_faults("dialog") == []
    # The file's verdict was given under another key, so the answer is marked again.
    expect(verdict(page, "2.1")).to_have_class("verdict right", timeout=PATIENCE)
    expect(box(page, "2.2")).to_have_value("<b>sixty</b>")
    expect(page.locator(".leftovers pre")).to_have_text(["sides = 8", "1 in 56", "7/8"])
    again = saved(page)
    for part in ("format", "version", "name", "guesses", "cells", "labs", "programs", "games"):
        assert again[part] == VERSION_1[part]
    assert again["answers"].keys() == VERSION_1["answers"].keys()

    playground = Bench(tab.open("book/playground.html").locator(".playground"))
    expect(playground.editor).to_have_text("print(6 ** 3)")
    expect(playground.results).to_be_empty()
    nights = page.get_by_role("link", name="Save or clear them in the score-keeper")
    press(page, "Clear this device")
    expect(nights).to_be_hidden()
    page.evaluate("localStorage['bunco-host/1/club'] = '{}'")
    press(page, "Clear it all")
    expect(nights).to_be_visible()
    assert page.evaluate("Object.keys(localStorage)") == ["bunco-host/1/club"]
    press(page, "Close")
    playground.editor.press("ControlOrMeta+z")
    expect(playground.editor).not_to_contain_text("6 ** 3")


def test_code_from_a_file_waits_to_be_asked_and_survives_a_changed_cell(tab):
    page = tab.open(CHAPTER)
    edit = {"source": "stake = 6", "original": "an older edition's code"}
    open_file(page, VERSION_1 | {"cells": {f"notebooks/02-counting#{FIRST.id}": edit}})
    press(page, "Close")
    first, second = (Bench.of_cell(page, cell.id) for cell in (FIRST, SECOND))
    expect(first.editor).to_have_text("stake = 6")
    expect(first.root.locator(".notice pre")).to_have_text(FIRST.source)
    assert "42" not in second.edit().run("stake * 7")
    expect(second.status).to_contain_text("came from a file")
    second.button("Run that code too").click()
    expect(second.results).to_have_text("42")


def test_a_bad_file_is_refused_whole(tab):
    page = tab.open(CHAPTER)
    for content, why in [
        (json.dumps(VERSION_1)[:-40], "damaged"),
        ("", "damaged"),
        ("null", "not work saved from this book"),
        (VERSION_1 | {"version": 3}, "newer edition"),
        (VERSION_1 | {"cells": []}, "its cells cannot be read"),
        (VERSION_1 | {"programs": {"playground": {"source": 7}}}, "“playground” in its programs"),
    ]:
        expect(open_file(page, content)).to_contain_text(why)
        assert saved(page)["answers"] == {}


@pytest.mark.parametrize(("choice", "typed"), [("The file’s", "7/8"), ("This device’s", "mine")])
def test_the_reader_chooses_when_a_file_and_the_device_disagree(tab, choice, typed):
    page = tab.open(CHAPTER)
    box(page, "2.2").fill("mine")
    answers = {"2.2": {"typed": "7/8"}, "2.3": {"typed": "new"}}
    expect(open_file(page, VERSION_1 | {"answers": answers})).to_contain_text("on 1 answer")
    press(page, choice)
    expect(box(page, "2.2")).to_have_value(typed)
    expect(box(page, "2.3")).to_have_value("new")


def test_two_tabs_keep_each_other_s_work(tab):
    one = tab.open(CHAPTER)
    two = one.context.new_page()
    two.goto(one.url)
    box(one, "2.1").fill("from one")
    box(two, "2.2").fill("from two")
    Bench.of_cell(two, FIRST.id).edit().type("two = 2")
    expect(box(two, "2.1")).to_have_value("from one")
    expect(box(one, "2.2")).to_have_value("from two")
    expect(Bench.of_cell(one, FIRST.id).editor).to_have_text("two = 2")


@pytest.mark.parametrize("storage", REFUSING)
def test_when_storage_refuses_the_page_says_so_and_the_work_can_still_be_saved(tab, storage):
    tab.page.add_init_script(REFUSING[storage])
    page = tab.open(CHAPTER)
    expect(page.locator(".unkept")).to_be_attached()
    expect(page.locator(".unkept")).to_be_hidden()
    box(page, "2.1").fill("1/512")
    expect(page.locator(".unkept")).to_contain_text("full or blocked")
    expect(page.locator(".unkept")).to_be_visible()
    assert saved(page)["answers"]["2.1"]["typed"] == "1/512"


def test_records_that_cannot_be_read_are_counted_and_left_alone(tab):
    odd = {f"{WORK}1/answers/2.1": '{"typed": ', f"{WORK}2/answers/2.2": '{"typed":"x"}'}
    page = tab.open(FRONT_PAGE)
    page.evaluate("(odd) => Object.assign(localStorage, odd)", odd)
    tab.open(CHAPTER)
    assert saved(page)["unreadable"] == odd
    expect(page.locator(".your-work .summary")).to_contain_text("newer edition: 2 more")
