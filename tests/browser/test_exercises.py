"""Answer boxes mark answers in the browser, with the same Python as JupyterLab."""

import json

from playwright.sync_api import expect

from bunco.course.exercises import mark
from tests.browser.driving import losing
from tools.site import pages, parsed, serve

CHAPTER = "notebooks/01-play.html"


def verdict(form, answer):
    form.locator("input").fill(answer)
    form.locator("input").press("Enter")
    return form.locator("output .verdict")


def test_a_page_of_boxes_marks_answers_without_numpy(new_tab, unvisited_site):
    tab = new_tab(unvisited_site)
    page = tab.open(CHAPTER)
    page.evaluate("document.querySelectorAll('form.explorer').forEach((form) => form.remove())")
    for form in page.locator("form.exercise").all():
        key = form.get_attribute("data-key")
        expect(verdict(form, json.loads(key)["answer"])).to_have_class("verdict right")
        for wrong, why in json.loads(key).get("wrong", {}).items():
            expect(verdict(form, wrong)).to_contain_text(why)
    expect(verdict(form, '<b id="bold">half</b>')).to_have_class("verdict unsure")
    assert page.locator("#bold").count() == 0
    assert tab.access_faults("article") == []
    assert not [url for url in tab.requests if "numpy" in url or "sympy" in url]

    form.locator("input").fill("1")
    expect(form.locator("output")).to_be_empty()


def test_every_box_in_the_book_accepts_its_own_answer_in_the_browser(tab):
    keys = [form["data-key"] for path in pages() for form in parsed(path).select("form.exercise")]
    pairs = [(key, json.loads(key)["answer"]) for key in keys]
    verdicts = tab.open(CHAPTER).evaluate(
        """async ([script, pairs]) => {
            const { python } = await import(script);
            const mark = (pair) => new Promise((answer, error) => {
                python.watch(({ state }) => state === "failed" && error());
                python.run(pair, "check", pair, { answer, error });
            });
            return Promise.all(pairs.map(mark));
        }""",
        [f"{tab.root}_static/live/python.js", pairs],
    )
    assert verdicts == [mark(*pair) for pair in pairs]
    assert all("verdict right" in each for each in verdicts)


def test_a_box_says_so_when_python_cannot_load(new_tab):
    with serve(losing("manifest.js")) as site:
        tab = new_tab(site)
        form = tab.open(CHAPTER).locator("form.exercise").first
        verdict(form, "1/2")
        expect(form.locator("output")).to_contain_text("could not run")
        tab.page.close()
    tab.excused = True
