"""The checks of scripts that `make lint` runs."""

import shutil
import subprocess

import pytest

from tools.node import ROOT, command
from tools.tsc import problems


def test_a_new_script_is_checked_and_an_old_one_is_not(tmp_path):
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    scripts = {
        "theme.js": "Math.abs('old');",
        "live/right.js": "// @ts-check\nMath.abs(1);",
        "live/wrong.js": "// @ts-check\nMath.abs('new');",
        "live/untyped.js": "// @ts-check\nexport const twice = (x) => 2 * x;",
        "live/unmarked.js": "Math.abs('new');",
    }
    (tmp_path / "book/_static/live").mkdir(parents=True)
    for name, source in scripts.items():
        (tmp_path / "book/_static" / name).write_text(source)
    found = problems(tmp_path)
    assert {name for name in scripts if name in found} == {
        "live/wrong.js",
        "live/untyped.js",
        "live/unmarked.js",
    }


@pytest.mark.parametrize("folder", [".cache", "_build", "book/__pycache__", "book/scripts"])
def test_biome_looks_only_in_folders_of_source(tmp_path, folder):
    """Lint runs beside the build, so Biome must stay out of the folders that it changes."""
    shutil.copy(ROOT / "biome.json", tmp_path)
    (tmp_path / folder).mkdir(parents=True)
    # Wherever Biome looks, it finds this second configuration and refuses it.
    (tmp_path / folder / "biome.json").write_text("{}")
    done = subprocess.run(
        [*command("@biomejs/biome/bin/biome"), "check"], cwd=tmp_path, capture_output=True
    )
    assert (b"nested root" in done.stderr) == (folder == "book/scripts"), done.stderr
