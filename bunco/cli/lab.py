"""`bunco lab`: a teacher's own copy of the chapters, open in JupyterLab."""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from bunco.course.chapters import notebooks

# Only the chapters are copied, so a link to one of the site's other pages would be dead.
_SITE_LINK = re.compile(rb"\[([^\[\]]*)\]\(\.\./book/[^)]*\)")
_LAB_EXTRA = ("jupyterlab", "ipywidgets", "matplotlib")


def add_arguments(parser: ArgumentParser) -> None:
    """Add the folder and --no-launch."""
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("bunco-chapters"),
        metavar="DIR",
        help="where the chapters go; files already there are kept (default bunco-chapters)",
    )
    parser.add_argument("--no-launch", action="store_true", help="only copy the chapters")


def run(args: Namespace) -> None:
    """Copy the chapters that the folder lacks, then open the first page in JupyterLab."""
    chapters, folder = notebooks(), args.folder.expanduser().absolute()
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file; name a folder for the chapters")
    folder.mkdir(parents=True, exist_ok=True)
    copied = sum(_copy(chapter, folder / chapter.name) for chapter in chapters)
    kept = (
        f", and kept the {len(chapters) - copied} already there" if copied < len(chapters) else ""
    )
    print(f"Copied {copied} of {len(chapters)} notebooks to {folder}{kept}.", flush=True)
    if args.no_launch:
        return
    if missing := [name for name in _LAB_EXTRA if not find_spec(name)]:
        raise ModuleNotFoundError(
            f"opening the chapters needs the lab extra ({', '.join(missing)} not found);"
            ' in the checkout, run: pip install ".[lab]"'
        )
    # In this process, so that JupyterLab hears Ctrl-C itself and shuts its kernels down.
    import_module("jupyterlab.labapp").main([str(folder / chapters[0].name)])


def _copy(chapter: Path, to: Path) -> bool:
    """Copy a chapter unless something has its name. Half a copy is never left behind."""
    content = _SITE_LINK.sub(rb"\1 (see the book's website)", chapter.read_bytes())
    try:
        file = to.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        to.unlink()
        raise
    return True
