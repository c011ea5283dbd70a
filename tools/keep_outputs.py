"""A pytest plugin that hands nbval's fresh outputs to the build, so `make test` runs them once."""

import shutil
from typing import Any

from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn

from bunco.pictures.unrun import WIDGET_VIEW


def pytest_sessionfinish(session: Any, exitstatus: int) -> None:
    """Fill Jupyter Book's cache. The build itself runs any notebook that is not there."""
    folder = session.config.rootpath / "_build" / ".jupyter_cache"
    shutil.rmtree(folder, ignore_errors=True)
    fresh = {(test.parent, test.cell_num): test.test_outputs for test in session.items}
    for file in {file for file, _ in fresh if exitstatus == 0}:
        cells = [cell for cell in file.nb.cells if cell.cell_type == "code"]
        for place, cell in enumerate(cells):
            cell.outputs = fresh.get((file, place))
        if all(_is_whole(cell.outputs) for cell in cells):
            bundle = CacheBundleIn(file.nb, str(file.path))
            get_cache(folder).cache_notebook_bundle(bundle, check_validity=False)


def _is_whole(outputs: list[Any] | None) -> bool:
    """Whether a cell was run, and has no plain widget. nbval drops the state that those need."""
    shown = [output.get("data", {}) for output in outputs or []]
    return outputs is not None and all("text/html" in data for data in shown if WIDGET_VIEW in data)
