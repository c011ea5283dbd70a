"""Search takes a reader to the section that teaches a term or a figure."""

import re
from urllib.parse import quote

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from book._ext.booksite import maths, plain_math
from tests.browser.driving import PHONE
from tools.site import FRONT_PAGE, parsed

# Each query, and how the address of its first result must begin.
FIRST = {
    "55.6%": "notebooks/03-blanks.html",
    "55.6": "notebooks/03-blanks.html",
    "51.8%": "notebooks/08-first-mover.html",
    "61.4%": "notebooks/10-ties.html",
    "1 in 216": "notebooks/02-counting.html",
    "Markov": "notebooks/06-round.html",
    "markvo chains": "notebooks/06-round.html",
    "Bayes' rule": "notebooks/07-shelf.html",
    "Bayes’s rule": "notebooks/07-shelf.html",
    "what is a p-value?": "notebooks/12-loaded-dice.html",
    "scorecard": ("book/players.html", "book/printables.html"),
    "score cards": "book/printables.html",
    "independence": "notebooks/",
    "playground": "book/playground.html",
}

ADDRESSES = """async (queries) => {
    const start = document.querySelector("script[src$='start.js']").src;
    const { searcher } = await import(new URL("../search/rank.js", start));
    const search = searcher(await (await fetch(new URL("../runtime/sections.json", start))).json());
    return queries.map((query) => search(query).map(({ id }) => id));
}"""


@pytest.fixture
def found(tab):
    page = tab.open("search.html")
    return lambda queries: dict(zip(queries, page.evaluate(ADDRESSES, list(queries)), strict=True))


def test_the_first_result_is_where_it_is_taught(found):
    first = {query: "".join(results[:1]) for query, results in found(FIRST).items()}
    assert {query: to for query, to in first.items() if not to.startswith(FIRST[query])} == {}


def test_each_term_in_the_glossary_finds_its_section_among_the_first_three(found):
    taught = {}
    for term in parsed("book/glossary.html").select("dt"):
        if link := term.find_next_sibling("dd").select_one("a[href*='notebooks/'][href*='#']"):
            taught[term.get_text().partition(",")[0]] = link["href"].removeprefix("../")
    assert len(taught) > 40
    assert {term: to[:3] for term, to in found(taught).items() if taught[term] not in to[:3]} == {}


def test_a_formula_reads_as_it_would_be_typed():
    cases = {
        r"\binom{n}{k} p^k (1-p)^{n-k}": "(n choose k)p^k (1 − p)^(n − k)",
        r"\frac{n!}{k!\,(n-k)!}": "n!/(k! (n − k)!)",
        r"\frac{1}{2n} + \frac{1}{2} n": "1/(2n) + (1/2)n",
        r"\frac{P(A \cap B)}{P(B)}": "P(A ∩ B)/P(B)",
        r"\frac{(a+b)(c+d)}{\sqrt{n}}": "((a + b)(c + d))/√n",
        r"\left(\frac{5}{6}\right)^3 = e^{-\lambda}": "(5/6)^3 = e^(−λ)",
        r"\bar{x} = \sum_{i=1}^n \hat{p}_i": "x-bar = ∑_(i = 1)^n p-hat_i",
    }
    typeset = maths._mathjax([(tex, False) for tex in cases])["html"]
    formulas = [BeautifulSoup(html, "html.parser").math for html in typeset]
    assert list(map(plain_math.typed, formulas)) == list(cases.values())


def test_code_and_tex_are_not_searched(found):
    assert found(["linewidth", "mathrm", "?!"]) == {"linewidth": [], "mathrm": [], "?!": []}


def test_a_result_opens_at_its_match(new_tab):
    tab = new_tab(viewport=PHONE)
    tab.hold_python_back()
    page = tab.open(FRONT_PAGE)
    page.get_by_role("button", name="Contents").click()
    page.get_by_label("Search the book").fill("55.6%")
    page.keyboard.press("Enter")
    first = page.locator(".search li").first
    expect(first.locator("mark").first).to_have_text("55.6%")
    assert not re.search(r"\\[a-z(]", page.locator(".search ol").inner_text())
    assert tab.access_faults() == [] and not tab.scrolls_sideways()
    opening = " ".join(first.locator("p").inner_text().lstrip("…").split()[:4])
    first.locator("a").click()
    expect(page.locator("article").get_by_text(opening).first).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".search input")).to_have_value("55.6%")


def test_a_query_stays_text_and_results_follow_the_typing(tab):
    query = '<img src="x"> zzzz'
    page = tab.open(f"search.html?q={quote(query)}")
    expect(page.locator(".search [role=status]")).to_have_text(f"No sections have “{query}”.")
    page.locator(".search input").fill("ghost")
    expect(page.locator(".search mark").first).to_have_text(re.compile("ghost", re.IGNORECASE))
    expect(page).to_have_url(tab.root + "search.html?q=ghost")
