import json
import sys
from pathlib import Path
from types import SimpleNamespace

from bunco.cli import lab, main

CHAPTERS = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))


def test_the_chapters_are_copied_and_nothing_is_overwritten(tmp_path, capsys):
    folder = tmp_path / "année 9" / "dice"
    assert main(["lab", str(folder), "--no-launch"]) == 0
    for chapter in CHAPTERS:
        ours, theirs = ((path / chapter.name).read_bytes() for path in (chapter.parent, folder))
        changed = [a for a, b in zip(ours.split(b"\n"), theirs.split(b"\n"), strict=True) if a != b]
        # Only links that would lead out of the folder are changed.
        assert all(b"](../book/" in line for line in changed) and b"](../" not in theirs
        assert json.loads(theirs)["cells"]

    edited, lost = (folder / chapter.name for chapter in CHAPTERS[:2])
    edited.write_text("my notes")
    lost.unlink()
    assert main(["lab", str(folder), "--no-launch"]) == 0
    assert edited.read_text() == "my notes"
    assert lost.exists()
    assert f"Copied 1 of {len(CHAPTERS)} notebooks" in capsys.readouterr().out


def test_jupyterlab_opens_on_the_first_page(tmp_path, monkeypatch):
    opened = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(lab, "find_spec", bool)
    monkeypatch.setitem(sys.modules, "jupyterlab.labapp", SimpleNamespace(main=opened.append))
    assert main(["lab"]) == 0
    assert opened == [[str(tmp_path / "bunco-chapters" / "00-start.ipynb")]]


def test_a_missing_extra_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "jupyterlab", None)
    assert main(["lab", str(tmp_path)]) == 1
    assert capsys.readouterr().err.endswith('in the checkout, run: pip install ".[lab]"\n')


def test_a_file_is_not_a_folder(tmp_path, capsys):
    notes = tmp_path / "notes"
    notes.write_text("mine")
    assert main(["lab", str(notes), "--no-launch"]) == 1
    assert "is a file" in capsys.readouterr().err
    assert notes.read_text() == "mine"
