"""What holds on every page: nothing broken, nothing from elsewhere, nothing out of reach."""

import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driving import LAPTOP, PHONE
from tools.site import FRONT_PAGE, SITE, anchors, pages, parsed

every_page = pytest.mark.parametrize("path", pages())

# The text outside code and mathematics, where no Markdown or TeX should be left showing.
PROSE = """() => {
    const article = document.querySelector("article").cloneNode(true);
    article.querySelectorAll("pre, code, .math, .sig, textarea, svg").forEach((x) => x.remove());
    return article.textContent;
}"""
# axe-core's time goes by the number of elements. It has no rule for the inside of a formula or for
# a figure's bare shapes, and the words of one kind in one block of code all have the same colors.
THIN_OUT = """() => {
    const formulas = [...document.querySelectorAll("mjx-math")];
    const sizes = formulas.map((formula) => formula.getBoundingClientRect());
    for (const [place, { width, height }] of sizes.entries()) {
        Object.assign(formulas[place].style, { width: `${width}px`, height: `${height}px` });
    }
    for (const formula of formulas) formula.replaceChildren();
    const named = ":is(text, a, [role], [tabindex], [aria-label], [aria-hidden])";
    const bare = `mjx-assistive-mml, svg :is(g, defs, path, use):not(${named}, :has(${named}))`;
    for (const part of document.querySelectorAll(bare)) part.remove();
    for (const block of document.querySelectorAll(".highlight pre")) {
        const kinds = Map.groupBy(block.querySelectorAll("span"), (word) => word.className);
        for (const [, ...others] of kinds.values()) {
            for (const word of others) word.replaceWith(...word.childNodes);
        }
        block.normalize();
    }
}"""
MARKUP = re.compile(r"\$[^$\s][^$\n]*[^$\s]\$|\$\w\$|\\[a-z]{3,}|\*\*\w|\]\(\S+\)|```|:::")


@every_page
def test_a_page_reads_well_wide_and_narrow_light_and_dark(tab, path):
    tab.hold_python_back()
    page = tab.open(path)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    page.evaluate("async () => { await document.fonts.ready }")
    assert page.locator("mjx-merror, .math:not(:has(mjx-container))").all_text_contents() == []
    assert MARKUP.findall(page.evaluate(PROSE)) == []
    assert not tab.scrolls_sideways()
    page.set_viewport_size(PHONE)
    assert not tab.scrolls_sideways()

    page.evaluate(THIN_OUT)
    for theme, screen in ("dark", PHONE), ("light", LAPTOP):
        page.set_viewport_size(screen)
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert tab.access_faults() == [], theme


@every_page
def test_every_link_within_the_site_leads_somewhere(path):
    links = [tag.get("href") or tag["src"] for tag in parsed(path).select("a[href], link, [src]")]
    for link in links:
        to = urlsplit(urljoin(path, link))
        if not to.scheme:
            assert (SITE / unquote(to.path)).is_file() and not link.startswith("/"), link
            assert not to.fragment or unquote(to.fragment) in anchors(to.path), link


@every_page
def test_every_picture_is_described(path):
    for picture in parsed(path).select("article img, article svg:not(svg svg)"):
        words = picture.get("alt") or picture.get("aria-label") or ""
        # The default description is the file's name, which axe-core accepts.
        assert len(words.split()) >= 3, str(picture)[:200]
        assert picture.name == "img" or picture["role"] == "img"


@every_page
def test_a_page_has_forms_in_place_of_widgets_and_figures_that_follow_the_theme(path):
    assert not parsed(path).select("script[type*=jupyter], figure.picture img")


def test_the_root_leads_to_the_front_page(tab):
    expect(tab.open("")).to_have_url(tab.root + FRONT_PAGE)


def test_the_theme_switch_lasts_to_the_next_page(tab):
    tab.hold_python_back()
    page = tab.open(FRONT_PAGE)
    paper = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(paper)
    page.get_by_label("Dark theme").press("Enter")
    page.locator("a[rel=next]").click()
    expect(page.get_by_label("Dark theme")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate(paper) != light


def test_the_contents_open_on_a_phone_without_javascript(new_tab):
    page = new_tab(viewport=PHONE, java_script_enabled=False).open(FRONT_PAGE)
    playground = page.locator("#contents").get_by_text("Playground")
    expect(playground).to_be_hidden()
    page.get_by_role("button", name="Contents").press("Enter")
    playground.click()
    expect(page.locator("h1")).to_contain_text("Playground")
