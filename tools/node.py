"""Run a program from one of the npm packages in package.json."""

import runpy
from pathlib import Path

ROOT = Path(__file__).parents[1]


def command(script: str) -> list[str]:
    """The command for a script in node_modules. Node.js is named because Windows ignores `#!`."""
    # By path, because importing the extension's package would load Sphinx and bunco.
    downloads = runpy.run_path(str(ROOT / "book/_ext/booksite/downloads.py"))
    return [downloads["node_tool"]("node"), str(downloads["node_modules"]() / script)]
