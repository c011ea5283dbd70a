"""Run the pinned Biome, which lints and formats the scripts, with this program's arguments."""

import runpy
import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    # By path, because importing the extension's package would load Sphinx and bunco.
    downloads = runpy.run_path(str(Path(__file__).parents[1] / "book/_ext/booksite/downloads.py"))
    biome = downloads["node_modules"]() / ".bin" / "biome"
    sys.exit(subprocess.run([biome, *sys.argv[1:]]).returncode)
