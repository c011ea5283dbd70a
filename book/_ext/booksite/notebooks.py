"""The notebooks as downloads: each installs the package if it must, and has no dead links."""

import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from sphinx.application import Sphinx

from .downloads import ROOT, cached, run
from .links import LINK, unlinked

INSTALL = """\
# Installs the book's package where it is missing, as in Colab. It is on no package index.
import importlib.util
import site
import subprocess
import sys
from pathlib import Path

if importlib.util.find_spec("bunco") is None:
    sources = [wheel.resolve().as_uri() for wheel in Path().glob("bunco-*.whl")] + {sources}
    # Whatever this Jupyter has already is left as it is.
    missing = [name for name in ("ipywidgets", "matplotlib") if not importlib.util.find_spec(name)]
    for source in sources:
        pip = [sys.executable, "-m", "pip", "install", f"bunco[{extras}] @ {{source}}", *missing]
        done = subprocess.run(pip, capture_output=True, text=True)
        if done.returncode == 0:
            break
        print(done.stderr)
    else:
        raise ModuleNotFoundError(
            "This notebook needs the book's package. Download {wheel} "
            "from the book's site, put it beside this notebook and run this cell again."
        )
    site.addsitedir(site.getusersitepackages())  # Where pip puts it on a shared server.
    importlib.invalidate_caches()"""


def publish(app: Sphinx) -> None:
    """Serve the package's wheel, and rewrite each notebook that a page offers."""
    shutil.rmtree(Path(app.outdir, "wheel"), ignore_errors=True)
    folder = shutil.copytree(build_wheel(), Path(app.outdir, "wheel"))
    wheel = f"wheel/{next(folder.glob('*.whl')).name}"
    for page in app.env.found_docs:
        source = Path(app.env.doc2path(page))
        if source.suffix == ".ipynb":
            notebook = json.loads(source.read_bytes())
            for cell in notebook["cells"]:
                if cell["cell_type"] == "markdown":
                    cell["source"] = unlinked("".join(cell["source"]), page, app.env.found_docs)
            notebook = portable(notebook, page, wheel, app.config.html_context)
            text = json.dumps(notebook, indent=1, ensure_ascii=False)
            Path(app.outdir, "_sources", f"{page}.ipynb").write_text(text, encoding="utf-8")


def portable(notebook: Any, page: str, wheel: str, addresses: dict[str, str]) -> Any:
    """A copy of a page's notebook that works away from the repository."""
    site = addresses.get("site")
    sources = [site and site + wheel, addresses.get("archive")]
    install: dict[str, object] = {
        "cell_type": "code",
        "id": "install",
        "metadata": {},
        "execution_count": None,
        "outputs": [],
        "source": INSTALL.format(
            sources=json.dumps([source for source in sources if source]),
            extras="sheets" if page.endswith("printables") else "xlsx",
            wheel=wheel,
        ),
    }
    title, *rest = (
        cell | {"source": _relink("".join(cell["source"]), page, site)}
        if cell["cell_type"] == "markdown"
        else cell
        for cell in notebook["cells"]
    )
    return notebook | {"cells": [title, install, *rest]}


def _relink(markdown: str, page: str, site: str | None) -> str:
    """Send links to the site. If its address is not known, only their words are left."""

    def replace(link: re.Match[str]) -> str:
        if link["code"]:
            return link[0]
        if site is None:
            return link["words"] or link["inside"]
        to = link["to"] or link["href"]
        published = re.sub(r"\.(ipynb|md)(?=#|$)", ".html", to)
        address = urljoin(f"{site}{page}.html", published)
        return f"[{link['words']}]({address})" if link["to"] else link[0].replace(to, address, 1)

    return LINK.sub(replace, markdown)


def build_wheel() -> Path:
    """A folder that holds the package's wheel."""

    def fill(folder: Path) -> None:
        command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(folder)]
        run(command, "Could not build the package's wheel.", ROOT)

    inputs = "pyproject.toml", "README.md", "bunco", "notebooks"
    return cached("wheel", fill, *(ROOT / name for name in inputs))
