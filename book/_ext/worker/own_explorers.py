"""The job behind an explorer that a notebook defines in a cell of its own."""

import io
import json
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from functools import lru_cache

from bunco.course.explorers import Explorer

from . import source
from .interpreter import Interpreter


def explore(name: str, settings: str, sources: str) -> Iterator[str]:
    """As in jobs.py. `sources` is a JSON list of code, the last of which shows the explorer."""
    yield from _shown_by(sources)[name].answers(json.loads(settings), glimpse=True)


@lru_cache(maxsize=16)
def _shown_by(sources: str) -> dict[str, Explorer]:
    shown: list[object] = []
    interpreter = Interpreter()
    interpreter.start(
        [], {source.SHOW: shown.append, "display": lambda *values: shown.extend(values)}
    )
    *earlier, own = (source.as_python(each)[0] for each in json.loads(sources))
    with redirect_stdout(io.StringIO()):
        for code in earlier:
            interpreter.run_what_runs(code)
        with suppress(SystemExit):
            interpreter.run(source.compiled(own, "The explorer's cell"))
    return {each.name: each for each in shown if isinstance(each, Explorer)}
