"""Each lesson's deck: it fits a projector, runs by keyboard, and prints."""

import io
from xml.etree.ElementTree import parse

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.book.pages import CHAPTERS, stem
from tests.browser.driving import PATIENCE, stored
from tools.site import parsed, serve

DECK = "slides/07-shelf.html"
LEGIBLE = 20  # Pixels.

# The slides that spill or whose type is too small, in any version of their question.
CRAMPED = """async (legible) => {
    const found = [];
    for (const [place, slide] of [...document.querySelectorAll(".slides > section")].entries()) {
        location.hash = `#/${place}`;
        do await new Promise((done) => setTimeout(done, 20));
        while (!slide.matches(".present") || document.fonts.status !== "loaded");
        const body = slide.querySelector(".body");
        for (let version = slide.querySelectorAll("template").length; version >= 0; version--) {
            // What counts is the slide at rest, however soon the machine gets here.
            for (const motion of slide.getAnimations({ subtree: true })) motion.finish();
            const size = parseInt(body.style.getPropertyValue("--type"));
            const fits = body.clientHeight && body.scrollHeight <= body.clientHeight;
            if (!(fits && size >= legible)) found.push([place, size]);
            slide.querySelector(".again")?.click();
        }
    }
    return found;
}"""


def opened(tab, path):
    page = tab.open(path)
    page.locator(".reveal.ready").wait_for()
    return page


def until_kept(page, *parts):
    for _ in range(PATIENCE // 500):
        kept = " ".join(url for cache in stored(page) for url in cache)
        if all(part in kept for part in parts):
            return
        page.wait_for_timeout(500)
    raise AssertionError(f"the service worker did not keep {parts}")


def place_of(kind):
    slides = parsed(DECK).select(".slides > section")
    return next(n for n, slide in enumerate(slides) if f"{kind}-slide" in slide["class"])


@pytest.mark.parametrize("chapter", CHAPTERS, ids=stem)
def test_every_slide_fits_in_legible_type(tab, chapter):
    tab.hold_python_back()
    assert opened(tab, f"slides/{chapter.stem}.html").evaluate(CRAMPED, LEGIBLE) == []
    assert parsed("book/lessons.html").select(f"a[href='../slides/{chapter.stem}.html']")


def test_a_vote_and_a_worked_example_by_keyboard(tab):
    tab.hold_python_back()
    page = opened(tab, f"{DECK}#/{place_of('vote')}")
    slide = page.locator("section.present")
    expect(slide.get_by_text("Right.")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(slide.get_by_text("Right.")).to_be_visible()
    expect(slide.get_by_text("reverses the condition")).to_be_visible()
    before = slide.locator(".version").inner_text()
    slide.get_by_role("button", name="New numbers").click()
    expect(slide.get_by_text("Right.")).to_be_hidden()
    assert slide.locator(".asked").inner_text() not in before

    page = opened(tab, f"{DECK}#/{place_of('example')}")
    for shown in range(3):
        expect(slide.locator(".steps .visible")).to_have_count(shown)
        page.keyboard.press("Space")
    assert tab.access_faults() == []


def test_a_deck_that_was_opened_works_offline_with_its_explorer(new_tab):
    with serve() as address:
        tab = new_tab(address, service_workers="allow")
        page = opened(tab, DECK)
        until_kept(page, "/snapshot-", "/explorers/trick_die.html", "/slides/07-shelf.html")
    tab.excused = True
    page.goto("about:blank")
    page = opened(tab, f"{DECK}#/{place_of('explorer')}")
    form = page.frame_locator("section.present iframe").locator("form")
    expect(form).to_have_attribute("data-state", "ready", timeout=PATIENCE)
    before = form.locator(".lead").inner_text()
    form.locator("[type=range]").first.press("ArrowRight")
    expect(form.locator(".lead")).not_to_have_text(before)
    page.keyboard.press("PageDown")
    expect(page.locator("section.present")).not_to_have_class("explorer-slide present")


def test_a_deck_prints_one_slide_to_a_page(tab):
    tab.page.add_init_script("window.print = () => (window.printed = true)")
    page = tab.open(f"{DECK}?print-pdf")
    page.wait_for_function("window.printed")
    pages = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert len(pages) == len(parsed(DECK).select(".slides > section"))
    assert "Right." in pages[place_of("vote")].extract_text()
    assert "trick die" in pages[place_of("explorer")].extract_text()


@pytest.mark.parametrize("path", [f"{DECK}#/2", "notebooks/07-shelf.html"])
def test_a_figure_can_be_downloaded(tab, path):
    tab.hold_python_back()
    page = tab.open(path)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download this figure").first.click()
    assert download.value.suggested_filename == "07-shelf-figure-1.svg"
    assert parse(download.value.path()).getroot().tag == "{http://www.w3.org/2000/svg}svg"
