"""Any explorer opens alone, fits a projector, and embeds in a course page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, LiveExplorer
from tools.site import explorer_pages

EMBEDDED = {"width": 800, "height": 720}
# Whatever scrolls, and the size in pixels of the main sentence, a control's label and a picture's.
MEASURE = """() => {
    const size = (part) => parseFloat(getComputedStyle(part).fontSize);
    const boxes = document.querySelectorAll("html, .controls, output, output > .scroll");
    const charts = [...document.querySelectorAll("output .chart")];
    return {
        scrolling: [...boxes]
            .filter((b) => b.scrollHeight > b.clientHeight || b.scrollWidth > b.clientWidth)
            .map((box) => box.className || box.tagName),
        lead: size(document.querySelector(".lead")),
        controls: size(document.querySelector(".controls")),
        labels: Math.min(99, ...charts.map((chart) => (14 * chart.clientWidth) / 460)),
    };
}"""


def measured(page):
    page.wait_for_selector("form[style*='--type']")
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return page.evaluate(MEASURE)


@pytest.mark.parametrize("name", explorer_pages())
def test_an_explorer_fills_a_projector_or_a_frame_without_scrolling(tab, name):
    tab.hold_python_back()
    found = measured(tab.open(f"explorers/{name}.html"))
    assert found["scrolling"] == []
    assert found["lead"] >= 20 and found["controls"] >= 16 and found["labels"] >= 13, found
    tab.page.set_viewport_size(EMBEDDED)
    found = measured(tab.page)
    assert found["scrolling"] == [] and found["lead"] >= 14 and found["controls"] >= 12, found
    tab.page.set_viewport_size(PHONE)
    assert not tab.scrolls_sideways()


def test_settings_travel_to_the_page_alone_into_a_frame_and_back(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"])
    page, live = tab.page, tab.explorer("all_throws", dice=4)
    live.form.get_by_role("link", name="Open alone").click()
    expect(page).to_have_url(f"{tab.root}explorers/all_throws.html?all_throws.dice=4")
    live.wait()
    assert live.shows({"dice": 4}) and measured(page)["scrolling"] == []
    assert tab.access_faults() == []

    page.get_by_role("button", name="Embed").click()
    expect(page.get_by_label("Text to copy")).to_have_value(re.compile("^<iframe"))
    snippet = page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("link", name="Open in the book").click()
    expect(live.form).to_be_in_viewport()
    expect(live.input("dice")).to_have_value("4")

    # Leave the chapter first, or its late scripts would look for it in the course page.
    tab.open("python/")
    page.set_content(f"<h1>Week 2</h1>{snippet}")
    frame = page.wait_for_selector("iframe").content_frame()
    framed = LiveExplorer(frame, "all_throws")
    framed.wait()
    assert framed.shows({"dice": 4})
