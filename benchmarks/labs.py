"""How long a reader waits for a lab step in Chromium, the first time and the second."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from benchmarks.tables import table, verdict
from tests.course.exercises.notebooks import CHAPTERS, steps
from tools.site import FRONT_PAGE, parsed

TARGET_SECONDS = 1

# The job that Run starts. The step's own work starts when the worker says that it has reached it.
TIME_A_RUN = """([url, cells]) => import(url).then(({ python }) => new Promise((done, lost) => {
    const start = performance.now();
    let reached;
    python.run(cells, "cells.run", [cells], {
        running: () => (reached = performance.now()),
        answer: ({ report }) =>
            done([(reached - start) / 1000, (performance.now() - reached) / 1000, report?.verdict]),
        error: lost,
        lost,
    });
}))"""


def measure(browser: Browser, site: str, chapter: Path) -> list[str]:
    """A chapter's row. Each step is solved in turn and run twice, starting with a new Python."""
    book = parsed(f"notebooks/{chapter.stem}.html").select_one("#book-data")
    cells: list[dict[str, Any]] = [c | {"held": False} for c in json.loads(book.text)["cells"]]
    labs = [place for place, cell in enumerate(cells) if cell["kind"] == "lab"]
    firsts, seconds = [], []
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(site + FRONT_PAGE)
        for place, (_, starter, solution) in zip(labs, steps(chapter), strict=True):
            definitions, _, check = starter.source.rpartition("\n")
            cells[place]["source"] = "\n".join([definitions, solution, check])
            job = [f"{site}_static/editor/python.js", cells[: place + 1]]
            firsts.append(page.evaluate(TIME_A_RUN, job))
            cells[place]["source"] += "  # Edited."
            seconds.append(page.evaluate(TIME_A_RUN, job))
    wait, own = (max(run[part] for run in seconds) for part in (0, 1))
    outcome = verdict(wait < TARGET_SECONDS)
    if any(run[2] != "right" for run in firsts + seconds):
        outcome = "MISSED: a solution failed"
    times = firsts[0][0], wait, own
    return [chapter.stem, *(f"{time:.2f} s" for time in times), f"{TARGET_SECONDS} s", outcome]


def report(browser: Browser, site: str) -> str:
    """A Markdown table with a row for each chapter."""
    head = ["Lab", "Wait, first run", "Wait, second run", "Own work", "Target", "Verdict"]
    rows = [measure(browser, site, chapter) for chapter in CHAPTERS]
    return (
        "Wall time before a step's own code starts. The first run includes starting Python. "
        f"The second run and the own work are those of the slowest step.\n\n{table(head, rows)}"
    )
