"""A chapter in a real JupyterLab, opened by `bunco lab`."""

import json
import os
import secrets
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PATIENCE
from tests.browser.editing import visible_cells
from tools.site import parsed

CHAPTER = "02-counting"
_CELLS = visible_cells(f"notebooks/{CHAPTER}")
LAB_CELLS = _CELLS[next(n for n, c in enumerate(_CELLS) if "lab" in c.metadata.get("tags", [])) :]
IDLE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
CONFIG = {
    "ServerApp": {"open_browser": False, "allow_root": True, "ip": "127.0.0.1", "port": 0},
    "LabApp": {
        "open_browser": False,
        "expose_app_in_browser": True,
        "news_url": None,
        "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "extension_manager": "readonly",
    },
}


@pytest.fixture
def lab(tmp_path):
    """The address and token of a JupyterLab with a copy of the chapters and its own settings."""
    settings = tmp_path / "settings" / "@jupyterlab" / "notebook-extension"
    settings.mkdir(parents=True)
    # Otherwise cells that are off the screen are not drawn.
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    token = secrets.token_hex()
    private = {
        "JUPYTER_TOKEN": token,
        "JUPYTERLAB_SETTINGS_DIR": str(tmp_path / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(tmp_path / "workspaces"),
        **{f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "DATA", "RUNTIME")},
    }
    (tmp_path / "CONFIG").mkdir()
    for name in "server", "lab":
        (tmp_path / "CONFIG" / f"jupyter_{name}_config.json").write_text(json.dumps(CONFIG))
    command = [sys.executable, "-m", "bunco", "lab", "chapters"]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | private) as server:
        try:
            # The server writes this page once it has chosen its port.
            while not list(tmp_path.glob("RUNTIME/jpserver-*-open.html")):
                assert server.poll() is None
                time.sleep(0.2)
            details = json.loads(next(tmp_path.glob("RUNTIME/jpserver-*.json")).read_text())
            yield details["url"], token
        finally:
            server.terminate()


def opened(tab, notebook, token):
    page = tab.open(f"lab/tree/{notebook}.ipynb?token={token}&reset")
    page.wait_for_function(IDLE)
    return page


def do(page, command):
    page.evaluate("async (command) => void (await jupyterapp.commands.execute(command))", command)


def run_cell(page, cell_id):
    page.evaluate(
        """(id) => {
            const { content } = jupyterapp.shell.currentWidget;
            content.activeCellIndex = content.widgets.findIndex(({ model }) => model.id === id);
        }""",
        cell_id,
    )
    do(page, "notebook:run-cell")


def restart(page):
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    page.wait_for_function(IDLE)


def test_the_first_page_and_a_chapter_work_in_jupyterlab(new_tab, lab, tmp_path):
    address, token = lab
    tab = new_tab(address)
    tab.excused = True  # JupyterLab's own console messages are not ours to answer for.
    errors = tab.page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
    assert "00-start.ipynb" in next(tmp_path.glob("RUNTIME/jpserver-file-to-run-*")).read_text()
    page = opened(tab, "00-start", token)
    do(page, "notebook:run-all-cells")
    expect(page.get_by_text("A round lasts 28.7 turns")).to_be_visible(timeout=PATIENCE)
    page.locator(".noUi-handle").first.press("Home")
    expect(page.get_by_text("A round lasts 36.3 turns")).to_be_visible()
    page.locator(".practice-panel input").fill("1/3 + 5")
    page.locator(".practice-panel input").press("Enter")
    expect(page.locator(".practice-panel .verdict.wrong")).to_be_visible()
    assert errors.count() == 0
    do(page, "docmanager:save")

    page = opened(tab, CHAPTER, token)
    for cell in "open-lab", *(cell.id for cell in LAB_CELLS):
        run_cell(page, cell)
    assert errors.count() == 0

    do(page, "notebook:run-all-cells")
    for place, (before, after) in {0: ("1/216", "1/1296"), -1: ("in 216", "in 1,296")}.items():
        panel = page.locator(".explorer-panel").nth(place)
        expect(panel.locator(".lead")).to_contain_text(before, timeout=PATIENCE)
        panel.locator(".noUi-handle").first.press("ArrowRight")
        expect(panel.locator(".lead")).to_contain_text(after)
    key = parsed(f"notebooks/{CHAPTER}.html").select_one("form.exercise")["data-key"]
    box, typed = page.locator(".widget-text input").first, json.loads(key)["answer"]
    box.fill(typed)
    box.press("Enter")
    expect(page.locator(".verdict")).to_have_class("verdict right")

    do(page, "docmanager:save")
    restart(page)
    page = opened(tab, CHAPTER, token)
    expect(page.get_by_text(f"Your answer: {typed}")).to_be_visible()
    assert "model not found" not in page.content()
    do(page, "notebook:run-all-cells")
    expect(box).to_have_value(typed)
    expect(page.locator(".verdict")).to_have_class("verdict right")
    assert errors.count() == 0
    assert not [fault for fault in tab.faults if fault.startswith("outside request")]
