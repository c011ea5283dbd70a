"""Read a teacher's topics from a Python file. That runs the file."""

import runpy
import traceback
from pathlib import Path

from bunco.course.questions.bank import topics_among
from bunco.course.questions.versions import Topic


def read_topics(path: Path) -> list[Topic]:
    """The topics that a file defines, in its order."""
    if not path.is_file():
        raise ValueError(f"there is no file called {path}")
    try:
        names = runpy.run_path(str(path))
    except SyntaxError as error:
        raise ValueError(f"{path}, line {error.lineno}: {error.msg}") from error
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f", line {frame.lineno}" for frame in frames if frame.filename == str(path)]
        where = f"{path}{lines[-1] if lines else ''}"
        raise ValueError(f"{where}: {type(error).__name__}: {error}") from error
    if topics := topics_among(names.values()):
        return topics
    raise ValueError(f'{path} has no topics: put @topic("A title", ...) above each function')
