"""A pytest plugin that hands nbval's fresh outputs to the build, so `make test` runs them once."""

import shutil
from itertools import groupby
from typing import Any

import pytest
from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn

from bunco.pictures.unrun import WIDGET_VIEW


def pytest_sessionfinish(session: Any, exitstatus: int) -> None:
    """Fill Jupyter Book's cache. The build itself runs any notebook that is not there."""
    folder = session.config.rootpath / "_build" / ".jupyter_cache"
    shutil.rmtree(folder, ignore_errors=True)
    if exitstatus != pytest.ExitCode.OK:
        return
    for file, tests in groupby(session.items, key=lambda test: test.parent):
        # A cell that was not run leaves its whole notebook to the build.
        fresh = {test.cell_num: test.test_outputs for test in tests}
        cells = [cell for cell in file.nb.cells if cell.cell_type == "code"]
        if all(_is_whole(fresh.get(place)) for place in range(len(cells))):
            for cell, outputs in zip(cells, fresh.values(), strict=True):
                cell.outputs = outputs
            get_cache(folder).cache_notebook_bundle(
                CacheBundleIn(file.nb, str(file.path)), check_validity=False
            )


def _is_whole(outputs: list[Any] | None) -> bool:
    """Whether a page can be made from these. nbval drops the state that a plain widget needs."""
    shown = [output.get("data", {}) for output in outputs or []]
    return outputs is not None and all("text/html" in data for data in shown if WIDGET_VIEW in data)
