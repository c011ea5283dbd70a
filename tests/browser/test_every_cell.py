"""Every visible cell of every chapter runs in the browser, and shows what the book shows."""

import json

import pytest

from tests.browser.editing import visible_cells
from tools.site import FRONT_PAGE, ROOT, pages, parsed

NOTEBOOKS = [path for path in pages() if (ROOT / path).with_suffix(".ipynb").exists()]
# The job that Run starts. One Python serves all the chapters, which spares starting it for each.
RUN = """async ([script, cells]) => {
    const { python } = await import(script);
    let shown = "";
    const add = (part) => (shown += part.text ?? part);
    await new Promise((done, lost) => {
        const handlers = { text: add, html: add, mistake: add, earlierError: add };
        handlers.answer = ({ report }) => report && add(report);
        handlers.explorer = ({ form }) => add(`Explorer: ${form.match(/aria-label="(.*?)"/)[1]}`);
        python.run(cells, "cells.run", [cells], { ...handlers, done, error: lost, lost });
    });
    return shown;
}"""


@pytest.fixture(scope="module")
def run(browser, site):
    page = browser.new_page(service_workers="block")
    page.goto(site + FRONT_PAGE)
    yield lambda cells: page.evaluate(RUN, [f"{site}_static/editor/python.js", cells])
    page.close()


def stored(cell):
    return "".join(out.get("text") or out["data"]["text/plain"] for out in cell.outputs)


def unspaced(text):
    """IPython and the page break a long list's lines at different places."""
    return "".join(text.split())


@pytest.mark.parametrize("path", [path for path in NOTEBOOKS if visible_cells(path)])
def test_every_visible_cell_gives_its_stored_output(run, path):
    book = json.loads(parsed(path).select_one("#book-data").text)
    cells = [cell | {"held": False} for cell in book["cells"]]
    ids = [cell["id"] for cell in cells]
    differences = []
    # From the last to the first, so that no cell can lean on an earlier run.
    for cell in reversed(visible_cells(path)):
        assert parsed(path).select_one(f"#code-{cell.id} > .cell_input"), "nowhere to put Edit"
        shown = run(cells[: ids.index(cell.id) + 1])
        if unspaced(shown) != unspaced(stored(cell)):
            differences.append(f"{cell.id} shows\n{shown}\nbut the book has\n{stored(cell)}")
    assert not differences, "\n\n".join(differences)
