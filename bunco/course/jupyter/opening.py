"""The first cell of a chapter, and the first of its lab."""

import sys
from pathlib import Path
from typing import Any

from bunco._util.markup import Markup, html
from bunco.course import chapters
from bunco.course.exercises import Step
from bunco.course.jupyter.guard import Guard

_HOW_TO_READ = (
    "To wake the explorers and answer boxes, choose “Run All Cells” from the Run menu. You can "
    "change any cell that you see, and add your own. The folded cells draw the figures and check "
    "your answers, which are kept in bunco-work.json."
)
# JupyterLab draws a collapsed cell as a gray bar. This leaves a faint line of its first words.
_STYLE = Markup("""<style>
.jp-InputPlaceholder .jp-Placeholder-content {
  background: none; border-color: transparent; opacity: .35; font-size: 11px; padding-block: 0
}
.jp-InputPlaceholder .jp-Placeholder-content:hover { opacity: 1 }
</style>""")


class Notice(str):
    """A few sentences to show under a cell."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return str(html("{}<p><em>{}</em></p>", _STYLE, str(self)))


def open_chapter(name: str) -> Notice:
    """Get ready to read the chapter in NAME.ipynb, in any order."""
    if shell := _shell():
        # The package's copy says which cells are the book's, and not added by the reader.
        Guard.install(shell, chapters.cells_of(_copies(name)[-1]))
    open_lab(name)
    return Notice(_HOW_TO_READ)


def open_lab(name: str) -> Notice:
    """Define `step_1`, `step_2` and so on, as running the lab's folded cells would."""
    steps: dict[str, Step] = {}
    for cell in chapters.cells_of(_copies(name)[0]):
        if "lab-check" in chapters.tags(cell):
            names: dict[str, Any] = {}
            exec(cell["source"], names)
            steps |= {key: value for key, value in names.items() if isinstance(value, Step)}
    if shell := _shell():
        shell.user_ns.update(steps)
    return Notice("Run the cell above, and then the lab’s other cells in order.")


def _copies(name: str) -> list[Path]:
    """The copy in this folder, which a teacher may have changed, and then the package's."""
    copies = [Path(f"{name}.ipynb"), *(path for path in chapters.notebooks() if path.stem == name)]
    if found := [path for path in copies if path.is_file()]:
        return found
    raise ValueError(f"there is no notebook called {name}.ipynb, here or in the book")


def _shell() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()
