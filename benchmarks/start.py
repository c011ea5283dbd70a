"""How long a link takes to give its live answer, beside stock Pyodide."""

import gzip
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.tables import table, verdict
from book._ext.booksite.downloads import browser_wheel, cached, node_modules
from book._ext.booksite.runtime import pin_of
from tools.site import SITE, Handler, serve

REPEATS = 11  # One visit may differ from the next by a fifth.
# Milliseconds. Chromium is still drawing its own controls for a while after a new window opens.
WINDOW_OPENS = 2000
FIRST_TARGET, LATER_TARGET = 1.5, 2.5
GZIPPED = {".html", ".css", ".js", ".mjs", ".json", ".svg", ".wasm"}

# The first needs no numpy, the second does, and the third simulates with it.
LINKS = {
    "Chapter 2": "notebooks/02-counting.html?all_throws.dice=2",
    "Chapter 6": "notebooks/06-round.html?round_length.goal=30",
    "Chapter 10": "notebooks/10-ties.html?prize_ties.players=16",
}
VISITED_BEFORE = "notebooks/04-waiting.html?waiting.sides=8"

# Sets `answered` to the time, since the link was opened, at which its explorer's answer changes.
STOPWATCH = """
const explorer = location.search.match(/\\w+/)?.[0];
const lead = () => document.querySelector(`[data-explorer=${explorer}] output .lead`)?.textContent;
document.addEventListener("readystatechange", () => {
    const printed = lead();
    new MutationObserver(() => {
        if (lead() !== printed) window.answered ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
}, { once: true });
"""

SETTLED = "document.querySelector('.offline')?.dataset.state !== 'idle'"

STOCK_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => (answered = performance.now());
</script>"""
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ packages: [new URL("%s", location).href] });
pyodide.runPython("import numpy");
postMessage("done");
"""


def stock_site() -> Path:
    """Pyodide as npm has it, and a page that only imports numpy."""
    wheel = browser_wheel(pin_of("numpy"))

    def fill(folder: Path) -> None:
        shutil.copytree(node_modules() / "pyodide", folder, dirs_exist_ok=True)
        shutil.copy(wheel, folder)
        (folder / "stock.html").write_text(STOCK_PAGE)
        (folder / "worker.js").write_text(STOCK_WORKER % wheel.name)

    return cached("stock", fill, str(node_modules()), wheel, STOCK_PAGE, STOCK_WORKER)


def host(folder: Path) -> type[Handler]:
    """A handler that gzips as static hosts do."""
    files = (file for file in folder.rglob("*") if file.suffix in GZIPPED)
    gzipped = {file: gzip.compress(file.read_bytes(), 6) for file in files}

    class Host(Handler):
        site = folder

        def do_GET(self) -> None:
            file = Path(self.translate_path(self.path))
            if file not in gzipped:
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Length", str(len(gzipped[file])))
            self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(gzipped[file])
            return None

    return Host


def seconds(page: Page, address: str) -> float:
    """Open a link, and give the time until its answer."""
    page.goto(address, wait_until="commit")
    return page.wait_for_function("window.answered", polling=250).json_value() / 1000


def visit(browser: Browser, address: str, before: str | None = None) -> float:
    """Time a link in a new profile, perhaps after a visit to another page."""
    with browser.new_context() as context:
        context.set_default_timeout(600_000)
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.wait_for_timeout(WINDOW_OPENS)
        if before:
            seconds(page, before)
            # A reader stays long enough for the page to be kept for use offline.
            page.wait_for_function(SETTLED, polling=250)
        return seconds(page, address)


def medians(visits: dict[str, Callable[[], float]], repeats: int) -> dict[str, float]:
    """Each visit's median time. They take turns, so a busy spell falls on all alike."""
    rounds = [{name: timed() for name, timed in visits.items()} for _ in range(repeats)]
    return {name: median(times[name] for times in rounds) for name in visits}


def row(what: str, against: str, ours: float, theirs: float, target: float) -> list[str]:
    times = f"{ours:.2f} s", f"{theirs:.2f} s", f"{theirs / ours:.2f}×"
    return [what, against, *times, f"{target:g}×", verdict(theirs / ours >= target)]


def beside_stock(browser: Browser) -> Iterator[list[str]]:
    with serve(host(SITE)) as site, serve(host(stock_site())) as stock:
        stock += "stock.html"
        visits = {
            "first": lambda: visit(browser, stock),
            "later": lambda: visit(browser, stock, before=stock),
        }
        for name, link in LINKS.items():
            visits[f"{name}, first"] = lambda to=site + link: visit(browser, to)
            visits[f"{name}, later"] = lambda to=site + link: visit(
                browser, to, site + VISITED_BEFORE
            )
        times = medians(visits, REPEATS)
    # Stock Pyodide can be slower the second time, and that should not flatter us.
    times["later"] = min(times["first"], times["later"])
    for turn, target in ("first", FIRST_TARGET), ("later", LATER_TARGET):
        for name in LINKS:
            ours = times[f"{name}, {turn}"]
            yield row(f"{name}, as a {turn} page", "Stock Pyodide", ours, times[turn], target)


def report(browser: Browser, _: str) -> str:
    """A Markdown table with a row for each link and each kind of visit."""
    head = ["Link", "Against", "Ours", "Theirs", "Ratio", "Target", "Verdict"]
    links = table(head, beside_stock(browser))
    return f"Chromium {browser.version}, wall time, from a link to its live answer.\n\n{links}"
