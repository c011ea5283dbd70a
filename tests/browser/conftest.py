import gc
import shutil
from functools import cache

import pytest

from tests.browser.driving import LAPTOP, PATIENCE, STATIC, Tab
from tools.chromium import SHELL, chromium
from tools.site import serve

HOLD = """(script) => new Promise((done) => {
    window.held = new Worker(script, { type: "module" });
    held.onmessage = ({ data }) => data.kind === "status" || done();
    held.postMessage({ parts: ["numpy", "numpy-more", "everything"] });
})"""
SNAPSHOT = "async (script) => (await import(script)).makeForEveryPage()"
WORK_STORES = "local_storage,indexeddb"

# The parsed pages are millions of objects, which Python would otherwise keep searching for garbage.
gc.set_threshold(200_000)


@pytest.fixture(scope="session")
def browser():
    shell = shutil.which(SHELL)
    # The shell needs its crash reporter to catch a bad address in WebAssembly, or the page dies.
    flags = ["--enable-crash-reporter"] if shell else []
    with chromium(shell, "--process-per-site", *flags) as headless:
        yield headless


@pytest.fixture(scope="session")
def site():
    with serve() as address:
        yield address


@pytest.fixture(scope="session")
def unvisited_site():
    """The site at a second address, where every test is a first visit."""
    with serve() as address:
        yield address


@pytest.fixture(scope="session")
def shared_page(browser, site):
    """Opens a page in the one profile that its kind of device has, with no work stored.

    Compiling Python is over half the cost of starting it, and pages in one process share the code,
    so a spare page keeps a Python running. At `site`, Python also resumes from its snapshot.
    """

    @cache
    def spare_page(**device):
        page = browser.new_context(service_workers="block", **device).new_page()
        page.goto(f"{site}python/")
        page.evaluate(HOLD, f"{site}{STATIC}/live/worker.js")
        return page

    def opened(root, **device):
        spare = spare_page(**device)
        spare.evaluate(SNAPSHOT, f"{site}{STATIC}/live/snapshot.js")
        page = spare.context.new_page()
        cleared = {"origin": root, "storageTypes": WORK_STORES if root == site else "all"}
        page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", cleared)
        return page

    return opened


@pytest.fixture
def new_tab(browser, site, unvisited_site, shared_page):
    """Opens tabs with no work stored. The test fails if one is left with a fault.

    A test that changes its profile, as with `page.context.route`, must ask for `own_profile`.
    Keeping a page offline takes seconds, so it is off unless `service_workers="allow"`.
    """
    tabs, own_profiles = [], []

    def opened(root=site, viewport=LAPTOP, own_profile=False, **options):
        elsewhere = root not in (site, unvisited_site)
        if own_profile or tabs or elsewhere or options.keys() - {"has_touch"}:
            defaults = {"service_workers": "block", "viewport": viewport}
            own_profiles.append(browser.new_context(**defaults | options))
            page = own_profiles[-1].new_page()
        else:
            page = shared_page(root, **options)
            page.set_viewport_size(viewport)
        page.context.set_default_timeout(PATIENCE)
        tabs.append(Tab(page, root))
        return tabs[-1]

    yield opened
    for tab in tabs:
        tab.close()
    for profile in own_profiles:
        profile.close()
    assert [fault for tab in tabs if not tab.excused for fault in tab.faults] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
