"""What each release produced.

Each folder here is named for a released commit. Its files are never edited: a new release gets a
new folder.
"""

import json
import re
from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/program.py"))
# Saved work, saved games, scorebooks, the host's browser storage and answer keys began here.
VERSION_1_FILES = Path(__file__).with_name("d053191")


def recorded(name):
    files = [release / name for release in RELEASES if (release / name).exists()]
    assert files, f"no release recorded {name}"
    return [case for file in files for case in json.loads(file.read_bytes())]


def figures(text):
    """The numbers in a sentence, apart from margins of error."""
    return re.findall(r"\d+(?:[.,/]\d+)*", re.sub(r"± [\d.]+", "", text))


def within(old, new):
    """Is `old` what is left of `new` after leaving some out?"""
    rest = iter(new)
    return all(item in rest for item in old)
