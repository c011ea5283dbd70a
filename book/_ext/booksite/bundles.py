"""Scripts that import npm packages. Each one in bundles/ becomes one file in _static/bundles/."""

import shutil
from functools import partial
from pathlib import Path

from sphinx.application import Sphinx

from .downloads import ROOT, cached, node_modules, node_tool, run

SOURCES = ROOT / "book" / "_ext" / "bundles"


def install(app: Sphinx) -> None:
    """Bundle each script with what it imports."""
    for script in SOURCES.glob("*.js"):
        bundle = cached(script.stem, partial(_bundle, script), script, str(node_modules()))
        shutil.copytree(bundle, Path(app.outdir, "_static", "bundles"), dirs_exist_ok=True)


def _bundle(script: Path, folder: Path) -> None:
    # Through Node.js, because Windows cannot run the scripts in node_modules/.bin.
    esbuild = [node_tool("node"), str(node_modules() / "esbuild" / "bin" / "esbuild"), "--bundle"]
    options = [
        "--minify",
        "--format=esm",
        "--target=safari16.4",
        f"--outfile={folder / script.name}",
    ]
    source = script.read_text(encoding="utf-8")
    run([*esbuild, *options], f"Could not bundle {script}.", node_modules().parent, source)
