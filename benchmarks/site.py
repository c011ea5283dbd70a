"""How soon the built site's explorers answer in Chromium, and what a page weighs."""

import gzip
import time
from collections.abc import Iterable
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from benchmarks.tables import table, verdict
from bunco.course import explorers
from bunco.course.explorers.kit import Counter, Explorer, Slider
from tools.site import SITE, SUB_PATH, explorer_pages

ONE_TABLE_MS, NIGHT_MS = 100, 1000
MOST_MOVES = 15

# Milliseconds from moving one control, with the rest at their defaults, to the next answer's frame.
TIME_A_MOVE = """(form, [settings, moved]) => new Promise((done, fail) => {
    setTimeout(() => fail(new Error(`${form.id} gave no answer to a move of ${moved}.`)), 60_000);
    for (const [name, value] of Object.entries(settings)) {
        const control = form.elements[name];
        control[control.type === "checkbox" ? "checked" : "value"] = value;
    }
    const start = performance.now();
    new MutationObserver((_, watcher) => {
        watcher.disconnect();
        requestAnimationFrame(() => done(performance.now() - start));
    }).observe(form.querySelector("output"), { childList: true });
    form.elements[moved].dispatchEvent(new Event("input", { bubbles: true }));
})"""


def moves(explorer: Explorer) -> list[tuple[str, object]]:
    """Single moves spread over the controls' ranges. No two are alike, so no cache can help."""
    columns = []
    for control in explorer.controls:
        values = control.extremes()
        if isinstance(control, Slider):
            allowed = range(control.low, control.high + 1, control.step)
            values = list(dict.fromkeys(allowed[(len(allowed) - 1) * n // 4] for n in range(5)))
        elif isinstance(control, Counter):
            values = [control.default + step for step in (1, 2, 3)]
        columns += [(control.name, value) for value in values if value != control.default]
    return columns[:: -(-len(columns) // MOST_MOVES)]


def wake(page: Page, name: str) -> float:
    """Seconds from scrolling to an explorer until it is ready."""
    start = time.perf_counter()
    page.locator(f"[data-explorer={name}]").first.scroll_into_view_if_needed()
    page.wait_for_selector(f"[data-explorer={name}][data-state=ready]", timeout=300_000)
    return time.perf_counter() - start


def megabytes(addresses: Iterable[str]) -> float:
    """The size of these files once gzipped, as a static host would send them."""
    paths = {
        urlsplit(address).path.removeprefix(SUB_PATH)
        for address in addresses
        if address.startswith("http")
    }
    return sum(len(gzip.compress((SITE / path).read_bytes(), 6)) for path in paths) / 1e6


def measure(browser: Browser, site: str, name: str, path: str) -> list[str]:
    """One explorer's row, starting from an empty cache."""
    explorer = explorers.find(name)
    with browser.new_context(service_workers="block") as context:
        requests: list[str] = []
        context.on("request", lambda request: requests.append(request.url))
        page = context.new_page()
        start = time.perf_counter()
        page.goto(site + path)
        cold = time.perf_counter() - start + wake(page, name)
        form = page.locator(f"[data-explorer={name}]").first
        times = []
        for control, value in moves(explorer):
            settings = explorer.defaults | {control: value}
            times.append(form.evaluate(TIME_A_MOVE, [settings, control]))
    python = {url for url in requests if "/python/" in url}
    night = bool({"players", "sets", "nights"} & set(explorer.defaults))
    target = NIGHT_MS if night else ONE_TABLE_MS
    return [
        name,
        f"{megabytes(set(requests) - python):.2f} MB",
        f"{megabytes(python):.1f} MB",
        f"{cold:.1f} s",
        f"{median(times):.0f} ms",
        f"{max(times):.0f} ms",
        f"{target} ms",
        verdict(median(times) < target),
    ]


def report(browser: Browser, site: str) -> str:
    """A Markdown table with a row for each explorer."""
    head = ["Explorer", "Page", "Python", "Cold start", "Median", "Slowest", "Target", "Verdict"]
    rows = [measure(browser, site, *place) for place in explorer_pages().items()]
    version = browser.version
    return f"Chromium {version}, wall time, from a move to its first answer.\n\n{table(head, rows)}"
