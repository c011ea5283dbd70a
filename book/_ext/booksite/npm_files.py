"""The typefaces and reveal.js's style sheet, copied from their npm packages to _static/runtime/."""

import shutil
from pathlib import Path

from sphinx.application import Sphinx

from .downloads import node_modules

_TEXT = ["files/*-latin-wght-*", "files/*-greek-wght-normal.*", "LICENSE"]
FOLDERS = {
    "serif": ("@fontsource-variable/source-serif-4", _TEXT),
    "sans": ("@fontsource-variable/source-sans-3", _TEXT),
    "mathml": ("@fontsource/stix-two-math", ["files/*.woff2", "LICENSE"]),
    "maths": ("mathjax", ["es5/output/chtml/fonts/woff-v2/*", "LICENSE"]),
    "reveal": ("reveal.js", ["dist/reveal.css", "LICENSE"]),
}


def install(app: Sphinx) -> None:
    """Copy each package's files, with its licence."""
    for name, (package, patterns) in FOLDERS.items():
        folder = Path(app.outdir, "_static", "runtime", name)
        folder.mkdir(parents=True, exist_ok=True)
        for pattern in patterns:
            for file in (node_modules() / package).glob(pattern):
                shutil.copy(file, folder)
