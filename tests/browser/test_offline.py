"""A visited page works with no network, one button saves the rest, and editions never mix."""

import re
import shutil
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from book._ext.booksite import edition
from tests.browser.driving import PATIENCE, STATIC, stored
from tests.browser.editing import Bench, visible_cells
from tools.site import SITE, Handler, explorer_pages, serve

GLOSSARY, TEACHERS = "book/glossary.html", "book/teachers.html"


@pytest.fixture
def host():
    """A host whose site can be swapped, and whose line can be cut."""
    finished = threading.Event()

    class Host(Handler):
        online, lost, slow = True, "nothing", "nothing"

        def do_GET(self):
            if self.slow in self.path:
                finished.wait()
            elif self.online and self.lost not in self.path:
                super().do_GET()

        def send_header(self, name, value):
            # Only the service worker may be the reason that a file is still there.
            if name not in ("Cache-Control", "Last-Modified"):
                super().send_header(name, value)

    with serve(Host) as Host.address:
        yield Host
        finished.set()


@pytest.fixture
def reader(new_tab, host):
    return new_tab(host.address, service_workers="allow")


def wait(page, state):
    expect(page.locator(".offline")).to_have_attribute("data-state", state, timeout=PATIENCE)


def test_a_chapter_that_was_only_opened_works_offline(reader, host):
    path = explorer_pages()["round_length"]
    wait(reader.open(path), "kept")
    assert [url for cache in stored(reader.page) for url in cache if "/snapshot-" in url]
    host.online = False

    live = reader.explorer("round_length", goal=30)
    live.wait()
    assert live.shows({"goal": 30})
    box = reader.page.locator("form.exercise").first
    box.locator("input").fill("12345")
    box.locator("input").press("Enter")
    expect(box.locator("output")).to_contain_text(re.compile("not", re.IGNORECASE))
    cell = Bench.of_cell(reader.page, visible_cells(path)[0].id).edit()
    assert cell.run("import bunco; print(bunco.Throw().chance('bunco'))").strip() == "1/216"
    assert reader.faults == []

    expect(reader.open("search.html?q=ghost").locator(".search li").first).to_be_visible()
    expect(reader.open(GLOSSARY).locator("h1")).to_have_text("No connection")
    reader.excused = True


def test_one_button_saves_the_whole_book_even_after_a_break(reader, host):
    page = reader.open(GLOSSARY)
    wait(page, "kept")
    assert not [url for cache in stored(page) for url in cache if "/python/" in url]
    host.lost = "/sympy-"
    page.get_by_role("button", name="Save the whole book").click()
    wait(page, "failed")
    host.lost = "nothing"
    page.get_by_role("button", name="Save the whole book").click()
    wait(page, "whole")
    host.online = False
    reader.faults.clear()

    expect(reader.open("").locator("h1")).to_contain_text("Three Dice")
    live = reader.explorer("prize_ties", players=8)
    live.wait()
    assert live.shows({"players": 8})
    reader.page.close()
    reader.faults[:] = [fault for fault in reader.faults if "fetching the script" not in fault]


def next_edition(folder):
    """The site again, with one script and one page changed."""
    shutil.copytree(SITE, folder)
    with (folder / "_static" / "theme.js").open("a") as script:
        script.write("window.edition = 2;")
    teachers = folder / TEACHERS
    teachers.write_bytes(teachers.read_bytes().replace(b"</h1>", b" revised</h1>"))
    edition.publish(SimpleNamespace(outdir=folder))
    return folder


def let_old_worker_go(page):
    """Stop idle service workers, as a browser does when no debugger is watching them."""
    browser = page.context.new_cdp_session(page)
    browser.send("ServiceWorker.enable")
    while page.evaluate("async () => !!(await navigator.serviceWorker.ready).waiting"):
        browser.send("ServiceWorker.stopAllWorkers")
        page.wait_for_timeout(500)


def test_a_page_is_kept_while_the_old_edition_is_still_busy(reader, host, tmp_path):
    wait(reader.open(GLOSSARY), "kept")
    host.slow = "never-answered"
    reader.page.evaluate("void fetch('never-answered')")
    host.site = next_edition(tmp_path / "site")

    page = reader.page.context.new_page()
    page.goto(host.address + TEACHERS)
    expect(page.locator(".offline")).to_have_attribute("data-state", "kept")
    assert page.evaluate("async () => !!(await navigator.serviceWorker.ready).waiting")
    reader.excused = True


def test_a_new_edition_replaces_the_old_whole_or_not_at_all(reader, host, tmp_path):
    def seen(path):
        page = reader.open(path)
        return page.evaluate("window.edition ?? 1"), "revised" in page.locator("h1").inner_text()

    for path in TEACHERS, GLOSSARY:
        wait(reader.open(path), "kept")

    # The new edition shows at once, but the line fails before all of it can be kept.
    host.site, host.lost = next_edition(tmp_path / "site"), "sections.json"
    assert seen(TEACHERS) == (2, True)
    wait(reader.page, "failed")
    host.online = False
    assert seen(TEACHERS) == (1, False)

    host.online, host.lost = True, "nothing"
    wait(reader.open(GLOSSARY), "kept")
    let_old_worker_go(reader.page)
    wait(reader.open(GLOSSARY), "kept")
    assert not [url for cache in stored(reader.page) for url in cache if STATIC in url]
    host.online = False
    assert seen(TEACHERS) == (2, True)
    reader.page.close()
    reader.excused = True
