"""Lint runs beside the build, so Biome must stay out of the folders that the build changes."""

import shutil
import subprocess

import pytest

from tools.node import ROOT, command


@pytest.mark.parametrize("folder", [".cache", "_build", "book/__pycache__", "book/scripts"])
def test_biome_looks_only_in_folders_of_source(tmp_path, folder):
    shutil.copy(ROOT / "biome.json", tmp_path)
    (tmp_path / folder).mkdir(parents=True)
    # Wherever Biome looks, it finds this second configuration and refuses it.
    (tmp_path / folder / "biome.json").write_text("{}")
    done = subprocess.run(
        [*command("@biomejs/biome/bin/biome"), "check"], cwd=tmp_path, capture_output=True
    )
    assert (b"nested root" in done.stderr) == (folder == "book/scripts"), done.stderr
