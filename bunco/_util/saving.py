"""Writing a file that a command has made, whole or not at all."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory


def check_free(path: Path, force: bool) -> None:
    """Refuse a place that cannot or must not be written, before any work is done."""
    if path.exists() and not path.is_file():
        raise ValueError(f"{path} is not a file; give the name of a file to write")
    if not force and (path.exists() or path.is_symlink()):
        raise FileExistsError(f"{path} already exists; choose another name, or add --force")
    if not path.parent.is_dir():
        raise FileNotFoundError(f"there is no folder called {path.parent}")


def save(path: Path, data: bytes, force: bool) -> None:
    """Write `data` to `path`. An existing file is replaced only with `force`, and only whole."""
    check_free(path, force)
    target = path.resolve()
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".bunco-") as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            if not force:
                target.touch(exist_ok=False)  # Fails if the name was taken in the meantime.
            elif target.exists():
                shutil.copymode(target, draft)  # A private file stays private.
            draft.replace(target)
    except OSError as error:
        raise OSError(f"cannot write {path}: {error.strerror}") from error


def save_all(files: Mapping[Path, bytes], force: bool) -> None:
    """Write every file, or none if one is in the way."""
    for path in files:
        check_free(path, force)
    for path, data in files.items():
        save(path, data, force)
