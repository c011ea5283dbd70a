import shutil
from functools import cache

import pytest

from tests.browser.driving import PATIENCE, Tab
from tools.chromium import SHELL, chromium
from tools.site import SITE, serve

LAPTOP = {"width": 1280, "height": 720}
HOLD = "async (file) => { window.held = await WebAssembly.compileStreaming(fetch(file)) }"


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
def shared_profile(browser, site):
    """One profile for each kind of device, in which a spare page holds Python's machine code.

    Compiling Python is over half the cost of starting it, and pages in one process share the code.
    """

    @cache
    def profile(**device):
        context = browser.new_context(service_workers="block", **device)
        holder = context.new_page()
        holder.goto(f"{site}python/")
        holder.evaluate(HOLD, next(SITE.glob("python/*.wasm")).name)
        return context

    return profile


@pytest.fixture
def new_tab(browser, site, shared_profile):
    """Opens tabs with nothing stored. The test fails if one is left with a fault.

    A test that changes its profile, as with `page.context.route`, must ask for `own_profile`.
    Keeping a page offline takes seconds, so it is off unless `service_workers="allow"`.
    """
    tabs, own_profiles = [], []

    def opened(root=site, viewport=LAPTOP, own_profile=False, **options):
        if own_profile or tabs or root != site or options.keys() - {"has_touch", "is_mobile"}:
            defaults = {"service_workers": "block", "viewport": viewport}
            own_profiles.append(browser.new_context(**defaults | options))
            page = own_profiles[-1].new_page()
        else:
            page = shared_profile(**options).new_page()
            page.set_viewport_size(viewport)
            everything = {"origin": site, "storageTypes": "all"}
            page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", everything)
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
