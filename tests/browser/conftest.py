import shutil

import pytest

from tests.browser.driving import PATIENCE, Tab
from tools.chromium import SHELL, chromium
from tools.site import serve


@pytest.fixture(scope="session")
def browser():
    with chromium(shutil.which(SHELL)) as headless:
        yield headless


@pytest.fixture(scope="session")
def site():
    with serve() as address:
        yield address


@pytest.fixture
def new_tab(browser, site):
    """Opens tabs with an empty cache. The test fails if one is left with a fault.

    Keeping a page offline takes seconds, so it is off unless `service_workers="allow"`.
    """
    tabs = []

    def opened(root=site, **options):
        context = browser.new_context(**{"service_workers": "block"} | options)
        context.set_default_timeout(PATIENCE)
        tabs.append(Tab(context.new_page(), root))
        return tabs[-1]

    yield opened
    for tab in tabs:
        tab.page.context.close()
    assert [fault for tab in tabs if not tab.excused for fault in tab.faults] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
