"""A Jupyter server extension, so that a saved chapter opens with no "model not found" errors.

A widget needs the kernel that made it. So an explorer or an answer box is saved as its still, with
the reader's answer in it. Other widgets, and other notebooks, are saved as usual.
"""

import re
from pathlib import Path
from typing import Any

from bunco._util.markup import html
from bunco.course.exercises.check import BOX_DATA
from bunco.course.exercises.notebook_work import NotebookWork
from bunco.pictures.unrun import WIDGET_VIEW


def save_stills(model: dict[str, Any], path: str, contents_manager: Any) -> None:
    """Change a notebook that is about to be saved."""
    if model.get("type") != "notebook":
        return
    folder = Path(getattr(contents_manager, "root_dir", "."), path.lstrip("/")).parent
    answers = NotebookWork(folder).read()["answers"]
    for cell in model["content"]["cells"]:
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            still = "".join(data.get("text/html", ""))
            if still.startswith('<div class="unrun"'):
                data.pop(WIDGET_VIEW, None)
            if typed := answers.get(data.get(BOX_DATA, {}).get("label"), {}).get("typed"):
                still = re.sub(r'<p class="typed">.*', "", still, flags=re.DOTALL)
                data["text/html"] = still + str(html('<p class="typed">Your answer: {}</p>', typed))


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    from tornado.ioloop import IOLoop

    # Once every extension has loaded, since Jupytext replaces the contents manager.
    IOLoop.current().add_callback(
        lambda: server.contents_manager.register_pre_save_hook(save_stills)
    )
