"""What a student reviews from: topics, summaries, the formula sheet and the normal table."""

import re

import pytest
from playwright.sync_api import expect
from scipy.stats import norm

from tests.book.pages import CHAPTERS, cells, stem
from tests.browser.driving import PHONE
from tools.site import FRONT_PAGE, parsed

SHEET = "book/formulas.html"


def formulas(items):
    return [(item.strong.text, [x["data-tex"] for x in item.select(".math")]) for item in items]


@pytest.mark.parametrize("chapter", CHAPTERS, ids=stem)
def test_a_chapter_shows_its_topic_and_its_formulas_are_on_the_sheet(chapter):
    path = f"notebooks/{chapter.stem}.html"
    page = parsed(path)
    topic = page.select_one("h1 + p.topic").text
    assert f"*Topic: {topic}*".replace("’", "'") in cells(chapter)[0].source.replace("’", "'")
    assert page.select_one("#contents a.current .topic").text == topic
    assert topic not in page.select_one("meta[name=description]")["content"]

    heading = parsed(SHEET).select_one(f"h2:has(a[href='../{path}#summary'])")
    in_summary = formulas(page.select("#summary .formulas > li"))
    assert in_summary and formulas(heading.parent.select("li")) == in_summary
    back = page.select_one("#summary .to-sheet a")["href"].removeprefix(f"../{SHEET}#")
    assert parsed(SHEET).find(id=back).parent is heading.parent


def test_the_sheet_is_in_the_order_of_the_contents():
    listed = [link["href"] for link in parsed(SHEET).select("#contents a[href*='notebooks/']")]
    headed = [link["href"] for link in parsed(SHEET).select("h2 > a[href*='notebooks/']")]
    assert headed == [f"{chapter}#summary" for chapter in listed] and len(listed) == len(CHAPTERS)


def test_the_normal_table_agrees_with_scipy():
    entries = {}
    for table in parsed(SHEET).select(".z-table"):
        _, *columns = (head.text for head in table.select("thead th"))
        for row in table.select("tbody tr"):
            for column, cell in zip(columns, row.select("td"), strict=True):
                entries[row.th.text.replace("−", "-") + column[-1]] = cell.text
    assert entries.keys() == {f"{sign}{n / 100:.2f}" for sign in ("-", "") for n in range(350)}
    assert entries == {z: f"{norm.cdf(float(z)):.4f}"[1:] for z in entries}


def test_a_student_on_a_phone_finds_the_table_and_not_the_hosts_pages(new_tab):
    tab = new_tab(viewport=PHONE)
    tab.hold_python_back()
    page = tab.open(FRONT_PAGE)
    contents = page.locator("#contents")
    page.get_by_role("button", name="Contents").click()
    expect(contents.locator("a[href='score.html']")).to_be_hidden()
    contents.get_by_role("link", name="Formula sheet").click()
    row = page.locator(".z-table tr", has=page.locator("th", has_text=re.compile(r"^3\.4$")))
    row.scroll_into_view_if_needed()
    expect(row.locator("td").last).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".z-table thead th").last).to_be_in_viewport()
    assert row.evaluate("row => [...row.cells].every((x) => x.scrollWidth <= x.clientWidth)")

    tab.open("book/plan.html").get_by_role("button", name="Contents").click()
    expect(contents.locator("a[href='score.html']")).to_be_visible()


def test_a_progress_badge_stays_inside_its_own_chapter_s_link(tab):
    tab.page.add_init_script(
        """for (let chapter = 1; chapter < 30; chapter++) {
            const answer = JSON.stringify({ typed: "1", verdict: "right" });
            localStorage[`bunco-work/1/answers/${chapter}.1`] = answer;
        }"""
    )
    badges = tab.open(SHEET).locator("#contents .progress:visible")
    expect(badges.nth(10)).to_be_attached()
    assert badges.evaluate_all(
        """(badges) => badges.every((badge) => {
            const [box, link] = [badge, badge.parentElement].map((x) => x.getBoundingClientRect());
            return box.top < link.top + 10 && box.bottom <= link.bottom;
        })"""
    )
