"""A Jupyter reader's answers and practice, kept in a file beside the notebooks.

It is the site's saved-work file, so "Your work" opens it and `bunco grade` reads it.
"""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from bunco._util.saving import save

FORMAT, VERSIONS = "three-dice-and-a-bell-work", (1, 2)
_SECTIONS = ("answers", "skills", "sets")


class NotebookWork:
    """The file in the notebook's folder. It appears with the first answer.

    A file that cannot be read is never written over. `problem` then says so, and the work is held
    in memory instead.
    """

    def __init__(self, folder: Path = Path()) -> None:
        self.path = (folder / "bunco-work.json").resolve()
        self.problem = ""
        self._work: dict[str, Any] = {"format": FORMAT, **{name: {} for name in _SECTIONS}}

    def read(self) -> dict[str, Any]:
        """All of the work, afresh, since another notebook may have added to it."""
        if self.path.exists() and not self.problem:
            try:
                self._work = _checked(json.loads(self.path.read_bytes()))
            except (OSError, ValueError):
                self.problem = f"{self.path.name} cannot be read, so your work is not being saved."
        return self._work

    def put(self, section: str, name: str, record: dict[str, Any]) -> None:
        """Add or replace one record."""
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        work = self.read()
        work[section][name] = record | {"at": now}
        work |= {"version": VERSIONS[-1], "saved": now}
        try:
            if not self.problem:
                save(self.path, json.dumps(work, indent=1).encode(), force=True)
        except (OSError, ValueError):
            self.problem = f"{self.path.name} cannot be written, so your work is not being saved."


def _checked(work: Any) -> dict[str, Any]:
    if not isinstance(work, dict) or work.get("format") != FORMAT:
        raise ValueError("it is not saved work")
    sections = [work.setdefault(name, {}) for name in _SECTIONS]
    if work.get("version") not in VERSIONS or not all(
        isinstance(section, dict) and all(isinstance(each, dict) for each in section.values())
        for section in sections
    ):
        raise ValueError("it is damaged, or from a later edition")
    return work
