"""Starting Python: what a page fetches, and resuming from a snapshot or doing without one."""

import re
import threading

import pytest

from bunco._util.old_names import new_name
from tests.browser.driving import LAPTOP, PHONE, holding, losing, stored
from tools.site import Handler, serve

ROUND = "round_length"  # An explorer that needs numpy.

# Runs a program as the spare worker. Gives whether it resumed, and the value or the error's type.
RUN = """async (program) => {
    const start = document.querySelector("script[src$='start.js']").src;
    const source = `
        import { boot } from "${new URL("boot.js", start)}";
        const { pyodide, kept } = await boot(["numpy", "numpy-more", "everything"], () => {});
        await kept;
        let value;
        try { value = pyodide.runPython(${JSON.stringify(program)}); }
        catch (error) { value = error.type; }
        postMessage([!kept, value]);`;
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(address, { type: "module" });
    const { data } = await new Promise((done) => (worker.onmessage = worker.onerror = done));
    worker.terminate();
    return data;
}"""

# Rewrites the kept snapshot, as a failing disk or a changed browser might.
TAMPER = """async (change) => {
    const store = await caches.open((await caches.keys()).find((name) => name.endsWith("python/")));
    const key = (await store.keys()).find(({ url }) => url.includes("snapshot"));
    const kept = await store.match(key);
    const about = JSON.parse(kept.headers.get("About"));
    let bytes = new Uint8Array(await kept.arrayBuffer());
    if (change === "cut short") bytes = bytes.slice(0, 65536 * 3);
    if (change === "scrambled") bytes.fill(7, 0, 100);
    if (change === "moved") about.layout = "elsewhere";
    await store.put(key, new Response(bytes, { headers: { About: JSON.stringify(about) } }));
}"""

DRAWS = """
import random, numpy
matrix = numpy.arange(1.0, 10).reshape(3, 3) + numpy.eye(3)
assert numpy.allclose(matrix @ numpy.linalg.inv(matrix), numpy.eye(3))
assert numpy.fft.ifft(numpy.fft.fft([1, 2])).real.tolist() == [1, 2]
f"{random.random()} {numpy.random.random()} {numpy.random.default_rng().random()}"
"""


@pytest.fixture
def tab(new_tab, unvisited_site):
    return new_tab(unvisited_site)


def packs(tab):
    return {name for url in tab.requests for name in re.findall(r"([\w-]+)-\w+\.pack$", url)}


@pytest.mark.parametrize(
    ("name", "link", "more"),
    [
        ("all_throws", {"dice": 2}, set()),
        (ROUND, {"goal": 30}, {"numpy"}),
        ("prize_ties", {"players": 8}, {"numpy", "numpy-more"}),
    ],
)
def test_a_page_fetches_only_the_packs_that_it_uses(tab, name, link, more):
    live = tab.explorer(name, **link)
    live.wait()
    assert live.shows(link)
    assert packs(tab) == {"standard", "book"} | more


@pytest.mark.parametrize("viewport", [PHONE, LAPTOP])
def test_a_link_lays_out_the_rest_of_its_page_later_and_keeps_its_place(new_tab, viewport):
    released = threading.Event()

    def top():
        page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        return live.form.bounding_box()["y"]

    is_laid_out = "(heading) => heading.checkVisibility({ contentVisibilityAuto: true })"
    with serve(holding(".wasm", released)) as site:
        live = new_tab(site, viewport=viewport).explorer("prize_ties", players=8)
        page, far_above = live.page, live.page.locator("h2").first
        try:
            live.wait("loading")
            before = top()
            page.wait_for_function(f"(h) => !({is_laid_out})(h)", arg=far_above.element_handle())
        finally:
            released.set()
        live.wait()
        page.wait_for_function(is_laid_out, arg=far_above.element_handle())
        assert 0 <= top() == pytest.approx(before, abs=2) and before < 150


@pytest.mark.parametrize("size", [100, 20_000_000])
def test_a_sign_in_page_is_not_taken_for_python(new_tab, size):
    class Portal(Handler):
        def do_GET(self):
            if not self.path.endswith(".wasm"):
                return super().do_GET()
            self.send_response(200)
            self.end_headers()
            return self.wfile.write(b" " * size)

    with serve(Portal) as site:
        tab = new_tab(site)
        tab.excused = True
        tab.explorer(ROUND, goal=30).wait("failed")
        assert not [url for cache in stored(tab.page) for url in cache if url.endswith(".wasm")]


def test_a_resumed_python_computes_and_throws_its_own_dice(tab):
    page = tab.open("book/glossary.html")
    resumed, draws = zip(*(page.evaluate(RUN, DRAWS) for _ in range(3)), strict=True)
    assert resumed == (False, True, True)
    assert len(set(" ".join(draws).split())) == 9


def test_a_bad_snapshot_is_replaced(tab):
    page = tab.open("book/glossary.html")
    page.evaluate(RUN, "0")
    for change in "cut short", "scrambled", "moved":
        page.evaluate(TAMPER, change)
        assert page.evaluate(RUN, "6 * 7") == [False, 42], change
    assert page.evaluate(RUN, "6 * 7") == [True, 42]


def test_any_of_the_standard_library_can_be_imported_and_the_book_shows_its_source(tab):
    program = """
import difflib, inspect, bunco.throw
assert "é".encode("cp1252") == bytes([233])
inspect.getsource(bunco.throw.score)
"""
    page = tab.open("book/glossary.html")
    assert page.evaluate(RUN, program)[1].startswith("def score(")
    assert page.evaluate(RUN, "import matplotlib")[1] == "ModuleNotFoundError"


@pytest.mark.parametrize("old", ["bunco.worksheets", "bunco.scorebook.log", "bunco.throws_file"])
def test_an_old_import_path_fetches_the_books_second_pack(tab, old):
    program = f"import {old} as module; module.__name__"
    assert tab.open("book/glossary.html").evaluate(RUN, program)[1] == new_name(old)
    assert "book-more" in packs(tab)


def test_a_lost_pack_is_an_error_of_the_job_alone(new_tab):
    with serve(losing("python/sympy-")) as site:
        tab = new_tab(site)
        assert tab.open("book/glossary.html").evaluate(RUN, "import sympy")[1] == "ConnectionError"
    tab.excused = True


def test_python_starts_where_storage_is_forbidden(new_tab):
    def forbid(route):
        source = route.fetch().text()
        route.fulfill(
            body=source.replace("caches.open", "undefined.open"), content_type="text/javascript"
        )

    tab = new_tab(own_profile=True)
    tab.page.context.route("**/live/downloads.js", forbid)
    live = tab.explorer(ROUND, goal=30)
    live.wait()
    assert live.shows({"goal": 30}) and tab.page.evaluate("caches.keys()") == []
