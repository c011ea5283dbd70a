"""Check the JSDoc types of every script that tsconfig.json does not exclude."""

import json
import subprocess
import sys
from pathlib import Path

from tools.node import ROOT, command


def problems(folder: Path = ROOT) -> str:
    """What is wrong with the scripts of the tsconfig.json in a folder."""
    tsc = command("typescript/bin/tsc")
    config = json.loads(subprocess.check_output([*tsc, "--showConfig"], cwd=folder))
    # tsc passes over a script that lacks this line, so leaving it out has to be an error.
    unchecked = [
        f"{name} must start with // @ts-check\n"
        for name in config["files"]
        if name.endswith("js") and not (folder / name).read_bytes().startswith(b"// @ts-check")
    ]
    checked = subprocess.run(tsc, cwd=folder, capture_output=True, encoding="utf-8")
    return "".join(unchecked) + checked.stdout + checked.stderr


if __name__ == "__main__":
    sys.exit(problems() or 0)
