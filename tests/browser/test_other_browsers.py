"""One reader's short visit, in real Firefox and WebKit."""

import json

import pytest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from bunco.course import explorers
from tests.browser.driving import PATIENCE
from tests.browser.editing import visible_cells
from tools import browsers
from tools.site import explorer_pages

EXPLORER = "round_length"
CHAPTER = explorer_pages()[EXPLORER]
FORM = f"form[data-explorer={EXPLORER}]"
PROGRAM = "print(6 ** 3, 'throws')"


class Visit:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE / 1000).until(lambda _: condition())

    def find(self, selector):
        element = self.until(lambda: self.driver.find_element("css selector", selector))
        self.driver.execute_script(
            "arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", element
        )
        return element

    def text(self, selector):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return self.driver.execute_script(script, selector)

    def press(self, words, within):
        def shown():
            buttons = self.driver.find_elements("css selector", f"{within} button")
            return [button for button in buttons if words in button.get_property("textContent")]

        self.until(shown)[0].send_keys(Keys.ENTER)

    def follow_link(self, site, goal):
        self.driver.get(f"{site}{CHAPTER}?{EXPLORER}.goal={goal}")
        self.find(f"{FORM}:is([data-state=ready], [data-state=failed])")
        expected = self.driver.execute_script(
            "return new DOMParser().parseFromString(arguments[0], 'text/html').body.textContent",
            explorers.find(EXPLORER).answer({"goal": goal}),
        )
        assert self.text(f"{FORM} output").split() == expected.split()


@pytest.mark.parametrize("start", [browsers.firefox, browsers.webkit], ids=["firefox", "webkit"])
def test_a_short_visit(start, site, tmp_path):
    cell = f"#code-{visible_cells(CHAPTER)[0].id}"
    with start(tmp_path) as driver:
        visit = Visit(driver)
        visit.follow_link(site, goal=30)

        visit.find("form.exercise input:enabled").send_keys("12345", Keys.ENTER)
        visit.until(lambda: "Not" in visit.text("form.exercise output"))

        visit.press("Edit", cell)
        editor = visit.find(f"{cell} .cm-content")
        editor.send_keys(Keys.CONTROL, "a")
        editor.send_keys(PROGRAM)
        visit.press("Run", cell)
        visit.until(lambda: visit.text(f"{cell} .results").strip() == "216 throws")

        # On a second visit, the reader's work is still there.
        visit.follow_link(site, goal=12)
        visit.until(lambda: visit.find("form.exercise input").get_property("value") == "12345")
        visit.until(lambda: PROGRAM in visit.text(cell))

        visit.press("Your work", "body")
        visit.press("Save to a file", "dialog.your-work")
        file = visit.until(lambda: [f for f in tmp_path.rglob("bunco-work.json") if f.read_text()])
        work = json.loads(file[0].read_text())
        assert [answer["typed"] for answer in work["answers"].values()] == ["12345"]
        assert [edit["source"] for edit in work["cells"].values()] == [PROGRAM]
