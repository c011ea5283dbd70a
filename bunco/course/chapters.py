"""Where the book's notebooks are, and what is in them."""

import json
from pathlib import Path
from typing import Any

Cell = dict[str, Any]

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the notebooks inside the package. In a checkout they lie beside it.
_FOLDERS = (_PACKAGE / "notebooks", _PACKAGE.parent / "notebooks")


def notebooks() -> list[Path]:
    """The first page and the chapters, in the order of their numbers."""
    for folder in _FOLDERS:
        if found := sorted(folder.glob("*.ipynb")):
            return found
    raise FileNotFoundError("this copy of bunco has no chapters; install it again from a checkout")


def cells_of(notebook: Path) -> list[Cell]:
    """A notebook's cells, each with its source as one piece of text."""
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        return [cell | {"source": "".join(cell["source"])} for cell in cells]
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{notebook} is not a Jupyter notebook, or is damaged") from None


def tags(cell: Cell) -> set[str]:
    """The tags in a cell's metadata."""
    return set(cell.get("metadata", {}).get("tags", []))


def is_folded(cell: Cell) -> bool:
    """Does JupyterLab show it collapsed?"""
    return bool(cell.get("metadata", {}).get("jupyter", {}).get("source_hidden"))
