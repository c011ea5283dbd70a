"""Run notebooks and store their outputs, with nothing that changes from one run to the next."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from bunco.pictures.unrun import WIDGET_VIEW

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refresh(path: Path) -> None:
    """Rewrite one notebook. If a cell fails, the file is left as it was."""
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, record_timing=False, coalesce_streams=True)
    client.execute(cwd=path.parent)
    notebook.metadata = METADATA
    for cell in notebook.cells:
        for output in list(cell.get("outputs", [])):
            # Stored without a kernel behind it, a widget shows as "model not found".
            if output.get("data", {}).pop(WIDGET_VIEW, None) and "text/html" not in output.data:
                cell.outputs.remove(output)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(name, flush=True)
        try:
            refresh(Path(name))
        except CellExecutionError as error:
            sys.exit(f"{name} was left unchanged, because a cell failed.\n{error}")
