"""Run a teacher's notebook, to find its steps and the cells that a student may see."""

import ast
import io
import re
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bunco.course.chapters import Cell, cells_of, is_folded, tags
from bunco.course.exercises import Step

SOLUTION = re.compile(r"<details>\s*<summary>Solution</summary>.*?</details>", re.DOTALL)
_HIDDEN = {"lab-check", "remove-cell", "remove-input", "hide-input"}


@dataclass
class Task:
    """A step, as `name(function)` calls it. `code` is the cells that define it."""

    name: str
    function: str
    step: Step
    code: list[str]
    printed: Any = None  # The function from the solution under its cell, if there is one.


@dataclass
class Lab:
    """The `cells` hold no solutions."""

    cells: list[Cell]
    tasks: list[Task]


def read_lab(notebook: Path) -> Lab:
    """The part from the heading "Lab" onward, or the whole notebook if it has none."""
    every = cells_of(notebook)
    first = next((n for n, c in enumerate(every) if re.search("^## Lab", c["source"], re.M)), 0)
    names: dict[str, Any] = {}
    tasks: list[Task] = []
    code: list[str] = []
    secret = {n for n, cell in enumerate(every) if is_folded(cell) or tags(cell) & _HIDDEN}
    for place, cell in enumerate(every[first:], first):
        where, source = f"{notebook.name}, cell {place + 1}", cell["source"]
        if cell["cell_type"] != "code":
            if tasks and (solution := re.search(r"```python\n(.*?)```", _solution(source), re.S)):
                _run(solution[1], names, where)
                tasks[-1].printed = names.get(tasks[-1].function)
            continue
        if "remove-cell" in tags(cell):
            continue
        before = _steps(names)
        _run(source, names, where)
        calls = _calls(source, _steps(names))
        if made := [step for name, step in _steps(names).items() if step is not before.get(name)]:
            secret |= {place, *map(_cell_of_solution, made)}
            if calls:
                raise ValueError(f"{where} makes a Step and calls it; give each a cell of its own")
        for name, function in calls:
            if names[name]._accepts(names[function]):
                raise ValueError(f"{where} already passes {name}; put ... in place of the solution")
            tasks.append(Task(name, function, names[name], list(code)))
        if not calls:
            code.append(_without_magics(source))
    if not tasks:
        raise ValueError(f"{notebook.name} has no cell that calls a Step, as in step_1(function)")
    shown = [_imports(cell) if n in secret else cell for n, cell in enumerate(every)][first:]
    return Lab([_unsolved(cell) for cell in shown if cell["source"]], tasks)


def _run(source: str, names: dict[str, Any], where: str) -> None:
    try:
        with redirect_stdout(io.StringIO()):
            exec(compile(_without_magics(source), where, "exec"), names)
    except Exception as error:
        raise ValueError(f"{where}: {type(error).__name__}: {error}") from error


def _without_magics(source: str) -> str:
    return re.sub(r"(?m)^[%!].*", "", source)


def _steps(names: dict[str, Any]) -> dict[str, Step]:
    return {name: value for name, value in names.items() if isinstance(value, Step)}


def _calls(source: str, steps: dict[str, Step]) -> list[tuple[str, str]]:
    """Each `step(function)` in some code."""
    found = []
    for node in ast.walk(ast.parse(_without_magics(source))):
        match node:
            case ast.Call(ast.Name(name), [ast.Name(function)]) if name in steps:
                found.append((name, function))
    return list(dict.fromkeys(found))


def _cell_of_solution(step: Step) -> int:
    file = getattr(getattr(step._solution, "__code__", None), "co_filename", "")
    return int(found[1]) - 1 if (found := re.search(r", cell (\d+)$", file)) else -1


def _solution(markdown: str) -> str:
    return found[0] if (found := SOLUTION.search(markdown)) else ""


def _imports(cell: Cell) -> Cell:
    """All that a student gets of a teacher's own cell that holds a solution."""
    is_kept = cell["cell_type"] == "code" and not tags(cell) & {"lab-check", "remove-cell"}
    lines = ast.parse(_without_magics(cell["source"])).body if is_kept else []
    imports = [ast.unparse(line) for line in lines if isinstance(line, ast.Import | ast.ImportFrom)]
    return cell | {"source": "\n".join(imports)}


def _unsolved(cell: Cell) -> Cell:
    """A cell with no solution, no outputs and no metadata, where wrong attempts are kept."""
    if cell["cell_type"] == "code":
        return cell | {"metadata": {}, "outputs": [], "execution_count": None}
    source = SOLUTION.sub("", cell["source"])
    # The other chapters do not come with it.
    source = re.sub(r"\[([^\[\]]*)\]\((?!\w+:)[^)]*\)", r"\1", source)
    return cell | {"metadata": {}, "source": source[max(0, source.find("## Lab")) :].strip()}
