"""Run the pinned Biome, which lints and formats the scripts, with this program's arguments."""

import subprocess
import sys

from tools.node import command

if __name__ == "__main__":
    sys.exit(subprocess.call([*command("@biomejs/biome/bin/biome"), *sys.argv[1:]]))
