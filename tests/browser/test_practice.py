"""The practice page, from a chapter's Summary to a saved file."""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from bunco.course.questions.skills import SKILLS
from bunco.course.questions.tutor.session import QuestionCard
from tests.browser.driving import PATIENCE, PHONE, STATIC, WORK
from tests.course.questions.test_practice import VERSION_2
from tools.site import anchors, parsed

PAGE = "book/practice.html"

# Jobs run in order, so after one of our own, the page has had its answers too.
SKIPS_AT_ONCE = """async (script) => {
    await (await import(script)).python.call("practice.warm_up");
    const asked = () => document.querySelector(".asked").textContent;
    const before = asked();
    document.querySelector("[value=next]").click();
    return asked() !== before;
}"""


def ready(page):
    expect(page.locator(".practice")).to_have_attribute("data-state", "ready", timeout=PATIENCE)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    ready(page)


def question(page, query):
    """The one on show, as CPython makes it from what the page has saved."""
    saved = json.loads(page.evaluate("(key) => localStorage[key]", f"{WORK}1/sets/{query}"))
    return QuestionCard(**saved["questions"][saved["place"]]).question


def answer(page, value):
    page.locator("#answer").fill(f"{float(value):.10g}")
    page.keyboard.press("Enter")
    ready(page)


def test_by_keyboard_with_a_slip_a_reload_and_back(tab):
    page = tab.open("notebooks/07-shelf.html")
    page.locator(".to-practice").get_by_text("Two-way tables").click()
    asked = ready(page).locator(".asked").inner_text()
    first = question(page, "skill=two-way-tables")
    mistake, why = next(iter(first.key.wrong.items()))
    answer(page, mistake)
    expect(page.locator(".verdict.wrong")).to_contain_text(why)
    press(page, "Show the first step")
    assert tab.access_faults() == []

    page.reload()
    assert ready(page).locator(".asked").inner_text() == asked
    expect(page.locator(".solution li")).to_have_count(1)
    assert page.locator(".taught a").get_attribute("href").endswith("#two-way-tables")
    answer(page, first.answer)
    page.keyboard.press("Enter")  # The focus is on "Next question".
    expect(page.locator(".asked")).not_to_have_text(asked, use_inner_text=True)
    answer(ready(page), question(page, "skill=two-way-tables").answer)

    page.get_by_text("All skills").click()
    expect(page.locator(".chapter[open]")).to_contain_text("1 of 3 right")
    page.go_back()
    expect(page.locator(".verdict.right")).to_be_visible()


def test_the_next_question_is_made_ahead_but_not_at_the_cost_of_what_was_typed(tab):
    page = ready(tab.open(f"{PAGE}?skill=binomial"))
    script = f"{tab.root}{STATIC}/live/python.js"
    assert page.evaluate(SKIPS_AT_ONCE, script)
    page.locator("#answer").fill("0.12")
    assert not page.evaluate(SKIPS_AT_ONCE, script)
    press(ready(page), "Previous")
    expect(page.locator("#answer")).to_have_value("0.12")


def test_arithmetic_by_touch(new_tab):
    tab = new_tab(viewport=PHONE, has_touch=True, is_mobile=True)
    page = ready(tab.open(f"{PAGE}?skill=binomial"))
    page.locator("#answer").tap()
    for digits, key in ("", "C("), ("6", ","), ("3", ")"), ("", "/"), ("2", "^"):
        page.keyboard.type(digits)
        page.locator(".symbols").get_by_text(key, exact=True).tap()
    page.keyboard.type("6")
    expect(page.locator(".comes-to")).to_have_text("That comes to 0.3125.")
    page.locator("#answer").fill("9^9^9")
    page.get_by_role("button", name="Check").tap()
    expect(page.locator(".verdict.unsure")).to_be_visible()
    assert not tab.scrolls_sideways()


def test_a_skill_is_learned_in_the_next_days_review(new_tab):
    tab = new_tab(own_profile=True)  # The clock belongs to the profile.
    page = ready(tab.open(f"{PAGE}?skill=ruin"))
    for _ in range(3):
        answer(page, question(page, "skill=ruin").answer)
        press(page, "Next question")
    page.clock.set_system_time(datetime.now() + timedelta(days=1))
    ready(tab.open(PAGE)).get_by_role("link", name="Review", exact=True).click()
    expect(page.locator(".asked")).to_be_visible()
    answer(page, question(page, "review").answer)
    expect(page.locator(".risen")).to_contain_text("You have now learned")


def test_a_practice_test_gives_results_by_skill(tab):
    page = ready(tab.open(f"{PAGE}?test"))
    press(page, "Start the test")
    answer(page, question(page, "test=1&questions=10").answer)
    press(page, "All questions")
    press(page, "Finish the test")
    expect(page.locator(".total")).to_have_text("You got 1 of 10 right.")
    expect(page.locator(".by-skill tbody tr")).to_have_count(3)


def test_a_file_of_version_2_opens_and_is_saved_again_whole(tab):
    page = ready(tab.open(PAGE))
    page.get_by_role("button", name="Your work").click()
    page.locator("dialog [type=file]").set_input_files(VERSION_2)
    expect(page.locator(".skills-head")).to_contain_text("1 learned")
    with page.expect_download() as download:
        page.locator("dialog").get_by_role("button", name="Save").click()
    saved, given = (json.loads(path.read_bytes()) for path in (download.value.path(), VERSION_2))
    assert all(saved[part] == given[part] for part in ("version", "skills", "sets", "answers"))


@pytest.mark.parametrize("skill", SKILLS)
def test_a_skill_and_its_chapter_link_to_each_other(skill):
    course = json.loads(parsed(PAGE).select_one(".practice")["data-course"])
    path, anchor = course["sections"][skill][0].removeprefix("../").split("#")
    assert anchor != "summary" and anchor in anchors(path)
    assert parsed(path).select(f".to-practice a[href$='?skill={skill}']")
