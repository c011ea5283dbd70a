"""What the site takes from npm packages: typefaces, a style sheet, and the scripts in bundles/."""

import shutil
from functools import partial
from pathlib import Path

from sphinx.application import Sphinx

from .downloads import ROOT, cached, node_modules, node_tool, run

_TEXT = ["files/*-latin-wght-*", "files/*-greek-wght-normal.*", "LICENSE"]
FOLDERS = {
    "serif": ("@fontsource-variable/source-serif-4", _TEXT),
    "sans": ("@fontsource-variable/source-sans-3", _TEXT),
    "mathml": ("@fontsource/stix-two-math", ["files/*.woff2", "LICENSE"]),
    "maths": ("mathjax", ["es5/output/chtml/fonts/woff-v2/*", "LICENSE"]),
    "reveal": ("reveal.js", ["dist/reveal.css", "LICENSE"]),
}


def install(app: Sphinx) -> None:
    """Copy each package's files with its license, and bundle each script with what it imports."""
    for name, (package, patterns) in FOLDERS.items():
        folder = Path(app.outdir, "_static", "runtime", name)
        folder.mkdir(parents=True, exist_ok=True)
        for pattern in patterns:
            for file in (node_modules() / package).glob(pattern):
                shutil.copy(file, folder)
    for script in (ROOT / "book" / "_ext" / "bundles").glob("*.js"):
        bundle = cached(script.stem, partial(_bundle, script), script, str(node_modules()))
        shutil.copytree(bundle, Path(app.outdir, "_static", "bundles"), dirs_exist_ok=True)


def _bundle(script: Path, folder: Path) -> None:
    # Through Node.js, because Windows cannot run the scripts in node_modules/.bin.
    esbuild = [node_tool("node"), str(node_modules() / "esbuild" / "bin" / "esbuild"), "--bundle"]
    options = ["--minify", "--format=esm", "--target=safari16.4"]
    command = [*esbuild, *options, f"--outfile={folder / script.name}"]
    source = script.read_text(encoding="utf-8")
    run(command, f"Could not bundle {script}.", node_modules().parent, source)
