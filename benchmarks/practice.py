"""How soon practice shows its first question, beside an explorer's first answer, and each next."""

from statistics import median

from playwright.sync_api import Browser

from benchmarks.start import LINKS, WINDOW_OPENS, host, medians, visit
from benchmarks.tables import table, verdict
from tools.site import SITE, serve

REPEATS, QUESTIONS, TARGET_MILLISECONDS = 7, 60, 100
# Chapter 6's is the usual kind of explorer: it needs numpy, and does not simulate.
EXPLORERS = ("Chapter 2", "Chapter 6")

FIRST_QUESTION = """new MutationObserver(() => {
    if (document.querySelector(".asked")) window.shown ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""

NEXT_QUESTION = """() => new Promise((done) => {
    const start = performance.now();
    new MutationObserver(() => requestAnimationFrame(() => done(performance.now() - start)))
        .observe(document.querySelector(".screen"), { childList: true });
    document.querySelector("[value=next]").click();
})"""


def practice(browser: Browser, address: str, questions: int = 0) -> list[float]:
    """In a new profile: the seconds to the first question, then milliseconds to each next."""
    with browser.new_context() as context:
        context.add_init_script(FIRST_QUESTION)
        page = context.new_page()
        page.wait_for_timeout(WINDOW_OPENS)
        page.goto(address, wait_until="commit")
        times = [page.wait_for_function("window.shown", polling=250).json_value() / 1000]
        for _ in range(questions):
            page.wait_for_timeout(300)
            times.append(page.evaluate(NEXT_QUESTION))
        return times


def report(browser: Browser, _: str) -> str:
    """A Markdown table."""
    with serve(host(SITE)) as site:
        page = f"{site}book/practice.html"
        visits = {name: lambda to=site + LINKS[name]: visit(browser, to) for name in EXPLORERS}
        visits["practice"] = lambda: practice(browser, f"{page}?skill=binomial")[0]
        first = medians(visits, REPEATS)
        later = [
            time
            for chapter in (3, 7, 20)
            for time in practice(browser, f"{page}?chapter={chapter}", QUESTIONS // 3)[1:]
        ]
    explorers = " and ".join(f"{first[name]:.2f} s ({name.lower()})" for name in EXPLORERS)
    took = f"median {median(later):.0f} ms, slowest {max(later):.0f} ms, of {len(later)}"
    starts = verdict(first["practice"] <= first[EXPLORERS[-1]])
    goes_on = verdict(max(later) <= TARGET_MILLISECONDS)
    rows = [
        ("The first question", f"{first['practice']:.2f} s", f"An explorer's: {explorers}", starts),
        ("The next question", took, f"{TARGET_MILLISECONDS} ms", goes_on),
    ]
    return table(["Practice", "Measured", "Target", "Verdict"], rows)
