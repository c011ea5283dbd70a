import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The commands read and write in the current folder."""
    monkeypatch.chdir(tmp_path)
