import gc
import shutil
from functools import cache

import pytest

from tests.browser.driving import LAPTOP, PATIENCE, STATIC, Tab
from tools.chromium import SHELL, chromium
from tools.site import SITE, serve

HOLD = "async (file) => { window.held = await WebAssembly.compileStreaming(fetch(file)) }"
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
def shared_page(browser, site):
    """Opens a page in the one profile that its kind of device has, with no work stored.

    Compiling Python is over half the cost of starting it, and pages in one process share the code,
    so a spare page holds on to it. Except on a `first_visit`, Python resumes from its snapshot.
    """

    @cache
    def spare_page(first_visit, **device):
        page = browser.new_context(service_workers="block", **device).new_page()
        page.goto(f"{site}python/")
        page.evaluate(HOLD, next(SITE.glob("python/*.wasm")).name)
        return page

    def opened(first_visit, **device):
        spare = spare_page(first_visit, **device)
        if not first_visit:
            spare.evaluate(SNAPSHOT, f"{site}{STATIC}/live/snapshot.js")
        page = spare.context.new_page()
        cleared = {"origin": site, "storageTypes": "all" if first_visit else WORK_STORES}
        page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", cleared)
        return page

    return opened


@pytest.fixture
def new_tab(browser, site, shared_page):
    """Opens tabs with no work stored. The test fails if one is left with a fault.

    A test that changes its profile, as with `page.context.route`, must ask for `own_profile`.
    Keeping a page offline takes seconds, so it is off unless `service_workers="allow"`.
    """
    tabs, own_profiles = [], []

    def opened(root=site, viewport=LAPTOP, own_profile=False, first_visit=False, **options):
        if own_profile or tabs or root != site or options.keys() - {"has_touch", "is_mobile"}:
            defaults = {"service_workers": "block", "viewport": viewport}
            own_profiles.append(browser.new_context(**defaults | options))
            page = own_profiles[-1].new_page()
        else:
            page = shared_page(first_visit, **options)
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
